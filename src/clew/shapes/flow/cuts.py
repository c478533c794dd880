"""Cut a lane into cells, so that its cuts line up with those of the lanes beside it."""

from math import inf
from operator import add

import numpy as np

from clew.core.arrays import Array
from clew.plane.chains import cross, measure_lengths
from clew.plane.intersections import find_close_pairs
from clew.shapes.flow import lanes

_FINE = 0.07  # between the places at which a lane may be cut
_SHORTEST, _USUAL, _LONGEST = 0.91, 1.1, 1.82  # a cell's length along its lane
_SITES = (np.arange(4) + 0.5) / 4  # along a cell
_AHEAD = 6  # places, over which a lane's heading is measured
_OVERHANG = 6  # places by which the last cell of an open lane reaches past its end
_FAR_MISS = 0.3  # a cut that misses a post by more does not look like a jog
_BEND_COST, _MISS_COST, _LENGTH_COST = 12, 4, 2.5
_FEWEST, _MOST = round(_SHORTEST / _FINE), round(_LONGEST / _FINE)  # places in a cell
_PRICES = [  # from the longest cell to the shortest
    _LENGTH_COST * (places * _FINE - _USUAL) * (places * _FINE - _USUAL)
    for places in range(_MOST, _FEWEST - 1, -1)
]


def cut_lane(lane: Array, posts: Array) -> tuple[list[Array], Array]:
    """Return some points along each cell, and the posts where the cuts meet the lane's sides."""
    is_ring = lanes.is_ring(lane)
    line = np.vstack([lane, lane[:1]]) if is_ring else lane
    if (count := round(lanes.measure_line(line) / _FINE)) < _FEWEST:
        return [lane], np.empty((0, 2))
    numbers = np.arange(count)
    places = lanes.resample_line(line, numbers / count)
    behind, ahead = (
        places.take(numbers + way, axis=0, mode="wrap" if is_ring else "clip")
        for way in (-_AHEAD, _AHEAD)
    )
    along = (ahead - behind) / np.maximum(measure_lengths(ahead - behind), 1e-9)[:, None]
    sides = [places + along[:, ::-1] * (way, -way) for way in (0.5, -0.5)]
    costs = _BEND_COST * np.abs(cross(places - behind, ahead - places))
    for side in sides:
        costs += _MISS_COST * (_measure_misses(side, along, posts) - 2 / 3 * _FAR_MISS)
    first, overhang = (int(costs.argmin()), 0) if is_ring else (0, _OVERHANG)
    padded = np.pad(np.roll(costs, -first), (overhang, overhang + 1))
    cuts = np.array(_choose_cuts(padded.tolist())) + first - overhang
    shares = (cuts[:-1, None] + np.diff(cuts)[:, None] * _SITES) / count
    sites = lanes.resample_line(line, (shares % 1 if is_ring else shares.clip(0, 1)).ravel())
    inner = cuts[1 : None if is_ring else -1] % count
    return [*sites.reshape(len(shares), -1, 2)], np.vstack([side[inner] for side in sides])


def _measure_misses(side: Array, along: Array, posts: Array) -> Array:
    """For each place on one side of a lane, measure how far along it the nearest post is."""
    misses = np.full(len(side), _FAR_MISS)
    post, place = find_close_pairs(posts, side)
    offsets, heading = posts.take(post, 0) - side.take(place, 0), along.take(place, 0)
    is_level = np.abs(cross(offsets, heading)) < 0.35
    lags = np.abs(offsets[:, 0] * heading[:, 0] + offsets[:, 1] * heading[:, 1])
    np.minimum.at(misses, place[is_level], lags[is_level])
    return misses


def _choose_cuts(costs: list[float]) -> list[int]:
    """Cut at both ends, and between them where it is cheapest, by dynamic programming."""
    totals = [inf] * _MOST + [0.0] + [inf] * (len(costs) - 1)  # for each place, from -_MOST
    befores = [0] * len(costs)
    for place in range(_FEWEST, len(costs)):
        ways = [*map(add, totals[place : place + len(_PRICES)], _PRICES)]
        total = min(ways)
        befores[place] = place - _MOST + ways.index(total)
        totals[place + _MOST] = total + costs[place]
    cuts = [len(costs) - 1]
    while cuts[-1]:
        cuts.append(befores[cuts[-1]])
    return cuts[::-1]
