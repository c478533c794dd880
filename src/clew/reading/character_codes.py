"""Encode text as one byte a character, so that lines are quick to slice, count and translate."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8, u32

_LAST_POINT: Final = 0x1FFFF  # emoji end here
_LAST_CODE: Final = 200  # the rest are left for the numbers and words in a table
_CHUNK: Final = 1 << 16


def encode_text(text: str, names: list[str]) -> bytes:
    """Add each new character to `names`. Spaces and digits of any script get ASCII's codes."""
    if text.isascii():
        return text.encode()
    codes = vec[u8](bytes(range(128)).ljust(_LAST_POINT + 1, b"\0"))
    parts: list[bytes] = []
    for first in range(0, len(text), _CHUNK):
        piece = text[first : first + _CHUNK].encode("utf-32-le", "replace")
        parts.append(_encode_points(vec[u32](memoryview(piece).cast("I")), codes, names))
    return b"".join(parts)


def _encode_points(points: vec[u32], codes: vec[u8], names: list[str]) -> bytes:
    found = vec[u8](bytes(len(points)))
    for index in range(len(points)):
        point = min(i64(points[index]), i64(_LAST_POINT))
        if not codes[point]:
            codes[point] = _assign_code(chr(point), names)
        found[index] = codes[point]
    return bytes(found)


def _assign_code(letter: str, names: list[str]) -> u8:
    if letter.isspace():
        return u8(ord("\n" if letter in "\x85\u2028\u2029" else " "))
    if letter.isdecimal():
        return u8(ord("0") + int(letter))
    if len(names) > _LAST_CODE:
        return u8(0x7F)
    names.append(letter)
    return u8(len(names) - 1)


def count_codes(rows: list[bytes]) -> dict[int, int]:
    tally = vec[i64]([0] * 1024)  # four in turn, so that increments need not wait for the last
    for row in rows:
        codes = vec[u8](row)
        for index in range(len(codes)):
            tally[i64(codes[index]) << 2 | index & 3] += 1
    counts = [tally[at] + tally[at + 1] + tally[at + 2] + tally[at + 3] for at in range(0, 1024, 4)]
    return {code: count for code, count in enumerate(counts) if count}
