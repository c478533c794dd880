"""The registry of cell shapes. Each says what it can do, so that no caller compares its name."""

from collections.abc import Callable
from functools import lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from librt.vecs import vec
from mypy_extensions import u32

from clew import checks
from clew.core.bits import DOWN, UP, pack_side
from clew.core.grid import MAX_CELLS, MAX_TABLED_CELLS, Grid, check_size
from clew.core.layout import Layout
from clew.errors import OptionError

if TYPE_CHECKING:
    from clew.shapes.geometry import Geometry


class Shape(NamedTuple):
    """`grid` and `geometry` name classes in this package, which are imported when they are used."""

    name: str
    grid: str
    geometry: str = "polygons.geometry.PolygonGeometry"
    cell_aspect: float = 1.0  # as drawn: the distance between columns over that between rows
    most_cells: int = MAX_TABLED_CELLS
    json_version: int = 2  # the first that can hold it
    has_tiles: bool = False  # plain rows of squares, which text, blocks, arrays and 3D need
    is_square: bool = False  # its cells are squares, if not plain ones
    has_compass: bool = False  # a direction means the same in every cell
    has_lines: bool = False  # a walker can go straight on through every cell, on one level
    is_flat: bool = True  # no passage lies above another
    is_round: bool = False  # it has rings, and no width
    is_random: bool = False  # each seed gives other cells
    is_sizable: bool = True
    is_mappable: bool = False  # Tiled has a kind of map for it
    has_floors: bool = True  # each level is flat
    moves: tuple[str, ...] = ()  # a word for each direction
    is_flowing: bool = False  # its cells follow an outline, so it has no grid without one
    wrap: str = ""  # the axes along which its edges meet: x, y or both
    is_solid: bool = False  # it is the surface of a solid, and is drawn as that solid's net

    @property
    def has_seams(self) -> bool:
        return bool(self.wrap) or self.is_solid

    @property
    def is_cube(self) -> bool:
        """Whether one number, the cells along an edge, gives its size."""
        return self.is_solid and not self.wrap

    @property
    def has_rows(self) -> bool:
        """Whether it is drawn as rows of squares, as text is, even if they have seams."""
        return self.has_tiles or (self.is_square and self.has_seams)

    @property
    def has_mesh(self) -> bool:
        return self.has_floors or self.is_solid

    @property
    def has_blocks(self) -> bool:
        """Whether it can be built of cubes, on flat floors."""
        return self.is_square and self.has_floors


def _describe_periodic(name: str) -> Shape:
    """Describe a tiling that repeats the block of polygons in the file of that name."""
    return Shape(name, "polygons.periodic.PeriodicGrid", "polygons.geometry.PeriodicGeometry")


def _describe_lattice(name: str, **facts: Any) -> Shape:
    classes = (f"{name}.grid.{name.title()}Grid", f"{name}.geometry.{name.title()}Geometry")
    return Shape(
        name, *classes, json_version=1, has_compass=True, **{"most_cells": MAX_CELLS, **facts}
    )


