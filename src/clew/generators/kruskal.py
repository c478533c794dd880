"""Take the walls in random order, and open each one that parts two unconnected cells.

Bias: many short dead ends, evenly spread. Cost: nearly linear.

A large maze is worked one band of cells at a time, to stay in the processor's cache. That
gives the same maze. A wall inside one of the band's sets stays. A wall of a set that touches
no other band opens, since nothing outside can join that set sooner. The few other walls wait,
and are taken in their order at the end.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, u32

from clew.core.bits import MARKED, get_cell, get_direction
from clew.core.carver import Carver
from clew.core.rng import Rng
from clew.core.union_find import DisjointSets
from clew.generators.sort_keys import bucket_sort, draw_key, get_item, with_item

_BAND: Final = 1 << 16


def carve(carver: Carver, rng: Rng, band: i64 = 0) -> None:
    size = carver.grid.size
    if carver.recording:  # bands would show the walls out of their order
        band = size
    band = band or max(i64(_BAND), 32 * carver.grid.stride)
    waiting = _WaitingWalls()
    for first in range(i64(0), size, band):
        last = min(first + band, size)
        _carve_band(
            carver, _draw_sort_keys(carver, rng, first, last, waiting), first, last, waiting
        )
    waiting.carve(carver)


@final
class _WaitingWalls:
    """These walls wait until the end. For the set on each side, one edge cell is kept."""

    def __init__(self) -> None:
        self._keys = vec[i64]()
        self._walls = vec[u32]()
        self._near = vec[i32]()
        self._far = vec[i32]()

    def add(self, key: i64, near: i64, far: i64) -> None:
        self._keys = append(self._keys, with_item(key, u32(len(self._walls))))
        self._walls = append(self._walls, get_item(key))
        self._near = append(self._near, i32(near))
        self._far = append(self._far, i32(far))

    def carve(self, carver: Carver) -> None:
        if len(self._keys):
            sets = DisjointSets(carver.grid.size)
            for key in bucket_sort(self._keys):
                number = i64(get_item(key))
                if sets.join(i64(self._near[number]), i64(self._far[number])):
                    carver.carve(get_cell(self._walls[number]), get_direction(self._walls[number]))


def _draw_sort_keys(
    carver: Carver, rng: Rng, first: i64, last: i64, waiting: _WaitingWalls
) -> vec[i64]:
    """Draw a key for each wall in a band. One that leaves it waits, and its cells are MARKED."""
    cells, walls = carver.cells, carver.list_edges(first, last)
    keys = vec[i64]([0] * len(walls))
    count: i64 = 0
    for wall in walls:
        key, cell = draw_key(rng, wall), get_cell(wall)
        beyond = carver.step(cell, get_direction(wall))
        if beyond < last:
            keys[count] = key
            count += 1
        else:
            waiting.add(key, cell, beyond)
            cells[cell] |= MARKED
            cells[beyond] |= MARKED
    return keys[:count]


def _carve_band(
    carver: Carver, keys: vec[i64], first: i64, last: i64, waiting: _WaitingWalls
) -> None:
    cells, recording = carver.cells, carver.recording
    # A set's gate, kept at its root, is one of its cells that touches another band; or 0.
    gates = vec[i32]([i32(cell * i64(cells[cell] & MARKED != 0)) for cell in range(first, last)])
    for cell in range(first, last):
        cells[cell] &= 0xFF ^ MARKED
    sets = DisjointSets(last - first)
    for key in bucket_sort(keys):
        cell, direction = get_cell(get_item(key)), get_direction(get_item(key))
        near, far = (
            sets.find_root(cell - first),
            sets.find_root(carver.step(cell, direction) - first),
        )
        if near != far:
            near_gate, far_gate = gates[near], gates[far]
            gates[sets.merge(near, far)] = max(near_gate, far_gate)
            if min(near_gate, far_gate):
                waiting.add(key, i64(near_gate), i64(far_gate))
            else:
                carver.carve(cell, direction)
        elif recording:  # a wall that stays is logged as a visit to each side
            carver.visit(cell)
            carver.visit(carver.step(cell, direction))
