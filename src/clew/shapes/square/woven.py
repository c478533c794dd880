"""A square grid in which passages run under some cells.

The cells on either side of such a crossing are neighbours, so solvers need not know of it.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u32

from clew.core.bits import EAST, NORTH, SOUTH, WEST, get_cell, get_direction, pack_side
from clew.core.grid import MAX_TABLED_CELLS, Grid, check_size


@final
class WovenGrid(Grid):
    def __init__(self, flat: Grid, crossings: vec[u32]) -> None:
        """Each crossing is a packed side: a cell, and the direction of the passage under it."""
        check_size(flat.count_cells(), MAX_TABLED_CELLS)
        size = (flat.height + 2) * flat.stride
        links, stride = vec[u32]([0] * (size * 4)), flat.stride
        for cell in range(flat.get_row_start(0), flat.get_row_start(flat.height) - 1):
            links[cell * 4 + EAST] = pack_side(cell + 1, WEST)
            links[cell * 4 + SOUTH] = pack_side(cell + stride, NORTH)
            links[cell * 4 + WEST] = pack_side(cell - 1, EAST)
            links[cell * 4 + NORTH] = pack_side(cell - stride, SOUTH)
        for side in crossings:
            cell, onward = get_cell(side), get_direction(side)
            before, after = flat.step(cell, onward ^ 2), flat.step(cell, onward)
            links[before * 4 + onward] = pack_side(after, onward ^ 2)
            links[after * 4 + (onward ^ 2)] = pack_side(before, onward)
            links[cell * 4 + onward] = links[cell * 4 + (onward ^ 2)] = 0
        self.flat: Final = flat
        self._crossings: Final = crossings
        super().__init__(
            "woven", flat.width, flat.height, size=size, stride=flat.stride, links=links
        )

    def get_row_start(self, row: i64) -> i64:
        return self.flat.get_row_start(row)

    def get_row(self, cell: i64) -> i64:
        return self.flat.get_row(cell)

    def estimate_steps(self, cell: i64, other: i64) -> i64:
        return (self.flat.estimate_steps(cell, other) + 1) // 2  # a step may cover two cells

    def list_crossings(self) -> list[tuple[int, int]]:
        return sorted([(get_cell(side), get_direction(side)) for side in self._crossings])
