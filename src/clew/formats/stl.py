"""Write binary STL for a 3D printer: one watertight solid, in millimetres, with z up."""

import math
import struct
from collections.abc import Iterable, Iterator
from itertools import chain

import numpy as np

from clew.core.arrays import Array
from clew.core.layout import Layout
from clew.errors import OptionError
from clew.formats.preparing import open_entrances
from clew.formats.registry import Writer
from clew.formats.settings import EntranceSettings
from clew.plane.chains import cross, measure_lengths
from clew.render.mesh.batches import Rows, split_batches
from clew.render.mesh.shells import measure_normals
from clew.render.mesh.surfaces import (
    SizeSettings,
    build_scaled_relief,
    build_scaled_shell,
    check_mesh,
    validate_sizes,
)
from clew.shapes import get_shape, make_geometry
from clew.shapes.seamed.surfaces import make_surface

_FACET = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("unused", "<u2")])
BED, _USUAL_CELL, _SMALLEST_CELL = 200, 10, 2.5  # in millimetres
_TALL = 0.6  # a wall's height, in cells


class StlSettings(EntranceSettings, SizeSettings):
    base_height: float


def write(layout: Layout, settings: StlSettings) -> Iterable[bytes]:
    cell = settings.cell_size or fit_cell_to_bed(layout)
    if not cell:
        raise OptionError(
            f"scaled to fit a print bed of {BED} mm, this maze's walls would be too thin to print: "
            "make it with fewer cells, or give a `cell_size`"
        )
    sizes, base = validate_sizes(settings, cell, _TALL), settings.base_height
    if get_shape(layout.grid).is_solid:
        return _write_shell(build_scaled_shell(open_entrances(layout, settings), sizes))
    shape = build_scaled_relief(open_entrances(layout, settings), sizes, is_printed=True)
    points = shape.points
    points -= [axis.min() for axis in points.T]
    points[:, 1] = points[:, 1].max() - points[:, 1]
    rim, top = np.vstack([shape.floor_rim, shape.wall_rim]), base + sizes.height
    points, underside = _triangulate_underside(points, rim, [shape.floor, shape.tops])
    levels = [*((each, 0, -1) for each in underside), (shape.floor, base, 1), (shape.tops, top, 1)]
    sides = [(shape.inner_faces, base, top), (shape.wall_rim, base, top), (rim, 0, base)]
    count = sum(len(each[0]) for each in levels) + 2 * sum(len(each[0]) for each in sides)
    return chain(
        [_encode_header(count)],
        (
            _encode_level_facets(points, some, z, upward)
            for own, z, upward in levels
            for some in split_batches(own)
        ),
        (
            _encode_upright_facets(points, some, *rest)
            for own, *rest in sides
            for some in split_batches(own)
        ),
    )


def _write_shell(triangles: Array) -> Iterator[bytes]:
    """Stand the solid upright, in the corner of the bed."""
    triangles = triangles[..., [0, 2, 1]] * np.array([1, 1, -1], np.float32)
    triangles -= triangles.min(axis=(0, 1))
    yield _encode_header(len(triangles))
    for some in split_batches(triangles):
        facets = np.zeros(len(some), _FACET)
        facets["corners"], facets["normal"] = some, measure_normals(some)
        yield facets.tobytes()


def _encode_header(facets: int) -> bytes:
    return struct.pack("<80sI", b"clew maze, in millimetres", facets)


def _triangulate_underside(
    points: Array, rim: Array, inside: list[Rows]
) -> tuple[Array, list[Rows]]:
    """Triangulate the base as a fan if its middle sees the whole rim, or else reuse `inside`."""
    middle = points[rim[:, 0]].mean(axis=0, dtype=float).astype(np.float32)
    first, last = (points[ends] - middle for ends in rim.T)
    if not (
        cross(last, first) > 1e-3 * measure_lengths(last - first) * measure_lengths(first)
    ).all():
        return points, inside
    return np.vstack([points, middle]), [np.column_stack([np.full(len(rim), len(points)), rim])]


def fit_cell_to_bed(layout: Layout) -> float | None:
    """Return the cell's size at which the maze fits, or None if its walls would be too thin."""
    geometry = make_geometry(layout.grid)
    across = max(geometry.width, geometry.height) + 0.5  # with the outer walls, and a lip
    if get_shape(layout.grid).is_solid:
        across = float(make_surface(layout.grid).size.max()) + 2 * _TALL
    if BED / across * min(geometry.thickest_wall * 5, 1) < _SMALLEST_CELL:
        return None
    return min(_USUAL_CELL, math.floor(100 * BED / across) / 100)


def _encode_level_facets(points: Array, triangles: Array, height: float, upward: int) -> bytes:
    facets = np.zeros(len(triangles), _FACET)
    corners, flat = facets["corners"], points.take(triangles, axis=0)
    facets["normal"][:, 2] = upward
    for corner, own in enumerate((0, 1, 2)[::-upward]):
        corners[:, corner, 0], corners[:, corner, 1] = flat[:, own].T
        corners[:, corner, 2] = height
    return facets.tobytes()


def _encode_upright_facets(points: Array, edges: Array, low: float, high: float) -> bytes:
    x0, y0, x1, y1 = points.take(edges, axis=0).reshape(-1, 4).T
    length = np.sqrt((x1 - x0) ** 2 + (y1 - y0) ** 2)
    facets = np.zeros((2, len(edges)), _FACET)
    facets["normal"][..., 0], facets["normal"][..., 1] = (y0 - y1) / length, (x1 - x0) / length
    halves = (
        ((x0, y0, low), (x0, y0, high), (x1, y1, high)),
        ((x0, y0, low), (x1, y1, high), (x1, y1, low)),
    )
    for own, corners in zip(facets["corners"], halves, strict=True):
        for corner, place in enumerate(corners):
            own[:, corner, 0], own[:, corner, 1], own[:, corner, 2] = place
    return facets.tobytes()


WRITER = Writer(StlSettings, write, check_mesh)
