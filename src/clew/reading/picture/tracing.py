"""Follow the corridors of any maze, between the likeliest of its ends."""

from typing import NamedTuple

import numpy as np

from clew.core.arrays import Array
from clew.core.layout import Layout
from clew.errors import ReadError
from clew.plane import bitmaps
from clew.reading.assembly import Marks, Tiles, build_tile_maze
from clew.reading.picture import likeness, route_checks, ways
from clew.reading.picture import thresholds as limits
from clew.reading.picture.body import Body
from clew.reading.picture.clues import CENTRE, GIVEN, Clue, list_clues, measure_apart
from clew.reading.picture.floors import NARROW, Floor
from clew.reading.picture.gaps import find_gaps
from clew.reading.picture.likeness import GIVE_ENDS
from clew.reading.picture.pairs import Pair, is_lopsided, list_close_pairs, rank_pairs
from clew.reading.picture.probes import make_unit_vectors, sample_values
from clew.reading.picture.sheets import Sheet
from clew.reading.picture.survey import NO_MAZE
from clew.reading.result import Claim, Hints, Reading


class _Outcome(NamedTuple):
    weight: float
    pairs: list[Pair]  # the best, and its close rivals
    way: Array | None  # between the best pair


class Tracing(NamedTuple):
    """Where a free-form maze lies in its picture. The maze itself is coarse tiles of its floor."""

    floor: Floor
    tile: int
    scale: float
    origin: Array  # of the floor's pixels, in the picture
    ends: dict[int, Array]  # the exact places of the tiles that are ends
    way: Array | None  # the best between those, if there is one

    @property
    def passage(self) -> float:
        return self.floor.body.corridor / self.scale

    def trace_route(self, layout: Layout, route: Array) -> Array:
        """Return a line down the middle of the corridors, in the picture's pixels."""
        points = self.way
        if points is None or route[[0, -1]].tolist() != [*self.ends]:
            start, finish = (self._locate_cell(layout, int(cell)) for cell in route[[0, -1]])
            points = self.floor.find_way(start, finish)
        if points is None:
            raise ReadError(f"no clear corridor joins the start and the finish: {GIVE_ENDS}")
        middles = ways.smooth_way(points, self.floor.body.room) + 0.5
        line: Array = middles / self.scale + self.origin
        return line

    def _locate_cell(self, layout: Layout, cell: int) -> Array:
        if cell in self.ends:
            return self.ends[cell]
        middle = (np.array(layout.grid.position(cell)) + 0.5) * self.tile
        found = bitmaps.find_nearest_pixel(self.floor.mask, middle, self.tile + 1)
        return middle.astype(int) if found is None else found


def trace_body(body: Body, sheet: Sheet, hints: Hints, doubt: float) -> Claim:
    """`doubt` is the weight that speaks against this body and these inks."""
    pixels = (hints.start_pixel, hints.finish_pixel)
    given = [None if at is None else sheet.to_inks(at) - body.corner for at in pixels]
    floor = Floor(body, body.crop(sheet.inks.level))
    if not floor.mask.any():
        raise ReadError(NO_MAZE)
    gaps = find_gaps(body, floor.parts.make_mask(floor.is_main))
    join = _join_given_ends if all(pixels) else _join_found_ends
    weight, pairs, way = join(floor, sheet, gaps, given, doubt)
    if way is None:
        route_checks.check_surely_closed(floor, pairs[0], sheet.inks.is_plain and len(pairs) == 1)
        weight = min(weight, limits.WEIGHT_CLOSED)
    elif body.has_frame:
        route_checks.check_within_walls(body, way)
    reading = _make_reading(floor, sheet, pairs[0], way)._replace(walls=sheet.shade)
    rivals = tuple(
        (sheet.to_pixel(start.place + body.corner), sheet.to_pixel(finish.place + body.corner))
        for _, start, finish in pairs
    )
    return Claim(reading, weight=weight, rivals=rivals if len(pairs) > 1 else ())


def _join_given_ends(
    floor: Floor, sheet: Sheet, gaps: list[Clue], given: list[Array | None], doubt: float
) -> _Outcome:
    body = floor.body
    if all(place is not None and _is_in_a_wall(body, place) for place in given):
        raise ReadError("`start_pixel` and `finish_pixel` both lie on walls")
    _, start, finish = best = rank_pairs(floor, [], gaps, given)[0]
    if (start.place == finish.place).all():
        if (
            measure_apart(body, *(place for place in given if place is not None))
            > limits.END_SAME_PLACE
        ):
            raise ReadError(NO_MAZE)
        raise ReadError("`start_pixel` and `finish_pixel` are at the same place in the maze")
    weight = best.weight - doubt - _measure_doubt(body, gaps, best)
    if weight < limits.WEIGHT_TO_ACCEPT:
        raise ReadError(NO_MAZE)
    way = floor.find_way(start.place, finish.place)
    reached = np.isin(floor.parts.labels, [floor.get_part(end.place) for end in best.ends])
    likeness.check_given_ends(body, sheet.inks, reached, way)
    if way is not None:
        route_checks.check_no_crack(floor, way)
    weight -= limits.DOUBT_GIVEN_ENDS + likeness.measure_smallness(body, reached)
    return _Outcome(weight, [best], None if way is None else _extend_way(body, way, given))


