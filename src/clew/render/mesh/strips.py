"""Widen the sides of cells to strips that meet at their corners, using a half-edge structure.

Half-edge h runs along side h // 2, forwards if h is even, and then has its cell on the right.
The largest mesh has twelve million half-edges, so indices have 32 bits, and all else is computed
in batches.
"""

from functools import partial
from typing import NamedTuple

import numpy as np

from clew.core.arrays import Array
from clew.errors import OptionError
from clew.plane.chains import measure_lengths
from clew.render.mesh.batches import compute_rows, split_range
from clew.shapes.polygons.outlines import NARROWEST_DOOR
from clew.shapes.polygons.rings import dot

TOO_THICK = "walls this thick would close a passage of this shape: use a smaller `wall_thickness`"
_ANGLES = 4096


class Network(NamedTuple):
    """The sides of all cells, as a plane graph."""

    places: Array  # of each vertex
    ends: Array  # each side's two vertices
    is_wall: Array
    on_rim: Array

    def select_sides(self, is_kept: Array) -> "Network":
        return Network(self.places, *(each[is_kept] for each in self[1:]))

    def get_starts(self, halves: Array) -> Array:
        return self.places.take(self.ends.take(halves), axis=0)

    def compute_headings(self, halves: Array) -> Array:
        """Return unit vectors along those half-edges."""
        vectors = self.get_starts(halves ^ 1) - self.get_starts(halves)
        found: Array = vectors / measure_lengths(vectors)[:, None]
        return found


class Strips(NamedTuple):
    """`points` ends in spare rows for the middles of fans, which take no memory until used."""

    points: Array  # for each half-edge, the strip's corner to the right of where it begins
    anticlockwise: Array  # for each half-edge, the next one round the vertex where it begins
    is_wall: Array  # for each side
    on_rim: Array

    def get_onward(self, halves: Array) -> Array:
        """Return the next half-edges round the same cells."""
        return self.anticlockwise.take(halves ^ 1)


def connect_sides(lines: Array, is_wall: Array, on_rim: Array) -> Network:
    """Give the lines one vertex wherever their ends coincide."""
    ends = lines.reshape(-1, 2)
    order, begins = _sort_keys(
        compute_rows(len(ends), lambda some: _hash_points(ends.take(some, axis=0)))
    )
    vertices = np.empty(len(ends), np.int32)
    vertices[order] = np.cumsum(begins, dtype=np.int32)
    vertices -= 1
    del order
    places = np.empty((np.count_nonzero(begins), 2))
    places[vertices] = ends
    return Network(places, vertices.reshape(-1, 2), is_wall, on_rim)


