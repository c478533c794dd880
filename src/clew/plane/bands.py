"""Join the parts of a figure, such as two letters, by bands that are wide enough to walk."""

import numpy as np

from clew.core.arrays import Array
from clew.plane import bitmaps
from clew.plane.chains import measure_lengths

_MOST_POINTS = 3000
_PULL = 0.04  # of equally short bands, the one nearest to the middle of its parts wins


def find_bands(cores: Array, least_area: float) -> Array:
    """Find the shortest lines that connect a mask's larger components, by Prim's algorithm."""
    found = bitmaps.label_components(cores)
    is_large = found.areas >= least_area
    if is_large.sum() < 2:
        return np.empty((0, 4))
    rims = np.argwhere(found.make_mask(is_large) & bitmaps.dilate(~cores))
    rims = rims[:: 1 + len(rims) // _MOST_POINTS]
    points, pieces = rims[:, ::-1] + 0.5, found.labels[tuple(rims.T)]
    tolls = _PULL * measure_lengths(points - found.centres[pieces])
    costs, sources = np.full(len(points), np.inf), np.zeros(len(points), int)
    is_joined = np.zeros(len(points), bool)
    bands: list[list[float]] = []
    nearest = 0
    while True:
        new = np.flatnonzero(pieces == pieces[nearest])
        is_joined[new] = True
        rest = np.flatnonzero(~is_joined)
        if not len(rest):
            return np.reshape(bands, (-1, 4))
        offers = measure_lengths(points[rest, None] - points[new]) + tolls[new] + tolls[rest, None]
        is_better = offers.min(axis=1) < costs[rest]
        costs[rest[is_better]] = offers.min(axis=1)[is_better]
        sources[rest[is_better]] = new[offers.argmin(axis=1)][is_better]
        nearest = int(rest[costs[rest].argmin()])
        bands.append([*points[sources[nearest]], *points[nearest]])
