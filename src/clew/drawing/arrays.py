"""NumPy views of a layout."""

from typing import Any

import numpy as np
from librt.vecs import vec
from mypy_extensions import i64
from numpy.typing import NDArray

from clew.core.bits import ABSENT
from clew.core.flood import Flood
from clew.core.grid import Grid
from clew.core.layout import Layout
from clew.drawing import numerals
from clew.drawing.colors import HEAT_LEVELS
from clew.drawing.posts import ARMS, EAST_ARM, NO_CELL, SOUTH_ARM, Stencil, posts

Array = NDArray[Any]

WALL_TILES = Stencil([bytes([post & ARMS != 0, post & EAST_ARM != 0]) for post in range(32)])
CELL_TILES = Stencil([bytes([post & SOUTH_ARM != 0, post & NO_CELL != 0]) for post in range(32)])


def view(values: Any) -> Array:
    """A vec as a read-only array, without a copy."""
    return np.asarray(memoryview(values))


def present(layout: Layout) -> Array:
    return np.flatnonzero(view(layout.cells) < ABSENT)


def row_starts(grid: Grid) -> Array:
    return np.array([grid.row_start(row) for row in range(grid.rows())])


def by_position(grid: Grid, values: Array) -> Array:
    """One value for each cell, laid out as [y, x], [level, y, x] or [ring, index].

    Rings shorter than the outer one are filled up with -1.
    """
    if grid.flat_square:
        rows = values[grid.stride : grid.stride * (grid.height + 1)]
        return rows.reshape(grid.height, grid.stride)[:, 1:]
    lengths = [grid.row_length(row) for row in range(grid.rows())]
    table = np.full((len(lengths), max(lengths)), -1, values.dtype)
    for row, start in enumerate(row_starts(grid)):
        table[row, : lengths[row]] = values[start : start + lengths[row]]
    return table.reshape(grid.levels, grid.height, -1) if grid.levels > 1 else table


def tiles(layout: Layout, solid: bool = True) -> Array:
    """True for a wall. If not `solid`, absent cells are open ground inside an outline."""
    grid = layout.grid
    if layout.tiled:
        return by_position(grid, view(layout.cells)) >= ABSENT
    keys = posts(layout, 0, grid.height + 1, solid)
    found = np.empty((2 * grid.height + 1, 2 * grid.width + 1), bool)
    for first, stencil in enumerate([WALL_TILES, CELL_TILES]):
        shape = (len(found[first::2]), 2 * grid.stride)
        lines = np.frombuffer(stencil.apply(keys), bool, shape[0] * shape[1]).reshape(shape)
        found[first::2] = lines[:, :-1]
    if not solid:
        found[1::2, 1::2] = False
    return found


def steps_from(layout: Layout, cell: int) -> Array:
    flood = Flood(layout.grid, layout.cells)
    flood.spread((cell,))
    return view(flood.steps)


def heat_levels(layout: Layout) -> Array:
    """For each index, a level by distance from the start; -1 where that cannot be reached."""
    steps = steps_from(layout, layout.start)
    levels = steps * ((HEAT_LEVELS - 1) / max(int(steps.max()), 1))
    return np.where(steps < 0, -1, levels.astype(np.int16))


def as_text(template: str, rows: Array, decimals: int = 0) -> bytes:
    """`template` once for each row, with the row's numbers in place of its `{}`s."""
    scaled = np.rint(rows * 10**decimals).astype(np.int64).ravel()
    return numerals.fill(template, vec[i64](scaled), decimals)
