"""Walk at random into unvisited cells; when stuck, hunt for the first one beside the maze.

Bias: long corridors and few dead ends, like the backtracker. Cost: linear, because the hunt
never starts again from the top.
"""

from heapq import heappop, heappush

from mypy_extensions import i64

from clew.core.bits import list_directions
from clew.core.carver import Carver
from clew.core.rng import Rng


def carve(carver: Carver, rng: Rng) -> None:
    cells, size = carver.cells, carver.grid.size
    cell = carver.first()
    cursor = cell  # the hunt has looked at every cell before this one
    # Round a mask, the hunt passes cells that the maze does not touch yet.
    passed: i64 = 0
    touched: list[int] = []
    while True:
        choices = carver.unvisited(cell)
        if passed:
            passed -= i64(cell < cursor)
            _note_touched(carver, cell, choices, cursor, touched)
        if choices:
            cell = carver.carve(cell, rng.pick(choices))
            continue

        while touched and cells[touched[0]]:
            heappop(touched)
        if touched:
            cell = touched[0]
        else:
            while cursor < size and (cells[cursor] or not carver.visited(cursor)):
                passed += i64(cells[cursor] == 0)
                cursor += 1
            if cursor == size:
                return
            cell = cursor
        carver.carve(cell, rng.pick(carver.visited(cell)))


def _note_touched(carver: Carver, cell: i64, choices: i64, cursor: i64, touched: list[int]) -> None:
    """Keep those unvisited neighbours of the cell that the hunt has already passed."""
    for direction in list_directions(choices):
        if carver.step(cell, direction) < cursor:
            heappush(touched, carver.step(cell, direction))
