"""Choose a chapter's puzzles: all different, rising evenly in difficulty, and fit for a pencil."""

import warnings
from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from clew.api.maze import Maze
from clew.books import grades, sizes
from clew.books.casting import Caster, CastSource
from clew.books.chapters import Chapter, Recipe
from clew.books.class_lists import Pupil
from clew.books.equal_sheets import Matcher
from clew.books.grades import Range
from clew.books.logic_sources import LogicSource
from clew.books.sources import Offer, Source, make_offer
from clew.books.wording import Level
from clew.building.grades import get_grade
from clew.checks import format_count
from clew.errors import OptionError
from clew.render.pages.box import Box

_CLOSE_ENOUGH = 0.3
_SPAN_AT_ONE_SIZE = 3
_AROUND_AN_EQUAL_SCORE = 0.25


class Puzzle(NamedTuple):
    maze: Maze
    difficulty: float
    grade: str


class Entry(NamedTuple):
    puzzle: Puzzle
    recipe: Recipe
    name: str = ""  # of the pupil whose sheet it is

    def give_to(self, pupil: Pupil) -> "Entry":
        recipe = self.recipe._replace(caption=pupil.fill_blanks(self.recipe.caption))
        return Entry(self.puzzle, recipe, pupil.label)

    @property
    def level(self) -> Level:
        return ceil(age) if (age := self.recipe.spec.age) else self.puzzle.grade


class Chooser:
    """Chooses a book's puzzles. It remembers earlier chapters' mazes, so none comes twice."""

    def __init__(self, seeds: Iterator[int]) -> None:
        self._seeds = seeds
        self._caster = Caster(seeds)
        self._taken: set[Maze] = set()
        self._sources: dict[tuple[int, float, float], Source] = {}

    def estimate_top_score(self, chapter: Chapter, box: Box) -> float:
        """Estimate the highest difficulty that all of the chapter's puzzles have room for."""
        sources = {self._get_source(each, box) for each in chapter.recipes if each.is_sizable}
        return min((source.estimate_top_score() for source in sources), default=grades.HIGHEST)

    def choose_entries(self, chapter: Chapter, box: Box) -> Iterator[Entry]:
        """Yield the chapter's puzzles. The author's own mazes come first, in their order."""
        own = [recipe for recipe in chapter.recipes if recipe.maze]
        sources = [
            CastSource(recipe, box, self._seeds, self._caster)
            if recipe.is_cast
            else self._get_source(recipe, box)
            for recipe in chapter.recipes[len(own) :]
        ]
        choose = self._choose_equal if chapter.is_level else self._choose_rising
        is_by_score = _has_varied_sheets(chapter) and not chapter.recipes[0].spec.age
        if chapter.is_level and (is_by_score or any(source.recipe.logic for source in sources)):
            choose = self._choose_equal_scores
        offers = choose(chapter, sources, self._choose_range(chapter, box))
        for number, recipe in enumerate(chapter.recipes, 1):
            offer = make_offer(recipe.maze.layout, recipe) if recipe.maze else next(offers)
            if offer is None:
                raise OptionError(f"maze {number} of the `files` has no route")
            recipe = sources[number - len(own) - 1].recipe if recipe.is_cast else recipe
            is_chosen = recipe.is_to_scale and not recipe.style.trail  # the author set the width
            room = sizes.measure_roominess(offer.maze.layout, recipe, box)
            if room < sizes.ROOMY_ENOUGH and not is_chosen:
                raise OptionError(f"maze {number} would be {sizes.TOO_FINE} fewer cells")
            self._taken.add(offer.maze)
            yield Entry(
                Puzzle(recipe.maze or offer.maze, offer.difficulty.score, offer.grade), recipe
            )
        next(offers, None)  # it ends with its warning

    def _get_source(self, recipe: Recipe, box: Box) -> Source:
        if (key := (id(recipe), box.width, box.height)) not in self._sources:
            kind = LogicSource if recipe.spec.is_logic else Source
            self._sources[key] = kind(recipe, box, self._seeds)
        return self._sources[key]

    def _choose_range(self, chapter: Chapter, box: Box) -> Range:
        wanted = (chapter.difficulty or grades.USUAL).limit_to(
            self.estimate_top_score(chapter, box)
        )
        sizable = (self._get_source(each, box) for each in chapter.recipes if each.is_sizable)
        for source in dict.fromkeys(sizable):
            source.check_reach(wanted.high)
        return wanted

    def _choose_rising(
        self, chapter: Chapter, sources: list[Source], wanted: Range
    ) -> Iterator[Offer]:
        missed = []
        for number, source in enumerate(sources):
            own = _fit_range(chapter, source, wanted)
            offer = self._choose_offer(chapter, source, own, (number + 0.5) / len(sources))
            if _is_aimed(chapter, source.recipe) and not _is_within(offer, own):
                missed.append(offer)
            yield offer
        _warn_of_misses(chapter, missed)

    def _choose_equal(
        self, chapter: Chapter, sources: list[Source], wanted: Range
    ) -> Iterator[Offer]:
        if not sources:
            return
        wanted = _fit_range(chapter, sources[0], wanted)
        for source in dict.fromkeys(sources):  # each finds its size
            self._choose_offer(chapter, source, wanted, 0.5)
        matcher, offers = Matcher(sources[0], (wanted.low + wanted.high) / 2), []
        for source in sources:
            offers.append(matcher.choose_match(source, self._taken, _has_varied_sheets(chapter)))
            yield offers[-1]
        if _is_aimed(chapter, sources[0].recipe):
            _warn_of_misses(chapter, [each for each in offers if not _is_within(each, wanted)])
        if not _has_varied_sheets(chapter):
            _warn_of_unequal(chapter, [matcher.is_match(offer) for offer in offers])

    def _choose_equal_scores(
        self, chapter: Chapter, sources: list[Source], wanted: Range
    ) -> Iterator[Offer]:
        """Logic puzzles share a score and a grade, since a move's worth depends on the rule."""
        wanted = _fit_range(chapter, sources[0], wanted)
        top = grades.find_top_of_grade(middle := (wanted.low + wanted.high) / 2)
        high = min(middle + _AROUND_AN_EQUAL_SCORE, top - 0.01, wanted.high)
        low = max(middle - _AROUND_AN_EQUAL_SCORE, top - grades.GRADE_WIDTH, wanted.low)
        narrow, matches = Range(low, high, high), []
        for source in sources:
            offer = self._choose_offer(chapter, source, narrow, 0.5)
            matches.append(_is_within(offer, narrow))
            yield offer
        _warn_of_unequal(chapter, matches)

    def _choose_offer(self, chapter: Chapter, source: Source, wanted: Range, share: float) -> Offer:
        """Return the first new maze that is near its place in the range; else the nearest."""
        target = wanted.low + (wanted.high - wanted.low) * share
        top = min(grades.find_top_of_grade(target), wanted.high)

        def measure_miss(offer: Offer) -> tuple[bool, float]:
            score = offer.difficulty.score
            is_regraded = offer.grade != get_grade(score)
            return is_regraded or not _is_within(offer, wanted), abs(score - target)

        best = None
        for offer in source.search(target, top):
            if offer.maze not in self._taken:
                is_outside, miss = measure_miss(offer)
                is_near = not is_outside and miss <= _CLOSE_ENOUGH * (1 + offer.round)
                if is_near or not _is_aimed(chapter, source.recipe):
                    return offer
                best = min(best or offer, offer, key=measure_miss)
        if best is None:
            raise OptionError(
                "there are not enough different mazes of this kind with a route: "
                "make them larger, or lower the `count`"
            )
        return best


