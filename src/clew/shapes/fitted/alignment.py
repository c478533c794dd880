"""Align a large triangle or hexagon with the rows of triangular or hexagonal cells in it."""

from math import sqrt

import numpy as np

from clew import shapes
from clew.core.arrays import Array
from clew.plane import figures
from clew.shapes.fitted import silhouette
from clew.shapes.fitted.covering import list_grid_sides
from clew.shapes.fitted.silhouette import MARGIN, Silhouette

_RISE = sqrt(3) / 2
# Clockwise, with sides of 1, and a corner at 0, 0 from which a side runs to the right.
POLYGONS = {
    "triangle": np.array([(0.5, -_RISE), (1, 0), (0, 0)]),
    "hexagon": np.array([(0, -2), (1, -2), (1.5, -1), (1, 0), (0, 0), (-0.5, -1)]) * (1, _RISE),
}
_TURNED = ("hexagon",)  # it stands on a corner
# For each shape: the step along a row, where a polygon's corner goes from the centre of a cell
# whose column and row are even, and how far beyond that row its side lies.
ROWS = {"triangle": (1.5, (-0.75, _RISE / 2), -0.0002), "hex": (1.0, (0, 0), _RISE / 3 + 0.2)}


def align_polygon(polygon: str, shape: str, area: float) -> tuple[Silhouette, Array]:
    """Return a silhouette of about that area, and the tiling's sides."""
    step, offset, beyond = ROWS[shape]
    unit = figures.make_polygon(POLYGONS[polygon])
    count = max(2, round(sqrt(area / unit.area) / step - 2 * beyond))
    corners = POLYGONS[polygon] * count * step
    middle = corners.mean(axis=0)
    corners = middle + (corners - middle) * (1 + beyond / -middle[1])

    row = 2 * (count + 1)
    grid = shapes.make_grid(shape, 3 * row + 6, row + 3)
    anchor = shapes.make_geometry(grid).get_centre(grid.find_cell((row, row))) + offset
    ends = list_grid_sides(grid).reshape(-1, 2) - anchor
    if polygon in _TURNED:
        corners, ends = corners[::-1, ::-1], ends[:, ::-1]
    sides = (ends - corners.min(axis=0) + MARGIN).reshape(-1, 4)
    return silhouette.from_polygon(figures.make_polygon(corners)), sides
