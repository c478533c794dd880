"""Read pyamaze's CSV, which has a line for each cell (row, column), with 1 for each open side.

Its mazes run from the bottom right to the top left.
"""

import re
from functools import partial

from clew.core.bits import EAST, NORTH, SOUTH, WEST
from clew.errors import ReadError
from clew.reading import wall_bits
from clew.reading.assembly import Marks
from clew.reading.result import Claim, Finding, make_plain_finding
from clew.reading.source import Source
from clew.reading.table import normalise_symbol

_SIDES = {"e": EAST, "w": WEST, "n": NORTH, "s": SOUTH}
_CELL = re.compile(r"\((\d{1,5}), *(\d{1,5})\)")
_FIRST_LINES = 12


def find(source: Source) -> list[Finding]:
    for index, (_, line) in enumerate(source.rows[:_FIRST_LINES]):
        if "cell" not in (text := source.decode(line[:200]).lower()):
            continue
        for separator in ",;\t":
            headings = [name.strip(' "') for name in text.split(separator)]
            if {"cell", *_SIDES} <= set(headings):
                lines = [(number, source.decode(line)) for number, line in source.rows[index + 1 :]]
                return [make_plain_finding(partial(_make_claim, lines, headings, separator))]
    return []


def _make_claim(lines: list[tuple[int, str]], headings: list[str], separator: str) -> Claim:
    cells: dict[tuple[int, int], int] = {}
    for number, line in lines:
        if cell := _CELL.search(line):
            values = dict(zip(headings, _CELL.sub("", line).split(separator), strict=False))
            flags = {
                side: normalise_symbol(values.get(name, "").strip(' "'))
                for name, side in _SIDES.items()
            }
            if not {*flags.values()} <= {"0", "1"}:
                raise ReadError(f"line {number} does not have 0 or 1 for each of E, W, N and S")
            opened = sum(int(flag) << side for side, flag in flags.items())
            x, y = int(cell[2]) - 1, int(cell[1]) - 1
            if min(x, y) < 0 or cells.setdefault((x, y), opened) != opened:
                raise ReadError(
                    f"line {number} has a cell that is outside the maze, or listed twice"
                )
    width, height = (max(axis) + 1 for axis in zip(*cells or [(0, 0)], strict=True))
    if len(cells) != width * height:
        raise ReadError(f"it lists {len(cells)} of its {width} x {height} cells: is it cut short?")
    rows = [bytes(cells[x, y] for x in range(width)) for y in range(height)]
    claim = wall_bits.make_claim(
        rows, Marks((width - 1, height - 1), [(0, 0)], "the corner", "the corner")
    )
    if len(claim.reading.layout.gaps) > 2:
        raise ReadError("its outer wall is open: is it cut short?")
    return claim
