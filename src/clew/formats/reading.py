"""Tell what kind of maze a file holds, and hand it to that reader."""

import re
from typing import TYPE_CHECKING, NamedTuple

from clew.core.layout import Layout
from clew.errors import OptionError, ReadError

if TYPE_CHECKING:
    from clew.drawing.placement import Placement

_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM....\0\0|RIFF....WEBP|II\*\0|MM\0\*|P[1-6]\s+[#\d]",
    re.DOTALL,
)


WALL_HINT = "name the wall characters with --input-wall"

Row = tuple[int, str]  # a line's number and its text


class Reading(NamedTuple):
    layout: Layout
    doubt: str = ""  # why the ends cannot be told, if they cannot
    placement: "Placement | None" = None  # where the cells are, if the file is a picture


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
    if wall is not None and not (isinstance(wall, str) and wall):
        raise OptionError("the input wall must be one or more characters, or dark or light")
    if is_picture(data):
        from clew.formats import picture_reading

        return picture_reading.read(data, wall)

    from clew.formats import block_text, json_maze, moving_ai, thin_text

    lines = as_lines(data)
    if json_maze.recognises(lines):
        return Reading(json_maze.read(lines))
    if moving_ai.recognises(lines):
        return moving_ai.read(lines)
    if wall is None and thin_text.recognises(lines):
        return thin_text.read(lines)
    return block_text.read(lines, wall)
