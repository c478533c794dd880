"""Build the relief of a maze of any flat shape: a field of patches that are floor or wall.

Each side of a cell is widened to a strip. The strips leave a patch inside each cell, and a post
where sides meet. Upright faces stand only between a high patch and a low one, so no face is hidden,
and patches share their corners, so the solid is watertight.
"""

from typing import NamedTuple

import numpy as np

from clew.core.arrays import Array
from clew.core.layout import Layout
from clew.errors import OptionError
from clew.plane.chains import cross
from clew.render.mesh.strips import TOO_THICK, widen_sides, widen_without_folds
from clew.shapes import make_geometry
from clew.shapes.polygons.triangulation import triangulate


class Relief(NamedTuple):
    """Triangles are clockwise as drawn. An edge has its higher patch on the right."""

    points: Array
    floor: Array
    tops: Array
    inner_faces: Array  # edges from a wall down to the floor
    wall_rim: Array  # edges from a wall down to the outside
    floor_rim: Array  # edges from the floor down to the outside


def build_relief(layout: Layout, thickness: float) -> Relief:
    geometry = make_geometry(layout.grid)
    lines, is_wall, on_rim = geometry.list_every_side(layout, thickness)
    if geometry.is_regular:
        strips = widen_sides(lines, thickness)
    else:
        strips, kept = widen_without_folds(lines, is_wall, on_rim, thickness)
        is_wall, on_rim = is_wall[kept], on_rim[kept]
    points, vertex, clockwise, anticlockwise, onward = strips[:5]
    half = np.arange(len(points))
    twin = half ^ 1
    high = is_wall.repeat(2)
    outside = on_rim.repeat(2) & (twin & 1 == 0)
    post_high = (np.bincount(vertex, high) > 0)[vertex]
    has_post = clockwise != anticlockwise  # two strips alone meet in a mitre

    fill = _triangulate_from_corner if geometry.is_regular else _triangulate_from_middle
    points, posts = fill(points, clockwise, has_post, strips.first)
    points, cells = fill(
        points, onward, ~outside, _find_ring_leaders(onward, 3 if geometry.is_regular else 9)
    )
    is_high_post = post_high[posts[:, 1]]
    bands = np.column_stack([half, onward[twin], twin])
    along = np.column_stack([onward, half])
    beside = np.where(has_post, post_high, high[clockwise])
    ends_of_walls = np.column_stack([anticlockwise, half])[beside & ~high]
    return Relief(
        points,
        np.vstack([cells, bands[~high], posts[~is_high_post]]),
        np.vstack([bands[high], posts[is_high_post]]),
        np.vstack([along[high & ~outside], ends_of_walls]),
        along[high & outside],
        along[~high & outside],
    )


def _find_ring_leaders(following: Array, rounds: int) -> Array:
    """Find the lowest point of each point's ring by pointer jumping, twice as far each round."""
    leaders, leap = np.arange(len(following)), following
    for _ in range(rounds):
        leaders, leap = np.minimum(leaders, leaders[leap]), leap[leap]
    return leaders


def _triangulate_from_corner(
    points: Array, following: Array, wanted: Array, leaders: Array
) -> tuple[Array, Array]:
    """Return the points, and a triangle fan for each convex ring of wanted points."""
    corners = np.flatnonzero(wanted)
    corners = corners[(corners != leaders[corners]) & (following[corners] != leaders[corners])]
    return points, np.column_stack([leaders[corners], corners, following[corners]])


def _triangulate_from_middle(
    points: Array, following: Array, wanted: Array, leaders: Array
) -> tuple[Array, Array]:
    """Fan each ring from a new point in its middle, or use ear clipping if it is too bent."""
    corners = np.flatnonzero(wanted)
    firsts, ring, sizes = np.unique(leaders[corners], return_inverse=True, return_counts=True)
    middles = np.column_stack([np.bincount(ring, axis) / sizes for axis in points[corners].T])
    triangles = np.column_stack([len(points) + ring, corners, following[corners]])
    points = np.vstack([points, middles])
    bent = np.unique(ring[_is_flipped(points[triangles])])
    parts = [triangles[~np.isin(ring, bent)]]
    for first in firsts[bent]:
        members = [first]
        while following[members[-1]] != first:
            members.append(following[members[-1]])
        parts.append(np.array(members)[triangulate(points[members])])
        if _is_flipped(points[parts[-1]]).any():
            raise OptionError(TOO_THICK)
    return points, np.vstack(parts)


def _is_flipped(triangles: Array) -> Array:
    return cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0]) < 1e-9
