"""Row by row, join neighbouring sets at random, and let every set go down at least once.

Bias: slight, but for a last row of long corridors. Cost: linear, with memory for one row.

Each set is a ring of its columns from left to right, linked by `following` and `preceding`.
Sets cannot cross, so two neighbours are in one set exactly when one follows the other.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from clew.core.bits import EAST, NORTH, SOUTH, WEST
from clew.core.carver import Carver
from clew.core.rng import Rng

# Each cell takes two coins: whether to join east, and whether to go down.
_JOIN_ALL: Final = 0x55555555


def carve(carver: Carver, rng: Rng) -> None:
    grid, cells = carver.grid, carver.cells
    width, stride = grid.width, grid.stride
    following = vec[i32]([i32(x) for x in range(width + 1)])
    preceding = vec[i32]([i32(x) for x in range(width + 1)])
    for y in range(grid.height):
        row = grid.get_row_start(y)
        is_last = y == grid.height - 1
        coins: i64 = 0
        from_west: i64 = 0
        for x in range(width):
            if x & 15 == 0:
                coins = i64(_JOIN_ALL) if is_last else rng.draw_bits()
            joins = coins & i64(i64(following[x]) != x + 1) & i64(x + 1 < width)
            after = _join_east_if(joins, x, following, preceding)
            is_last_hope = i64(after == x)  # no other cell of its set is left to go down
            stays = (coins >> 1 | is_last_hope) & 1
            _leave_set_unless(stays, x, after, following, preceding)

            descends = stays & i64(not is_last)
            from_north = i64(cells[row + x - stride]) >> SOUTH & 1
            cells[row + x] = u8(
                joins << EAST | descends << SOUTH | from_west << WEST | from_north << NORTH
            )
            from_west = joins
            coins >>= 2
        carver.report_cells(row, width)


def _join_east_if(joins: i64, x: i64, following: vec[i32], preceding: vec[i32]) -> i64:  # inline
    """Splice the rings of x and x + 1. Return the column that then follows x."""
    old_next = i64(following[x])
    new_next = _select(joins, x + 1, old_next)
    _link(_select(joins, i64(preceding[x + 1]), x), old_next, following, preceding)
    _link(x, new_next, following, preceding)
    return new_next


def _leave_set_unless(
    stays: i64, x: i64, after: i64, following: vec[i32], preceding: vec[i32]
) -> None:  # inline
    """Below a cell that does not go down, a new set begins: a ring of that one column."""
    before, leaves = i64(preceding[x]), stays ^ 1
    following[before] = i32(_select(leaves, after, x))
    preceding[after] = i32(_select(leaves, before, x))
    following[x] = i32(_select(stays, after, x))
    preceding[x] = i32(_select(stays, before, x))


def _link(first: i64, second: i64, following: vec[i32], preceding: vec[i32]) -> None:
    following[first] = i32(second)
    preceding[second] = i32(first)


def _select(coin: i64, if_one: i64, if_zero: i64) -> i64:
    """Select without a branch, since the processor cannot predict a random one."""
    return if_zero + (if_one - if_zero) * coin
