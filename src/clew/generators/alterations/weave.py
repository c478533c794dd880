"""Dig passages under straight corridors, then close others until the maze is perfect again."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8, u32

from clew.core.bits import EAST, MARKED, NORTH, PASSAGES, SOUTH, WEST, cell_of, direction_of
from clew.core.carver import Carver
from clew.core.grid import check_size
from clew.core.rng import Rng
from clew.core.sets import DisjointSets
from clew.errors import OptionError
from clew.generators.alterations.pruning import prune
from clew.options import Settings
from clew.shapes import WOVEN, Extent, with_crossings

_ACROSS: Final = 1 << EAST | 1 << WEST
_UPRIGHT: Final = 1 << NORTH | 1 << SOUTH
_DENSITY: Final = 0.7


def check(extent: Extent, settings: Settings) -> None:
    if not extent.shape.has_tiles:
        raise OptionError("`weave` works only with the shape square, on one level")
    check_size(extent.cells, WOVEN.most_cells)


def alter(flat: Carver, rng: Rng, is_wanted: bool) -> Carver:
    cells = flat.cells
    sets = DisjointSets(len(cells))
    crossings: list[tuple[int, int]] = []
    for cell in range(len(cells)):
        if cells[cell] != _ACROSS and cells[cell] != _UPRIGHT:
            continue
        if flat.grid.neighbours_without(cells, cell, u8(0xFF ^ PASSAGES)) != 15 or not rng.chance(
            _DENSITY
        ):
            continue
        around = [flat.step(cell, direction) for direction in range(i64(4))]
        if len({sets.root(neighbour) for neighbour in around}) == 4:
            under: i64 = SOUTH if cells[cell] == _ACROSS else EAST
            sets.join(around[EAST], around[WEST])
            sets.join(around[NORTH], around[SOUTH])
            sets.join(cell, around[under ^ 1])
            crossings.append((cell, under))
            cells[cell] |= MARKED

    others = vec[u32]([edge for edge in flat.edges(0, len(cells)) if _may_close(flat, edge)])
    carver = Carver(with_crossings(flat.grid, crossings), cells, flat.count, flat.trace)
    for cell, under in crossings:
        cells[cell] &= PASSAGES
        carver.carve(flat.step(cell, under ^ 2), under)
    prune(carver, rng, sets, others)
    return carver


def _may_close(flat: Carver, edge: u32) -> bool:
    cell, direction = cell_of(edge), direction_of(edge)
    on_crossing = (flat.cells[cell] | flat.cells[flat.step(cell, direction)]) & MARKED != 0
    return flat.is_open(cell, direction) and not on_crossing
