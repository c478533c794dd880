"""Fill every dead end back to its junction. What stays is the route, and any loops.

A breadth-first search of what stays picks the route. Linear time; it needs the whole map.
"""

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from clew.core.bits import MARKED, get_lowest
from clew.core.grid import Grid
from clew.core.layout import Layout
from clew.core.trace import HOLD, RELEASE, VISIT, Trace
from clew.solvers import shortest


def search(layout: Layout, trace: Trace) -> vec[i32]:
    grid, cells = layout.grid, layout.cells[:]
    cells[layout.start] |= MARKED
    for finish in layout.finishes:
        cells[finish] |= MARKED
    dead_ends = _list_dead_ends(grid, cells)
    for entry in dead_ends:
        trace.log(HOLD, i64(entry))
    for entry in dead_ends:
        cell = i64(entry)
        passages = grid.passages(cells, cell)
        trace.log(RELEASE, cell)
        while _is_dead_end(cells, cell, passages):
            trace.tick("filling")
            trace.log(VISIT, cell)
            grid.set_passages(cells, cell, 0)
            back = grid.back(cell, get_lowest(passages))
            cell = grid.step(cell, get_lowest(passages))
            passages = grid.passages(cells, cell) ^ 1 << back
            grid.set_passages(cells, cell, passages)
    return shortest.search(layout.with_cells(cells), trace)


def _list_dead_ends(grid: Grid, cells: vec[u8]) -> vec[i32]:
    found = vec[i32]([0] * grid.size)
    count: i64 = 0
    for cell in range(grid.size):
        found[count] = i32(cell)  # kept only if it is counted: that saves a branch
        count += _is_dead_end(cells, cell, grid.passages(cells, cell))
    return found[:count]


def _is_dead_end(cells: vec[u8], cell: i64, passages: i64) -> i64:
    others = passages & (passages - 1) | i64(cells[cell] & MARKED)
    return i64(others == 0) & i64(passages != 0)
