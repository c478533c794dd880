"""The public functions that solve a maze and measure distances, and the `Route` that they give."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from librt.vecs import vec
from mypy_extensions import i32

from clew import checks, solvers
from clew.api.held_keys import Held, open_doors
from clew.api.maze import Maze, Places, get_layout
from clew.api.options import Place, Solver
from clew.api.walks import check_route_cells
from clew.core.grid import Position
from clew.core.layout import Layout
from clew.core.trace import HOLD, RELEASE, VISIT, Trace
from clew.errors import GaveUp, OptionError
from clew.rules.search import measure_distances

if TYPE_CHECKING:
    from PIL.Image import Image

    from clew.core.arrays import Array
    from clew.reading.result import Original

_KINDS = {HOLD: "hold", RELEASE: "release", VISIT: "visit"}


class Route:
    """A route from a maze's start to a finish.

    `clew.solve` returns one. Call the class to check a route of your own. To draw a route, pass it
    as `solution` to `Maze.save` or `Maze.format`.

    Args:
        maze: The maze.
        cells: Every position on the route, from the start to a finish.

    Raises:
        OptionError: The positions are not a route. The message names the step that fails.

    >>> route = clew.solve(clew.generate(3, 1))
    >>> route.steps, route.cells, route.moves, route.visited
    (2, [(0, 0), (1, 0), (2, 0)], ['right', 'right'], 3)
    >>> clew.Route(route.maze, [(0, 0), (1, 0), (2, 0)]) == route
    True

    A maze that was read from a picture also gives the route in pixels:

    >>> route.maze.save("row.png")
    >>> clew.solve(clew.load("row.png")).line
    [(110.0, 110.0), (270.0, 110.0)]

    Attributes:
        maze: The maze that the route runs through.
    """

    _solver: str | None = None

    def __init__(self, maze: Maze, cells: Iterable[Place | int]) -> None:
        self.maze = maze
        self.indices = check_route_cells(get_layout(maze), cells)

    @classmethod
    def _from_solver(cls, maze: Maze, indices: vec[i32], **known: object) -> "Route":
        """Make a route without checking it, since a solver found it."""
        route = cls.__new__(cls)
        vars(route).update(known, maze=maze, indices=indices)
        return route

    @property
    def steps(self) -> int:
        """The route's length, which is one less than the number of its cells."""
        return len(self.indices) - 1

    @cached_property
    def cells(self) -> list[Position]:
        """The list of positions on the route, including both ends."""
        return self.maze.layout.list_positions(self.indices)

    @cached_property
    def moves(self) -> list[str]:
        """The list of steps as words, such as "right".

        Only square, triangular and hexagonal cells have words for their directions.
        """
        from clew.formats.directions import name_moves

        return name_moves(self.maze.layout, self.indices)

    @cached_property
    def visited(self) -> int | None:
        """How many different cells the solver visited, or None if no solver found the route."""
        return None if self._solver is None else _solve_and_count(self.maze.layout, self._solver)[1]

    @cached_property
    def line(self) -> list[tuple[float, float]]:
        """The route as points `(x, y)` in the picture that the maze was read from.

        The unit is pixels, after any rotation that a photograph's metadata asks for. It raises
        `OptionError` if the maze was not read from a picture.
        """
        from clew.core.arrays import as_array

        points = self._get_original().place.trace_route(self.maze.layout, as_array(self.indices))
        return list(zip(*points.round(1).T.tolist(), strict=True))

    def on_picture(self) -> "Image":
        """Draw the route on the picture that the maze was read from, and return a Pillow image.

        Raises:
            OptionError: The maze was not read from a picture.

        >>> clew.generate(8, 8, seed=1).save("maze.png")
        >>> clew.solve(clew.load("maze.png")).on_picture().save("solved.png")
        """
        from clew.reading.picture.annotating import draw_route

        return draw_route(self._get_original(), self.maze.layout, self.indices)

    def _get_original(self) -> "Original":
        if self.maze._picture is None:
            raise OptionError("this maze was not read from a picture")
        return self.maze._picture

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Route) and (self.maze, self.indices) == (other.maze, other.indices)

    def __hash__(self) -> int:
        return hash((self.maze, self.steps))

    def __reduce__(self) -> tuple[object, ...]:
        known = {name: vars(self)[name] for name in vars(self).keys() & {"_solver", "visited"}}
        return Route, (self.maze, list(self.indices)), known

    def __repr__(self) -> str:
        return f"<Route of {self.steps} steps>"


class Step(NamedTuple):
    """One thing that a solver does, as the named tuple that `clew.solver_steps` yields.

    >>> step = next(clew.solver_steps(clew.generate(3, 1)))
    >>> step.kind, step.position
    ('visit', (0, 0))

    Attributes:
        kind: "visit" when the solver is at the cell. "hold" when it adds the cell to its queue,
            stack or trail, and "release" when it takes the cell out again.
        position: The cell's position.
    """

    kind: str  # visit, hold or release
    position: Position


