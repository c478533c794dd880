"""Draw rock as pale ground inside the outer wall, since solid ink would swamp the paths."""

import numpy as np

from clew.core import arrays
from clew.core.bits import ABSENT, list_directions
from clew.core.layout import Layout
from clew.render.scene.layers import Fill, Layer
from clew.shapes.geometry import Geometry


def turn_rock_to_ground(layout: Layout, geometry: Geometry) -> tuple[Layout, list[Layer]]:
    """Return a layout in which each patch of rock is one closed room, and those rooms' fill."""
    grid, cells = layout.grid, layout.cells[:]
    whole = layout.with_cells(grid.make_blank_cells())
    rock = np.setdiff1d(arrays.list_cells(whole), arrays.list_cells(layout))
    for cell in rock.tolist():
        cells[cell] = 0
    for cell in [] if geometry.is_fitted else rock.tolist():  # not all of those have doors
        inner = grid.find_neighbours_without(whole.cells, cell, ABSENT)
        to_paths = grid.find_neighbours_without(layout.cells, cell, ABSENT)
        for direction in list_directions(inner & ~to_paths):
            grid.set_wall(cells, cell, direction, True)
    fill = [Fill("verge", geometry.make_outlines(rock))] if len(rock) else []
    return layout.with_cells(cells), [*fill]
