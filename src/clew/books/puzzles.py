"""Choose a chapter's puzzles: all different, rising evenly in difficulty, and fit for a pencil."""

import warnings
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from math import log2, sqrt
from typing import Any, NamedTuple

from clew.api.maze import Maze
from clew.books import grades
from clew.books.chapters import Chapter, Recipe
from clew.books.grades import Range
from clew.building.budget import Budget
from clew.building.plan import Draft, Plan
from clew.building.region import TooThin
from clew.building.region_choice import make_region
from clew.building.search import Search, grade_layout
from clew.core.layout import Layout
from clew.errors import OptionError
from clew.render.pages.box import Box
from clew.render.pages.typesetting import SMALLEST_TYPE
from clew.render.paper import POINTS
from clew.render.scene import ends, trails
from clew.shapes import choose_size, make_geometry, make_grid

_NARROWEST_CELL, _NARROWEST_PASSAGE = 1.8 * POINTS["mm"], 1.2 * POINTS["mm"]
_SMALLEST_KEY = 3.5 * POINTS["mm"]
_ROUNDS, _TRIES = 20, 4
_OUTLINED_ROUNDS, _OUTLINED_TRIES = 5, 12  # an outline's cells are slow to lay
_CLOSE_ENOUGH = 0.3
_HEADROOM = 0.5  # a maze of n cells usually scores about log2(n) less this
_TOO_FINE = "too fine for a pencil: use larger `paper`, a lower `per_page`, or"


class Puzzle(NamedTuple):
    maze: Maze
    difficulty: float
    grade: str


class Entry(NamedTuple):
    puzzle: Puzzle
    recipe: Recipe


def measure_roominess(layout: Layout, recipe: Recipe, box: Box) -> float:
    """Return the size of a cell when printed in the box, over the least that a pencil needs."""
    geometry, style = make_geometry(layout.grid), recipe.style
    icons = sum(icon is not None for icon in (style.start_icon, style.finish_icon))
    around = 2 * ends.measure_arrow_reach(geometry) + icons * ends.measure_icon_side(geometry)
    pitch = min(box.width / (geometry.width + around), box.height / (geometry.height + around))
    least = max(_NARROWEST_CELL, _NARROWEST_PASSAGE / geometry.clearance)
    if layout.rule or recipe.spec.has_rule:
        least = max(least, _SMALLEST_KEY / geometry.clearance)
    if style.trail:
        least = max(
            least, SMALLEST_TYPE / trails.choose_type_size(style.trail, 0.55 * geometry.clearance)
        )
    return pitch / least


class Chooser:
    """Chooses a book's puzzles. It remembers earlier chapters' mazes, so none comes twice."""

    def __init__(self, seeds: Iterator[int]) -> None:
        self._seeds = seeds
        self._taken: set[Maze] = set()
        self._capacities: dict[Any, float] = {}

    def estimate_top_score(self, chapter: Chapter, box: Box) -> float:
        """Estimate the highest difficulty that all of the chapter's puzzles have room for."""
        recipes = {id(each): each for each in chapter.recipes if _is_sizable(each)}
        most = min(
            (self._measure_capacity(recipe, box) for recipe in recipes.values()), default=2**17
        )
        return log2(max(most, 1)) - _HEADROOM

    def choose_entries(self, chapter: Chapter, box: Box) -> Iterator[Entry]:
        """Yield the chapter's puzzles. The author's own mazes come first, in their order."""
        hardest = self.estimate_top_score(chapter, box)
        wanted = (chapter.difficulty or grades.USUAL).limit_to(hardest)
        if wanted.high > hardest + _HEADROOM:
            raise OptionError(
                f"a maze of difficulty {wanted.high:g} would be {_TOO_FINE} a lower `difficulty`"
            )
        own = sum(recipe.maze is not None for recipe in chapter.recipes)
        for number, recipe in enumerate(chapter.recipes):
            if recipe.maze is not None:
                puzzle = Puzzle(recipe.maze, *grade_layout(recipe.maze.layout))
                if not puzzle.grade:
                    raise OptionError(f"maze {number + 1} of the `files` has no route")
            else:
                share = (number - own + 0.5) / (len(chapter.recipes) - own)
                target = wanted.low + (wanted.high - wanted.low) * share
                puzzle = self._choose_puzzle(
                    recipe, box, wanted, target, chapter.difficulty is not None
                )
            if measure_roominess(puzzle.maze.layout, recipe, box) < 0.98:
                raise OptionError(f"maze {number + 1} would be {_TOO_FINE} fewer cells")
            self._taken.add(puzzle.maze)
            yield Entry(puzzle, recipe)

    def _choose_puzzle(
        self, recipe: Recipe, box: Box, wanted: Range, target: float, is_asked: bool
    ) -> Puzzle:
        """Return the first new maze that is near the target; failing that, the nearest."""
        is_sizable, outline = _is_sizable(recipe), recipe.outline
        most = self._measure_capacity(recipe, box) if is_sizable else 0
        best = None
        for found in _PuzzleSearch(recipe, box, target, most, self._seeds):
            puzzle = Puzzle(Maze(found.draft.layout), found.score, found.grade)
            if puzzle.maze in self._taken:
                continue
            miss = abs(found.score - target)
            is_within = wanted.low <= found.score <= wanted.high
            is_near = miss <= _CLOSE_ENOUGH * (1 + found.round / 2) or not is_sizable
            if (is_within and is_near) or not (is_sizable or is_asked):
                return puzzle
            if best is None or (not is_within, miss) < best[:2]:
                best = (not is_within, miss, puzzle)
        if best is None and outline:
            raise OptionError(
                f"an outline is too thin for a maze, or would be {_TOO_FINE} a bolder one"
            )
        if best is None or (best[0] and not outline):
            raise OptionError(
                "there are not enough different mazes of this kind with a difficulty "
                f"from {wanted.low:g} to {wanted.high:g}: widen the range"
            )
        if best[0] and is_asked and outline:
            name = outline.icon or "an outline"
            warnings.warn(
                f"{name} makes a maze of difficulty {best[2].difficulty:g}, outside the range",
                stacklevel=2,
            )
        return best[2]

    def _measure_capacity(self, recipe: Recipe, box: Box) -> float:
        """Return how many cells the box holds before they are too fine for a pencil."""
        key = (id(recipe), box[2:])
        if key not in self._capacities:
            cells = min(box.width * box.height / _NARROWEST_CELL**2, 2**17)
            room = 0.0
            while cells > 4 and (room := _estimate_roominess(recipe, cells, box)) < 1:
                cells *= min(room**2, 0.96)
            self._capacities[key] = cells
        return self._capacities[key]


