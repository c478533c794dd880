"""Merge the edges of a relief that continue each other, so that a straight wall has one face."""

import numpy as np

from clew.core.arrays import Array
from clew.plane.chains import cross
from clew.render.mesh.batches import Rows, split_batches
from clew.shapes.polygons.rings import dot

_STRAIGHT = 0.014  # the tangent of the least angle that counts as a bend


def merge_collinear_edges(points: Array, *edges: Rows) -> Array:
    """The edges must form rings, so that one edge leaves each point that one reaches."""
    following, is_passed = np.zeros(len(points), np.int32), np.zeros(len(points), bool)
    count = 0
    for some in split_batches(*edges):
        following[some[:, 0]] = some[:, 1]
        count += len(some)
    for some in split_batches(*edges):
        trio = (*some.T, following.take(some[:, 1]))
        first, middle, last = (points.take(each, axis=0).astype(float) for each in trio)
        before, after = middle - first, last - middle
        is_passed[some[:, 1]] = np.abs(cross(before, after)) < _STRAIGHT * dot(before, after)
    merged, done = np.empty((count - np.count_nonzero(is_passed), 2), np.int32), 0
    for some in split_batches(*edges):
        kept = some.compress(~is_passed.take(some[:, 0]), axis=0)
        merged[done : done + len(kept)] = kept
        done += len(kept)
    ends = merged[:, 1]
    unfinished = np.flatnonzero(is_passed[ends])
    while len(unfinished):
        ends[unfinished] = reached = following[ends[unfinished]]
        unfinished = unfinished[is_passed[reached]]
    return merged
