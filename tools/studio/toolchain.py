"""What compiling to WebAssembly needs: clang and lld, and the headers of two runtimes."""

import os
import shutil
import tarfile
from pathlib import Path
from subprocess import PIPE, CalledProcessError, Popen
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tools.studio.places import PYTHON_VERSION, WORK, run

_VERSIONS = range(30, 18, -1)  # of clang; 19 and 22 have been tried
_HEADERS = "cache/sysroot/include"


class Lacking(Exception):
    """Names what is not on this machine."""


class Toolchain(NamedTuple):
    clang: str
    linker: str
    python: Path  # of Pyodide's version, to run mypyc and for its headers
    c_headers: Path


def found():
    return Toolchain(_llvm("clang"), _llvm("wasm-ld"), _python(), _c_headers())


def _llvm(name):
    for program in filter(shutil.which, [*(f"{name}-{number}" for number in _VERSIONS), name]):
        words = run(program, "--version").replace(".", " ").split()
        if int(next(filter(str.isdecimal, words))) in _VERSIONS:
            return program
    raise Lacking(f"{name} {_VERSIONS[-1]} or later")


def _python():
    if own := shutil.which(name := f"python{PYTHON_VERSION}"):
        return Path(own)
    fetched = WORK / "cpython" / "bin" / name
    if not fetched.exists():
        package = f"python={PYTHON_VERSION}"
        _fetch(name, "micromamba", "create", "-qyp", WORK / "cpython", "-c", "conda-forge", package)
    return fetched


def _c_headers():
    """Emscripten's. Debian's package is unpacked and not installed, as it needs much else."""
    fetched = WORK / "emscripten" / "usr/share/emscripten" / _HEADERS
    if "EMSDK" in os.environ:
        return Path(os.environ["EMSDK"], "upstream/emscripten", _HEADERS)
    if not fetched.exists():
        with TemporaryDirectory() as folder:
            _fetch("Emscripten", "apt-get", "-qq", "download", "emscripten", cwd=folder)
            (package,) = Path(folder).iterdir()
            with (
                Popen(["dpkg", "--fsys-tarfile", package], stdout=PIPE) as unpacking,
                tarfile.open(fileobj=unpacking.stdout, mode="r|") as archive,
            ):
                headers = (each for each in archive if _HEADERS in each.name and each.isfile())
                archive.extractall(WORK / "emscripten", headers, filter="data")
    return fetched


def _fetch(name, *command, **settings):
    try:
        run(*command, stderr=PIPE, **settings)
    except (FileNotFoundError, CalledProcessError):
        raise Lacking(f"{name}, which {command[0]} would have fetched") from None
