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
from clew.rules.search import StateSearch


class Explorer:
    """The maze as a solver sees it: `start`, `finishes`, `width`, `height` and `neighbours`.

    With keys, `finishes` includes those still to fetch, and the solver is called again from each.
    """

    def __init__(self, layout: Layout, node: int, trace: Trace) -> None:
        grid, start = layout.grid, get_node_cell(node)
        self.width, self.height = grid.width, grid.height
        self.start: Position = grid.position(start)
        goals = (*layout.finishes, *_find_state_changes(layout, node))
        self.finishes: tuple[Position, ...] = tuple(map(grid.position, goals))
        self._layout, self._state, self._trace, self._seen = (
            layout,
            get_node_state(node),
            trace,
            {start},
        )

    def neighbours(self, position: Place) -> list[Position]:
        """The cells that one legal move reaches. Each call is a step of the animation."""
        layout, trace = self._layout, self._trace
        cell = layout.locate(checks.check_position("cell", position), "cell")
        trace.expand(cell)
        node = make_node(cell, self._state)
        reached = [
            get_node_cell(layout.move(node, way))
            for way in list_directions(layout.find_exits(node))
        ]
        for other in reached:
            if other not in self._seen:
                trace.log(HOLD, other)
        self._seen.update([cell, *reached])
        return [*map(layout.grid.position, reached)]


def run_own_solver(layout: Layout, solver: Callable[[Explorer], Answer], trace: Trace) -> vec[i32]:
    """Return the checked route. An Explorer shows one state of the rule, so each gets a call."""
    nodes = [layout.begin_at(layout.start)]
    starts: set[int] = set()
    while nodes[-1] not in starts:
        starts.add(nodes[-1])
        explorer = Explorer(layout, nodes[-1], trace)
        try:
            strides = parse_answer(layout, solver(explorer))
            if strides is None or not (strides or explorer.start in explorer.finishes):
                break
            goals = tuple(map(layout.grid.find_cell, explorer.finishes))
            nodes += follow_route(layout, strides, nodes[-1], goals)[1:]
        except (Misstep, ReadError) as error:
            raise OptionError(f"the solver's answer is no route: {error.message}") from None
        if get_node_cell(nodes[-1]) in layout.finishes:
            return vec[i32]([i32(get_node_cell(node)) for node in nodes])
    if len(solvers.search(layout)):
        raise GaveUp("the solver found no route, although one exists")
    return vec[i32]()


def _find_state_changes(layout: Layout, node: int) -> list[int]:
    """Return the cells in which a walker from that node first changes the rule's state."""
    if layout.rule is None:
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
