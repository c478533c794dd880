"""Give a user's polygons their doors: one to each neighbour, and one to the outside."""

from itertools import groupby
from math import fsum
from typing import NamedTuple

import numpy as np

from clew.core.bits import MOST_DIRECTIONS
from clew.core.union_find import DisjointSets
from clew.errors import OptionError
from clew.shapes.polygons.block import Point, Polygon
from clew.shapes.polygons.joining import (
    Ring,
    Side,
    map_side_owners,
    measure_area,
    measure_distance,
    measure_width,
    pair_cyclically,
)
from clew.shapes.polygons.outlines import FIRST_CELL, NARROWEST_DOOR, NO_DOOR, OUTSIDE, Outlines
from clew.shapes.polygons.triangulation import triangulate

_NO_POLYGON = OUTSIDE - FIRST_CELL
_SLIT = 0.1  # of a cell's width: no door is narrower, even where nothing else joins two parts
_LEAST_ROOM = 0.3  # from a cell's centre to its walls, as drawn


class _Door(NamedTuple):
    length: float
    sides: list[Side]  # clockwise round the first of its two polygons


def build_outlines(points: list[Point], rings: list[Ring]) -> Outlines:
    """Enlarge the polygons if need be, until the narrowest door and the thinnest cell show."""
    polygons = [[points[corner] for corner in ring] for ring in rings]
    widths = [*map(measure_width, polygons)]
    owners = map_side_owners(rings)
    doors = _choose_doors(_find_widest_doors(points, rings, owners, widths), widths)
    inner = [door.length for (_, other), door in doors.items() if other != _NO_POLYGON]
    centres = [*map(_find_centre, polygons)]
    room = min(map(_measure_room, centres, polygons))
    scale = max(1, NARROWEST_DOOR / min(inner, default=1), _LEAST_ROOM / room)
    opening = {side for door in doors.values() for side in door.sides}
    outlines = Outlines()
    for number, ring in enumerate(rings):
        directions: dict[int, int] = {}
        for side in pair_cyclically(ring):
            other, direction = owners.get(side[::-1], _NO_POLYGON), NO_DOOR
            if side in opening or side[::-1] in opening:
                direction = directions.setdefault(other, len(directions))
            x, y = points[side[0]]
            outlines.add_side(x * scale, y * scale, FIRST_CELL + other, direction)
        if len(directions) > MOST_DIRECTIONS:
            raise OptionError(f"polygon {number} has more than {MOST_DIRECTIONS} neighbours")
        x, y = centres[number]
        outlines.end_polygon(x * scale, y * scale)
    if (apart := outlines.find_disconnected()) >= 0:
        raise OptionError(f"polygon {apart} is not connected to polygon 0 by shared sides")
    return outlines


def _find_widest_doors(
    points: list[Point], rings: list[Ring], owners: dict[Side, int], widths: list[float]
) -> dict[tuple[int, int], _Door]:
    """For each two neighbours, find the longest stretch of outline that they share."""

    def look_past(side: Side) -> int:
        return owners.get(side[::-1], _NO_POLYGON)

    def measure(side: Side) -> float:
        return round(measure_distance(points[side[0]], points[side[1]]), 6)

    doors: dict[tuple[int, int], _Door] = {}
    for number, ring in enumerate(rings):
        sides = list(pair_cyclically(ring))
        first = next((n for n, s in enumerate(sides) if look_past(s) != look_past(sides[n - 1])), 0)
        for other, run in groupby(sides[first:] + sides[:first], look_past):
            if other == _NO_POLYGON:  # an entrance is one side, or a few if they are short
                stretch = list(run)
                shared = [max(stretch, key=measure)]
                for side in stretch[stretch.index(shared[0]) + 1 :]:
                    shared += [side] * (
                        fsum(map(measure, shared)) < NARROWEST_DOOR * widths[number]
                    )
            elif other > number:
                shared = list(run)
            else:
                continue
            door = _Door(fsum(map(measure, shared)), shared)
            doors[number, other] = max(doors.get((number, other), door), door)
    return doors


def _choose_doors(
    doors: dict[tuple[int, int], _Door], widths: list[float]
) -> dict[tuple[int, int], _Door]:
    """A narrow door stays a wall, unless nothing wider joins the parts on its two sides."""
    sets = DisjointSets(len(widths))
    chosen = {}

    def measure_share(pair: tuple[int, int]) -> float:
        return doors[pair].length / min(widths[number] for number in pair if number >= 0)

    for pair in sorted(doors, key=measure_share, reverse=True):
        is_needed = pair[1] != _NO_POLYGON and measure_share(pair) >= _SLIT and sets.join(*pair)
        if is_needed or measure_share(pair) >= NARROWEST_DOOR:
            chosen[pair] = doors[pair]
    return chosen


def _find_centre(polygon: Polygon) -> Point:
    """Take the centre of mass if it is well inside every side; else that of the fattest part."""
    left, top = polygon[0]
    sides = list(pair_cyclically([(x - left, y - top) for x, y in polygon]))
    x, y = (
        fsum((a[axis] + b[axis]) * (a[0] * b[1] - a[1] * b[0]) for a, b in sides)
        / (6 * measure_area(polygon))
        for axis in (0, 1)
    )
    least = 0.05 * measure_width(polygon)
    if all(measure_area([(x, y), *ends]) > least * measure_distance(*ends) for ends in sides):
        return left + x, top + y
    parts = [[polygon[corner] for corner in ear] for ear in triangulate(np.array(polygon)).tolist()]
    return _find_centre(max(parts, key=measure_width))


def _measure_room(centre: Point, polygon: Polygon) -> float:
    x, y = centre
    nearest = []
    for (x0, y0), (x1, y1) in pair_cyclically(polygon):
        dx, dy = x1 - x0, y1 - y0
        share = min(max(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy), 0), 1)
        nearest.append(measure_distance(centre, (x0 + share * dx, y0 + share * dy)))
    return min(nearest)