def _join_found_ends(
    floor: Floor, sheet: Sheet, gaps: list[Clue], given: list[Array | None], doubt: float
) -> _Outcome:
    body = floor.body
    doubt += likeness.measure_unlikeness(body, floor.mask, floor.parts.areas[floor.is_main].sum())
    found = list_clues(body, floor.deep, sheet.inks, gaps)
    ranked = rank_pairs(floor, found, gaps, given)
    if not ranked or ranked[0].weight - doubt < limits.WEIGHT_TO_ACCEPT:
        raise ReadError(f"no start or finish was found in the picture: {GIVE_ENDS}")
    pairs = list_close_pairs(floor, ranked)
    _, start, finish = best = pairs[0]
    way = floor.find_way(start.place, finish.place)
    if way is None and sum(clue.weight > limits.WEIGHT_CLEAR_SIGN for clue in found) > 2:
        raise ReadError(f"no clear corridor joins the likeliest start and finish: {GIVE_ENDS}")
    doubt += _measure_doubt(body, found, best) + limits.DOUBT_LOPSIDED * is_lopsided(best)
    if way is not None:
        route_checks.check_no_crack(floor, way)
        route_checks.check_sheltered(floor, way)
        doubt += route_checks.measure_shortness(floor, way)
    weight = best.weight - doubt
    if weight < (limits.WEIGHT_TO_ACCEPT if len(pairs) == 1 else limits.WEIGHT_TO_OFFER):
        raise ReadError(f"the start and the finish are not clearly marked: {GIVE_ENDS}")
    return _Outcome(weight, pairs, way)


def _extend_way(body: Body, way: Array, given: list[Array | None]) -> Array:
    """Lead on to each given pixel, where nothing stands between."""
    for place in given:
        assert place is not None
        steps = int(np.abs(place - way[0]).max())
        onward = np.linspace(place, way[0], steps, endpoint=False).round().astype(int)
        is_within = ((onward >= 0) & (onward < body.walls.shape[::-1])).all()
        way = (
            np.vstack([onward, way])
            if is_within and not sample_values(body.walls, onward).any()
            else way
        )
        way = way[::-1]
    return way


def _is_in_a_wall(body: Body, place: Array) -> bool:
    around = place + limits.GIVEN_WALL_DEPTH * body.corridor * make_unit_vectors(8)
    return bool(sample_values(body.walls, around).all())


def _measure_doubt(body: Body, found: list[Clue], pair: Pair) -> float:
    """Signs that are no ends, and an outline with no wall along it, show a misjudged picture."""
    crowding = max(body.crowding - limits.DOUBT_CROWDING_FROM, 0)
    doubt = _weigh_idle_signs(body, found, pair)
    doubt += min(limits.DOUBT_CROWDING * crowding, limits.DOUBT_CROWDING_MOST)
    if not body.is_open_field:
        unwalled = max(limits.DOUBT_UNWALLED_BELOW - body.measure_enclosure(), 0)
        doubt += limits.DOUBT_UNWALLED * unwalled
    return doubt


def _weigh_idle_signs(body: Body, found: list[Clue], pair: Pair) -> float:
    """Return the doubt cast by the signs that this pair leaves unexplained."""
    idle = sum(
        clue.weight
        for clue in found
        if clue.shown_by != CENTRE
        and all(
            measure_apart(body, clue.place, end.place) > limits.END_SAME_PLACE for end in pair.ends
        )
    )
    are_given = all(end.shown_by == GIVEN for end in pair.ends)
    most = limits.DOUBT_IDLE_MOST_GIVEN if are_given else limits.DOUBT_IDLE_MOST
    return min(limits.DOUBT_IDLE_SIGN * idle, most)


def _make_reading(floor: Floor, sheet: Sheet, pair: Pair, way: Array | None) -> Reading:
    """Cut the floor into tiles so small that no two neighbours span a wall."""
    tile = max(1, int(limits.ROUTE_TILE * NARROW * floor.body.corridor))
    walls = ~bitmaps.block_reduce_max(floor.mask, tile)
    start, finish = (tuple((end.place // tile).tolist()) for end in pair.ends)
    marks = Marks(start, [finish], pair.start.shown_by, pair.finish.shown_by)
    tiles = Tiles(walls.tobytes(), *walls.shape[::-1])
    reading = build_tile_maze(tiles, marks, gaps_are_ends=False)
    places = {
        reading.layout.grid.find_cell(at): end.place
        for at, end in zip((start, finish), pair.ends, strict=True)
    }
    origin = sheet.origin + floor.body.corner / sheet.scale
    return reading._replace(placement=Tracing(floor, tile, sheet.scale, origin, places, way))
