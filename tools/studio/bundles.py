"""Python, clew and its libraries, as bytecode in a few downloads.

Each is compressed as a whole, which makes it smaller and quicker to open than a zip file. Python
expands all but its own standard library, so those use Zstandard, which is a quarter smaller than
gzip. All are then gzipped, and the browser uses gzip's checksum to detect a damaged download.
"""

import gzip
import json
import re
import shutil
from fnmatch import fnmatch
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from tools.studio.places import (
    PLATFORM,
    PYODIDE,
    PYTHON_VERSION,
    ROOT,
    STUDIO,
    WORK,
    in_pyodide,
    pip_install,
)

LIBRARIES, STAGED = WORK / "libraries", WORK / "staged"
# The modules whose import fetches each bundle, and its files. All else is in `core`.
ON_DEMAND = {
    "pdf": (["pydyf"], ["pydyf/*"]),
    "shaping": (["uharfbuzz"], ["uharfbuzz/*"]),
    "fonts": (["clew.render.fonts"], ["clew/render/dejavu/*", "clew/render/baloo/*"]),
    "icons": (["fonticon_mdi7"], ["fonticon_mdi7/*"]),
    "contours": (["contourpy"], ["contourpy/*"]),
    "pictures": (
        ["clew.render.illustrations", "svgelements"],
        ["clew/render/illustrations/*", "svgelements/*"],
    ),
    "text": (["charset_normalizer"], ["charset_normalizer/*", "*__mypyc.cpython*"]),
    "pdfium": (["pypdfium2"], ["pypdfium2*"]),
}
_PACKAGES = """
    charset-normalizer contourpy fonticon-materialdesignicons7 librt mypy-extensions numpy
    pydyf pypdfium2 svgelements uharfbuzz webcolors
"""
_AS_GIVEN = ("--only-binary=:all:", "--no-deps", "--ignore-requires-python")
_UNUSED = """
    bin/* share/* *.dist-info/* *.pyi *.pxd *.pyx *.h *.c *.a *.md */tests/* *_tests.* */py.typed
    numpy/f2py/* numpy/polynomial/* numpy/random/* numpy/testing/*
    fonticon_mdi7/mdi7.py test/* uharfbuzz/_harfbuzz_test*
    contourpy/util/* encodings/cp[0789]* encodings/mac_[!r]*
    multiprocessing/* concurrent/interpreters/* concurrent/futures/process.py
    clew/cli/* clew/frontends/gym/* clew/frontends/terminal/* clew/frontends/window/*
    _pyrepl/* pydoc* unittest/* xmlrpc/* wsgiref/* dbm/* sqlite3/* _pydecimal.py _pydatetime.py
    email/* http/* html/* tarfile.py _pyio.py configparser.py numpy/linalg/lapack_lite*
    doctest.py pdb.py imaplib.py mailbox.py smtplib.py ftplib.py optparse.py pickletools.py
""".split()  # noqa: SIM905
# Pyodide reads its own docstrings as it starts.
_TO_BYTECODE = """
import py_compile
from pathlib import Path
for path in list(Path("/build/staged").rglob("*.py")):
    name = "/".join(path.parts[4:])
    level = 0 if name.startswith(("pyodide/", "_pyodide/")) else 2
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(path, path.with_suffix(".pyc"), name, True, level, mode)
    path.unlink()
"""
_COMPRESS = """
from compression import zstd
from pathlib import Path
path = Path("/build/joined")
path.write_bytes(zstd.compress(path.read_bytes(), 19))
"""


def write(folder, extension):
    """`extension` is the folder of the compiled modules, or None."""
    shutil.rmtree(STAGED, ignore_errors=True)
    with ZipFile(PYODIDE / "python_stdlib.zip") as archive:
        archive.extractall(STAGED / "stdlib")
    packages = shutil.copytree(_libraries(), STAGED / "packages")
    native = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
    shutil.copytree(ROOT / "src" / "clew", packages / "clew", ignore=native)
    shutil.copytree(STUDIO / "python", packages, ignore=native, dirs_exist_ok=True)
    if extension:
        shutil.copytree(extension, packages, dirs_exist_ok=True)
    for part in STAGED.iterdir():
        for name, path in _files(part).items():
            is_compiled = path.suffix == ".py" and path.with_suffix(".so").exists()
            if is_compiled or _matches(name, _UNUSED):
                path.unlink()
    in_pyodide(_TO_BYTECODE)

    rest = _files(packages)
    for bundle, (_, patterns) in ON_DEMAND.items():
        own = [name for name in rest if _matches(name, patterns)]
        _save(folder / bundle, _joined({name: rest.pop(name) for name in own}))
    _save(folder / "core", _joined(rest))
    _save(folder / "stdlib", _zipped(_files(STAGED / "stdlib")))
    shutil.copyfile(PYODIDE / "pyodide.asm.wasm", folder / "pyodide.asm.wasm")


def _libraries():
    pins = {}
    for path in (ROOT / "constraints.txt", STUDIO / "constraints.txt"):
        pins |= dict(re.findall(r"(?m)^([\w-]+)==(\S+)", path.read_text().replace("_", "-")))
    wanted = [f"{name}=={pins[name]}" for name in _PACKAGES.split()]
    stamp = WORK / "libraries.txt"
    if not stamp.exists() or stamp.read_text().split() != wanted:
        shutil.rmtree(LIBRARIES, ignore_errors=True)
        target = ("--platform", PLATFORM, "--python-version", PYTHON_VERSION)
        pip_install(LIBRARIES, *target, *_AS_GIVEN, *wanted)
        stamp.write_text("\n".join(wanted))
    return LIBRARIES


def _files(folder):
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path for path in paths}


def _matches(name, patterns):
    return any(fnmatch(name, pattern) for pattern in patterns)


def _joined(files):
    """As runtime.ts unpacks them."""
    sizes = json.dumps({name: path.stat().st_size for name, path in files.items()})
    joined = WORK / "joined"
    joined.write_bytes(b"".join([f"{sizes}\n".encode(), *map(Path.read_bytes, files.values())]))
    in_pyodide(_COMPRESS)
    return joined.read_bytes()


def _zipped(files):
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, source in files.items():
            archive.writestr(ZipInfo(name), source.read_bytes())
    return packed.getvalue()


def _save(path, content):
    path.with_suffix(".bundle").write_bytes(gzip.compress(content, mtime=0))
