"""Breadth-first search over (cell, state): the one search that knows what a rule allows.

Routes, hints, distances, grades and checks all come from it. A maze with no rule has one state, and
takes the much faster `Flood`.
"""

from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i32, i64, u8

from clew.core.bits import get_lowest, list_directions
from clew.core.flood import UNREACHED, Flood
from clew.core.layout import Layout
from clew.core.rule import get_node_cell, get_node_state
from clew.core.trace import Trace

_RANKED_CHANGES: Final = 6  # enough for all keys; some rules change state at every move


@final
class StateSearch:
    """One search. It numbers nodes from 1 as it reaches them, so memory follows their count."""

    def __init__(self, layout: Layout) -> None:
        self.layout: Final = layout
        self._count: i64 = 1
        self.nodes = vec[i64]([0])
        self.steps = vec[i32]([0])
        self.parents = vec[i32]([0])
        self.directions = vec[u8]([0])  # of the move from the parent
        self._changes = vec[i32]([0])  # the node on its way at which the state last changed
        self._numbers = vec[i32]()  # a layer for each state, with a place for each cell
        self._layers = vec[i64]()  # where each state's layer begins, or -1

    def spread(self, sources: list[int], goals: tuple[int, ...] = ()) -> i64:
        """Search from the nodes until a cell in `goals` is reached. Return its number, or 0."""
        layout, rule, cells, trace = self.layout, self.layout.rule, self.layout.cells, Trace()
        is_goal = vec[u8](bytes(layout.grid.size))
        for goal in goals:
            is_goal[goal] = 1
        for source in sources:
            self._reach(source, 0, 0)
        number: i64 = 1
        while number < self._count and not is_goal[get_node_cell(self.nodes[number])]:
            node = self.nodes[number]
            trace.tick("searching")
            ways = layout.passages(node) if rule is None else rule.find_directions(cells, node)
            while ways:
                if target := layout.move(node, get_lowest(ways)):
                    self._reach(target, number, get_lowest(ways))
                ways &= ways - 1
            number += 1
        self.nodes, self.parents = self.nodes[: self._count], self.parents[: self._count]
        return number if number < self._count else 0

    def find_number(self, node: i64) -> i64:
        """Return 0 if the node has not been reached."""
        return i64(self._numbers[self._find_place(node)])

    def trace_back(self, number: i64) -> list[int]:
        """Return the nodes from a source to this one, or none for the number 0."""
        nodes: list[int] = []
        while number:
            nodes.append(self.nodes[number])
            number = i64(self.parents[number])
        nodes.reverse()
        return nodes

    def _reach(self, node: i64, parent: i64, direction: i64) -> None:  # inline
        place, steps = self._find_place(node), self.steps[parent] + i32(parent != 0)
        number = i64(self._numbers[place])
        if not number:
            number = self._count
            if number == len(self.nodes):
                self._double_tables()
            self._count += 1
            self._numbers[place], self.nodes[number], self.steps[number] = i32(number), node, steps
            self._set_parent(number, parent, direction)
        elif self.steps[number] == steps and parent:
            self._break_tie(number, parent, direction)

    def _double_tables(self) -> None:
        self.nodes, self.steps = extend(self.nodes, self.nodes), extend(self.steps, self.steps)
        self.parents = extend(self.parents, self.parents)
        self.directions = extend(self.directions, self.directions)
        self._changes = extend(self._changes, self._changes)

    def _set_parent(self, number: i64, parent: i64, direction: i64) -> None:  # inline
        self.parents[number], self.directions[number] = i32(parent), u8(direction)
        is_same = get_node_state(self.nodes[number]) == get_node_state(self.nodes[parent])
        self._changes[number] = self._changes[parent] if is_same else i32(number)

    def _break_tie(self, number: i64, parent: i64, direction: i64) -> None:
        """A grade depends on the route, and a seed on the grade, so this order must not change."""
        rival, rival_direction = i64(self.parents[number]), i64(self.directions[number])
        if self._rank_move(parent, direction) < self._rank_move(rival, rival_direction):
            self._set_parent(number, parent, direction)

    def _rank_move(self, number: i64, direction: i64) -> list[int]:
        """Rank by the cells in which the state changed on the way, and then as `Flood` would."""
        rank: list[int] = [self.layout.grid.back(get_node_cell(self.nodes[number]), direction)]
        while (change := i64(self._changes[number])) and len(rank) <= _RANKED_CHANGES:
            rank.append(get_node_cell(self.nodes[change]))
            number = i64(self.parents[change])
        rank.reverse()
        return rank

    def _find_place(self, node: i64) -> i64:  # inline
        state = get_node_state(node)
        if state >= len(self._layers) or self._layers[state] < 0:
            self._add_layer(state)
        return self._layers[state] + get_node_cell(node)

    def _add_layer(self, state: i64) -> None:
        while state >= len(self._layers):
            self._layers = append(self._layers, -1)
        self._layers[state] = len(self._numbers)
        self._numbers = extend(self._numbers, vec[i32]([0] * self.layout.grid.size))


def find_route(layout: Layout, source: i64 = 0) -> list[int]:
    """Return the nodes of a shortest route, if any, from `source` or else from the start."""
    search = StateSearch(layout)
    return search.trace_back(
        search.spread([source or layout.begin_at(layout.start)], layout.finishes)
    )


def measure_distances(layout: Layout, sources: tuple[int, ...]) -> vec[i32]:
    """Return each cell's fewest moves from any of the sources, or UNREACHED."""
    if layout.rule is None:
        flood = Flood(layout.grid, layout.cells)
        flood.spread(sources)
        return flood.steps
    search, distances = StateSearch(layout), vec[i32]([UNREACHED] * layout.grid.size)
    search.spread([layout.begin_at(cell) for cell in sources])
    for number in range(len(search.nodes) - 1, 0, -1):
        distances[get_node_cell(search.nodes[number])] = search.steps[number]
    return distances


def close_irreversible_passages(layout: Layout) -> Layout:
    """Drop the rule, and keep only the passages that can be walked both ways in the state 0."""
    cells, grid = layout.cells[:], layout.grid
    for entry in layout.list_cells():
        for direction in list_directions(layout.passages(i64(entry))):
            if not layout.is_reversible(i64(entry), direction):
                grid.set_wall(cells, i64(entry), direction, False)
    return layout.with_cells(cells).with_rule(None)
