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
from clew.plane.chains import Chains, cross, list_polygon_sides, measure_lengths, subdivide_lines
from clew.plane.intersections import are_inside
from clew.render.mesh.relief import Relief
from clew.shapes import make_geometry
from clew.shapes.geometry import Geometry

_MOST_PIXELS = 16_000_000
_LIP = 2.5  # pixels
_TAB_WIDTH = 0.35  # cells
_PULL = 0.1  # of tabs that are about as short, the one nearest to its part's middle wins
_THIN_WALL = 0.1  # thinner ones get pixels so fine that slits show between the cells' polygons


def trace_walls(layout: Layout, thickness: float) -> Chains:
    geometry = make_geometry(layout.grid)
    sheet = _Sheet(geometry, thickness)
    return sheet.trace_rings(
        sheet.draw_lines(geometry.make_walls(layout, arrays.list_cells(layout)).flatten(0.002))
    )


def build_relief(layout: Layout, thickness: float, is_printed: bool) -> Relief:
    """For a printer, tabs of plate hold on the parts of an outline that stand apart."""
    geometry = make_geometry(layout.grid)
    sheet, cells = _Sheet(geometry, thickness), arrays.list_cells(layout)
    edge = geometry.make_outer_walls(layout.with_gaps(()), cells).flatten(0.002)
    if (outline := geometry.make_silhouette(layout)) is None:
        corners = geometry.make_outlines(cells)
        outline = np.dstack([corners, np.roll(corners, -1, axis=1)]).reshape(-1, 4)
        if thickness < _THIN_WALL:
            edge = np.vstack([edge, outline])
    ground = np.maximum(sheet.fill_area(outline), sheet.draw_lines(edge, _LIP))
    walls, plate = trace_walls(layout, thickness), sheet.trace_rings(ground)
    while is_printed and (plate.measure_areas() > 0).sum() > 1:
        ground = np.maximum(ground, sheet.draw_tabs(_find_tabs(plate)))
        plate = sheet.trace_rings(ground)
    rings = [ring[:-1] for ring in (*walls.split(), *plate.split())]
    points = np.vstack(rings)
    numbers = np.split(np.arange(len(points)), np.cumsum([len(ring) for ring in rings])[:-1])
    edges = [np.column_stack([ring, np.roll(ring, -1)]) for ring in numbers]
    count = len(walls.firsts) - 1
    found = Relief(
        points,
        _triangulate(points, numbers[count:] + [ring[::-1] for ring in numbers[:count]]),
        _triangulate(points, numbers[:count]),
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
    rings, areas = plate.split(), plate.measure_areas()
    sides, parents = subdivide_lines(plate.to_lines(), _TAB_WIDTH / 2)
    points = sides[:, :2]
    owners = np.arange(len(rings)).repeat(np.diff(plate.firsts) - 1)[parents]
    tabs = []
    for part in np.argsort(areas)[(areas <= 0).sum() : -1]:
        own, others = points[owners == part], points[owners != part]
        others = others[
            ~are_inside(others, list_polygon_sides(rings[part][:-1]))
        ]  # not its own holes
        ends = np.array([others[measure_lengths(others - point).argmin()] for point in own])
        nearest = (
            measure_lengths(ends - own) + _PULL * measure_lengths(own - own.mean(axis=0))
        ).argmin()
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

    def draw_lines(self, lines: Array, extra: float = 0) -> Array:
        return figures.rasterise_lines((lines + 1) * self._scale, self._radius + extra, *self._size)

    def draw_tabs(self, lines: Array) -> Array:
        return self.draw_lines(lines, _TAB_WIDTH * self._scale / 2 - self._radius)

    def fill_area(self, lines: Array) -> Array:
        return figures.rasterise_area((lines + 1) * self._scale, *self._size)

    def trace_rings(self, covered: Array) -> Chains:
        rings = figures.trace_contours(covered, 0.12)
        rings = rings.select_chains(np.abs(rings.measure_areas()) > 2)
        # A slight bend in the plane, so that no three corners of two rings lie in line.
        points = rings.points / self._scale - 1
        return rings._replace(points=points + 3e-4 * np.sin(points[:, ::-1] * 7.3 + points * 3.1))


def _triangulate(points: Array, rings: list[Array]) -> Array:
    """Fill the area that the rings wind round clockwise with clockwise triangles, by earcut."""
    from mapbox_earcut import triangulate_float64

    areas = np.array([cross(points[ring], points[np.roll(ring, -1)]).sum() for ring in rings])
    groups = {int(outer): [rings[outer]] for outer in np.argsort(areas) if areas[outer] > 0}
    for hole in np.flatnonzero(areas < 0):
        inner = points[rings[hole][0]]
        smallest = next(own for own in groups.values() if _contains_point(points[own[0]], inner))
        smallest.append(rings[hole])
    found = []
    for group in groups.values():
        corners, ends = np.concatenate(group), np.cumsum([*map(len, group)], dtype=np.uint32)
        found.append(corners[triangulate_float64(points[corners], ends)].reshape(-1, 3))
    return np.vstack(found)


def _contains_point(ring: Array, point: Array) -> bool:
    return bool(are_inside(point[None], list_polygon_sides(ring))[0])
