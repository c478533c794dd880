"""Where a user's own polygons are drawn. They may be of any size, and concave."""

from functools import cached_property
from itertools import pairwise

import numpy as np

from clew.core.arrays import Array
from clew.core.layout import Gap, Layout
from clew.plane.chains import cross
from clew.shapes.polygons.geometry import PolygonGeometry, Sides
from clew.shapes.polygons.grid import PolygonGrid
from clew.shapes.polygons.outlines import FIRST_CELL
from clew.shapes.polygons.triangulation import triangulate
from clew.shapes.strokes import Strokes, join_strokes


class TilingGeometry(PolygonGeometry):
    def __init__(self, grid: PolygonGrid) -> None:
        super().__init__(grid)
        self._cells = FIRST_CELL + np.arange(self.columns)

    @cached_property
    def _radius(self) -> float:
        return float(np.abs(self._list_spokes()[1]).max())

    @cached_property
    def _bent(self) -> Array:
        """Which cells have a side that cannot be seen from their centre."""
        sides, spokes = self._list_spokes()
        is_hidden = cross(spokes, sides.lines[:, 2:] - sides.lines[:, :2]) <= 0
        return np.bincount(sides.owners, is_hidden) > 0

    def _list_spokes(self) -> tuple[Sides, Array]:
        """Return all the sides, and the vector from its cell's centre to the start of each."""
        sides = self.list_sides(self._cells)
        return sides, sides.lines[:, :2] - self._centres[sides.owners]

    def find_cells_near(self, middle: Array, reach: Array, level: int) -> Array:
        found: Array = self._cells[(np.abs(self._centres - middle) < reach + self._radius).all(1)]
        return found

    def make_floors(self, layout: Layout, cells: Array) -> Array:
        """Make triangles, which a window can fill as they are."""
        is_bent = self._bent[cells - FIRST_CELL]
        sides = self.list_sides(cells[~is_bent])
        fans = np.hstack([self.get_centres(cells[~is_bent])[sides.owners], sides.lines])
        return np.vstack([fans.reshape(-1, 3, 2), *map(self._triangulate_cell, cells[is_bent])])

    def make_route_line(self, route: Array) -> Strokes:
        crossings = self.find_door_points(route)
        return join_strokes(
            self._join_to_centres(cells, crossings) for cells in (route[:-1], route[1:])
        )

    def make_exit_line(self, gap: Gap) -> Strokes:
        return self._join_to_centres(np.array([gap[0]]), self.locate_doorway(gap)[0][None])

    def _join_to_centres(self, cells: Array, points: Array) -> Strokes:
        """Join a point on each cell's outline to its centre, going round any bends."""
        is_bent = self._bent[cells - FIRST_CELL]
        ways = [
            np.r_[start, end]
            for cell, point in zip(cells[is_bent], points[is_bent], strict=True)
            for start, end in pairwise(
                _find_inner_path(self._triangulate_cell(cell), point, self.get_centre(cell))
            )
        ]
        return Strokes(np.vstack([np.hstack([points, self.get_centres(cells)])[~is_bent], *ways]))

    def _triangulate_cell(self, cell: int) -> Array:
        corners = self.make_outlines(np.array([cell]))[0]
        found: Array = corners[triangulate(corners)]
        return found


def _find_inner_path(triangles: Array, start: Array, end: Array) -> list[Array]:
    """Find a path that stays inside the triangles, through the middles of their shared sides."""
    along = np.roll(triangles, -1, axis=1) - triangles
    first, last = (int(cross(along, at - triangles).min(axis=1).argmax()) for at in (start, end))
    seams = triangles + np.roll(triangles, -1, axis=1)
    ways = {first: [start]}
    waiting = [first]
    for here in waiting:
        for other, side in np.argwhere((seams[:, :, None] == seams[here]).all(3).any(2)).tolist():
            if other not in ways:
                ways[other] = [*ways[here], seams[other, side] / 2]
                waiting.append(other)
    return [*ways[last], end]
