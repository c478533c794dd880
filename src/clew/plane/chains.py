"""Join lines into chains (polylines), and measure or simplify them. A line is x0, y0, x1, y1."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from librt.vecs import vec
from mypy_extensions import i32, i64

from clew.core.arrays import Array, as_array
from clew.plane import segments

_FINENESS = 2048  # points that are nearer than one part in this are one
_BAND_LINES = 1 << 16  # so many lines and their links fit in the processor's cache
_IRONINGS = 40
_CURVE = np.linspace(0, 1, 7)[:, None]


class Chains(NamedTuple):
    """Chain `n` is `points[firsts[n] : firsts[n + 1]]`. A ring ends in its first point."""

    points: Array
    firsts: Array

    def split(self) -> list[Array]:
        return np.split(self.points, self.firsts[1:-1]) if len(self.points) else []

    def split_into_batches(self, size: int) -> Iterator["Chains"]:
        for first in range(0, len(self.firsts) - 1, size):
            firsts = self.firsts[first : first + size + 1]
            yield Chains(self.points[firsts[0] : firsts[-1]], firsts - firsts[0])

    def mark_last_points(self) -> Array:
        found = np.zeros(len(self.points), bool)
        found[self.firsts[1:] - 1] = True
        return found

    def measure_reaches(self) -> Array:
        """Return how far along all the chains each point lies. Chains are one unit apart."""
        lengths = np.r_[measure_lengths(np.diff(self.points, axis=0)), 0]
        found: Array = np.r_[0, np.cumsum(np.where(self.mark_last_points(), 1, lengths))][:-1]
        return found

    def interpolate_points(self, reaches: Array, wanted: Array) -> Array:
        """Return the points that lie so far along, where `reaches` is from `measure_reaches`."""
        return np.column_stack([np.interp(wanted, reaches, axis) for axis in self.points.T])

    def to_lines(self) -> Array:
        found: Array = np.hstack([self.points[:-1], self.points[1:]])[~self.mark_last_points()[:-1]]
        return found

    def close(self) -> "Chains":
        """Make rings, by leading each chain back to its first point."""
        points = np.insert(self.points, self.firsts[1:], self.points[self.firsts[:-1]], axis=0)
        return Chains(points, self.firsts + np.arange(len(self.firsts)))

    def measure_areas(self) -> Array:
        """Return each ring's signed area, which is positive if it is clockwise with y downward."""
        wedges = np.r_[cross(self.points[:-1], self.points[1:]), 0] * ~self.mark_last_points()
        found: Array = np.add.reduceat(wedges, self.firsts[:-1]) / 2
        return found

    def select_points(self, is_kept: Array) -> "Chains":
        """`is_kept` has an entry for each point."""
        firsts = np.r_[0, np.cumsum(is_kept)][self.firsts]
        firsts = firsts[np.diff(firsts, prepend=-1) > 0]
        return Chains(self.points.compress(is_kept, axis=0), firsts)

    def select_chains(self, is_chosen: Array) -> "Chains":
        """`is_chosen` has an entry for each chain."""
        return self.select_points(is_chosen.repeat(np.diff(self.firsts)))

    def simplify(self, tolerance: float) -> "Chains":
        points, firsts = vec[float](self.points.ravel()), vec[i64](self.firsts.astype(np.int64))
        return self.select_points(
            as_array(segments.simplify_douglas_peucker(points, firsts, tolerance)) > 0
        )


def chain_lines(lines: Array, through_forks: bool = True) -> Chains:
    """Join the lines into as few chains as possible, reversing them where that is needed.

    To go `through_forks` in a huge drawing, it works band by band, and no chain leaves its band.
    """
    if not through_forks or len(lines) < 2 * _BAND_LINES:
        return _chain_band(lines, through_forks)
    parts = [_chain_band(band, True) for band in _cut_into_bands(lines)]
    starts = np.cumsum([0] + [len(part.points) for part in parts])
    firsts = [part.firsts[:-1] + start for part, start in zip(parts, starts, strict=False)]
    return Chains(np.concatenate([part.points for part in parts]), np.r_[*firsts, starts[-1]])


def _chain_band(lines: Array, through_forks: bool) -> Chains:
    ends = lines.reshape(-1, 2)
    passed, firsts = segments.find_euler_trails(vec[i32](number_points(ends)), through_forks)
    return Chains(ends.take(as_array(passed), axis=0), as_array(firsts))


