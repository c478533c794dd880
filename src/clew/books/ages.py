"""Parse the ages that a chapter rises through, and give each of its puzzles one."""

import re
from typing import NamedTuple

from clew import checks
from clew.building.options import OLDEST, YOUNGEST
from clew.errors import OptionError

_STEPS_IN_A_YEAR = 4


class Ages(NamedTuple):
    youngest: int
    oldest: int

    def choose_age(self, number: int, count: int) -> float:
        """Each year gets an equal share of the puzzles, which rise to that year's full measure."""
        steps = (self.oldest - self.youngest + 1) * _STEPS_IN_A_YEAR
        step = number * (steps - 1) // (count - 1) if count > 1 else 0
        if count >= steps:
            step = number * steps // count
        return max(self.youngest - 1 + (step + 1) / _STEPS_IN_A_YEAR, self.youngest)


def parse_ages(age: object) -> Ages:
    given = "-".join(map(str, age)) if isinstance(age, list | tuple) else str(age)
    found = re.fullmatch(r"([0-9]{1,2})(?:[-–]([0-9]{1,2}))?", given.replace(" ", ""))
    ages = found and Ages(int(found[1]), int(found[2] or found[1]))
    if not ages or min(ages) < YOUNGEST or max(ages) > OLDEST:
        raise OptionError(
            f"`age` must be a whole number from {YOUNGEST} to {OLDEST}, or a range such as 4-8; "
            f"not {checks.format_value(age)}"
        )
    if ages.youngest > ages.oldest:
        raise OptionError(
            f"`age` must give the younger age first: {ages.oldest}-{ages.youngest}, not {given}"
        )
    return ages
