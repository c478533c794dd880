"""Where square cells are drawn."""

from math import ceil, sqrt
from types import MappingProxyType

import numpy as np

from clew.core.arrays import Array, as_array
from clew.core.bits import EAST, NORTH, SOUTH, WEST
from clew.core.grid import Grid
from clew.core.layout import Layout
from clew.shapes.geometry import Geometry
from clew.shapes.strokes import Strokes


def arrange_levels(levels: int) -> tuple[int, int]:
    """Return how many levels are drawn across, and how many down."""
    across = levels if levels <= 3 else ceil(sqrt(levels))
    return across, ceil(levels / across)


class SquareGeometry(Geometry):
    """Levels lie side by side, in reading order from the ground floor."""

    corners = np.array([(0.5, -0.5), (0.5, 0.5), (-0.5, 0.5), (-0.5, -0.5)])
    first_corners = MappingProxyType({EAST: 0, SOUTH: 1, WEST: 2, NORTH: 3})
    _SPACING = 2

    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self._across, down = arrange_levels(self.levels)
        self._pitch = (self.columns + self._SPACING, self.rows + self._SPACING)
        self.width = self._across * self._pitch[0] - self._SPACING
        self.height = down * self._pitch[1] - self._SPACING

    def get_centres(self, cells: Array) -> Array:
        x, y = self.get_columns_and_rows(cells)
        if self.levels > 1:
            level, y = np.divmod(y, self.rows)
            x = x + level % self._across * self._pitch[0]
            y = y + level // self._across * self._pitch[1]
        return np.column_stack([x + 0.5, y + 0.5])

    def get_centre(self, cell: int) -> Array:
        if self.levels > 1:
            return super().get_centre(cell)
        return np.array([int(self.grid.get_column(cell)) + 0.5, int(self.grid.get_row(cell)) + 0.5])

    def get_level_box(self, level: int) -> tuple[Array, Array]:
        corner = np.array(divmod(level, self._across)[::-1]) * self._pitch
        return corner, corner + np.array([self.columns, self.rows])

    def make_merged_walls(self, layout: Layout, cells: Array, once: bool) -> Strokes:
        """For most of a plain grid, whole runs of wall are read off its rows and its columns."""
        grid = self.grid
        if not grid.four_sided or 4 * len(cells) < grid.size:
            return super().make_merged_walls(layout, cells, once)
        shut = np.zeros(grid.size, np.uint8)
        shut[cells] = ~as_array(layout.cells)[cells]
        for cell, direction in layout.gaps:
            shut[cell] &= 0xFF ^ 1 << direction
        # Each cell has the post at its top left, and so has each place beyond the far edges.
        own, above, before = (
            shut[first : first + (self.rows + 1) * grid.stride].reshape(-1, grid.stride)
            for first in (grid.stride + 1, 1, grid.stride)
        )
        horizontal = _find_runs((own >> NORTH | above >> SOUTH) & 1)
        vertical = _find_runs(((own >> WEST | before >> EAST) & 1).T)[:, [1, 0, 3, 2]]
        return Strokes(np.vstack([horizontal, vertical]))


def _find_runs(rows: Array) -> Array:
    """Return a line along each run of ones. Every row must end in a zero."""
    changes = np.flatnonzero(np.diff(rows.ravel(), prepend=np.uint8(0)) != 0).astype(np.int32)
    y, x = np.divmod(changes, np.int32(rows.shape[1]))
    return np.column_stack([x, y]).reshape(-1, 4).astype(float)
