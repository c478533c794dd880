"""Where square cells are drawn."""

from math import ceil, sqrt
from types import MappingProxyType

import numpy as np

from clew.core.arrays import Array
from clew.core.bits import EAST, NORTH, SOUTH, WEST
from clew.core.grid import Grid
from clew.shapes.geometry import Geometry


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
