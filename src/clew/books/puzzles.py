"""Choose a chapter's puzzles: all different, rising evenly in difficulty, and fit for a pencil."""

import warnings
from collections.abc import Iterator
from itertools import islice
from math import log2, sqrt
from typing import Any, NamedTuple

import numpy as np

from clew import shapes
from clew.analysis.difficulty import assess, grade_of
from clew.api.grounds import TooThin
from clew.api.maze import Maze
from clew.books import grades
from clew.books.chapters import Chapter, Recipe
from clew.books.grades import Range
from clew.core import arrays
from clew.core.layout import Layout
from clew.core.rng import Rng
from clew.errors import OptionError
from clew.plane.chains import lengths
from clew.render.pages.box import Box
from clew.render.pages.typesetting import SMALLEST_TYPE
from clew.render.paper import POINTS
from clew.render.scene import ends, trails
from clew.shapes import geometry_of, shape_of, size_for

_NARROWEST_CELL, _NARROWEST_PASSAGE = 1.8 * POINTS["mm"], 1.2 * POINTS["mm"]
_SMALLEST_KEY = 3.5 * POINTS["mm"]
_SIZES, _CARVINGS = 20, 4
_CLOSE_ENOUGH = 0.3
_HEADROOM = 0.5  # a maze of n cells usually scores about log2(n) less this
_FAR = 0.8  # of the farthest that the finish could be
_TOO_FINE = "too fine for a pencil: use larger `paper`, a lower `per_page`, or"


class Puzzle(NamedTuple):
    maze: Maze
    difficulty: float
    grade: str


class Entry(NamedTuple):
    puzzle: Puzzle
    recipe: Recipe


def roominess(layout: Layout, recipe: Recipe, box: Box) -> float:
    """How many times as large as a pencil needs it is printed in the box."""
    geometry, style = geometry_of(layout.grid), recipe.style
    icons = sum(icon is not None for icon in (style.start_icon, style.finish_icon))
    around = 2 * ends.arrow_reach(geometry) + icons * ends.icon_side(geometry)
    pitch = min(box.width / (geometry.width + around), box.height / (geometry.height + around))
    least = max(_NARROWEST_CELL, _NARROWEST_PASSAGE / geometry.clearance)
    if layout.rule or recipe.making.get("keys"):
        least = max(least, _SMALLEST_KEY / geometry.clearance)
    if style.trail:
        least = max(least, SMALLEST_TYPE / trails.type_size(style.trail, 0.55 * geometry.clearance))
    return pitch / least


class Chooser:
    """It remembers the mazes of earlier chapters, so that none comes twice."""

    def __init__(self, seeds: Iterator[int]) -> None:
        self._seeds = seeds
        self._taken: set[Maze] = set()
        self._capacities: dict[Any, float] = {}

    def hardest(self, chapter: Chapter, box: Box) -> float:
        """The highest score that all of its puzzles have room for."""
        recipes = {id(each): each for each in chapter.recipes if _is_sizable(each)}
        most = min((self._capacity(recipe, box) for recipe in recipes.values()), default=2**17)
        return log2(max(most, 1)) - _HEADROOM

    def entries(self, chapter: Chapter, box: Box) -> Iterator[Entry]:
        """The author's own mazes come first, as they were listed."""
        hardest = self.hardest(chapter, box)
        wanted = (chapter.difficulty or grades.USUAL).within(hardest)
        if wanted.high > hardest + _HEADROOM:
            raise OptionError(
                f"a maze of difficulty {wanted.high:g} would be {_TOO_FINE} a lower `difficulty`"
            )
        own = sum(recipe.maze is not None for recipe in chapter.recipes)
        for number, recipe in enumerate(chapter.recipes):
            if recipe.maze is not None:
                puzzle = _puzzle(recipe.maze)
                if not puzzle.grade:
                    raise OptionError(f"maze {number + 1} of the `files` has no route")
            else:
                share = (number - own + 0.5) / (len(chapter.recipes) - own)
                target = wanted.low + (wanted.high - wanted.low) * share
                puzzle = self._aimed(recipe, box, wanted, target, chapter.difficulty is not None)
            if roominess(puzzle.maze.layout, recipe, box) < 0.98:
                raise OptionError(f"maze {number + 1} would be {_TOO_FINE} fewer cells")
            self._taken.add(puzzle.maze)
            yield Entry(puzzle, recipe)

    def _aimed(
        self, recipe: Recipe, box: Box, wanted: Range, target: float, is_asked: bool
    ) -> Puzzle:
        """Change the size until a score is near the target."""
        is_sizable, has_outline = _is_sizable(recipe), "mask" in recipe.making
        most = self._capacity(recipe, box) if is_sizable else 0
        cells, fewest, best = min(2 ** (target + 0.3), most), 0.0, None
        for size in range(_SIZES):
            try:
                puzzles = self._candidates(recipe, cells if is_sizable else None, box)
                tried = []
                for puzzle in islice(puzzles, _CARVINGS * (1 + 2 * has_outline)):
                    tried.append(puzzle.difficulty)
                    if puzzle.maze in self._taken:
                        continue
                    miss = abs(puzzle.difficulty - target)
                    is_within = wanted.low <= puzzle.difficulty <= wanted.high
                    is_near = miss <= _CLOSE_ENOUGH * (1 + size / 2) or not is_sizable
                    if (is_within and is_near) or not (is_sizable or is_asked):
                        return puzzle
                    if best is None or (not is_within, miss) < best[:2]:
                        best = (not is_within, miss, puzzle)
            except TooThin:
                if not is_sizable or cells >= most:
                    break
                cells = fewest = min(cells * 1.4, most)
                continue
            if has_outline and size >= 4:
                break
            cells *= 2 ** ((target - sum(tried) / len(tried)) * 0.7)
            cells = max(min(cells, most, 2 ** (target + 3)), fewest)
        if best is None and has_outline:
            raise OptionError(
                f"an outline is too thin for a maze, or would be {_TOO_FINE} a bolder one"
            )
        if best is None or (best[0] and not has_outline):
            raise OptionError(
                "there are not enough different mazes of this kind with a difficulty "
                f"from {wanted.low:g} to {wanted.high:g}: widen the range"
            )
        if best[0] and is_asked:
            name = recipe.making["mask"].icon or "an outline"
            warnings.warn(
                f"{name} makes a maze of difficulty {best[2].difficulty:g}, outside the range",
                stacklevel=2,
            )
        return best[2]

    def _candidates(self, recipe: Recipe, cells: float | None, box: Box) -> Iterator[Puzzle]:
        maker = recipe.maker(**({} if cells is None else _size(recipe, cells, box)))
        has_own_ends = recipe.making.keys() & {"start", "finish", "ends", "reveal", "labyrinth"}
        is_varied = not has_own_ends and maker.extent.shape != shapes.FITTED
        for layout in maker.carvings(self._seeds, _with_varied_ends if is_varied else None):
            yield _puzzle(Maze(layout))

    def _capacity(self, recipe: Recipe, box: Box) -> float:
        """How many cells the box holds before they are too fine for a pencil."""
        key = (id(recipe), box[2:])
        if key not in self._capacities:
            cells = min(box.width * box.height / _NARROWEST_CELL**2, 2**17)
            room = 0.0
            while cells > 4 and (room := _room_for(recipe, cells, box)) < 1:
                cells *= min(room**2, 0.96)
            self._capacities[key] = cells
        return self._capacities[key]


