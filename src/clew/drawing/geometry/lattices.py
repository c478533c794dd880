"""Squares, hexagons and triangles."""

from math import ceil, sqrt
from types import MappingProxyType

import numpy as np

from clew.core.bits import EAST, NORTH, SOUTH, WEST
from clew.core.grid import Grid
from clew.drawing.arrays import Array
from clew.drawing.geometry.base import Geometry
from clew.drawing.strokes import Strokes

_ROOT3 = sqrt(3)


class SquareGeometry(Geometry):
    """Levels lie side by side, in reading order from the ground floor."""

    corners = np.array([(0.5, -0.5), (0.5, 0.5), (-0.5, 0.5), (-0.5, -0.5)])
    first_corners = MappingProxyType({EAST: 0, SOUTH: 1, WEST: 2, NORTH: 3})
    _SPACING = 2

    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self._across = self.levels if self.levels <= 3 else ceil(sqrt(self.levels))
        self._pitch = (self.columns + self._SPACING, self.rows + self._SPACING)
        self.width = self._across * self._pitch[0] - self._SPACING
        self.height = ceil(self.levels / self._across) * self._pitch[1] - self._SPACING

    def centres(self, cells: Array) -> Array:
        x, y = self.columns_and_rows(cells)
        if self.levels > 1:
            level, y = np.divmod(y, self.rows)
            x = x + level % self._across * self._pitch[0]
            y = y + level // self._across * self._pitch[1]
        return np.column_stack([x + 0.5, y + 0.5])

    def level_box(self, level: int) -> tuple[Array, Array]:
        corner = np.array(divmod(level, self._across)[::-1]) * self._pitch
        return corner, corner + np.array([self.columns, self.rows])


class HexGeometry(Geometry):
    corners = np.array([(1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2)]) / (2, 2 * _ROOT3)
    first_corners = MappingProxyType({0: 0, 1: 1, 4: 2, 2: 3, 3: 4, 5: 5})
    clearance = 0.85

    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self.width = self.columns + 0.5 * (self.rows > 1)
        self.height = (3 * self.rows + 1) / (2 * _ROOT3)

    def centres(self, cells: Array) -> Array:
        x, y = self.columns_and_rows(cells)
        return np.column_stack([x + 0.5 + y % 2 / 2, (3 * y + 2) / (2 * _ROOT3)])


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

    def centres(self, cells: Array) -> Array:
        x, y = self.columns_and_rows(cells)
        return np.column_stack([(x + 1) * self._SIDE / 2, (y + (2 - cells % 2) / 3) * self._RISE])

    def outlines(self, cells: Array) -> Array:
        corners = np.where((cells % 2)[:, None, None], self.corners[::-1] * (1, -1), self.corners)
        found: Array = self.centres(cells)[:, None] + corners
        return found

    def sides(self, cells: Array, direction: int) -> Strokes:
        first = self.first_corners[direction]
        ends = self.corners[[first, (first + 1) % 3]]
        offsets = np.where((cells % 2)[:, None], (ends[::-1] * (1, -1)).ravel(), ends.ravel())
        return Strokes(np.tile(self.centres(cells), 2) + offsets)
