"""A source offers one recipe's mazes near a score: designed, or picked among an algorithm's own.

It remembers what it learns, such as how far loops lower a score, so later puzzles come sooner.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from librt.vecs import vec
from mypy_extensions import u8

from clew.analysis.difficulty import Difficulty, measure_difficulty
from clew.api.maze import Maze
from clew.books import grades, sizes
from clew.books.chapters import Recipe
from clew.building.ages import make_page_builder
from clew.building.budget import Budget
from clew.building.builder import Builder
from clew.building.design_search import Aim, DesignSearch
from clew.building.grades import GRADES
from clew.building.plan import Draft, Plan
from clew.building.region import Region, TooThin
from clew.building.region_choice import make_region
from clew.building.search import Search
from clew.building.spec import Spec
from clew.core.grid import Grid
from clew.core.layout import Layout
from clew.errors import OptionError
from clew.render.pages.box import Box

_TOLERANCE = 0.2  # of a design's score
_ROUNDS, _PICKS = 10, 24
_HOPELESS_ROUNDS = 3  # that miss with nothing left to change, before a search gives up
_MOST_RESTARTS = 16
_VARIETY = 0.4  # a puzzle has up to this share more cells than it needs
_MOST_GROWTH = 4  # in points of the score, to make up for what loops and arrows take
_WORTH_RESIZING = 1.15
_CELLS_FOR_A_STEP = 3


class Offer(NamedTuple):
    maze: Maze
    difficulty: Difficulty
    grade: str
    round: int = 0


def make_offer(layout: Layout, recipe: Recipe, round: int = 0) -> Offer | None:
    """Return None if the maze has no route."""
    found = measure_difficulty(layout)
    return found and Offer(
        Maze(layout), found, grades.choose_grade(found, recipe.keeps_design), round
    )


class _TooFine(OptionError):
    """The cells came out narrower than their estimate."""


class Source:
    def __init__(self, recipe: Recipe, box: Box, seeds: Iterator[int]) -> None:
        self.recipe, self.seeds, self._box = recipe, seeds, box
        self.shift = 0.0  # how much higher to aim than the score that is wanted
        self.cells = self._fewest = self.most = 0.0  # if the size is free
        self._sized: tuple[Spec, Region] | None = None
        if recipe.is_sizable:
            self.most = sizes.measure_capacity(recipe, box)
            for_steps = _CELLS_FOR_A_STEP * (recipe.spec.min_steps or 0)
            self._fewest = max(sizes.estimate_outline_cells(recipe), for_steps)

    def estimate_top_score(self) -> float:
        cells = self.most or self.get_region()[1].extent.cells
        return sizes.estimate_top_score(self.recipe, cells)

    def search(self, target: float, top: float) -> Iterator[Offer]:
        """Yield mazes that come ever nearer to the target, at a size that has room for `top`.

        All of a grade's puzzles share one `top`, so a harder one is not simply larger.
        """
        if self.recipe.spec.age:
            yield from islice(self.repeat(target, None), _PICKS)
            return
        # Outlines differ enough, and at one size their cells need to be laid only once.
        variety = 1 if self.recipe.outline else 1 + _VARIETY * (next(self.seeds) % 16) / 15
        for restart in range(_MOST_RESTARTS):
            has_offered = False
            try:
                self.resize(top, variety)
                for offer in self._run_search(target, top, variety):
                    has_offered = True
                    yield offer
                return
            except OptionError as error:
                if has_offered:
                    return
                if restart + 1 == _MOST_RESTARTS or not self._rule_out_size(error):
                    raise self._explain(error) from None

    def repeat(self, target: float, steps: range | None) -> Iterator[Offer]:
        """Yield mazes of the present size without end. A design aims for those `steps`."""
        if self.recipe.spec.age:
            layouts = map(self._page_builder.build, self.seeds)
            yield from filter(None, (make_offer(each, self.recipe) for each in layouts))
        spec, region = self.get_region()
        if steps and self.recipe.is_designed and not (spec.min_steps or spec.max_steps):
            spec = spec._replace(min_steps=steps[0], max_steps=steps[-1])
        while True:
            if self.recipe.is_designed:
                aim = _make_aim(target + self.shift)
                drafts = DesignSearch(spec, region, aim, next(self.seeds), False).make_drafts(0)
            else:
                drafts = _carve_drafts(Plan(spec, region), self.seeds)
            yield from filter(None, (make_offer(each.layout, self.recipe) for each in drafts))

    def resize(self, score: float, variety: float) -> None:
        """Choose a size for that score, unless the present one is near enough."""
        if not self.most:
            return
        needed = variety * sizes.estimate_cells(self.recipe, score + min(self.shift, _MOST_GROWTH))
        cells = min(max(needed, self._fewest), self.most)
        is_allowed = self._fewest <= self.cells <= self.most
        if not (is_allowed and self.cells / _WORTH_RESIZING < cells < self.cells * _WORTH_RESIZING):
            self.cells, self._sized = cells, None

    def get_region(self) -> tuple[Spec, Region]:
        if self.recipe.is_to_scale:
            return self._page_builder.spec, self._page_builder.plan.region
        if self._sized is None:
            spec = self.recipe.spec
            if self.most:
                width, height = sizes.choose_sides(self.recipe, self.cells, self._box)
                spec = spec._replace(width=width, height=None if self.recipe.outline else height)
            region = make_region(spec)
            is_slow = region.is_fitted and spec.portrait is None
            self._sized = spec, _LaidRegion(region, next(self.seeds)) if is_slow else region
        return self._sized

    @cached_property
    def _page_builder(self) -> Builder:
        return make_page_builder(self.recipe.spec, self._box[2:], self.recipe.style)

    def is_outgrown(self, shortfall: float | None, least: float = 1) -> bool:
        """Whether the mazes fall short by more than `least`, though they can be no larger."""
        return self.cells * _WORTH_RESIZING >= self.most and (shortfall or 0) > least

    def _run_search(self, target: float, top: float, variety: float) -> Iterator[Offer]:
        kind = _Designing if self.recipe.is_designed else _Picking
        search = kind(self, target, top, variety)
        for found in search:
            layout = found.draft.layout
            room = sizes.measure_roominess(layout, self.recipe, self._box) if self.most else 1
            if room < sizes.ROOMY_ENOUGH:
                self.most = self.cells * min(room**2, 0.9)
                raise _TooFine(f"its mazes would be {sizes.TOO_FINE} fewer cells")
            if offer := make_offer(layout, self.recipe, found.round):
                yield offer
                if grades.is_below(offer.grade, found.grade):  # it needs more real forks
                    search.target = min(search.target + 2 * _TOLERANCE / search.picks, top)

    def _rule_out_size(self, error: OptionError) -> bool:
        """Narrow the sizes after one that gave no maze, and tell whether any are left."""
        if not self.most or isinstance(error, _TooFine):
            return self.most > 4
        if self.recipe.spec.max_steps and not isinstance(error, TooThin):
            self.most = self.cells / 2
            return self.most > 4
        self._fewest = self.cells * (1.4 if isinstance(error, TooThin) else 2)
        return self.cells < self.most

    def _explain(self, error: OptionError) -> OptionError:
        if self.recipe.outline and not self.recipe.is_to_scale and isinstance(error, TooThin | _TooFine):
            return OptionError(
                f"an outline is too thin for a maze, or would be {sizes.TOO_FINE} a bolder one"
            )
        return error


class _LaidRegion(Region):
    """Fitted cells, which take longer to lay than a maze does to design, laid once for many."""

    is_fitted = True

    def __init__(self, region: Region, seed: int) -> None:
        super().__init__(region.extent)
        self._region, self._cells = region, region.lay_cells(seed)

    def lay_cells(self, seed: int) -> tuple[Grid, vec[u8]]:
        return self._cells

    def place_ends(self, layout: Layout) -> Layout:
        return self._region.place_ends(layout)


class _Designing(DesignSearch):
    """A design search whose sizes suit the page."""

    rounds, picks = _ROUNDS, 1

    def __init__(self, source: Source, target: float, top: float, variety: float) -> None:
        super().__init__(*source.get_region(), _make_aim(target), next(source.seeds), False)
        self._source, self._top, self._variety = source, top, variety
        self._shift, self._rounds_left = source.shift, _HOPELESS_ROUNDS

    def resize(self, round: int, shortfall: float | None) -> bool:
        source = self._source
        super().resize(round, shortfall)
        self._rounds_left -= self._shift == source.shift or source.is_outgrown(shortfall)
        source.shift = self._shift
        source.resize(self._top, self._variety)
        self.region = source.get_region()[1]
        return self._rounds_left > 0


class _Picking(Search):
    """Luck gives a grade's range at one size, so the size changes only if a round has no hit."""

    rounds, picks = _ROUNDS, _PICKS

    def __init__(self, source: Source, target: float, top: float, variety: float) -> None:
        self._source, self.target, self._variety = source, target, variety
        self._middle = max(top - 1, target - 1)
        self._rounds_left = _HOPELESS_ROUNDS
        source.resize(self._middle, variety)

    def make_drafts(self, round: int) -> Iterator[Draft]:
        return _carve_drafts(Plan(*self._source.get_region()), self._source.seeds)

    def resize(self, round: int, shortfall: float | None) -> bool:
        source, shortfall = self._source, shortfall or 0
        self._rounds_left -= source.is_outgrown(shortfall)
        goal = self._middle if round < 2 else self.target
        if not source.is_outgrown(shortfall, 0):
            sized_for = self._middle if round < 3 else self.target
            source.shift += 0.7 * (shortfall + sized_for - self.target)
        source.resize(goal, self._variety)
        return self._rounds_left > 0


def _make_aim(score: float) -> Aim:
    aim = Aim.at_score(score, _TOLERANCE)
    if score < GRADES["hard"].low:
        return aim
    return aim._replace(forks=max(aim.forks, grades.FORKS_IN_A_HARD_DESIGN))


def _carve_drafts(plan: Plan, seeds: Iterator[int]) -> Iterator[Draft]:
    """Carve each draft in the first seed's cells, since cells may be slow to lay."""
    pipeline, budget = None, Budget()
    for seed in islice(seeds, _PICKS):
        pipeline = pipeline or plan.lay_cells(seed)
        yield plan.make_draft(pipeline, seed, budget)
