"""Rings round one centre cell. A ring doubles its cells when they would grow too wide.

Positions are (ring, index), the index running clockwise from the top. The centre's six
directions lead to the six cells of ring 1.
"""

from bisect import bisect_right
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8, u32

from clew.core.bits import pack_side
from clew.core.grid import MAX_TABLED_CELLS, Grid, Position
from clew.errors import OptionError
from clew.shapes import Extent

OUTWARD: Final = 0
SECOND_OUTWARD: Final = 1
CLOCKWISE: Final = 2
INWARD: Final = 3
ANTICLOCKWISE: Final = 4

_BORDER: Final = 1  # the absent cell beyond the outer ring; cell 0 stands for "no side"


def _list_ring_starts(rings: i64) -> list[int]:
    starts = [2, 3]
    length: i64 = 6
    for ring in range(i64(1), rings):
        if ring * 44 >= length * 10:  # an inner edge of more than 10/7 of the ring's depth
            length *= 2
        starts.append(starts[-1] + length)
        if starts[-1] > MAX_TABLED_CELLS:
            raise OptionError(
                f"{rings:,} rings would be over the limit of {MAX_TABLED_CELLS:,} cells"
            )
    return starts


def count_cells(rings: i64) -> int:
    starts = _list_ring_starts(rings)
    return starts[-1] - starts[0]


def _link_rings(starts: list[int]) -> vec[u32]:
    links = vec[u32]([0] * (starts[-1] * 6))
    for ring in range(1, len(starts) - 1):
        inner: i64 = starts[ring - 1]
        first: i64 = starts[ring]
        length: i64 = starts[ring + 1] - first
        doubled = i64(length > first - inner)
        for index in range(length):
            cell = first + index
            parent = inner if ring == 1 else inner + (index >> doubled)
            outward = index if ring == 1 else index & doubled
            following = first if index == length - 1 else cell + 1
            links[cell * 6 + OUTWARD] = pack_side(_BORDER, 0)
            links[cell * 6 + INWARD] = pack_side(parent, outward)
            links[parent * 6 + outward] = pack_side(cell, INWARD)
            links[cell * 6 + CLOCKWISE] = pack_side(following, ANTICLOCKWISE)
            links[following * 6 + ANTICLOCKWISE] = pack_side(cell, CLOCKWISE)
    if len(starts) == 2:
        for direction in range(i64(6)):
            links[starts[0] * 6 + direction] = pack_side(_BORDER, 0)
    return links


@final
class CircleGrid(Grid):
    def __init__(self, extent: Extent, seed: int) -> None:
        rings: i64 = extent.height
        starts = _list_ring_starts(rings)
        self.starts: Final = starts
        super().__init__("circle", rings, rings, size=starts[-1], links=_link_rings(starts))

    def count_cells(self) -> i64:
        return self.starts[-1] - self.starts[0]

    def get_row_length(self, row: i64) -> i64:
        return self.starts[row + 1] - self.starts[row]

    def get_row_start(self, row: i64) -> i64:
        return self.starts[row]

    def get_row(self, cell: i64) -> i64:
        return bisect_right(self.starts, cell) - 1

    def position(self, cell: i64) -> Position:
        return (self.get_row(cell), self.get_column(cell))

    def find_cell(self, position: Position) -> i64:
        if len(position) != 2 or not 0 <= position[0] < self.height:
            return 0
        ring, index = position
        return self.starts[ring] + index if 0 <= index < self.get_row_length(ring) else 0

    def estimate_steps(self, cell: i64, other: i64) -> i64:
        return abs(self.get_row(cell) - self.get_row(other))

    def find_default_ends(self, cells: vec[u8]) -> tuple[i64, i64]:
        return self.find_corner_cell(cells, True), self.find_corner_cell(
            cells, False
        )  # from the rim to the centre
