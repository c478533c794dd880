"""A source of logic puzzles. Their designer aims at a score itself, so this only sizes them."""

from collections.abc import Iterator
from math import ceil, sqrt

from clew.books import grades, sizes
from clew.books.chapters import Recipe
from clew.books.sources import Offer, Source, make_offer
from clew.building import logic_puzzles
from clew.building.budget import Budget
from clew.building.plan import Plan
from clew.building.region import Region
from clew.building.region_choice import make_region
from clew.building.spec import Spec
from clew.errors import OptionError
from clew.render.pages.box import Box
from clew.rules import LOGIC_RULES
from clew.shapes import choose_size

_SMALLEST_SIDE = 5
_FOR_WHOLE_CELLS = 2  # times as many as an outline needs when they are cut to fit
_WITHIN_LIMIT = 0.85  # of a rule's most cells, since sides are rounded
_BELOW, _ABOVE = 0.3, 0.1  # how far from its target a puzzle may score, at first
_ROUNDS, _ROUNDS_AT_ONE_SIZE = 8, 2
_WORK_FOR_A_ROUND = 4_000_000  # for each cell: a few tries, in the unit of `budget.py`


class LogicSource(Source):
    def __init__(self, recipe: Recipe, box: Box, seeds: Iterator[int]) -> None:
        super().__init__(recipe, box, seeds)
        self._rule = str(recipe.spec.rule)
        most = _WITHIN_LIMIT * LOGIC_RULES[self._rule].most_designed_cells
        self.capacity = min(self.capacity, most)

    def estimate_top_score(self) -> float:
        cells = self.capacity or self._sizer.make_region()[1].extent.cells
        return logic_puzzles.estimate_score(self._rule, round(cells))

    def check_reach(self, score: float) -> None:
        most = LOGIC_RULES[self._rule].most_designed_cells
        if score > (top := logic_puzzles.estimate_score(self._rule, most)):
            raise OptionError(f"with the rule {self._rule}, `difficulty` can be at most {top:g}")
        if score > self.estimate_top_score() + grades.GRADE_WIDTH / 2:
            raise sizes.explain_fineness(score)

    def search(self, target: float, top: float) -> Iterator[Offer]:
        """Each round that fails allows more scores, and every other one has more cells."""
        high = min(target + _ABOVE, top)
        low = min(target - _BELOW, high - _BELOW - _ABOVE)
        failures, error = 0, None
        for round in range(_ROUNDS):
            slack = _BELOW * (2 ** max(failures - 2, 0) - 1)
            scores = max(low - slack, 0), high + slack
            try:
                spec, region = self._make_region(scores, target, failures // _ROUNDS_AT_ONE_SIZE)
                plan, seed = Plan(spec, region), next(self._sizer.seeds)
                budget = Budget(_WORK_FOR_A_ROUND * region.extent.cells)
                layout = plan.make_draft(plan.lay_cells(seed), seed, budget).layout
            except OptionError as refusal:
                failures, error = failures + 1, refusal
            else:
                if offer := make_offer(layout, self.recipe, round):
                    yield offer
        if error and failures == _ROUNDS:
            raise error

    def _make_region(
        self, scores: tuple[float, float], target: float, growth: int
    ) -> tuple[Spec, Region]:
        if not self.capacity:
            spec, region = self._sizer.make_region()
            return spec._replace(scores=scores), region
        spec = self.recipe.spec._replace(scores=(target, target))
        needed = logic_puzzles.choose_usual_cells(spec)
        side = max(ceil(sqrt(needed)), _SMALLEST_SIDE) + growth
        for_outline = _FOR_WHOLE_CELLS * sizes.estimate_outline_cells(self.recipe)
        cells = min(max(side**2, for_outline), self.capacity)
        if self.recipe.outline:
            spec = spec._replace(width=sizes.choose_sides(self.recipe, cells, self._box)[0])
        else:
            has_room = side + 1 <= sqrt(self.capacity * min(self._box[2:]) / max(self._box[2:]))
            width, height = (  # a square board looks best
                choose_size(spec.cell_shape, cells)
                if has_room
                else sizes.choose_sides(self.recipe, cells, self._box)
            )
            spec = spec._replace(width=width, height=height)
        return spec._replace(scores=scores), make_region(spec)
