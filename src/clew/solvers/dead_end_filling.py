"""Fill every dead end back to its junction. What stays is the route, and any loops.

A breadth-first search of what stays picks the route. Linear time; it needs the whole map.
"""

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from clew.core.bits import MARKED, lowest
from clew.core.layout import Layout
from clew.core.trace import HOLD, RELEASE, VISIT, Trace
from clew.solvers import shortest


def search(layout: Layout, trace: Trace) -> vec[i32]:
    grid, cells = layout.grid, layout.cells[:]
    cells[layout.start] |= MARKED
    for finish in layout.finishes:
        cells[finish] |= MARKED
    if trace.recording:
        for cell in range(grid.size):
            if _is_dead_end(cells, cell, grid.passages(cells, cell)):
                trace.log(HOLD, cell)
    for first in range(grid.size):
        cell, passages = first, grid.passages(cells, first)
        while _is_dead_end(cells, cell, passages):
            trace.tick("filling")
            trace.log(RELEASE, cell)
            trace.log(VISIT, cell)
            grid.set_passages(cells, cell, 0)
            back = grid.back(cell, lowest(passages))
            cell = grid.step(cell, lowest(passages))
            passages = grid.passages(cells, cell) ^ 1 << back
            grid.set_passages(cells, cell, passages)
    return shortest.search(layout.with_cells(cells), Trace())


def _is_dead_end(cells: vec[u8], cell: i64, passages: i64) -> bool:
    return passages & (passages - 1) == 0 and passages != 0 and not cells[cell] & MARKED
