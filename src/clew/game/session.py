"""The state of one game, and the actions that change it. Every front end plays through this."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from copy import copy, deepcopy
from enum import IntEnum
from functools import cached_property
from itertools import islice
from typing import Any, Protocol

from clew import checks
from clew.checks import format_count
from clew.core.bits import MOST_DIRECTIONS, count_directions, get_lowest
from clew.core.flood import Flood
from clew.core.grid import Position
from clew.core.layout import Layout
from clew.core.rule import Mark, get_node_cell, get_node_state, make_node
from clew.errors import OptionError
from clew.game import puzzles
from clew.game.autopilot import Autopilot, Demonstration, make_solver
from clew.game.chase import Chase
from clew.game.fog import list_in_sight, list_revealed
from clew.game.outlook import Outlook
from clew.rules import has_logic_rule, is_puzzle
from clew.rules.moves import find_direction_to
from clew.rules.search import find_route

_HINT_LENGTH = 8
_SOLVER_SPEEDS = (0.5, 100_000.0)
_BOOKMARK_FIELDS = {"steps_taken": int, "hints_used": int, "has_peeked": bool, "seconds": float}


class Action(IntEnum):
    """Something that a player can do, to pass to `Session.act`. This is an `IntEnum`.

    The values of the first six are the direction numbers of a square maze.

    >>> session = clew.Session(clew.generate(3, 1))
    >>> session.act(clew.Action.RIGHT), session.act(clew.Action["UNDO"]), session.position
    (True, True, (0, 0))

    Attributes:
        RIGHT: Move right.
        DOWN: Move down.
        LEFT: Move left.
        UP: Move up.
        UPSTAIRS: Climb to the level above.
        DOWNSTAIRS: Go down to the level below.
        UNDO: Take back the last move or run.
        HINT: Put the next few cells of a shortest route in `Session.hint`.
        SOLVE: Start the automatic solver from the player's cell, or stop it.
        CRUMBS: Show or hide the cells that the player has visited.
        FOG: Turn the fog on or off.
        FASTER: Double the solver's speed.
        SLOWER: Halve the solver's speed.
        WAIT: Stay in place for one move, if the maze's rule allows it.
    """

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
    WAIT = 13  # a move too, under a rule that allows it


_LAST_ACTION = int(max(Action))


class HasLayout(Protocol):
    layout: Layout


class Minotaur(Protocol):
    """What a view needs in order to draw a Minotaur, in a chase or in a puzzle."""

    @property
    def cell(self) -> int: ...

    @property
    def mood(self) -> str: ...

    @property
    def is_noticed(self) -> bool:
        """Whether it shows in fog too."""


class Session:
    """The state of one game in one maze, for building your own front end.

    Pass the player's input to `Session.act`, and draw what the attributes say. A session has no
    clock, so call `Session.tick` with the time that has passed. It can be copied and pickled.

    Some attributes hold cells as integers. `Session.position_of` converts a cell to a position, and
    `Session.cell_at` converts back.

    Args:
        maze: The `Maze` to play.
        fog: Hide the cells that the player has not seen.
        solver_speed: The automatic solver's speed, from 0.5 to 100,000 steps a second.
        chase: Add a Minotaur that hunts the player in real time. The maze must have loops. Moves
            then take time too, and `Session.tick` carries them out.

    >>> session = clew.Session(clew.generate(4, 1))
    >>> session.act(clew.Action.RIGHT)
    True
    >>> session.tick(65)
    >>> session.position, session.moves, session.moves_kept, session.shortest, session.clock
    ((1, 0), 1, 1, 3, '1:05')
    >>> session.position_of(session.came_from), sorted(session.in_sight)
    ((0, 0), [(0, 0), (1, 0), (2, 0), (3, 0)])
    >>> session.won, session.lost, session.caught, session.over
    (False, False, False, False)

    While the solver runs, a view follows the solver instead of the player:

    >>> session.act(clew.Action.SOLVE)
    True
    >>> session.tick(1)
    >>> session.solver_pace, session.position_of(session.focus), session.solved
    (20.0, (3, 0), True)

    A rule adds a state, and messages for the player:

    >>> session = clew.Session(clew.generate(rule="colors", seed=1))
    >>> session.reminder, session.advice
    ('Next: blue square', '')
    >>> session.state_shown, session.can_wait, session.minotaur
    (0, False, None)
    >>> dungeon = clew.Session(clew.generate(8, 8, keys=1, seed=1))
    >>> dungeon.held, dungeon.node == dungeon.cell
    (0, True)

    Attributes:
        maze: The maze that is being played.
        cell: The player's cell.
        state: The state of the maze's rule, as a small integer.
        won: Whether the player has reached a finish.
        seconds: The time played.
        hint: The list of cells that the last hint recommends.
        hints_used: The number of hints given.
        visited: The set of cells that the player has entered.
        crumbs: Whether a view should mark the visited cells.
        fog: Whether the fog is on.
        seen: The set of cells that the player has seen through the fog.
        is_puzzle: Whether this is a logic maze, which is played one move at a time.
        chase: None unless this is a chase. `chase.pause()` stops time until the next move.
    """

    def __init__(
        self,
        maze: HasLayout | Layout,
        fog: bool = False,
        solver_speed: float = 20.0,
        chase: bool = False,
    ) -> None:
        self.maze = maze
        self.layout = checks.check_instance(
            "`maze`", getattr(maze, "layout", maze), Layout, "a Maze"
        )
        self.cell = self.layout.start
        self.state = get_node_state(self.layout.begin_at(self.cell))  # of the maze's rule
        self.is_puzzle = is_puzzle(self.layout)
        self.refusal = ""  # why the rule barred the last move
        self._hints_way_back = False  # a hint was asked for in a position that is lost
        self.won = self.cell in self.layout.finishes
        self.seconds = 0.0
        self.hint: list[int] = []
        self.hints_used = 0
        self.crumbs = True
        self.visited = {self.cell}
        self.fog = checks.check_flag("`fog`", fog)
        self.has_fixed_fog = False  # as in a game that is scored
        self.seen: set[int] = set()
        self._remembers = False
        self.steps_taken = 0  # by the player, those that were undone too
        self.has_solver = True
        self.has_peeked = False  # at the solver
        self.solver: Autopilot | Demonstration | None = None
        self.solver_speed = checks.check_number("`solver_speed`", solver_speed, *_SOLVER_SPEEDS)
        self.solver_steps = 0
        self._owed_steps = 0.0
        self.footsteps: deque[int] = deque(maxlen=256)  # where the focus went, for a view to take
        self.turns: deque[puzzles.Turn] = deque(maxlen=16)  # in a puzzle, a view takes these
        self._walk = [self.cell]
        self._undone_to: list[tuple[int, int]] = []  # the walk's length, and the state
        self.origin = (0, 0)  # in an endless world, where the layout's top left cell lies
        self.chase = Chase(self.layout) if checks.check_flag("`chase`", chase) else None
        self._look_from(self.cell)

    def __getstate__(self) -> dict[str, Any]:
        """Leave out what cannot be pickled; `__setstate__` rebuilds it."""
        left_out = ("layout", "solver", "_to_finish", "_outlook", "_marks_by_cell", "maze")
        state = {name: copy(value) for name, value in vars(self).items() if name not in left_out}
        state["chase"] = deepcopy(self.chase)
        return state | {"maze": self.maze, "solver": self.solver is not None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        # 0.2 had `held`.
        Session.__init__(self, state["maze"])
        vars(self).update({"state": state.get("held"), **state})
        self.solver = make_solver(self.layout, self.node) if state["solver"] else None
        for _ in range(self.solver_steps * state["solver"]):
            self._step_solver()

    @property
    def position(self) -> Position:
        """The player's position."""
        return self.position_of(self.cell)

    @property
    def node(self) -> int:
        """The player's cell and the rule's state, packed into one integer."""
        return make_node(self.cell, self.state)

    @property
    def held(self) -> int:
        """The player's keys as a bit field, in which bit `n` stands for `maze.keys[n]`."""
        return self.state

    @property
    def moves(self) -> int:
        """The number of steps taken, including those that were undone.

        This is the count that clew shows and scores. While the solver runs, its steps are added.
        """
        return self.steps_taken + (self.solver_steps if self.solver else 0)

    @property
    def moves_kept(self) -> int:
        """The number of the player's moves that have not been undone."""
        return len(self._walk) - 1

    @property
    def came_from(self) -> int | None:
        """The cell that the player was in one move earlier, or None before the first move."""
        return self._walk[-2] if len(self._walk) > 1 else None

    @property
    def clock(self) -> str:
        """The time played, as minutes and seconds in a string."""
        return format_clock(self.seconds)

    @property
    def focus(self) -> int:
        """The cell that a view should follow. It is the solver's if that runs, or the player's."""
        return self.cell if self.solver is None else get_node_cell(self.solver.node)

    @property
    def solved(self) -> bool:
        """Whether the automatic solver has reached a finish."""
        return self.solver is not None and self.solver.has_arrived

    @property
    def solver_pace(self) -> float:
        """The solver's moves a second. In a logic maze this is less than `solver_speed`."""
        return self.solver_speed / (puzzles.STEPS_FOR_A_MOVE if self.is_puzzle else 1)

    @property
    def state_shown(self) -> int:
        """The rule's state that a view should show. It is the solver's while the solver runs."""
        return self.state if self.solver is None else get_node_state(self.solver.node)

    @property
    def minotaur(self) -> Minotaur | None:
        """The Minotaur of a chase or a logic maze, or None.

        It has a `cell`, a `mood`, and `is_noticed`, which says whether to draw it even in fog.
        """
        if self.chase:
            return self.chase.minotaur
        cell = self.layout.rule.find_chaser(self.state_shown) if self.layout.rule else 0
        return puzzles.Stalker(cell) if cell else None

    @property
    def caught(self) -> bool:
        """Whether the Minotaur has caught the player."""
        if self.chase:
            return self.chase.has_caught
        return (
            self.layout.rule is not None and self.layout.rule.find_chaser(self.state) == self.cell
        )

    @property
    def lost(self) -> bool:
        """Whether a logic maze can no longer be won, unless the player undoes some moves."""
        if self.won or not has_logic_rule(self.layout):
            return False
        return self.caught or not self._outlook.can_win(self.node)

    @property
    def over(self) -> bool:
        """Whether the player or the solver has arrived, or the player was caught in a chase.

        A logic maze that is lost is not over, because the player can still undo.
        """
        return self.won or self.solved or (self.chase is not None and self.caught)

    @property
    def can_wait(self) -> bool:
        """Whether the maze's rule allows `Action.WAIT`."""
        return self.layout.rule is not None and self.layout.rule.can_wait

    @property
    def reminder(self) -> str:
        """A few words that remind the player of the rule's state, or an empty string."""
        rule = self.layout.rule
        return rule.describe_state(self.state_shown) if rule and not self.over else ""

    @property
    def advice(self) -> str:
        """A sentence to show to the player, or an empty string.

        It says that the game is lost, explains why the rule refused a move, or gives a hint.
        """
        if self.lost:
            if self._hints_way_back or not self._undone_to:
                return puzzles.describe_way_back(self._count_undos_needed())
            return puzzles.CAUGHT if self.caught else puzzles.LOST
        if self.is_puzzle and self.hint and not self.refusal and not self.solver:
            return puzzles.describe_hint(self.layout, self.node, self.hint)
        return self.refusal

    @cached_property
    def shortest(self) -> int | None:
        """The fewest moves that win from the start, or None if no finish can be reached."""
        if self.layout.rule:
            steps = len(find_route(self.layout)) - 1
        else:
            steps = int(self._to_finish.steps[self.layout.start])
        return None if steps < 0 else steps

    def position_of(self, cell: int) -> Position:
        """Return the position of a cell that is given as an integer.

        >>> session = clew.Session(clew.generate(3, 1))
        >>> [session.position_of(cell) for cell in session.visited]
        [(0, 0)]
        """
        return self.layout.grid.position(self._check_cell(cell))

    def cell_at(self, position: Sequence[int]) -> int:
        """Return the integer that stands for the cell at a position.

        >>> session = clew.Session(clew.generate(3, 1))
        >>> session.cell_at((0, 0)) == session.cell
        True
        """
        return self.layout.locate(checks.check_position("cell", position), "cell")

    def is_on_trail(self, position: Sequence[int]) -> bool:
        """Return whether the solver is running, and its trail passes through a position.

        >>> session = clew.Session(clew.generate(9, 1), solver_speed=2)
        >>> session.act(clew.Action.SOLVE)
        True
        >>> session.tick(1)
        >>> session.is_on_trail((1, 0)), session.is_on_trail((7, 0))
        (True, False)
        """
        return self.has_trail_in(self.cell_at(position))

    def has_trail_in(self, cell: int) -> bool:
        """Do as `Session.is_on_trail` does, for a cell that is given as an integer.

        >>> session = clew.Session(clew.generate(3, 1))
        >>> session.has_trail_in(session.cell)
        False
        """
        return self.solver is not None and self.solver.is_on_trail(cell)

    def list_marks_in(self, cells: Iterable[int]) -> list[Mark]:
        """Return the keys, doors, arrows and other marks to draw in some cells or their passages.

        `cells` are integers. Each mark has a `role`, a `number` and a `cell`.

        >>> maze = clew.generate(8, 8, keys=1, seed=1)
        >>> session = clew.Session(maze)
        >>> [mark.role for mark in session.list_marks_in(map(session.cell_at, maze.cells()))]
        ['door', 'key']
        """
        if (rule := self.layout.rule) is None:
            return []
        marks = {mark for cell in cells for mark in self._marks_by_cell.get(cell, ())}
        return [mark for mark in sorted(marks) if rule.is_shown(mark, self.state_shown)]

    def list_carried(self) -> list[Mark]:
        """Return the keys that the player carries, as marks like those of `Session.list_marks_in`.

        >>> clew.Session(clew.generate(8, 8, keys=1, seed=1)).list_carried()
        []
        """
        return self.layout.rule.list_carried(self.state_shown) if self.layout.rule else []

    @property
    def in_sight(self) -> set[Position]:
        """The set of positions that the player can see now, along corridors and across rooms."""
        return {*map(self.position_of, list_in_sight(self.layout, self.cell, self.state))}

    def can_see(self, position: Sequence[int]) -> bool:
        """Return whether a view should show a position, because it was seen or there is no fog.

        >>> session = clew.Session(clew.generate(8, 8, seed=1), fog=True)
        >>> session.can_see((0, 0)), session.can_see((7, 7))
        (True, False)
        """
        return self.shows_cell(self.cell_at(position))

    def shows_cell(self, cell: int) -> bool:
        """Do as `Session.can_see` does, for a cell that is given as an integer.

        >>> session = clew.Session(clew.generate(8, 8), fog=True)
        >>> session.shows_cell(session.cell)
        True
        """
        return not self.fog or cell in self.seen

    def remember_sights(self) -> None:
        """Keep `Session.seen` up to date even while the fog is off, for example to draw a map.

        >>> session = clew.Session(clew.generate(3, 1))
        >>> session.remember_sights()
        >>> len(session.seen)
        3
        """
        self._remembers = True
        for cell in self.visited:
            self._look_from(cell)

    def act(self, action: int, run: bool = False) -> bool:
        """Apply an action, and return whether it had any effect.

        Args:
            action: An `Action`.
            run: Keep moving until the next junction, dead end or finish. A run also stops before a
                one-way passage. This has no effect in a logic maze.

        >>> session = clew.Session(clew.generate(3, 1))
        >>> session.act(clew.Action.UP)
        False
        >>> session.act(clew.Action.RIGHT, run=True), session.won, session.moves
        (True, True, 2)
        """
        if type(action) is not int or not 0 <= action <= _LAST_ACTION:
            action = checks.check_integer("`action`", action, 0, _LAST_ACTION)
        if run is not False:
            run = checks.check_flag("`run`", run)
        if self.won or ((self.solver or self.chase) and self.over):
            return False
        if action < Action.UNDO:
            is_waiting = action == self.layout.grid.degree  # which has an action of its own
            return not is_waiting and self._move(action, run)
        match action:
            case Action.WAIT:
                return self.can_wait and self._move(self.layout.grid.degree, False)
            case Action.UNDO | Action.SOLVE if self.chase:
                return False
            case Action.SOLVE if not self.has_solver:
                return False
            case Action.UNDO:
                return self._undo()
            case Action.HINT:
                self._show_hint()
            case Action.SOLVE if self.lost:
                self._show_hint()
            case Action.SOLVE:
                self.solver = None if self.solver else make_solver(self.layout, self.node)
                self.has_peeked = True
                self.solver_steps, self._owed_steps = 0, 0.0
                self.footsteps.append(self.cell)
            case Action.CRUMBS:
                self.crumbs = not self.crumbs
            case Action.FOG if self.has_fixed_fog:
                return False
            case Action.FOG:
                self.fog = not self.fog
                for cell in self.visited:
                    self._look_from(cell)
            case Action.FASTER | Action.SLOWER:
                speed = self.solver_speed * (2 if action == Action.FASTER else 0.5)
                self.solver_speed = min(max(speed, _SOLVER_SPEEDS[0]), _SOLVER_SPEEDS[1])
        return True

    def move(self, direction: int, run: bool = False) -> bool:
        """Move in a direction that is given as a number, and return whether that was possible.

        Use this for shapes other than squares, whose directions `Action` does not name. `run` is as
        in `Session.act`.

        >>> session = clew.Session(clew.generate(4, 4, shape="hex", seed=1))
        >>> any(session.move(direction) for direction in range(6)), session.moves
        (True, 1)
        """
        direction = checks.check_integer("`direction`", direction, 0, MOST_DIRECTIONS - 1)
        return not self.over and self._move(direction, checks.check_flag("`run`", run))

    def step(self, direction: int) -> bool:
        """Take one step immediately, even in a chase, and return whether that was possible.

        Use this if your front end controls the player's speed itself, as a first-person view does.

        >>> session = clew.Session(clew.generate(8, 8, braid=1, seed=1), chase=True)
        >>> session.step(clew.Action.DOWN), session.position
        (True, (0, 1))
        """
        direction = checks.check_integer("`direction`", direction, 0, MOST_DIRECTIONS - 1)
        return not self.over and self._move_now(direction, False)

    def tick(self, seconds: float) -> None:
        """Let `seconds` pass, which advances the clock, the solver and a chase.

        One call advances the solver or a chase by at most one second, so call this often.

        >>> session = clew.Session(clew.generate(3, 1))
        >>> session.tick(2.5)
        >>> session.seconds
        2.5
        """
        seconds = checks.check_number("`seconds`", seconds, 0, 1e9)
        if self.over:
            return
        if self.chase:
            self._tick_chase(self.chase, min(seconds, 1.0))
            return
        self.seconds += seconds
        self._owed_steps += min(seconds, 1.0) * self.solver_pace
        while self.solver is not None and self._owed_steps >= 1 and not self.solved:
            self._owed_steps -= 1
            self.solver_steps += 1
            origin = self.solver.node
            self._step_solver()
            if self.is_puzzle:
                self.turns.append(puzzles.make_turn(self.layout, origin, self.focus))
            self._look_from(self.focus)
            self.footsteps.append(self.focus)

    def bookmark(self) -> dict[str, Any]:
        """Return the game's progress as a dict that can be saved as JSON. See `Session.resume`.

        >>> session = clew.Session(clew.generate(3, 1))
        >>> session.tick(4)
        >>> session.bookmark()["seconds"]
        4.0
        """
        counts = {name: getattr(self, name) for name in _BOOKMARK_FIELDS}
        return {"walk": self._walk[1:], "visited": [*self.visited], "fog": self.fog, **counts}

    def resume(self, bookmark: dict[str, Any]) -> None:
        """Restore the progress from `Session.bookmark`. Call this on a new session of that maze.

        Raises:
            OptionError: The bookmark's moves are not possible in this maze.

        >>> maze = clew.generate(3, 1)
        >>> earlier, later = clew.Session(maze), clew.Session(maze)
        >>> earlier.act(clew.Action.RIGHT)
        True
        >>> later.resume(earlier.bookmark())
        >>> later.position
        (1, 0)
        """
        if bookmark["fog"] != self.fog:
            self.act(Action.FOG)
        for cell in bookmark["walk"]:
            direction = find_direction_to(self.layout, self.node, self._check_cell(cell))
            if direction < 0 or not self.move(direction):
                raise OptionError("the bookmark is from another maze")
        for cell in bookmark["visited"]:
            self.visited.add(self._check_cell(cell))
            self._look_from(cell)
        for name, kind in _BOOKMARK_FIELDS.items():
            setattr(self, name, kind(checks.check_number(name, float(bookmark[name]), 0, 1e9)))

    def outcome(self) -> str:
        """Return a message that tells the player how the game ended.

        >>> session = clew.Session(clew.generate(3, 1))
        >>> session.act(clew.Action.RIGHT, run=True)
        True
        >>> session.outcome()
        'You reached F in 2 moves and 0:00. The shortest route takes 2. Perfect!'
        """
        count = f"{format_count(self.moves, 'move')} and {self.clock}"
        if self.caught:
            return f"The Minotaur caught you after {count}."
        if not self.over:
            return f"You left after {count}."
        best = f"The shortest route takes {self.shortest}."
        if self.solved:
            yours = f", counting your {format_count(self.steps_taken, 'move')}"
            return f"The solver found F in {count}{yours * bool(self.steps_taken)}. {best}"
        undone = self.steps_taken - self.moves_kept
        aids = [format_count(self.hints_used, "hint")] * bool(self.hints_used)
        aids += ["a look at the solver"] * self.has_peeked
        count += f", counting {format_count(undone, 'move')} that you undid" * (undone > 0)
        count += f", with {' and '.join(aids)}" * bool(aids)
        praise = " Perfect!" if self.moves == self.shortest and not aids else ""
        return f"You reached F in {count}. {best}{praise}"

    @cached_property
    def _to_finish(self) -> Flood:
        flood = Flood(self.layout.grid, self.layout.cells)
        flood.spread(self.layout.finishes)
        return flood

    @cached_property
    def _outlook(self) -> Outlook:
        return Outlook(self.layout)

    @cached_property
    def _marks_by_cell(self) -> dict[int, list[Mark]]:
        found: dict[int, list[Mark]] = {}
        for mark in self.layout.marks:
            for cell in filter(None, (mark.cell, mark.other)):
                found.setdefault(cell, []).append(mark)
        return found

    def _check_cell(self, cell: int) -> int:
        return checks.check_integer("`cell`", cell, 0, self.layout.grid.size - 1)

    def _step_solver(self) -> None:
        if self.solver is None or not self.solver.step():
            self.solver = None

    def _tick_chase(self, chase: Chase, seconds: float) -> None:
        while seconds > 0 and not chase.is_paused and not self.over:
            passed = chase.advance(seconds, self.step)
            self.seconds, seconds = self.seconds + passed, seconds - passed

    def _move(self, direction: int, run: bool) -> bool:
        if self.chase is None:
            return self._move_now(direction, run)
        is_planned = self.chase.plan_move(direction, run)
        self.chase.follow_plan(self.step)
        return is_planned

    def _move_now(self, direction: int, run: bool) -> bool:
        layout, origin, state = self.layout, self.cell, self.state
        if not (node := self._try_move(direction)):
            return False
        self.solver = None
        self._undone_to.append((len(self._walk), state))
        if self.is_puzzle:
            run = False
            self.turns.append(puzzles.make_turn(layout, self.node, get_node_cell(node)))
            for cell in self.turns[-1].move.walked:
                self._look_from(cell)
        while node:
            before, cell = self.cell, get_node_cell(node)
            self.cell, self.state = cell, get_node_state(node)
            self._walk.append(cell)
            self.steps_taken += 1
            self.footsteps.append(cell)
            self.visited.add(cell)
            if self.chase:
                self.chase.note_step(cell)
            self.won = cell in layout.finishes and not self.caught
            if self.fog or self._remembers:
                self._look_from(cell)
            if self.hint:
                self.hint = self.hint[1:] if self.hint[0] == cell else []
            is_over = not run or self.won or cell == origin or self.state != state
            if is_over or count_directions(layout.passages(cell)) != 2:
                break
            direction = get_lowest(
                layout.passages(cell) & ~(1 << layout.grid.back(before, direction))
            )
            node = self._try_move(direction)
            if node and not self.chase and self._is_one_way(node, direction):
                break
        return True

    def _is_one_way(self, node: int, direction: int) -> bool:
        """Whether the rule bars the way back from the node that a step would lead to."""
        return not self.layout.move(node, self.layout.grid.back(self.cell, direction))

    def _try_move(self, direction: int) -> int:
        """Return the node that a move leads to, or 0. If the rule bars it, `advice` says why."""
        layout, rule, self.refusal = self.layout, self.layout.rule, ""
        if rule is None:
            return layout.move(self.cell, direction)
        node = rule.move_recklessly(layout.cells, self.node, direction)
        if not node and layout.passages(self.cell) >> direction & 1:
            self.refusal = rule.advise(self.node, direction)
        return node

    def _undo(self) -> bool:
        if not self._undone_to:
            return False
        length, self.state = self._undone_to.pop()
        self.footsteps.extend(reversed(self._walk[length - 1 : -1]))
        del self._walk[length:]
        left, self.cell = self.cell, self._walk[-1]
        self.hint, self.solver, self.refusal = [], None, ""
        self._hints_way_back = self._hints_way_back and self.lost
        if self.is_puzzle:
            self.turns.append(puzzles.make_turn(self.layout, self.node, left, is_undone=True))
        return True

    def _count_undos_needed(self) -> int | None:
        """Count the undos that lead back to a position that can be won, if any does."""
        for undos, (length, state) in enumerate(reversed(self._undone_to), 1):
            if self._outlook.can_win(make_node(self._walk[length - 1], state)):
                return undos
        return None

    def _show_hint(self) -> None:
        """A hint stops at a key, so it never doubles back. Repeating the same hint is free."""
        self.refusal = ""
        if self.lost:
            self.hints_used += not self._hints_way_back
            self._hints_way_back = True
            return
        length = puzzles.HINTED_MOVES if self.is_puzzle else _HINT_LENGTH
        hint = [*islice(self._walk_to_finish(), length)]
        self.hints_used += hint != self.hint
        self.hint = hint

    def _walk_to_finish(self) -> Iterator[int]:
        """Yield the next cells of a shortest route, as far as a key."""
        if self.layout.rule:
            for node in find_route(self.layout, self.node)[1:]:
                yield get_node_cell(node)
                if get_node_state(node) != self.state and not self.is_puzzle:
                    return
            return
        cell = self.cell
        while self._to_finish.steps[cell] > 0:
            cell = self.layout.grid.step(cell, self._to_finish.find_way_back(cell))
            yield cell

    def _look_from(self, origin: int) -> None:
        if self.fog or self._remembers:
            self.seen.update(list_revealed(self.layout, origin, self.state_shown))


def format_clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"
