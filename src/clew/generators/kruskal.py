"""Take the walls in random order, and open each one that parts two unconnected cells.

Bias: many short dead ends, evenly spread. Cost: nearly linear.

A large maze is worked one band of cells at a time, to stay in the processor's cache. That
gives the same maze. A wall inside one of the band's sets stays. A wall of a set that touches
no other band opens, since nothing outside can join that set sooner. The few other walls wait,
and are taken in their order at the end.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from clew.core.bits import MARKED
from clew.core.carver import Carver
from clew.core.rng import Rng
from clew.core.sets import DisjointSets

_BAND: Final = 1 << 16
_ITEM: Final = 0xFFFFFFFF  # a key is a wall's random rank, and below that 32 bits for an item


@final
class _Waiting:
    """Walls, each with a cell at a band's edge for the set on either side."""

    def __init__(self) -> None:
        self.keys = vec[i64]()
        self.items = vec[i32]()

    def add(self, key: i64, near: i64, far: i64) -> None:
        self.keys = append(self.keys, key & ~_ITEM | len(self.items))
        self.items = append(append(append(self.items, i32(key & _ITEM)), i32(near)), i32(far))


def carve(carver: Carver, rng: Rng, band: i64 = 0) -> None:
    size = len(carver.cells)
    band = band or max(i64(_BAND), 32 * carver.grid.stride)
    waiting = _Waiting()
    for first in range(i64(0), size, band):
        _carve_band(carver, rng, first, min(first + band, size), waiting)
    if len(waiting.keys):
        sets, items = DisjointSets(size), waiting.items
        for key in _by_rank(waiting.keys):
            at = key & _ITEM
            if sets.join(i64(items[at + 1]), i64(items[at + 2])):
                carver.carve(i64(items[at]) >> 3, i64(items[at]) & 7)


def _carve_band(carver: Carver, rng: Rng, first: i64, last: i64, waiting: _Waiting) -> None:
    cells = carver.cells
    walls = carver.edges(first, last)
    keys = vec[i64]([0] * len(walls))
    count: i64 = 0
    for wall in walls:
        key, cell = rng.bits() >> 1 << 32 | i64(wall), i64(wall) >> 3
        beyond = carver.step(cell, key & 7)
        if beyond < last:
            keys[count] = key
            count += 1
        else:
            waiting.add(key, cell, beyond)
            cells[cell] |= MARKED
            cells[beyond] |= MARKED

    # For each set's root: one of its cells that touches another band, or 0.
    gates = vec[i32]([i32(cell * i64(cells[cell] & MARKED != 0)) for cell in range(first, last)])
    for cell in range(first, last):
        cells[cell] &= 0xFF ^ MARKED
    sets = DisjointSets(last - first)
    for key in _by_rank(keys[:count]):
        cell, direction = (key & _ITEM) >> 3, key & 7
        near, far = sets.root(cell - first), sets.root(carver.step(cell, direction) - first)
        if near != far:
            near_gate, far_gate = gates[near], gates[far]
            gates[sets.merge(near, far)] = max(near_gate, far_gate)
            if min(near_gate, far_gate):
                waiting.add(key, i64(near_gate), i64(far_gate))
            else:
                carver.carve(cell, direction)


def _by_rank(keys: vec[i64]) -> vec[i64]:
    """A radix sort, one byte at a time."""
    spare = keys[:]
    for shift in range(i64(32), 64, 8):
        places = vec[i32]([0] * 257)
        for key in keys:
            places[(key >> shift & 255) + 1] += 1
        for byte in range(i64(255)):
            places[byte + 1] += places[byte]
        for key in keys:
            place = places[key >> shift & 255]
            places[key >> shift & 255] = place + 1
            spare[i64(place)] = key
        keys, spare = spare, keys
    return keys
