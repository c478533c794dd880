"""The game's own solver: try right, down, left, then up; at a dead end, take the trail back.

It finds a route if there is one, in linear time; with loops, seldom the shortest.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32

from clew.core.bits import ABSENT, MARKED, get_lowest
from clew.core.layout import Layout
from clew.core.trace import Trace
from clew.solvers.trail import Trail


@final
class Walker:
    """The search one step at a time, as the game shows it."""

    def __init__(self, layout: Layout, trace: Trace) -> None:
        self.trail: Final = Trail(layout, trace)
        self._layout: Final = layout
        self._cells: Final = layout.cells[:]

    def step(self) -> bool:  # inline
        """Return False when there is nothing left to try."""
        grid, cell = self._layout.grid, self.trail.get_head()
        self._cells[cell] |= MARKED
        choices = self._layout.passages(cell) & grid.find_neighbours_without(
            self._cells, cell, ABSENT | MARKED
        )
        if not choices:
            return self.trail.retreat()
        self.trail.step_to(grid.step(cell, get_lowest(choices)))
        return True


def search(layout: Layout, trace: Trace) -> vec[i32]:
    walker = Walker(layout, trace)
    while not walker.trail.has_arrived():
        if not walker.step():
            return vec[i32]()
    return walker.trail.get_route()
