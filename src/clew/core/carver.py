"""The carver lets a generator open passages in any shape of grid, and reports its progress."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8, u32

from clew import progress
from clew.core.bits import ABSENT, PASSAGES, pack_side
from clew.core.grid import Grid
from clew.core.rng import Rng
from clew.core.trace import HOLD, PERIOD, RELEASE, SET, VISIT, Trace


def _open_side(cells: vec[u8], cell: i64, direction: i64) -> None:  # inline
    """This is no method, because a store through an attribute would count a reference."""
    cells[cell] |= u8(1 << direction)


@final
class Carver:
    """A cell counts as visited once it has a passage. Sets of directions are bit fields."""

    def __init__(self, grid: Grid, cells: vec[u8], count: i64, trace: Trace) -> None:
        self.grid: Final = grid
        self.cells: Final = cells
        self.count: Final = count
        self.trace: Final = trace
        self.recording: Final = trace.recording
        self.rooms: tuple[tuple[int, int, int], ...] = ()  # as a `Layout` has them
        self._carved: i64 = 0
        # One comparison in `carve` serves both progress and recording.
        self._next_report: i64 = 0 if trace.recording else PERIOD

    def first(self) -> i64:
        cell = self.grid.get_row_start(0)
        while self.cells[cell] & ABSENT:
            cell += 1
        return cell

    def random_cell(self, rng: Rng) -> i64:
        while True:
            cell = rng.below(self.grid.size)
            if not self.cells[cell] & ABSENT:
                return cell

    def step(self, cell: i64, direction: i64) -> i64:  # inline
        return self.grid.step(cell, direction)

    def back(self, cell: i64, direction: i64) -> i64:  # inline
        return self.grid.back(cell, direction)

    def neighbours(self, cell: i64) -> i64:  # inline
        return self.grid.find_neighbours_without(self.cells, cell, ABSENT)

    def unvisited(self, cell: i64) -> i64:  # inline
        return self.grid.find_neighbours_without(self.cells, cell, ABSENT | PASSAGES)

    def visited(self, cell: i64) -> i64:  # inline
        return self.neighbours(cell) & ~self.unvisited(cell)

    def list_edges(self, first: i64, last: i64) -> vec[u32]:
        """List each side, packed, between a cell in the range and a later cell."""
        degree = self.grid.degree
        most = degree if self.grid.tabled else degree // 2 + 1
        edges = vec[u32]([0] * ((last - first) * most + 8))
        directions: i64 = (
            2 if self.grid.four_sided else degree
        )  # only east and south lead to later ones
        found: i64 = 0
        for cell in range(first, last):
            if not self.cells[cell] & ABSENT:
                neighbours = self.neighbours(cell)
                for direction in range(directions):
                    edges[found] = pack_side(cell, direction)
                    found += neighbours >> direction & i64(self.step(cell, direction) > cell)
        return edges[:found]

    def passages(self, cell: i64) -> i64:  # inline
        return self.grid.passages(self.cells, cell)

    def is_open(self, cell: i64, direction: i64) -> bool:  # inline
        return self.passages(cell) >> direction & 1 != 0

    def carve(self, cell: i64, direction: i64) -> i64:  # inline
        """Open the passage, and return the cell that it leads to."""
        neighbour = self.step(cell, direction)
        if self.grid.tabled and self.grid.wide:  # `step` has just made the first test
            self.grid.set_wall(self.cells, cell, direction, True)
        else:
            back = self.back(cell, direction)
            _open_side(self.cells, cell, direction)
            _open_side(self.cells, neighbour, back)
        self._carved += 1
        if self._carved > self._next_report:
            self._report_passage(cell, neighbour)
        return neighbour

    def close(self, cell: i64, direction: i64) -> None:
        self.grid.set_wall(self.cells, cell, direction, False)
        if self.recording:
            self._report_passage(cell, self.step(cell, direction))

    def report_cells(self, first: i64, count: i64) -> None:  # inline
        """Report a run of cells that a generator set directly."""
        self._carved += count
        if self.recording:
            for cell in range(first, first + count):
                self._log_cell(cell)
            self.visit(first + count - 1)
        elif self._carved > self._next_report:
            self.report_progress()

    def hold(self, cell: i64) -> None:  # inline
        if self.recording:
            self.trace.log(HOLD, cell)

    def release(self, cell: i64) -> None:  # inline
        if self.recording:
            self.trace.log(RELEASE, cell)

    def visit(self, cell: i64) -> None:  # inline
        if self.recording:
            self.trace.log(VISIT, cell)

    def report_progress(self) -> None:
        """Report progress. A loop that can run long without carving calls this itself."""
        if not self.recording:
            self._next_report = self._carved + PERIOD
        progress.report("carving", min(self._carved, self.count), self.count)

    def _report_passage(self, cell: i64, neighbour: i64) -> None:
        if self.recording:
            self._log_cell(cell)
            self._log_cell(neighbour)
            self.visit(neighbour)
        else:
            self.report_progress()

    def _log_cell(self, cell: i64) -> None:
        self.trace.log(SET, cell, self.passages(cell))
