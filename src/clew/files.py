"""Read files within a size limit, and write them atomically, so that a failure loses nothing."""

import errno
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from contextvars import ContextVar
from typing import BinaryIO

from clew import checks
from clew.errors import FileError, OptionError, ReadError

PathLike = str | os.PathLike[str]

MAX_FILE_BYTES = 256 * 2**20
DRAFT = ".clew-{}.part"
_MOST_LINKS = 40
_drafts: set[str] = set()

# Inside `protect_inputs`: for each file's device and inode, whether it is an input or an output.
_roles: ContextVar[dict[tuple[int, int], str] | None] = ContextVar("roles", default=None)


@contextmanager
def protect_inputs() -> Iterator[None]:
    """In this block, a file that is read may not be written too, by any of its names."""
    token = _roles.set(_roles.get() or {})
    try:
        yield
    finally:
        _roles.reset(token)


def note_input(path: PathLike) -> None:
    _note_role(0 if path == "-" else path, "input", "standard input" if path == "-" else path)


def _note_role(file: PathLike | int, role: str, name: PathLike) -> None:
    roles = _roles.get()
    if roles is None:
        return
    try:
        found = os.stat(file)
    except OSError:
        return  # what is not there cannot be lost
    if stat.S_ISREG(found.st_mode) and roles.setdefault((found.st_dev, found.st_ino), role) != role:
        raise OptionError(f"{name} is both an input and the output: write to another file")


def is_closed_pipe(error: OSError) -> bool:
    """Whether a write failed on a closed pipe, which Windows reports as an invalid argument."""
    return error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL)


@contextmanager
def explain_errors(action: str, path: PathLike) -> Iterator[None]:
    """Turn the system's error into one that says what was being done, and to which file."""
    try:
        yield
    except (BrokenPipeError, FileError):
        raise
    except OSError as error:
        raise FileError(f"cannot {action} {path}: {error.strerror or error}") from error


def read(path: PathLike) -> bytes:
    """The bytes of a file, or of standard input for `-`."""
    path = checks.check_path("the file to read", path)
    if path == "-" and sys.stdin is None:
        raise FileError("cannot read standard input: it is closed")
    note_input(path)
    with (
        explain_errors("read", "standard input" if path == "-" else path),
        nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as file,
    ):
        size = os.fstat(file.fileno()).st_size  # 0 for a pipe or a device
        data = b"" if size > MAX_FILE_BYTES else file.read(-1 if size else MAX_FILE_BYTES + 1)
    if max(size, len(data)) > MAX_FILE_BYTES:
        raise ReadError(f"{path} is larger than the limit of {MAX_FILE_BYTES >> 20} MiB")
    return data


def find_descriptor(path: PathLike) -> int | None:
    """Return the descriptor behind `-`, /dev/stdout or /dev/fd/3, or None for other paths."""
    if path == "-":
        return 1
    for _ in range(_MOST_LINKS):
        folder, name = os.path.split(path)
        if name.isdecimal() and os.path.realpath(folder) == os.path.realpath("/dev/fd"):
            return int(name) if len(name) < 9 else None
        if not os.path.islink(path):
            break
        path = os.path.join(folder, os.readlink(path))
    return None


def is_stream(path: PathLike) -> bool:
    """Whether it is an open file, a pipe or a device: written in place, with nothing beside it."""
    return find_descriptor(path) is not None or (os.path.exists(path) and not os.path.isfile(path))


def check_destination(path: PathLike) -> None:
    """Fail now, before any long work, if `path` plainly cannot be written."""
    path = checks.check_path("the file to write", path)
    if (descriptor := find_descriptor(path)) is not None:
        _note_role(descriptor, "output", "standard output" if path == "-" else path)
        return
    folder = os.path.dirname(path) or "."
    if not os.path.isdir(folder):
        raise FileError(f"cannot write {path}: the folder {folder} does not exist")
    if os.path.isdir(path):
        raise FileError(f"cannot write {path}: it is a folder")
    if not os.access(path if os.path.exists(path) else folder, os.W_OK):
        raise FileError(f"cannot write {path}: permission denied")
    _note_role(path, "output", path)


@contextmanager
def write_atomically(path: PathLike) -> Iterator[BinaryIO]:
    """Yield a file that replaces `path` only if the block succeeds. `-` is standard output."""
    check_destination(path)
    with explain_errors("write", "standard output" if path == "-" else path):
        if is_stream(path):
            with _open_stream(path) as file:
                yield file
            return
        target = os.path.realpath(path)
        draft = os.path.join(os.path.dirname(target), DRAFT.format(os.urandom(6).hex()))
        _drafts.add(draft)
        try:
            with open(draft, "xb") as file:
                if os.path.exists(target):
                    os.chmod(draft, stat.S_IMODE(os.stat(target).st_mode))
                yield file
            os.replace(draft, target)
        finally:
            with suppress(FileNotFoundError):
                os.unlink(draft)
            _drafts.discard(draft)


def remove_drafts() -> None:
    """Delete half-written files, for a process that must end without unwinding."""
    for draft in list(_drafts):
        with suppress(OSError):
            os.unlink(draft)


@contextmanager
def _open_stream(path: PathLike) -> Iterator[BinaryIO]:
    """An open file is written through its descriptor: to open it again would empty it."""
    descriptor = find_descriptor(path)
    try:
        # Not `sys.stdout.buffer`: under `python -u` that drops what a full disk does not take.
        if descriptor == 1 and sys.stdout is not None:
            sys.stdout.flush()
        with (
            open(path, "wb")
            if descriptor is None
            else open(descriptor, "wb", closefd=False) as file
        ):
            yield file
    except OSError as error:
        if is_closed_pipe(error):
            raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from None
        raise
