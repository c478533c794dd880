"""Row by row, carve runs to the east, and open each run to the north at one random cell.

Bias: an unbroken top corridor, and a way north that never turns back. Cost: linear, with
no memory.
"""

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from clew.core.bits import EAST, NORTH, SOUTH, WEST
from clew.core.carver import Carver
from clew.core.rng import Rng


def carve(carver: Carver, rng: Rng) -> None:
    grid, cells = carver.grid, carver.cells
    width, stride = grid.width, grid.stride
    run_ends = vec[i32]([0] * (width + 1))
    for y in range(grid.height):
        row = grid.get_row_start(y)
        runs: i64 = 0
        entered: i64 = 0
        coins: i64 = 0
        for x in range(width - 1):
            if x & 31 == 0 and y:
                coins = rng.draw_bits()
            ends = coins & 1
            coins >>= 1
            cells[row + x] = u8(entered | (ends ^ 1) << EAST)
            entered = (ends ^ 1) << WEST
            run_ends[runs] = i32(x + 1)
            runs += ends
        cells[row + width - 1] = u8(entered)
        run_ends[runs] = i32(width)
        if y:
            first: i64 = 0
            for run in range(runs + 1):
                end = i64(run_ends[run])
                cell = row + first + rng.below(end - first)
                cells[cell] |= 1 << NORTH
                cells[cell - stride] |= 1 << SOUTH
                first = end
            if carver.recording:
                carver.report_cells(row - stride, width)
        carver.report_cells(row, width)
