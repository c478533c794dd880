"""Take the walls in random order, and open each one that parts two unconnected cells.

Bias: many short dead ends, evenly spread. Cost: nearly linear; twelve bytes for each cell.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i32, i64

from clew.core.carver import Carver
from clew.core.rng import Rng
from clew.core.sets import DisjointSets

_BATCH: Final = 256


def carve(carver: Carver, rng: Rng) -> None:
    walls = carver.edges()
    rng.shuffle(walls)
    sets = DisjointSets(len(carver.cells))
    for first in range(i64(0), len(walls), _BATCH):
        for wall in _still_parting(carver, sets, walls[first : first + _BATCH]):
            cell, direction = i64(wall) >> 3, i64(wall) & 7
            if sets.join(cell, carver.step(cell, direction)):
                carver.carve(cell, direction)


def _still_parting(carver: Carver, sets: DisjointSets, walls: vec[i32]) -> vec[i32]:
    """Drop most walls inside a set. Short loops wait for memory once, and not for each wall."""
    near = sets.ancestors(vec[i32]([wall >> 3 for wall in walls]))
    far = sets.ancestors(vec[i32]([i32(carver.step(i64(w) >> 3, i64(w) & 7)) for w in walls]))
    kept: i64 = 0
    for index in range(len(walls)):
        walls[kept] = walls[index]
        kept += i64(near[index] != far[index])
    return walls[:kept]
