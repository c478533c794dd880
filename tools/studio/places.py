"""Where the studio's parts are, and the programs that build it."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
STUDIO = ROOT / "studio"
PYODIDE = STUDIO / "node_modules" / "pyodide"
WORK = ROOT / "build" / "studio"
SITE = ROOT / "build" / "site"
MANUAL = SITE / "docs"  # tools/manual writes it
PYTHON_VERSION, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"  # those of that Pyodide


def run(*command, **settings):
    """What it prints."""
    return subprocess.check_output([*map(str, command)], text=True, **settings)


def pip_install(target, *packages, python=sys.executable):
    quiet = ("--quiet", "--disable-pip-version-check", "--root-user-action=ignore")
    command = (sys.executable, "-m", "pip", "--python", python, "install", *quiet)
    run(*command, "--upgrade", "--no-compile", "--target", target, *packages)


def in_pyodide(program):
    """Run Python in Pyodide, where WORK is /build, and return what it prints."""
    return run("node", STUDIO / "scripts" / "python.js", WORK, input=program)
