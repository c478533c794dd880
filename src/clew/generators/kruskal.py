"""Take the walls in random order, and open each one that parts two unconnected cells.

Bias: many short dead ends, evenly spread. Cost: nearly linear; twelve bytes for each cell.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i32, i64

from clew.core.carver import Carver
from clew.core.rng import Rng
from clew.core.sets import DisjointSets

_BATCH: Final = 64


def carve(carver: Carver, rng: Rng) -> None:
    walls = carver.edges()
    rng.shuffle(walls)
    sets = DisjointSets(len(carver.cells))
    batch = vec[i32]([0] * _BATCH)
    for first in range(i64(0), len(walls), _BATCH):
        # A first pass drops most walls inside a set, and waits for memory once, not per wall.
        kept: i64 = 0
        for index in range(first, min(first + _BATCH, len(walls))):
            cell, direction = i64(walls[index]) >> 3, i64(walls[index]) & 7
            batch[kept] = walls[index]
            kept += i64(sets.ancestor(cell) != sets.ancestor(carver.step(cell, direction)))
        for index in range(kept):
            cell, direction = i64(batch[index]) >> 3, i64(batch[index]) & 7
            if sets.join(cell, carver.step(cell, direction)):
                carver.carve(cell, direction)
