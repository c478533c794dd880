"""One file for each way to tile the plane, and their registry."""

from functools import lru_cache
from importlib import import_module

from clew import checks
from clew.core.grid import MAX_CELLS, Grid, check_size
from clew.errors import OptionError

SHAPES = {
    "square": "SquareGrid",
    "hex": "HexGrid",
    "triangle": "TriangleGrid",
    "circle": "CircleGrid",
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
        return _grid_class(shape, SHAPES[shape])(width, height)  # type: ignore[call-arg]
    if shape != "square":
        raise OptionError(f"a {shape} maze cannot have levels; only the shape square can")
    return _grid_class("stack", "StackGrid")(width, height, levels)  # type: ignore[call-arg]


@lru_cache
def _grid_class(module: str, name: str) -> type[Grid]:
    found: type[Grid] = getattr(import_module(f"{__name__}.{module}"), name)
    return found
