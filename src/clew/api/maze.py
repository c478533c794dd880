"""The public `Maze` class: an immutable maze that can be inspected, edited, saved and pickled."""

import warnings
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from math import isqrt
from typing import TYPE_CHECKING, Any, TypeVar, Unpack, overload

from clew import checks, files, formats
from clew.api.options import Place
from clew.core.bits import list_directions
from clew.core.grid import Position
from clew.core.layout import Layout
from clew.core.rule import DOOR, KEY, Mark
from clew.errors import OptionError, ReadError
from clew.formats.options import BinaryFormat, FormatOptions, PictureOptions, TextFormat
from clew.shapes import get_grid_arguments, get_shape, get_wrap, make_grid, with_crossings

if TYPE_CHECKING:
    from networkx import Graph
    from numpy.typing import ArrayLike
    from PIL.Image import Image

    from clew.api.maze_rule import MazeRule
    from clew.core.arrays import Array
    from clew.formats.features import Arrow, Door, Key, Room
    from clew.reading.result import Original

Formatter = Callable[..., str | bytes]
Content = TypeVar("Content", str, bytes)
Places = Place | Sequence[Place]
Walls = Iterable[Sequence[Place]]

_SOURCES = "get a maze from clew.generate, clew.load or Maze.from_tiles"
_LARGEST_INLINE = 40_000  # cells that a notebook shows as a picture


