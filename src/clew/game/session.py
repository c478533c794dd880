"""One game: actions go in, and state comes out. Every front end plays through this."""

from collections import deque
from copy import copy
from enum import IntEnum
from functools import cached_property
from typing import Any, Protocol

from clew import checks
from clew.checks import counted
from clew.core.bits import MOST_DIRECTIONS, count, lowest, members
from clew.core.flood import Flood
from clew.core.grid import Position
from clew.core.layout import Layout
from clew.core.trace import Trace
from clew.shapes import shape_of
from clew.solvers.right_down import Walker

_HINT_LENGTH = 8
_SIGHT = 24  # cells along a straight corridor
_SOLVER_SPEEDS = (0.5, 100_000.0)


class Action(IntEnum):
    """The first six are moves, and are the directions of a square maze."""

    RIGHT = 0
    DOWN = 1
    LEFT = 2
    UP = 3
    UPSTAIRS = 4
    DOWNSTAIRS = 5
    UNDO = 6
    HINT = 7
    SOLVE = 8  # start the solver where the player stands, or stop it
    CRUMBS = 9
    FOG = 10
    FASTER = 11
    SLOWER = 12


_LAST_ACTION = int(max(Action))


class HasLayout(Protocol):
    layout: Layout


class Session:
    """A game in one maze. Cells are numbers here; `position_of` turns one into a position."""

    def __init__(self, maze: HasLayout, fog: bool = False, solver_speed: float = 20.0) -> None:
        self.maze = maze
        self.layout = checks.instance("`maze`", getattr(maze, "layout", maze), Layout, "a Maze")
        self.cell = self.layout.start
        self.won = self.cell in self.layout.finishes
        self.seconds = 0.0
        self.hint: list[int] = []
        self.hints_used = 0
        self.crumbs = True
        self.visited = {self.cell}
        self.fog = checks.flag("`fog`", fog)
        self.seen: set[int] = set()
        self.solver: Walker | None = None
        self.solver_speed = checks.between("`solver_speed`", solver_speed, *_SOLVER_SPEEDS)
        self.solver_steps = 0
        self._owed_steps = 0.0
        self.footsteps: deque[int] = deque(maxlen=256)  # where the focus went, for a view to take
        self._walk = [self.cell]
        self._undo_lengths: list[int] = []
        self._look(self.cell)

    def __getstate__(self) -> dict[str, Any]:
        """What cannot be pickled is left out, and made again from the rest."""
        left_out = ("layout", "solver", "_to_finish", "maze")
        state = {name: copy(value) for name, value in vars(self).items() if name not in left_out}
        return state | {"maze": self.maze, "solver": self.solver is not None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.layout = self.maze.layout
        self.solver = self._new_solver() if state["solver"] else None
        for _ in range(self.solver_steps):
            if self.solver is not None:
                self.solver.step()

    @property
    def position(self) -> Position:
        return self.position_of(self.cell)

    @property
    def moves(self) -> int:
        return len(self._walk) - 1

    @property
    def clock(self) -> str:
        minutes, seconds = divmod(round(self.seconds), 60)
        return f"{minutes}:{seconds:02}"

    @property
    def focus(self) -> int:
        """The cell that a view should follow: the solver's while it runs, else the player's."""
        return self.cell if self.solver is None else self.solver.trail.head()

    @property
    def solved(self) -> bool:
        """Whether the solver has found a finish."""
        return self.solver is not None and self.solver.trail.has_arrived()

    @property
    def over(self) -> bool:
        return self.won or self.solved

    @property
    def shortest(self) -> int | None:
        """The fewest moves that win, or None if no finish can be reached."""
        steps = self._to_finish.steps[self.layout.start]
        return None if steps < 0 else steps

    def position_of(self, cell: int) -> Position:
        return self.layout.grid.position(self._checked(cell))

    def is_on_trail(self, cell: int) -> bool:
        return self.solver is not None and self.solver.trail.holds(self._checked(cell))

    def can_see(self, cell: int) -> bool:
        return not self.fog or self._checked(cell) in self.seen

    def act(self, action: int, run: bool = False) -> bool:
        """Apply an `Action`, and return whether it did anything.

        With `run`, a move goes on to the next junction, dead end or finish.
        """
        if type(action) is not int or not 0 <= action <= _LAST_ACTION:
            action = checks.whole("`action`", action, 0, _LAST_ACTION)
        if run is not False:
            run = checks.flag("`run`", run)
        if self.won or (self.solver is not None and self.solved):
            return False
        if action < Action.UNDO:
            return self._move(action, run)
        match action:
            case Action.UNDO:
                return self._undo()
            case Action.HINT:
                self._show_hint()
            case Action.SOLVE:
                self.solver = None if self.solver else self._new_solver()
                self.solver_steps, self._owed_steps = 0, 0.0
                self.footsteps.append(self.cell)
            case Action.CRUMBS:
                self.crumbs = not self.crumbs
            case Action.FOG:
                self.fog = not self.fog
                for cell in self.visited:
                    self._look(cell)
            case Action.FASTER | Action.SLOWER:
                speed = self.solver_speed * (2 if action == Action.FASTER else 0.5)
                self.solver_speed = min(max(speed, _SOLVER_SPEEDS[0]), _SOLVER_SPEEDS[1])
        return True

    def move(self, direction: int, run: bool = False) -> bool:
        """A move in any of the shape's directions, of which `Action` names only six."""
        direction = checks.whole("`direction`", direction, 0, MOST_DIRECTIONS - 1)
        return not self.over and self._move(direction, checks.flag("`run`", run))

    def tick(self, seconds: float) -> None:
        """Let time pass: the clock runs, and so does the solver."""
        seconds = checks.between("`seconds`", seconds, 0, 1e9)
        if self.over:
            return
        self.seconds += seconds
        self._owed_steps += min(seconds, 1.0) * self.solver_speed
        while self.solver is not None and self._owed_steps >= 1 and not self.solved:
            self._owed_steps -= 1
            self.solver_steps += 1
            if not self.solver.step():
                self.solver = None
            self._look(self.focus)
            self.footsteps.append(self.focus)

    def outcome(self) -> str:
        """How the game stands, as a sentence."""
        time = self.clock
        best = f"The shortest route takes {self.shortest}."
        if self.solved:
            return f"The solver found F in {counted(self.solver_steps, 'move')} and {time}. {best}"
        if not self.won:
            return f"You left after {counted(self.moves, 'move')} and {time}."
        hints = f", with {counted(self.hints_used, 'hint')}" if self.hints_used else ""
        praise = " Perfect!" if self.moves == self.shortest and not hints else ""
        return f"You reached F in {counted(self.moves, 'move')} and {time}{hints}. {best}{praise}"

    @cached_property
    def _to_finish(self) -> Flood:
        flood = Flood(self.layout.grid, self.layout.cells)
        flood.spread(self.layout.finishes)
        return flood

    def _checked(self, cell: int) -> int:
        return checks.whole("`cell`", cell, 0, self.layout.grid.size - 1)

    def _new_solver(self) -> Walker:
        return Walker(self.layout.with_ends(self.cell, self.layout.finishes), Trace())

    def _move(self, direction: int, run: bool) -> bool:
        layout = self.layout
        if not layout.passages(self.cell) >> direction & 1:
            return False
        self.solver = None
        self._undo_lengths.append(len(self._walk))
        origin = self.cell
        while True:
            before = self.cell
            self.cell = cell = layout.grid.step(before, direction)
            self._walk.append(cell)
            self.footsteps.append(cell)
            self.visited.add(cell)
            self.won = cell in layout.finishes
            if self.fog:
                self._look(cell)
            if self.hint:
                self.hint = self.hint[1:] if self.hint[0] == cell else []
            if not run or self.won or cell == origin or count(layout.passages(cell)) != 2:
                return True
            direction = lowest(layout.passages(cell) & ~(1 << layout.grid.back(before, direction)))

    def _undo(self) -> bool:
        if not self._undo_lengths:
            return False
        length = self._undo_lengths.pop()
        self.footsteps.extend(reversed(self._walk[length - 1 : -1]))
        del self._walk[length:]
        self.cell, self.hint, self.solver = self._walk[-1], [], None
        return True

    def _show_hint(self) -> None:
        flood, cell = self._to_finish, self.cell
        self.hints_used += not self.hint
        self.hint = []
        while flood.steps[cell] > 0 and len(self.hint) < _HINT_LENGTH:
            cell = self.layout.grid.step(cell, flood.way_back(cell))
            self.hint.append(cell)

    def _look(self, origin: int) -> None:
        """See along each straight corridor, and one cell into each opening beside it."""
        if not self.fog:
            return
        layout = self.layout
        self.seen.add(origin)
        for direction in members(layout.passages(origin)):
            cell = origin
            for _ in range(_SIGHT if shape_of(layout.grid).has_compass else 1):
                if not layout.passages(cell) >> direction & 1:
                    break
                cell = layout.grid.step(cell, direction)
                self.seen.update((cell, *layout.linked(cell)))
