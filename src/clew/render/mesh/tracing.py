"""Build a relief from walls of any kind, by rasterising them and tracing the contours.

The walls get round ends, and stand on a plate with a narrow lip. Unlike widened strips, this copes
with curves, sharp corners and parts that are thinner than a wall.
"""

from math import ceil

import numpy as np

from clew.core import arrays
from clew.core.arrays import Array
from clew.core.layout import Layout
from clew.errors import OptionError
from clew.plane import figures
from clew.plane.chains import Chains, cross, divided, lengths, sides_round
from clew.plane.meeting import are_inside
from clew.render.mesh.relief import Relief
from clew.shapes import geometry_of
from clew.shapes.geometry import Geometry

_MOST_PIXELS = 16_000_000
_LIP = 2.5  # pixels
_TAB_WIDTH = 0.35  # cells
_PULL = 0.1  # of tabs that are about as short, the one nearest to its part's middle wins
_THIN_WALL = 0.1  # thinner ones get pixels so fine that slits show between the cells' polygons


def wall_rings(layout: Layout, thickness: float) -> Chains:
    geometry = geometry_of(layout.grid)
    sheet = _Sheet(geometry, thickness)
    return sheet.rings(sheet.drawn(geometry.walls(layout, arrays.present(layout)).flattened(0.002)))


def relief(layout: Layout, thickness: float, is_printed: bool) -> Relief:
    """For a printer, tabs of plate hold on the parts of an outline that stand apart."""
    geometry = geometry_of(layout.grid)
    sheet, cells = _Sheet(geometry, thickness), arrays.present(layout)
    edge = geometry.outer_walls(layout.with_gaps(()), cells).flattened(0.002)
    if (outline := geometry.silhouette(layout)) is None:
        corners = geometry.outlines(cells)
        outline = np.dstack([corners, np.roll(corners, -1, axis=1)]).reshape(-1, 4)
        if thickness < _THIN_WALL:
            edge = np.vstack([edge, outline])
    ground = np.maximum(sheet.filled(outline), sheet.drawn(edge, _LIP))
    walls, plate = wall_rings(layout, thickness), sheet.rings(ground)
    while is_printed and (plate.areas() > 0).sum() > 1:
        ground = np.maximum(ground, sheet.draw_tabs(_find_tabs(plate)))
        plate = sheet.rings(ground)
    rings = [ring[:-1] for ring in (*walls.each(), *plate.each())]
    points = np.vstack(rings)
    numbers = np.split(np.arange(len(points)), np.cumsum([len(ring) for ring in rings])[:-1])
    edges = [np.column_stack([ring, np.roll(ring, -1)]) for ring in numbers]
    count = len(walls.firsts) - 1
    found = Relief(
        points,
        _triangles(points, numbers[count:] + [ring[::-1] for ring in numbers[:count]]),
        _triangles(points, numbers[:count]),
        np.vstack(edges[:count]),
        np.empty((0, 2), int),
        np.vstack(edges[count:]),
    )
    if is_printed and not _is_watertight(found):
        raise OptionError(
            "these walls do not make a watertight solid: try another `wall_thickness`"
        )
    return found


def _find_tabs(plate: Chains) -> Array:
    """Find the shortest line from each part but the largest to another (a Borůvka round)."""
    rings, areas = plate.each(), plate.areas()
    sides, parents = divided(plate.lines(), _TAB_WIDTH / 2)
    points = sides[:, :2]
    owners = np.arange(len(rings)).repeat(np.diff(plate.firsts) - 1)[parents]
    tabs = []
    for part in np.argsort(areas)[(areas <= 0).sum() : -1]:
        own, others = points[owners == part], points[owners != part]
        others = others[~are_inside(others, sides_round(rings[part][:-1]))]  # not its own holes
        ends = np.array([others[lengths(others - point).argmin()] for point in own])
        nearest = (lengths(ends - own) + _PULL * lengths(own - own.mean(axis=0))).argmin()
        tabs.append([*own[nearest], *ends[nearest]])
    return np.array(tabs)


def _is_watertight(found: Relief) -> bool:
    """Tell whether the triangles' sides pair up, with each other or with the upright faces."""
    floor_edges = np.vstack([found.floor_rim, found.inner_faces[:, ::-1]])
    for triangles, edges in ((found.floor, floor_edges), (found.tops, found.inner_faces)):
        sides = np.vstack([triangles[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2), edges[:, ::-1]])
        first, last = sides.astype(np.int64).T
        if not np.array_equal(np.sort(first << 32 | last), np.sort(last << 32 | first)):
            return False
    return True


class _Sheet:
    def __init__(self, geometry: Geometry, thickness: float) -> None:
        size = np.array([geometry.width, geometry.height]) + 2
        finest = min(max(40, 5 / thickness), (_MOST_PIXELS / size.prod()) ** 0.5)
        self._scale = max(finest, 2 / thickness, 10)
        self._radius = thickness * self._scale / 2
        self._size = ceil(size[0] * self._scale), ceil(size[1] * self._scale)

    def drawn(self, lines: Array, extra: float = 0) -> Array:
        return figures.covered_lines((lines + 1) * self._scale, self._radius + extra, *self._size)

    def draw_tabs(self, lines: Array) -> Array:
        return self.drawn(lines, _TAB_WIDTH * self._scale / 2 - self._radius)

    def filled(self, lines: Array) -> Array:
        return figures.covered_area((lines + 1) * self._scale, *self._size)

    def rings(self, covered: Array) -> Chains:
        rings = figures.traced(covered, 0.12)
        rings = rings.chosen(np.abs(rings.areas()) > 2)
        # A slight bend in the plane, so that no three corners of two rings lie in line.
        points = rings.points / self._scale - 1
        return rings._replace(points=points + 3e-4 * np.sin(points[:, ::-1] * 7.3 + points * 3.1))


def _triangles(points: Array, rings: list[Array]) -> Array:
    """Fill the area that the rings wind round clockwise with clockwise triangles, by earcut."""
    from mapbox_earcut import triangulate_float64

    areas = np.array([cross(points[ring], points[np.roll(ring, -1)]).sum() for ring in rings])
    groups = {int(outer): [rings[outer]] for outer in np.argsort(areas) if areas[outer] > 0}
    for hole in np.flatnonzero(areas < 0):
        inner = points[rings[hole][0]]
        smallest = next(own for own in groups.values() if _holds(points[own[0]], inner))
        smallest.append(rings[hole])
    found = []
    for group in groups.values():
        corners, ends = np.concatenate(group), np.cumsum([*map(len, group)], dtype=np.uint32)
        found.append(corners[triangulate_float64(points[corners], ends)].reshape(-1, 3))
    return np.vstack(found)


def _holds(ring: Array, point: Array) -> bool:
    return bool(are_inside(point[None], sides_round(ring))[0])
