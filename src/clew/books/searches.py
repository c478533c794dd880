"""A book's two searches for a score: one designs mazes, and one picks among an algorithm's own.

All of a grade's puzzles are sized for one score, its `top`, so a harder one is not simply larger.
"""

from collections.abc import Iterator
from itertools import islice

from clew.books import grades
from clew.books.sizer import Sizer
from clew.building.budget import USUAL_WORK, Budget
from clew.building.design_search import Aim, DesignSearch
from clew.building.grades import GRADES
from clew.building.plan import Draft, Plan
from clew.building.search import Search

_TOLERANCE = 0.2  # of a design's score
_ROUNDS, _PICKS = 10, 24
_HOPELESS_ROUNDS = 3  # that miss with nothing left to change, before a search gives up
_FAR_SHORT = 1
_ROUNDS_OF_LUCK = 2
_WORK_FOR_A_DESIGN = 400_000  # for each cell: a few tries, in the unit of `budget.py`


class Designing(DesignSearch):
    rounds = _ROUNDS

    def __init__(self, sizer: Sizer, target: float, top: float, steps: range | None = None) -> None:
        spec, region = sizer.make_region()
        if steps:
            spec = spec._replace(min_steps=steps[0], max_steps=steps[-1])
        super().__init__(spec, region, _make_aim(target), next(sizer.seeds), may_grow=False)
        self._sizer, self._top = sizer, top
        self._shift, self._rounds_left = sizer.shift, _HOPELESS_ROUNDS

    def make_drafts(self, round: int) -> Iterator[Draft]:
        self._budget = Budget(_WORK_FOR_A_DESIGN * self.region.extent.cells)
        return super().make_drafts(round)

    def ask_for_forks(self) -> None:
        self.target = min(self.target + 2 * _TOLERANCE, self._top)

    def resize(self, round: int, shortfall: float | None) -> bool:
        sizer = self._sizer
        super().resize(round, shortfall)
        is_outgrown = sizer.is_full and (shortfall or 0) > _FAR_SHORT
        self._rounds_left -= is_outgrown or self._shift == sizer.shift
        sizer.shift = self._shift
        sizer.resize(self._top)
        self.region = sizer.make_region()[1]
        return self._rounds_left > 0


class Picking(Search):
    """Luck spans a grade at one size, so the first rounds seek the size for the grade's middle."""

    rounds = _ROUNDS

    def __init__(self, sizer: Sizer, target: float, top: float) -> None:
        self._sizer, self.target, self._top = sizer, target, top
        self._sized_for, self._rounds_left = self.choose_sizing_score(top), _HOPELESS_ROUNDS

    @staticmethod
    def choose_sizing_score(top: float) -> float:
        return top - grades.GRADE_WIDTH / 2

    def make_drafts(self, round: int) -> Iterator[Draft]:
        """Carve each draft in the first seed's cells, since cells may be slow to lay."""
        plan, pipeline = Plan(*self._sizer.make_region()), None
        budget = Budget(USUAL_WORK // 8 if self._sizer.most else USUAL_WORK)  # or try another size
        for seed in islice(self._sizer.seeds, _PICKS):
            pipeline = pipeline or plan.lay_cells(seed)
            yield plan.make_draft(pipeline, seed, budget)

    def ask_for_forks(self) -> None:
        self.target = min(self.target + 2 * _TOLERANCE / _PICKS, self._top)

    def resize(self, round: int, shortfall: float | None) -> bool:
        sizer, shortfall = self._sizer, shortfall or 0
        self._rounds_left -= sizer.is_full and shortfall > _FAR_SHORT
        missed_by = shortfall + self._sized_for - self.target
        if missed_by < 0 or not sizer.is_full:
            sizer.shift += 0.7 * missed_by
        if round >= _ROUNDS_OF_LUCK:
            self._sized_for = self.target
        sizer.resize(self._sized_for)
        return self._rounds_left > 0


def _make_aim(score: float) -> Aim:
    aim = Aim.at_score(score, _TOLERANCE)
    if score < GRADES["hard"].low:
        return aim
    return aim._replace(forks=max(aim.forks, grades.FORKS_IN_A_HARD_DESIGN))
