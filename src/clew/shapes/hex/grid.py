"""Hexagons with a point at the top; odd rows sit half a cell to the right.

Every second row starts one index later, so that a step has the same offset in all rows.
Directions: east, south-east, west, north-west, south-west, north-east.
"""

from typing import final

from librt.vecs import vec
from mypy_extensions import i32, i64

from clew.core.grid import Grid


@final
class HexGrid(Grid):
    def __init__(self, width: i64, height: i64) -> None:
        stride = width + 2
        size = (height + 2) * stride - height // 2
        super().__init__("hex", width, height, 1, size, stride, stride - 1, [63], vec[i32]())

    def clockwise(self) -> list[int]:
        return [0, 1, 4, 2, 3, 5]

    def row_start(self, row: i64) -> i64:
        return (row + 1) * self.stride - row // 2

    def row_of(self, cell: i64) -> i64:
        return 2 * (cell - self.stride) // (2 * self.stride - 1)

    def estimate(self, cell: i64, other: i64) -> i64:
        down = self.row_of(other) - self.row_of(cell)
        across = other - cell - down * self.stride
        return (abs(across) + abs(down) + abs(across + down)) // 2
