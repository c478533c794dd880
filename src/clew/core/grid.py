"""Which cell lies next to which. A shape is a subclass that fills in the tables."""

from typing import Final

from librt.vecs import extend, vec
from mypy_extensions import i32, i64, u8

from clew.core.bits import ABSENT
from clew.errors import OptionError

MAX_CELLS: Final = 120_000_000
MAX_TABLED_CELLS: Final = 20_000_000
_MAX_INDEX: Final = 1 << 28  # a cell and a direction must fit in 31 bits
_SLACK: Final = 16  # cells are read eight at a time

Position = tuple[int, ...]


def check_size(cells: int, limit: int = MAX_CELLS) -> None:
    if cells > limit:
        raise OptionError(f"the maze would have {cells:,} cells; the limit is {limit:,}")


class Grid:
    """Cells in rows, each at a flat index, inside a border of absent cells.

    On a lattice, directions 0 to 5 add 1, `stride`, -1, -`stride`, `third` and -`third` to the
    index, and the sides that a cell has repeat with the index: `side_pattern`, whose length is
    a power of two. Other grids give `links`, six a cell: `neighbour << 3 | way back`, or 0
    where there is no such side.
    """

    def __init__(
        self,
        shape: str,
        width: i64,
        height: i64,
        levels: i64,
        size: i64,
        stride: i64,
        third: i64,
        side_pattern: list[int],
        links: vec[i32],
    ) -> None:
        if size > _MAX_INDEX:
            raise OptionError("the maze is too long and thin: its border would not fit in memory")
        self.shape: Final = shape
        self.width: Final = width
        self.height: Final = height
        self.levels: Final = levels
        self.size: Final[i64] = size + _SLACK
        self.stride: Final = stride
        self._third: Final = third
        self.degree: Final[i64] = 4 if stride and not third else 6
        self.offsets: Final = vec[i64]([1, stride, -1, -stride, third, -third, 0, 0])
        self.side_pattern: Final = vec[i64](side_pattern)
        self.links: Final = links
        self.tabled: Final = len(links) > 0
        self.uniform: Final = len(side_pattern) == 1 and len(links) == 0
        self.flat_square: Final = shape == "square" and levels == 1 and len(links) == 0

    def step(self, cell: i64, direction: i64) -> i64:
        """The neighbour across one of the cell's sides."""
        if self.tabled:
            return i64(self.links[cell * 6 + direction]) >> 3
        return cell + self.offsets[direction]

    def back(self, cell: i64, direction: i64) -> i64:
        """The direction that leads back to `cell` after that step."""
        if self.tabled:
            return i64(self.links[cell * 6 + direction]) & 7
        return direction ^ (2 - (direction >> 2))

    def sides(self, cell: i64) -> i64:
        """The directions in which a step can be taken, if only on to the border."""
        if self.tabled:
            found: i64 = 0
            for direction in range(i64(6)):
                found |= i64(self.links[cell * 6 + direction] != 0) << direction
            return found
        return self.side_pattern[cell & (len(self.side_pattern) - 1)]

    def wander(self, cell: i64, direction: i64) -> i64:
        """`step` for any direction below 8: one that the cell lacks leads to the cell itself."""
        if self.uniform:
            return cell + self.offsets[direction]
        if self.tabled:
            return self.step(cell, direction) if direction < 6 else cell
        return cell + self.offsets[direction] * (self.sides(cell) >> direction & 1)

    def neighbours_without(self, cells: vec[u8], cell: i64, bits: u8) -> i64:
        """The directions whose neighbour has none of `bits`, which must include ABSENT."""
        if self.tabled:
            return self._linked_without(cells, cell, bits)
        found = (
            i64(cells[cell + 1] & bits == 0)
            | i64(cells[cell + self.stride] & bits == 0) << 1
            | i64(cells[cell - 1] & bits == 0) << 2
            | i64(cells[cell - self.stride] & bits == 0) << 3
        )
        if self.flat_square:
            return found
        found |= i64(cells[cell + self._third] & bits == 0) << 4
        found |= i64(cells[cell - self._third] & bits == 0) << 5
        return found & self.side_pattern[cell & (len(self.side_pattern) - 1)]

    def _linked_without(self, cells: vec[u8], cell: i64, bits: u8) -> i64:
        found: i64 = 0
        for direction in range(i64(6)):
            neighbour = i64(self.links[cell * 6 + direction]) >> 3
            found |= i64(cells[neighbour] & bits == 0) << direction
        return found

    def clockwise(self) -> list[int]:
        """The directions in the order in which they go round a cell."""
        return list(range(self.degree))

    def direction_to(self, cell: i64, other: i64) -> i64:
        """The direction from `cell` to `other`, or -1 if they are not neighbours."""
        sides = self.sides(cell)
        for direction in range(self.degree):
            if sides >> direction & 1 and self.step(cell, direction) == other:
                return direction
        return -1

    def blank(self) -> vec[u8]:
        """One byte for each index: every cell walled in, and the border absent."""
        cells = vec[u8](bytes(self.size))
        border: i64 = 0
        for row in range(self.rows()):
            start = self.row_start(row)
            for cell in range(border, start):
                cells[cell] = ABSENT
            border = start + self.row_length(row)
        for cell in range(border, self.size):
            cells[cell] = ABSENT
        return cells

    def pack(self, cells: vec[u8]) -> bytes:
        """The cells in reading order, without the border."""
        packed = vec[u8](capacity=self.cell_count())
        for row in range(self.rows()):
            start = self.row_start(row)
            packed = extend(packed, cells[start : start + self.row_length(row)])
        return bytes(packed)

    def unpack(self, packed: bytes) -> vec[u8]:
        cells = self.blank()
        index: i64 = 0
        for row in range(self.rows()):
            start = self.row_start(row)
            for cell in range(start, start + self.row_length(row)):
                cells[cell] = packed[index]
                index += 1
        return cells

    def cell_count(self) -> i64:
        return self.width * self.height * self.levels

    def rows(self) -> i64:
        return self.height * self.levels

    def row_length(self, row: i64) -> i64:
        return self.width

    def row_start(self, row: i64) -> i64:
        raise NotImplementedError

    def row_of(self, cell: i64) -> i64:
        raise NotImplementedError

    def column_of(self, cell: i64) -> i64:
        return cell - self.row_start(self.row_of(cell))

    def position(self, cell: i64) -> Position:
        return (self.column_of(cell), self.row_of(cell))

    def cell_at(self, position: Position) -> i64:
        """The cell at a position, or 0 (which is absent) if that is off the grid."""
        if len(position) == 2 and 0 <= position[0] < self.width and 0 <= position[1] < self.height:
            return self.row_start(position[1]) + position[0]
        return 0

    def estimate(self, cell: i64, other: i64) -> i64:
        """Steps between two cells that no route can beat."""
        across = self.column_of(cell) - self.column_of(other)
        return abs(across) + abs(self.row_of(cell) - self.row_of(other))

    def usual_ends(self, first: i64, last: i64) -> tuple[i64, i64]:
        """Start and finish, given the first and the last cell in reading order."""
        return first, last

    def crossings(self) -> list[tuple[int, int]]:
        """Each cell that a passage runs under, with that passage's direction: EAST or SOUTH."""
        return []
