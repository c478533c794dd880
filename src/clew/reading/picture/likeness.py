"""Tell a maze from other pictures. Any two places on a chart are joined by some way, too."""

import numpy as np

from clew.analysis.structure import count_regions_and_loops
from clew.core.arrays import Array, as_array
from clew.core.bits import EAST, SOUTH
from clew.core.layout import Layout
from clew.errors import ReadError
from clew.plane import bitmaps
from clew.reading.picture import thresholds as limits
from clew.reading.picture.body import Body
from clew.reading.picture.lighting import Inks
from clew.reading.picture.survey import NO_MAZE

GIVE_ENDS = "give the start and the finish with `start_pixel` and `finish_pixel`"


def measure_unlikeness(body: Body, floor: Array, in_large_parts: int) -> float:
    """A maze has long corridors of about one width, between walls that hang together.

    Return the weight that speaks against this being one, or raise if it plainly is none.
    """
    length, evenness = _measure_corridors(body, floor)
    area = floor.sum()
    is_misshapen = (
        not (body.has_outer_wall or body.is_open_field)
        or body.thickness > limits.LIKENESS_THICKEST_WALL * body.corridor
        or area < limits.LIKENESS_LEAST_FLOOR * body.inside.sum()
        or in_large_parts < limits.LIKENESS_LEAST_JOINED * area
    )
    lacks_corridors = (
        length < limits.LIKENESS_TINY_LENGTH or evenness < limits.LIKENESS_LEAST_EVENNESS
    )
    if is_misshapen or lacks_corridors or body.has_rival:
        raise ReadError(f"{NO_MAZE}; if it does, {GIVE_ENDS}")
    return float(
        limits.LIKENESS_SHORT_WEIGHT * (length < limits.LIKENESS_SHORT_LENGTH)
        + limits.LIKENESS_BROKEN_WEIGHT * (in_large_parts < limits.LIKENESS_WELL_JOINED * area)
    )


def measure_smallness(body: Body, floor: Array) -> float:
    """Return the weight that speaks against corridors so short, which other readings may beat."""
    length, _ = _measure_corridors(body, floor)
    return limits.LIKENESS_SHORT_WEIGHT * (length < limits.LIKENESS_SHORT_LENGTH)


def check_given_ends(body: Body, inks: Inks, floor: Array, way: Array | None) -> None:
    """Require that the `floor` round the ends is corridors, and that the `way` keeps to them."""
    is_maze = _is_corridors(body, floor) and (way is None or _keeps_to_corridors(body, way))
    if not is_maze and not _is_obstacle_course(inks):
        raise ReadError(f"{NO_MAZE} between that start and that finish")


def check_bare_lattice(layout: Layout) -> None:
    """Refuse straight strips of cells, as a chart's bars and rules make."""
    if layout.of_tiles:  # a game's map may be either
        return
    cells = layout.list_cells()
    regions, _ = count_regions_and_loops(layout)
    ways = np.bitwise_or.reduce(as_array(layout.cells)[as_array(cells)])
    has_turns = ways >> EAST & ways >> SOUTH & 1
    if regions > 1 and not has_turns:
        raise ReadError(NO_MAZE)


def _is_corridors(body: Body, floor: Array) -> bool:
    """The shorter they are, the more likely they are chance, and the more is asked of them."""
    length, evenness = _measure_corridors(body, floor)
    is_walled = not body.is_open_field and body.measure_enclosure() > limits.LIKENESS_WALLED_IN
    if length > limits.LIKENESS_LONG_LENGTH:
        asked = limits.LIKENESS_LEAST_EVENNESS if is_walled else limits.LIKENESS_EVENNESS_IF_LONG
        return length > limits.LIKENESS_VERY_LONG_LENGTH or evenness > asked
    if length <= limits.LIKENESS_TINY_LENGTH:
        return False
    all_floor = body.inside & (body.room > limits.FLOOR_NARROW_ROOM * body.corridor)
    is_most = floor.sum() > limits.LIKENESS_FLOOR_AT_ENDS * np.count_nonzero(all_floor)
    asked = limits.LIKENESS_EVENNESS_IF_WALLED if is_walled else limits.LIKENESS_EVENNESS_IF_OPEN
    return evenness > asked and bool(is_most or body.has_rival)


def _keeps_to_corridors(body: Body, way: Array) -> bool:
    is_in_the_open = body.room[way[:, 1], way[:, 0]] > limits.LIKENESS_OPEN_ROOM * body.corridor
    allowed = max(
        limits.LIKENESS_OPEN_LENGTH * body.corridor, limits.LIKENESS_OPEN_SHARE * len(way)
    )
    return bool(np.count_nonzero(is_in_the_open) < allowed)


def _measure_corridors(body: Body, floor: Array) -> tuple[float, float]:
    """Return their length in widths, and the share of it that has about the usual width."""
    widths = 2 * body.room[bitmaps.find_ridges(body.room) & floor] / body.corridor
    narrowest, widest = limits.LIKENESS_USUAL_WIDTHS
    even = int(np.count_nonzero((widths > narrowest) & (widths < widest)))
    return len(widths) / body.corridor, even / max(len(widths), 1)


def _is_obstacle_course(inks: Inks) -> bool:
    """Whether it is a few plain shapes, and both they and the floor run off the picture."""
    ink, greys = inks.level >= 1, inks.colors[::3, ::3].mean(axis=2)
    low, high = np.percentile(greys, (1, 99))
    is_pure = abs(greys - (low + high) / 2) > limits.COURSE_TONE_DISTANCE * (high - low)
    has_two_tones = np.mean(is_pure) > limits.COURSE_PURE_TONES
    edges = ink[0], ink[-1], ink[:, 0], ink[:, -1]
    fills_the_picture = (
        sum(edge.any() and not edge.all() for edge in edges) >= limits.COURSE_CUT_EDGES
    )
    obstacles = len(bitmaps.label_components(ink, diagonal=True).areas) - 1
    has_a_few = limits.COURSE_FEWEST_OBSTACLES <= obstacles <= limits.COURSE_MOST_OBSTACLES
    return bool(has_two_tones and fills_the_picture and has_a_few)
