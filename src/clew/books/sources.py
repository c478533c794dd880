"""A source offers one recipe's mazes, with their grades, until a chapter has what it wants."""

from collections.abc import Iterable, Iterator
from itertools import count, islice
from typing import NamedTuple

from clew.analysis.difficulty import measure_difficulty
from clew.analysis.effort import Difficulty
from clew.api.maze import Maze
from clew.books import grades, sizes
from clew.books.chapters import Recipe
from clew.books.searches import Designing, Picking
from clew.books.sizer import Sizer, TooFine
from clew.building.grades import get_grade
from clew.building.region import TooThin
from clew.core.layout import Layout
from clew.errors import OptionError
from clew.render.pages.box import Box
from clew.rules import LOGIC_RULES

_TRIES_FOR_AN_AGE = 24
_SIZES_FOR_A_DESIGN, _MOST_SIZES = 3, 20  # that give no maze


class Offer(NamedTuple):
    maze: Maze
    difficulty: Difficulty
    grade: str
    round: int = 0


def make_offer(layout: Layout, recipe: Recipe, round: int = 0) -> Offer | None:
    """Return None if the maze has no route."""
    if (found := measure_difficulty(layout)) is None:
        return None
    is_logic = layout.rule and layout.rule.name in LOGIC_RULES  # its score counts its choices
    grade = get_grade(found.score) if is_logic else grades.choose_grade(found, recipe.keeps_design)
    return Offer(Maze(layout), found, grade, round)


class Source:
    def __init__(self, recipe: Recipe, box: Box, seeds: Iterator[int]) -> None:
        self._box, self._sizer = box, Sizer(recipe, box, seeds)
        self.capacity = self._sizer.most  # in cells, or 0 if the size is not the book's to choose

    @property
    def recipe(self) -> Recipe:
        return self._sizer.recipe

    def estimate_top_score(self) -> float:
        cells = self.capacity or self._sizer.make_region()[1].extent.cells
        return sizes.estimate_top_score(self.recipe, cells)

    def check_reach(self, score: float) -> None:
        """Refuse a score that is far past what the page has room for."""
        if score > sizes.estimate_limit(self.capacity):
            raise sizes.explain_fineness(score)

    def search(self, target: float, top: float) -> Iterator[Offer]:
        """Yield mazes that come ever nearer to the target, at a size that has room for `top`."""
        if self.recipe.spec.age:
            yield from islice(self.repeat(target, None), _TRIES_FOR_AN_AGE)
            return
        self._sizer.vary_size()
        for failures in count(1):
            has_offered = False
            try:
                for offer in self._run_search(target, top):
                    has_offered = True
                    yield offer
                return
            except OptionError as error:
                if has_offered:
                    return
                self._recover(error, failures)

    def repeat(self, target: float, steps: range | None) -> Iterator[Offer]:
        """Yield mazes of the present size without end. A design aims for those `steps`."""
        sizer, spec = self._sizer, self.recipe.spec
        steps = None if spec.min_steps or spec.max_steps else steps
        while True:
            try:
                layouts: Iterable[Layout]
                if spec.age:
                    layouts = [sizer.page_builder.build(next(sizer.seeds))]
                elif self.recipe.is_designed:
                    drafts = Designing(sizer, target, target, steps).make_drafts(0)
                    layouts = [draft.layout for draft in drafts]
                else:
                    drafts = Picking(sizer, target, target).make_drafts(0)
                    layouts = (draft.layout for draft in drafts)
            except OptionError:
                if not steps:
                    raise
                steps = None
            else:
                yield from filter(None, (make_offer(each, self.recipe) for each in layouts))

    def _run_search(self, target: float, top: float) -> Iterator[Offer]:
        sizer, is_designed = self._sizer, self.recipe.is_designed
        sizer.resize(top if is_designed else Picking.choose_sizing_score(top))
        search = Designing(sizer, target, top) if is_designed else Picking(sizer, target, top)
        for found in search:
            sizer.check_roominess(found.draft.layout)
            if offer := make_offer(found.draft.layout, self.recipe, found.round):
                yield offer
                if grades.is_below(offer.grade, found.grade):
                    search.ask_for_forks()

    def _recover(self, error: OptionError, failures: int) -> None:
        """Try another size. Where no design obeys the options, a random maze still may."""
        recipe, is_of_size = self.recipe, isinstance(error, TooThin | TooFine)
        has_sizes = self._sizer.rule_out_size(error) and failures < _MOST_SIZES
        if recipe.is_designed and not is_of_size:
            if not has_sizes or failures >= _SIZES_FOR_A_DESIGN:
                picked = recipe._replace(spec=recipe.spec._replace(has_algorithm=True))
                self._sizer = Sizer(picked, self._box, self._sizer.seeds)
        elif not has_sizes and is_of_size and recipe.outline and not recipe.is_to_scale:
            raise OptionError(
                f"an outline is too thin to hold a maze, or its maze would be {sizes.TOO_FINE} a "
                "thicker outline"
            ) from None
        elif not has_sizes:
            raise error
