"""Score a maze's difficulty by the steps that a sensible solver can expect to walk.

At a fork, such a solver prefers the way that leads towards the finish. A wrong turn costs
it the whole branch, there and back. With keys, each leg from one to the next is a maze of its own.
"""

from math import log2

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from clew.core.bits import list_directions
from clew.core.flood import Flood
from clew.core.layout import Layout
from clew.core.rule import get_node_cell, get_node_state, make_node
from clew.core.trace import Trace


def measure_difficulty(layout: Layout) -> tuple[int, int, float] | None:
    """Return the shortest route's steps, its forks, and the score; None if there is no route."""
    steps = decisions = half_steps = 0
    legs = _find_legs(layout)
    for leg, state in legs:
        forks, effort = _measure_effort(layout.with_ends(0, _list_goals(layout, leg)), leg, state)
        steps, decisions, half_steps = steps + len(leg) - 1, decisions + forks, half_steps + effort
    return (steps, decisions, _compute_score(half_steps)) if legs else None


def _find_legs(layout: Layout) -> list[tuple[vec[i32], int]]:
    """Cut a shortest route where the rule's state changes. Return each part's cells and state."""
    if layout.rule is None:
        flood = Flood(layout.grid, layout.cells)
        finish = flood.spread((layout.start,), layout.finishes)
        return [(flood.trace_route(finish), 0)] if finish else []
    from clew.rules.search import find_route

    nodes, first = find_route(layout), 0
    legs: list[tuple[vec[i32], int]] = []
    for last, node in enumerate(nodes):
        if last == len(nodes) - 1 or get_node_state(node) != get_node_state(nodes[first]):
            cells = vec[i32]([i32(get_node_cell(each)) for each in nodes[first : last + 1]])
            legs.append((cells, get_node_state(nodes[first])))
            first = last
    return legs


def _list_goals(layout: Layout, leg: vec[i32]) -> tuple[int, ...]:
    return layout.finishes if layout.rule is None else (int(leg[len(leg) - 1]),)


def _compute_score(half_steps: int) -> float:
    return round(log2(1 + half_steps / 2), 2)


def _measure_effort(layout: Layout, route: vec[i32], state: i64) -> tuple[int, int]:
    """Return the number of forks on the route, and twice the expected number of steps."""
    claimed = vec[bool]([False] * layout.grid.size)
    for cell in route:
        claimed[i64(cell)] = True
    trace = Trace()
    decisions: i64 = 0
    half_steps = 2 * (len(route) - 1)
    for index in range(len(route) - 1):
        here = make_node(i64(route[index]), state)
        before, right = (
            i64(route[index - 1]) * i64(index > 0),
            layout.estimate_steps(i64(route[index + 1])),
        )
        choices: i64 = 0
        for direction in list_directions(layout.find_exits(here)):
            way = get_node_cell(layout.move(here, direction))
            choices += i64(way != before)
            if not claimed[way]:
                wrong = layout.estimate_steps(way)
                chance_in_four = 2 + i64(wrong < right) - i64(wrong > right)
                half_steps += chance_in_four * _claim_branch(layout, claimed, way, state, trace)
        decisions += i64(choices > 1)
    return decisions, half_steps


def _claim_branch(layout: Layout, claimed: vec[bool], mouth: i64, state: i64, trace: Trace) -> i64:
    """Count the unclaimed cells that `mouth` leads to, and claim them."""
    claimed[mouth] = True
    branch = vec[i32]([i32(mouth)])
    size: i64 = 0
    while size < len(branch):
        node = make_node(i64(branch[size]), state)
        size += 1
        trace.tick("grading")
        for direction in list_directions(layout.find_exits(node)):
            neighbour = get_node_cell(layout.move(node, direction))
            if not claimed[neighbour]:
                claimed[neighbour] = True
                branch = append(branch, i32(neighbour))
    return size
