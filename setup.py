"""Compile the modules that compiled.txt lists. With no C compiler, leave them interpreted."""

import ast
import os
import re
import sys
import tempfile
from pathlib import Path

from setuptools import setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError, CompileError

NEVER_COMPILED = ("__init__.py", "arrays.py")
LEAKY_MYPY = "2.5.0"

# What runs once, or only on the way in from Python, is not worth the C compiler's time.
COLD_FUNCTIONS = r"CPy(?:Py|Exec|Init|InitOnly)_\w+|\w+_top_level__|CPyGlobalsInit"
ERROR_HELPERS = (
    "CPy_AddTraceback",
    "CPy_TypeError",
    "CPy_TypeErrorTraceback",
    "CPy_AttributeError",
)
PRELUDE = f"""#include <Python.h>
#include <CPy.h>
#ifdef __GNUC__
#define CLEW_COLD __attribute__((cold))
#define CLEW_INLINE __attribute__((always_inline)) inline
{"".join(f"__attribute__((cold, noinline)) __typeof__({name}) {name};" for name in ERROR_HELPERS)}
#else
#define CLEW_COLD
#define CLEW_INLINE
#endif
"""


class BuildExtensions(build_ext):
    def run(self):
        self.parallel = os.cpu_count()
        super().run()

    def build_extensions(self):
        if not self.has_compiler():
            print("clew: there is no C compiler, so it will run interpreted", file=sys.stderr)
            for extension in self.extensions:  # an earlier build may have left them
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = self.distribution.ext_modules = []
        try:
            super().build_extensions()
        except (BaseError, CCompilerError) as error:
            raise CompileError(
                f"{error}. Fix the cause above; Python's own headers may be missing. Or set "
                "CLEW_INTERPRETED=1 to install clew uncompiled, which is much slower."
            ) from None

    def has_compiler(self):
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder, "empty.c")
            source.write_text("int empty;\n")
            try:
                self.compiler.compile([str(source)], output_dir=folder)
            except (BaseError, CCompilerError, OSError):
                return False
        return True

    def build_extension(self, extension):
        if self.compiler.compiler_type == "unix":
            extension.extra_compile_args = [
                *extension.extra_compile_args,
                "--param=builtin-expect-probability=100",  # else long loops pass for cold code
                "-ffp-contract=off",  # round floats as the interpreter does
                "-Wno-all",  # looking for warnings in generated code took a third of the time
                "-Wno-error",
            ]
        super().build_extension(extension)


def mend_leaks(code, mypy_version):
    """This mypyc means to borrow a vec that interpreted code hands it, but keeps a reference."""
    if mypy_version != LEAKY_MYPY:
        sys.exit(
            f"clew builds with mypy {LEAKY_MYPY}, not {mypy_version}. Before moving to another, "
            "find out with tests/test_memory.py whether it still needs mend_leaks in setup.py."
        )
    taken = r"(\w+) = Vec(\w+)Api\.unbox\((obj_\w+|value)\);$"
    code, count = re.subn(
        taken, lambda m: f"{m[0]} VEC_{m[2].upper()}_DECREF({m[1]});", code, flags=re.M
    )
    if not count:
        sys.exit("clew: mend_leaks in setup.py found nothing to mend, so the build would leak")
    return code


def find_inline_functions(path):
    """The C names, as patterns, of the functions whose signature ends in `# inline`."""
    source = path.read_text("utf-8")
    lines, tree = source.splitlines(), ast.parse(source)
    for owner in [tree, *(node for node in tree.body if isinstance(node, ast.ClassDef))]:
        for node in owner.body:
            if isinstance(node, ast.FunctionDef) and "# inline" in lines[node.returns.lineno - 1]:
                names = [node.name] if owner is tree else [owner.name, node.name]
                # mypyc names a module by as many of its folders as it takes to be unique.
                folders = "".join(f"(?:{folder}___)?" for folder in path.parts[1:-1])
                yield f"CPyDef_{folders}{'___'.join([path.stem, *names])}"


def prefix_definitions(code, names, prefix):
    return re.subn(rf"^(?=[\w *]*\b(?:{names})\(.*\)\s*\{{)", f"{prefix} ", code, flags=re.M)


def tune_inlining(code, paths):
    inline = [name for path in paths for name in find_inline_functions(path)]
    code, count = prefix_definitions(code, "|".join(inline), "CLEW_INLINE")
    if count != len(inline):
        sys.exit(f"clew: {len(inline)} functions are marked `# inline`, but the C code has {count}")
    return PRELUDE + prefix_definitions(code, COLD_FUNCTIONS, "CLEW_COLD")[0]


def expect_indices_in_range(code):
    """Else the C compiler lays the code for a negative index in the middle of every loop."""
    check = r"(\w+)( = \(uint64_t\)\w+ < \(uint64_t\)\w+;\s+if \()\1\)"
    before_adding_length = r"(?= goto \w+;\s.* \+ \(uint64_t\))"
    return re.sub(check + before_adding_length, r"\1\2likely(\1))", code)


def make_extensions():
    if os.environ.get("CLEW_INTERPRETED"):
        return []
    from mypy.version import __version__ as mypy_version
    from mypyc.build import mypycify

    paths = sorted(
        path
        for pattern in Path("compiled.txt").read_text().split()
        for path in Path("src/clew").glob(pattern)
        if path.name not in NEVER_COMPILED
    )
    flags = ["--ignore-missing-imports", "--follow-imports=silent", "--config-file="]
    extensions = mypycify(
        [*flags, *map(Path.as_posix, paths)], opt_level="3", debug_level="0", group_name="clew.hot"
    )
    (source,) = map(Path, extensions[0].sources)  # the others only import this one
    code = mend_leaks(source.read_text("utf-8"), mypy_version)
    source.write_text(tune_inlining(expect_indices_in_range(code), paths), "utf-8")
    return extensions


if __name__ == "__main__":
    setup(ext_modules=make_extensions(), cmdclass={"build_ext": BuildExtensions})
