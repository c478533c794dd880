"""Dig passages under straight corridors, then close others until the maze is perfect again."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, u8, u32

from clew.core.bits import (
    EAST,
    MARKED,
    NORTH,
    PASSAGES,
    SOUTH,
    WEST,
    get_cell,
    get_direction,
    pack_side,
)
from clew.core.carver import Carver
from clew.core.rng import Rng
from clew.core.union_find import DisjointSets
from clew.generators.alterations.pruning import remove_loops
from clew.shapes.square.woven import WovenGrid

_ACROSS: Final = 1 << EAST | 1 << WEST
_UPRIGHT: Final = 1 << NORTH | 1 << SOUTH
_DENSITY: Final = 0.7


def alter(flat: Carver, rng: Rng, is_wanted: bool) -> Carver:
    cells, stride = flat.cells, flat.grid.stride
    sets = DisjointSets(len(cells))
    crossings = vec[u32]()
    for cell in range(len(cells)):
        if cells[cell] != _ACROSS and cells[cell] != _UPRIGHT:
            continue
        if flat.grid.find_neighbours_without(
            cells, cell, u8(0xFF ^ PASSAGES)
        ) != 15 or not rng.chance(_DENSITY):
            continue
        east, west = sets.find_root(cell + 1), sets.find_root(cell - 1)
        south, north = sets.find_root(cell + stride), sets.find_root(cell - stride)
        if _has_duplicate(east, west, south, north):
            continue
        horizontal, vertical = sets.merge(east, west), sets.merge(north, south)
        is_horizontal = cells[cell] == _ACROSS
        sets.join(cell, horizontal if is_horizontal else vertical)
        crossings = append(crossings, pack_side(cell, SOUTH if is_horizontal else EAST))
        cells[cell] |= MARKED

    remove_loops(flat, rng, sets, _list_closable_passages(cells, stride))
    grid = WovenGrid(flat.grid, crossings) if len(crossings) else flat.grid
    carver = Carver(grid, cells, flat.count, flat.trace)
    for side in crossings:
        cell, under = get_cell(side), get_direction(side)
        cells[cell] &= PASSAGES
        carver.carve(flat.step(cell, under ^ 2), under)
    return carver


def _has_duplicate(a: i64, b: i64, c: i64, d: i64) -> bool:
    return (a == b) | (a == c) | (a == d) | (b == c) | (b == d) | (c == d)


def _list_closable_passages(cells: vec[u8], stride: i64) -> vec[u32]:
    """List each passage that touches no crossing."""
    found = vec[u32]([0] * (2 * len(cells)))
    count: i64 = 0
    for cell in range(len(cells) - stride):
        for direction in range(i64(2)):  # east and south
            beyond = cells[cell + 1 + direction * (stride - 1)]
            found[count] = pack_side(cell, direction)
            count += i64(cells[cell]) >> direction & i64((cells[cell] | beyond) & MARKED == 0)
    return found[:count]
