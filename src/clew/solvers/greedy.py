"""Try first the cell that seems nearest to a finish, at n log n in the worst case."""

from heapq import heappop, heappush
from typing import Final

from librt.vecs import vec
from mypy_extensions import i32, i64

from clew.core.bits import list_directions
from clew.core.flood import Flood
from clew.core.layout import Layout
from clew.core.trace import HOLD, Trace

_MOST_AIMED_AT: Final = 8  # finishes, since each costs time at every step
_CELL_BITS: Final = 28
_CELL_MASK: Final = (1 << _CELL_BITS) - 1


def search(layout: Layout, trace: Trace) -> vec[i32]:
    grid, finishes = layout.grid, set(layout.finishes)
    nearest = sorted([(int(grid.estimate_steps(layout.start, cell)), cell) for cell in finishes])
    aim = layout.with_ends(layout.start, tuple([cell for _, cell in nearest[:_MOST_AIMED_AT]]))
    flood = Flood(grid, layout.cells)  # for its table of steps, and the way back through it
    steps = flood.steps
    steps[layout.start] = 0
    frontier: list[int] = [layout.start]
    while frontier:
        cell: i64 = heappop(frontier) & _CELL_MASK
        trace.expand(cell)
        if cell in finishes:
            return flood.trace_route(cell)
        for direction in list_directions(layout.passages(cell)):
            neighbour = grid.step(cell, direction)
            if steps[neighbour] < 0:
                steps[neighbour] = steps[cell] + 1
                heappush(frontier, aim.estimate_steps(neighbour) << _CELL_BITS | neighbour)
                trace.log(HOLD, neighbour)
    return vec[i32]()
