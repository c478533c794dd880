"""Fill every dead end back to its junction. What stays is the route, and any loops.

A breadth-first search of what stays picks the route. Linear time; it needs the whole map.
"""

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from clew.core.bits import MARKED, count, lowest
from clew.core.grid import Grid
from clew.core.layout import Layout
from clew.core.trace import HOLD, RELEASE, VISIT, Trace
from clew.solvers import shortest


def search(layout: Layout, trace: Trace) -> vec[i32]:
    grid, cells = layout.grid, layout.cells[:]
    cells[layout.start] |= MARKED
    for finish in layout.finishes:
        cells[finish] |= MARKED
    dead_ends = vec[i32]([i32(c) for c in range(grid.size) if _is_dead_end(grid, cells, c)])
    for entry in dead_ends:
        trace.log(HOLD, i64(entry))
    for entry in dead_ends:
        cell = i64(entry)
        trace.log(RELEASE, cell)
        while _is_dead_end(grid, cells, cell):
            trace.tick("filling")
            trace.log(VISIT, cell)
            direction = lowest(grid.passages(cells, cell))
            grid.set_wall(cells, cell, direction, False)
            cell = grid.step(cell, direction)
    return shortest.search(layout.with_cells(cells), Trace())


def _is_dead_end(grid: Grid, cells: vec[u8], cell: i64) -> bool:
    return count(grid.passages(cells, cell)) == 1 and not cells[cell] & MARKED
