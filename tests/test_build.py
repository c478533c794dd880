"""The build fails loudly, repeats no work, and an interpreted clew says that it is one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import ROOT
from systems import require_posix

import clew
import setup

WITHOUT_EXTENSION = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")


def build_extension(code, **environment):
    Path("tiny.c").write_text(code)
    program = (
        "from setuptools import Extension; import setup; setup.setup(name='tiny', "
        "ext_modules=[Extension('tiny', ['tiny.c'])], "
        "cmdclass={'build_ext': setup.BuildExtensions})"
    )
    return subprocess.run(
        [sys.executable, "-c", program, "build_ext", "--inplace"],
        env=os.environ | {"PYTHONPATH": str(ROOT)} | environment,
        capture_output=True,
        text=True,
    )


def test_a_compile_error_fails_the_build(needs):
    needs("cc")
    result = build_extension("this is not C")
    assert result.returncode and "CLEW_INTERPRETED=1" in result.stderr


def test_only_a_missing_compiler_leaves_clew_interpreted():
    require_posix("a compiler that is chosen by $CC")
    result = build_extension("int tiny;", CC="no-such-compiler")
    assert (result.returncode, [*Path().rglob("*.so")]) == (0, [])
    assert "no C compiler" in result.stderr


def test_a_leak_that_cannot_be_mended_stops_the_build():
    leak = "arg_cells = VecU8Api.unbox(obj_cells);"
    assert setup.mend_leaks(leak, setup.LEAKY_MYPY) == f"{leak} VEC_U8_DECREF(arg_cells);"
    with pytest.raises(SystemExit, match="nothing to mend"):
        setup.mend_leaks("arg_cells = unbox_vec(obj_cells);", setup.LEAKY_MYPY)
    with pytest.raises(SystemExit, match="test_memory"):
        setup.mend_leaks(leak, "9.0.0")


def test_only_the_first_check_of_an_index_is_expected_to_pass():
    first = "r1 = (uint64_t)i < (uint64_t)n;\n    if (r1) goto L5;\n"
    second = "    r2 = (uint64_t)i + (uint64_t)n;\n    r3 = (uint64_t)r2 < (uint64_t)n;\n"
    second += "    if (r3) goto L4;\n    PyErr_SetNone(PyExc_IndexError);\n"
    tuned = setup.expect_indices_in_range(first + second)
    assert tuned == first.replace("(r1)", "(likely(r1))") + second


@pytest.mark.parametrize(
    ("change", "compiles"),
    [
        ("touch src/clew/api/maze.py src/clew/solvers/__init__.py", False),
        ("touch src/clew/core/grid.py", True),
        ("touch src/clew/solvers/new.py", True),
        ("rm src/clew/solvers/greedy.py", True),
    ],
)
def test_only_a_change_to_compiled_code_compiles_again(change, compiles, needs):
    require_posix("a POSIX shell")
    needs("make")
    shutil.copytree(ROOT / "src", "src", ignore=WITHOUT_EXTENSION)
    for name in ("Makefile", "setup.py", "compiled.txt", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, name)
    Path(".venv/bin").mkdir(parents=True)
    Path(".venv/bin/python").symlink_to(shutil.which("true"))
    Path(".venv/ready").touch()
    subprocess.run(["make", ".venv/compiled"], check=True, capture_output=True)
    for path in Path().rglob("*"):
        os.utime(path, (0, 1e9), follow_symlinks=False)
    subprocess.run(change.split(), check=True)
    assert subprocess.run(["make", "--question", ".venv/compiled"]).returncode == compiles


def test_an_interpreted_clew_says_so_once_when_a_job_is_slow():
    shutil.copytree(Path(clew.__file__).parent, "source/clew", ignore=WITHOUT_EXTENSION)
    program = (
        "import clew, itertools; clew.compilation.process_time = itertools.count(0, 2).__next__;"
        "clew.generate(30, 30); print('small', flush=True);"
        "clew.generate(370, 370, 'binary-tree'); clew.generate(370, 370, 'binary-tree')"
    )
    said = subprocess.check_output(
        [sys.executable, "-W", "always:clew was installed", "-c", program],
        env=os.environ | {"PYTHONPATH": "source"},
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert (
        said.startswith("small\n")
        and said.count("UserWarning: clew was installed without its compiled") == 1
    )
