"""Tell what kind of maze a file holds, and hand it to that reader."""

import re

from clew.errors import OptionError, ReadError
from clew.reading.result import Reading

_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM....\0\0|RIFF....WEBP|II\*\0|MM\0\*|P[1-6]\s+[#\d]",
    re.DOTALL,
)
_FIRST_LINES = 20


def is_picture(data: bytes) -> bool:
    return _PICTURE.match(data) is not None


def as_lines(data: bytes) -> list[str]:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise ReadError("it is neither UTF-8 text nor a picture") from None
    if "\0" in text:
        raise ReadError("it is neither UTF-8 text nor a picture")
    if not text.strip():
        raise ReadError("it is empty")
    return text.replace("\N{NO-BREAK SPACE}", " ").splitlines()


def read(data: bytes, wall: str | None = None) -> Reading:
    """`wall` names a text's wall characters, or is `dark` or `light` for a picture."""
    if wall == "":
        raise OptionError("`input_wall` must be one or more characters, or dark or light")
    if is_picture(data):
        from clew.reading.picture import square_maze

        return square_maze.read(data, wall)

    from clew.reading.data import clew_json, moving_ai
    from clew.reading.text import block_text, thin_text

    lines = as_lines(data)
    if any("\u2801" <= line.lstrip()[:1] <= "\u28ff" for line in lines[:_FIRST_LINES]):
        raise ReadError("a drawing in Braille cannot be read back: save the maze as .json")
    if clew_json.recognises(lines):
        return Reading(clew_json.read(lines))
    if moving_ai.recognises(lines):
        return moving_ai.read(lines)
    if wall is None and thin_text.recognises(lines):
        return thin_text.read(lines)
    return block_text.read(lines, wall)
