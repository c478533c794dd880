"""A layout is a finished maze: its grid, cells, ends and rule. It never changes once made."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, u8, u32

from clew.core.bits import ABSENT, EVERY_DIRECTION, PASSAGES, count_directions, list_directions
from clew.core.grid import Grid, Position
from clew.core.rule import Mark, Rule, get_node_cell, make_node
from clew.errors import OptionError

Gap = tuple[int, int]  # a cell, and the direction in which its outer wall is open
Room = tuple[int, int, int]  # its top left cell, its width and its height


@final
class Layout:
    """Gaps in the outer wall are kept apart from the cells, so that no solver can leave.

    In a layout `of_tiles`, each cell is a tile of a block drawing: walls are absent cells.
    """

    def __init__(
        self,
        grid: Grid,
        cells: vec[u8],
        start: i64,
        finishes: tuple[int, ...],
        gaps: tuple[Gap, ...] = (),
        of_tiles: bool = False,
        seed: int | None = None,
        rooms: tuple[Room, ...] = (),
        rule: Rule | None = None,
        has_rock: bool = False,
        is_perfect: bool = False,
        is_whole: bool = False,
    ) -> None:
        self.grid: Final = grid
        self.cells: Final = cells
        self.start: Final = start
        self.finishes: Final = finishes
        self.gaps: Final = gaps
        self.of_tiles: Final = of_tiles
        self.seed: Final = seed
        self.rooms: Final = rooms
        self.rule: Final = rule
        self.has_rock: Final = has_rock  # its absent cells are solid, and not a mask's outside
        # What its maker knows, and others would have to search for. False only means unknown.
        self.is_perfect: Final = is_perfect  # it is connected, and has no loop
        self.is_whole: Final = is_whole  # no cell is absent

    def passages(self, cell: i64) -> i64:  # inline
        return self.grid.passages(self.cells, cell)

    @property
    def marks(self) -> tuple[Mark, ...]:
        return () if self.rule is None else self.rule.marks

    def begin_at(self, cell: i64) -> i64:
        """Return the node of a walker who starts in the cell. With no rule, that is the cell."""
        return cell if self.rule is None else make_node(cell, self.rule.begin(cell))

    def move(self, node: i64, direction: i64) -> i64:  # inline
        """Return the node that a move leads to, or 0 if a wall or the rule bars it."""
        if self.rule is not None:
            return self.rule.move(self.cells, node, direction)
        return self.grid.step(node, direction) if self.passages(node) >> direction & 1 else i64(0)

    def count_moves(self) -> i64:
        """Count the directions, and waiting too if the rule allows it."""
        return self.grid.degree + i64(self.rule is not None and self.rule.can_wait)

    def find_exits(self, node: i64) -> i64:  # inline
        """Return the directions in which a move can be made."""
        if self.rule is None:
            return self.passages(node)
        exits: i64 = 0
        for direction in list_directions(self.rule.find_directions(self.cells, node)):
            exits |= i64(self.rule.move(self.cells, node, direction) != 0) << direction
        return exits

    def is_reversible(self, node: i64, direction: i64) -> bool:
        """Whether the move is a step to a neighbour that a step back undoes."""
        cell, target = get_node_cell(node), self.move(node, direction)
        is_step = target != 0 and direction < self.grid.degree
        is_step = is_step and get_node_cell(target) == self.grid.step(cell, direction)
        return is_step and self.move(target, self.grid.back(cell, direction)) == node

    def list_linked(self, cell: i64) -> list[int]:
        """List the cells that passages join to `cell`, whatever the rule says of them."""
        return [
            self.grid.step(cell, direction) for direction in list_directions(self.passages(cell))
        ]

    def list_cells(self) -> vec[i32]:
        """List every cell that is not absent, in reading order."""
        found = vec[i32](capacity=self.grid.count_cells())
        for cell in range(self.grid.size):
            if not self.cells[cell] & ABSENT:
                found = append(found, i32(cell))
        return found

    def list_dead_ends(self) -> vec[i32]:
        return vec[i32](
            [cell for cell in self.list_cells() if count_directions(self.passages(i64(cell))) == 1]
        )

    def list_outer_cells(self) -> vec[i32]:
        return vec[i32]([cell for cell in self.list_cells() if self.find_outer_sides(i64(cell))])

    def count_by_degree(self) -> list[int]:
        """Count the cells that have no passage, one, two, and so on."""
        found = [0] * (max(self.grid.degree, i64(6)) + 1)
        if self.grid.wide:
            for cell in self.list_cells():
                found[count_directions(self.passages(i64(cell)))] += 1
            return found
        tally = vec[i64]([0] * 256)
        for byte in self.cells:
            tally[i64(byte)] += 1
        for passages in range(PASSAGES + 1):
            found[count_directions(passages)] += tally[passages]
        return found

    @property
    def is_masked(self) -> bool:
        """Whether any cell of the grid is absent."""
        if self.is_whole:
            return False
        grid = self.grid
        absent: u32 = 0
        for state in self.cells[: grid.size] if grid.wide else self.cells:
            absent += u32(state >> 7)
        return grid.size - i64(absent) < grid.count_cells()

    def is_finish(self, cell: i64) -> bool:
        return any(finish == cell for finish in self.finishes)

    def locate(self, position: Position, role: str) -> i64:
        """Return the cell at a position that a user gave, or raise an error that names `role`."""
        if len(position) != (3 if self.grid.levels > 1 else 2):
            form = "x, y and level" if self.grid.levels > 1 else "two numbers"
            raise OptionError(f"the {role} must be given as {form} in this maze")
        cell = self.grid.find_cell(position)
        if self.cells[cell] & ABSENT:
            place = "in a wall" if cell and self.of_tiles else "outside the maze"
            raise OptionError(f"the {role} {','.join([str(n) for n in position])} is {place}")
        return cell

    def list_positions(self, cells: vec[i32]) -> list[Position]:
        return [self.grid.position(i64(cell)) for cell in cells]

    def estimate_steps(self, cell: i64) -> i64:
        """Return a lower bound on the steps to the nearest finish."""
        least = self.grid.size
        for finish in self.finishes:
            least = min(least, self.grid.estimate_steps(cell, finish))
        return least

    def find_outer_sides(self, cell: i64) -> i64:
        """Return the directions in which the cell has a wall with no cell behind it."""
        inner = self.grid.find_neighbours_without(self.cells, cell, ABSENT)
        return (
            self.grid.get_sides(cell) & ~inner & (15 if self.grid.levels > 1 else EVERY_DIRECTION)
        )

    def list_openings(self) -> tuple[Gap, ...]:
        """List where a drawing's outline is open: the gaps, and both ends of a seam's passages."""
        seams = [side for side in self.grid.list_seams() if self.passages(side[0]) >> side[1] & 1]
        return (*self.gaps, *seams)

    def unfold(self) -> "Layout":
        """Return the maze as it is drawn, in which a passage through a seam is two gaps."""
        if not self.grid.has_seams:
            return self
        cells, gaps = self.cells[:], self.list_openings()
        for cell, direction in gaps:
            cells[cell] &= u8(0xFF ^ 1 << direction)
        fields = (self.start, self.finishes, gaps, False, self.seed, (), self.rule, self.has_rock)
        return Layout(self.grid.get_flat(), cells, *fields)

    def get_pitch(self, span: i64 = 1) -> i64:  # inline
        """Return the tiles from one square cell to the next, for corridors `span` tiles wide."""
        return 1 if self.of_tiles else span + 1

    def locate_tile(self, cell: i64, across: i64, down: i64) -> tuple[int, int]:
        """Return the column and row of a square cell's middle tile, at those pitches."""
        grid = self.grid
        return grid.get_column(cell) * across + across // 2, grid.get_row(cell) * down + down // 2

    def with_ends(self, start: i64, finishes: tuple[int, ...]) -> "Layout":
        """Gaps at the old ends close, so that no drawing shows a false entrance."""
        dropped = {self.start, *self.finishes} - {start, *finishes}
        gaps = tuple([gap for gap in self.gaps if gap[0] not in dropped])
        return self._copy_with(self.cells, start, finishes, gaps, self.seed, self.rule)

    def with_ends_at(self, start: Position | None, finishes: tuple[Position, ...]) -> "Layout":
        """Move the ends to positions that a user gave. An end that is left out stays."""
        first = self.start if start is None else self.locate(start, "start")
        lasts = [int(self.locate(finish, "finish")) for finish in finishes]
        return self.with_ends(first, tuple(dict.fromkeys(lasts)) or self.finishes)

    def with_gaps(self, gaps: tuple[Gap, ...]) -> "Layout":
        return self._copy_with(self.cells, self.start, self.finishes, gaps, self.seed, self.rule)

    def with_seed(self, seed: int) -> "Layout":
        return self._copy_with(self.cells, self.start, self.finishes, self.gaps, seed, self.rule)

    def with_cells(self, cells: vec[u8]) -> "Layout":
        fields = (self.start, self.finishes, self.gaps, self.seed, self.rule)
        return self._copy_with(cells, *fields, has_same_walls=False)

    def with_rock(self) -> "Layout":
        fields = (self.start, self.finishes, self.gaps, self.of_tiles, self.seed, self.rooms)
        return Layout(self.grid, self.cells, *fields, self.rule, True)

    def with_rule(self, rule: Rule | None) -> "Layout":
        return self._copy_with(self.cells, self.start, self.finishes, self.gaps, self.seed, rule)

    def _copy_with(
        self,
        cells: vec[u8],
        start: i64,
        finishes: tuple[int, ...],
        gaps: tuple[Gap, ...],
        seed: int | None,
        rule: Rule | None,
        has_same_walls: bool = True,
    ) -> "Layout":
        return Layout(
            self.grid,
            cells,
            start,
            finishes,
            gaps,
            self.of_tiles,
            seed,
            self.rooms,
            rule,
            self.has_rock,
            self.is_perfect and has_same_walls,
            self.is_whole and has_same_walls,
        )
