"""An outline to carve in, laid over a grid."""

import numpy as np
from librt.vecs import vec
from mypy_extensions import u8

from clew.core.arrays import Array, view
from clew.core.bits import ABSENT
from clew.core.grid import Grid
from clew.errors import OptionError
from clew.shapes import geometry_of, shape_of


def cropped(inside: Array) -> Array:
    rows, columns = np.flatnonzero(inside.any(axis=1)), np.flatnonzero(inside.any(axis=0))
    if not len(rows):
        raise OptionError("the mask is empty: it has no part to carve in")
    return inside[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]


def masked_cells(grid: Grid, inside: Array) -> vec[u8]:
    """The grid's blank cells, less those whose centre falls outside the outline, made to fit."""
    states = view(grid.blank()).copy()
    cells = np.flatnonzero(states[: grid.size] == 0)
    geometry = geometry_of(grid)
    if shape_of(grid).is_square:
        column, row = geometry.columns_and_rows(cells)
        centres = np.column_stack([column, row % grid.height]) + 0.5
        extent = np.array([grid.width, grid.height])
    else:
        centres, extent = geometry.centres(cells), np.array([geometry.width, geometry.height])
    size = np.array(inside.shape[::-1])
    if shape_of(grid).is_round:
        reach = np.hypot(*(np.argwhere(inside)[:, ::-1] + 0.5 - size / 2).T).max() + 0.5
        scale = reach / grid.height
    else:
        scale = (size / extent).max()
    # The nudge keeps a centre on a pixel's edge from falling either way by rounding.
    pixels = np.floor((centres - extent / 2) * scale + size / 2 + 1e-6).astype(int)
    x, y = (np.clip(pixels, -1, size) + 1).T
    states[cells[~np.pad(inside, 1)[y, x]]] = ABSENT
    if states[: grid.size].all():
        raise OptionError("no cell falls inside the mask: make the maze larger")
    return vec[u8](states)
