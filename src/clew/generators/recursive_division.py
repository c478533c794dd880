"""Cut an open chamber across its longer side, by a wall with one door; repeat in both parts.

Bias: long straight walls, and boxes within boxes. Cost: linear, and a short stack of chambers.
"""

from librt.vecs import extend, vec
from mypy_extensions import i64, u8

from clew.core.bits import EAST, NORTH, SOUTH, WEST
from clew.core.carver import Carver
from clew.core.rng import Rng
from clew.core.trace import PERIOD


def carve(carver: Carver, rng: Rng) -> None:
    grid, cells = carver.grid, carver.cells
    stride = grid.stride
    _open_all(carver)
    chambers = vec[i64]([grid.get_row_start(0), grid.width, grid.height], capacity=96)
    top: i64 = 3 if min(grid.width, grid.height) > 1 else 0
    walls: i64 = 0
    while top:
        top -= 3
        corner, width, height = chambers[top], chambers[top + 1], chambers[top + 2]
        # This is 1 for a wall that runs east, and else 0. It is random, so nothing branches on it.
        horizontal = i64(2 * height + (rng.draw_bits() & 1) > 2 * width)
        length = height + ((width - height) & -horizontal)
        depth = width + height - length
        across = 1 + ((stride - 1) & -horizontal)
        along = 1 + stride - across
        cut = 1 + rng.below(depth - 1)

        near, far = u8(1 << horizontal), u8(4 << horizontal)  # east and west, or south and north
        first = corner + (cut - 1) * across
        door = rng.below(length)
        for index in range(length - 1):
            cell = first + (index + i64(index >= door)) * along
            cells[cell] ^= near
            cells[cell + across] ^= far
        if carver.recording:
            for index in range(length):
                carver.report_cells(first + index * along, 1)
                carver.report_cells(first + index * along + across, 1)

        while top + 6 > len(chambers):
            chambers = extend(chambers, chambers)
        top = _push_chamber(chambers, top, corner + cut * across, length, depth - cut, horizontal)
        top = _push_chamber(chambers, top, corner, length, cut, horizontal)
        walls += 1
        if walls & (PERIOD - 1) == 0:
            carver.report_progress()


def _push_chamber(
    chambers: vec[i64], top: i64, corner: i64, length: i64, depth: i64, horizontal: i64
) -> i64:  # inline
    """Keep the part on one side of a new wall, unless it is a corridor already."""
    swap = (length ^ depth) & -horizontal
    chambers[top], chambers[top + 1], chambers[top + 2] = corner, depth ^ swap, length ^ swap
    return top + 3 * i64(depth > 1)


def _open_all(carver: Carver) -> None:
    grid, cells = carver.grid, carver.cells
    for y in range(grid.height):
        row = grid.get_row_start(y)
        vertical = i64(y > 0) << NORTH | i64(y < grid.height - 1) << SOUTH
        for cell in range(row, row + grid.width):
            cells[cell] = u8(vertical | 1 << EAST | 1 << WEST)
        cells[row] ^= 1 << WEST
        cells[row + grid.width - 1] ^= 1 << EAST
        if carver.recording:
            carver.report_cells(row, grid.width)
