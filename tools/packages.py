"""Build an sdist, install it with and without a C compiler, and use it outside the checkout."""

import os
import subprocess
import sys
import tempfile
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def check(sdist, folder, kind, environment):
    def output(*command):
        return subprocess.check_output(command, cwd=folder, env=os.environ | environment, text=True)

    programs = folder / kind / "bin"
    venv.create(programs.parent, with_pip=True)
    output(
        programs / "pip", "install", "-q", "--no-cache-dir", "-c", ROOT / "constraints.txt", sdist
    )
    for command in ([programs / "clew"], [programs / "python", "-m", "clew"]):
        version = output(*command, "--version")
        if f"({kind})" not in version:
            sys.exit(f"expected a build that is {kind}, and got {version}")
    output(programs / "python", ROOT / "tests" / "golden.py", kind)
    output(programs / "clew", "book", "--count", "1", "-O", f"{kind}.pdf")
    (package,) = programs.parent.glob("lib/*/site-packages/clew")
    for name in ("py.typed", "frontends/views/shaders/stone.frag"):
        (package / name).stat()
    print(f"the {kind} install works")


def main(folder):
    build = [sys.executable, "-m", "build", "--sdist", "--outdir", folder, ROOT]
    subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
    (sdist,) = folder.glob("*.tar.gz")
    kinds = {"compiled": {}, "interpreted": {"CC": "no-such-compiler"}}
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda kind: check(sdist, folder, kind, kinds[kind]), kinds))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
