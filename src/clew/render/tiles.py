"""Turn a square maze into an array of tiles, in which walls take up tiles as cells do."""

import numpy as np

from clew.core.arrays import Array, arrange_by_position, as_array
from clew.core.bits import ABSENT
from clew.core.layout import Layout
from clew.render.posts import ARMS, EAST_ARM, NO_CELL, SOUTH_ARM, Stencil, compute_posts

WALL_TILES = Stencil([bytes([post & ARMS != 0, post & EAST_ARM != 0]) for post in range(32)])
CELL_TILES = Stencil([bytes([post & SOUTH_ARM != 0, post & NO_CELL != 0]) for post in range(32)])


def make_wall_tiles(layout: Layout, solid: bool = True) -> Array:
    """Return True for each wall. Unless `solid`, absent cells are open ground inside an outline."""
    grid = layout.grid
    if layout.of_tiles:
        return arrange_by_position(grid, as_array(layout.cells)) >= ABSENT
    keys = compute_posts(layout, 0, grid.height + 1, solid)
    found = np.empty((2 * grid.height + 1, 2 * grid.width + 1), bool)
    for first, stencil in enumerate([WALL_TILES, CELL_TILES]):
        shape = (len(found[first::2]), 2 * grid.stride)
        lines = np.frombuffer(stencil.apply(keys), bool, shape[0] * shape[1]).reshape(shape)
        found[first::2] = lines[:, :-1]
    if not solid:
        found[1::2, 1::2] = False
    return found