class _PuzzleSearch(Search):
    """A search that uses the book's next seeds. `most` limits the cells; 0 fixes the size."""

    rounds = _ROUNDS

    def __init__(
        self, recipe: Recipe, box: Box, target: float, most: float, seeds: Iterator[int]
    ) -> None:
        self._recipe, self._box, self.target, self._seeds = recipe, box, target, seeds
        self._budget = Budget()  # for carving again; the rounds are few enough without it
        self._fewest, self._most = 0.0, most
        self._cells = min(2 ** (target + 0.3), self._most)

    def make_drafts(self, round: int) -> Iterator[Draft]:
        """Carve each draft in the first seed's cells, since cells may be slow to lay."""
        spec, pipeline = self._recipe.spec, None
        if self._most:
            width, height = _choose_size(self._recipe, self._cells, self._box)
            spec = spec._replace(width=width, height=None if self._recipe.outline else height)
        with suppress(TooThin):
            plan = Plan(spec, make_region(spec))
            for seed in islice(self._seeds, _OUTLINED_TRIES if self._recipe.outline else _TRIES):
                pipeline = pipeline or plan.lay_cells(seed)
                yield plan.make_draft(pipeline, seed, self._budget)

    def resize(self, round: int, shortfall: float | None) -> bool:
        if shortfall is None:  # the outline was too thin
            has_room = self._cells < self._most
            self._cells = self._fewest = min(self._cells * 1.4, self._most)
            return has_room
        cells = min(self._cells * 2 ** (shortfall * 0.7), self._most, 2 ** (self.target + 3))
        self._cells = max(cells, self._fewest)
        return not self._recipe.outline or round + 1 < _OUTLINED_ROUNDS


def _is_sizable(recipe: Recipe) -> bool:
    spec = recipe.spec
    is_fixed = spec.has_size or spec.reveal is not None or spec.portrait is not None
    return not (recipe.maze or is_fixed) and spec.cell_shape.is_sizable


def _choose_size(recipe: Recipe, cells: float, box: Box) -> tuple[int, int]:
    """Choose a size of about so many cells, in the outline's proportions or the box's."""
    levels = recipe.spec.levels
    if not recipe.outline:
        aspect = box.width / box.height / min(levels, 3)
        return choose_size(recipe.spec.cell_shape, cells / levels, aspect)
    figure = recipe.outline.figure
    width = max(4, round(figure.size[0] * sqrt(cells / levels / figure.area)))
    return width, round(width * figure.size[1] / figure.size[0]) + 1


def _estimate_roominess(recipe: Recipe, cells: float, box: Box) -> float:
    """Estimate the roominess cheaply: a square grid stands in for random cells."""
    spec, shape = recipe.spec, recipe.spec.cell_shape
    is_plain = not (shape.is_random or recipe.outline)
    size = _choose_size(recipe, cells, box)
    grid = make_grid(shape.name if is_plain else "square", *size, spec.levels)
    is_narrow = not is_plain or spec.weave
    spare = (0.58 if recipe.style.trail or spec.has_rule else 0.88) if is_narrow else 1
    return spare * measure_roominess(Layout(grid, grid.make_blank_cells(), 0, ()), recipe, box)
