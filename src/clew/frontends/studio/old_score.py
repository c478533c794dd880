"""The score by which the first studio picked a maze of a grade. Only `old_games.py` may use it.

It is the logarithm of the steps that a solver can expect to walk, who prefers the way towards the
goal and walks each wrong branch whole. Stored games rest on every detail, so it must not change.
"""

from itertools import pairwise
from math import log2

from clew.analysis.difficulty import find_route_nodes
from clew.building.grades import GRADES
from clew.core.bits import list_directions
from clew.core.layout import Layout
from clew.core.rule import get_node_cell, get_node_state, make_node


def measure_old_score(layout: Layout) -> float:
    """With keys, each leg from one to the next is a maze of its own."""
    route = [*find_route_nodes(layout)]
    half_steps = first = 0
    for last, node in enumerate(route):
        state = get_node_state(route[first])
        if last == len(route) - 1 or get_node_state(node) != state:
            leg = [get_node_cell(each) for each in route[first : last + 1]]
            half_steps, first = half_steps + _count_half_steps(layout, leg, state), last
    return min(round(log2(1 + half_steps / 2), 2), GRADES["hard"].high)  # there was no expert


def _count_half_steps(layout: Layout, leg: list[int], state: int) -> int:
    claimed, half_steps = set(leg), 2 * (len(leg) - 1)

    def list_ways(cell: int) -> list[int]:
        node = make_node(cell, state)
        exits = list_directions(layout.find_exits(node))
        return [get_node_cell(layout.move(node, direction)) for direction in exits]

    for fork, onward in pairwise(leg):
        right = layout.grid.estimate_steps(onward, leg[-1])
        for mouth in list_ways(fork):
            wrong, waiting = layout.grid.estimate_steps(mouth, leg[-1]), [mouth]
            while waiting:
                if (cell := waiting.pop()) not in claimed:
                    claimed.add(cell)
                    waiting += list_ways(cell)
                    half_steps += 2 + (wrong < right) - (wrong > right)
    return half_steps
