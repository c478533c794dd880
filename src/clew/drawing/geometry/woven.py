"""Squares drawn as separate corridors, so that one can be seen to pass under another."""

from collections.abc import Iterable

import numpy as np

from clew.core.grid import Grid
from clew.core.layout import Gap
from clew.drawing.arrays import Array
from clew.drawing.geometry.base import opened
from clew.drawing.geometry.lattices import SquareGeometry
from clew.drawing.strokes import Strokes, joined


class WovenGeometry(SquareGeometry):
    clearance = 0.66

    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self._under = np.full(grid.size, -1, np.int8)
        cells, directions = np.array(grid.crossings()).T
        self._under[cells] = directions

    def walls(self, states: Array, cells: Array, gaps: Iterable[Gap], once: bool = True) -> Strokes:
        centres = np.tile(self.centres(cells), 2)
        parts = []
        for direction, first in self.first_corners.items():
            inner = self.corners[[first, (first + 1) % 4]] * self.clearance
            reach = inner.mean(axis=0) * (1 / self.clearance - 1)
            is_open = opened(states, cells, direction, gaps)
            beyond = cells + self.grid.offsets[direction]
            tunnel = (self._under[cells] == direction & 1) & opened(
                states, beyond, direction ^ 2, ()
            )
            parts.append(Strokes(centres[~is_open] + inner.ravel()))
            parts += [Strokes(centres[is_open | tunnel] + np.r_[c, c + reach]) for c in inner]
        return joined(parts)

    def path(self, route: Array) -> Strokes:
        """The line breaks where it passes under."""
        lines = super().path(route).lines
        step = lines[:, 2:] - lines[:, :2]
        under = np.abs(step).sum(axis=1) > 1.5
        visible = step[under] * 0.26
        before, after = lines[under, :2], lines[under, 2:]
        halves = [np.hstack([before, before + visible]), np.hstack([after - visible, after])]
        return Strokes(np.vstack([lines[~under], *halves]))
