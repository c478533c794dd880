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
    """A way from a maze's start to a finish. Pass it to a format as `solution`.

    `solve` gives one. `Route(maze, positions)` checks a way of your own.

    >>> clew.Route(clew.generate(3, 1), [(0, 0), (1, 0), (2, 0)]).moves
    ['right', 'right']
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
        return len(self.indices) - 1

    @cached_property
    def cells(self) -> list[Position]:
        """Every position on the way, both ends included."""
        return self.maze.layout.list_positions(self.indices)

    @cached_property
    def moves(self) -> list[str]:
        """Each step in a word, such as "right". Squares, triangles and hexagons have words."""
        from clew.formats.directions import name_moves

        return name_moves(self.maze.layout, self.indices)

    @cached_property
    def visited(self) -> int | None:
        """How many different cells the solver was at; None for a route of your own."""
        return None if self._solver is None else _solve_and_count(self.maze.layout, self._solver)[1]

    @cached_property
    def line(self) -> list[tuple[float, float]]:
        """The route as points in the picture that the maze was read from, in its upright pixels."""
        from clew.core.arrays import as_array

        points = self._get_original().place.trace_route(self.maze.layout, as_array(self.indices))
        return [(x, y) for x, y in points.round(1).tolist()]

    def on_picture(self) -> "Image":
        """The picture that the maze was read from, with this route drawn on it."""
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
    """The solver is at a cell (`visit`), or adds it to its working set or takes it out."""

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
    """A route to a finish, by default a shortest one; None if there is no way.

    `solver` is a name, or a function of your own from an `Explorer` to positions or moves.
    It raises `GaveUp`, as a wall follower does, where there is a route that it did not find.
    `start` and `finish`, which may be a list, replace the maze's own; the route's `maze` has them.
    `held` is the keys that the walker already has: a list of `maze.keys`, of their colours or of
    their numbers, or a session's `held`. The route's `maze` then lacks them and their doors.

    >>> clew.solve(clew.generate(3, 2, seed=1), "a-star", finish=(2, 0)).cells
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
    """What the solver does, in order, until it arrives or gives up.

    >>> next(clew.solver_steps(clew.generate(3, 1)))
    Step(kind='visit', position=(0, 0))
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
    """Steps from `source`, by default the start, to every cell; -1 where there is no way.

    With several sources, it is from the nearest. Each is what `solve` would take to that cell, so
    the maze's rule holds, and `held` means the same.
    The NumPy array is read-only, and indexed [y, x], [level, y, x] or [ring, index].

    >>> clew.distances(clew.generate(5, 1), [(0, 0), (4, 0)]).tolist()
    [[0, 1, 2, 1, 0]]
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
