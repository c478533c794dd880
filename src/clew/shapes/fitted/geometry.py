"""Where fitted cells are drawn."""

import numpy as np

from clew.core.arrays import Array, present
from clew.core.layout import Gap, Layout
from clew.plane.chains import lengths
from clew.shapes.fitted.mosaic import UNIT, Mosaic
from clew.shapes.polygons.concave import TilingGeometry
from clew.shapes.polygons.grid import PolygonGrid
from clew.shapes.polygons.outlines import NO_DOOR
from clew.shapes.strokes import Strokes, joined

_USUAL_WALL = 0.125


class FittedGeometry(TilingGeometry):
    """A straight line from a centre to the middle of a door is known to be clear."""

    is_fitted = True
    clearance = 0.7

    def __init__(self, grid: PolygonGrid) -> None:
        super().__init__(grid)
        mosaic = grid.origin()
        assert isinstance(mosaic, Mosaic)
        self._ornaments = Strokes(mosaic.ornaments / UNIT)
        self._weights = mosaic.corners[:, 3]
        points = np.vstack([self._corners, self._ornaments.lines[:, :2]])
        self.width, self.height = points.max(axis=0).tolist()
        if self._weights.any():  # a portrait
            self.clearance, self.thickest_wall, self.kept_clear = 0.42, _USUAL_WALL, 0.21

    def silhouette(self, layout: Layout) -> Array:
        lines, _, on_rim = self._stated(layout, present(layout), once=True)
        return np.vstack([lines[on_rim], self._ornaments.lines])

    def walls(self, layout: Layout, cells: Array, once: bool = True) -> Strokes:
        return joined([super().walls(layout, cells, once), self._ornaments])

    def outer_walls(self, layout: Layout, cells: Array) -> Strokes:
        return joined([super().outer_walls(layout, cells), self._ornaments])

    def weighted_walls(self, layout: Layout, cells: Array, once: bool) -> dict[float, Strokes]:
        sides = self.sides_of(cells)
        is_wall, on_rim, is_first = self._states(layout, cells, sides)
        is_inner = is_wall & ~on_rim & (is_first | (not once))
        weights = self._weights[sides.numbers]
        return {
            weight / UNIT / _USUAL_WALL or 1: Strokes(sides.lines[is_inner & (weights == weight)])
            for weight in np.unique(weights[is_inner]).tolist()
        }

    def path(self, route: Array) -> Strokes:
        centres, doors = self.centres(route), self.crossings(route)
        return Strokes(np.block([[centres[:-1], doors], [doors, centres[1:]]]))

    def crossings(self, route: Array) -> Array:
        sides = self.sides_of(route[:-1])
        chosen = (sides.beyond == route[1:][sides.owners]) & (sides.doors != NO_DOOR)
        lines, owners = sides.lines[chosen], sides.owners[chosen]
        return _halfway(lines, owners) if len(lines) else np.empty((0, 2))

    def doorway(self, gap: Gap) -> tuple[Array, Array]:
        sides = self.sides_of(np.array([gap[0]]))
        lines = sides.lines[sides.doors == gap[1]]
        along = (lines[:, 2:] - lines[:, :2]).sum(axis=0)
        return _halfway(lines, np.zeros(len(lines), int))[0], along[::-1] * (1, -1) / lengths(along)

    def way_out(self, gap: Gap) -> Strokes:
        return Strokes(np.r_[self.centre(gap[0]), self.doorway(gap)[0]][None])


def _halfway(lines: Array, owners: Array) -> Array:
    """Find the point halfway along each owner's lines, which follow each other round its cell."""
    is_first = np.diff(owners, prepend=-1) != 0
    # A door may run over the place where its cell's list of corners begins.
    breaks = ~is_first & (lines[:, :2] != np.roll(lines[:, 2:], 1, axis=0)).any(axis=1)
    passed = np.cumsum(breaks)
    lines = lines[np.lexsort((passed[is_first][owners] - passed, owners))]
    sizes = lengths(lines[:, 2:] - lines[:, :2])
    reached = np.cumsum(sizes)
    middles = ((reached - sizes)[is_first] + reached[np.roll(is_first, -1)]) / 2
    line = np.searchsorted(reached, middles)
    back = ((reached[line] - middles) / sizes[line])[:, None]
    found: Array = lines[line, 2:] * (1 - back) + lines[line, :2] * back
    return found
