"""Compile the hot modules with mypyc, or leave all of them interpreted."""

import os
import re
import sys
from pathlib import Path

from setuptools import setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

HOT = [
    "core/*.py",
    "plane/coverage.py",
    "plane/linking.py",
    "plane/pixels.py",
    "shapes/*/grid.py",
    "shapes/square/levels.py",
    "shapes/square/woven.py",
    "shapes/polygons/outlines.py",
    "shapes/polygons/periodic.py",
    "shapes/organic/voronoi.py",
    "shapes/organic/scattering.py",
    "shapes/fitted/patches.py",
    "shapes/fitted/doors.py",
    "generators/**/*.py",
    "solvers/*.py",
    "analysis/*.py",
    "render/posts.py",
    "render/routes.py",
    "render/text/lettering.py",
    "render/text/numerals.py",
    "render/text/tokens.py",
    "render/raster/canvas.py",
    "render/mesh/rectangles.py",
    "formats/narrow.py",
    "formats/broad.py",
    "formats/captions.py",
    "formats/preparing.py",
    "reading/coding.py",
    "game/arena.py",
    "game/portals.py",
    "game/visibility.py",
    "datasets/packing.py",
]
INTERPRETED = ("__init__.py", "arrays.py")


class AllOrNothing(build_ext):
    """Half an extension cannot be imported, so a failed build leaves none of it."""

    def run(self):
        self.parallel = os.cpu_count()
        in_place = self.inplace
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            print(f"clew: not compiled, so it will run interpreted: {error}", file=sys.stderr)
            for self.inplace in {False, in_place}:
                for extension in self.extensions:
                    Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = self.distribution.ext_modules = []

    def build_extension(self, extension):
        if self.compiler.compiler_type == "unix":
            # Inline the carver into each generator; round floats as the interpreter does.
            extension.extra_compile_args = [
                *extension.extra_compile_args,
                "-finline-limit=3000",
                "--param=inline-unit-growth=400",
                "--param=large-function-growth=2000",
                "--param=builtin-expect-probability=100",  # else long loops pass for cold code
                "-ffp-contract=off",
                "-Wno-error",
            ]
        super().build_extension(extension)


def mend_leaks(source):
    """This mypyc means to borrow a vec that interpreted code hands it, but keeps a reference."""
    from mypy.version import __version__

    text = source.read_text("utf-8")
    taken = r"(\w+) = Vec(\w+)Api\.unbox\((obj_\w+|value)\);$"
    mended = re.sub(taken, lambda m: f"{m[0]} VEC_{m[2].upper()}_DECREF({m[1]});", text, flags=re.M)
    if __version__ == "2.5.0" and mended != text:
        source.write_text(mended, "utf-8")


def extensions():
    if os.environ.get("CLEW_INTERPRETED"):
        return []
    from mypyc.build import mypycify

    paths = sorted(
        path.as_posix()
        for pattern in HOT
        for path in Path("src/clew").glob(pattern)
        if path.name not in INTERPRETED
    )
    flags = ["--ignore-missing-imports", "--follow-imports=silent", "--config-file="]
    found = mypycify([*flags, *paths], opt_level="3", debug_level="0", group_name="clew.hot")
    for extension in found:
        for source in extension.sources:
            mend_leaks(Path(source))
    return found


setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
