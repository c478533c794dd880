"""A square grid in which passages run under some cells.

The cells on either side of such a crossing are neighbours, so solvers need not know of it.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from clew.core.grid import MAX_TABLED_CELLS, Grid, check_size


@final
class WovenGrid(Grid):
    def __init__(self, flat: Grid, crossings: list[tuple[int, int]]) -> None:
        check_size(flat.cell_count(), MAX_TABLED_CELLS)
        links = vec[i32]([0] * (flat.size * 6))
        for cell in range(flat.row_start(0), flat.row_start(flat.height) - 1):
            for direction in range(i64(4)):
                links[cell * 6 + direction] = i32(flat.step(cell, direction) << 3 | direction ^ 2)
        for cell, onward in crossings:
            before, after = flat.step(cell, onward ^ 2), flat.step(cell, onward)
            links[before * 6 + onward] = i32(after << 3 | onward ^ 2)
            links[after * 6 + (onward ^ 2)] = i32(before << 3 | onward)
            links[cell * 6 + onward] = links[cell * 6 + (onward ^ 2)] = 0
        self.flat: Final = flat
        self._crossings: Final = sorted(crossings)
        size = (flat.height + 2) * flat.stride
        super().__init__("square", flat.width, flat.height, 1, size, flat.stride, 0, [], links)

    def row_start(self, row: i64) -> i64:
        return self.flat.row_start(row)

    def row_of(self, cell: i64) -> i64:
        return self.flat.row_of(cell)

    def estimate(self, cell: i64, other: i64) -> i64:
        return (self.flat.estimate(cell, other) + 1) // 2  # a step may cover two cells

    def crossings(self) -> list[tuple[int, int]]:
        return self._crossings