_MOVES = ("right", "down", "left", "up")
_HEX_MOVES = ("right", "down-right", "left", "up-left", "down-left", "up-right")
SQUARE = _describe_lattice(
    "square", has_tiles=True, has_lines=True, is_square=True, is_mappable=True, moves=_MOVES
)
SHAPES = {
    shape.name: shape
    for shape in (
        SQUARE,
        _describe_lattice(
            "hex", cell_aspect=1.1547, has_lines=True, is_mappable=True, moves=_HEX_MOVES
        ),
        _describe_lattice("triangle", cell_aspect=0.5774, moves=_MOVES),
        _describe_lattice("circle", most_cells=MAX_TABLED_CELLS, is_round=True),
        _describe_periodic("octagon"),
        _describe_periodic("cairo"),
        Shape("organic", "organic.grid.OrganicGrid", most_cells=4_000_000, is_random=True),
    )
}
# Shapes that are not chosen by name.
LEVELS = SQUARE._replace(
    grid="square.levels.LevelsGrid",
    has_tiles=False,
    has_lines=False,
    is_flat=False,
    moves=(*_MOVES, "upstairs", "downstairs"),
)
WOVEN = LEVELS._replace(
    grid="square.woven.WovenGrid",
    geometry="square.woven_geometry.WovenGeometry",
    most_cells=MAX_TABLED_CELLS,
    is_mappable=False,
    has_floors=False,
    moves=_MOVES,
)
TILING = Shape(
    "tiling", "polygons.grid.TilingGrid", "polygons.concave.TilingGeometry", is_sizable=False
)
FITTED = TILING._replace(name="fitted", geometry="fitted.geometry.FittedGeometry")
FLOW = FITTED._replace(
    name="flow", geometry="flow.geometry.FlowGeometry", json_version=3, is_flowing=True
)
WRAPS = ("x", "y", "both")
WRAPPED = {
    f"wrapped-{wrap} {name}": SHAPES[name]._replace(
        grid="seamed.grid.WrappedGrid",
        geometry=f"seamed.geometry.{geometry}",
        most_cells=MAX_TABLED_CELLS,
        json_version=3,
        has_tiles=False,
        has_lines=False,
        wrap=wrap,
    )
    for name, geometry in (("square", "SeamedSquares"), ("hex", "SeamedHexagons"))
    for wrap in WRAPS
}
_CYLINDER = WRAPPED["wrapped-x square"]._replace(
    name="cylinder", is_mappable=False, has_floors=False, is_solid=True
)
_CUBE = _CYLINDER._replace(
    name="cube", grid="seamed.grid.CubeGrid", most_cells=6_000_000, has_compass=False, wrap=""
)
SOLIDS = {"cube": _CUBE, "cylinder": _CYLINDER}
KINDS = {**SHAPES, "multi-level": LEVELS, "woven": WOVEN, **WRAPPED, **SOLIDS}
KINDS |= {shape.name: shape for shape in (TILING, FITTED, FLOW)}
# What `shape=` may name. Flow is asked for by a size, though its grid is one row of cells.
FLAT_SHAPES = {**SHAPES, "flow": FLOW._replace(is_sizable=True, is_random=True)}
NAMED_SHAPES = FLAT_SHAPES | SOLIDS
MAX_LEVELS = 100
_SHORTEST_ROUND = 3  # cells; with fewer, two cells would be neighbours on both sides


class Extent(NamedTuple):
    """An extent is a shape and a size that have been checked, but not yet built into a grid."""

    shape: Shape
    width: int
    height: int
    levels: int
    cells: int
    tiling: Any = None
    of_tiles: bool = False

    @property
    def kind(self) -> str:
        return next(kind for kind, shape in KINDS.items() if shape == self.shape)

    def build_grid(self, seed: int = 0) -> Grid:
        build: Callable[..., Grid] = _import_member(self.shape.grid)
        return build(self, seed)


def get_shape(grid: Grid) -> Shape:
    return KINDS[grid.kind]


def get_extent(layout: Layout) -> Extent:
    grid = layout.grid
    size = (grid.width, grid.height, grid.levels, grid.count_cells())
    return Extent(get_shape(grid), *size, None, layout.of_tiles)


def resolve_shape(name: str, shape: object) -> Shape:
    """Return the shape for an argument, which is a name, a `Tiling` or a `Mosaic`."""
    if not isinstance(shape, str):
        for entry, kind in ((TILING, "polygons.tiling.Tiling"), (FITTED, "fitted.mosaic.Mosaic")):
            if isinstance(shape, _import_member(kind)):  # type: ignore[arg-type]
                return FLOW if getattr(shape, "is_flowing", False) else entry
    return NAMED_SHAPES[checks.check_choice(name, shape, NAMED_SHAPES)]


def wrap_shape(shape: Shape, wrap: object) -> Shape:
    if wrap is None:
        return shape
    kind = f"wrapped-{checks.check_choice('`wrap`', wrap, WRAPS)} {shape.name}"
    if kind not in WRAPPED:
        raise OptionError(f"`wrap` needs the shape square or hex, not {shape.name}")
    return WRAPPED[kind]


def check_extent(
    shape: Any, width: object, height: object, levels: object = 1, wrap: object = None
) -> Extent:
    """A circle has `height` rings, and a `Tiling` is one row of cells.

    A cube's size is that of one face, or that of its net.
    """
    entry = wrap_shape(resolve_shape("shape", shape), wrap)
    width = checks.check_integer("`width`", width, 1, MAX_CELLS)
    height = checks.check_integer("`height`", height, 1, MAX_CELLS)
    levels = checks.check_integer("`levels`", levels, 1, MAX_LEVELS)
    if levels > 1:
        if entry != SQUARE:
            name = "a wrapped maze" if wrap else f"the shape {entry.name}"
            raise OptionError(f"{name} cannot have levels; only square can")
        entry = LEVELS
    if not entry.is_sizable:
        return Extent(entry, len(shape), 1, 1, len(shape), shape)
    if entry.is_flowing:
        raise OptionError(
            "the shape flow needs an outline to follow, since it has no rows and columns"
        )
    cells = width * height * levels
    if entry.is_round:
        width, cells = height, _import_member("circle.grid.count_cells")(height)
    if entry.is_cube:
        side = _measure_cube(width, height)
        width, height, cells = 4 * side, 3 * side, 6 * side * side
    if entry.wrap:
        _check_wrapped_size(entry, width, height)
    check_size(cells, entry.most_cells)
    return Extent(entry, width, height, levels, cells)


