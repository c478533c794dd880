"""Open each remaining wall with the same probability, as in bond percolation."""

from clew.core.bits import ABSENT, list_directions
from clew.core.carver import Carver
from clew.core.rng import Rng


def alter(carver: Carver, rng: Rng, chance: float) -> Carver:
    for cell in range(carver.grid.size):
        if not carver.cells[cell] & ABSENT:
            for direction in list_directions(carver.neighbours(cell) & ~carver.passages(cell)):
                if carver.step(cell, direction) > cell and rng.chance(chance):
                    carver.carve(cell, direction)
    return carver
