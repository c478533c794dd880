"""Every example in the README and the docs runs, in order, in an empty folder."""

import re
import shlex
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest
from calling import call
from helpers import CLEW, PYTHON, ROOT, run
from systems import run_in_shell
from terminals import Terminal

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
RUN_BY_CI = ("make ", "pip ", "eval ")
# Each of their commands would load the fonts anew. The other pages start a process for every line.
IN_PROCESS = ("art.md", "books.md", "children.md")


def blocks(page):
    return re.findall(r"(?ms)^```(\w+)\n(.*?)^```$", page.read_text("utf-8"))


def run_line(line, page, needs):
    arguments = shlex.split(line, comments=True)[1:]
    is_live = arguments[0] in ("play", "watch") and not {"-O", "--screenshot"} & set(arguments)
    if "--view" in arguments:
        needs("Xvfb")  # which comes with Mesa
        result = run(*arguments, *(["--screenshot", "view.png"] if is_live else []))
    elif is_live:
        with Terminal(*arguments) as terminal:
            if "--world" in arguments:  # a level leads back to the map
                terminal.until("q back")
                terminal.type("q")
            terminal.until("q quit")
            terminal.type("q")
            assert terminal.end() == 0
        return ""
    elif page.name in IN_PROCESS and re.fullmatch(r"clew [^|<>*$]*", line):
        result = call(*arguments)
    else:
        command = re.sub(r"(^|\| )clew ", rf"\1{shlex.join(CLEW)} ", line)
        result = run_in_shell(command)
    assert result.returncode == 0, (line, result.stderr)
    return result.stdout


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page)], ids=lambda page: page.name
)
def test_examples(page, needs):
    """A `text` block is what the block before it prints."""
    printed = ""
    for language, code in blocks(page):
        if language == "sh":
            lines = [line for line in code.splitlines() if not line.startswith(RUN_BY_CI)]
            printed = "".join(run_line(line, page, needs) for line in lines)
        elif language == "python":
            named = re.match(r"# (\w+\.py)", code)
            script = Path(named[1] if named else "example.py")
            script.write_text(code, "utf-8")
            printed = subprocess.check_output([PYTHON, script], input="solve\n", encoding="utf-8")
        elif language == "toml":
            Path(re.match(r"# (\S+)", code)[1]).write_text(code, "utf-8")
        else:
            assert language in ("text", "json")
            assert printed.strip() == code.strip()


def example(page, name):
    return next(code for _, code in blocks(ROOT / "docs" / page) if code.startswith(f"# {name}"))


def test_the_documented_front_end_is_short_and_can_be_won():
    import clew

    code = example("playing.md", "prompt.py")
    assert len(code.splitlines()) < 40
    names = {(1, 0): "right", (0, 1): "down", (-1, 0): "left", (0, -1): "up"}
    cells = clew.solve(clew.generate(6, 4, seed=1)).cells
    moves = [names[x1 - x0, y1 - y0] for (x0, y0), (x1, y1) in pairwise(cells)]
    printed = subprocess.check_output(
        [sys.executable, "-c", code], input="\n".join(moves), text=True
    )
    assert f"You reached F in {len(moves)} moves" in printed


@pytest.mark.parametrize(
    ("page", "name"), [("generating.md", "spread.py"), ("formats.md", "dot.py")]
)
def test_plugging_in_takes_under_20_lines(page, name):
    assert len(example(page, name).splitlines()) < 20


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
