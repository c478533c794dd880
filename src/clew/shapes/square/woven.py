"""A square grid in which passages run under some cells.

The cells on either side of such a crossing are neighbours, so solvers need not know of it.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u32

from clew.core.bits import EAST, NORTH, SOUTH, WEST, side
from clew.core.grid import MAX_TABLED_CELLS, Grid, check_size


@final
class WovenGrid(Grid):
    def __init__(self, flat: Grid, crossings: list[tuple[int, int]]) -> None:
        check_size(flat.cell_count(), MAX_TABLED_CELLS)
        size = (flat.height + 2) * flat.stride
        links, stride = vec[u32]([0] * (size * 4)), flat.stride
        for cell in range(flat.row_start(0), flat.row_start(flat.height) - 1):
            links[cell * 4 + EAST] = side(cell + 1, WEST)
            links[cell * 4 + SOUTH] = side(cell + stride, NORTH)
            links[cell * 4 + WEST] = side(cell - 1, EAST)
            links[cell * 4 + NORTH] = side(cell - stride, SOUTH)
        for cell, onward in crossings:
            before, after = flat.step(cell, onward ^ 2), flat.step(cell, onward)
            links[before * 4 + onward] = side(after, onward ^ 2)
            links[after * 4 + (onward ^ 2)] = side(before, onward)
            links[cell * 4 + onward] = links[cell * 4 + (onward ^ 2)] = 0
        self.flat: Final = flat
        self._crossings: Final = crossings
        super().__init__(
            "woven", flat.width, flat.height, size=size, stride=flat.stride, links=links
        )

    def row_start(self, row: i64) -> i64:
        return self.flat.row_start(row)

    def row_of(self, cell: i64) -> i64:
        return self.flat.row_of(cell)

    def estimate(self, cell: i64, other: i64) -> i64:
        return (self.flat.estimate(cell, other) + 1) // 2  # a step may cover two cells

    def crossings(self) -> list[tuple[int, int]]:
        return sorted(self._crossings)
