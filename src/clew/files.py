"""Files read within a limit, and written whole or not at all."""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import BinaryIO

from clew.errors import FileError, ReadError

PathLike = str | os.PathLike[str]

MAX_FILE_BYTES = 256 * 2**20
DRAFT = ".clew-{}.part"


@contextmanager
def explained(action: str, path: PathLike) -> Iterator[None]:
    """Turn the system's error into one that says what was being done, and to which file."""
    try:
        yield
    except (BrokenPipeError, FileError):
        raise
    except OSError as error:
        raise FileError(f"cannot {action} {path}: {error.strerror or error}") from error


def read(path: PathLike) -> bytes:
    """The bytes of a file, or of standard input for `-`."""
    with (
        explained("read", path),
        nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as file,
    ):
        size = os.fstat(file.fileno()).st_size  # 0 for a pipe or a device
        data = b"" if size > MAX_FILE_BYTES else file.read(-1 if size else MAX_FILE_BYTES + 1)
    if max(size, len(data)) > MAX_FILE_BYTES:
        raise ReadError(f"{path} is larger than the limit of {MAX_FILE_BYTES >> 20} MiB")
    return data


def check_destination(path: PathLike) -> None:
    """Fail now, before any long work, if `path` plainly cannot be written."""
    folder = os.path.dirname(path) or "."
    if not os.path.isdir(folder):
        raise FileError(f"cannot write {path}: the folder {folder} does not exist")
    if os.path.isdir(path):
        raise FileError(f"cannot write {path}: it is a folder")
    if not os.access(path if os.path.exists(path) else folder, os.W_OK):
        raise FileError(f"cannot write {path}: permission denied")


@contextmanager
def replacing(path: PathLike) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only if the block ends well; `-` is standard output."""
    if path == "-":
        # Not `sys.stdout.buffer`: under `python -u` that drops what a full disk does not take.
        with explained("write", "standard output"):
            sys.stdout.flush()
            with open(sys.stdout.fileno(), "wb", closefd=False) as file:
                yield file
        return
    check_destination(path)
    with explained("write", path):
        if os.path.exists(path) and not os.path.isfile(path):  # a pipe or a device
            with open(path, "wb") as file:
                yield file
            return
        target = os.path.realpath(path)
        draft = os.path.join(os.path.dirname(target), DRAFT.format(os.urandom(6).hex()))
        try:
            with open(draft, "xb") as file:
                if os.path.exists(target):
                    os.chmod(draft, stat.S_IMODE(os.stat(target).st_mode))
                yield file
            os.replace(draft, target)
        finally:
            if os.path.exists(draft):
                os.unlink(draft)
