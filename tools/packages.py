"""Build an sdist, install it with and without a C compiler, and use it outside the checkout."""

import argparse
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
README_TEST = f"{ROOT}/tests/test_docs.py::test_examples[README.md]"


def run(folder, *command, **environment):
    inherited = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(
        command, cwd=folder, env=inherited | environment, stdout=subprocess.PIPE, text=True
    )
    if done.returncode:
        sys.exit(f"{done.stdout}failed: {' '.join(map(str, command))}")
    return done.stdout


def make_venv(python, folder):
    run(folder.parent, python, "-m", "venv", folder)
    return folder


def install(venv, *arguments, **environment):
    pip = (venv / "bin/pip", "install", "--quiet", "--constraint", ROOT / "constraints.txt")
    run(venv, *pip, *arguments, **environment)


def check_install(venv, kind):
    python, clew = venv / "bin/python", venv / "bin/clew"
    for command in ([clew], [python, "-m", "clew"]):
        version = run(venv, *command, "--version")
        if f"({kind})" not in version:
            sys.exit(f"expected a build that is {kind}, and got {version}")
    run(venv, python, ROOT / "tests/golden.py", kind)
    run(venv, clew, "book", "--count", "1", "-O", "book.pdf")
    (package,) = venv.glob("lib/*/site-packages/clew")
    for name in ("py.typed", "frontends/views/shaders/stone.frag"):
        (package / name).stat()
    print(f"the {kind} install works on {run(venv, python, '--version').strip()}", flush=True)


def check_interpreted(sdist):
    venv = make_venv(sys.executable, sdist.with_name("interpreted"))
    install(venv, "--no-cache-dir", sdist, CC="no-such-compiler")
    check_install(venv, "interpreted")


def check_wheel(sdist, python):
    folder = sdist.parent
    venv = make_venv(python, folder / "compiled")
    run(folder, venv / "bin/pip", "wheel", "--quiet", "--no-deps", "--no-cache-dir", sdist)
    (wheel,) = folder.glob("*.whl")
    install(venv, wheel)
    check_install(venv, "compiled")
    # pytest gets another venv, so that its packages cannot hide a dependency that clew omits.
    testing = make_venv(python, folder / "testing")
    install(testing, f"{wheel}[test]")
    pytest = (testing / "bin/pytest", "-q", "-p", "no:cacheprovider", README_TEST)
    run(folder, *pytest, CLEW_TEST_PYTHON=str(venv / "bin/python"))
    print(f"the README's examples work with {wheel.name}")


def main(folder, python):
    # Otherwise setup.py would write C files into the checkout, and they would join the sdist.
    run(folder, sys.executable, "-m", "build", "--sdist", "-o", ".", ROOT, CLEW_INTERPRETED="1")
    (sdist,) = folder.glob("*.tar.gz")
    with ThreadPoolExecutor() as pool:
        checks = [pool.submit(check_wheel, sdist, python), pool.submit(check_interpreted, sdist)]
        for check in checks:
            check.result()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--python", default=sys.executable, help="the Python to build a wheel for")
    parser.add_argument(
        "--keep",
        type=Path,
        metavar="FOLDER",
        help="work in this empty folder; FOLDER/testing/bin/pytest then tests the installed wheel",
    )
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(options.keep or scratch).resolve(), options.python)
