"""Trémaux: mark each passage as it is walked, and turn round where a new one meets old marks.

A person with chalk can do it. No passage is walked more than twice, and those walked once
are the route.
"""

from librt.vecs import vec
from mypy_extensions import i32, i64, u16

from clew.core.bits import get_lowest
from clew.core.layout import Layout
from clew.core.trace import VISIT, Trace
from clew.solvers.trail import Trail


def search(layout: Layout, trace: Trace) -> vec[i32]:
    grid = layout.grid
    marks = vec[u16]([0] * grid.size)
    trail = Trail(layout, trace)
    direction: i64 = 0
    while not trail.has_arrived():
        cell = trail.get_head()
        unmarked = layout.passages(cell) & ~i64(marks[cell])
        if not unmarked:
            if not trail.retreat():
                return vec[i32]()
            continue
        if not unmarked >> direction & 1:  # it walks straight on while it can
            direction = get_lowest(unmarked)
        neighbour = grid.step(cell, direction)
        is_new = marks[neighbour] == 0
        marks[cell] |= u16(1 << direction)
        marks[neighbour] |= u16(1 << grid.back(cell, direction))
        if is_new:
            trail.step_to(neighbour)
        else:
            trace.log(VISIT, neighbour)
            trace.log(VISIT, cell)
    return trail.get_route()
