"""Choose the size of a puzzle: one that has room for its forks, and that a pencil can follow."""

from math import log2, sqrt

from clew.books.chapters import Recipe
from clew.core.layout import Layout
from clew.core.rule import Rule
from clew.design.goals import CELLS_FOR_A_FORK, estimate_forks
from clew.errors import OptionError
from clew.render.pages.box import Box
from clew.render.pages.typesetting import SMALLEST_TYPE
from clew.render.paper import POINTS
from clew.render.scene import ends, trails
from clew.shapes import choose_size, make_geometry, make_grid
from clew.shapes.square.geometry import arrange_levels

TOO_FINE = "printed too small to solve with a pencil: use larger `paper`, a lower `per_page`, or"
ROOMY_ENOUGH = 0.98

_NARROWEST_CELL, _NARROWEST_PASSAGE = 1.8 * POINTS["mm"], 1.2 * POINTS["mm"]
_SMALLEST_KEY = 3.5 * POINTS["mm"]
# A logic puzzle's cells hold marks, and several passes of a pencil.
_NARROWEST_LOGIC_CELL, _WIDEST_LOGIC_CELL = 6.5 * POINTS["mm"], 22 * POINTS["mm"]
_LABEL_ROOM = 0.9  # of a cell
_MOST_CELLS = 2**17
_CELLS_IN_THE_TIGHTEST_UNIT = 10  # of effort; twice the effort adds 2 to the score
_FEWEST_FORKS = 2  # that any size has room for
_FOR_AN_OUTLINE = 1.25  # times the cells, since wrong ways do not fit in its narrow parts
_ACROSS_A_STROKE = 2  # cells, for an outline to keep its likeness
# A random maze of so many cells has about this score, and twice the cells add so much to it.
_RANDOM_CELLS, _RANDOM_SCORE, _FOR_TWICE_THE_CELLS = 400, 6.5, 1.45


def measure_roominess(layout: Layout, recipe: Recipe, box: Box) -> float:
    """Return the size of a cell when printed in the box, over the least that a pencil needs."""
    geometry, style = make_geometry(layout.grid), recipe.style
    icons = sum(icon is not None for icon in (style.start_icon, style.finish_icon))
    around = 2 * ends.measure_arrow_reach(geometry) + icons * ends.measure_icon_side(geometry)
    pitch = min(box.width / (geometry.width + around), box.height / (geometry.height + around))
    least = max(_NARROWEST_CELL, _NARROWEST_PASSAGE / geometry.clearance)
    if layout.rule or recipe.spec.has_rule:
        least = max(least, _SMALLEST_KEY / geometry.clearance)
    if recipe.logic:
        least = max(least, _measure_narrowest_cell(recipe.logic.rule) / geometry.clearance)
    if style.trail:
        size = trails.choose_type_size(style.trail, 0.55 * geometry.clearance, style.trail_font)
        least = max(least, SMALLEST_TYPE / size)
    return pitch / least


def shrink_box(layout: Layout, recipe: Recipe, box: Box) -> Box:
    """Return the middle of the box, if a small logic puzzle would look absurd in all of it."""
    if not recipe.logic or recipe.is_to_scale:
        return box
    widest = max(_WIDEST_LOGIC_CELL / _measure_narrowest_cell(recipe.logic.rule), 1.5)
    spare = max(1 - widest / measure_roominess(layout, recipe, box), 0) / 2
    return box.inset(spare * box.width, spare * box.height, spare * box.height)


def explain_fineness(score: float) -> OptionError:
    return OptionError(f"a maze of difficulty {score:g} would be {TOO_FINE} a lower `difficulty`")


def measure_capacity(recipe: Recipe, box: Box) -> float:
    """Return how many cells the box holds before they are too fine for a pencil."""
    cells = min(box.width * box.height / _NARROWEST_CELL**2, _MOST_CELLS)
    while cells > 4 and (room := _estimate_roominess(recipe, cells, box)) < 1:
        cells *= min(room**2, 0.96)
    return cells


def estimate_cells(recipe: Recipe, score: float) -> float:
    """Estimate how many cells the recipe needs for a maze of that score."""
    if recipe.spec.has_algorithm:
        return _RANDOM_CELLS * 2 ** ((score - _RANDOM_SCORE) / _FOR_TWICE_THE_CELLS)
    forks = (
        max(estimate_forks(score), _FEWEST_FORKS) + recipe.spec.keys + len(recipe.style.trail) / 4
    )
    return CELLS_FOR_A_FORK * forks * (_FOR_AN_OUTLINE if recipe.outline else 1)


def estimate_top_score(recipe: Recipe, cells: float) -> float:
    """Estimate the highest score that the recipe reaches in so many cells."""
    if recipe.spec.has_algorithm:
        return _RANDOM_SCORE + _FOR_TWICE_THE_CELLS * log2(cells / _RANDOM_CELLS)
    return next(
        (
            tenths / 10
            for tenths in range(200, 20, -1)
            if estimate_cells(recipe, tenths / 10) <= cells
        ),
        2,
    )


def estimate_limit(cells: float) -> float:
    """Return a score past which no maze of so many cells comes near, however it is made."""
    return max(log2(cells), 2 * log2(cells / _CELLS_IN_THE_TIGHTEST_UNIT))


def estimate_outline_cells(recipe: Recipe) -> float:
    """Estimate how many cells it takes for the recipe's outline, if any, to be recognised."""
    if not recipe.outline:
        return 0
    figure = recipe.outline.figure
    return recipe.spec.levels * figure.area * (_ACROSS_A_STROKE / figure.thickness) ** 2


def choose_sides(recipe: Recipe, cells: float, box: Box) -> tuple[int, int]:
    """Choose sides for about so many cells, in the outline's proportions or the box's."""
    levels = recipe.spec.levels
    if not recipe.outline:
        across, down = arrange_levels(levels)
        aspect = box.width / across / (box.height / down)
        return choose_size(recipe.spec.cell_shape, cells / levels, aspect)
    figure = recipe.outline.figure
    width = max(4, round(figure.size[0] * sqrt(cells / levels / figure.area)))
    return width, round(width * figure.size[1] / figure.size[0]) + 1


def _measure_narrowest_cell(rule: Rule) -> float:
    """Return the narrowest cell of a logic puzzle, in which its labels can still be read."""
    labels = tuple({mark.text for mark in rule.marks if mark.text})
    for_labels = SMALLEST_TYPE / trails.choose_type_size(labels, _LABEL_ROOM) if labels else 0
    return max(_NARROWEST_LOGIC_CELL, for_labels)


def _estimate_roominess(recipe: Recipe, cells: float, box: Box) -> float:
    """Estimate the roominess cheaply: a square grid stands in for random cells."""
    spec, shape = recipe.spec, recipe.spec.cell_shape
    is_plain = not (shape.is_random or recipe.outline)
    size = choose_sides(recipe, cells, box)
    grid = make_grid(shape.name if is_plain else "square", *size, spec.levels)
    is_narrow = not is_plain or spec.weave
    spare = (0.58 if recipe.style.trail or spec.has_rule else 0.88) if is_narrow else 1
    return spare * measure_roominess(Layout(grid, grid.make_blank_cells(), 0, ()), recipe, box)