class Maze:
    """A maze: its cells, the passages between them, one start and one or more finishes.

    Do not call this class. Get a maze from `clew.generate`, `clew.load` or a `from_` method.

    A maze is immutable, so a method that edits one returns a new maze. Mazes can be compared,
    hashed, copied and pickled. `position in maze` says whether the maze has a cell at that
    position, `print(maze)` draws a square maze as text, and Jupyter shows a maze as a picture.

    A position is `(x, y)`, counted from `(0, 0)` at the top left. It is `(x, y, level)` in a maze
    with several levels, `(ring, index)` in a circle, and `(n, 0)` for cell `n` of a `Tiling` or of
    a maze that is fitted to a picture.

    >>> maze = clew.generate(6, 4, seed=1)
    >>> maze.shape, maze.width, maze.height, maze.levels, maze.wrap, maze.seed
    ('square', 6, 4, 1, None, 1)
    >>> maze.start, maze.finishes, (6, 0) in maze
    ((0, 0), ((5, 3),), False)
    >>> maze.is_tiled, maze.is_from_picture, maze.is_free_form
    (False, False, False)
    >>> maze.rule, maze.arrows
    (None, ())

    A dungeon has rooms, keys and doors:

    >>> dungeon = clew.generate(16, 12, rooms=2, keys=1, seed=1)
    >>> len(dungeon.rooms), dungeon.keys[0]
    (2, Key(position=(11, 1), color='blue', symbol='square'))
    >>> dungeon.doors[0]
    Door(between=((4, 11), (5, 11)), color='blue', symbol='square')
    """

    __slots__ = ("_picture", "layout")

    def __init__(self, layout: Layout, picture: "Original | None" = None) -> None:
        if type(layout) is not Layout:
            raise OptionError(f"do not call Maze directly; {_SOURCES}")
        self.layout = layout
        self._picture = picture

    @staticmethod
    def from_tiles(
        tiles: "ArrayLike", start: Place | None = None, finish: Places | None = None
    ) -> "Maze":
        """Make a maze from a 2-D array of wall and floor tiles. Each floor tile becomes a cell.

        Args:
            tiles: A NumPy array or a list of rows, in which 1 or True is a wall.
            start: The start's position. By default clew finds both ends as it does in a file.
            finish: The finish's position, or a list of positions.

        >>> maze = clew.Maze.from_tiles([[0, 1, 0], [0, 0, 0]], start=(0, 0), finish=(2, 0))
        >>> clew.solve(maze).moves
        ['down', 'right', 'right', 'up']
        """
        from clew.reading.data.arrays import read_tiles

        return _with_ends(read_tiles(tiles), start, finish)

    @staticmethod
    def from_edges(
        width: int,
        height: int,
        edges: Walls,
        start: Place | None = None,
        finish: Places | None = None,
    ) -> "Maze":
        """Make a square maze from a list of its passages.

        Args:
            width: The number of columns.
            height: The number of rows.
            edges: A pair of adjacent positions for each passage. All other cells have a wall
                between them.
            start: The start's position, by default the top left cell.
            finish: The finish's position or a list of positions, by default the bottom right cell.

        >>> maze = clew.Maze.from_edges(2, 2, [((0, 0), (1, 0)), ((1, 0), (1, 1))])
        >>> clew.solve(maze).moves
        ['right', 'down']
        """
        from clew.reading.data.graphs import read_edges

        return _with_ends(read_edges(width, height, edges), start, finish)

    @staticmethod
    def from_networkx(
        graph: "Graph[Any]", start: Place | None = None, finish: Places | None = None
    ) -> "Maze":
        """Make a square maze from a networkx graph whose nodes are positions `(x, y)`.

        Each edge becomes a passage. A position that has no node is a hole in the maze. By default
        `start` and `finish` are the graph's attributes "start" and "finishes", which
        `Maze.to_networkx` sets.

        >>> import networkx
        >>> clew.Maze.from_networkx(networkx.grid_2d_graph(3, 2))
        <Maze square 3 x 2>
        """
        from clew.reading.data.graphs import read_graph

        layout = read_graph(graph)
        start = graph.graph.get("start") if start is None else start
        return _with_ends(layout, start, graph.graph.get("finishes") if finish is None else finish)

    @property
    def shape(self) -> str:
        """The name of the maze's shape, such as "square", "hex" or "circle"."""
        return get_shape(self.layout.grid).name

    @property
    def wrap(self) -> str | None:
        """Which opposite edges are joined ("x", "y" or "both"), or None.

        It is None for a cube or a cylinder.
        """
        return get_wrap(get_shape(self.layout.grid))

    @property
    def width(self) -> int:
        """The number of columns. For a `Tiling` or a picture maze, the number of cells.

        For a cube or a cylinder, this and `height` measure the unfolded drawing.
        """
        return self.layout.grid.width

    @property
    def height(self) -> int:
        """The number of rows, or of rings in a circular maze."""
        return self.layout.grid.height

    @property
    def levels(self) -> int:
        """The number of floors, which stairs connect. It is 1 for an ordinary maze."""
        return self.layout.grid.levels

    @property
    def seed(self) -> int | None:
        """The seed that the maze was generated from, or None if that is unknown."""
        return self.layout.seed

    @property
    def start(self) -> Position:
        """The position of the start."""
        return self.layout.grid.position(self.layout.start)

    @property
    def finishes(self) -> tuple[Position, ...]:
        """The positions of the finishes, as a tuple. Most mazes have one."""
        return tuple(map(self.layout.grid.position, self.layout.finishes))

    @property
    def is_tiled(self) -> bool:
        """Whether walls take up whole tiles, as in a map drawn with "#". See `Maze.to_cells`."""
        return self.layout.of_tiles

    @property
    def is_from_picture(self) -> bool:
        """Whether the maze was read from a picture, on which `Route.on_picture` can draw."""
        return self._picture is not None

    @property
    def is_free_form(self) -> bool:
        """Whether the maze was read from a picture that has no grid of square cells.

        clew stores the corridors of such a picture as many small tiles.
        """
        return self._picture is not None and self._picture.is_free_form

    @property
    def rooms(self) -> "tuple[Room, ...]":
        """The rooms that the option `rooms` made.

        Each has the `x` and `y` of its top left cell, a `width`, a `height` and `doorways`. A
        doorway is a pair of positions, the first inside the room and the second outside it.
        """
        from clew.formats import features

        return features.list_rooms(self.layout)

    @property
    def keys(self) -> "tuple[Key, ...]":
        """The keys, each with a `position`, a `color` and a `symbol`. Key `n` opens door `n`."""
        from clew.formats import features

        return features.list_keys(self.layout)

    @property
    def doors(self) -> "tuple[Door, ...]":
        """The locked doors.

        Each has `between`, the positions on its two sides, and its key's `color` and `symbol`.
        """
        from clew.formats import features

        return features.list_doors(self.layout)

    @property
    def arrows(self) -> "tuple[Arrow, ...]":
        """The one-way passages. Each leads from its `between[0]` to its `between[1]`."""
        from clew.formats import features

        return features.list_arrows(self.layout)

    @property
    def rule(self) -> "MazeRule | None":
        """The `MazeRule` that a player must obey, such as "ice" or "keys", or None."""
        if self.layout.rule is None:
            return None
        from clew.api.maze_rule import MazeRule

        return MazeRule(self, self.layout)

    def dead_ends(self) -> list[Position]:
        """Return the positions of the cells that have exactly one passage, row by row.

        >>> clew.generate(3, 1).dead_ends()
        [(0, 0), (2, 0)]
        """
        return self.layout.list_positions(self.layout.list_dead_ends())

    def cells(self) -> list[Position]:
        """Return the position of every cell, row by row.

        >>> clew.generate(2, 2).cells()
        [(0, 0), (1, 0), (0, 1), (1, 1)]
        """
        return self.layout.list_positions(self.layout.list_cells())

    def neighbours(self, position: Place) -> list[Position]:
        """Return the positions that a passage joins to `position`.

        This ignores the maze's rule, so it includes cells behind a locked door or a one-way arrow.
        It raises `OptionError` if the maze has no cell at `position`.

        >>> clew.generate(3, 1).neighbours((1, 0))
        [(2, 0), (0, 0)]
        """
        return [*map(self.layout.grid.position, self.layout.list_linked(self._find_cell(position)))]

    def is_open(self, first: Place, second: Place) -> bool:
        """Return whether a passage joins the positions `first` and `second`.

        >>> maze = clew.generate(3, 2, seed=1)
        >>> maze.is_open((0, 0), (0, 1)), maze.is_open((0, 0), (1, 0))
        (True, False)
        """
        other = self.layout.grid.find_cell(checks.check_position("cell", second))
        return other in self.layout.list_linked(self._find_cell(first))

    def is_perfect(self) -> bool:
        """Return whether exactly one route joins any two cells. The check takes linear time.

        >>> clew.generate(8, 8).is_perfect(), clew.generate(8, 8, braid=1).is_perfect()
        (True, False)
        """
        from clew.analysis.structure import count_regions_and_loops

        return count_regions_and_loops(self.layout) == (1, 0)

    def open_wall(self, first: Place, second: Place) -> "Maze":
        """Return a copy of the maze with a passage between two adjacent positions.

        >>> maze = clew.generate(3, 2, seed=1)
        >>> maze.open_wall((0, 0), (1, 0)).is_open((0, 0), (1, 0))
        True
        """
        return self.edited(open=[(first, second)])

    def close_wall(self, first: Place, second: Place) -> "Maze":
        """Return a copy of the maze with a wall between two adjacent positions.

        >>> blocked = clew.generate(3, 1).close_wall((0, 0), (1, 0))
        >>> print(clew.solve(blocked))
        None
        """
        return self.edited(close=[(first, second)])

    def edited(self, *, open: Walls = (), close: Walls = ()) -> "Maze":
        """Return a copy of the maze with many walls opened or closed at once.

        Editing a passage that has a door or an arrow removes the door or arrow, and the door's key.

        Args:
            open: Pairs of adjacent positions to join with a passage.
            close: Pairs of adjacent positions to separate with a wall.

        >>> row = clew.Maze.from_edges(3, 1, [((0, 0), (1, 0))])
        >>> row.edited(open=[((1, 0), (2, 0))], close=[((0, 0), (1, 0))]).neighbours((1, 0))
        [(2, 0)]
        """
        from clew.core.editing import edit_walls
        from clew.rules import remove_marks

        walls = (
            checks.check_iterable(name, each, "pairs of positions")
            for name, each in (("`open`", open), ("`close`", close))
        )
        layout, gone = edit_walls(self.layout, *walls)
        if layout.rule and not layout.rule.has_walls and layout.cells != self.layout.cells:
            raise OptionError(f"a puzzle with the rule {layout.rule.name} has no walls to edit")
        return Maze(warn_if_unwinnable(remove_marks(layout, gone)))

    def with_ends(self, start: Place | None = None, *finishes: Place) -> "Maze":
        """Return a copy of the maze with another start, other finishes, or both.

        Args:
            start: The new start's position, or None to keep the start.
            *finishes: The new finishes' positions. Give none to keep the finishes.

        >>> maze = clew.generate(5, 5).with_ends((2, 2), (0, 0), (4, 4))
        >>> maze.start, maze.finishes
        ((2, 2), ((0, 0), (4, 4)))
        """
        first = None if start is None else checks.check_position("start", start)
        lasts = tuple(checks.check_position("finish", finish) for finish in finishes)
        return Maze(warn_if_unwinnable(self.layout.with_ends_at(first, lasts)), self._picture)

    def with_rule(self, rule: str | None) -> "Maze":
        """Return a copy of the maze with the rule "ice" or "no-left-turn", or with no rule.

        `rule` is one of those names, or None. Other rules need numbers, portals or other marks, so
        only `clew.generate` can add them. The new maze may have no solution.

        >>> clew.solve(clew.generate(4, 1).with_rule("ice")).moves
        ['right']
        """
        from clew.rules import impose_rule

        if rule is not None and self.is_free_form:
            raise OptionError("cannot add a rule to a picture that has no grid of cells")
        layout = self.layout.with_rule(None) if rule is None else impose_rule(self.layout, rule)
        return Maze(layout, self._picture)

    def with_longest_route(self, on_edge: bool = False) -> "Maze":
        """Return a copy of the maze whose start and finish are as many steps apart as possible.

        With `on_edge`, both are next to the outer wall. A logic maze keeps its start, and its
        finish moves to the cell that takes the most moves to reach.

        >>> maze = clew.generate(8, 8, seed=1)
        >>> clew.solve(maze).steps, clew.solve(maze.with_longest_route()).steps
        (16, 37)
        """
        from clew.api.far_ends import move_ends_apart

        layout = move_ends_apart(self.layout, checks.check_flag("`on_edge`", on_edge))
        return Maze(layout, self._picture)

    def to_cells(self) -> "Maze":
        """Convert a maze of wall and floor tiles to a maze of cells with thin walls.

        The maze is returned unchanged if it already has thin walls, if its tiles do not form a
        regular grid, or if the conversion would change the puzzle that its rule makes.

        >>> tiled = clew.Maze.from_tiles(clew.generate(4, 3, seed=1).tiles())
        >>> tiled, tiled.to_cells()
        (<Maze square 9 x 7 tiles>, <Maze square 4 x 3>)
        """
        from clew.reading.lattice import to_cells

        layout = self.layout if self.is_free_form else to_cells(self.layout)
        return self if layout is self.layout else Maze(layout)

    def tiles(self) -> "Array":
        """Return the maze as a 2-D NumPy array of bools, in which True is a wall.

        For W x H cells the array's shape is (2H + 1, 2W + 1), and cell `(x, y)` is at `[2 * y + 1,
        2 * x + 1]`. If `Maze.is_tiled` is true, the array has the maze's own tiles.

        Raises:
            OptionError: The maze is not square, has several levels, or is woven.

        >>> print(clew.generate(3, 2, seed=1).tiles().astype(int))
        [[1 1 1 1 1 1 1]
         [1 0 1 0 0 0 1]
         [1 0 1 0 1 0 1]
         [1 0 0 0 1 0 1]
         [1 1 1 1 1 1 1]]
        """
        from clew.render.tiles import make_wall_tiles

        if not get_shape(self.layout.grid).has_rows:
            raise OptionError("only a square maze with one level and no weave converts to tiles")
        return make_wall_tiles(self.layout)

    def to_image(self, **options: Unpack[PictureOptions]) -> "Image":
        """Draw the maze, and return a Pillow image. It is RGBA if it has no background, else RGB.

        Args:
            **options: The options of the format "png", which docs/formats.md explains.

        >>> image = clew.generate(8, 5).to_image(theme="night", solution=True)
        >>> image.mode
        'RGB'
        """
        from clew.formats import picture

        settings = formats.make_writer_settings(self.layout, "png", self._convert_solution(options))
        image = picture.draw(self.layout, settings)
        return image if image.mode == "RGBA" else image.convert("RGB")

    def to_networkx(self) -> "Graph[Position]":
        """Return a networkx graph with a node for each position and an edge for each passage.

        The graph's attributes "start" and "finishes" hold the ends. networkx must be installed.

        >>> graph = clew.generate(4, 3).to_networkx()
        >>> graph.number_of_nodes(), graph.number_of_edges(), graph.graph["start"]
        (12, 11, (0, 0))
        """
        try:
            from networkx import Graph
        except ImportError:
            raise OptionError("to_networkx needs networkx: pip install networkx") from None
        layout, grid = self.layout, self.layout.grid
        names = dict(zip(map(int, layout.list_cells()), self.cells(), strict=True))
        graph: Graph[Position] = Graph(start=self.start, finishes=self.finishes)
        graph.add_nodes_from(names.values())
        graph.add_edges_from(
            (name, names[grid.step(cell, direction)])
            for cell, name in names.items()
            for direction in list_directions(layout.passages(cell))
        )
        return graph

    @overload
    def format(self, format: TextFormat = "narrow", **options: Unpack[FormatOptions]) -> str: ...
    @overload
    def format(self, format: BinaryFormat, **options: Unpack[FormatOptions]) -> bytes: ...
    @overload
    def format(self, format: str, **options: Unpack[FormatOptions]) -> str | bytes: ...
    @overload
    def format(self, format: Callable[..., Content], **options: Any) -> Content: ...
    def format(self, format: str | Formatter = "narrow", **options: Any) -> Any:
        """Return the maze in a format, as `str` for a text format and `bytes` for a binary one.

        Args:
            format: A format's name, such as "unicode", "svg", "png" or "json". It may also be your
                own function `(maze, **options)` that returns `str` or `bytes`.
            **options: How to draw the maze. docs/formats.md explains the formats and their options.
                `solution` may be True, a `Route` or a list of positions.

        Raises:
            OptionError: The format cannot show this maze, or does not take one of the options.

        >>> maze = clew.generate(4, 2, seed=1)
        >>> print(maze.format("broad", solution=True), end="")
        +---+---+---+---+
        | S | * * * * * |
        + * + * +---+ * +
        | * * * |     F |
        +---+---+---+---+
        >>> maze.format("png")[:4]
        b'\\x89PNG'
        """
        if callable(format):
            return format(self, **options)
        return formats.render(self.layout, format, options and self._convert_solution(options))

    @overload
    def save(
        self, path: files.PathLike, format: str | None = None, **options: Unpack[FormatOptions]
    ) -> None: ...
    @overload
    def save(self, path: files.PathLike, format: Formatter, **options: Any) -> None: ...
    def save(
        self, path: files.PathLike, format: str | Formatter | None = None, **options: Any
    ) -> None:
        """Write the maze to a file. A failure leaves no partly written file.

        Args:
            path: The file to write. Its extension, such as .png or .pdf, chooses the format.
            format: A format's name or your own function, as in `Maze.format`. It overrides the
                extension.
            **options: How to draw the maze. docs/formats.md explains the formats and their options.

        Raises:
            OptionError: The format cannot show this maze, or does not take one of the options.
            FileError: The file cannot be written.

        >>> maze = clew.generate(12, 8, seed=1)
        >>> maze.save("answer.svg", theme="rounded", solution=True)
        >>> maze.save("maze.txt", "broad")
        """
        if callable(format):
            content = run_formatter(self, format, options)
            with files.write_atomically(path) as file:
                file.write(content)
        else:
            converted = self._convert_solution(options)
            name = formats.choose(self.layout, path, converted) if format is None else format
            formats.save(self.layout, path, name, converted)

    def _find_cell(self, position: Place, role: str = "cell") -> int:
        return self.layout.locate(checks.check_position(role, position), role)

    def _convert_solution(self, options: Mapping[str, Any]) -> Mapping[str, Any]:
        """Return the options with a `Route` or a list of positions turned into cells."""
        route = options.get("solution")
        if getattr(route, "maze", None) == self:
            return {**options, "solution": options["solution"].indices}
        if isinstance(route, list | tuple) or getattr(route, "ndim", 0) == 2:
            from clew.api.walks import check_route_cells

            return {**options, "solution": check_route_cells(self.layout, options["solution"])}
        if route is not None and not (isinstance(route, Hashable) and route in (True, False)):
            raise OptionError("`solution` must be True, False, or a route through this maze")
        return options if route else {k: v for k, v in options.items() if k != "solution"}

    def _get_state(self) -> tuple[Any, ...]:
        layout, grid = self.layout, self.layout.grid
        rule = (
            (layout.rule.name, layout.rule.setting, *map(tuple, layout.marks))
            if layout.rule
            else ()
        )
        ends = (layout.start, layout.finishes, layout.gaps, layout.of_tiles, rule)
        return get_grid_arguments(grid), tuple(grid.list_crossings()), bytes(layout.cells), ends

    def __contains__(self, position: object) -> bool:
        """Whether a cell is there, in constant time. A tile maze's walls are not cells."""
        try:
            return bool(self._find_cell(position))  # type: ignore[arg-type]
        except OptionError:
            return False

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Maze):
            return NotImplemented
        return self is other or self._get_state() == other._get_state()

    def __hash__(self) -> int:
        return hash(self._get_state())

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (*self._get_state(), self.seed, self.layout.rooms, self.layout.has_rock)

    def __str__(self) -> str:
        if not get_shape(self.layout.grid).has_rows:
            return repr(self)
        has_marks = self.layout.rule or self.layout.grid.has_seams
        return str(self.format("broad" if has_marks else "game-map" if self.is_tiled else "narrow"))

    def __repr__(self) -> str:
        shape = get_shape(self.layout.grid)
        size = f"{self.width} x {self.height}" if shape.is_sizable else f"{self.width} cells"
        size = f"{self.height} rings" if shape.is_round else size
        size += f" x {self.levels}" if self.levels > 1 else " tiles" if self.is_tiled else ""
        size += f", wrap {self.wrap}" if self.wrap else ""
        return f"<Maze {self.shape} {size}" + (">" if self.seed is None else f", seed {self.seed}>")

    def _repr_png_(self) -> bytes | None:
        """How Jupyter shows a maze."""
        grid = self.layout.grid
        side = max(grid.width, grid.height) if get_shape(grid).is_sizable else isqrt(grid.width)
        if grid.count_cells() > _LARGEST_INLINE or side > 1000:
            return None
        pitch = max(4, min(28, 640 // (side * min(grid.levels, 3))))
        return self.format(
            "png",
            style="blocks" if self.is_tiled else "lines",
            wall_size=max(pitch // 8, 1),
            passage_size=pitch,
            margin=3 * pitch // 2,
        )


def run_formatter(maze: Maze, formatter: Formatter, options: Mapping[str, Any]) -> bytes:
    content = formatter(maze, **options)
    if not isinstance(content, str | bytes | bytearray | memoryview):
        raise OptionError(
            f"the formatter must return text or bytes, not {checks.format_value(content)}"
        )
    return content.encode() if isinstance(content, str) else bytes(content)


def _with_ends(layout: Layout, start: Place | None, finish: Places | None) -> Maze:
    return Maze(layout).with_ends(
        start, *(() if finish is None else checks.check_positions("finish", finish))
    )


def _restore(
    extent: tuple[Any, ...],
    crossings: Iterable[tuple[int, int]],
    cells: bytes,
    ends: tuple[Any, ...],
    seed: int | None,
    rooms: tuple[Any, ...] = (),
    has_rock: bool = False,
) -> Maze:
    """Unpickle a maze, and refuse a damaged one. Pickles name this function, so it stays here."""
    from librt.vecs import vec
    from mypy_extensions import u8

    from clew.core import validation

    try:
        if extent[1] * extent[2] * extent[3] > len(cells):
            raise ReadError("the cells do not fill the grid")
        grid, states, crossed = make_grid(*extent), vec[u8](cells), list(crossings)
        validation.check_cells(grid, states)
        validation.check_crossings(Layout(grid, states, 0, ()), crossed)
        start, finishes, gaps, of_tiles = ends[:4]
        seed = None if seed is None else checks.resolve_seed(seed)
        layout = Layout(
            with_crossings(grid, crossed),
            states,
            start,
            finishes,
            gaps,
            of_tiles,
            seed,
            rooms,
            None,
            has_rock,
        )
        validation.check_layout(layout)
        if ends[4:] and ends[4]:
            layout = _restore_rule(layout, *ends[4])
    except (ValueError, TypeError, LookupError, OverflowError) as error:
        raise ReadError(f"the pickled maze is damaged: {error}") from None
    return Maze(layout)


def _restore_rule(layout: Layout, name: Any, *marks: Any) -> Layout:
    from clew.rules import apply_rule

    if isinstance(name, str):
        return apply_rule(layout, name, [Mark(*mark) for mark in marks[1:]], marks[0])
    locks = list(enumerate([name, *marks]))  # 0.2 pickled each key's cell, then its door's two
    keys = [Mark(KEY, number, key) for number, (key, _, _) in locks]
    return apply_rule(layout, "keys", keys + [Mark(DOOR, n, a, b) for n, (_, a, b) in locks])


def warn_if_unwinnable(layout: Layout) -> Layout:
    """Warn if a maze's rule bars every route after a change, which a glance would not show."""
    if layout.rule is not None:
        from clew.rules.search import find_route

        if not find_route(layout):
            message = (
                f"after this change, no route leads to a finish under the rule {layout.rule.name}"
            )
            warnings.warn(message, stacklevel=3)
    return layout


def get_layout(maze: object) -> Layout:
    """Return the layout of an argument, which must be a maze."""
    if not isinstance(maze, Maze):
        raise OptionError(f"`maze` must be a Maze, not {checks.format_value(maze)}; {_SOURCES}")
    return maze.layout
