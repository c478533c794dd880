"""Parse the range of difficulty that a chapter's puzzles rise through."""

from typing import NamedTuple

from clew import checks
from clew.building.grades import GRADES
from clew.errors import OptionError

_NARROWEST = 0.3
_LOWEST, _HIGHEST = 3, 16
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
            "`difficulty` must be easy, medium or hard, a score such as 7, or a range such as "
            f"easy-medium or 6-9.5; not {checks.format_value(difficulty)}"
        ) from None
    for score in (low, high):
        if not _LOWEST <= score <= _HIGHEST:
            raise OptionError(
                f"a score in `difficulty` must be from {_LOWEST} to {_HIGHEST}, not {score:g}"
            )
    if low == high:
        low, high = max(low - _AROUND_A_SCORE, _LOWEST), min(high + _AROUND_A_SCORE, _HIGHEST)
    elif low > high:
        raise OptionError(
            f"`difficulty` must name the easier end first: {parts[1]}-{parts[0]}, "
            f"not {parts[0]}-{parts[1]}"
        )
    elif round(high - low, 6) < _LEAST_SPAN:
        raise OptionError(
            f"the ends of `difficulty` must be at least {_LEAST_SPAN} apart: "
            f"widen the range, or give one score such as {low:g}"
        )
    if parts[-1] not in GRADES:
        return Range(low, high, high)
    return Range(low, high, min(max(GRADES[parts[-1]].low, low) + _NARROWEST, high))


def is_named(difficulty: Range) -> bool:
    return difficulty.least_high < difficulty.high
