"""Join lines into chains (polylines), and measure or simplify them. A line is x0, y0, x1, y1."""

from typing import NamedTuple

import numpy as np
from librt.vecs import vec
from mypy_extensions import i32, i64

from clew.core.arrays import Array, view
from clew.plane import linking

_FINENESS = 2048  # points that are nearer than one part in this are one
_CURVE = np.linspace(0, 1, 7)[:, None]


class Chains(NamedTuple):
    """Chain `n` is `points[firsts[n] : firsts[n + 1]]`. A ring ends in its first point."""

    points: Array
    firsts: Array

    def each(self) -> list[Array]:
        return np.split(self.points, self.firsts[1:-1]) if len(self.points) else []

    def is_last(self) -> Array:
        found = np.zeros(len(self.points), bool)
        found[self.firsts[1:] - 1] = True
        return found

    def lines(self) -> Array:
        found: Array = np.hstack([self.points[:-1], self.points[1:]])[~self.is_last()[:-1]]
        return found

    def areas(self) -> Array:
        """Return each ring's signed area, which is positive if it is clockwise with y downward."""
        wedges = np.r_[cross(self.points[:-1], self.points[1:]), 0] * ~self.is_last()
        found: Array = np.add.reduceat(wedges, self.firsts[:-1]) / 2
        return found

    def only(self, is_kept: Array) -> "Chains":
        """`is_kept` has an entry for each point."""
        firsts = np.unique(np.r_[0, np.cumsum(is_kept)][self.firsts])
        return Chains(self.points[is_kept], firsts)

    def chosen(self, is_chosen: Array) -> "Chains":
        """`is_chosen` has an entry for each chain."""
        return self.only(is_chosen.repeat(np.diff(self.firsts)))

    def simplified(self, tolerance: float) -> "Chains":
        points, firsts = vec[float](self.points.ravel()), vec[i64](self.firsts.astype(np.int64))
        return self.only(view(linking.essential(points, firsts, tolerance)) > 0)


def chained(lines: Array, through_forks: bool = True) -> Chains:
    """Join the lines into as few chains as possible, reversing them where that is needed."""
    ends = lines.reshape(-1, 2)
    passed, firsts = linking.trails(vec[i32](numbers_of(ends)), through_forks)
    return Chains(ends[view(passed)], view(firsts))


def rings_of(lines: Array) -> Chains:
    """Join lines that wind round an area into rings, keeping each line's direction."""
    numbers = numbers_of(lines.reshape(-1, 2))
    following = np.empty(len(lines), np.int32)
    following[np.argsort(numbers[1::2], kind="stable")] = np.argsort(numbers[::2], kind="stable")
    joints = np.column_stack([np.arange(len(lines)), following]).ravel().astype(np.int32)
    passed, firsts = linking.trails(vec[i32](joints), True)
    return Chains(lines.reshape(-1, 2)[view(passed)], view(firsts))


def sides_round(corners: Array) -> Array:
    return np.hstack([corners, np.roll(corners, -1, axis=0)])


def keys_of(points: Array) -> Array:
    """Return an integer key for each point. Points that coincide get the same key."""
    x, y = np.rint(points * _FINENESS + 0.137).astype(np.int64).T
    found: Array = (x << 32) + y
    return found


def numbers_of(points: Array) -> Array:
    """Give each point the index of the first point that coincides with it."""
    return view(linking.numbered(vec[i64](keys_of(points))))


def cross(first: Array, second: Array) -> Array:
    """Return the cross product, which is positive where `second` points clockwise of `first`."""
    found: Array = first[..., 0] * second[..., 1] - first[..., 1] * second[..., 0]
    return found


def lengths(vectors: Array) -> Array:
    """This avoids `hypot`, whose last digit differs between platforms."""
    found: Array = np.sqrt(vectors[..., 0] ** 2 + vectors[..., 1] ** 2)
    return found


def counted_off(counts: Array) -> tuple[Array, Array]:
    """Given the sizes of groups, return each member's group and its index within that group."""
    counts = counts.astype(int, copy=False)
    groups = np.arange(len(counts)).repeat(counts)
    return groups, np.arange(len(groups)) - (np.cumsum(counts) - counts)[groups]


def divided(lines: Array, longest: float) -> tuple[Array, Array]:
    """Cut each line into equal pieces. Return them, and the line that each piece is from."""
    starts, along = lines[:, :2], lines[:, 2:] - lines[:, :2]
    counts = (lengths(along) // longest).astype(int) + 1
    line, place = counted_off(counts)
    ends = [starts[line] + along[line] * ((place + n) / counts[line])[:, None] for n in (0, 1)]
    ends[1][np.cumsum(counts) - 1] = lines[:, 2:]
    return np.hstack(ends), line


def rounded(lines: Array, reach: float, pinned: Array | None = None) -> Array:
    """Replace each bend by a quadratic Bézier curve that begins at most `reach` before it.

    Forks stay sharp, and so do the points whose keys are `pinned`.
    """
    chains = chained(lines, through_forks=False)
    points, is_last = chains.points, chains.is_last()
    before, after = (np.roll(points, step, axis=0) - points for step in (1, -1))
    to_before, to_after = (np.maximum(lengths(way), 1e-9)[:, None] for way in (before, after))
    is_straight = (before * after / to_before / to_after).sum(axis=1) < -0.995
    is_bend = ~(is_last | np.roll(is_last, 1) | is_straight)
    if pinned is not None:
        is_bend &= ~np.isin(keys_of(points), pinned)
    counts = np.where(is_bend, len(_CURVE), 1)
    point, place = counted_off(counts)
    back, onward = (
        (way * np.minimum(reach / length, 0.5) * is_bend[:, None])[point]
        for way, length in ((before, to_before), (after, to_after))
    )
    curves = points[point] + back * (1 - _CURVE[place]) ** 2 + onward * _CURVE[place] ** 2
    found = Chains(curves, np.r_[0, np.cumsum(counts)][chains.firsts]).lines()
    kept: Array = found[lengths(found[:, 2:] - found[:, :2]) > 1e-9]
    return kept
