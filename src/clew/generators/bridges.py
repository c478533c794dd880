"""Join the separate pieces of a mask, such as two letters, by short lines of cells."""

from librt.vecs import append, vec
from mypy_extensions import i32, i64, u8

from clew.core.bits import ABSENT, get_lowest
from clew.core.grid import Grid
from clew.core.trace import Trace
from clew.core.union_find import DisjointSets


def bridge_components(grid: Grid, masked: vec[u8]) -> vec[u8]:
    """Grow all pieces outward at one pace; where two meet first, restore the cells between."""
    whole, cells = grid.make_blank_cells(), masked[:]
    owners = vec[i32]([0] * grid.size)  # the number of a piece that each cell belongs to, from 1
    queue, sets, pieces = _label_components(
        grid, whole, cells, owners
    )  # at first, the pieces' rims
    origins = vec[i32]([0] * grid.size)  # the cell from which the growth came
    trace = Trace()
    head: i64 = 0
    while pieces > 1 and head < len(queue):
        cell = i64(queue[head])
        head += 1
        trace.tick("joining pieces")
        ways = grid.find_neighbours_without(whole, cell, ABSENT)
        while ways:
            other = grid.step(cell, get_lowest(ways))
            ways &= ways - 1
            if not owners[other]:
                owners[other], origins[other] = owners[cell], i32(cell)
                queue = append(queue, i32(other))
            elif owners[other] != owners[cell] and sets.join(i64(owners[cell]), i64(owners[other])):
                pieces -= 1
                _restore_cells(cells, origins, cell)
                _restore_cells(cells, origins, other)
    return cells


def _label_components(
    grid: Grid, whole: vec[u8], cells: vec[u8], owners: vec[i32]
) -> tuple[vec[i32], DisjointSets, i64]:
    """Fill in `owners`. Return the rim cells, which labels are one piece, and the piece count."""
    rims, touching = vec[i32](), vec[i32]()
    count: i32 = 0
    for cell in range(grid.size):
        if cells[cell] & ABSENT:
            continue
        ways = grid.find_neighbours_without(cells, cell, ABSENT)
        if ways != grid.find_neighbours_without(whole, cell, ABSENT):
            rims = append(rims, i32(cell))
        own: i32 = 0
        while ways:
            other = owners[grid.step(cell, get_lowest(ways))]
            ways &= ways - 1
            if other and own and other != own:
                touching = append(append(touching, own), other)
            own = own or other
        count += i32(own == 0)
        owners[cell] = own or count
    sets, pieces = DisjointSets(i64(count) + 1), i64(count)
    for pair in range(len(touching) // 2):
        pieces -= i64(sets.join(i64(touching[2 * pair]), i64(touching[2 * pair + 1])))
    return rims, sets, pieces


def _restore_cells(cells: vec[u8], origins: vec[i32], cell: i64) -> None:
    while cells[cell]:
        cells[cell] = 0
        cell = i64(origins[cell])
