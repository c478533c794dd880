"""Turn a share of the dead ends into loops."""

from librt.vecs import vec
from mypy_extensions import i64, u32

from clew.core.bits import count_directions, get_lowest, list_directions
from clew.core.carver import Carver
from clew.core.rng import Rng


def alter(carver: Carver, rng: Rng, share: float) -> Carver:
    dead_ends = vec[u32]([u32(c) for c in range(carver.grid.size) if is_dead_end(carver, c)])
    rng.shuffle(dead_ends)
    remaining: i64 = round(share * float(len(dead_ends)))
    for entry in dead_ends:
        cell = i64(entry)
        walls = carver.neighbours(cell) & ~carver.passages(cell)
        if remaining > 0 and walls and is_dead_end(carver, cell):
            # A loop round one post looks like a hole, so it is the last resort.
            direction = rng.pick(walls & ~find_tight_walls(carver, cell, walls) or walls)
            remaining -= 1 + i64(is_dead_end(carver, carver.step(cell, direction)))
            carver.carve(cell, direction)
    return carver


def is_dead_end(carver: Carver, cell: i64) -> bool:  # inline
    return count_directions(carver.passages(cell)) == 1


def find_tight_walls(carver: Carver, cell: i64, walls: i64) -> i64:
    """Find which of a dead end's walls have a cell behind them at most three steps away."""
    mouth = carver.step(cell, get_lowest(carver.passages(cell)))
    found: i64 = 0
    for wall in list_directions(walls):
        behind = carver.step(cell, wall)
        for direction in list_directions(carver.passages(behind)):
            between = carver.step(behind, direction)
            onward = carver.grid.find_direction(between, mouth)
            if between == mouth or (onward >= 0 and carver.is_open(between, onward)):
                found |= 1 << wall
    return found
