"""Play back the log of an algorithm's real steps."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from librt.vecs import vec
from mypy_extensions import i32, u8

from clew import checks, generators, solvers
from clew.api import solving
from clew.api.maze import Maze, get_layout
from clew.api.options import Solver
from clew.building import make_builder
from clew.building.options import Algorithm, refuse_new_maze_options
from clew.core.grid import check_size
from clew.core.layout import Layout
from clew.core.trace import HOLD, RELEASE, SET, VISIT, Trace
from clew.user_functions import get_name

if TYPE_CHECKING:
    from clew.core.arrays import Array

MAX_WATCHED_CELLS = 250_000
STATES = ("plain", "uncarved", "explored", "held", "head")


class Replay:
    """`layout` shows the walls as they stand. A step ends each time the algorithm moves."""

    def __init__(
        self, final: Layout, cells: vec[u8], trace: Trace, title: str, working_set: str
    ) -> None:
        self.final = final
        self.layout = final.with_cells(cells)
        self.title = title
        self.working_set = working_set
        self.result = ""  # what a solver found, in words
        self.route = vec[i32]()
        self.held: set[int] = set()
        self.explored: set[int] = set()
        self.head = 0
        self.step = 0
        self._events = memoryview(trace.events)
        self._next = 0
        self.steps = max(1, sum(kind == VISIT for kind in self._events[::3]))

    @property
    def is_solving(self) -> bool:
        return bool(self.result)

    @property
    def done(self) -> bool:
        return self.step == self.steps

    def classify_cells(self) -> "Array":
        """Return each cell's state, as an index into `STATES`."""
        import numpy as np

        from clew.core.arrays import as_array

        plain, uncarved, explored, held, head = range(len(STATES))
        found = np.full(self.layout.grid.size, plain, np.uint8)
        if self.is_solving:
            found[list(self.explored)] = explored
        elif not self.done:
            found[as_array(self.layout.cells)[: len(found)] == 0] = uncarved
        found[list(self.held)] = held
        found[self.head] = head
        found[0] = plain
        return found

    def advance(self, steps: int) -> None:
        events, cells = self._events, self.layout.cells
        target = min(self.step + steps, self.steps)
        while self._next < len(events) and (self.step < target or target == self.steps):
            kind, cell, value = events[self._next : self._next + 3]
            self._next += 3
            if kind == SET:
                self.layout.grid.set_passages(cells, cell, value)
            elif kind == HOLD:
                self.held.add(cell)
            elif kind == RELEASE:
                self.held.discard(cell)
            else:
                self.head = cell
                self.step += 1
                self.explored.add(cell)
        self.step = target
        if self.done:
            self.held.clear()
            self.head = 0


def record_replays(
    maze: Maze | None,
    solver: Solver | None,
    width: int | None = None,
    height: int | None = None,
    algorithm: Algorithm = generators.DEFAULT_ALGORITHM,
    seed: int | None = None,
    **options: Any,
) -> list[Replay]:
    """Record `maze` being solved, or a new maze being carved and, with a `solver`, solved."""
    if maze is not None:
        get_layout(maze)
        refuse_new_maze_options(
            width=width, height=height, algorithm=algorithm, seed=seed, **options
        )
        return [_record_solving(maze, solver or solvers.DEFAULT_SOLVER)]
    if solver is not None and not callable(solver):
        solvers.check_name(solver)
    carving = _record_carving(width, height, algorithm, seed, options)
    return [carving, _record_solving(Maze(carving.final), solver)] if solver else [carving]


def _record_carving(
    width: object, height: object, algorithm: Algorithm, seed: object, options: Mapping[str, Any]
) -> Replay:
    builder = make_builder(width=width, height=height, algorithm=algorithm, **options)
    check_size(builder.extent.cells, MAX_WATCHED_CELLS)
    final, blank, trace = builder.record_carving(checks.resolve_seed(seed))
    if isinstance(algorithm, str):
        title, working_set = algorithm, generators.NAMED_ALGORITHMS[algorithm].working_set
    else:
        title, working_set = get_name(algorithm).rpartition("<locals>.")[2], "held cells"
    return Replay(final, blank, trace, title, working_set)


def _record_solving(maze: Maze, solver: Solver) -> Replay:
    check_size(maze.layout.grid.count_cells(), MAX_WATCHED_CELLS)
    route, trace = solving.record_solver(maze, solver)
    working_set = "frontier" if callable(solver) else solvers.SOLVERS[solver][2]
    replay = Replay(maze.layout, maze.layout.cells, trace, get_name(solver), working_set)
    if route is None:
        replay.result = "gave up"
    else:
        replay.route = route
        replay.result = (
            f"found a route of {len(route) - 1} steps" if len(route) else "found no route"
        )
    return replay
