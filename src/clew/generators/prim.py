"""Take a random cell from the frontier round the maze, and join it to a visited neighbour.

Bias: very many short dead ends, and routes that radiate from the first cell. Cost: linear,
and memory for the frontier.
"""

from librt.vecs import extend, vec
from mypy_extensions import i32, i64

from clew.core.bits import ABSENT, MARKED, MOST_DIRECTIONS, PASSAGES, get_lowest
from clew.core.carver import Carver
from clew.core.rng import Rng


def carve(carver: Carver, rng: Rng) -> None:
    """A frontier cell is MARKED."""
    grid, cells = carver.grid, carver.cells
    frontier = vec[i32]([0] * 64)
    count: i64 = 0
    cell = first = carver.random_cell(rng)
    fresh = carver.neighbours(cell)
    while True:
        if count + MOST_DIRECTIONS > len(frontier):
            frontier = extend(frontier, frontier)
        while fresh:
            neighbour = grid.step(cell, get_lowest(fresh))
            fresh &= fresh - 1
            cells[neighbour] = MARKED
            frontier[count] = i32(neighbour)
            count += 1
            carver.hold(neighbour)
        if count == 0:
            return
        index = rng.below(count)
        cell = i64(frontier[index])
        count -= 1
        frontier[index] = frontier[count]
        cells[cell] = 0
        carver.release(cell)
        towards_maze = carver.visited(cell) or 1 << grid.find_direction(cell, first)  # at first
        fresh = (
            grid.find_neighbours_without(cells, cell, ABSENT | MARKED | PASSAGES) & ~towards_maze
        )
        carver.carve(cell, rng.pick(towards_maze))
