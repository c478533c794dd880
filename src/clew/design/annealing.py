"""Simulated annealing, in whole numbers and counted steps, so that a seed gives one result."""

from math import log
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from clew import progress
from clew.core.rng import Rng

_STEPS_BETWEEN_REPORTS: Final = 1 << 14
# The rise in cost that is let through at a temperature of 64, for each of 256 lots.
_ALLOWANCES: Final = vec[i64]([round(-64 * log((lot + 0.5) / 256)) for lot in range(256)])


class Problem:
    """Something to improve by small moves."""

    def move(self, rng: Rng) -> bool:
        """Make a random move. Return False if none was made."""
        raise NotImplementedError

    def undo(self) -> None:
        """Take back the last move."""
        raise NotImplementedError

    def measure_cost(self) -> i64:
        raise NotImplementedError


def anneal(problem: Problem, rng: Rng, steps: i64, hottest: i64, coldest: i64) -> None:
    cost = problem.measure_cost()
    for step in range(steps):
        if problem.move(rng):
            temperature = hottest - (hottest - coldest) * step // steps
            changed = problem.measure_cost()
            if 64 * (changed - cost) <= temperature * _ALLOWANCES[rng.draw_bits() & 255]:
                cost = changed
            else:
                problem.undo()
        if step % _STEPS_BETWEEN_REPORTS == _STEPS_BETWEEN_REPORTS - 1:
            progress.report("designing", step, steps)
