"""Find which of many points are close together or inside a polygon, and which lines intersect."""

import numpy as np

from clew.core.arrays import Array
from clew.plane.chains import cross, enumerate_groups, subdivide_lines

_MOST_PAIRS = 1 << 20
_AROUND = np.array([(-1, -1), (-1, 1), (1, -1), (1, 1)]) * 0.4999


def find_close_pairs(points: Array, others: Array) -> tuple[Array, Array]:
    """Pair each point with all others within half a unit, and with some that are farther away."""
    keys = _hash_squares(others)
    order = np.argsort(keys, kind="stable")
    wanted = _hash_squares((points[:, None] + _AROUND).reshape(-1, 2))
    first, end = (np.searchsorted(keys[order], wanted, way) for way in ("left", "right"))
    asker, place = enumerate_groups(end - first)
    return asker // len(_AROUND), order[first[asker] + place]


def find_intersections(lines: Array, others: Array) -> tuple[Array, Array, Array, Array]:
    """Return the indices of the pairs that cross, and the share of each line before that point."""
    (pieces, line), (other_pieces, other) = (
        subdivide_lines(each, 0.49) for each in (lines, others)
    )
    first, second = find_close_pairs(find_midpoints(pieces), find_midpoints(other_pieces))
    pairs = np.unique(line[first].astype(np.int64) * len(others) + other[second])
    first, second = (each.astype(int) for each in np.divmod(pairs, len(others) or 1))
    shares, do_cross = [], np.ones(len(first), bool)
    for own, across in ((lines[first], others[second]), (others[second], lines[first])):
        along = across[:, 2:] - across[:, :2]
        before, after = (cross(along, own[:, n : n + 2] - across[:, :2]) for n in (0, 2))
        do_cross &= (before > 0) != (after > 0)
        shares.append(before / np.where(before == after, 1, before - after))
    return first[do_cross], second[do_cross], shares[0][do_cross], shares[1][do_cross]


def are_inside(points: Array, lines: Array) -> Array:
    """Whether each point is inside the rings that the lines make, by the even-odd rule."""
    parts = np.array_split(points, 1 + len(points) * len(lines) // _MOST_PAIRS)
    return np.concatenate([cast_rays(some, lines).sum(axis=1) % 2 == 1 for some in parts])


def cast_rays(points: Array, lines: Array) -> Array:
    """For each point and line, say whether the line crosses a ray from the point to the right."""
    start, end = lines[:, :2] - points[:, None], lines[:, 2:] - points[:, None]
    is_level = (start[..., 1] > 0) != (end[..., 1] > 0)
    found: Array = is_level & ((cross(start, end) > 0) == (end[..., 1] > 0))
    return found


def find_midpoints(lines: Array) -> Array:
    found: Array = (lines[:, :2] + lines[:, 2:]) / 2
    return found


def _hash_squares(points: Array) -> Array:
    x, y = np.floor(points).astype(np.int64).T
    found: Array = (x << 32) + y
    return found
