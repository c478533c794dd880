"""Strokes hold the straight lines and arcs of a drawing in arrays, to work on many at a time."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from clew.core.arrays import Array
from clew.plane.chains import enumerate_groups

_EPSILON = 1e-4


class Strokes(NamedTuple):
    """Arcs run clockwise, which with y downward is towards the larger angle."""

    lines: Array = np.empty((0, 4))  # x0, y0, x1, y1
    arcs: Array = np.empty((0, 5))  # centre x, centre y, radius, first angle, last angle

    def transform(self, scale: float, x: float, y: float) -> "Strokes":
        arcs = self.arcs * [scale, scale, scale, 1, 1] + [x, y, 0, 0, 0]
        return Strokes(self.lines * scale + [x, y, x, y], arcs)

    def merge(self) -> "Strokes":
        """Join strokes that continue each other into one."""
        return Strokes(_merge_lines(self.lines), _merge_arcs(self.arcs))

    def flatten(self, tolerance: float) -> Array:
        """Return only lines: arcs become chords that stray by at most `tolerance`."""
        arcs = split_arcs(self.arcs, np.sqrt(8 * tolerance / np.maximum(self.arcs[:, 2], 1e-9)))
        return np.concatenate([self.lines, make_chords(arcs)])


def join_strokes(parts: Iterable[Strokes]) -> Strokes:
    lines, arcs = zip(Strokes(), *parts, strict=True)
    return Strokes(np.concatenate(lines), np.concatenate(arcs))


def split_arcs(arcs: Array, widest: Array | float) -> Array:
    """Cut each arc into equal arcs of at most the angle `widest`."""
    sweeps = arcs[:, 4] - arcs[:, 3]
    counts = np.maximum(np.ceil(sweeps / widest - 1e-9), 1).astype(int)
    pieces = arcs.repeat(counts, axis=0)
    step = (sweeps / counts).repeat(counts)
    pieces[:, 3] += step * enumerate_groups(counts)[1]
    pieces[:, 4] = pieces[:, 3] + step
    return pieces


def make_chords(arcs: Array) -> Array:
    x, y, radius, first, last = arcs.T
    ends = [(x + radius * np.cos(angle), y + radius * np.sin(angle)) for angle in (first, last)]
    return np.column_stack([*ends[0], *ends[1]])


def _find_touching_runs(tracks: Array, starts: Array, ends: Array) -> tuple[Array, Array]:
    """Return the first and last member of each run of intervals that touch on one track."""
    span = ends.max() - starts.min() + 1
    order = np.argsort(tracks * span + starts)
    breaks = (np.diff(tracks[order]) != 0) | (starts[order[1:]] > ends[order[:-1]] + _EPSILON)
    return order[np.r_[True, breaks]], order[np.r_[breaks, True]]


def _merge_lines(lines: Array) -> Array:
    if not len(lines):
        return lines
    x0, y0, x1, y1 = lines.T
    # Sixths of a turn and right angles are all multiples of 15 degrees; spokes are not, and stay.
    turns = np.arctan2(y1 - y0, x1 - x0) * (12 / np.pi)
    headings = np.rint(turns).astype(np.int8)
    regular = np.abs(turns - headings) < 1e-6
    found = [lines[~regular]]
    headings = np.where(regular, headings % 24, 24)
    for heading in {int(h) % 12 for h in np.flatnonzero(np.bincount(headings)[:24])}:
        group = np.concatenate(
            [lines[headings == heading], lines[headings == heading + 12][:, [2, 3, 0, 1]]]
        )
        cos, sin = np.cos(heading * np.pi / 12), np.sin(heading * np.pi / 12)
        x0, y0, x1, y1 = group.T
        tracks = np.rint((y0 * cos - x0 * sin) * 100 + 0.123)
        first, last = _find_touching_runs(tracks, x0 * cos + y0 * sin, x1 * cos + y1 * sin)
        found.append(np.hstack([group[first, :2], group[last, 2:]]))
    return np.concatenate(found)


def _merge_arcs(arcs: Array) -> Array:
    if not len(arcs):
        return arcs
    first, last = _find_touching_runs(np.rint(arcs[:, 2] * 100), arcs[:, 3], arcs[:, 4])
    return np.column_stack([arcs[first, :4], arcs[last, 4]])
