"""Walk at random over all cells, and carve each step that enters a cell for the first time.

Bias: none; every perfect maze is as likely. Cost: the time to cover the grid, n log² n for a
square and the square of the length for a narrow strip.
"""

from mypy_extensions import i64

from clew.core.bits import ABSENT
from clew.core.carver import Carver
from clew.core.rng import Rng
from clew.core.trace import PERIOD
from clew.generators.walks import carve_if_corridor, count_direction_bits


def carve(carver: Carver, rng: Rng) -> None:
    if carve_if_corridor(carver, rng):
        return
    if count_direction_bits(carver) == 2:  # as a constant, it lets the compiler unroll the loop
        _walk(carver, rng, 2)
    else:
        _walk(carver, rng, count_direction_bits(carver))


def _walk(carver: Carver, rng: Rng, width: i64) -> None:
    grid, cells, recording = carver.grid, carver.cells, carver.recording
    mask = (1 << width) - 1
    cell = carver.random_cell(rng)
    remaining = carver.count - 1
    while True:
        for _draw in range(i64(PERIOD)):
            bits = rng.draw_bits()
            for _step in range(32 // width):
                direction = bits & mask
                bits >>= width
                neighbour = grid.step_blindly(cell, direction)
                state = i64(cells[neighbour])
                if 0 < state < ABSENT:
                    cell = neighbour
                    if recording:
                        carver.visit(cell)
                elif state == 0 and neighbour != cell:
                    cell = carver.carve(cell, direction)
                    remaining -= 1
                    if remaining == 0:
                        return
        carver.report_progress()
