"""Square floors, one above another.

Stairs may rise from one cell in sixteen. If every cell could have them, a third of all
passages would be stairs, and the floors would be rubble.
"""

from typing import Final, final

from mypy_extensions import i64

from clew.core.bits import DOWN, UP
from clew.core.grid import Grid, Position
from clew.shapes import Extent


@final
class LevelsGrid(Grid):
    def __init__(self, extent: Extent, seed: int) -> None:
        width, height = i64(extent.width), i64(extent.height)
        levels: i64 = extent.levels
        stride = width + 1
        floor = (height + 1) * stride
        sides = [0b111111]
        if width >= 5 and height >= 4:  # large enough to hold every index modulo 16
            stride += (5 - stride) % 16
            floor = (height + 1) * stride
            floor += (8 - floor) % 16
            sides = [0b1111] * 16
            sides[0] |= 1 << UP
            sides[8] |= 1 << DOWN
        self.floor: Final[i64] = floor
        size = (levels + 2) * floor
        super().__init__(
            "multi-level",
            width,
            height,
            size=size,
            levels=levels,
            stride=stride,
            third=floor,
            side_pattern=sides,
        )

    def get_row_start(self, row: i64) -> i64:
        return (row // self.height + 1) * self.floor + row % self.height * self.stride

    def get_row(self, cell: i64) -> i64:
        return (cell // self.floor - 1) * self.height + cell % self.floor // self.stride

    def position(self, cell: i64) -> Position:
        row = self.get_row(cell)
        return (self.get_column(cell), row % self.height, row // self.height)

    def find_cell(self, position: Position) -> i64:
        if len(position) != 3 or not 0 <= position[2] < self.levels:
            return 0
        below = super().find_cell(position[:2])
        return below + position[2] * self.floor if below else 0

    def estimate_steps(self, cell: i64, other: i64) -> i64:
        here, there = self.position(cell), self.position(other)
        return abs(here[0] - there[0]) + abs(here[1] - there[1]) + abs(here[2] - there[2])