def _has_varied_sheets(chapter: Chapter) -> bool:
    """Whether its pupils get different outlines, whose routes cannot all be of one length."""
    is_cast = any(recipe.picture_spec for recipe in chapter.recipes)
    outlines = {recipe.outline for recipe in chapter.recipes}
    return bool(chapter.pupils) and (is_cast or len(outlines) > 1)


def _is_aimed(chapter: Chapter, recipe: Recipe) -> bool:
    """Whether there is a score to aim for, or the first maze will do."""
    if recipe.spec.age:
        return False
    is_picked = recipe.spec.has_algorithm and (recipe.is_sizable or chapter.difficulty is not None)
    return recipe.is_designed or is_picked


def _fit_range(chapter: Chapter, source: Source, wanted: Range) -> Range:
    """Designs of a given size rise to the hardest that it holds, unless a range was asked for."""
    if source.recipe.is_sizable or not source.recipe.is_designed or source.recipe.spec.age:
        return wanted
    if chapter.difficulty:
        return chapter.difficulty.limit_to(source.estimate_top_score())
    high = min(source.estimate_top_score(), grades.TOP_OF_EXPERT)
    return Range(max(high - _SPAN_AT_ONE_SIZE, 0.5), high, high)


def _is_within(offer: Offer, wanted: Range) -> bool:
    is_in_grade = not grades.is_below(offer.grade, get_grade(wanted.low))
    return wanted.low <= offer.difficulty.score <= wanted.high and is_in_grade


def _warn_of_misses(chapter: Chapter, missed: list[Offer]) -> None:
    if missed and chapter.difficulty:
        low, high = (pick(each.difficulty.score for each in missed) for pick in (min, max))
        scores = f"{low:g} to {high:g}" if low < high else f"{low:g}"
        _warn(
            chapter,
            f"{format_count(len(missed), 'puzzle')} could not reach the requested `difficulty` "
            f"with this page size and these options, and scored {scores}; the labels show the "
            "actual grades",
        )


def _warn_of_unequal(chapter: Chapter, matches: list[bool]) -> None:
    if unequal := matches.count(False):
        _warn(
            chapter,
            f"{format_count(unequal, 'puzzle')} of {len(matches)} could not be made as hard as "
            "the rest: use fewer kinds of maze with `same_difficulty`",
        )


def _warn(chapter: Chapter, message: str) -> None:
    warnings.warn(f"{chapter.place}: {message}" if chapter.place else message, stacklevel=2)
