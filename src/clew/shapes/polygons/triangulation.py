"""Triangulate a polygon by ear clipping."""

import numpy as np

from clew.core.arrays import Array
from clew.plane.chains import cross

_FLAT = 1e-9


def triangulate(corners: Array) -> Array:
    """Return clockwise triangles, as indices of corners. The fattest ear is cut off first."""
    left = np.arange(len(corners))
    found = []
    while len(left) > 2:
        triples = np.column_stack([np.roll(left, 1), left, np.roll(left, -1)])
        starts = corners[triples]
        along = np.roll(starts, -1, axis=1) - starts
        is_within = (cross(along[:, :, None], corners[left] - starts[:, :, None]) > -_FLAT).all(1)
        fatness = cross(along[:, 0], along[:, 1]) / (along**2).sum(axis=(1, 2))
        ear = np.argmax(fatness - (is_within.sum(axis=1) > 3))  # an ear holds no other corner
        found.append(triples[ear])
        left = np.delete(left, ear)
    return np.array(found)
