PYTHON ?= python3
CORPUS ?= ../shared/mazes
BIN := .venv/bin
INSTALL := CLEW_INTERPRETED=1 $(BIN)/pip install --quiet --no-build-isolation -c constraints.txt
COMPILED := $(filter-out %/__init__.py %/arrays.py,$(wildcard $(addprefix src/clew/,$(shell cat compiled.txt))))
BUILT := $(shell cat .venv/compiled 2>/dev/null)
GONE_OR_NEW := $(filter-out $(COMPILED),$(BUILT)) $(filter-out $(BUILT),$(COMPILED))

.PHONY: always demo test test-pictures lint docs site studio test-studio corpus examples touching packages bench pictures tables clean

demo: .venv/compiled
	@$(BIN)/clew --version
	@$(BIN)/clew generate -W 18 -H 8

test: .venv/compiled .venv/with-test
	$(BIN)/python -m compileall -q src
	$(BIN)/pytest -q -n auto --dist worksteal -m 'not pictures'

test-pictures: .venv/compiled .venv/with-test
	$(BIN)/pytest -q -n auto --dist worksteal -m pictures

lint: .venv/with-test .venv/with-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict src
	$(BIN)/lint-imports

docs: .venv/with-docs
	$(BIN)/python -m tools.manual

site: .venv/ready studio/node_modules
	$(BIN)/python -m tools.studio

studio: site docs
	@$(BIN)/python -m tools.studio serve

test-studio: site docs .venv/with-test .venv/with-browser
	cd studio && npm run --silent lint
	$(BIN)/pytest -q -n 2 studio/tests

corpus: .venv/compiled
	$(BIN)/python tools/corpus.py $(CORPUS)

examples: .venv/compiled .venv/with-test
	mkdir -p build/examples
	for name in children adults logic; do \
	  $(BIN)/clew book examples/$$name.toml -O build/examples/$$name.pdf --cover build/examples/$$name-cover.pdf || exit; \
	done
	$(BIN)/python tests/measuring.py build/examples/*.pdf

touching: .venv/compiled .venv/with-test
	$(BIN)/python tests/touching.py 200

packages: .venv/with-lint
	$(BIN)/python tools/packages.py

bench: .venv/compiled .venv/with-bench .venv/with-browser
	$(BIN)/python -m compileall -q src
	$(BIN)/python -m bench $(BENCH)

pictures: .venv/compiled .venv/with-bench .venv/with-browser site
	$(BIN)/python -m tools.pictures
	$(BIN)/python tools/example_pictures.py
	$(BIN)/python -m tools.studio.screenshots

tables: .venv/ready
	$(BIN)/python tools/option_tables.py

clean:
	rm -rf .venv build dist studio/node_modules
	find src -name '*.so' -delete

.venv/ready: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) setuptools mypy librt
	$(INSTALL) --editable .
	touch $@

.venv/with-%: .venv/ready
	$(INSTALL) --editable '.[$*]'
	touch $@

studio/node_modules: studio/package.json
	cd studio && npm install --silent --ignore-scripts
	@touch $@

# A stale extension would hide edits to its source. The stamp lists the sources, to notice one that goes.
.venv/compiled: setup.py constraints.txt $(COMPILED) $(if $(strip $(GONE_OR_NEW)),always) | .venv/ready
	@echo 'Compiling, which takes a few minutes.'
	@find src -name '*.so' -delete
	$(BIN)/python setup.py --quiet build_ext --inplace
	@echo $(COMPILED) > $@