def _measure_cube(width: int, height: int) -> int:
    side = height // 3 if 3 * width == 4 * height else height
    if (width, height) not in ((side, side), (4 * side, 3 * side)):
        raise OptionError("a cube's net must be four faces wide and three high")
    return checks.check_integer("a cube's `width`", side, 2, MAX_CELLS)


def _check_wrapped_size(shape: Shape, width: int, height: int) -> None:
    for axis, name, side in (("y", "width", width), ("x", "height", height)):
        if shape.wrap != axis and side < _SHORTEST_ROUND:
            raise OptionError(
                f"a maze whose edges wrap round needs a `{name}` of {_SHORTEST_ROUND} or more"
            )
    if not shape.is_square and shape.wrap != "x" and height % 2:
        raise OptionError("hexagons wrap from top to bottom only with an even `height`")


def make_grid(
    shape: object,
    width: object,
    height: object,
    levels: object = 1,
    seed: int = 0,
    wrap: object = None,
) -> Grid:
    return check_extent(shape, width, height, levels, wrap).build_grid(seed)


def get_wrap(shape: Shape) -> str | None:
    """Return the value of `wrap` that, with its name, gives this shape."""
    return None if shape.is_solid else shape.wrap or None


def get_grid_arguments(grid: Grid) -> tuple[Any, ...]:
    """Return the arguments from which `make_grid` makes this grid, apart from its crossings."""
    shape, size = get_shape(grid), (grid.width, grid.height, grid.levels)
    if wrap := get_wrap(shape):
        return (shape.name, *size, 0, wrap)
    if shape.is_random:
        return (shape.name, *size, grid.get_origin())
    return (shape.name if shape.is_sizable else grid.get_origin(), *size)


def choose_size(shape: Shape, cells: float, aspect: float = 1) -> tuple[int, int]:
    """Choose a width and height of about that many cells, drawn `aspect` times wider than high."""
    if shape.is_round:
        rings = max(2, round((cells / 3.1) ** 0.5))
        return rings, rings
    if shape.is_cube:
        side = max(2, round((cells / 6) ** 0.5))
        return side, side
    ratio, least = (2 if shape.is_solid else aspect) / shape.cell_aspect, 4 if shape.wrap else 2
    width, height = (max(least, round(area**0.5)) for area in (cells * ratio, cells / ratio))
    return width, height + height % 2 * (bool(shape.wrap) and not shape.is_square)


def with_crossings(flat: Grid, crossings: list[tuple[int, int]]) -> Grid:
    sides = vec[u32]([pack_side(*crossing) for crossing in crossings])
    return _import_member(WOVEN.grid)(flat, sides) if crossings else flat


def split_levels(layout: Layout) -> list[Layout]:
    """Return each level as a flat maze of its own, without its stairs."""
    grid = layout.grid
    if grid.levels == 1:
        return [layout.unfold()]
    flat, size = make_grid("square", grid.width, grid.height), grid.width * grid.height
    states = grid.pack(layout.cells).translate(
        bytes(state & ~(1 << UP | 1 << DOWN) for state in range(256))
    )
    floors = []
    for level in range(grid.levels):
        own = [(grid.position(cell), side) for cell, side in layout.gaps]
        gaps = tuple((flat.find_cell(at[:2]), side) for at, side in own if at[2] == level)
        floors.append(Layout(flat, flat.unpack(states[level * size :][:size]), 0, (), gaps))
    return floors


def make_geometry(grid: Grid) -> "Geometry":
    geometry: Geometry = _import_member(get_shape(grid).geometry)(grid)
    return geometry


def list_centres(grid: Grid, cells: object) -> list[list[float]]:
    """List the cells' x, and then their y. Rounding hides how platforms differ in a sine."""
    from clew.core.arrays import as_array

    centres = make_geometry(grid).get_centres(as_array(cells).astype(int))
    found: list[list[float]] = centres.round(6).T.tolist()
    return found


@lru_cache
def _import_member(name: str) -> Callable[..., Any]:
    """Import on demand, since each compiled module adds to the command's start-up time."""
    module, _, member = name.rpartition(".")
    found: Callable[..., Any] = getattr(import_module(f"{__name__}.{module}"), member)
    return found
