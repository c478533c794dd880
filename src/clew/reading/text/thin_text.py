"""Read text in which walls are lines between the cells: `+--+`, `o---o`, underscores, boxes."""

import re

from clew import checks
from clew.core.grid import check_size
from clew.errors import ReadError
from clew.reading.assembly import Marks, Tiles, cell_maze
from clew.reading.result import Reading, Row
from clew.reading.text import marks as marking
from clew.reading.text.thin_letters import BOX, box_letters, flagger, word_in
from clew.reading.text.thin_pitch import is_even, post_pitch, underscore_pitch

_WALL_LINE = re.compile(f"[+oO.:][-=]+[+oO.:]|[{BOX}]{{2}}|^[ .]*_[_ .]*$")
_SIDE = re.compile(f"[|{BOX}]")
_OUTLINE = re.compile(f"[-=+oO.:_| {BOX}{marking.LETTERS}*•v^]+")


def recognises(lines: list[str]) -> bool:
    sample = [line for line in lines[:200] if line.strip()][:40]
    has_sides = sum(bool(_SIDE.search(line)) for line in sample) * 4 >= len(sample)
    return has_sides and any(_WALL_LINE.search(line) for line in sample)


def read(lines: list[str]) -> Reading:
    rows = _maze_rows(lines)
    texts = [text for _, text in rows]
    upright = "|" + box_letters("VERTICAL", "DOWN")
    has_underscores = "_" in texts[0]
    level = "_" if has_underscores else "-=" + box_letters("HORIZONTAL", "RIGHT")
    pitch, rise = (underscore_pitch if has_underscores else post_pitch)(rows)
    width, height = (len(texts[0]) - 1) // pitch, (len(texts) - 1) // rise

    is_level, is_upright = flagger(level), flagger(upright)
    tiles = bytearray(b"\1" * (2 * width + 1) * (2 * height + 1))
    for y in range(height + 1):
        number, text = rows[y * rise]
        at = 2 * y * (2 * width + 1)
        tiles[at + 1 : at + 2 * width : 2] = _level_walls(number, is_level(text), pitch)
        if y < height:
            sides = texts[y * rise + (rise > 1 or has_underscores)]
            at += 2 * width + 1
            tiles[at : at + 2 * width + 1 : 2] = is_upright(sides[::pitch])
            tiles[at + 1 : at + 2 * width : 2] = bytes(width)

    found = Tiles(bytes(tiles), 2 * width + 1, 2 * height + 1)
    top, left, right, bottom = (border[1::2].count(0) for border in found.borders().values())
    has_frame = top + left + right <= 2
    is_ragged = _is_ragged(texts, has_underscores)
    if _stops_short(texts, upright, has_underscores) or (
        has_frame and bottom > 2 and not is_ragged
    ):
        raise ReadError("the bottom of the outer wall is missing: is the file cut short?")

    def cell(point: tuple[int, int]) -> tuple[int, int]:
        row = (point[1] - has_underscores) // rise
        return min(point[0] // pitch, width - 1), min(max(row, 0), height - 1)

    start, finishes = _marks(rows)
    marks = Marks(start and cell(start), [*dict.fromkeys(map(cell, finishes))])
    return cell_maze(found, marks, outlined=is_ragged and top + left + right + bottom > 2)


def _maze_rows(lines: list[str]) -> list[Row]:
    """The maze's own rows, unindented and all of one length."""
    rows = [(n, line.expandtabs().rstrip()) for n, line in enumerate(lines, 1) if line.strip()]
    sided = [index for index, (_, text) in enumerate(rows) if _is_side(text)]
    if not sided:
        raise ReadError("it holds no rows of walls and passages")
    first, last = sided[0], sided[-1]
    # In ASCII, the top and the bottom wall have no upright of their own.
    if first and _is_level_only(rows[first - 1][1]) and not _WALL_LINE.search(rows[first][1]):
        first -= 1
    if last + 1 < len(rows) and _is_level_only(rows[last + 1][1]) and "_" not in rows[first][1]:
        last += not _WALL_LINE.search(rows[last][1])
    rows = rows[first : last + 1]
    if not _WALL_LINE.search(rows[0][1]) and not _is_level_only(rows[0][1]):
        raise ReadError(f"the top of the outer wall is missing above line {rows[0][0]}")
    indent = min(len(text) - len(text.lstrip()) for _, text in rows[len(rows) > 1 :])
    width = max(len(text) for _, text in rows[len(rows) > 1 :]) - indent
    number, top = rows[0]
    if top.startswith("_") and len(top) == width - 2:  # an editor took its leading space
        rows[0] = (number, " " * (indent + 1) + top)
    elif top[: indent + ("_" in top and len(top) < width + indent - 1)].strip():
        raise ReadError(f"line {number} does not line up with the lines below it")
    width = max(width, len(rows[0][1]) - indent)
    check_size(len(rows) * width // 4)
    return [(number, text[indent:].ljust(width)) for number, text in rows]


def _is_side(text: str) -> bool:
    return bool(_SIDE.search(text)) and not word_in(text, 3)


def _is_level_only(text: str) -> bool:
    return bool(_OUTLINE.fullmatch(text) and re.search(r"[+oO.:].*[+oO.:]|_", text))


def _level_walls(number: int, flags: bytes, pitch: int) -> bytes:
    if pitch == 1:
        return flags[:-1]
    walls = flags[1:-1:pitch]
    if not is_even(flags, pitch):
        # `- -` and `-S-` are walls still; a wall that stops part of the way is a doubt.
        if walls != flags[pitch - 1 :: pitch]:
            raise ReadError(f"line {number} has a wall that reaches only part of the way")
        middles = flags[pitch // 2 : -1 : pitch]
        return bytes(map(max, walls, middles))
    return walls


def _marks(rows: list[Row]) -> Marks:
    texts = [text for _, text in rows]
    marks, _ = marking.find(texts, "23")
    for number, text in rows:
        if word := word_in(text, 4):
            raise ReadError(f"line {number} has the word {checks.shown(word)} inside the maze")
    return marks


def _stops_short(texts: list[str], upright: str, has_underscores: bool) -> bool:
    """Whether the last line leaves a wall above it hanging."""
    before, last = (text.rstrip() for text in texts[-2:])
    if not has_underscores:
        return len(last) < len(before) or any(letter in last for letter in upright)
    if len(last) < 2 or last[-1] != "|":
        return len(last) < max(len(before) - 1, 2)
    return (
        "  " in before[len(last) :]
        or "| " in before[len(last) - 1 :]
        or " |" in before[len(last) :]
    )


def _is_ragged(texts: list[str], has_underscores: bool) -> bool:
    """Whether the frame lacks more than gaps would explain, so that it is not a rectangle."""
    left, right = ("".join(text[side] for text in texts[has_underscores:]) for side in (0, -1))
    if has_underscores:
        return (left + right).count(" ") + texts[0][1:-1:2].count(" ") > 2
    corners = left[0] + left[-1] + right[0] + right[-1]
    frame = "|".join([left, right])
    return " " in corners or " " * 3 in frame or " " * 7 in texts[0] + texts[-1]
