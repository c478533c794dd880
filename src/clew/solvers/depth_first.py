"""Depth-first search, as textbooks have it: the frontier is a stack. Linear time."""

from librt.vecs import append, pop, vec
from mypy_extensions import i32, i64

from clew.core.bits import list_directions
from clew.core.flood import Flood
from clew.core.layout import Layout
from clew.core.trace import HOLD, Trace


def search(layout: Layout, trace: Trace) -> vec[i32]:
    flood = Flood(layout.grid, layout.cells)  # for its table of steps, and the way back through it
    steps, finishes = flood.steps, set(layout.finishes)
    stack = vec[i64]([layout.start])  # each entry is a depth and a cell
    while len(stack):
        stack, entry = pop(stack)
        cell, depth = entry & 0xFFFFFFFF, entry >> 32
        if steps[cell] >= 0:
            continue
        steps[cell] = i32(depth)
        trace.expand(cell)
        if cell in finishes:
            return flood.trace_route(cell)
        for direction in list_directions(layout.passages(cell)):
            neighbour = layout.grid.step(cell, direction)
            if steps[neighbour] < 0:
                stack = append(stack, (depth + 1) << 32 | neighbour)
                trace.log(HOLD, neighbour)
    return vec[i32]()
