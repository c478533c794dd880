"""Draw a tileset of sixteen walls, one for each set of neighbouring walls, and a floor."""

import numpy as np

from clew.core.arrays import Array

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8  # a wall's tile number is the sum of its neighbours
FLOOR = 16
COLUMNS, ROWS = 4, 5

GROUND, _GROUT = (222, 208, 176), (208, 192, 158)
_EDGE, _FRONT, TOP, _LIGHT = (34, 36, 54), (66, 72, 102), (112, 122, 158), (146, 156, 188)


def draw(size: int) -> Array:
    return pack_sheet(
        [*(_draw_wall(number, size) for number in range(FLOOR)), _draw_floor(size)], COLUMNS
    )


def pack_sheet(tiles: list[Array], columns: int) -> Array:
    """Arrange RGBA tiles in rows."""
    tiles = tiles + [np.zeros_like(tiles[0])] * (-len(tiles) % columns)
    return np.vstack([np.hstack(tiles[at : at + columns]) for at in range(0, len(tiles), columns)])


def _draw_floor(size: int) -> Array:
    tile, joint = np.full((size, size, 4), (*_GROUT, 255), np.uint8), max(size // 16, 1)
    tile[:-joint, :-joint, :3] = GROUND
    return tile


def _draw_wall(neighbours: int, size: int) -> Array:
    """Paint layers of colour, each inset from every side on which no wall continues."""
    tile = np.full((size, size, 4), 255, np.uint8)
    unit = max(size // 16, 1)
    for color, *insets in (
        (_EDGE, 0, 0, 0, 0),
        (_FRONT, 1, 1, 1, 1),
        (_LIGHT, 1, 1, 1, 4),
        (TOP, 2, 2, 1, 4),
    ):
        west, north, east, south = (
            0 if neighbours & side else inset * unit
            for side, inset in zip((WEST, NORTH, EAST, SOUTH), insets, strict=True)
        )
        tile[north : size - south, west : size - east, :3] = color
    return tile
