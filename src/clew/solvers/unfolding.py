"""Unfold a maze with a rule into a plain one, so that no solver needs to know of rules.

Each (cell, state) that a walker can reach becomes a cell, and each move a passage. A passage goes
both ways, but a move may not: taking a key, or passing an arrow. Of those moves, only the ones in
the search's tree of shortest ways are kept. They cut the tree into parts, and other passages are
kept only within a part. So a route that never turns back makes each such move forwards.
"""

from collections.abc import Callable
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64, u32

from clew.core.bits import MOST_DIRECTIONS, get_cell, get_lowest, pack_side
from clew.core.grid import Grid
from clew.core.layout import Layout
from clew.core.rule import get_node_cell
from clew.core.trace import Trace
from clew.errors import OptionError
from clew.rules.search import StateSearch, find_route


def search_with_rule(
    layout: Layout, solver: Callable[[Layout, Trace], vec[i32]] | None, trace: Trace | None
) -> vec[i32]:
    """With no solver, find a shortest route, for which nothing need be unfolded."""
    if solver is None:
        return vec[i32]([i32(get_node_cell(node)) for node in find_route(layout)])
    unfolding, trace = Unfolding(layout, layout.begin_at(layout.start)), trace or Trace()
    if not unfolding.layout.finishes:
        return vec[i32]()
    trace.real_cells = cells = unfolding.real_cells
    try:
        return vec[i32]([cells[i64(number)] for number in solver(unfolding.layout, trace)])
    finally:
        trace.real_cells = vec[i32]()


@final
class Unfolding:
    """A cell of `layout` is the number of a node in `search`."""

    def __init__(self, folded: Layout, source: i64) -> None:
        search = StateSearch(folded)
        search.spread([source])
        self.search: Final = search
        self.real_cells: Final = vec[i32]([i32(get_node_cell(node)) for node in search.nodes])
        # One more direction, for the way into a cell that has moves in all of its own.
        degree = min(folded.count_moves() + 1, i64(MOST_DIRECTIONS))
        grid = _NodeGrid(folded.grid, self.real_cells, _link_nodes(search, degree))
        cells, goals = grid.make_blank_cells(), set(folded.finishes)
        finishes: list[int] = []
        for number in range(1, len(self.real_cells)):
            grid.set_passages(cells, number, grid.get_sides(number))
            if int(self.real_cells[number]) in goals:
                finishes.append(number)
        self.layout: Final = Layout(grid, cells, 1, tuple(finishes))


@final
class _NodeGrid(Grid):
    def __init__(self, real: Grid, real_cells: vec[i32], links: vec[u32]) -> None:
        super().__init__("unfolded", len(real_cells) - 1, 1, size=len(real_cells), links=links)
        self._real: Final = real
        self._real_cells: Final = real_cells
        self._has_leaps: Final = _has_leaps(real, real_cells, links)

    def get_row_start(self, row: i64) -> i64:
        return 1

    def get_row(self, cell: i64) -> i64:
        return 0

    def list_clockwise(self) -> list[int]:
        return self._real.list_clockwise() + list(range(self._real.degree, self.degree))

    def estimate_steps(self, cell: i64, other: i64) -> i64:
        if self._has_leaps:
            return 0
        return self._real.estimate_steps(i64(self._real_cells[cell]), i64(self._real_cells[other]))


def _link_nodes(search: StateSearch, degree: i64) -> vec[u32]:
    layout, nodes = search.layout, search.nodes
    links, parts = vec[u32]([0] * (len(nodes) * degree)), vec[i32]([1] * len(nodes))
    for number in range(2, len(nodes)):
        parent, direction = i64(search.parents[number]), i64(search.directions[number])
        parts[number] = parts[parent]
        if not layout.is_reversible(nodes[parent], direction):
            parts[number] = i32(number)
            back = degree - 1  # after a wait
            if direction < layout.grid.degree:
                back = layout.grid.back(get_node_cell(nodes[parent]), direction)
            back = _find_spare_direction(layout, nodes[number], back, degree)
            links[parent * degree + direction] = pack_side(number, back)
            links[number * degree + back] = pack_side(parent, direction)
    for number in range(1, len(nodes)):
        for direction in range(layout.grid.degree):
            if layout.is_reversible(nodes[number], direction):
                other = search.find_number(layout.move(nodes[number], direction))
                if parts[other] == parts[number]:
                    back = layout.grid.back(get_node_cell(nodes[number]), direction)
                    links[number * degree + direction] = pack_side(other, back)
    return links


def _find_spare_direction(layout: Layout, node: i64, preferred: i64, degree: i64) -> i64:
    spare = (1 << degree) - 1 & ~layout.find_exits(node)
    if not spare:
        raise OptionError(
            "only `solver='shortest'` can solve a maze that has both a rule and a cell with "
            f"{degree} exits"
        )
    return preferred if spare >> preferred & 1 else get_lowest(spare)


def _has_leaps(real: Grid, real_cells: vec[i32], links: vec[u32]) -> bool:
    """Whether any move goes farther than to a neighbour, so that the grid's estimates fail."""
    degree = len(links) // len(real_cells)
    for index in range(len(links)):
        if links[index]:
            cell, other = real_cells[index // degree], real_cells[get_cell(links[index])]
            if real.find_direction(i64(cell), i64(other)) < 0:
                return True
    return False
