"""Square cells. One border column serves both the left and the right edge."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i32, i64

from clew.core.grid import Grid


@final
class SquareGrid(Grid):
    def __init__(self, width: i64, height: i64) -> None:
        stride = width + 1
        size = (height + 2) * stride
        super().__init__("square", width, height, 1, size, stride, 0, [15], vec[i32]())

    def row_start(self, row: i64) -> i64:
        return (row + 1) * self.stride + 1

    def row_of(self, cell: i64) -> i64:
        return cell // self.stride - 1
