"""Take a random cell from the frontier round the maze, and join it to a visited neighbour.

Bias: very many short dead ends, and routes that radiate from the first cell. Cost: linear,
and memory for the frontier.
"""

from librt.vecs import extend, vec
from mypy_extensions import i32, i64, u8

from clew.core.carver import Carver
from clew.core.rng import Rng


def carve(carver: Carver, rng: Rng) -> None:
    grid, cells = carver.grid, carver.cells
    frontier = vec[i32]([0] * 64)
    count: i64 = 0
    # A cell's entry holds the directions in which it touches the maze.
    touching = vec[u8](bytes(len(cells)))
    cell = carver.random_cell(rng)
    while True:
        if count + 8 > len(frontier):
            frontier = extend(frontier, frontier)
        outside = carver.unvisited(cell)
        for direction in range(grid.degree):
            neighbour = grid.step(cell, direction)
            is_outside = outside >> direction & 1
            before = touching[neighbour]
            touching[neighbour] = before | u8(is_outside << grid.back(cell, direction))
            frontier[count] = i32(neighbour)
            count += is_outside & i64(before == 0)
            if carver.recording and is_outside:
                carver.hold(neighbour)
        if count == 0:
            return
        index = rng.below(count)
        cell = i64(frontier[index])
        count -= 1
        frontier[index] = frontier[count]
        carver.release(cell)
        carver.carve(cell, rng.pick(i64(touching[cell])))
