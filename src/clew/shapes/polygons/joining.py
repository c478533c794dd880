"""Make loose polygons meet corner to corner, and refuse those that overlap or have no room."""

from collections.abc import Iterator
from itertools import product
from math import floor, fsum, sqrt
from statistics import median
from typing import Any, TypeVar

import numpy as np

from clew import progress
from clew.core.arrays import Array
from clew.errors import OptionError
from clew.plane.chains import cross
from clew.shapes.polygons.block import Point, Polygon

Item = TypeVar("Item")
Ring = list[int]  # a polygon, as the numbers of its corners
Side = tuple[int, int]

_TOLERANCE = 0.004  # of a usual cell's width: corners that are nearer are one
_THINNEST = 0.03  # of a usual cell's width
_MOST_PAIRS = 1 << 20


def join_polygons(polygons: list[Array]) -> tuple[list[Point], list[Ring]]:
    """Return the corners, in cell widths from the top left, and a clockwise ring for each."""
    low = np.vstack(polygons).min(axis=0)
    shapes: list[Polygon] = [(polygon - low).tolist() for polygon in polygons]
    unit = sqrt(median(abs(measure_area(shape)) for shape in shapes))
    for number, shape in enumerate(shapes):
        if not measure_width(shape) > _THINNEST * unit:
            raise OptionError(
                f"polygon {number} has no room inside: it is flat, crosses itself, "
                "or is tiny beside the others"
            )
        if max(map(max, shape)) > 1e7 * unit:
            raise OptionError(f"polygon {number} is too far from the others")
    points, rings = _weld_corners([[(x / unit, y / unit) for x, y in shape] for shape in shapes])
    corners = np.array(points)
    _check_simple(corners, rings)
    rings = _split_at_corners(corners, rings)
    _check_apart(corners, rings)
    return points, rings


def measure_area(polygon: Polygon) -> float:
    """The area is positive if the polygon is clockwise."""
    x, y = polygon[0]
    return (
        fsum(
            (x0 - x) * (y1 - y) - (y0 - y) * (x1 - x)
            for (x0, y0), (x1, y1) in pair_cyclically(polygon)
        )
        / 2
    )


def measure_width(polygon: Polygon) -> float:
    """Return the width of a square, or a circle, with the same ratio of area to perimeter."""
    outline = fsum(measure_distance(*ends) for ends in pair_cyclically(polygon))
    return 4 * abs(measure_area(polygon)) / outline if outline else 0


