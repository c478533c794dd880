"""The modules that setup.py compiles, as WebAssembly for Pyodide."""

import json
import os
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256

from tools.studio.places import ROOT, WORK, in_pyodide, pip_install, run

_FOLDER = WORK / "wasm"
_COMPILE = "--target=wasm32-unknown-emscripten -nostdlibinc -fPIC -fvisibility=hidden"
_COMPILE += " -O2 -DNDEBUG -ffp-contract=off -fno-strict-overflow -w"
_LINK = "-shared --experimental-pic --unresolved-symbols=import-dynamic --export-dynamic"
_LINK += " -Bsymbolic --strip-debug"

# mypyc sizes its integers when it is imported.
_TO_C = """
import json, runpy, setuptools, sysconfig
sysconfig.get_config_vars()["SIZEOF_SIZE_T"] = 4
setuptools.setup = lambda ext_modules, **_: print(json.dumps([vars(e) for e in ext_modules]))
runpy.run_path("setup.py", run_name="__main__")
"""


def compiled(tools):
    """A folder that holds the extension's files as they lie in the package."""
    extensions = _as_c(tools.python)
    flags = [*_COMPILE.split(), "-isystem", tools.c_headers, "-I", _python_headers(tools.python)]
    digest = sha256(repr([tools, flags, _LINK, run(tools.clang, "--version")]).encode())
    for path in sorted((_FOLDER / "build").rglob("*.[ch]")):
        digest.update(path.read_bytes())
    built = _FOLDER / f"built-{digest.hexdigest()[:16]}"
    if not built.exists():
        print("Compiling to WebAssembly, which takes about a minute.", flush=True)
        for old in _FOLDER.glob("built-*"):
            shutil.rmtree(old)
        draft = _FOLDER / "built-in-part"
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(lambda each: _build(tools, flags, each, draft), extensions))
        draft.rename(built)
    return built


def _as_c(python):
    """From a copy of the source, since the native build writes its C beside the original."""
    pinned = ("--constraint", ROOT / "constraints.txt", "setuptools", "mypy", "librt")
    pip_install(WORK / "mypyc", *pinned, python=python)
    shutil.rmtree(_FOLDER / "src", ignore_errors=True)
    shutil.rmtree(_FOLDER / "build", ignore_errors=True)
    ignored = shutil.ignore_patterns("*.so", "__pycache__")
    shutil.copytree(ROOT / "src" / "clew", _FOLDER / "src" / "clew", ignore=ignored)
    for name in ("setup.py", "compiled.txt"):
        shutil.copy(ROOT / name, _FOLDER)
    environment = os.environ | {"PYTHONPATH": str(WORK / "mypyc"), "CLEW_INTERPRETED": ""}
    return json.loads(run(python, "-c", _TO_C, cwd=_FOLDER, env=environment).splitlines()[-1])


def _python_headers(python):
    """That Python's own, with the configuration that Pyodide was built with."""
    own = run(python, "-c", "import sysconfig; print(sysconfig.get_path('include'))").strip()
    folder = shutil.copytree(own, _FOLDER / "include", dirs_exist_ok=True)
    dump = "import json, sysconfig; print(json.dumps(sysconfig.get_config_vars(), default=str))"
    settings = json.loads(in_pyodide(dump))
    lines = [
        f"#define {name} {value}\n"
        for name, value in settings.items()
        if type(value) is int and value and re.fullmatch(r"[A-Za-z]\w*", name)
    ]
    (folder / "pyconfig.h").write_text("".join(lines))
    return folder


def _build(tools, flags, extension, folder):
    target = (folder / extension["name"].replace(".", "/")).with_suffix(".so")
    target.parent.mkdir(parents=True, exist_ok=True)
    includes = [f"-I{each}" for each in extension["include_dirs"]]
    objects = [target.with_suffix(f".{n}.o") for n in range(len(extension["sources"]))]
    for source, output in zip(extension["sources"], objects, strict=True):
        run(tools.clang, *flags, *includes, "-c", source, "-o", output, cwd=_FOLDER)
    run(tools.linker, *_LINK.split(), *objects, "-o", target)
    for output in objects:
        output.unlink()
