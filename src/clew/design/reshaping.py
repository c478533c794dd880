"""Reshape a maze by local search until it meets a goal. It stays as perfect as it was."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from clew.core.bits import ABSENT, get_lowest
from clew.core.layout import Layout
from clew.core.rng import Rng
from clew.design.annealing import Problem, anneal
from clew.design.goals import Goal
from clew.design.objective import Objective
from clew.design.route_tree import RouteTree

STEPS_FOR_A_CELL: Final = 64  # in one round
_FEWEST_CELLS: Final = 200  # a smaller maze gets as many steps as this
_ROUNDS: Final = 5
_HOTTEST: Final = 200
_COLDEST: Final = 20
_SHORT_LOOP: Final = 24  # steps; each doubling of this is tried half as often


def reshape_maze(layout: Layout, goal: Goal, fixed: vec[i32], rng: Rng) -> tuple[Layout, bool]:
    """Return the maze, and whether it meets the goal. `fixed` has each cell's sides to leave.

    Each round that misses the goal doubles its weight against the maze's looks.
    """
    search = _Reshaping(layout, goal, fixed)
    steps = STEPS_FOR_A_CELL * max(len(search.cells), _FEWEST_CELLS)
    for _round in range(_ROUNDS):
        anneal(search, rng, steps, _HOTTEST, _COLDEST)
        if not search.objective.measure_shortfall():
            break
        search.urgency *= 2
    return search.make_layout(), not search.objective.measure_shortfall()


@final
class _Reshaping(Problem):
    def __init__(self, layout: Layout, goal: Goal, fixed: vec[i32]) -> None:
        grid = layout.grid
        self._layout: Final = layout
        self._tree: Final = RouteTree(layout)
        self._first: Final = self._tree.passages[:]
        self.objective: Final = Objective(layout, self._tree, goal)
        self.cells: Final = layout.list_cells()
        free = vec[i32]([0] * grid.size)  # the sides that may open or close
        for entry in self.cells:
            cell = i64(entry)
            loops = layout.passages(cell) & ~i64(self._first[cell])
            sides = grid.find_neighbours_without(layout.cells, cell, ABSENT)
            free[cell] = i32(sides & ~loops) & ~fixed[cell]
        self._free: Final = free
        self.urgency: i64 = 1

    def move(self, rng: Rng) -> bool:
        tree, layout = self._tree, self._layout
        cell, lots = i64(self.cells[rng.below(len(self.cells))]), rng.draw_bits()
        walls = i64(self._free[cell] & ~tree.passages[cell])
        if not walls:
            return False
        direction = rng.pick(walls)
        other = tree.grid.step(cell, direction)
        if cell == layout.start or other == layout.start or tree.ups[other] < 0:
            return False  # an end gains no passage, so a dead end stays one
        longest = _SHORT_LOOP << get_lowest(lots >> 8 | 1 << 15)
        count = tree.trace_loop(cell, direction, longest)
        if not count:
            return False
        cut = rng.below(count) if lots & 3 else i64(0)
        closing = tree.get_loop_cell(cut)
        if not self._free[closing] >> tree.ups[closing] & 1 or not tree.plan_swap(cut, longest):
            return False
        self.objective.swap()
        return True

    def undo(self) -> None:
        self.objective.undo_swap()

    def measure_cost(self) -> i64:
        return (
            self.urgency * self.objective.measure_shortfall() + self.objective.measure_giveaways()
        )

    def make_layout(self) -> Layout:
        layout, cells = self._layout, self._layout.cells[:]
        for entry in self.cells:
            cell = i64(entry)
            changes = i64(self._first[cell] ^ self._tree.passages[cell])
            layout.grid.set_passages(cells, cell, layout.passages(cell) ^ changes)
        return layout.with_cells(cells)
