"""The range of difficulty that a chapter rises through, and the grade printed on a puzzle."""

from math import floor
from typing import NamedTuple

from clew import checks
from clew.analysis.effort import Difficulty
from clew.building.grades import GRADES, get_grade
from clew.errors import OptionError

_LOWEST, HIGHEST = 3, 16
TOP_OF_EXPERT = GRADES["expert"].high
FORKS_IN_A_HARD_DESIGN = 16
_MOST_FORKS_IN_EASY = 8  # and any Hard has more
GRADE_WIDTH = GRADES["medium"].low - GRADES["easy"].low
_NARROWEST = 0.3
_LEAST_SPAN = 0.2
_AROUND_A_SCORE = 0.3


class Range(NamedTuple):
    low: float
    high: float
    least_high: float  # how far `high` may be lowered to suit the page

    def limit_to(self, hardest: float) -> "Range":
        return self._replace(high=max(min(self.high, hardest), self.least_high))


USUAL = Range(GRADES["easy"].low, GRADES["hard"].high, 6)


def parse_range(difficulty: object) -> Range:
    """Parse a grade, a score, or a range of either, such as `easy-medium` or `6-9.5`."""
    given = "-".join(map(str, difficulty)) if isinstance(difficulty, list | tuple) else difficulty
    parts = str(given).lower().replace(" ", "").split("-")
    try:
        low, high = (
            GRADES[part][side] if part in GRADES else float(part)
            for side, part in enumerate(parts if len(parts) > 1 else parts * 2)
        )
    except ValueError:
        raise OptionError(
            "`difficulty` must be easy, medium, hard or expert, a score such as 7, or a range "
            f"such as easy-medium or 6-9.5; not {checks.format_value(difficulty)}"
        ) from None
    for score in (low, high):
        if not _LOWEST <= score <= HIGHEST:
            raise OptionError(
                f"a score in `difficulty` must be from {_LOWEST} to {HIGHEST}, not {score:g}"
            )
    if low == high:
        low, high = max(low - _AROUND_A_SCORE, _LOWEST), min(high + _AROUND_A_SCORE, HIGHEST)
    elif low > high:
        raise OptionError(
            "`difficulty` must give the easier value first: "
            f"{parts[1]}-{parts[0]}, not {parts[0]}-{parts[1]}"
        )
    elif round(high - low, 1) < _LEAST_SPAN:
        raise OptionError(
            f"the two scores in `difficulty` must be at least {_LEAST_SPAN} apart: "
            f"widen the range, or give one score such as {low:g}"
        )
    if parts[-1] not in GRADES:
        return Range(low, high, high)
    return Range(low, high, min(max(GRADES[parts[-1]].low, low) + _NARROWEST, high))


def is_named(difficulty: Range) -> bool:
    return difficulty.least_high < difficulty.high


def choose_grade(found: Difficulty, keeps_design: bool) -> str:
    """Return the score's grade, or one nearer to medium if the real forks belie that.

    More is asked of a maze that `keeps_design`: one whose designed forks no later stage removes.
    """
    grade = get_grade(found.score)
    if grade == "easy":
        return grade if found.forks <= _MOST_FORKS_IN_EASY else "medium"
    if found.forks >= FORKS_IN_A_HARD_DESIGN or grade == "medium":
        return grade
    return "hard" if found.forks > _MOST_FORKS_IN_EASY and not keeps_design else "medium"


def rank_grade(grade: str) -> int:
    return [*GRADES].index(grade)


def is_below(grade: str, other: str) -> bool:
    return rank_grade(grade) < rank_grade(other)


def find_top_of_grade(score: float) -> float:
    """Return where the score's grade ends, as if grades of one width went on in both directions."""
    base = GRADES["easy"].low
    return base + GRADE_WIDTH * (floor((score - base) / GRADE_WIDTH) + 1)
