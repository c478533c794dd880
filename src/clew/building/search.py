"""The search for a maze of some difficulty: carve a few, score them, change the size, repeat.

`generate` wants any maze of a grade, and a book wants one near a score that suits its page. They
draw their seeds and change their sizes differently, so each has a subclass of `Search`.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from math import log2
from typing import NamedTuple

from clew.analysis.difficulty import measure_difficulty
from clew.building.budget import Budget
from clew.building.grades import GRADES, get_grade
from clew.building.plan import Draft, Plan
from clew.building.spec import Spec
from clew.core.layout import Layout
from clew.core.rng import derive_seed
from clew.errors import OptionError

PATIENCE = 10  # where clew chose the size, it tries so many times the mazes before it refuses
_MOST_TRIES = 500
_FITTED_ROUNDS, _FITTED_TRIES = 5, 24  # fitted cells are slow to lay, so each set is used often


class Candidate(NamedTuple):
    draft: Draft
    score: float
    grade: str
    round: int


def grade_layout(layout: Layout) -> tuple[float, str]:
    """Return the score and the grade, or 0 and no grade if there is no route."""
    found = measure_difficulty(layout)
    return (found.score, get_grade(found.score)) if found else (0, "")


class Search(ABC):
    """Iterating over a search yields candidates. The caller stops at the first that suits it."""

    target: float  # the score that it steers for
    rounds: int

    @abstractmethod
    def make_drafts(self, round: int) -> Iterator[Draft]:
        """Yield one round's mazes, all of the present size."""

    @abstractmethod
    def resize(self, round: int, shortfall: float | None) -> bool:
        """Choose the next round's size, or return False to give up.

        `shortfall` is the target less this round's mean score, or None if it had no mazes.
        Twice the cells score about 1 more.
        """

    def grade(self, layout: Layout) -> tuple[float, str]:
        return grade_layout(layout)

    def __iter__(self) -> Iterator[Candidate]:
        for round in range(self.rounds):
            scores = []
            for draft in self.make_drafts(round):
                score, grade = self.grade(draft.layout)
                scores.append(score)
                yield Candidate(draft, score, grade, round)
            if not self.resize(round, self.target - sum(scores) / len(scores) if scores else None):
                return


class GradeSearch(Search):
    """Only fitted cells change size here. Batches and environments need one size for all seeds."""

    def __init__(self, plan: Plan, grade: str, seed: int, budget: Budget, patience: int) -> None:
        self._plan, self._seed, self._budget = plan, seed, budget
        self._tries = patience * plan.count_tries(_MOST_TRIES)
        self.target = log2(GRADES[grade].random_cells)
        self.rounds = min(patience, 2) * _FITTED_ROUNDS if plan.region.is_fitted else 1

    def grade(self, layout: Layout) -> tuple[float, str]:
        if self._plan.spec.old_score is None:
            return grade_layout(layout)
        score = self._plan.spec.old_score(layout)
        return score, get_grade(score)

    def make_drafts(self, round: int) -> Iterator[Draft]:
        plan, budget, pipeline = self._plan, self._budget, None
        is_fitted = plan.region.is_fitted
        for attempt in range(min(self._tries, _FITTED_TRIES) if is_fitted else self._tries):
            seed = derive_seed(self._seed, round * _FITTED_TRIES + attempt)
            if pipeline is None or not is_fitted:
                pipeline = plan.lay_cells(derive_seed(self._seed, round) if is_fitted else seed)
                budget.left -= plan.region.cost * plan.region.extent.cells
            yield plan.make_draft(pipeline, seed, budget)
            if budget.is_spent:
                return

    def resize(self, round: int, shortfall: float | None) -> bool:
        spec, region = self._plan.spec, self._plan.region
        if shortfall is None or not region.is_fitted or self._budget.is_spent:
            return False
        self._plan = Plan(spec, region.resize(min(max(2**shortfall, 0.7), 2)) or region)
        return True


def find_grade(plan: Plan, grade: str, seed: int) -> Draft:
    """Return the first maze of that grade in the seed's series."""
    patience = 1 if plan.spec.has_size else PATIENCE
    for candidate in GradeSearch(plan, grade, seed, Budget(), patience):
        if candidate.grade == grade:
            return candidate.draft._replace(layout=candidate.draft.layout.with_seed(seed))
    outcome = (
        f"mazes with this size and these options are graded {candidate.grade or 'unsolvable'}, not "
        f"{grade}"
    )
    if plan.spec.has_size:
        raise OptionError(f"{outcome}: change the size, or leave it out")
    if not plan.spec.cell_shape.is_sizable:
        raise OptionError(f"{outcome}: leave out `difficulty`")
    raise explain_failure(plan.spec, candidate.score > GRADES[grade].high)


def explain_failure(spec: Spec, is_too_hard: bool) -> OptionError:
    """Make the error that says why no size that clew may choose gives the grade."""
    if is_too_hard and spec.text is not None:
        reason = "the text would be unreadable with so few cells; use fewer letters"
    elif is_too_hard and spec.mask is not None:
        reason = "the outline is too thin for so few cells; choose a thicker one"
    else:
        reason = "the other options prevent it; remove some of them"
    return OptionError(
        f"no size makes this maze {spec.difficulty}: {reason}, or leave out `difficulty`"
    )
