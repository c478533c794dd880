"""Take the walls in random order, and open each one that parts two unconnected cells.

Bias: many short dead ends, evenly spread. Cost: nearly linear; twelve bytes for each cell.
"""

from librt.vecs import vec
from mypy_extensions import i32, i64

from clew.core.bits import ABSENT
from clew.core.carver import Carver
from clew.core.rng import Rng
from clew.core.sets import DisjointSets
from clew.core.trace import PERIOD


def carve(carver: Carver, rng: Rng) -> None:
    walls = _walls(carver)
    for index in range(len(walls)):
        walls[index] = i32(rng.draw(walls, index))
        if index & (PERIOD - 1) == PERIOD - 1:
            carver.pulse()
    sets = DisjointSets(len(carver.cells))
    for wall in walls:
        cell, direction = i64(wall) >> 3, i64(wall) & 7
        if sets.join(cell, carver.step(cell, direction)):
            carver.carve(cell, direction)


def _walls(carver: Carver) -> vec[i32]:
    """Every wall between two cells, once, as `cell << 3 | direction`."""
    degree = carver.grid.degree
    walls = vec[i32]([0] * (carver.count * degree // 2 + 1))
    found: i64 = 0
    for cell in range(len(carver.cells)):
        if not carver.cells[cell] & ABSENT:
            neighbours = carver.neighbours(cell)
            for direction in range(degree):
                walls[found] = i32(cell << 3 | direction)
                found += neighbours >> direction & i64(carver.step(cell, direction) > cell)
    return walls[:found]
