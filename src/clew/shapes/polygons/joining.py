"""Make loose polygons meet corner to corner, and refuse those that overlap or have no room."""

from collections.abc import Iterator
from itertools import product
from math import sqrt

import numpy as np

from clew import progress
from clew.core.arrays import Array
from clew.errors import OptionError
from clew.plane.chains import cross, enumerate_groups, measure_lengths, subdivide_lines
from clew.shapes.polygons.rings import NO_TWIN, Rings, dot, make_separate_rings
from clew.shapes.polygons.welding import TOLERANCE, weld_points

_THINNEST = 0.03  # of a usual cell's width
_FARTHEST = 1e7  # in usual cells' widths
_MOST_PAIRS = 1 << 20
_BATCH = 4096  # polygons or sides; few enough to stay in the processor's cache


def join_polygons(points: Array, counts: Array) -> Rings:
    """Return clockwise rings, in cell widths from the top left. `counts` are of their corners."""
    loose = make_separate_rings(points - [axis.min() for axis in points.T], counts)
    unit = sqrt(np.median(np.abs(loose.areas)))
    _check_sizes(loose, unit)
    rings = _weld_corners(loose, unit)
    _check_simple(rings)
    _check_sides_differ(rings)
    split = _split_at_corners(rings)
    if split is not rings:
        _check_sides_differ(split)
    _check_apart(split)
    return split


def _check_sizes(rings: Rings, unit: float) -> None:
    has_room = rings.widths > _THINNEST * unit
    is_far = np.maximum.reduceat(rings.points.ravel(), 2 * rings.firsts) > _FARTHEST * unit
    for number in np.flatnonzero(is_far | ~has_room):
        if not has_room[number]:
            raise OptionError(
                f"polygon {number} has no room inside: it is flat, crosses itself, "
                "or is tiny beside the others"
            )
        raise OptionError(f"polygon {number} is too far from the others")


def _weld_corners(loose: Rings, unit: float) -> Rings:
    """Turn each polygon clockwise, and drop the sides whose two corners become one."""
    mirrored = (2 * loose.firsts + loose.counts - 1)[loose.owners] - loose.corners
    clockwise = np.where((loose.areas > 0)[loose.owners], loose.corners, mirrored)
    points, corners = weld_points(loose.points.take(clockwise, axis=0) / unit)
    is_kept = corners != corners[loose.following]
    counts = np.bincount(loose.owners[is_kept], minlength=len(loose.counts))
    return Rings(points, corners[is_kept], counts)


