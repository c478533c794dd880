"""Draw a square maze again, and compare it with the ink that it was read from."""

import numpy as np

from clew.core.arrays import Array
from clew.reading.assembly import Point
from clew.reading.picture import thresholds as limits
from clew.reading.picture.grid_lines import Axis

_MOST_LINES = 1500  # of pixels, sampled along each axis


def take_dots(ink: Array, tiles: Array, across: Axis, down: Axis) -> list[Point]:
    """Clear, in `tiles`, each cell that has ink in its middle but not in its corners."""
    rows, columns = np.nonzero(tiles[1::2, 1::2])
    if min(axis.pitch - axis.wall for axis in (across, down)) < limits.MATCH_DOT_PASSAGE:
        return []
    xs, ys = _locate_corners(across, columns), _locate_corners(down, rows)
    is_dot = ink[ys[:, :, None], xs[:, None, :]].sum(axis=(1, 2)) < limits.MATCH_SOLID_CORNERS
    tiles[2 * rows[is_dot] + 1, 2 * columns[is_dot] + 1] = False
    return list(zip(columns[is_dot].tolist(), rows[is_dot].tolist(), strict=True))


def _locate_corners(axis: Axis, cells: Array) -> Array:
    """Return a pixel near each side of each cell, along one axis."""
    offsets = np.array([-1, 1]) * limits.MATCH_DOT_CORNER * (axis.pitch - axis.wall)
    pixels: Array = (axis.list_middles()[1::2][cells, None] + offsets).astype(int)
    return pixels


def matches_lattice(ink: Array, tiles: Array, across: Axis, down: Axis, dots: list[Point]) -> bool:
    """Whether the tiles match the ink, ignoring the posts and the cells with dots."""
    is_compared = np.ones(tiles.shape, bool)
    is_compared[::2, ::2] = False
    for x, y in dots:
        is_compared[2 * y + 1, 2 * x + 1] = False
    edges = [
        (np.arange(axis.cells + 1)[:, None] * axis.pitch + (0, axis.wall)).ravel()
        for axis in (across, down)
    ]
    return _matches_tiles(ink, tiles, is_compared, edges, min(across.pitch, down.pitch))


def matches_blocks(ink: Array, tiles: Array) -> bool:
    """Whether the tiles, drawn as blocks of one size, match the ink."""
    edges = [
        np.linspace(0, size, count + 1) for size, count in zip(ink.shape, tiles.shape, strict=True)
    ]
    return _matches_tiles(ink, tiles, np.ones(tiles.shape, bool), edges[::-1], edges[0][1])


def _matches_tiles(
    ink: Array, tiles: Array, is_compared: Array, edges: list[Array], pitch: float
) -> bool:
    """Pixels near the edge of a tile could go either way, and are left out."""
    leeway = min(1 + limits.MATCH_LEEWAY * pitch, limits.MATCH_MOST_LEEWAY * pitch)
    picked = []
    for each, size in zip(edges, ink.shape[::-1], strict=True):
        places = np.arange(0, size, size // _MOST_LINES | 1)
        first, last = (np.searchsorted(each, places + 0.5 + way) - 1 for way in (-leeway, leeway))
        is_clear = (first == last) & (first >= 0) & (first < len(each) - 1)
        picked.append((places[is_clear], first[is_clear]))
    (xs, columns), (ys, rows) = picked
    # Floor is 0, wall is 1, and the rest is 2 or more, so only a miss adds up to 1 with the ink.
    wanted = (tiles + 2 * ~is_compared).astype(np.uint8)[rows].take(columns, axis=1)
    misses = np.count_nonzero(ink[ys].take(xs, axis=1) + wanted == 1)
    return bool(misses <= limits.MATCH_MOST_MISSES * wanted.size)
