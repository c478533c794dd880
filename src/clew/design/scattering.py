"""Spread points evenly over some cells, by Lloyd's relaxation on a sample of them."""

from math import sqrt
from typing import Final

from librt.vecs import vec
from mypy_extensions import i32, i64

from clew.analysis.places import Places
from clew.core.rng import Rng

_SAMPLES_FOR_A_POINT: Final = 16
_FEWEST_SAMPLES: Final = 400
_ROUNDS: Final = 10
_FAR: Final = 1e18


def spread_points(places: Places, cells: vec[i32], count: i64, rng: Rng) -> list[int]:
    """Return `count` of the cells. `places` is indexed by cell. No point leaves its floor."""
    wanted = min(max(_SAMPLES_FOR_A_POINT * count, i64(_FEWEST_SAMPLES)), len(cells))
    samples = _draw_evenly(cells, wanted, rng)
    points = _draw_evenly(samples, count, rng)
    xs = vec[float]([places.xs[i64(point)] for point in points])
    ys = vec[float]([places.ys[i64(point)] for point in points])
    zs = vec[float]([places.zs[i64(point)] for point in points])
    for _round in range(_ROUNDS):
        groups: list[list[int]] = [[] for _point in points]
        for sample in samples:
            groups[_find_nearest(places, i64(sample), xs, ys, zs)].append(int(sample))
        for index in range(count):
            group = [c for c in groups[index] if places.zs[c] == zs[index]]
            if group:
                xs[index], ys[index] = find_middle(places, group)
                points[index] = i32(_find_central(places, group, xs[index], ys[index]))
    return [int(point) for point in points]


def find_middle(places: Places, cells: list[int]) -> tuple[float, float]:
    x = y = 0.0
    for cell in cells:
        x, y = x + places.xs[cell], y + places.ys[cell]
    return x / len(cells), y / len(cells)


def _draw_evenly(cells: vec[i32], count: i64, rng: Rng) -> vec[i32]:
    """Cut the list into `count` runs, and draw one cell from each."""
    drawn = vec[i32]([0] * count)
    for index in range(count):
        first, last = index * len(cells) // count, (index + 1) * len(cells) // count
        drawn[index] = cells[first + rng.below(last - first)]
    return drawn


def _find_nearest(places: Places, cell: i64, xs: vec[float], ys: vec[float], zs: vec[float]) -> i64:
    x, y, z = places.xs[cell], places.ys[cell], places.zs[cell]
    best: i64 = 0
    least = _FAR
    for index in range(len(xs)):
        if abs(ys[index] - y) < least and zs[index] == z:
            apart = _measure_gap(xs[index] - x, ys[index] - y)
            if apart < least:
                best, least = index, apart
    return best


def _find_central(places: Places, cells: list[int], x: float, y: float) -> int:
    return min([(_measure_gap(places.xs[c] - x, places.ys[c] - y), c) for c in cells])[1]


def _measure_gap(across: float, down: float) -> float:  # inline
    return sqrt(across * across + down * down)
