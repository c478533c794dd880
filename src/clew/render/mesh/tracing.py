"""Build a relief from walls of any kind, by rasterising them and tracing the contours.

The walls get round ends, and stand on a plate with a narrow lip. Unlike widened strips, this copes
with curves, sharp corners and parts that are thinner than a wall.
"""

import numpy as np

from clew.core import arrays
from clew.core.arrays import Array
from clew.core.layout import Layout
from clew.errors import OptionError
from clew.plane.chains import Chains, cross, list_polygon_sides, measure_lengths, subdivide_lines
from clew.plane.intersections import are_inside
from clew.render.mesh.relief import Relief
from clew.render.mesh.sheets import TAB_WIDTH, Sheet
from clew.shapes import make_geometry

_PULL = 0.1  # of tabs that are about as short, the one nearest to its part's middle wins
_THIN_WALL = 0.1  # thinner ones get pixels so fine that slits show between the cells' polygons


def trace_walls(layout: Layout, thickness: float) -> Chains:
    geometry = make_geometry(layout.grid)
    walls = geometry.make_walls(layout, arrays.list_cells(layout)).flatten(0.002)
    return Sheet(geometry, thickness).trace_walls(walls)


def build_relief(layout: Layout, thickness: float, is_printed: bool) -> Relief:
    """For a printer, tabs of plate hold on the parts of an outline that stand apart."""
    geometry = make_geometry(layout.grid)
    sheet, cells = Sheet(geometry, thickness), arrays.list_cells(layout)
    edge = geometry.make_outer_walls(layout.with_gaps(()), cells).flatten(0.002)
    if (outline := geometry.make_silhouette(layout)) is None:
        corners = geometry.make_outlines(cells)
        outline = np.dstack([corners, np.roll(corners, -1, axis=1)]).reshape(-1, 4)
        if thickness < _THIN_WALL:
            edge = np.vstack([edge, outline])
    tabs = np.empty((0, 4))
    walls, plate = trace_walls(layout, thickness), sheet.trace_plate(outline, edge, tabs)
    while is_printed and (plate.measure_areas() > 0).sum() > 1:
        tabs = np.vstack([tabs, _find_tabs(plate)])
        plate = sheet.trace_plate(outline, edge, tabs)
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
    sides, parents = subdivide_lines(plate.to_lines(), TAB_WIDTH / 2)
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
    floor, tops, inner_faces = map(np.asarray, (found.floor, found.tops, found.inner_faces))
    floor_edges = np.vstack([found.floor_rim, inner_faces[:, ::-1]])
    for triangles, edges in ((floor, floor_edges), (tops, inner_faces)):
        sides = np.vstack([triangles[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2), edges[:, ::-1]])
        first, last = sides.astype(np.int64).T
        if not np.array_equal(np.sort(first << 32 | last), np.sort(last << 32 | first)):
            return False
    return True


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
