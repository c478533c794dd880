"""Row by row, join neighbouring sets at random, and let every set go down at least once.

Bias: slight, but for a last row of long corridors. Cost: linear, with memory for one row.

Each set is a circular list of its columns from left to right. Sets cannot cross, so two
neighbours are in one set exactly when one follows the other in its list. A coin decides by
arithmetic and not by a branch, which the processor could not predict.
"""

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from clew.core.bits import EAST, NORTH, SOUTH, WEST
from clew.core.carver import Carver
from clew.core.rng import Rng


def carve(carver: Carver, rng: Rng) -> None:
    grid, cells = carver.grid, carver.cells
    width, stride = grid.width, grid.stride
    following = vec[i32]([i32(x) for x in range(width + 1)])
    preceding = vec[i32]([i32(x) for x in range(width + 1)])
    for y in range(grid.height):
        row = grid.row_start(y)
        is_last = y == grid.height - 1
        coins: i64 = 0
        entered: i64 = 0
        for x in range(width):
            if x & 15 == 0:
                coins = i64(0x55555555) if is_last else rng.bits()
            after, before_next = i64(following[x]), i64(preceding[x + 1])
            joins = coins & i64(after != x + 1) & i64(x + 1 < width)
            # Joining swaps two links; swapping a link with itself changes nothing.
            other = x + (before_next - x) * joins
            joined = after + (x + 1 - after) * joins
            following[other] = i32(after)
            preceding[after] = i32(other)
            following[x] = i32(joined)
            preceding[joined] = i32(x)

            # A cell that does not go down leaves its set, unless it is the set's last hope.
            stays = (coins >> 1 | i64(joined == x)) & 1
            before = i64(preceding[x])
            leaves = stays ^ 1
            following[before] = i32(x + (joined - x) * leaves)
            preceding[joined] = i32(x + (before - x) * leaves)
            following[x] = i32(x + (joined - x) * stays)
            preceding[x] = i32(x + (before - x) * stays)

            descends = stays & i64(not is_last)
            above = i64(cells[row + x - stride]) >> SOUTH & 1
            cells[row + x] = u8(entered | joins << EAST | descends << SOUTH | above << NORTH)
            entered = joins << WEST
            coins >>= 2
        carver.wrote(row, width)
