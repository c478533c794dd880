"""Run a user's own solver, which sees the maze through an `Explorer`."""

from collections.abc import Callable

from librt.vecs import vec
from mypy_extensions import i32

from clew import checks, solvers
from clew.api.checking import Answer, parse_answer
from clew.api.options import Place
from clew.api.walks import Misstep, follow_route
from clew.core.bits import list_directions
from clew.core.grid import Position
from clew.core.layout import Layout
from clew.core.rule import get_node_cell, get_node_state, make_node
from clew.core.trace import HOLD, Trace
from clew.errors import GaveUp, OptionError, ReadError
from clew.rules import is_puzzle
from clew.rules.search import StateSearch


class Explorer:
    """The view of a maze that your own solver is given.

    A solver is a function that takes an explorer, and returns a list of positions, a list of moves,
    or None if it finds no route. Pass the function to `clew.solve`, which checks its answer.

    In a maze with keys, `finishes` includes the keys that can be reached, and the solver is called
    again from each key that it fetches. Under some rules the legal moves depend on more than the
    cell, such as on the player's heading. A position is then `(x, y, state)`, and `finishes` lists
    each finish in every state.

    >>> def search(explorer):
    ...     routes, seen = [[explorer.start]], {explorer.start}
    ...     for route in routes:
    ...         if route[-1] in explorer.finishes:
    ...             return route
    ...         for position in explorer.neighbours(route[-1]):
    ...             if position not in seen:
    ...                 seen.add(position)
    ...                 routes.append([*route, position])
    >>> clew.solve(clew.generate(8, 8, seed=1), search)
    <Route of 16 steps>

    Attributes:
        start: The position to search from.
        finishes: The positions at which a route may end.
        width: The maze's width.
        height: The maze's height.
    """

    def __init__(self, layout: Layout, node: int, trace: Trace) -> None:
        self.width, self.height = layout.grid.width, layout.grid.height
        self._layout, self._trace, self._seen = layout, trace, {node}
        self._state, self._states = get_node_state(node), _count_shown_states(layout)
        self._goals = layout.finishes
        if self._states:
            ends = [make_node(cell, n) for cell in self._goals for n in range(self._states)]
        else:
            self._goals += (*_find_state_changes(layout, node),)
            ends = [*self._goals]
        self.start: Position = self._name_node(node)
        self.finishes: tuple[Position, ...] = tuple(map(self._name_node, ends))

    def neighbours(self, position: Place) -> list[Position]:
        """Return the positions that one legal move from `position` reaches.

        Each call is one step when the solver is animated.

        >>> def peek(explorer):
        ...     print(explorer.neighbours(explorer.start))
        ...     return ["right", "right"]
        >>> route = clew.solve(clew.generate(3, 1), peek)
        [(1, 0)]
        """
        layout, node = self._layout, self._find_node(position)
        self._trace.expand(get_node_cell(node))
        reached = [layout.move(node, way) for way in list_directions(layout.find_exits(node))]
        if not self._states:
            reached = [make_node(get_node_cell(other), self._state) for other in reached]
        for other in reached:
            if other not in self._seen:
                self._trace.log(HOLD, get_node_cell(other))
        self._seen.update([node, *reached])
        return [*map(self._name_node, reached)]

    def _name_node(self, node: int) -> Position:
        position = self._layout.grid.position(get_node_cell(node))
        return (*position, get_node_state(node)) if self._states else position

    def _find_node(self, place: Place) -> int:
        position, state = checks.check_position("cell", place), self._state
        if self._states:
            if len(position) != len(self.start):
                raise OptionError(
                    f"in this puzzle a position must be (x, y, state), like the start {self.start}"
                )
            state = checks.check_integer("a position's state", position[-1], 0, self._states - 1)
            position = position[:-1]
        return make_node(self._layout.locate(position, "cell"), state)


def _count_shown_states(layout: Layout) -> int:
    """Return 0 if positions need no state. Such puzzles are flat, so it is the third number."""
    count = layout.rule.state_count if layout.rule and is_puzzle(layout) else 0
    return count if count > 1 else 0


def run_own_solver(layout: Layout, solver: Callable[[Explorer], Answer], trace: Trace) -> vec[i32]:
    """Return the checked route. With keys, each set that is held gets a call of its own."""
    nodes = [layout.begin_at(layout.start)]
    starts: set[int] = set()
    while nodes[-1] not in starts:
        starts.add(nodes[-1])
        explorer = Explorer(layout, nodes[-1], trace)
        try:
            strides = parse_answer(layout, solver(explorer))
            if strides is None or not (strides or explorer.start in explorer.finishes):
                break
            if explorer._states:
                strides = [each if isinstance(each, str) else each[:2] for each in strides]
            nodes += follow_route(layout, strides, nodes[-1], explorer._goals)[1:]
        except (Misstep, ReadError) as error:
            raise OptionError(
                f"the solver's answer is not a valid route: {error.message}"
            ) from None
        if get_node_cell(nodes[-1]) in layout.finishes:
            return vec[i32]([i32(get_node_cell(node)) for node in nodes])
    if len(solvers.search(layout)):
        raise GaveUp("the solver found no route, although one exists")
    return vec[i32]()


def _find_state_changes(layout: Layout, node: int) -> list[int]:
    """Return the cells in which a walker from that node first changes the rule's state."""
    if layout.rule is None or layout.rule.state_count == 1:
        return []
    search = StateSearch(layout)
    search.spread([node])
    state, nodes = get_node_state(node), search.nodes
    changes = (
        get_node_cell(each)
        for each, parent in zip(nodes, search.parents, strict=True)
        if parent and get_node_state(nodes[int(parent)]) == state != get_node_state(each)
    )
    return [*dict.fromkeys(changes)]
