"""Hold many polygons in flat arrays, and measure them all at once.

A seed's maze depends on these measures. So every sum is rounded only once, which gives the same
result on every platform.
"""

from functools import cached_property
from math import fsum

import numpy as np
from librt.vecs import vec
from mypy_extensions import i32

from clew.core.arrays import Array
from clew.plane.chains import cross, measure_lengths
from clew.shapes.polygons.outlines import Outlines

NO_TWIN = -1


class Rings:
    """Polygon `n` has the next `counts[n]` of the `corners`, which are indices of `points`.

    Each corner begins a side with the same index.
    """

    def __init__(self, points: Array, corners: Array, counts: Array) -> None:
        self.points, self.corners, self.counts = points, corners, counts
        self.firsts = np.cumsum(counts) - counts
        self.owners = np.arange(len(counts)).repeat(counts)  # of each side
        self.following = list_next_corners(counts)

    @cached_property
    def starts(self) -> Array:
        return self.points.take(self.corners, axis=0)

    @cached_property
    def vectors(self) -> Array:
        found: Array = self.starts.take(self.following, axis=0) - self.starts
        return found

    @cached_property
    def lengths(self) -> Array:
        return measure_lengths(self.vectors)

    @cached_property
    def offsets(self) -> tuple[Array, Array]:
        """Each side's start and end, measured from its polygon's first corner."""
        starts = self.starts - self.starts[self.firsts].repeat(self.counts, axis=0)
        return starts, starts.take(self.following, axis=0)

    @cached_property
    def areas(self) -> Array:
        """An area is positive if the polygon is clockwise."""
        return sum_groups(cross(*self.offsets), self.counts) / 2

    @cached_property
    def widths(self) -> Array:
        """The width of a square, or a circle, with the same ratio of area to perimeter."""
        outlines = sum_groups(self.lengths, self.counts)
        found: Array = 4 * np.abs(self.areas) / np.where(outlines, outlines, 1)
        return found

    @cached_property
    def twins(self) -> Array:
        return find_twins(self.corners, self.following)

    def get_lines(self, sides: Array) -> Array:
        return np.hstack([self.starts.take(at, axis=0) for at in (sides, self.following[sides])])


def make_separate_rings(points: Array, counts: Array) -> Rings:
    """Make polygons that share no corners."""
    return Rings(points, np.arange(len(points)), counts)


def make_outlines(
    counts: Array, centres: Array, corners: Array, beyond: Array, doors: Array
) -> Outlines:
    """The first two arrays have a row for each polygon, and the others one for each side."""
    found = Outlines()
    found.firsts = vec[i32](np.r_[0, np.cumsum(counts)].astype(np.int32))
    found.centres, found.corners = vec[float](centres.ravel()), vec[float](corners.ravel())
    found.beyond, found.doors = vec[i32](beyond.astype(np.int32)), vec[i32](doors.astype(np.int32))
    found.degree = max(1, int(doors.max()) + 1)
    return found


def list_next_corners(counts: Array) -> Array:
    """Given how many corners each ring has, return each corner's successor in its ring."""
    counts = counts[counts > 0].astype(int, copy=False)
    ends, found = np.cumsum(counts), np.arange(1, counts.sum() + 1)
    found[ends - 1] = ends - counts
    return found


def find_twins(corners: Array, following: Array) -> Array:
    """For each side, find one that joins the same corners in the other direction, or NO_TWIN."""
    starts = corners.astype(np.int64)  # NumPy's own indices have 32 bits in a browser
    ends = starts[following]
    sides, backs = starts << 32 | ends, ends << 32 | starts
    order = np.argsort(sides, kind="stable")
    found = order[np.searchsorted(sides[order], backs) % len(order)]
    return np.where(sides[found] == backs, found, NO_TWIN)


def sum_groups(values: Array, counts: Array) -> Array:
    """Add up each next `counts[n]` values, with the same result as `math.fsum`."""
    firsts, found = np.cumsum(counts) - counts, np.zeros(len(counts))
    for count in np.flatnonzero(np.bincount(counts)).tolist():
        groups = np.flatnonzero(counts == count)
        columns = [values[firsts[groups] + place] for place in range(count)]
        # One addition is rounded only once in any case.
        rows = zip(*(column.data for column in columns), strict=True)
        found[groups] = sum(columns) if count <= 2 else np.fromiter(map(fsum, rows), float)
    return found


def dot(first: Array, second: Array) -> Array:
    found: Array = first[..., 0] * second[..., 0] + first[..., 1] * second[..., 1]
    return found
