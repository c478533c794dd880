"""The steps that a sensible solver can expect to walk, and a score made from them.

At a fork, such a solver prefers the way that leads towards the finish. A wrong turn costs
it the whole branch, there and back. With keys, each leg from one to the next is a maze of its own.
"""

from math import log2

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from clew.core.bits import members
from clew.core.flood import Flood
from clew.core.layout import Layout
from clew.core.trace import Trace


def assess(layout: Layout) -> tuple[int, int, float] | None:
    """The shortest route's steps, the forks on it, and the score; None if there is no route."""
    if not layout.locks:
        found = _effort(layout)
        return None if found is None else (found[0], found[1], _score(found[2]))
    from clew.solvers.fetching import shortest_legs

    steps = decisions = half_steps = 0
    legs = shortest_legs(layout, layout.start, 0)
    for leg in legs:
        own = _effort(leg) or (0, 0, 0)
        steps, decisions, half_steps = steps + own[0], decisions + own[1], half_steps + own[2]
    return (steps, decisions, _score(half_steps)) if legs else None


def _score(half_steps: int) -> float:
    return round(log2(1 + half_steps / 2), 2)


def _effort(layout: Layout) -> tuple[int, int, int] | None:
    """The steps and forks, and twice the steps to expect."""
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
    return len(route) - 1, decisions, half_steps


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
