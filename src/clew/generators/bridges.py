"""Join the separate pieces of a mask, such as two letters, by short lines of cells."""

from librt.vecs import append, vec
from mypy_extensions import i32, i64, u8

from clew.core.bits import ABSENT, members
from clew.core.grid import Grid
from clew.core.sets import DisjointSets
from clew.core.trace import Trace


def bridged(grid: Grid, masked: vec[u8]) -> vec[u8]:
    """Grow all pieces outward at one pace; where two meet first, restore the cells between."""
    whole = grid.blank()
    cells = masked[:]
    sets = DisjointSets(grid.size)
    origins = vec[i32]([0] * grid.size)  # the cell from which the growth came
    queue = vec[i32]([i32(cell) for cell in range(grid.size) if not cells[cell] & ABSENT])
    for entry in queue:
        origins[i64(entry)] = entry
        for direction in members(grid.neighbours_without(cells, i64(entry), ABSENT)):
            sets.join(i64(entry), grid.step(i64(entry), direction))
    trace = Trace()
    head: i64 = 0
    while head < len(queue):
        cell = i64(queue[head])
        head += 1
        trace.tick("joining pieces")
        for direction in members(grid.neighbours_without(whole, cell, ABSENT)):
            other = grid.step(cell, direction)
            is_new = sets.join(cell, other)
            if not origins[other]:
                origins[other] = i32(cell)
                queue = append(queue, i32(other))
            elif is_new:
                _restore(cells, origins, cell)
                _restore(cells, origins, other)
    return cells


def _restore(cells: vec[u8], origins: vec[i32], cell: i64) -> None:
    while cells[cell]:
        cells[cell] = 0
        cell = i64(origins[cell])
