"""Helpers for the two random-walk generators, Aldous-Broder and Wilson."""

from mypy_extensions import i64

from clew.core.carver import Carver
from clew.core.rng import Rng
from clew.generators import recursive_backtracking


def count_direction_bits(carver: Carver) -> i64:
    """Return how many random bits it takes to choose a direction.

    A direction that leads nowhere leaves the walker in place, which changes no odds.
    """
    degree = carver.grid.degree
    return 2 if degree <= 4 else 3 if degree <= 8 else 4


def carve_if_corridor(carver: Carver, rng: Rng) -> bool:
    """A single row or column holds one maze only, and a walk would take quadratic time."""
    grid = carver.grid
    if grid.tabled or grid.levels > 1 or min(grid.width, grid.height) > 1:
        return False
    recursive_backtracking.carve(carver, rng)
    return True