def _cut_into_bands(lines: Array) -> Iterator[Array]:
    """Group the lines by where they begin, along the drawing's longer side."""
    across, down = np.ptp(lines[:: len(lines) // 1000, :2], axis=0)
    places = lines[:, int(down >= across)].copy()
    places -= places.min()
    bands = (places * (len(lines) // _BAND_LINES / (places.max() * 1.001 + 1e-9))).astype(np.uint16)
    for members in np.split(bands.argsort(kind="stable"), np.bincount(bands).cumsum()[:-1]):
        yield lines.take(members, axis=0)


def chain_rings(lines: Array) -> Chains:
    """Join lines that wind round an area into rings, keeping each line's direction."""
    numbers = number_points(lines.reshape(-1, 2))
    following = np.empty(len(lines), np.int32)
    following[np.argsort(numbers[1::2], kind="stable")] = np.argsort(numbers[::2], kind="stable")
    joints = np.column_stack([np.arange(len(lines)), following]).ravel().astype(np.int32)
    passed, firsts = segments.find_euler_trails(vec[i32](joints), True)
    return Chains(lines.reshape(-1, 2)[as_array(passed)], as_array(firsts))


def list_polygon_sides(corners: Array) -> Array:
    return np.hstack([corners, np.roll(corners, -1, axis=0)])


def hash_points(points: Array) -> Array:
    """Return an integer key for each point. Points that coincide get the same key."""
    x, y = np.rint(points * _FINENESS + 0.137).astype(np.int64).T
    found: Array = (x << 32) + y
    return found


def number_points(points: Array) -> Array:
    """Give each point the index of the first point that coincides with it."""
    return as_array(segments.find_first_occurrences(vec[i64](hash_points(points))))


def cross(first: Array, second: Array) -> Array:
    """Return the cross product, which is positive where `second` points clockwise of `first`."""
    found: Array = first[..., 0] * second[..., 1] - first[..., 1] * second[..., 0]
    return found


def measure_lengths(vectors: Array) -> Array:
    """This avoids `hypot`, whose last digit differs between platforms."""
    found: Array = np.sqrt(vectors[..., 0] ** 2 + vectors[..., 1] ** 2)
    return found


def sum_vectors(groups: Array, vectors: Array, count: int) -> Array:
    """Add up the vectors in each of so many groups, in order."""
    return np.column_stack([np.bincount(groups, axis, count) for axis in vectors.T])


def enumerate_groups(counts: Array) -> tuple[Array, Array]:
    """Given the sizes of groups, return each member's group and its index within that group."""
    counts = counts.astype(int, copy=False)
    groups = np.arange(len(counts)).repeat(counts)
    return groups, np.arange(len(groups)) - (np.cumsum(counts) - counts)[groups]


def subdivide_lines(lines: Array, longest: float) -> tuple[Array, Array]:
    """Cut each line into equal pieces. Return them, and the line that each piece is from."""
    starts, along = lines[:, :2], lines[:, 2:] - lines[:, :2]
    counts = (measure_lengths(along) // longest).astype(int) + 1
    line, place = enumerate_groups(counts)
    ends = [starts[line] + along[line] * ((place + n) / counts[line])[:, None] for n in (0, 1)]
    ends[1][np.cumsum(counts) - 1] = lines[:, 2:]
    return np.hstack(ends), line


def smooth_lines(lines: Array, farthest: float) -> Array:
    """Iron out small kinks, and move no point farther than given. Forks and ends stay."""
    chains = _resample_chains(chain_lines(lines, through_forks=False), 2.5 * farthest)
    is_last = chains.mark_last_points()
    is_inner = 1.0 * ~(is_last[1:-1] | is_last[:-2])

    def measure_bends(values: Array) -> Array:
        found = np.zeros(values.shape)
        found[:, 1:-1] = ((values[:, :-2] + values[:, 2:]) / 2 - values[:, 1:-1]) * is_inner
        return found

    points = original = chains.points.T.copy()  # a row of x and a row of y are faster to work on
    for _ in range(_IRONINGS):  # unlike plain averaging, this keeps an arc's size
        shifts = points - 0.4 * measure_bends(measure_bends(points)) - original
        points = original + shifts * (farthest / np.maximum(measure_lengths(shifts.T), farthest))
    return chains._replace(points=points.T.copy()).simplify(farthest / 25).to_lines()


def _resample_chains(chains: Chains, step: float) -> Chains:
    """Space each chain's points evenly, about a step apart."""
    reaches = chains.measure_reaches()
    starts, ends = reaches[chains.firsts[:-1]], reaches[chains.firsts[1:] - 1]
    counts = ((ends - starts) // step).astype(int) + 2
    chain, place = enumerate_groups(counts)
    wanted = starts[chain] + (ends - starts)[chain] * place / (counts[chain] - 1)
    return Chains(chains.interpolate_points(reaches, wanted), np.r_[0, np.cumsum(counts)])


def round_corners(lines: Array, reach: float, pinned: Array | None = None) -> Array:
    """Replace each bend by a quadratic Bézier curve that begins at most `reach` before it.

    Forks stay sharp, and so do the points whose keys are `pinned`.
    """
    chains = chain_lines(lines, through_forks=False)
    points, is_last = chains.points, chains.mark_last_points()
    before, after = (np.roll(points, step, axis=0) - points for step in (1, -1))
    to_before, to_after = (
        np.maximum(measure_lengths(way), 1e-9)[:, None] for way in (before, after)
    )
    is_straight = (before * after / to_before / to_after).sum(axis=1) < -0.995
    is_bend = ~(is_last | np.roll(is_last, 1) | is_straight)
    if pinned is not None:
        is_bend &= ~np.isin(hash_points(points), pinned)
    counts = np.where(is_bend, len(_CURVE), 1)
    point, place = enumerate_groups(counts)
    back, onward = (
        (way * np.minimum(reach / length, 0.5) * is_bend[:, None])[point]
        for way, length in ((before, to_before), (after, to_after))
    )
    curves = points[point] + back * (1 - _CURVE[place]) ** 2 + onward * _CURVE[place] ** 2
    found = Chains(curves, np.r_[0, np.cumsum(counts)][chains.firsts]).to_lines()
    kept: Array = found[measure_lengths(found[:, 2:] - found[:, :2]) > 1e-9]
    return kept
