"""Check a traced route, or the lack of one, against the picture."""

import numpy as np

from clew.core.arrays import Array
from clew.errors import ReadError
from clew.plane import bitmaps
from clew.reading.picture import thresholds as limits
from clew.reading.picture.body import Body
from clew.reading.picture.floors import WIDE, Floor
from clew.reading.picture.likeness import GIVE_ENDS
from clew.reading.picture.pairs import Pair
from clew.reading.picture.probes import sample_values

_GOES_ROUND = f"the only route goes round the outside of the maze: {GIVE_ENDS}"


def check_no_crack(floor: Floor, way: Array) -> None:
    """Refuse a route that crosses ink nearly as dark as the wall beside it."""
    body, (x, y) = floor.body, _trim_ends(floor, way, limits.ROUTE_CRACK_MARGIN).T
    level = floor.level[y, x]
    is_near_wall = body.room[y, x] < WIDE * body.corridor
    if ((level > limits.ROUTE_CRACK_LEVEL) & (level < 1) & is_near_wall).any():
        raise ReadError(
            "the only route goes through what looks like a flaw in a wall: try a sharper picture"
        )


def measure_shortness(floor: Floor, way: Array) -> float:
    """Return the weight that speaks against a route so short. A true one crosses its maze."""
    span = 4 * int(np.ptp(np.argwhere(floor.body.inside[::4, ::4]), axis=0).max())
    if len(way) < max(
        limits.ROUTE_SHORTEST * floor.body.corridor, limits.ROUTE_SHORTEST_SHARE * span
    ):
        raise ReadError(
            "the start and the finish that were detected are too close together to be right: "
            f"{GIVE_ENDS}"
        )
    return limits.DOUBT_SHORT_ROUTE * max(limits.ROUTE_FULL_LENGTH - len(way) / span, 0)


def check_sheltered(floor: Floor, way: Array) -> None:
    """Refuse a route with no wall between it and the outside, or only a frame."""
    body, (x, y) = floor.body, way.T
    if body.is_open_field:
        return
    room = body.room[y, x]
    shelter = bitmaps.distance_transform(~body.inside)[y, x] - room
    least = min(limits.ROUTE_SHELTER, body.thickness - limits.ROUTE_OUTLINE_ERROR)
    exposed = _trim_ends(floor, shelter, limits.ROUTE_SHELTER_MARGIN) < least
    is_exposed = exposed.sum() > limits.ROUTE_MOST_EXPOSED * body.corridor
    hugs_outline = np.median(shelter) < body.thickness / 2
    if is_exposed or hugs_outline:
        raise ReadError(_GOES_ROUND)


def check_within_walls(body: Body, way: Array) -> None:
    """Refuse a route that passes by the walls that stand free, as it would inside a frame."""
    step = max(1, int(limits.ROUTE_SAMPLING * body.corridor))
    inside = body.inside[::step, ::step]
    pieces = bitmaps.label_components(bitmaps.block_reduce_max(body.walls, step) & inside, True)
    is_free = pieces.count_pixels(bitmaps.dilate(bitmaps.dilate(~inside))) == 0
    is_long = pieces.sizes.max(axis=1) * step > limits.ROUTE_LONG_WALL * body.corridor
    core = bitmaps.fill_between(pieces.make_mask(is_free & is_long))
    is_large = core.sum() > limits.ROUTE_LEAST_CORE * inside.sum()
    if is_large and sample_values(core, way // step).mean() < limits.ROUTE_IN_CORE:
        raise ReadError(_GOES_ROUND)


def check_surely_closed(floor: Floor, pair: Pair, is_clear: bool) -> None:
    """Require that the ends' parts are all the floor, and stay apart if only deep ink is wall."""
    body, parts = floor.body, floor.parts
    numbers = [floor.get_part(end.place) for end in pair.ends]
    sure_walls = body.walls & (floor.level > limits.CLOSED_INK_LEVEL)
    loose = bitmaps.label_components(body.inside & ~sure_walls).labels
    first, second = (loose[end.place[1], end.place[0]] for end in pair.ends)
    is_all = parts.areas[numbers].sum() > limits.CLOSED_FLOOR_SHARE * parts.areas.sum()
    if not is_all or first == second or not is_clear:
        raise ReadError(
            "no clear corridor joins the start and the finish, but the picture is too unclear to "
            f"be sure that there is no route: try a sharper one, or {GIVE_ENDS}"
        )


def _trim_ends(floor: Floor, steps: Array, corridors: float) -> Array:
    margin = int(corridors * floor.body.corridor)
    return steps[margin : -margin - 1]
