"""The line that clew writes above thin-wall text that could not be read back by itself."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from clew.core.spelling import COMPASS
from clew.errors import ReadError
from clew.reading.assembly import Point

CAPTION = re.compile(r"\s*(\d{1,9}) x (\d{1,9}) cells((?:; \w+(?: [\w,-]+)+)*)\s*$", re.I)


class Caption(NamedTuple):
    width: int
    height: int
    corner: Point  # the drawing's top left cell, where rows or columns before it are empty
    start: list[Point]
    finish: list[Point]
    holes: list[Point]
    gaps: list[tuple[Point, int]]
    keys: int
    has_arrows: bool


def caption_in(notes: Sequence[str]) -> Caption | None:
    found = next(filter(None, map(CAPTION.match, reversed(notes))), None)
    if found is None:
        return None
    fields = {name: values for name, *values in map(str.split, found[3].lower().split(";")[1:])}

    def points(name: str) -> list[Point]:
        pairs = (value.split(",")[:2] for value in fields.get(name, ()))
        return [(int(x), int(y)) for x, y in pairs]

    try:
        sides = [COMPASS.index(value.rpartition(",")[2]) for value in fields.get("gaps", ())]
        return Caption(
            int(found[1]),
            int(found[2]),
            [*points("from"), (0, 0)][0],
            points("start"),
            points("finish"),
            points("holes"),
            list(zip(points("gaps"), sides, strict=True)),
            len(fields.get("keys", ())),
            fields.get("rule") == ["one-way"],
        )
    except ValueError:
        raise ReadError("the line above the maze, which gives its size, is damaged") from None