def measure_distance(start: Point, end: Point) -> float:
    """This avoids `hypot`, whose last digit differs between platforms."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    return sqrt(dx * dx + dy * dy)


def pair_cyclically(items: list[Item]) -> Iterator[tuple[Item, Item]]:
    return zip(items, items[1:] + items[:1], strict=True)


def map_side_owners(rings: list[Ring]) -> dict[Side, int]:
    owners: dict[Side, int] = {}
    for number, ring in enumerate(rings):
        for side in pair_cyclically(ring):
            if owners.setdefault(side, number) != number:
                raise _make_overlap_error(owners[side], number)
    return owners


def _weld_corners(shapes: list[Polygon]) -> tuple[list[Point], list[Ring]]:
    points: list[Point] = []
    boxes: dict[tuple[int, int], int] = {}

    def number_corner(x: float, y: float) -> int:
        column, row = floor(x / _TOLERANCE), floor(y / _TOLERANCE)
        for across in (0, -1, 1):
            for down in (0, -1, 1):
                if (found := boxes.get((column + across, row + down))) is not None:
                    return found
        boxes[column, row] = len(points)
        points.append((x, y))
        return len(points) - 1

    rings = []
    for shape in shapes:
        ring = [number_corner(x, y) for x, y in (shape if measure_area(shape) > 0 else shape[::-1])]
        rings.append([corner for corner, following in pair_cyclically(ring) if corner != following])
        if len(rings) % 4096 == 0:
            progress.report("joining polygons", len(rings), len(shapes))
    return points, rings


def _check_simple(corners: Array, rings: list[Ring]) -> None:
    for count in sorted({len(ring) for ring in rings}):
        numbers = [number for number, ring in enumerate(rings) if len(ring) == count]
        for group in np.array_split(numbers, 1 + len(numbers) * count * count // _MOST_PAIRS):
            starts = corners[[rings[number] for number in group]].reshape(len(group), count, 2)
            lines = np.concatenate([starts, np.roll(starts, -1, axis=1)], axis=2)
            touches = _locate_on_lines(lines[:, :, None], starts[:, None])[0]
            meets: Any = (_are_crossing(lines[:, :, None], lines[:, None]) | touches).any(
                axis=(1, 2)
            )
            for number, is_met in zip(group.tolist(), meets, strict=True):
                if is_met or len(set(rings[number])) < max(count, 3):
                    raise OptionError(f"polygon {number} crosses or touches itself")


def _split_at_corners(corners: Array, rings: list[Ring]) -> list[Ring]:
    """Give each side a corner wherever a neighbour has one on it, as in a brick wall."""
    sides = _list_unshared_sides(map_side_owners(rings))
    lines = corners[sides].reshape(-1, 4)
    cuts: dict[Side, dict[int, float]] = {}
    for some, others in _group_nearby_lines(lines):
        is_on, along = _locate_on_lines(lines[some, None], lines[others, :2])
        for row, column in np.argwhere(is_on).tolist():
            side, corner = tuple(sides[some[row]].tolist()), int(sides[others[column], 0])
            cuts.setdefault(side, {})[corner] = along[row, column]
    if not cuts:
        return rings

    def with_cuts(side: Side) -> Ring:
        found = cuts.get(side, {})
        return [side[0], *sorted(found, key=found.__getitem__)]

    return [
        [corner for side in pair_cyclically(ring) for corner in with_cuts(side)] for ring in rings
    ]


def _check_apart(corners: Array, rings: list[Ring]) -> None:
    """Shared sides cancel out. So polygons overlap only if the other sides cross, or if those
    wind round a point that should be outside.
    """
    owners = map_side_owners(rings)
    sides = _list_unshared_sides(owners)
    lines = corners[sides].reshape(-1, 4)
    along = lines[:, 2:] - lines[:, :2]
    outside = lines[:, :2] + along * 0.4937 + along[:, ::-1] * (1e-5, -1e-5)
    for some, others in _group_nearby_lines(lines):
        for row, column in np.argwhere(_are_crossing(lines[some, None], lines[others])).tolist():
            raise _make_overlap_error(
                *(owners[tuple(sides[n].tolist())] for n in (some[row], others[column]))
            )
    for some, others in _group_nearby_lines(lines, outside):
        for line in some[
            _count_windings(lines[others], outside[some], _find_longer_axis(lines)) != 0
        ]:
            inner = owners[tuple(sides[line].tolist())]
            for number, ring in enumerate(rings):
                if _count_windings(
                    corners[list(pair_cyclically(ring))].reshape(-1, 4), outside[[line]], 0
                )[0]:
                    raise _make_overlap_error(inner, number)


def _list_unshared_sides(owners: dict[Side, int]) -> Array:
    return np.array([side for side in owners if side[::-1] not in owners])


def _find_longer_axis(lines: Array) -> int:
    return int(np.ptp(lines[:, :2], axis=0).argmax())


def _group_nearby_lines(lines: Array, points: Array | None = None) -> Iterator[tuple[Array, Array]]:
    """Yield, for each square of the plane, a batch of the lines in it, and all of them.

    With a point for each line, it takes strips right across the tiling instead, and the first
    lines are those whose point is in the strip.
    """
    axis = _find_longer_axis(lines)
    pitch = np.full(2, 4 * max(1.0, float(np.abs(lines[:, :2] - lines[:, 2:]).mean())))
    if points is not None:
        pitch[axis], pitch[1 - axis] = pitch[axis] / 4, 1e9
    ends = np.sort(lines.reshape(-1, 2, 2), axis=1) + 2 * _TOLERANCE * np.array([[0], [2]])
    boxes: dict[tuple[int, int], list[int]] = {}
    for line, ((left, top), (right, bottom)) in enumerate((ends // pitch).astype(int).tolist()):
        for box in product(range(left, right + 1), range(top, bottom + 1)):
            boxes.setdefault(box, []).append(line)
    for done, (box, members) in enumerate(boxes.items()):
        progress.report("joining polygons", done, len(boxes))
        own = others = np.array(members)
        if points is not None:
            own = others[(points[others, axis] + 2 * _TOLERANCE) // pitch[axis] == box[axis]]
        for some in np.array_split(own, 1 + len(own) * len(others) // _MOST_PAIRS):
            yield some, others


def _locate_on_lines(lines: Array, points: Array) -> tuple[Array, Array]:
    """Whether each point lies on each line, away from its ends; and how far along."""
    along, offset = lines[..., 2:] - lines[..., :2], points - lines[..., :2]
    length = np.sqrt((along * along).sum(axis=-1))
    reached = (along * offset).sum(axis=-1) / length
    is_between = (reached > _TOLERANCE / 2) & (reached < length - _TOLERANCE / 2)
    return is_between & (np.abs(cross(along, offset)) < _TOLERANCE * length), reached


def _are_crossing(first: Array, second: Array) -> Array:
    def separates(lines: Array, others: Array) -> Array:
        along = lines[..., 2:] - lines[..., :2]
        start, end = (cross(along, others[..., n : n + 2] - lines[..., :2]) for n in (0, 2))
        found: Array = (start * end < 0) & (np.minimum(np.abs(start), np.abs(end)) > 1e-9)
        return found

    found: Array = separates(first, second) & separates(second, first)
    return found


def _count_windings(lines: Array, points: Array, axis: int) -> Array:
    """Return each point's winding number. Only the lines that are level with it are needed."""
    starts, ends = lines[:, :2] - points[:, None], lines[:, 2:] - points[:, None]
    passes = (starts[..., axis] > 0) != (ends[..., axis] > 0)
    found: Array = (passes * np.sign(cross(starts, ends))).sum(axis=1)
    return found


def _make_overlap_error(first: int, second: int) -> OptionError:
    return OptionError(f"polygons {min(first, second)} and {max(first, second)} overlap")