def _check_simple(rings: Rings) -> None:
    for count in np.flatnonzero(np.bincount(rings.counts)):
        numbers = np.flatnonzero(rings.counts == count)
        for group in np.array_split(numbers, 1 + len(numbers) // _BATCH):
            progress.report("joining polygons", int(group[0]), len(rings.counts))
            sides = rings.firsts[group] + np.arange(count)[:, None]
            for number in group[_meet_themselves(rings, sides) | (count < 3)]:
                raise OptionError(f"polygon {number} crosses or touches itself")


def _meet_themselves(rings: Rings, sides: Array) -> Array:
    """`sides` has a column for each polygon. Each side is compared with all but its neighbours."""
    corners = rings.corners[sides]
    # All the x lie together in memory, and all the y, which is several times faster.
    starts = np.stack([axis[corners] for axis in rings.points.T])
    lines = np.moveaxis(np.concatenate([starts, np.roll(starts, -1, axis=1)]), 0, -1)
    meets = np.zeros(sides.shape, bool)
    for step in range(2, len(sides)):
        others = np.roll(lines, -step, axis=0)
        meets |= _locate_on_lines(lines, others[..., :2])[0]
        if 2 * step <= len(sides):
            meets |= _are_crossing(lines, others) | (corners == np.roll(corners, -step, axis=0))
    return np.asarray(meets.any(axis=0))


def _check_sides_differ(rings: Rings) -> None:
    """Two polygons that have the same side, in the same direction, overlap."""
    keys = rings.corners.astype(np.int64) << 32 | rings.corners[rings.following]
    if np.diff(np.sort(keys)).all():
        return
    _, firsts, numbers = np.unique(keys, return_index=True, return_inverse=True)
    earlier = rings.owners[firsts[numbers]]
    for side in np.flatnonzero(earlier != rings.owners):
        raise _make_overlap_error(earlier[side], rings.owners[side])


def _split_at_corners(rings: Rings) -> Rings:
    """Give each side a corner wherever a neighbour has one on it, as in a brick wall."""
    sides = np.flatnonzero(rings.twins == NO_TWIN)
    corners = np.flatnonzero(np.bincount(rings.corners[sides]))
    lines, points = rings.get_lines(sides), rings.points[corners]
    cuts = []
    for line, point in _pair_lines_with_points(lines, points):
        is_on, along = _locate_on_lines(lines.take(line, axis=0), points.take(point, axis=0))
        cuts.append((sides[line[is_on]], corners[point[is_on]], along[is_on]))
    side, corner, along = map(np.concatenate, zip(*cuts, strict=True))
    if not len(side):
        return rings
    order = np.lexsort((corner, along, side))
    side, corner = side[order], corner[order]
    is_new = (np.diff(side, prepend=-1) != 0) | (np.diff(corner, prepend=-1) != 0)
    side, corner = side[is_new], corner[is_new]
    counts = rings.counts + np.bincount(rings.owners[side], minlength=len(rings.counts))
    return Rings(rings.points, np.insert(rings.corners, side + 1, corner), counts)


def _pair_lines_with_points(lines: Array, points: Array) -> Iterator[tuple[Array, Array]]:
    """Yield batches of indices, which pair each line at least once with each point on it."""
    pitch = float(measure_lengths(lines[:, 2:] - lines[:, :2]).mean()) + 4 * TOLERANCE
    keys = _hash_squares(*(points / pitch).T.astype(np.int64))
    order = np.argsort(keys)
    keys = keys[order]
    for done in range(0, len(lines), _BATCH):
        progress.report("joining polygons", done, len(lines))
        pieces, line = subdivide_lines(lines[done : done + _BATCH] / pitch, 2)
        (left, top), (right, bottom) = (
            np.floor(pick(pieces.T[:2], pieces.T[2:]) + way * TOLERANCE / pitch).astype(np.int64)
            for pick, way in ((np.minimum, -2), (np.maximum, 2))
        )
        piece, row = enumerate_groups(bottom - top + 1)
        first, end = (
            np.searchsorted(keys, _hash_squares(column[piece], top[piece] + row))
            for column in (left, right + 1)
        )
        parts = 1 + (end - first).sum(dtype=np.int64) // _MOST_PAIRS
        for some in np.array_split(np.arange(len(piece)), parts):
            asker, place = enumerate_groups(end[some] - first[some])
            yield done + line[piece[some]][asker], order[first[some][asker] + place]


def _hash_squares(columns: Array, rows: Array) -> Array:
    """The squares of one row get consecutive keys."""
    found: Array = (rows << 32) + columns
    return found


def _check_apart(rings: Rings) -> None:
    """Shared sides cancel out. So polygons overlap only if the other sides cross, or if those
    wind round a point that should be outside.
    """
    sides = np.flatnonzero(rings.twins == NO_TWIN)
    lines, owners = rings.get_lines(sides), rings.owners[sides]
    along = lines[:, 2:] - lines[:, :2]
    outside = lines[:, :2] + along * 0.4937 + along[:, ::-1] * (1e-5, -1e-5)
    for some, others in _group_nearby_lines(lines):
        for row, column in np.argwhere(_are_crossing(lines[some, None], lines[others])).tolist():
            raise _make_overlap_error(owners[some[row]], owners[others[column]])
    axis = _find_longer_axis(lines)
    for some, others in _group_nearby_lines(lines, outside):
        for line in some[_list_windings(lines[others], outside[some], axis).sum(axis=1) != 0]:
            every_line = rings.get_lines(np.arange(len(rings.corners)))
            windings = _list_windings(every_line, outside[[line]], 0)[0]
            for number in np.flatnonzero(np.bincount(rings.owners, windings)):
                raise _make_overlap_error(owners[line], int(number))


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
    ends = np.sort(lines.reshape(-1, 2, 2), axis=1) + 2 * TOLERANCE * np.array([[0], [2]])
    boxes: dict[tuple[int, int], list[int]] = {}
    for line, ((left, top), (right, bottom)) in enumerate((ends // pitch).astype(int).tolist()):
        for box in product(range(left, right + 1), range(top, bottom + 1)):
            boxes.setdefault(box, []).append(line)
    for done, (box, members) in enumerate(boxes.items()):
        progress.report("joining polygons", done, len(boxes))
        own = others = np.array(members)
        if points is not None:
            own = others[(points[others, axis] + 2 * TOLERANCE) // pitch[axis] == box[axis]]
        for some in np.array_split(own, 1 + len(own) * len(others) // _MOST_PAIRS):
            yield some, others


def _locate_on_lines(lines: Array, points: Array) -> tuple[Array, Array]:
    """Whether each point lies on each line, away from its ends; and how far along."""
    along, offset = lines[..., 2:] - lines[..., :2], points - lines[..., :2]
    length = measure_lengths(along)
    reached = dot(along, offset) / length
    is_between = (reached > TOLERANCE / 2) & (reached < length - TOLERANCE / 2)
    return is_between & (np.abs(cross(along, offset)) < TOLERANCE * length), reached


def _are_crossing(first: Array, second: Array) -> Array:
    def separates(lines: Array, others: Array) -> Array:
        along = lines[..., 2:] - lines[..., :2]
        start, end = (cross(along, others[..., n : n + 2] - lines[..., :2]) for n in (0, 2))
        found: Array = (start * end < 0) & (np.minimum(np.abs(start), np.abs(end)) > 1e-9)
        return found

    found: Array = separates(first, second) & separates(second, first)
    return found


def _list_windings(lines: Array, points: Array, axis: int) -> Array:
    """Return what each line adds to each point's winding number: 0 unless the two are level."""
    starts, ends = lines[:, :2] - points[:, None], lines[:, 2:] - points[:, None]
    passes = (starts[..., axis] > 0) != (ends[..., axis] > 0)
    found: Array = passes * np.sign(cross(starts, ends))
    return found


def _make_overlap_error(first: int, second: int) -> OptionError:
    return OptionError(f"polygons {min(first, second)} and {max(first, second)} overlap")
