"""Binary STL for a 3D printer: one watertight solid, in millimetres, with z up."""

import struct
from collections.abc import Iterable

import numpy as np

from clew.core.arrays import Array
from clew.core.layout import Layout
from clew.formats.preparing import prepare
from clew.options import Settings
from clew.render.mesh.surfaces import check_mesh, checked_sizes, scaled_relief

_FACET = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("unused", "<u2")])
check_size = check_mesh


def write(layout: Layout, settings: Settings) -> Iterable[bytes]:
    sizes, base = checked_sizes(settings, tall=0.6), settings["base_height"]
    shape = scaled_relief(prepare(layout, settings)[0], sizes)
    x, y = (shape.points - shape.points.min(axis=0)).T
    # Each point three times: on the bed, on the floor, and on top of the walls.
    heights = np.repeat([0, base, base + sizes.height], len(x))
    points = np.column_stack([np.tile(x, 3), np.tile(y.max() - y, 3), heights]).astype(np.float32)
    bed, floor, top = 0, len(x), 2 * len(x)
    parts = [
        np.vstack([shape.floor, shape.tops]) + bed,
        shape.floor[:, ::-1] + floor,
        shape.tops[:, ::-1] + top,
        _band(np.vstack([shape.inner_faces, shape.wall_rim]), floor, top),
        _band(np.vstack([shape.floor_rim, shape.wall_rim]), bed, floor),
    ]
    header = struct.pack("<80sI", b"clew maze, in millimetres", sum(map(len, parts)))
    return [header, *(_facets(points[triangles]) for triangles in parts)]


def _band(edges: Array, low: int, high: int) -> Array:
    corners: Array = edges[:, [0, 0, 1, 0, 1, 1]] + (low, high, high, low, high, low)
    return corners.reshape(-1, 3)


def _facets(corners: Array) -> bytes:
    facets = np.zeros(len(corners), _FACET)
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    facets["normal"] = normals / np.linalg.norm(normals, axis=1, keepdims=True)
    facets["corners"] = corners
    return facets.tobytes()
