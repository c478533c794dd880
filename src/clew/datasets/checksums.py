"""The checksums by which a resumed run knows that the files of an earlier one are whole.

They are kept in one file, with a line for each shard or group of files. A line that is missing or
wrong costs only time, since those files are then made again.
"""

from collections.abc import Iterable, Mapping
from pathlib import Path
from zlib import crc32

from clew import files

CHECKSUMS = ".clew-checksums"
_LINE_BYTES = 9
_BLOCK_BYTES = 1 << 20


def hash_file(path: Path) -> int:
    value = 0
    with path.open("rb") as file:
        while block := file.read(_BLOCK_BYTES):
            value = crc32(block, value)
    return value


def write_and_hash(path: Path, pieces: Iterable[bytes]) -> int:
    value = 0
    with files.write_atomically(path) as file:
        for piece in pieces:
            file.write(piece)
            value = crc32(piece, value)
    return value


def combine(hashes: Mapping[Path, int], folder: Path) -> bytes:
    """Make one line from the files' hashes and names. It stays the same if the folder is moved."""
    depth = len(folder.parts)
    listed = sorted((path.parts[depth:], value) for path, value in hashes.items())
    return b"%08x\n" % crc32(ascii(listed).encode())


def read_line(folder: Path, number: int) -> bytes:
    """Return the line with this number, or nothing if there is none."""
    path = folder / CHECKSUMS
    if not path.exists():
        return b""
    with files.explain_errors("read", path), path.open("rb") as file:
        file.seek(number * _LINE_BYTES)
        return file.read(_LINE_BYTES)


def write_line(folder: Path, number: int, line: bytes) -> None:
    path = folder / CHECKSUMS
    with files.explain_errors("write", path), path.open("r+b" if path.exists() else "wb") as file:
        file.seek(number * _LINE_BYTES)
        file.write(line)
