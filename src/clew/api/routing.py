"""The `Router`, which prepares a maze once so that many routes in it are quick to find."""

from typing import TYPE_CHECKING, Any, overload

from librt.vecs import vec
from mypy_extensions import i64

from clew import checks
from clew.api.held_keys import Held, list_held_keys
from clew.api.maze import Maze, get_layout
from clew.api.options import Place
from clew.api.solving import Route
from clew.core.rule import Mark
from clew.errors import OptionError
from clew.rules import remove_marks
from clew.solvers.routing import Routes

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from clew.core.arrays import Array


class Router:
    """An index of one maze, which finds shortest routes between any two of its cells.

    Use a router when you need many routes in the same maze, as a game's monsters do. Making one
    takes time in proportion to the maze's size. In a maze without loops, a route then takes time in
    proportion to its length, and a distance takes a few look-ups. In a maze with loops, each query
    is an A* search. Routes obey the maze's rule.

    >>> router = clew.Router(clew.generate(20, 20, seed=7))
    >>> router.route((0, 0), (5, 5)), router.steps((0, 0), (19, 19))
    (<Route of 16 steps>, 94)

    Attributes:
        maze: The maze that the router was made for.
    """

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self._routes = Routes(get_layout(maze))
        self._routes_by_held: dict[tuple[Mark, ...], Routes] = {}

    def route(self, start: Place, finish: Place, *, held: Held = None) -> Route | None:
        """Return a shortest `Route` between two positions, or None if there is no route.

        The route's `maze` has `start` and `finish` as its ends, so you can draw the route on it.
        `held` is the keys that the player already has, as in `clew.solve`.

        >>> clew.Router(clew.generate(5, 1)).route((3, 0), (1, 0)).moves
        ['left', 'left']
        """
        routes = self._routes if held is None else self._prepare_routes(held)
        ends = checks.check_position("start", start), checks.check_position("finish", finish)
        maze = Maze(routes.layout.with_ends_at(ends[0], ends[1:]), self.maze._picture)
        cells = routes.find_route(maze.layout.start, maze.layout.finishes[0])
        return Route._from_solver(maze, cells, _solver="a-star") if len(cells) else None

    @overload
    def steps(  # type: ignore[overload-overlap]
        self, start: tuple[int, ...], finish: tuple[int, ...], *, held: Held = None
    ) -> int: ...
    @overload
    def steps(self, start: "ArrayLike", finish: "ArrayLike", *, held: Held = None) -> "Array": ...
    def steps(self, start: Any, finish: Any, *, held: Held = None) -> Any:
        """Return the length of a shortest route between two positions, or -1 if there is none.

        `start` and `finish` may also be arrays of positions, whose last axis holds the coordinates.
        NumPy broadcasts them together, and the result is an array. `held` is as in `clew.solve`.

        >>> router = clew.Router(clew.generate(20, 20, seed=7))
        >>> router.steps((0, 0), (5, 5))
        16
        >>> router.steps((0, 0), [(5, 5), (19, 19)]).tolist()
        [16, 94]
        """
        routes = self._routes if held is None else self._prepare_routes(held)
        try:
            ends = checks.check_position("start", start), checks.check_position("finish", finish)
        except OptionError:
            return self._count_all_steps(routes, start, finish)
        locate = self.maze.layout.locate
        return routes.count_steps(locate(ends[0], "start"), locate(ends[1], "finish"))

    def _prepare_routes(self, held: Held) -> Routes:
        keys = tuple(list_held_keys(self.maze.layout, held))
        if keys not in self._routes_by_held:
            self._routes_by_held[keys] = Routes(remove_marks(self.maze.layout, [*keys]))
        return self._routes_by_held[keys]

    def _count_all_steps(self, routes: Routes, starts: Any, finishes: Any) -> "Array":
        import numpy as np

        from clew.core.arrays import as_array

        try:
            ends = [np.asarray(each) for each in (starts, finishes)]
            are_positions = all(e.dtype.kind in "iu" and e.shape[-1:] in ((2,), (3,)) for e in ends)
            pairs = np.stack(np.broadcast_arrays(*ends), axis=-2) if are_positions else None
        except ValueError:
            pairs = None
        if pairs is None:
            raise OptionError(
                "the start and the finish must be positions such as (3, 4), or arrays of positions "
                f"whose shapes broadcast, not {checks.format_value(starts)} "
                f"and {checks.format_value(finishes)}"
            )
        found = routes.count_steps_for_pairs(
            vec[i64](pairs.astype(np.int64).ravel()), pairs.shape[-1]
        )
        return as_array(found).reshape(pairs.shape[:-2]).copy()

    def __reduce__(self) -> tuple[object, ...]:
        return Router, (self.maze,)