def solve(
    maze: Maze,
    solver: Solver = solvers.DEFAULT_SOLVER,
    *,
    start: Place | None = None,
    finish: Places | None = None,
    held: Held = None,
) -> Route | None:
    """Find a route from the start to a finish. Return a `Route`, or None if there is no route.

    The route obeys the maze's rule. If you give `start`, `finish` or `held`, then `Route.maze` is a
    copy of the maze with those ends, and without the held keys and their doors.

    Args:
        maze: The maze.
        solver: A name from docs/solving.md, or your own function that takes an `Explorer`. The
            default solver finds a shortest route.
        start: A position to use instead of the maze's start.
        finish: A position, or a list of positions, to use instead of the maze's finishes.
        held: The keys that the player already has. Give `Session.held`, or a list of items of
            `Maze.keys`, of their colours or of their numbers.

    Raises:
        GaveUp: A route exists, but a wall follower or your own solver did not find it.

    >>> maze = clew.generate(3, 2, seed=1)
    >>> clew.solve(maze).moves
    ['down', 'right', 'up', 'right', 'down']
    >>> clew.solve(maze, "a-star", finish=(2, 0)).cells
    [(0, 0), (0, 1), (1, 1), (1, 0), (2, 0)]
    """
    if start is not None or finish is not None or held is not None:
        first = None if start is None else checks.check_position("start", start)
        finishes = () if finish is None else checks.check_positions("finish", finish)
        maze = Maze(open_doors(get_layout(maze), held).with_ends_at(first, finishes), maze._picture)
    if callable(solver):
        indices, visited = _solve_and_count(get_layout(maze), solver)
        return Route._from_solver(maze, indices, visited=visited) if len(indices) else None
    indices = solvers.search(get_layout(maze), solver)
    return Route._from_solver(maze, indices, _solver=solver) if len(indices) else None


def _solve_and_count(layout: Layout, solver: Solver) -> tuple[vec[i32], int]:
    trace = Trace(True, layout.grid.size)
    route = _run_solver(layout, solver, trace)
    for cell in route:
        trace.log(VISIT, int(cell))
    return route, bytes(trace.seen).count(1)


def _run_solver(layout: Layout, solver: Solver, trace: Trace) -> vec[i32]:
    if not callable(solver):
        return solvers.search(layout, solver, trace)
    from clew.api.exploring import run_own_solver

    return run_own_solver(layout, solver, trace)


def solver_steps(maze: Maze, solver: Solver = solvers.DEFAULT_SOLVER) -> Iterator[Step]:
    """Return an iterator over each `Step` that a solver takes, until it arrives or gives up.

    Use it to draw your own animation. `maze` and `solver` are as in `clew.solve`.

    >>> steps = clew.solver_steps(clew.generate(3, 2, seed=1), "depth-first")
    >>> [step.position for step in steps if step.kind == "visit"]
    [(0, 0), (0, 1), (1, 1), (1, 0), (2, 0), (2, 1)]
    """
    events = iter(record_solver(maze, solver)[1].events)
    position = maze.layout.grid.position
    triples = zip(events, events, events, strict=True)
    return (Step(_KINDS[kind], position(int(cell))) for kind, cell, _ in triples)


def record_solver(maze: Maze, solver: Solver) -> tuple[vec[i32] | None, Trace]:
    """Return the route, which is None if the solver gave up, and the steps that led to it."""
    trace = Trace(recording=True)
    try:
        return _run_solver(get_layout(maze), solver, trace), trace
    except GaveUp:
        return None, trace


def distances(maze: Maze, source: Places | None = None, *, held: Held = None) -> "Array":
    """Count the steps of a shortest route to every cell, under the maze's rule.

    Args:
        maze: The maze.
        source: The position to count from, by default the start. With a list of positions, each
            count is from the nearest of them.
        held: The keys that the player already has, as in `clew.solve`.

    Returns:
        A read-only NumPy array of integers, with -1 where a cell cannot be reached. Index it as
            `[y, x]`, `[level, y, x]` or `[ring, index]`.

    >>> print(clew.distances(clew.generate(3, 2, seed=1)))
    [[0 3 4]
     [1 2 5]]
    >>> print(clew.distances(clew.generate(5, 1), [(0, 0), (4, 0)]))
    [[0 1 2 1 0]]
    """
    from clew.core.arrays import arrange_by_position, as_array

    layout = open_doors(get_layout(maze), held)
    if source is None:
        cells: tuple[int, ...] = (layout.start,)
    else:
        cells = tuple(
            {layout.locate(s, "source") for s in checks.check_positions("source", source)}
        )
    return arrange_by_position(layout.grid, as_array(measure_distances(layout, cells)))
