"""What a test may need from the operating system. Where that is missing, the test is skipped."""

import subprocess
import sys

import pytest

_MEMORY_CAP = """
import pathlib, re, resource, numpy, clew.cli.main
status = pathlib.Path("/proc/self/status").read_bytes()
cap = (int(re.search(rb"VmData:\\s*(\\d+) kB", status)[1]) << 10) + ({megabytes} << 20)
resource.setrlimit(resource.RLIMIT_DATA, (cap, cap))
clew.cli.main.main()
"""


def require_linux(feature):
    if sys.platform != "linux":
        pytest.skip(f"needs {feature}, as on Linux")


def require_posix(feature):
    if sys.platform == "win32":
        pytest.skip(f"needs {feature}, which Windows lacks")


def run_in_shell(line):
    require_posix("a POSIX shell")
    return subprocess.run(line, shell=True, capture_output=True, encoding="utf-8")


def cap_memory(megabytes):
    """Return a `clew` command that may allocate only this much after its imports.

    The cap is relative because NumPy's import alone reserves more in some builds than in others.
    """
    require_linux("a limit on memory")
    return [sys.executable, "-c", _MEMORY_CAP.format(megabytes=megabytes)]


def cap_file_size(size):
    """Return a `preexec_fn` under which no file can grow beyond `size` bytes, as on a full disk."""
    require_posix("a limit on file size")
    import resource

    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