def widen_sides(network: Network, thickness: float) -> Strips:
    anticlockwise = _sort_half_edges(network)
    points = np.zeros((len(anticlockwise) * 3 // 2, 2))
    for following in split_range(len(anticlockwise)):
        halves = anticlockwise.take(following)
        own, other = network.compute_headings(halves), network.compute_headings(following)
        right = (own - other)[:, ::-1] * (-1, 1)
        reach = thickness / 2 / (1 - dot(own, other))
        points[halves] = network.get_starts(halves) + right * reach[:, None]
    return Strips(points, anticlockwise, network.is_wall, network.on_rim)


def widen_without_folds(network: Network, thickness: float) -> Strips:
    """The strip of a short side can fold over.

    Such a side is collapsed to a point, unless a passage needs it.
    """
    network = network.select_sides(network.ends[:, 0] != network.ends[:, 1])
    may_go = compute_rows(len(network.ends), partial(_are_short, network, thickness))
    while True:
        with np.errstate(all="ignore"):  # two sides of a cell that has closed up coincide
            strips = widen_sides(network, thickness)
        if not np.isfinite(strips.points).all():
            raise OptionError(TOO_THICK)
        is_folded = compute_rows(len(may_go), partial(_are_folded, network, strips, thickness))
        if not is_folded.any():
            return strips
        anticlockwise = strips.anticlockwise
        del strips
        if not (is_folded & may_go).any():
            raise OptionError(TOO_THICK)
        network, stays = _collapse_sides(network, anticlockwise, is_folded & may_go)
        del anticlockwise
        may_go = may_go[stays]


def _are_short(network: Network, thickness: float, sides: Array) -> Array:
    lengths = np.hypot(*(network.get_starts(2 * sides + 1) - network.get_starts(2 * sides)).T)
    shortest_wall = max(3 * thickness, NARROWEST_DOOR)
    found: Array = lengths < np.where(network.is_wall[sides], shortest_wall, 0.9 * NARROWEST_DOOR)
    return found


def _are_folded(network: Network, strips: Strips, thickness: float, sides: Array) -> Array:
    headings, points = network.compute_headings(2 * sides), strips.points
    right, left = (
        dot(points.take(strips.get_onward(halves), axis=0) - points.take(halves, axis=0), headings)
        for halves in (2 * sides, 2 * sides + 1)
    )
    found: Array = np.minimum(right, -left) < thickness / 50
    return found


def _collapse_sides(network: Network, anticlockwise: Array, wanted: Array) -> tuple[Network, Array]:
    """Collapse wanted sides that do not touch each other. Return the rest, and a mask of them.

    The vertices move in place.
    """
    places, ends, numbers = network.places, network.ends, np.flatnonzero(wanted)
    # Of the sides that meet at a vertex, only the last may go.
    vertices, touched = np.unique(ends[numbers].ravel(), return_inverse=True)
    touched, claims = touched.reshape(-1, 2), np.zeros(len(vertices), int)
    np.maximum.at(claims, touched, numbers[:, None])
    gone = numbers[(claims[touched] == numbers[:, None]).all(axis=1)]
    # A vertex on the rim hardly moves, and a corner of the rim even less.
    pairs, halves = ends[gone], 2 * gone[:, None] + (0, 1)
    pull = np.where(np.isin(pairs, ends[network.on_rim]), 1e6, 1)[..., None]
    pull[anticlockwise[anticlockwise[halves]] == halves] = 1e12
    places[pairs[:, 0]] = (places[pairs] * pull).sum(axis=1) / pull.sum(axis=1)
    merged = np.arange(len(places), dtype=np.int32)
    merged[pairs[:, 1]] = pairs[:, 0]
    stays = np.ones(len(ends), bool)
    stays[gone] = False
    return network._replace(ends=merged[ends]).select_sides(stays), stays


def _hash_points(points: Array) -> Array:
    """Return a number for each point, which is the same for points that coincide."""
    x, y = np.rint(points * 512 + 0.137).astype(np.int64).T
    found: Array = (x << 32) + y
    return found


def _sort_half_edges(network: Network) -> Array:
    """Return, for each half-edge, the next one anticlockwise round its vertex."""

    def make_keys(halves: Array) -> Array:
        x, y = (network.get_starts(halves ^ 1) - network.get_starts(halves)).T
        angles = ((np.arctan2(y, x) + np.pi + 0.01) * (_ANGLES / 2 / np.pi)).astype(int) % _ANGLES
        found: Array = network.ends.take(halves).astype(np.int64) * _ANGLES + angles
        return found

    order, is_first = _sort_keys(compute_rows(network.ends.size, make_keys), _ANGLES)
    before = np.roll(order, 1)
    before[is_first] = order[np.roll(is_first, -1)]
    found = np.empty_like(order)
    found[order] = before
    return found


def _sort_keys(keys: Array, span: int = 1) -> tuple[Array, Array]:
    """Return the keys' order, and where in it each run of equal `keys // span` begins."""
    order = np.argsort(keys)
    keys //= span
    keys.sort()
    begins = np.r_[True, keys[1:] != keys[:-1]]
    del keys
    return order.astype(np.int32), begins
