"""From each unvisited cell, walk at random until the maze is met; carve the walk less its loops.

Bias: none; every perfect maze is as likely. Cost: n log n for a square, and the square of
the length for a narrow strip; a byte for each cell.
"""

from librt.vecs import vec
from mypy_extensions import i64, u8

from clew.core.bits import ABSENT, MARKED, PASSAGES
from clew.core.carver import Carver
from clew.core.rng import Rng
from clew.core.trace import PERIOD
from clew.generators.walks import carve_if_corridor, count_direction_bits


def carve(carver: Carver, rng: Rng) -> None:
    if carve_if_corridor(carver, rng):
        return
    cells = carver.cells
    exits = vec[u8](bytes(carver.grid.size))
    root = carver.random_cell(rng)
    cells[root] = MARKED
    for first in range(carver.grid.size):
        if cells[first] == 0:
            end = _walk(carver, rng, first, exits)
            cell = first
            while cell != end:
                carver.release(cell)
                cell = carver.carve(cell, i64(exits[cell]))
    cells[root] &= PASSAGES


def _walk(carver: Carver, rng: Rng, cell: i64, exits: vec[u8]) -> i64:
    """Return where the walk meets the maze. Keeping only each cell's last exit erases loops."""
    grid, cells = carver.grid, carver.cells
    width = count_direction_bits(carver)
    mask = (1 << width) - 1
    shown: list[int] | None = None
    if carver.recording:
        shown = []
        _show_step(carver, shown, cell)
    while True:
        for _draw in range(i64(PERIOD)):
            bits = rng.draw_bits()
            for _step in range(32 // width):
                direction = bits & mask
                bits >>= width
                exits[cell] = u8(direction)
                neighbour = grid.step_blindly(cell, direction)
                if cells[neighbour] == 0:
                    cell = neighbour
                    if shown is not None:
                        _show_step(carver, shown, cell)
                elif cells[neighbour] != ABSENT:
                    return neighbour
        carver.report_progress()


def _show_step(carver: Carver, walk: list[int], cell: i64) -> None:
    if cell in walk:
        while walk[-1] != cell:
            carver.release(walk.pop())
    else:
        walk.append(cell)
        carver.hold(cell)
    carver.visit(cell)
