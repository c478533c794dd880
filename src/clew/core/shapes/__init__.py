"""One file for each way to tile the plane, and their registry."""

from collections.abc import Callable
from functools import lru_cache
from importlib import import_module
from typing import NamedTuple

from clew import checks
from clew.core.grid import MAX_CELLS, Grid, check_size
from clew.errors import OptionError


class Shape(NamedTuple):
    grid_class: str  # in the module that has the shape's name
    cell_aspect: float  # as drawn: the distance between columns over that between rows


SHAPES = {
    "square": Shape("SquareGrid", 1.0),
    "hex": Shape("HexGrid", 1.1547),
    "triangle": Shape("TriangleGrid", 0.5774),
    "circle": Shape("CircleGrid", 1.0),
}
MAX_LEVELS = 100


def make_grid(shape: object, width: object, height: object, levels: object = 1) -> Grid:
    """A grid from unchecked arguments. A circle has `height` rings."""
    shape = checks.one_of("shape", shape, SHAPES)
    width = checks.whole("width", width, 1, MAX_CELLS)
    height = checks.whole("height", height, 1, MAX_CELLS)
    levels = checks.whole("levels", levels, 1, MAX_LEVELS)
    if shape != "circle":
        check_size(width * height * levels)
    if levels == 1:
        return _grid_class(shape, SHAPES[shape].grid_class)(width, height)
    if shape != "square":
        raise OptionError(f"a {shape} maze cannot have levels; only the shape square can")
    return _grid_class("stack", "StackGrid")(width, height, levels)


def with_crossings(flat: Grid, crossings: list[tuple[int, int]]) -> Grid:
    return _grid_class("woven", "WovenGrid")(flat, crossings) if crossings else flat


@lru_cache
def _grid_class(module: str, name: str) -> Callable[..., Grid]:
    """Imported on demand: each compiled module adds to the command's start-up."""
    found: Callable[..., Grid] = getattr(import_module(f"{__name__}.{module}"), name)
    return found
