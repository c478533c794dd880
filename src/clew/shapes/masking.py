"""Lay a mask over a grid, so that a maze is carved only in the cells that fall inside it."""

import numpy as np
from librt.vecs import vec
from mypy_extensions import u8

from clew.core.arrays import Array, as_array, list_row_starts
from clew.core.bits import ABSENT
from clew.core.grid import Grid
from clew.errors import OptionError
from clew.shapes import get_shape, make_geometry


def crop_mask(inside: Array) -> Array:
    rows, columns = np.flatnonzero(inside.any(axis=1)), np.flatnonzero(inside.any(axis=0))
    if not len(rows):
        raise OptionError("the mask is empty: it has no area for the maze to fill")
    return inside[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]


def apply_mask(grid: Grid, inside: Array) -> vec[u8]:
    """Scale the mask to the grid, and make blank cells, absent where the centre is outside it."""
    states, geometry = as_array(grid.make_blank_cells()).copy(), make_geometry(grid)
    shape, size, padded = get_shape(grid), np.array(inside.shape[::-1]), np.pad(inside, 1)
    extent = np.array(
        [grid.width, grid.height] if shape.is_square else [geometry.width, geometry.height]
    )
    if shape.is_round:
        reach = np.hypot(*(np.argwhere(inside)[:, ::-1] + 0.5 - size / 2).T).max() + 0.5
        scale = reach / grid.height
    else:
        scale = (size / extent).max()

    def to_pixels(places: Array, axis: int) -> Array:
        # The nudge keeps a centre on a pixel's edge from falling either way by rounding.
        own = np.floor((places - extent[axis] / 2) * scale + size[axis] / 2 + 1e-6).astype(int)
        found: Array = np.clip(own, -1, size[axis]) + 1
        return found

    if shape.is_square:  # each row and each column has its own line of pixels
        x, y = (to_pixels(np.arange(count) + 0.5, axis) for axis, count in enumerate(extent))
        floor = ~padded.take(y, axis=0).take(x, axis=1) * np.uint8(ABSENT)
        for first in list_row_starts(grid)[:: grid.height]:
            rows = states[first : first + grid.height * grid.stride].reshape(grid.height, -1)
            rows[:, : grid.width] = floor
    else:
        cells = np.flatnonzero(states[: grid.size] == 0)
        x, y = (
            to_pixels(places, axis) for axis, places in enumerate(geometry.get_centres(cells).T)
        )
        states[cells[~padded[y, x]]] = ABSENT
    if states[: grid.size].all():
        raise OptionError("no cell falls inside the mask: make the maze larger")
    return vec[u8](states)
