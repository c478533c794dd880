"""Where triangles are drawn."""

from math import sqrt
from types import MappingProxyType

import numpy as np

from clew.core.arrays import Array
from clew.core.bits import EAST, NORTH, SOUTH, WEST
from clew.core.grid import Grid
from clew.shapes.geometry import Geometry
from clew.shapes.strokes import Strokes

_ROOT3 = sqrt(3)


class TriangleGeometry(Geometry):
    """The corners are those of a triangle that points up; the others are its mirror image."""

    _SIDE = 1.5
    _RISE = _SIDE * _ROOT3 / 2
    corners = np.array([(0, -2), (1, 1), (-1, 1)]) * (_SIDE / 2, _RISE / 3)
    first_corners = MappingProxyType({EAST: 0, SOUTH: 1, WEST: 2, NORTH: 1})
    clearance = 0.8

    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self.width = (self.columns + 1) * self._SIDE / 2
        self.height = self.rows * self._RISE

    def get_centres(self, cells: Array) -> Array:
        x, y = self.get_columns_and_rows(cells)
        return np.column_stack([(x + 1) * self._SIDE / 2, (y + (2 - cells % 2) / 3) * self._RISE])

    def make_outlines(self, cells: Array) -> Array:
        corners = np.where((cells % 2)[:, None, None], self.corners[::-1] * (1, -1), self.corners)
        found: Array = self.get_centres(cells)[:, None] + corners
        return found

    def make_sides(self, cells: Array, direction: int) -> Strokes:
        first = self.first_corners[direction]
        ends = self.corners[[first, (first + 1) % 3]]
        offsets = np.where((cells % 2)[:, None], (ends[::-1] * (1, -1)).ravel(), ends.ravel())
        return Strokes(np.tile(self.get_centres(cells), 2) + offsets)
