"""Fill in dead ends, so that rock lies between the corridors that are left."""

from librt.vecs import vec
from mypy_extensions import i64, u8, u32

from clew.core.bits import ABSENT, count_directions, get_lowest
from clew.core.layout import Layout
from clew.core.rng import Rng


def sparsify(layout: Layout, share: float, rng: Rng) -> Layout:
    """Remove that share of the cells that lead nowhere, a whole corridor at a time."""
    is_kept = vec[u8](bytes(layout.grid.size))
    for cell in (layout.start, *layout.finishes):
        is_kept[cell] = 1
    for crossing, _ in layout.grid.list_crossings():
        for step in (0, 1, -1, layout.grid.stride, -layout.grid.stride):
            is_kept[crossing + step] = 1
    dead_ends = vec[u32]([u32(i64(cell)) for cell in layout.list_dead_ends()])
    rng.shuffle(dead_ends)
    most = _fill_dead_ends(layout, layout.cells[:], dead_ends, is_kept, layout.grid.size)
    cells = layout.cells[:]
    _fill_dead_ends(layout, cells, dead_ends, is_kept, round(share * float(most)))
    return (layout if layout.is_masked else layout.with_rock()).with_cells(cells)


def _fill_dead_ends(
    layout: Layout, cells: vec[u8], dead_ends: vec[u32], is_kept: vec[u8], wanted: i64
) -> i64:
    grid = layout.grid
    filled: i64 = 0
    for entry in dead_ends:
        if filled >= wanted:
            break
        cell = i64(entry)
        while not is_kept[cell] and count_directions(ways := grid.passages(cells, cell)) == 1:
            grid.set_wall(cells, cell, get_lowest(ways), False)
            cells[cell], cell = ABSENT, grid.step(cell, get_lowest(ways))
            filled += 1
    return filled
