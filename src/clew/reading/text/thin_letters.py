"""The characters of thin-wall text, and quick ways to find them in a line."""

import re
import unicodedata
from codecs import charmap_build, charmap_encode
from collections.abc import Callable, Iterable
from functools import cache

BOX = "".join(map(chr, range(0x2500, 0x2580)))
_ALPHABET = "".join(map(chr, range(128))) + BOX
_ENCODING = charmap_build(_ALPHABET)
_NO_LETTERS = b"+-=_|.:*oO " + bytes(range(128, 256))


@cache
def box_letters(*words: str) -> str:
    """The box-drawing characters that have one of these words in their name."""
    return "".join(c for c in BOX if set(words) & set(unicodedata.name(c).split()))


def word_in(text: str, least: int) -> str:
    """The first run of that many letters. Most lines have none, which is quick to see."""
    if not _codes(text).translate(None, _NO_LETTERS):
        return ""
    found = re.search(rf"[^\W_oO\d]{{{least},}}", text)
    return found[0] if found else ""


def flagger(letters: str) -> Callable[[str], bytes]:
    """A function that gives a byte for each character: 1 if it is one of `letters`."""
    flags = bytes(letter in letters for letter in _ALPHABET)
    return lambda text: _codes(text).translate(flags)


def _codes(text: str) -> bytes:
    """One byte for each character: its place in `_ALPHABET`."""
    return text.encode() if text.isascii() else charmap_encode(text, "replace", _ENCODING)[0]


def columns_with(texts: Iterable[str], letters: str) -> list[int]:
    """The columns in which any of `letters` stands."""
    flag, merged, width = flagger(letters), 0, 0
    for text in texts:
        merged, width = merged | int.from_bytes(flag(text)), len(text)
    return [column for column, is_set in enumerate(merged.to_bytes(width)) if is_set]
