"""Widen the sides of cells to strips that meet at their corners, using a half-edge structure.

Half-edge h runs along line h // 2, forwards if h is even, and then has its cell on the right.
"""

from typing import NamedTuple

import numpy as np

from clew.core.arrays import Array
from clew.errors import OptionError
from clew.shapes.polygons.outlines import NARROWEST_DOOR

TOO_THICK = "walls this thick would close a passage of this shape: use a smaller `wall_thickness`"
_ANGLES = 4096


class Strips(NamedTuple):
    """Each array has an entry for each half-edge."""

    points: Array  # the strip's corner, to the right of where the half-edge begins
    vertex: Array  # the number of the vertex where it begins
    clockwise: Array  # the next half-edge round that vertex
    anticlockwise: Array
    onward: Array  # the next half-edge round the same cell
    first: Array  # the first half-edge at that vertex
    vectors: Array


def widen_sides(lines: Array, thickness: float) -> Strips:
    ends = lines.reshape(-1, 2)
    vectors = lines[:, [2, 3, 0, 1]].reshape(-1, 2) - ends
    vectors /= np.hypot(*vectors.T)[:, None]
    vertex, clockwise, first = _sort_half_edges(ends, vectors)
    half = np.arange(len(ends))
    anticlockwise = np.empty_like(clockwise)
    anticlockwise[clockwise] = half
    right = vectors[:, ::-1] * (-1, 1)
    cosine = np.einsum("ij,ij->i", vectors, vectors[clockwise])
    points = ends + (right - right[clockwise]) * (thickness / 2 / (1 - cosine))[:, None]
    return Strips(points, vertex, clockwise, anticlockwise, anticlockwise[half ^ 1], first, vectors)


def widen_without_folds(
    lines: Array, is_wall: Array, on_rim: Array, thickness: float
) -> tuple[Strips, Array]:
    """Return the strips, and the numbers of the lines that have one.

    The strip of a short side can fold over. Such a side is collapsed to a point, unless a passage
    needs it.
    """
    lengths = np.hypot(*(lines[:, 2:] - lines[:, :2]).T)
    may_go = lengths < np.where(is_wall, max(3 * thickness, NARROWEST_DOOR), 0.9 * NARROWEST_DOOR)
    kept = np.flatnonzero(np.diff(_hash_points(lines.reshape(-1, 2)))[::2])
    lines = lines[kept]
    while True:
        with np.errstate(all="ignore"):  # two sides of a cell that has closed up coincide
            strips = widen_sides(lines, thickness)
        if not np.isfinite(strips.points).all():
            raise OptionError(TOO_THICK)
        left = np.einsum("ij,ij->i", strips.points[strips.onward] - strips.points, strips.vectors)
        is_folded = (left < thickness / 50).reshape(-1, 2).any(axis=1)
        if not is_folded.any():
            return strips, kept
        if not (is_folded & may_go[kept]).any():
            raise OptionError(TOO_THICK)
        lines, stays = _collapse_edges(lines, strips.vertex, is_folded & may_go[kept], on_rim[kept])
        kept = kept[stays]


def _collapse_edges(
    lines: Array, vertex: Array, wanted: Array, on_rim: Array
) -> tuple[Array, Array]:
    """Collapse wanted lines that do not touch each other. Return the rest, and a mask of them."""
    ends, numbers = vertex.reshape(-1, 2), np.flatnonzero(wanted)
    claims = np.full(vertex.max() + 1, -1)
    np.maximum.at(claims, ends[numbers], numbers[:, None])
    gone = numbers[(claims[ends[numbers]] == numbers[:, None]).all(axis=1)]
    # A vertex on the rim hardly moves, and a corner of the rim even less.
    weights = np.ones(len(claims))
    weights[ends[on_rim]] = 1e6
    weights[np.bincount(vertex) == 2] = 1e12
    places = np.empty((len(claims), 2))
    places[vertex] = lines.reshape(-1, 2)
    pull = weights[ends[gone], None]
    places[ends[gone]] = ((places[ends[gone]] * pull).sum(axis=1) / pull.sum(axis=1))[:, None]
    stays = np.ones(len(lines), bool)
    stays[gone] = False
    return places[ends[stays]].reshape(-1, 4), stays


def _hash_points(points: Array) -> Array:
    """Return a number for each point, which is the same for points that coincide."""
    x, y = np.rint(points * 512 + 0.137).astype(np.int64).T
    found: Array = x * (y.max() + 1) + y
    return found


def _sort_half_edges(ends: Array, vectors: Array) -> tuple[Array, Array, Array]:
    """Return each half-edge's vertex, the next half-edge clockwise there, and the first there."""
    angle = np.arctan2(vectors[:, 1], vectors[:, 0]) + np.pi + 0.01
    places = _hash_points(ends)
    order = np.argsort(places * _ANGLES + (angle * (_ANGLES / 2 / np.pi)).astype(int) % _ANGLES)
    begins = np.r_[True, np.diff(places[order]) != 0]
    vertex, clockwise = np.empty_like(order), np.empty_like(order)
    vertex[order] = np.cumsum(begins) - 1
    first = order[begins][vertex]
    clockwise[order] = np.where(np.roll(begins, -1), first[order], np.roll(order, -1))
    return vertex, clockwise, first