def _puzzle(maze: Maze) -> Puzzle:
    found = assess(maze.layout)
    return Puzzle(maze, found[2], grade_of(found[2])) if found else Puzzle(maze, 0, "")


def _is_sizable(recipe: Recipe) -> bool:
    is_fixed = recipe.making.keys() & {"width", "height", "reveal", "portrait"}
    return not (recipe.maze or is_fixed) and _shape(recipe).is_sizable


def _shape(recipe: Recipe) -> shapes.Shape:
    return shapes.chosen("shape", recipe.making.get("shape") or "square")


def _size(recipe: Recipe, cells: float, box: Box) -> dict[str, int | None]:
    cells /= recipe.making.get("levels") or 1
    if "mask" not in recipe.making:
        aspect = box.width / box.height / min(recipe.making.get("levels") or 1, 3)
        return dict(zip(("width", "height"), size_for(_shape(recipe), cells, aspect), strict=True))
    figure = recipe.making["mask"].figure
    return {"width": max(4, round(figure.size[0] * sqrt(cells / figure.area)))}


def _room_for(recipe: Recipe, cells: float, box: Box) -> float:
    """`roominess`, without the cost of laying random cells: a square grid stands in for them."""
    size, shape = _size(recipe, cells, box), _shape(recipe)
    if "mask" in recipe.making:
        across, down = recipe.making["mask"].figure.size
        size["height"] = round((size["width"] or 0) * down / across) + 1
    is_plain = not (shape.is_random or "mask" in recipe.making)
    levels = recipe.making.get("levels") or 1
    grid = shapes.make_grid(
        shape.name if is_plain else "square", size["width"], size["height"], levels
    )
    is_narrow = not is_plain or recipe.making.get("weave")
    spare = (0.58 if recipe.style.trail or recipe.making.get("keys") else 0.88) if is_narrow else 1
    return spare * roominess(Layout(grid, grid.blank(), 0, ()), recipe, box)


def _with_varied_ends(layout: Layout) -> Layout:
    """Far apart, anywhere at the outer wall. Half of all circles finish in the middle."""
    rng, geometry = Rng(layout.seed or 0), geometry_of(layout.grid)
    rim = arrays.view(layout.at_outer_wall()).astype(int)
    places = geometry.centres(rim)
    if layout.masked:  # not at a hole: the outermost cell in each of some directions
        headings = np.array([(x, y) for x in range(-2, 3) for y in range(-2, 3) if x or y])
        outermost = np.unique((places[:, None] * headings).sum(axis=2).round(6).argmax(axis=0))
        rim, places = rim[outermost], places[outermost]
    start = rng.below(len(rim))
    if shape_of(layout.grid).is_round and not layout.masked and rng.below(2):
        return layout.with_ends(int(rim[start]), layout.finishes)
    away = lengths(places - places[start]).round(6)
    far = rim[away >= _FAR * away.max()]
    return layout.with_ends(int(rim[start]), (int(far[rng.below(len(far))]),))
