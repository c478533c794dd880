"""Build the relief of a maze of any flat shape: a field of patches that are floor or wall.

Each side of a cell is widened to a strip. The strips leave a patch inside each cell, and a post
where sides meet. Upright faces stand only between a high patch and a low one, so no face is hidden,
and patches share their corners, so the solid is watertight.
"""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from clew.core.arrays import Array
from clew.core.layout import Layout
from clew.render.mesh.batches import LazyRows, Rows, split_range
from clew.render.mesh.fans import Fans
from clew.render.mesh.strips import Strips, connect_sides, widen_sides, widen_without_folds
from clew.shapes import make_geometry


class Relief(NamedTuple):
    """Triangles are clockwise as drawn. An edge has its higher patch on the right."""

    points: Array
    floor: Rows
    tops: Rows
    inner_faces: Rows  # edges from a wall down to the floor
    wall_rim: Array  # edges from a wall down to the outside
    floor_rim: Array  # edges from the floor down to the outside


def build_relief(layout: Layout, thickness: float) -> Relief:
    geometry = make_geometry(layout.grid)
    widen = widen_sides if geometry.is_regular else widen_without_folds
    strips = widen(connect_sides(*geometry.list_every_side(layout, thickness)), thickness)
    patches = _Patches(strips)
    points = patches.fill_rings(strips.points, geometry.is_regular)
    outer = 2 * np.flatnonzero(strips.on_rim) + 1
    rim, is_high = np.column_stack([strips.get_onward(outer), outer]), strips.is_wall[outer >> 1]
    return Relief(
        points,
        LazyRows(3, partial(patches.list_triangles, are_high=False)),
        LazyRows(3, partial(patches.list_triangles, are_high=True)),
        LazyRows(2, patches.list_inner_faces),
        rim[is_high],
        rim[~is_high],
    )


class _Patches:
    """Lists a relief's triangles and edges, which take far more memory than its half-edges."""

    def __init__(self, strips: Strips) -> None:
        self._anticlockwise = strips.anticlockwise
        self._is_wall, self._on_rim = strips.is_wall, strips.on_rim
        self._count = len(strips.anticlockwise)
        self._is_by_wall = np.zeros(self._count, bool)  # whether any wall meets its vertex
        self._cells = Fans(strips.anticlockwise, are_posts=False)
        self._posts = Fans(strips.anticlockwise, are_posts=True)

    def fill_rings(self, points: Array, is_regular: bool) -> Array:
        """Triangulate the posts and the cells, and return the points with those that they add."""
        count = self._count
        for fans, rings in self._list_rings():
            if is_regular:
                fans.fill_from_corners(rings)
            else:
                count += fans.fill_from_middles(rings, points, count)
        return points[:count]

    def list_triangles(self, are_high: bool) -> Iterator[Array]:
        for halves in split_range(self._count):
            bands = halves[self._is_wall[halves >> 1] == are_high]
            yield np.column_stack([bands, self._anticlockwise[bands], bands ^ 1])
            yield self._posts.list_triangles(halves[self._is_by_wall[halves] == are_high])
            if not are_high:
                yield self._cells.list_triangles(halves)
        clipped = [each for each in self._posts.clipped if self._is_by_wall[each[0, 0]] == are_high]
        clipped += [] if are_high else self._cells.clipped
        if clipped:
            yield np.vstack(clipped)

    def list_inner_faces(self) -> Iterator[Array]:
        """List the sides of the walls, and then their ends."""
        for halves in split_range(self._count):
            sides = halves[self._is_wall[halves >> 1] & self._are_inside(halves)]
            yield np.column_stack([self._anticlockwise[sides ^ 1], sides])
        for halves in split_range(self._count):
            ends = halves[self._is_by_wall[halves] & ~self._is_wall[halves >> 1]]
            yield np.column_stack([self._anticlockwise[ends], ends])

    def _are_inside(self, halves: Array) -> Array:
        """Whether those half-edges have a cell on their right."""
        found: Array = ~self._on_rim[halves >> 1] | (halves & 1 == 0)
        return found

    def _list_rings(self) -> Iterator[tuple[Fans, Array]]:
        for halves in split_range(self._count):
            for rings in self._posts.list_rings(halves):
                self._is_by_wall[rings] = self._is_wall[rings >> 1].any(axis=1, keepdims=True)
                if rings.shape[1] > 2:  # two strips alone meet in a mitre
                    yield self._posts, rings
            for rings in self._cells.list_rings(halves[self._are_inside(halves)]):
                yield self._cells, rings
