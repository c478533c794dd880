"""Square cells. One border column serves both the left and the right edge."""

from typing import final

from mypy_extensions import i64

from clew.core.grid import Grid
from clew.shapes import Extent


@final
class SquareGrid(Grid):
    def __init__(self, extent: Extent, seed: int) -> None:
        width, height = i64(extent.width), i64(extent.height)
        stride = width + 1
        size = (height + 2) * stride
        super().__init__("square", width, height, size=size, stride=stride)

    def get_row_start(self, row: i64) -> i64:
        return (row + 1) * self.stride + 1

    def get_row(self, cell: i64) -> i64:
        return cell // self.stride - 1
