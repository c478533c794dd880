"""Where fitted cells are drawn."""

import numpy as np

from clew.core.arrays import Array, get_passages, list_cells
from clew.core.layout import Gap, Layout
from clew.plane.artwork import SIDE
from clew.plane.chains import measure_lengths
from clew.shapes import make_geometry, make_grid
from clew.shapes.backdrop import Backdrop
from clew.shapes.fitted.mosaic import UNIT, Mosaic
from clew.shapes.geometry import Geometry
from clew.shapes.polygons.concave import TilingGeometry
from clew.shapes.polygons.grid import PolygonGrid
from clew.shapes.polygons.outlines import NO_DOOR
from clew.shapes.strokes import Strokes, join_strokes

_USUAL_WALL = 0.125
_WIDE_DOOR, _WIDEST_CLEARANCE = 0.9, 0.94  # where all doors are so wide, roads and marks are too


class FittedGeometry(TilingGeometry):
    """A straight line from a centre to the middle of a door is known to be clear."""

    is_fitted = True
    clearance = 0.7

    def __init__(self, grid: PolygonGrid) -> None:
        super().__init__(grid)
        mosaic = grid.get_origin()
        assert isinstance(mosaic, Mosaic)
        self._ornaments = Strokes(mosaic.ornaments / UNIT)
        self._weights = mosaic.corners[:, 3]
        points = np.vstack([self._corners, self._ornaments.lines[:, :2]])
        if backdrop := mosaic.backdrop:
            self.backdrop = backdrop
            points = np.vstack([points, backdrop.artwork.size * (backdrop.side / SIDE / UNIT)])
        self.width, self.height = (float(axis.max()) for axis in points.T)
        if self._weights.any():  # a portrait
            self.clearance, self.thickest_wall, self.kept_clear = 0.42, _USUAL_WALL, 0.21
        elif (narrowest := mosaic.narrowest_door) > _WIDE_DOOR:
            self.clearance = min(narrowest, _WIDEST_CLEARANCE)

    def make_silhouette(self, layout: Layout) -> Array:
        lines, _, on_rim = self._list_side_lines(layout, list_cells(layout), once=True)
        return np.vstack([lines[on_rim], self._ornaments.lines])

    def make_walls(self, layout: Layout, cells: Array, once: bool = True) -> Strokes:
        return join_strokes([super().make_walls(layout, cells, once), self._ornaments])

    def make_outer_walls(self, layout: Layout, cells: Array) -> Strokes:
        return join_strokes([super().make_outer_walls(layout, cells), self._ornaments])

    def group_walls_by_weight(
        self, layout: Layout, cells: Array, once: bool
    ) -> dict[float, Strokes]:
        sides = self.list_sides(cells)
        is_wall, on_rim, is_first = self._classify_sides(layout, cells, sides)
        is_inner = is_wall & ~on_rim & (is_first | (not once))
        if layout.has_rock:  # no wall parts two cells of it, where it is drawn as ground
            is_shut = get_passages(layout) == 0
            is_inner &= ~(is_shut[cells[sides.owners]] & is_shut[sides.beyond])
        weights = self._weights[sides.numbers]
        return {
            weight / UNIT / _USUAL_WALL or 1: Strokes(sides.lines[is_inner & (weights == weight)])
            for weight in np.unique(weights[is_inner]).tolist()
        }

    def make_route_line(self, route: Array) -> Strokes:
        centres, doors = self.get_centres(route), self.find_door_points(route)
        return Strokes(np.block([[centres[:-1], doors], [doors, centres[1:]]]))

    def find_door_points(self, route: Array) -> Array:
        return self.find_doors_between(route[:-1], route[1:])

    def find_doors_between(self, cells: Array, others: Array) -> Array:
        sides = self.list_sides(cells)
        chosen = (sides.beyond == others[sides.owners]) & (sides.doors != NO_DOOR)
        lines, owners = sides.lines[chosen], sides.owners[chosen]
        return _find_door_middles(lines, owners) if len(lines) else np.empty((0, 2))

    def locate_doorway(self, gap: Gap) -> tuple[Array, Array]:
        sides = self.list_sides(np.array([gap[0]]))
        lines = sides.lines[sides.doors == gap[1]]
        along = (lines[:, 2:] - lines[:, :2]).sum(axis=0)
        return _find_door_middles(lines, np.zeros(len(lines), int))[0], along[::-1] * (
            1,
            -1,
        ) / measure_lengths(along)

    def make_exit_line(self, gap: Gap) -> Strokes:
        return Strokes(np.r_[self.get_centre(gap[0]), self.locate_doorway(gap)[0]][None])


def make_sample_geometry(opening: float, is_flowing: bool, backdrop: Backdrop | None) -> Geometry:
    """Stand in for cells that are yet to be cut, with doors at least so wide."""
    side = round(opening * UNIT)
    corners = [(0, 0, 0, 0), (side, 0, 1, 0), (side, side, 2, 0), (0, side, 3, 0)]
    mosaic = Mosaic(
        np.array([(side // 2, side // 2, 4)]),
        np.array(corners),
        np.empty((0, 4)),
        is_flowing,
        backdrop,
    )
    return make_geometry(make_grid(mosaic, 1, 1))


def _find_door_middles(lines: Array, owners: Array) -> Array:
    """Find the point halfway along each owner's lines, which follow each other round its cell."""
    is_first = np.diff(owners, prepend=-1) != 0
    # A door may run over the place where its cell's list of corners begins.
    breaks = ~is_first & (lines[:, :2] != np.roll(lines[:, 2:], 1, axis=0)).any(axis=1)
    passed = np.cumsum(breaks)
    lines = lines[np.lexsort((passed[is_first][owners] - passed, owners))]
    sizes = measure_lengths(lines[:, 2:] - lines[:, :2])
    reached = np.cumsum(sizes)
    middles = ((reached - sizes)[is_first] + reached[np.roll(is_first, -1)]) / 2
    line = np.searchsorted(reached, middles)
    back = ((reached[line] - middles) / sizes[line])[:, None]
    found: Array = lines[line, 2:] * (1 - back) + lines[line, :2] * back
    return found
