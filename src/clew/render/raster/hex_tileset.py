"""Draw a tileset of hexagons, one for each set of open sides, and outline their walls."""

import numpy as np

from clew.core.arrays import Array
from clew.plane.chains import list_polygon_sides
from clew.plane.figures import rasterise_area
from clew.render.raster.tileset import GROUND, TOP, pack_sheet
from clew.shapes.hex.geometry import HexGeometry

COLUMNS = ROWS = 8
_WALL = 0.2  # of the way from a side to the centre


def measure_tile(size: int) -> tuple[int, int]:
    """Return twice a square tile's width, and a height that Tiled can cut in quarters."""
    return 2 * size, 4 * round(size / 3**0.5)


def outline_walls(open_sides: int, size: int) -> list[Array]:
    """Return a polygon for each wall, in the tile's pixels."""
    outer, middle = _list_corners(size), np.array(measure_tile(size)) / 2
    inner = outer + (middle - outer) * _WALL
    return [
        np.array([outer[first], outer[(first + 1) % 6], inner[(first + 1) % 6], inner[first]])
        for direction, first in HexGeometry.first_corners.items()
        if not open_sides >> direction & 1
    ]


def draw(size: int) -> Array:
    return pack_sheet([_draw_tile(number, size) for number in range(COLUMNS * ROWS)], COLUMNS)


def _draw_tile(open_sides: int, size: int) -> Array:
    """A pixel that a shape touches is wholly its own, so that no gap shows between tiles."""
    width, height = measure_tile(size)
    tile = np.zeros((height, width, 4), np.uint8)
    for corners, color in (
        (_list_corners(size), GROUND),
        *((w, TOP) for w in outline_walls(open_sides, size)),
    ):
        tile[rasterise_area(list_polygon_sides(corners), width, height) > 0] = (*color, 255)
    return tile


def _list_corners(size: int) -> Array:
    unit = HexGeometry.corners / np.ptp(HexGeometry.corners, axis=0) + 0.5
    found: Array = (unit * measure_tile(size)).round(2)
    return found
