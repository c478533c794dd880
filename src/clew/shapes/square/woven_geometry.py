"""Squares drawn as separate corridors, so that one can be seen to pass under another."""

import numpy as np

from clew.core.arrays import Array
from clew.core.grid import Grid
from clew.core.layout import Layout
from clew.shapes.geometry import are_open
from clew.shapes.square.geometry import SquareGeometry
from clew.shapes.strokes import Strokes, join_strokes


class WovenGeometry(SquareGeometry):
    clearance = 0.66
    has_verges = True

    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self._under = np.full(grid.size, -1, np.int8)
        cells, directions = np.array(grid.list_crossings()).T
        self._under[cells] = directions

    def make_walls(self, layout: Layout, cells: Array, once: bool = True) -> Strokes:
        centres = np.tile(self.get_centres(cells), 2)
        parts = []
        for direction in self.first_corners:
            is_open, reaches_out, stub = self._make_stubs(layout, cells, direction)
            parts.append(Strokes(centres[~is_open] + stub[:2].ravel()))
            parts += [
                Strokes(centres[reaches_out] + stub[rail].ravel()) for rail in ([0, 3], [1, 2])
            ]
        return join_strokes(parts)

    def make_outer_walls(self, layout: Layout, cells: Array) -> Strokes:
        return Strokes()  # each corridor stands by itself

    def make_floors(self, layout: Layout, cells: Array) -> Array:
        centres = self.get_centres(cells)[:, None]
        parts = [centres + self.corners * self.clearance]
        for direction in self.first_corners:
            _, reaches_out, stub = self._make_stubs(layout, cells, direction)
            parts.append(centres[reaches_out] + stub)
        return np.concatenate(parts)

    def _make_stubs(
        self, layout: Layout, cells: Array, direction: int
    ) -> tuple[Array, Array, Array]:
        """Return which cells are open on a side, which have a corridor to it, and its corners."""
        first = self.first_corners[direction]
        inner = self.corners[[first, (first + 1) % 4]] * self.clearance
        outer = inner[::-1] + inner.mean(axis=0) * (1 / self.clearance - 1)
        is_open = are_open(layout, cells, direction)
        beyond = cells + self.grid.offsets[direction]
        tunnel = (self._under[cells] == direction & 1) & are_open(layout, beyond, direction ^ 2)
        return is_open, is_open | tunnel, np.vstack([inner, outer])

    def make_route_line(self, route: Array) -> Strokes:
        """The line breaks where it passes under."""
        lines = super().make_route_line(route).lines
        step = lines[:, 2:] - lines[:, :2]
        under = np.abs(step).sum(axis=1) > 1.5
        visible = step[under] * 0.22
        before, after = lines[under, :2], lines[under, 2:]
        halves = [np.hstack([before, before + visible]), np.hstack([after - visible, after])]
        return Strokes(np.vstack([lines[~under], *halves]))
