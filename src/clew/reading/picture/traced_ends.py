"""Choose the start and finish of a traced maze from its marks, its gaps and its centre."""

from typing import NamedTuple

import numpy as np

from clew.core.arrays import Array
from clew.errors import ReadError
from clew.plane import bitmaps
from clew.reading.picture import spots
from clew.reading.picture.body import Body
from clew.reading.picture.spots import Spot

GIVE_ENDS = "give the ends with `start_pixel` and `finish_pixel`"
_NEAR = 3.0  # corridors from a gap, for a mark that means that gap


class End(NamedTuple):
    place: Array
    shown_by: str


def find_gaps(body: Body, floor: Array) -> list[Array]:
    """List the places where this floor reaches the outside, in reading order."""
    rim = floor & bitmaps.dilate(bitmaps.dilate(~body.inside))
    if not rim.any() and body.thickness > body.corridor / 3:  # a sketch's guide line may run across
        rim = floor & (
            bitmaps.distance_transform(~body.inside)
            < body.room[floor].min(initial=body.corridor) + body.thickness / 4 + 1
        )
    found = bitmaps.label_components(rim, diagonal=True)
    places: list[Array] = []
    for number in np.argsort(-found.areas)[: min(len(found.areas) - 1, 50)]:
        left, top, right, bottom = found.boxes[number]
        points = np.argwhere(found.labels[top:bottom, left:right] == number)[:, ::-1] + (left, top)
        place = points[np.hypot(*(points - found.centres[number]).T).argmin()]
        if not any(np.hypot(*(place - other)) < body.corridor for other in places):
            places.append(place)
    return sorted(places, key=lambda place: (place[1] // (3 * body.corridor), place[0]))


def choose_ends(body: Body, floor: Array, gaps: list[Array], painted: list[Spot]) -> list[End]:
    """Return the start and each finish. Prefer marks, then two gaps, then a gap and the centre."""
    marks = _place_marks(body, floor, gaps, painted) or _place_marks(
        body, floor, gaps, [Spot(at, "") for at in body.dots]
    )
    colors = [mark.color for mark in marks]
    has_several_finishes = colors[:1] == ["green"] and set(colors[1:]) == {"red"}
    if len(marks) == 2 or has_several_finishes:
        return [End(mark.place, mark.color or "the dot") for mark in marks]
    ends = [End(gap, "the gap") for gap in gaps]
    if len(gaps) == 2:
        is_reversed = colors == ["red"] and is_near(body, marks[0].place, gaps[0])
        return ends[:: -1 if is_reversed else 1]
    if len(gaps) == 1 and len(marks) == 1 and not is_near(body, marks[0].place, gaps[0]):
        ends.append(End(marks[0].place, colors[0] or "the dot"))
        return ends[:: -1 if colors == ["green"] else 1]
    if len(gaps) == 1 and len(marks) < 2 and (centre := _find_centre(body, floor)) is not None:
        return [*ends, End(centre, "the centre")]
    found = f"{_format_count(len(gaps), 'gap')} and {_format_count(len(marks), 'mark')}"
    raise ReadError(f"the maze has {found}: {GIVE_ENDS}")


def _format_count(count: int, thing: str) -> str:
    return f"{count or 'no'} {thing}{'s' * (count != 1)}"


def snap_to_floor(
    body: Body, floor: Array, gaps: list[Array], place: Array, reach: float
) -> Array | None:
    """Return the nearest floor pixel or, from outside the maze, a gap within `reach` corridors."""
    x, y = np.rint(place).astype(int)
    if 0 <= y < len(floor) and 0 <= x < floor.shape[1] and body.inside[y, x]:
        return bitmaps.find_nearest_pixel(floor, place, max(body.corridor, 3))
    away = [float(np.hypot(*(gap - place))) for gap in gaps]
    return gaps[int(np.argmin(away))] if away and min(away) < reach * body.corridor else None


def _place_marks(body: Body, floor: Array, gaps: list[Array], found: list[Spot]) -> list[Spot]:
    marks: list[Spot] = []
    for spot in found:
        place = snap_to_floor(body, floor, gaps, spot.place, 2 * _NEAR)
        is_again = place is not None and any(
            np.hypot(*(place - mark.place))
            < (1 + 2 * (mark.color == spot.color != "")) * body.corridor * 0.7
            for mark in marks
        )
        if (
            place is not None
            and spot.is_a_word
            and (centre := _find_centre(body, floor)) is not None
        ):
            is_in_the_room = np.hypot(*(place - centre)) < 2 * body.room[centre[1], centre[0]]
            place = centre if is_in_the_room else place
        if place is not None and not is_again:
            marks.append(spot._replace(place=place))
    return spots.sort_spots(marks)


def is_near(body: Body, first: Array, second: Array) -> bool:
    return bool(np.hypot(*(first - second)) < _NEAR * body.corridor)


def _find_centre(body: Body, floor: Array) -> Array | None:
    """Return the middle of the maze, if it has a room there or is round."""
    rows, columns = np.nonzero(body.inside[::2, ::2])
    points = 2 * np.column_stack([columns, rows])
    middle = points.mean(axis=0)
    radius = np.hypot(*(points - middle).T).max()
    place = bitmaps.find_nearest_pixel(
        floor & (body.room > 0.42 * body.corridor), middle, body.corridor
    )
    if place is None:
        return None
    room, away = body.room[points[:, 1], points[:, 0]], np.hypot(*(points - middle).T)
    widest = room[away < body.corridor + 2].max(initial=0)
    elsewhere = room[(away > 2 * widest) & floor[points[:, 1], points[:, 0]]].max(initial=0)
    has_room = widest > max(0.9 * body.corridor, 1.1 * elsewhere)
    return place if has_room or 4 * len(points) > 0.8 * np.pi * radius**2 else None
