"""Store mazes in the PNG, SVG or PDF file that shows them, and read them back.

Rules, bridges and stairs cannot be read from a drawing. The stored record ends in a digest of the
whole file, so it is never trusted once another program has changed anything. docs/formats.md is its
specification.
"""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from clew.core.layout import Layout
from clew.errors import ReadError
from clew.render.raster.signatures import RECORD_TAG, is_pdf, is_svg

MAX_CELLS = 1_000_000  # on one page
MAX_PAGE_BYTES = 16 << 20  # of JSON
FIRST_MAZE_KEY = "FirstMazePage"  # the property of a PDF that says where its front matter ends

_BLANK_DIGEST = b"0" * 64
_RECORD = re.escape(RECORD_TAG) + rb"([A-Za-z0-9+/=,]*):([0-9a-f]{64})"
_COMPRESSION = 4  # zlib's default level takes over twice as long, to save 4%
_PNG_CHECKSUM = 4  # bytes
_DAMAGED = "the maze that is stored in the file is damaged"


class Drawing(NamedTuple):
    """A maze, and where it is drawn on a page."""

    layout: Layout
    origin: tuple[float, float]  # the top left corner of its cells
    pitch: float  # the width of a cell
    passage: float  # the width of a cell, less a wall
    is_turned: bool = False  # a quarter turn anticlockwise, about the origin

    def transform(self, scale: float, left: float = 0, top: float = 0) -> "Drawing":
        origin = left + self.origin[0] * scale, top + self.origin[1] * scale
        return Drawing(
            self.layout, origin, self.pitch * scale, self.passage * scale, self.is_turned
        )


def pack_record(pages: Sequence[dict[str, Any] | None]) -> bytes:
    """Return a record with a blank digest, or no bytes if no page has anything to store."""
    if not any(pages):
        return b""
    import json
    import zlib
    from base64 import b64encode

    encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
    texts = (encode(page).encode() if page else b"" for page in pages)
    entries = [
        b64encode(zlib.compress(text, _COMPRESSION)) if 0 < len(text) <= MAX_PAGE_BYTES else b""
        for text in texts
    ]
    return RECORD_TAG + b",".join(entries) + b":" + _BLANK_DIGEST if any(entries) else b""


def seal_record(file: bytes, record: bytes) -> bytes:
    """Fill in the record's digest. `file` must hold the record with its digest still blank."""
    end = file.rindex(record) + len(record)
    return record.removesuffix(_BLANK_DIGEST) + _compute_digest(file, end - len(_BLANK_DIGEST), end)


def _find_record(file: bytes) -> re.Match[bytes] | None:
    return re.compile(_RECORD).match(file, file.rfind(RECORD_TAG))


def find_first_stored_page(file: bytes) -> int | None:
    entries = found[1] if (found := _find_record(file)) else b""
    return len(entries) - len(entries.lstrip(b",")) + 1 if entries.strip(b",") else None


def unpack_page(file: bytes, page: int | None) -> Any:
    """Return what is stored for that page as unchecked JSON, or None if nothing is."""
    found = _find_record(file)
    if found is None:
        return None
    last, number = found[1].count(b",") + 1, page or 1
    if number > last or (page is None and last > 1):
        return None  # the reader of pixels says which pages there are
    if not (entry := found[1].split(b",", number)[number - 1]):
        return None
    if found[2] != _compute_digest(file, *found.span(2)):
        raise ReadError(
            "the file has changed since clew wrote it, and the drawing alone does not show the "
            "whole maze: use the original file, or the maze's JSON"
        )
    return _decode_page(entry)


def _decode_page(entry: bytes) -> Any:
    import json
    import zlib
    from base64 import b64decode

    try:
        text = zlib.decompressobj().decompress(b64decode(entry), MAX_PAGE_BYTES + 1)
    except (ValueError, zlib.error):
        raise ReadError(_DAMAGED) from None
    if len(text) > MAX_PAGE_BYTES:
        limit = f"{MAX_PAGE_BYTES >> 20} MiB"
        raise ReadError(f"the maze that is stored in the file is over the limit of {limit}")
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise ReadError(_DAMAGED) from None


def _compute_digest(file: bytes, start: int, end: int) -> bytes:
    """Hash the whole file except the digest itself, which lies between `start` and `end`."""
    from hashlib import sha256

    if is_svg(file):  # version control and shells change the line ends of text
        text = (file[:start] + file[end:]).removeprefix(b"\xef\xbb\xbf")
        return sha256(text.replace(b"\r\n", b"\n").strip()).hexdigest().encode()
    digest = sha256(memoryview(file)[:start])
    digest.update(memoryview(file)[end + (0 if is_pdf(file) else _PNG_CHECKSUM) :])
    return digest.hexdigest().encode()
