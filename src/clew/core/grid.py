"""A grid says which cell lies next to which. Each shape is a subclass that fills in the tables."""

from typing import Final

from librt.vecs import extend, vec
from mypy_extensions import i64, u8, u32

from clew.core.bits import (
    ABSENT,
    EAST,
    NORTH,
    PASSAGES,
    SOUTH,
    WEST,
    get_cell,
    get_direction,
    reverse,
)
from clew.errors import OptionError

MAX_CELLS: Final = 120_000_000
MAX_TABLED_CELLS: Final = 20_000_000
_MAX_INDEX: Final = 1 << 28  # a cell and a direction must fit in 32 bits
SLACK: Final = 16  # cells are read eight at a time

Position = tuple[int, ...]


def check_size(cells: int, limit: int = MAX_CELLS) -> None:
    if cells > limit:
        raise OptionError(f"the maze would have {cells:,} cells; the limit is {limit:,}")


class Grid:
    """Cells in rows, each at a flat index, inside a border of absent cells.

    On a lattice, directions 0 to 5 add 1, `stride`, -1, -`stride`, `third` and -`third` to the
    index, and the sides that a cell has repeat with the index: `side_pattern`, whose length is
    a power of two. Other grids give `links`, equally many for each index. A link is the
    neighbour's own side towards the cell, from `pack_side`, or 0 where there is no such side.

    `kind` names the grid's entry in `clew.shapes`.
    """

    def __init__(
        self,
        kind: str,
        width: i64,
        height: i64,
        *,
        size: i64,
        levels: i64 = 1,
        stride: i64 = 0,
        third: i64 = 0,
        side_pattern: list[int] | None = None,
        links: vec[u32] | None = None,
        has_seams: bool = False,
    ) -> None:
        if size > _MAX_INDEX:
            raise OptionError(
                "the maze is too long and thin to be stored: make its longer side shorter"
            )
        self.kind: Final = kind
        self.width: Final = width
        self.height: Final = height
        self.levels: Final = levels
        self.size: Final[i64] = size + SLACK
        self.stride: Final = stride
        self._third: Final = third
        self.links: Final = vec[u32]() if links is None else links
        self.tabled: Final = links is not None
        self.has_seams: Final = has_seams
        self.degree: Final[i64] = len(self.links) // size if self.tabled else 6 if third else 4
        self.wide: Final = self.degree > 6
        self.offsets: Final = vec[i64]([1, stride, -1, -stride, third, -third, 0, 0])
        self.side_pattern: Final = vec[i64](side_pattern or [(1 << self.degree) - 1])
        self.uniform: Final = len(self.side_pattern) == 1 and not self.tabled
        self.four_sided: Final = self.uniform and not third

    def passages(self, cells: vec[u8], cell: i64) -> i64:  # inline
        """Return the directions in which a cell is open.

        A `wide` grid has too many for the cell's byte, which then only says whether there are
        any. They take two more bytes for each cell, after all those first bytes.
        """
        if self.wide:
            return i64(cells[self.size + 2 * cell]) | i64(cells[self.size + 2 * cell + 1]) << 8
        return i64(cells[cell]) & PASSAGES

    def set_passages(self, cells: vec[u8], cell: i64, passages: i64) -> None:  # inline
        if self.wide:
            cells[self.size + 2 * cell] = u8(passages & 0xFF)
            cells[self.size + 2 * cell + 1] = u8(passages >> 8)
            passages = i64(passages != 0)
        cells[cell] = u8(i64(cells[cell]) & ~PASSAGES | passages)

    def set_wall(self, cells: vec[u8], cell: i64, direction: i64, is_open: bool) -> None:
        """Open or close a wall, from both of its sides. A grid that may be `wide` has its own."""
        neighbour, back = self.step(cell, direction), self.back(cell, direction)
        cells[cell] = u8(i64(cells[cell]) & ~(1 << direction) | i64(is_open) << direction)
        cells[neighbour] = u8(i64(cells[neighbour]) & ~(1 << back) | i64(is_open) << back)

    def step(self, cell: i64, direction: i64) -> i64:  # inline
        """Return the neighbour across one of the cell's sides."""
        if self.tabled:
            return get_cell(self.links[cell * self.degree + direction])
        return cell + self.offsets[direction]

    def back(self, cell: i64, direction: i64) -> i64:  # inline
        """Return the direction that leads back to `cell` after that step."""
        if self.tabled:
            return get_direction(self.links[cell * self.degree + direction])
        return reverse(direction)

    def get_sides(self, cell: i64) -> i64:  # inline
        """Return the directions in which a step can be taken, if only on to the border."""
        if self.tabled:
            found: i64 = 0
            for direction in range(self.degree):
                found |= i64(self.links[cell * self.degree + direction] != 0) << direction
            return found
        return self.side_pattern[cell & (len(self.side_pattern) - 1)]

    def step_blindly(self, cell: i64, direction: i64) -> i64:  # inline
        """Step in any direction. One that the cell lacks leads to no other cell of the maze."""
        if self.uniform:
            return cell + self.offsets[direction]
        if self.tabled:
            return self.step(cell, direction) if direction < self.degree else cell
        return cell + self.offsets[direction] * (self.get_sides(cell) >> direction & 1)

    def find_neighbours_without(self, cells: vec[u8], cell: i64, bits: u8) -> i64:  # inline
        """Find the directions whose neighbour has none of `bits`, which must include ABSENT."""
        if self.tabled:
            return self._find_links_without(cells, cell, bits)
        found = (
            i64(cells[cell + 1] & bits == 0)
            | i64(cells[cell + self.stride] & bits == 0) << 1
            | i64(cells[cell - 1] & bits == 0) << 2
            | i64(cells[cell - self.stride] & bits == 0) << 3
        )
        if self.four_sided:
            return found
        found |= i64(cells[cell + self._third] & bits == 0) << 4
        found |= i64(cells[cell - self._third] & bits == 0) << 5
        return found & self.side_pattern[cell & (len(self.side_pattern) - 1)]

    def _find_links_without(self, cells: vec[u8], cell: i64, bits: u8) -> i64:
        found: i64 = 0
        for direction in range(self.degree):
            neighbour = get_cell(self.links[cell * self.degree + direction])
            found |= i64(cells[neighbour] & bits == 0) << direction
        return found

    def list_clockwise(self) -> list[int]:
        return list(range(self.degree))

    def rank_entrance_sides(self, cell: i64, is_start: bool) -> list[int]:
        """List where to open the outer wall, best first: above a start, and below a finish."""
        return [NORTH, 5, WEST, SOUTH, 4, EAST] if is_start else [SOUTH, 4, EAST, NORTH, 5, WEST]

    def find_direction(self, cell: i64, other: i64) -> i64:
        """Return the direction from `cell` to `other`, or -1 if they are not neighbours."""
        sides = self.get_sides(cell)
        for direction in range(self.degree):
            if sides >> direction & 1 and self.step(cell, direction) == other:
                return direction
        return -1

    def make_blank_cells(self) -> vec[u8]:
        """Every cell is walled in, and the border is absent."""
        cells = vec[u8](bytes(3 * self.size if self.wide else self.size))
        border: i64 = 0
        for row in range(self.count_rows()):
            start = self.get_row_start(row)
            for cell in range(border, start):
                cells[cell] = ABSENT
            border = start + self.get_row_length(row)
        for cell in range(border, self.size):
            cells[cell] = ABSENT
        return cells

    def pack(self, cells: vec[u8]) -> bytes:
        """Return each cell's byte in reading order, without the border."""
        packed = vec[u8](capacity=self.count_cells())
        for row in range(self.count_rows()):
            start = self.get_row_start(row)
            packed = extend(packed, cells[start : start + self.get_row_length(row)])
        return bytes(packed)

    def unpack(self, packed: bytes) -> vec[u8]:
        cells = self.make_blank_cells()
        index: i64 = 0
        for row in range(self.count_rows()):
            start = self.get_row_start(row)
            for cell in range(start, start + self.get_row_length(row)):
                cells[cell] = packed[index]
                index += 1
        return cells

    def count_cells(self) -> i64:
        return self.width * self.height * self.levels

    def count_rows(self) -> i64:
        return self.height * self.levels

    def get_row_length(self, row: i64) -> i64:
        return self.width

    def get_row_start(self, row: i64) -> i64:
        raise NotImplementedError

    def get_row(self, cell: i64) -> i64:
        raise NotImplementedError

    def get_column(self, cell: i64) -> i64:
        return cell - self.get_row_start(self.get_row(cell))

    def position(self, cell: i64) -> Position:
        return (self.get_column(cell), self.get_row(cell))

    def find_cell(self, position: Position) -> i64:
        """Return the cell at a position, or 0 (which is absent) if that is off the grid."""
        if len(position) == 2 and 0 <= position[0] < self.width and 0 <= position[1] < self.height:
            return self.get_row_start(position[1]) + position[0]
        return 0

    def list_rim_positions(self) -> list[tuple[int, int]]:
        """List the first and last rows, and then the first and last columns. Corners repeat."""
        width, height = int(self.width), int(self.height)
        rim = [(x, y) for x in range(width) for y in (0, height - 1)]
        return rim + [(x, y) for y in range(height) for x in (0, width - 1)]

    def estimate_steps(self, cell: i64, other: i64) -> i64:
        """Return a lower bound on the steps between two cells."""
        across = self.get_column(cell) - self.get_column(other)
        return abs(across) + abs(self.get_row(cell) - self.get_row(other))

    def find_default_ends(self, cells: vec[u8]) -> tuple[i64, i64]:
        return self.find_corner_cell(cells, False), self.find_corner_cell(cells, True)

    def find_corner_cell(self, cells: vec[u8], far: bool) -> i64:
        """Find the cell nearest to the top left corner or, if `far`, to the bottom right one."""
        best: i64 = 0
        nearest = self.size
        for rows_away in range(self.count_rows()):
            if rows_away >= nearest:
                break
            row = self.count_rows() - 1 - rows_away if far else rows_away
            length = self.get_row_length(row)
            for away in range(min(length, nearest - rows_away)):
                cell = self.get_row_start(row) + (length - 1 - away if far else away)
                if not cells[cell] & ABSENT:
                    best, nearest = cell, rows_away + away
                    break
        return best

    def get_origin(self) -> object:
        """Return the seed or the user's tiling that decides where the cells lie, if any does."""
        return None

    def list_crossings(self) -> list[tuple[int, int]]:
        """List each cell that a passage runs under, and that passage's way: EAST or SOUTH."""
        return []

    def list_seams(self) -> list[tuple[int, int]]:
        """List each cell and direction in which a step leaves the drawing, to enter elsewhere."""
        return []

    def get_flat(self) -> "Grid":
        """Return the grid as it is drawn, in which each seam is an outer wall."""
        return self
