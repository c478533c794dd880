"""The steps that a sensible solver can expect to walk, and a score made from them.

At a fork, such a solver prefers the way that leads towards the finish. A wrong turn costs
it the whole branch, there and back.
"""

from math import log2
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from clew.core.bits import members
from clew.core.flood import Flood
from clew.core.layout import Layout
from clew.core.trace import Trace


def assess(layout: Layout) -> tuple[int, int, float] | None:
    """The shortest route's steps, the forks on it, and the score; None if there is no route."""
    flood = Flood(layout.grid, layout.cells)
    finish = flood.spread((layout.start,), layout.finishes)
    if not finish:
        return None
    route = flood.route_to(finish)
    claimed = vec[bool]([False] * layout.grid.size)
    for cell in route:
        claimed[i64(cell)] = True
    trace = Trace()
    decisions: i64 = 0
    half_steps = 2 * (len(route) - 1)
    for index in range(len(route) - 1):
        here = i64(route[index])
        right = layout.estimate(i64(route[index + 1]))
        ways = layout.linked(here)
        decisions += i64(len(ways) > (2 if index else 1))
        for way in ways:
            if not claimed[way]:
                wrong = layout.estimate(way)
                chance_in_four = 2 + i64(wrong < right) - i64(wrong > right)
                half_steps += chance_in_four * _claim_branch(layout, claimed, way, trace)
    return len(route) - 1, decisions, round(log2(1 + int(half_steps) / 2), 2)


def _claim_branch(layout: Layout, claimed: vec[bool], mouth: i64, trace: Trace) -> i64:
    """Count the unclaimed cells that `mouth` leads to, and claim them."""
    claimed[mouth] = True
    branch = vec[i32]([i32(mouth)])
    size: i64 = 0
    while size < len(branch):
        cell = i64(branch[size])
        size += 1
        trace.tick("grading")
        for direction in members(layout.passages(cell)):
            neighbour = layout.grid.step(cell, direction)
            if not claimed[neighbour]:
                claimed[neighbour] = True
                branch = append(branch, i32(neighbour))
    return size


GRADES: Final = {"easy": (0.0, 7.5), "medium": (7.5, 9.5), "hard": (9.5, 99.0)}


def grade_of(score: float) -> str:
    return next(name for name, (_, limit) in GRADES.items() if score < limit)
