"""Merge the points that nearly coincide, such as a corner that several polygons give."""

from itertools import product

import numpy as np

from clew.core.arrays import Array

TOLERANCE = 0.004  # of a usual cell's width: corners that are nearer are one
_COLUMN = 3_000_000_000  # the keys in one column of squares; more than any tiling has rows
_AROUND = [across * _COLUMN + down for across, down in product((0, -1, 1), repeat=2)]


def weld_points(points: Array) -> tuple[Array, Array]:
    """Return the points that are kept, and for each given point the index of its own among them.

    The plane is cut into tiny squares. A point merges with an earlier one that is kept, in its own
    square or in one of the eight round it.
    """
    columns, rows = np.floor(points / TOLERANCE).astype(np.int64).T
    keys = columns * _COLUMN + rows
    squares, firsts, square = np.unique(keys, return_index=True, return_inverse=True)
    leaders = firsts[square]
    is_crowded = np.zeros(len(squares), bool)
    for step in _AROUND[1:]:
        is_crowded |= squares.take(np.searchsorted(squares, squares + step), mode="clip") == (
            squares + step
        )
    # Only where neighbouring squares both hold points does the order of the points matter.
    crowded = np.flatnonzero(is_crowded[square])
    leaders[crowded] = _find_leaders_in_turn(crowded.tolist(), keys[crowded].tolist())
    is_kept = leaders == np.arange(len(points))
    return points[is_kept], (np.cumsum(is_kept) - 1)[leaders]


def _find_leaders_in_turn(points: list[int], keys: list[int]) -> list[int]:
    kept: dict[int, int] = {}

    def find_leader(point: int, key: int) -> int:
        for step in _AROUND:
            if key + step in kept:
                return kept[key + step]
        return kept.setdefault(key, point)

    return [*map(find_leader, points, keys)]
