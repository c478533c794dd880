"""Lay lanes one cell apart, which run along a silhouette's outline and then further and further in.

A lane is the middle line of a corridor. Only sums, products and square roots of floats are used,
since every platform rounds those alike.
"""

import numpy as np

from clew.core.arrays import Array
from clew.core.rng import Rng
from clew.plane.chains import Chains, enumerate_groups, measure_lengths, sum_vectors
from clew.plane.intersections import find_close_pairs
from clew.shapes.flow.depths import Depths

_STEP = 0.25  # between a lane's points
_NEAREST = 0.8  # two lanes may begin so near, and are then pushed apart
_OWN_REACH = 6  # points of a lane that are too near along it to be its neighbours
_WIDEST_GAP = 0.95  # a place so far from every lane gets one of its own
_SHALLOWEST = 0.4
_SHORE = 0.52  # a lane that is less deep is pushed inward
_ROUNDS = 30


def lay_lanes(depths: Depths, rng: Rng) -> Chains:
    """A lane that is a ring does not repeat its first point."""
    rings = [
        _resample_ring(ring, rng)
        for level in range(int(depths.pixels.max() + 1 - _SHALLOWEST))
        for ring in depths.trace_contours(min(level + 0.5, depths.pixels.max() - 0.03)).split()
    ]
    if not rings:
        return Chains(np.empty((0, 2)), np.zeros(1, int))
    lanes = _drop_crowded_points(_join_lanes(rings))
    return _relax_lanes(_join_lanes(lanes + _fill_gaps(np.vstack(lanes), depths)), depths)


def resample_line(points: Array, shares: Array) -> Array:
    """Return the points at those shares of a polyline's length."""
    reached = _measure_reach(points)
    wanted = shares * reached[-1]
    last = np.clip(np.searchsorted(reached, wanted), 1, len(points) - 1)
    back = (reached[last] - wanted) / np.maximum(reached[last] - reached[last - 1], 1e-9)
    found: Array = points[last] + (points[last - 1] - points[last]) * back[:, None]
    return found


def measure_line(points: Array) -> float:
    return float(_measure_reach(points)[-1])


def _measure_reach(points: Array) -> Array:
    """Sum in order, since NumPy's own sum groups its terms differently on each processor."""
    return np.concatenate([[0], np.cumsum(measure_lengths(np.diff(points, axis=0)))])


def is_ring(lane: Array) -> bool:
    return len(lane) > 2 * _OWN_REACH and bool(measure_lengths(lane[0] - lane[-1]) < 2 * _STEP)


def _resample_ring(ring: Array, rng: Rng) -> Array:
    count = max(round(measure_line(ring) / _STEP), 1)
    return np.roll(resample_line(ring, np.arange(count) / count), rng.below(count), axis=0)


def _join_lanes(lanes: list[Array]) -> Chains:
    return Chains(np.vstack(lanes), np.cumsum([0, *map(len, lanes)]))


def _list_rivals(lanes: Chains, reach: float, closed: Array) -> tuple[Array, Array]:
    """List the pairs of near points, the earlier first, that are not neighbours along a lane."""
    points, counts = lanes.points, np.diff(lanes.firsts)
    first, second = find_close_pairs(points / (2 * reach), points / (2 * reach))
    apart = points.take(first, 0) - points.take(second, 0)
    is_near = (first < second) & (measure_lengths(apart) < reach)
    first, second, lane = first[is_near], second[is_near], enumerate_groups(counts)[0]
    along = np.where(closed[lane[first]], counts[lane[first]] - (second - first), len(points))
    is_rival = (lane[first] != lane[second]) | (np.minimum(second - first, along) > _OWN_REACH)
    order = np.lexsort((first[is_rival], second[is_rival]))
    return first[is_rival][order], second[is_rival][order]


def _drop_crowded_points(rings: Chains) -> list[Array]:
    """Where a contour comes back beside itself, as in a thin limb, only one side can stay."""
    is_kept = [True] * len(rings.points)
    earlier, later = _list_rivals(rings, _NEAREST, np.ones(len(rings.firsts), bool))
    for first, second in zip(earlier.tolist(), later.tolist(), strict=True):
        is_kept[second] &= not is_kept[first]
    lanes: list[Array] = []
    for ring, kept in zip(rings.split(), np.split(is_kept, rings.firsts[1:-1]), strict=True):
        ring, kept = (np.roll(each, -kept.argmin(), axis=0) for each in (ring, kept))
        edges = np.flatnonzero(np.diff(np.r_[False, kept, False]))
        lanes += [ring[first:end] for first, end in edges.reshape(-1, 2)]
    return lanes


def _fill_gaps(points: Array, depths: Depths) -> list[Array]:
    places = depths.list_places(_SHALLOWEST + 0.05, _STEP)
    places = places[depths.measure_gaps(points, places) > _WIDEST_GAP - _STEP]  # only for speed
    place, point = find_close_pairs(places / 2.4, points / 2.4)
    room = np.full(len(places), 1.2)
    np.minimum.at(room, place, measure_lengths(places[place] - points[point]))
    places, room = places[room > _WIDEST_GAP], room[room > _WIDEST_GAP]
    added = []
    while len(room) and room.max() > _WIDEST_GAP:
        added.append(places[room.argmax()][None])
        room = np.minimum(room, measure_lengths(places - added[-1]))
    return added


def _relax_lanes(lanes: Chains, depths: Depths) -> Chains:
    """Smooth each lane, and push it from those that are too near, so that widths even out."""
    points, numbers = lanes.points.copy(), np.arange(len(lanes.points))
    closed = np.array([is_ring(lane) for lane in lanes.split()])
    firsts, lasts = lanes.firsts[:-1], lanes.firsts[1:] - 1
    before, after = numbers - 1, numbers + 1
    before[firsts], after[lasts] = np.where(closed, lasts, firsts), np.where(closed, firsts, lasts)
    is_inner = ((before != numbers) & (after != numbers))[:, None]
    first, second = _list_rivals(lanes, 1.3, closed)
    coastal = np.flatnonzero(depths.measure(points) < 1)
    for _ in range(_ROUNDS):
        bends = ((points.take(before, 0) + points.take(after, 0)) / 2 - points) * is_inner
        kinks = (bends.take(before, 0) + bends.take(after, 0)) / 2 - bends
        forces = 0.04 * bends - 0.3 * kinks * is_inner
        apart = points.take(first, 0) - points.take(second, 0)
        lengths = measure_lengths(apart)
        pushes = apart * (0.08 * np.maximum(1.08 - lengths, 0) / lengths)[:, None]
        forces += sum_vectors(first, pushes, len(points)) - sum_vectors(second, pushes, len(points))
        shallows = np.maximum(_SHORE - depths.measure(points[coastal]), 0)
        forces[coastal] += 0.7 * depths.measure_slopes(points[coastal]) * shallows[:, None]
        points += forces.clip(-0.05, 0.05)
    return lanes._replace(points=points)
