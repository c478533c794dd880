"""What a child of each age can do on paper. The figures are judgement, not trials with children."""

from bisect import bisect_left
from typing import NamedTuple


class Ability(NamedTuple):
    """Counts are for a whole page. Between two ages, each figure lies between theirs."""

    millimetres: float  # across a path
    fewest_decisions: float
    most_decisions: float
    deepest: float  # the cells in which every wrong way ends
    forks: float  # real ones
    route_share: float  # of the cells


ABILITIES = {
    3: Ability(15, 1, 2, 4, 0, 0.40),
    4: Ability(12, 2, 4, 6, 0, 0.40),
    5: Ability(10, 4, 7, 8, 0, 0.37),
    6: Ability(8.5, 7, 12, 12, 3, 0.33),
    7: Ability(7, 10, 22, 20, 6, 0.29),
    8: Ability(6, 13, 36, 32, 10, 0.23),
    10: Ability(5, 18, 60, 60, 18, 0.18),
    12: Ability(4, 24, 100, 120, 28, 0.14),
}


def estimate_ability(age: float) -> Ability:
    ages = [*ABILITIES]
    index = min(max(bisect_left(ages, age), 1), len(ages) - 1)
    younger, older = ages[index - 1], ages[index]
    share = (age - younger) / (older - younger)
    pairs = zip(ABILITIES[younger], ABILITIES[older], strict=True)
    return Ability(*(low * (1 - share) + high * share for low, high in pairs))
