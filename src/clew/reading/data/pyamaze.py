"""pyamaze's CSV: a line for each cell (row, column), with 1 for each open side.

It runs from the bottom right to the top left.
"""

import re
from functools import partial

from clew.core.bits import EAST, NORTH, SOUTH, WEST
from clew.errors import ReadError
from clew.reading import wall_bits
from clew.reading.assembly import Marks
from clew.reading.result import Claim, Finding, plainly
from clew.reading.source import Row, Source

_HEADING = re.compile(rb"\W*cell\W+([EWNS])\W+([EWNS])\W+([EWNS])\W+([EWNS])\W*", re.I)
_CELL = re.compile(rb"\W*\((\d{1,5}), *(\d{1,5})\)" + rb"\W+([01])" * 4 + rb"\W*")
_SIDES = {b"E": EAST, b"W": WEST, b"N": NORTH, b"S": SOUTH}
_FIRST_LINES = 12


def find(source: Source) -> list[Finding]:
    for index, (_, line) in enumerate(source.filled[:_FIRST_LINES]):
        if heading := _HEADING.fullmatch(line):
            sides = [_SIDES[letter.upper()] for letter in heading.groups()]
            return [plainly(partial(_claim, sides, source.filled[index + 1 :]))]
    return []


def _claim(sides: list[int], lines: list[Row]) -> Claim:
    cells: dict[tuple[int, int], int] = {}
    for number, line in lines:
        if cell := _CELL.fullmatch(line):
            row, column, *flags = map(int, cell.groups())
            opened = sum(flag << side for flag, side in zip(flags, sides, strict=True))
            if min(row, column) < 1 or cells.setdefault((column - 1, row - 1), opened) != opened:
                raise ReadError(
                    f"line {number} has a cell that is off the maze, or was given before"
                )
        elif b"(" in line and re.search(rb"\d", line):
            raise ReadError(f"line {number} is not a cell and its four sides")
    width, height = (max(axis) + 1 for axis in zip(*cells or [(0, 0)], strict=True))
    if len(cells) != width * height:
        raise ReadError(f"it lists {len(cells)} of its {width} x {height} cells: is it cut short?")
    rows = [bytes(cells[x, y] for x in range(width)) for y in range(height)]
    claim = wall_bits.claim(
        rows, Marks((width - 1, height - 1), [(0, 0)], "the corner", "the corner")
    )
    if len(claim.reading.layout.gaps) > 2:
        raise ReadError("its outer wall is open: is it cut short?")
    return claim
