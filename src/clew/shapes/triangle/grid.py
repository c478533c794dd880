"""Triangles that point up and down in turn, starting with one that points up.

They are square cells that lack one side: north if they point up, south if they point down.
"""

from typing import final

from mypy_extensions import i64

from clew.core.grid import Grid
from clew.errors import OptionError
from clew.shapes import Extent


@final
class TriangleGrid(Grid):
    def __init__(self, extent: Extent, seed: int) -> None:
        width, height = i64(extent.width), i64(extent.height)
        if width == 1 and height > 2:
            raise OptionError(
                "a single column of triangles is not connected: make the width at least 2"
            )
        stride = (width + 1) | 1  # odd, so that even indices point up in every row
        size = (height + 2) * stride
        sides = [0b0111, 0b1101]
        super().__init__("triangle", width, height, size=size, stride=stride, side_pattern=sides)

    def get_row_start(self, row: i64) -> i64:
        return (row + 1) * self.stride + 1

    def get_row(self, cell: i64) -> i64:
        return (cell - 1) // self.stride - 1
