"""A maze of any flat shape as a solid: a field of patches that are either floor or wall.

Each side of a cell is widened to a strip. The strips leave a patch inside each cell, and a
post where sides meet. Upright faces stand only between a high patch and a low one, so no face
is hidden, and patches share their corners, so the solid is watertight.
"""

from typing import NamedTuple

import numpy as np

from clew.core import arrays
from clew.core.arrays import Array
from clew.core.bits import ABSENT
from clew.core.layout import Layout
from clew.errors import OptionError
from clew.shapes import geometry_of
from clew.shapes.geometry import Geometry, opened

MAX_MESH_CELLS = 2_000_000


class Relief(NamedTuple):
    """Triangles are clockwise as drawn. An edge has its higher patch on the right."""

    points: Array
    floor: Array
    tops: Array
    inner_faces: Array  # edges from a wall down to the floor
    wall_rim: Array  # edges from a wall down to the outside
    floor_rim: Array  # edges from the floor down to the outside


def relief(layout: Layout, thickness: float) -> Relief:
    if layout.grid.cell_count() > MAX_MESH_CELLS:
        raise OptionError(f"a mesh may have at most {MAX_MESH_CELLS:,} cells")
    geometry = geometry_of(layout.grid)
    lines, is_wall, on_rim = _sides(layout, geometry, thickness)

    # Half-edge h runs along line h // 2; an even one has its cell on the right.
    ends = lines.reshape(-1, 2)
    vectors = lines[:, [2, 3, 0, 1]].reshape(-1, 2) - ends
    vectors /= np.hypot(*vectors.T)[:, None]
    twin = np.arange(len(ends)) ^ 1
    vertex, clockwise, first = _fans(ends, vectors)
    anticlockwise = np.empty_like(clockwise)
    anticlockwise[clockwise] = np.arange(len(ends))

    # Point h is the corner to the right of where half-edge h begins.
    right = vectors[:, ::-1] * (-1, 1)
    cosine = np.einsum("ij,ij->i", vectors, vectors[clockwise])
    points = ends + (right - right[clockwise]) * (thickness / 2 / (1 - cosine))[:, None]
    onward = anticlockwise[twin]  # the next half-edge round the same cell
    high = is_wall.repeat(2)
    outside = on_rim.repeat(2) & (twin & 1 == 0)
    post_high = (np.bincount(vertex, high) > 0)[vertex]
    has_post = clockwise != anticlockwise  # two strips alone meet in a mitre

    half = np.arange(len(ends))
    strips = np.column_stack([half, onward[twin], twin])
    in_fan = (half != first) & (clockwise != first)
    posts = np.column_stack([first, half, clockwise])[in_fan]
    points, cells = _cell_patches(points, onward, ~outside, layout.grid.shape != "circle")

    along = np.column_stack([onward, half])
    beside = np.where(has_post, post_high, high[clockwise])
    ends_of_walls = np.column_stack([anticlockwise, half])[beside & ~high]
    return Relief(
        points,
        np.vstack([cells, strips[~high], posts[~post_high[in_fan]]]),
        np.vstack([strips[high], posts[post_high[in_fan]]]),
        np.vstack([along[high & ~outside], ends_of_walls]),
        along[high & outside],
        along[~high & outside],
    )


def _sides(layout: Layout, geometry: Geometry, thickness: float) -> tuple[Array, Array, Array]:
    """Every side once, clockwise round its cell; whether it is a wall; whether it is outermost."""
    states, cells = arrays.view(layout.cells), arrays.present(layout)
    parts = []
    for direction in geometry.first_corners:
        exists, beyond = geometry.across(cells, direction)
        outermost = states[beyond] >= ABSENT
        closed = ~opened(states, cells, direction, layout.gaps)
        for is_wall in (False, True):
            for on_rim in (False, True):
                chosen = exists & (closed == is_wall) & (outermost == on_rim)
                lines = geometry.edges(
                    cells[chosen & (on_rim | (beyond > cells))], direction, thickness
                )
                parts.append((lines, np.full(len(lines), is_wall), np.full(len(lines), on_rim)))
    lines, walls, rims = map(np.concatenate, zip(*parts, strict=True))
    return lines, walls, rims


def _fans(ends: Array, vectors: Array) -> tuple[Array, Array, Array]:
    """For each half-edge: its vertex, the next one clockwise there, and the first one there."""
    x, y = np.rint(ends * 512 + 0.137).astype(np.int64).T
    turn = ((np.arctan2(vectors[:, 1], vectors[:, 0]) + np.pi + 0.01) * (32 / np.pi)).astype(int)
    places = x * (y.max() + 1) + y
    order = np.argsort(places * 64 + turn % 64)
    begins = np.r_[True, np.diff(places[order]) != 0]
    vertex, clockwise = np.empty_like(order), np.empty_like(order)
    vertex[order] = np.cumsum(begins) - 1
    first = order[begins][vertex]
    clockwise[order] = np.where(np.roll(begins, -1), first[order], np.roll(order, -1))
    return vertex, clockwise, first


def _cell_patches(points: Array, onward: Array, inside: Array, convex: bool) -> tuple[Array, Array]:
    """Triangles for the floor inside each cell, and the points with any that they add."""
    half = np.flatnonzero(inside)
    first, leap = np.arange(len(onward)), onward
    for _ in range(3 if convex else 6):  # each round looks twice as far round the cell
        first, leap = np.minimum(first, first[leap]), leap[leap]
    if convex:
        half = half[(half != first[half]) & (onward[half] != first[half])]
        return points, np.column_stack([first[half], half, onward[half]])
    _, cell, sides = np.unique(first[half], return_inverse=True, return_counts=True)
    centres = np.column_stack([np.bincount(cell, axis) / sides for axis in points[half].T])
    return np.vstack([points, centres]), np.column_stack([len(points) + cell, half, onward[half]])
