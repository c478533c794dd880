"""A goal says what a designed maze must be like for the person who solves it."""

from typing import Final, NamedTuple

from clew.analysis.effort import CERTAIN, convert_to_effort

ANY: Final = 1 << 30
CELLS_FOR_A_FORK: Final = 26  # with its share of the route, where there is room to spare
_EFFORT_FOR_A_FORK: Final = 66  # steps


class Goal(NamedTuple):
    """Each pair is a least and a most."""

    score: tuple[float, float] = (0, 40)
    forks: int = 0  # real ones
    tempting: int = 0  # among those, from each end
    steps: tuple[int, int] = (0, ANY)
    decisions: tuple[int, int] = (0, ANY)
    deepest: int = ANY  # the cells in which every wrong way ends
    waypoints: tuple[int, ...] = ()  # cells that the route should pass


def aim_at_score(low: float, high: float, forks: int) -> Goal:
    """Ask for that many real forks, with the temptation and the length that suit them."""
    return Goal((low, high), forks, (2 * forks + 1) // 5, (min(24 + 4 * forks, 12 * forks), ANY))


def estimate_forks(score: float) -> int:
    """Estimate how many real forks a designed maze of this score has."""
    return round(convert_to_effort(score) / CERTAIN / _EFFORT_FOR_A_FORK)
