"""Notice bridges in a picture. A route that takes them for walls would be wrong.

   | |          One corridor runs on between two rails, and two others
---+ +---       end against those. Dead ends look the same in any maze,
   | |          but there the four corners are more corridor. Round a
---+ +---       bridge they are verges: too narrow to be corridors, or
   | |          of another colour.
"""

import numpy as np

from clew.core.arrays import Array
from clew.plane import bitmaps
from clew.reading.picture.lighting import Inks
from clew.reading.picture.probes import colors_at, differences, directions, values_at
from clew.render.raster.bitmap import Bitmap

_CONTRAST = 14  # between a verge and the floor, in the channel that differs most


def _mirror(*points: tuple[float, float]) -> Array:
    """Each point in all four quadrants."""
    return np.array(points)[:, None] * [(1, 1), (-1, 1), (1, -1), (-1, -1)]


# Measured from the middle of a bridge, where its rails are at x = -1 and x = 1.
_WALLS = _mirror((1.8, 1), (1, 0), (1, 1.8), (1.4, 1), (1, 1.4), (1, 0.5), (1, 1))
_FLOOR = _mirror((1.8, 0), (0, 1.8), (0, 1))
_DIAGONAL = _mirror(*[(reach, reach) for reach in np.linspace(1.3, 2.3, 11)])
_FAR_POSTS = _mirror((3, 3))[0]


def has_bridges(inks: Inks, corridor: float) -> bool:
    room = bitmaps.distances(inks.level >= 1)
    is_middle = bitmaps.ridges(room) & (room > max(0.25 * corridor, 2)) & (room < 1.6 * corridor)
    middles = np.argwhere(is_middle)[:, ::-1] + 0.5
    for x, y in directions(36)[:18]:
        for widening in (1.1, 1.35):  # from the rail's edge to its middle
            halves = widening * values_at(room, middles)
            if _has_bridge_at(inks, room, middles, halves, np.array([(x, y), (-y, x)])):
                return True
    return False


def _has_bridge_at(inks: Inks, room: Array, middles: Array, halves: Array, axes: Array) -> bool:
    """`halves` is half of the width that each bridge would have."""

    def locate(points: Array) -> Array:
        found: Array = middles[:, None] + halves[:, None, None] * (points.reshape(-1, 2) @ axes)
        return found

    def measure_room(points: Array) -> Array:
        found: Array = values_at(room, locate(points)) / halves[:, None]
        return found.reshape(len(middles), *points.shape[:-1])

    for point in _WALLS.reshape(-1, 1, 2):  # one at a time, since each rules out most places
        is_wall = measure_room(point)[:, 0] < 0.15
        middles, halves = middles[is_wall], halves[is_wall]
        if not len(middles):
            return False
    is_crossing = (measure_room(_FLOOR) > 0.35).all(axis=(1, 2))
    diagonal = measure_room(_DIAGONAL)
    has_passed_verge = np.maximum.accumulate(diagonal, axis=1) > 0.1
    is_narrow = (has_passed_verge & (diagonal < 0.08)).any(axis=1).all(axis=1)
    floor, verge = (
        colors_at(Bitmap(inks.colors), locate(points)) for points in (_FLOOR[0], _DIAGONAL[3])
    )
    contrast = differences(verge, floor).min(axis=1)
    spread = differences(verge, verge[:, :1]).max(axis=1)
    is_tinted = (contrast > np.maximum(_CONTRAST, 2 * spread)) & (diagonal[:, 3] > 0.1).all(axis=1)
    is_tinted &= (measure_room(_FAR_POSTS) > 0.2).all(axis=1)  # else they are shaded cells
    return bool((is_crossing & (is_narrow | is_tinted)).any())
