"""The public `World`: a maze without end, made a chunk at a time."""

from functools import lru_cache
from operator import index
from typing import TYPE_CHECKING, Any

from clew import checks
from clew.api.maze import Maze
from clew.api.options import Place
from clew.building import make_builder
from clew.building.options import Algorithm
from clew.core.bits import SQUARE_STEPS
from clew.core.layout import Layout
from clew.errors import OptionError
from clew.generators import PERCOLATION
from clew.generators.chunks import Chunker
from clew.shapes import make_grid

if TYPE_CHECKING:
    from clew.core.arrays import Array

_DIRECTIONS = {step: direction for direction, step in enumerate(SQUARE_STEPS)}
_KEPT_CELLS, _FEWEST_KEPT, _MOST_KEPT = 1 << 21, 9, 4096  # the last two count chunks


class World:
    """An endless square maze, in which every cell can be reached from every other.

    The world is generated on demand, in square pieces called chunks. A chunk depends only on the
    arguments and on its coordinates, so every process and machine gets the same world, in any
    order. Only recently used chunks stay in memory.

    Args:
        seed: An integer from 0 to 2**64 - 1, by default a random one.
        chunk: The width and height of a chunk, from 4 to 1,024 cells.
        algorithm: As in `clew.generate`, but not "percolation".

    >>> world = clew.World(seed=1)
    >>> world.seed, world.chunk_size
    (1, 32)
    >>> world.is_open((10**30, -5), (10**30, -4))
    True

    Attributes:
        seed: The world's seed.
        chunk_size: The width and height of a chunk, in cells.
    """

    def __init__(
        self, seed: int | None = None, chunk: int = 32, algorithm: Algorithm | None = None
    ) -> None:
        self.seed = checks.resolve_seed(seed)
        self.chunk_size = side = checks.check_integer("`chunk`", chunk, 4, 1024)
        builder = make_builder(width=side, height=side, algorithm=algorithm)
        if builder.spec.algorithm == PERCOLATION:
            raise OptionError(
                "a world cannot use `algorithm='percolation'`, which leaves cells unreachable"
            )
        self._algorithm = algorithm
        self._chunker = Chunker(self.seed, builder.plan.lay_cells(0))
        kept = min(max(_KEPT_CELLS // side**2, _FEWEST_KEPT), _MOST_KEPT)
        self._recall_states = lru_cache(kept)(self._make_states)

    def chunk(self, x: int, y: int) -> Maze:
        """Return the chunk in column `x` and row `y` of the world's chunks, as a `Maze`.

        Its cell `(0, 0)` is the world's cell `(x * chunk_size, y * chunk_size)`. Gaps in its outer
        wall lead to the neighbouring chunks, and some of its parts may be connected only through
        those chunks. Its start is in the middle, and its finish is at a gap that the start can
        reach.

        >>> clew.World(seed=1, chunk=8).chunk(-3, 2)
        <Maze square 8 x 8>
        """
        if type(x) is not int or type(y) is not int:
            x, y = _check_place("chunk", (x, y))
        return Maze(self._chunker.make_chunk(x, y))

    def is_open(self, first: Place, second: Place) -> bool:
        """Return whether a passage joins two positions. Coordinates may be any integers.

        >>> world = clew.World(seed=1)
        >>> world.is_open((-1, 0), (0, 0)), world.is_open((0, 0), (0, 1))
        (True, True)
        """
        (x, y), (other_x, other_y) = _check_place("cell", first), _check_place("cell", second)
        direction, side = _DIRECTIONS.get((other_x - x, other_y - y)), self.chunk_size
        if direction is None:
            return False
        states = self._recall_states(x // side, y // side)
        return states[y % side * side + x % side] >> direction & 1 == 1

    def tiles(self, x: int, y: int, width: int, height: int) -> "Array":
        """Return a rectangle of the world as a NumPy array of bools, in which True is a wall.

        The rectangle's top left cell is `(x, y)`, and it has `width` x `height` cells. As in
        `Maze.tiles`, the array's shape is (2 * height + 1, 2 * width + 1).

        >>> clew.World(seed=1).tiles(-5, -5, 10, 4).shape
        (9, 21)
        """
        from clew.render.tiles import make_wall_tiles

        x, y = _check_place("corner", (x, y))
        width, height = _check_size(width, height)
        # One more cell all round shows which walls meet the outermost posts.
        return make_wall_tiles(self.make_window(x - 1, y - 1, width + 2, height + 2))[2:-2, 2:-2]

    def make_window(self, x: int, y: int, width: int, height: int) -> Layout:
        """Return a rectangle of the world in clew's internal form, which `Session` can play.

        The arguments are those of `World.tiles`. The rectangle gets an unbroken outer wall, which
        may cut off some cells.

        >>> clew.Session(clew.World(seed=1).make_window(-5, -5, 10, 4)).position
        (0, 0)
        """
        import numpy as np

        from clew.core.arrays import close_rim

        grid, side = make_grid("square", width, height), self.chunk_size
        states = np.empty((height, width), np.uint8)
        for top in range(-(y % side), height, side):
            for left in range(-(x % side), width, side):
                own = self._recall_states((x + left) // side, (y + top) // side)
                part = np.frombuffer(own, np.uint8).reshape(side, side)
                states[max(top, 0) : top + side, max(left, 0) : left + side] = part[
                    max(-top, 0) : height - top, max(-left, 0) : width - left
                ]
        cells = close_rim(grid, states)
        start, finish = grid.find_default_ends(cells)
        return Layout(grid, cells, start, (finish,))

    def _make_states(self, x: int, y: int) -> bytes:
        layout = self._chunker.make_chunk(x, y)
        for cell, direction in layout.gaps:
            layout.cells[cell] |= 1 << direction
        return layout.grid.pack(layout.cells)

    def __reduce__(self) -> tuple[Any, ...]:
        return World, (self.seed, self.chunk_size, self._algorithm)

    def __repr__(self) -> str:
        return f"<World seed {self.seed}, chunks of {self.chunk_size} x {self.chunk_size}>"


def _check_place(role: str, place: Any) -> tuple[int, int]:
    try:
        x, y = map(index, place)
    except (TypeError, ValueError):
        raise OptionError(
            f"a world's {role} must be two whole numbers, not {checks.format_value(place)}"
        ) from None
    return x, y


def _check_size(width: object, height: object) -> tuple[int, int]:
    longest = 1_000_000
    return (
        checks.check_integer("`width`", width, 1, longest),
        checks.check_integer("`height`", height, 1, longest),
    )
