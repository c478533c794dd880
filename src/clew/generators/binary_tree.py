"""From each cell, carve in one of two directions, such as north or east.

Bias: a strong diagonal, and two unbroken corridors along the sides that `bias` names.
Cost: linear, with no memory.
"""

from mypy_extensions import i64, u8

from clew.core.bits import EAST, NORTH, SOUTH, WEST
from clew.core.carver import Carver
from clew.core.rng import Rng


def carve(carver: Carver, rng: Rng, bias: str = "north-east") -> None:
    grid, cells = carver.grid, carver.cells
    vertical: i64 = NORTH if bias.startswith("north") else SOUTH
    sideways: i64 = EAST if bias.endswith("east") else WEST
    across, along = grid.offsets[vertical], grid.offsets[sideways]
    for index in range(grid.height):
        row = grid.get_row_start(index if vertical == NORTH else grid.height - 1 - index)
        cell = row if sideways == EAST else row + grid.width - 1
        entered: i64 = 0  # the passage by which the last cell reached this one
        remaining = grid.width - 1
        while remaining:
            coins = rng.draw_bits() * i64(index > 0)  # the first row is one corridor
            run = min(remaining, i64(32))
            remaining -= run
            for _cell in range(run):
                turns = coins & 1
                coins >>= 1
                cells[cell] = u8(entered | turns << vertical | (turns ^ 1) << sideways)
                cells[cell + across] |= u8(turns << (vertical ^ 2))
                entered = (turns ^ 1) << (sideways ^ 2)
                cell += along
        cells[cell] = u8(entered)
        if index:
            carver.carve(cell, vertical)
            if carver.recording:
                carver.report_cells(row + across, grid.width)
        carver.report_cells(row, grid.width)
