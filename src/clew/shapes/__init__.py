"""One folder for each way to tile the plane, and their registry."""

from collections.abc import Callable
from functools import lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from clew import checks
from clew.core.grid import MAX_CELLS, Grid, check_size
from clew.errors import OptionError

if TYPE_CHECKING:
    from clew.shapes.geometry import Geometry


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
        return _loaded(f"{shape}.grid", SHAPES[shape].grid_class)(width, height)
    if shape != "square":
        raise OptionError(f"a {shape} maze cannot have levels; only the shape square can")
    return _loaded("square.levels", "LevelsGrid")(width, height, levels)


def with_crossings(flat: Grid, crossings: list[tuple[int, int]]) -> Grid:
    return _loaded("square.woven", "WovenGrid")(flat, crossings) if crossings else flat


def geometry_of(grid: Grid) -> "Geometry":
    if grid.crossings():
        return _loaded("square.woven_geometry", "WovenGeometry")(grid)
    return _loaded(f"{grid.shape}.geometry", f"{grid.shape.title()}Geometry")(grid)


@lru_cache
def _loaded(module: str, name: str) -> Callable[..., Any]:
    """Imported on demand: each compiled module adds to the command's start-up."""
    return getattr(import_module(f"{__name__}.{module}"), name)  # type: ignore[no-any-return]
