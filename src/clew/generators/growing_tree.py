"""Keep a list of active cells; grow from one, and drop it when it has no unvisited neighbour.

`growing_method` says which cell grows next. Bias: `newest` winds like the backtracker,
`random` branches like Prim's, and `oldest` and `middle` make long straight corridors.
Cost: linear, and four bytes for each cell.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i32, i64, u32

from clew.core.carver import Carver
from clew.core.rng import Rng

_NEWEST_IN_FOUR: Final = {"newest25-random75": 1, "newest50-random50": 2, "newest75-random25": 3}
_LONG: Final = 1 << 17  # a list of so many cells outgrows the cache


def carve(carver: Carver, rng: Rng, growing_method: str = "newest") -> None:
    active = vec[i32]([0] * (carver.count + 1))
    active[0] = i32(carver.random_cell(rng))
    carver.hold(i64(active[0]))
    if growing_method in _NEWEST_IN_FOUR:
        _grow_mixed(carver, rng, active, _NEWEST_IN_FOUR[growing_method])
    elif growing_method in ("oldest", "middle"):
        _grow_queued(carver, rng, active, growing_method == "middle")
    else:
        _grow_stacked(carver, rng, active, growing_method == "random")


def _grow(carver: Carver, rng: Rng, cell: i64) -> i32:  # inline
    """Carve to an unvisited neighbour and return it, or return 0 if there is none."""
    choices = carver.unvisited(cell)
    if not choices:
        carver.release(cell)
        return 0
    grown = carver.carve(cell, rng.pick(choices))
    carver.hold(grown)
    return i32(grown)


def _grow_stacked(carver: Carver, rng: Rng, active: vec[i32], at_random: bool) -> None:
    """The order does not matter here, so the last cell takes a dropped cell's place."""
    count: i64 = 1
    while count:
        index = rng.below(count) if at_random else count - 1
        grown = _grow(carver, rng, i64(active[index]))
        if grown:
            active[count] = grown
            count += 1
        else:
            count -= 1
            active[index] = active[count]


def _grow_queued(carver: Carver, rng: Rng, active: vec[i32], from_middle: bool) -> None:
    """The list is `active[:older]` and then `active[head:tail]`; the head grows."""
    older: i64 = 0
    head: i64 = 0
    tail: i64 = 1
    while head < tail:
        grown = _grow(carver, rng, i64(active[head]))
        if grown:
            active[tail] = grown
            tail += 1
        else:
            head += 1
        if from_middle:
            middle = (older + tail - head) >> 1
            if older < middle:
                active[older] = active[head]
                head += 1
            elif older > middle:
                head -= 1
                active[head] = active[middle]
            older = middle


def _grow_mixed(carver: Carver, rng: Rng, active: vec[i32], newest_in_four: i64) -> None:
    """Order matters here, so a dropped cell leaves a 0 until a quarter of the list is holes."""
    spent = vec[u32]()
    count: i64 = 1
    holes: i64 = 0
    while count:
        index = count - 1
        if rng.draw_bits() & 3 >= newest_in_four:
            index = rng.below(count)
            while not (_has_bit(spent, index) or active[index]):
                index = rng.below(count)
        if _has_bit(spent, index):
            spent[index >> 5] ^= u32(1 << (index & 31))
        elif grown := _grow(carver, rng, i64(active[index])):
            active[count] = grown
            count += 1
            continue
        active[index] = 0
        holes += 1
        while count and not active[count - 1]:
            count -= 1
            holes -= 1
        if holes * 4 > count:
            count, holes = _remove_holes(active, count), 0
            if count > _LONG and not carver.recording:
                spent = _mark_spent_cells(carver, active, count)
            elif len(spent):
                spent = vec[u32]()


def _remove_holes(active: vec[i32], count: i64) -> i64:
    kept: i64 = 0
    for index in range(count):
        cell = active[index]
        active[kept] = cell
        kept += i64(cell != 0)
    return kept


def _mark_spent_cells(carver: Carver, active: vec[i32], count: i64) -> vec[u32]:
    """Set a bit for each cell with no unvisited neighbour. Bits fit the cache; cells do not."""
    spent = vec[u32]([0] * (count // 32 + 1))
    for index in range(count):
        spent[index >> 5] |= u32(i64(carver.unvisited(i64(active[index])) == 0) << (index & 31))
    return spent


def _has_bit(bits: vec[u32], index: i64) -> bool:
    return index >> 5 < len(bits) and i64(bits[index >> 5]) >> (index & 31) & 1 == 1
