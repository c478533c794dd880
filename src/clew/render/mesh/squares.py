"""Build the relief of a plain square maze from its tiles."""

import numpy as np

from clew.core.arrays import arrange_by_position, as_array
from clew.core.bits import ABSENT
from clew.core.layout import Layout
from clew.plane.bitmaps import as_vec
from clew.render.mesh.rectangles import FLOOR, OUTSIDE, WALL, Sweep
from clew.render.mesh.relief import Relief
from clew.render.tiles import make_wall_tiles


def build_relief(layout: Layout, thickness: float) -> Relief:
    thin = Layout(layout.grid, layout.cells, layout.start, layout.finishes, layout.gaps)
    walls = make_wall_tiles(thin, solid=False)
    is_cell = arrange_by_position(layout.grid, as_array(layout.cells)) < ABSENT
    tiles = np.full(np.add(walls.shape, 2), OUTSIDE, np.uint8)
    for down in range(1, 4):  # a cell's own tile, and the eight round it
        for across in range(1, 4):
            tiles[down::2, across::2][: len(is_cell), : is_cell.shape[1]] |= is_cell * np.uint8(
                FLOOR
            )
    tiles[1:-1, 1:-1] += walls * np.uint8(WALL - FLOOR)
    sweep, lines = Sweep(as_vec(tiles), len(tiles[0])), np.arange(max(tiles.shape)) - 1
    places = lines // 2 + (lines % 2 - 0.5) * thickness
    return Relief(
        places.take(as_array(sweep.points)).reshape(-1, 2),
        *(as_array(each).reshape(-1, 3) for each in (sweep.floor, sweep.tops)),
        *(
            as_array(each).reshape(-1, 2)
            for each in (sweep.inner_faces, sweep.wall_rim, sweep.floor_rim)
        ),
    )
