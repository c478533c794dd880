"""Where hexagons are drawn."""

from math import sqrt
from types import MappingProxyType

import numpy as np

from clew.core.arrays import Array
from clew.core.grid import Grid
from clew.core.layout import Layout
from clew.shapes.geometry import Geometry
from clew.shapes.strokes import Strokes

_ROOT3 = sqrt(3)


class HexGeometry(Geometry):
    corners = np.array([(1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2)]) / (2, 2 * _ROOT3)
    first_corners = MappingProxyType({0: 0, 1: 1, 4: 2, 2: 3, 3: 4, 5: 5})
    clearance = 0.85

    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self.width = self.columns + 0.5 * (self.rows > 1)
        self.height = (3 * self.rows + 1) / (2 * _ROOT3)

    def make_merged_walls(self, layout: Layout, cells: Array, once: bool) -> Strokes:
        """No side of a hexagon continues another, so there is nothing to merge."""
        return self.make_walls(layout, cells, once)

    def get_centres(self, cells: Array) -> Array:
        x, y = self.get_columns_and_rows(cells)
        return np.column_stack([x + 0.5 + (y & 1) / 2, (3 * y + 2) / (2 * _ROOT3)])
