r"""Hexagons with a point at the top; odd rows sit half a cell to the right.

     / \ / \ / \         3   5
    |0,0|1,0|2,0|       2  *  0
     \ / \ / \ / \       4   1
      |0,1|1,1|2,1|
       \ / \ / \ /

Every second row starts one index later, so that a step has the same offset in all rows.
"""

from typing import final

from mypy_extensions import i64

from clew.core.grid import Grid
from clew.shapes import Extent


@final
class HexGrid(Grid):
    def __init__(self, extent: Extent, seed: int) -> None:
        width, height = i64(extent.width), i64(extent.height)
        stride = width + 2
        size = (height + 2) * stride - height // 2
        super().__init__("hex", width, height, size=size, stride=stride, third=stride - 1)

    def list_clockwise(self) -> list[int]:
        return [0, 1, 4, 2, 3, 5]

    def get_row_start(self, row: i64) -> i64:
        return (row + 1) * self.stride - row // 2

    def get_row(self, cell: i64) -> i64:
        return 2 * (cell - self.stride) // (2 * self.stride - 1)

    def estimate_steps(self, cell: i64, other: i64) -> i64:
        down = self.get_row(other) - self.get_row(cell)
        across = other - cell - down * self.stride
        return (abs(across) + abs(down) + abs(across + down)) // 2
