"""Offer a picture as exact square cells, and weigh that reading."""

from functools import partial

import numpy as np

from clew.analysis.structure import count_regions_and_loops
from clew.core.arrays import Array, arrange_by_position, as_array
from clew.core.bits import EAST, SOUTH
from clew.core.flood import Flood
from clew.core.layout import Layout
from clew.errors import ReadError
from clew.plane import bitmaps
from clew.reading.judge import SURE
from clew.reading.picture import doorways, likeness, square_maze
from clew.reading.picture import thresholds as limits
from clew.reading.picture.grid_lines import find_ink_box
from clew.reading.picture.likeness import GIVE_ENDS
from clew.reading.picture.palettes import has_strange_colors, index_colors
from clew.reading.picture.pointers import read_gap_heading
from clew.reading.picture.probes import measure_contrast, measure_symmetry, sample_colors
from clew.reading.picture.sheets import Sheet
from clew.reading.picture.spots import find_spots
from clew.reading.result import Claim, Hints, Reading
from clew.render.raster.bitmap import Bitmap
from clew.render.raster.placement import Placement

_NO_ROUTE = f"no clear corridor joins the start and the finish: {GIVE_ENDS}"
_STRANGE_COLORS = f"it is not clear which of its colours are walls and which are marks: {GIVE_ENDS}"


def claim_crisp_cells(picture: Bitmap, origin: Array, hints: Hints, is_cut_out: bool) -> Claim:
    """A cut-out picture is most often an icon, so it must look like a maze too."""
    indexed = index_colors(picture)
    reading = square_maze.read(indexed, hints)
    doorways.check_faint_walls(reading, picture)
    _check_given_floor(reading, picture, [np.add(at, 0.5) - origin for at in hints.pixels])
    reading = _order_ends(_reject_symbol(reading) if is_cut_out else reading, picture)
    has_broken_walls = partial(doorways.has_broken_walls, reading, picture)
    reading = _place_ends(_move_placement(reading, 1, origin), hints)
    is_beyond_doubt = square_maze.is_beyond_doubt(reading)
    if is_beyond_doubt and has_broken_walls():
        raise ReadError(_NO_ROUTE)
    is_closed = not is_beyond_doubt and not _has_route(reading, hints)
    is_in_many_parts = is_closed and not _has_one_barrier(reading, hints)
    if (is_in_many_parts and not _is_closed_tiles(reading)) or (is_closed and has_broken_walls()):
        raise ReadError(_NO_ROUTE)
    most_paint = 1 if is_closed else limits.LATTICE_SHADED_FLOOR
    if (is_closed or _is_guessed(reading, hints)) and has_strange_colors(indexed, most_paint):
        raise ReadError(_STRANGE_COLORS)
    is_framed = _has_ring_road(reading.layout) and has_wide_corridors(reading.layout)
    is_unsure = is_in_many_parts or (is_framed and not reading.layout.of_tiles)
    is_unsure |= _is_guessed(reading, hints) and "the gap" in (reading.start_by, reading.finish_by)
    return Claim(reading, weight=limits.LATTICE_UNSURE_WEIGHT if is_unsure else SURE)


def _is_guessed(reading: Reading, hints: Hints) -> bool:
    shown_by = {"start": reading.start_by, "finish": reading.finish_by}
    return bool(hints.list_missing(end for end, sign in shown_by.items() if sign == "the corner"))


def claim_inked_cells(sheet: Sheet, hints: Hints) -> Claim:
    inks = sheet.inks
    reading = square_maze.read_ink(
        inks.level >= limits.LATTICE_WALL_LEVEL,
        lambda place: square_maze.choose_marks(
            find_spots(inks.paint, inks.colors, place.passage), place
        ),
    )
    picture = Bitmap(inks.colors)
    doorways.check_faint_walls(reading, picture)
    _check_given_floor(reading, picture, [*map(sheet.to_inks, hints.pixels)])
    if _has_ring_road(reading.layout):
        raise ReadError(f"the only route goes round the outside of the maze: {GIVE_ENDS}")
    reading = _order_ends(_reject_symbol(reading), picture)._replace(walls=sheet.shade)
    reading = _place_ends(_move_placement(reading, sheet.scale, sheet.origin), hints)
    if not _has_route(reading, hints):
        raise ReadError(_NO_ROUTE)
    is_guessed = _is_guessed(reading, hints)
    weight = limits.LATTICE_GUESSED_WEIGHT if is_guessed else SURE + limits.LATTICE_SHOWN_BONUS
    return Claim(reading, weight=weight - sheet.doubt)


def has_wide_corridors(layout: Layout) -> bool:
    """Whether many posts stand free, as where the lattice is finer than the maze's own cells."""
    states = arrange_by_position(layout.grid, as_array(layout.cells))
    east, south = (states >> direction & 1 for direction in (EAST, SOUTH))
    free_posts = np.count_nonzero(east[:-1, :-1] & east[1:, :-1] & south[:-1, :-1] & south[:-1, 1:])
    return bool(free_posts > limits.LATTICE_MOST_FREE_POSTS * np.count_nonzero(east | south))


def _move_placement(reading: Reading, scale: float, origin: Array) -> Reading:
    place = reading.placement
    assert isinstance(place, Placement)
    moved = Placement(
        place.xs / scale + origin[0], place.ys / scale + origin[1], place.passage / scale
    )
    return reading._replace(placement=moved)


def _order_ends(reading: Reading, picture: Bitmap) -> Reading:
    return _follow_letters(_follow_arrows(reading, picture), picture)


def _follow_letters(reading: Reading, picture: Bitmap) -> Reading:
    """An S looks the same upside down, as a start's dot does. A G, an F or a star does not."""
    layout, place = reading.layout, reading.placement
    assert isinstance(place, Placement)
    is_too_fine = place.passage < limits.LETTER_NARROWEST_CORRIDOR
    if is_too_fine or not reading.start_by == reading.finish_by == "the dot":
        return reading
    symmetries = []
    for x, y in map(layout.grid.position, (layout.start, layout.finishes[0])):
        box = np.tile([place.xs[x], place.ys[y]], 2) + 0.45 * place.passage * np.array(
            [-1, -1, 1, 1]
        )
        grey = picture.crop(box.clip(0).astype(int)).to_grey()
        found = bitmaps.label_components(np.abs(grey - np.median(grey)) > np.ptp(grey) / 2, True)
        number = (
            np.abs(found.boxes - np.tile(grey.shape[::-1], 2) / 2).max(axis=1)[1:].argsort()[:1] + 1
        )
        symmetries.append(measure_symmetry(found, int(number[0])) if len(number) else 0)
    return (
        _swap_ends(reading)
        if symmetries[1] > symmetries[0] + limits.LETTER_SYMMETRY_LEAD
        else reading
    )


def _swap_ends(reading: Reading) -> Reading:
    layout = reading.layout
    layout = layout.with_ends(layout.finishes[0], (layout.start,)).with_gaps(layout.gaps)
    return reading._replace(layout=layout, start_by=reading.finish_by, finish_by=reading.start_by)


def _check_given_floor(reading: Reading, picture: Bitmap, given: list[Array]) -> None:
    """Given ends lie on the floor or on marks, whose colours are rare, and not both on walls."""
    place = reading.placement
    assert isinstance(place, Placement)
    if len(given) < 2:
        return
    ends = sample_colors(picture, np.array(given))
    cells = [place.find_cell(pixel) for pixel in given]
    middles = sample_colors(picture, np.array([(place.xs[x], place.ys[y]) for x, y in cells]))
    page = sample_colors(picture, np.mgrid[0:1:40j, 0:1:40j].reshape(2, -1).T * picture.size)
    shares = (measure_contrast(page, ends[:, None]) < limits.SHADE_SAME_COLOR).mean(axis=1)
    is_other = measure_contrast(ends, middles) > limits.SHADE_SAME_COLOR
    if (is_other & (shares > limits.SHADE_COMMON_COLOR)).all():
        raise ReadError("`start_pixel` and `finish_pixel` both lie on walls")


def _has_ring_road(layout: Layout) -> bool:
    """Whether its outermost cells are one open ring, as the margin within a frame would be."""
    states = arrange_by_position(layout.grid, as_array(layout.cells))
    is_open = (states >> EAST | states >> SOUTH) & 1
    if not is_open.any():
        return False
    states = states[find_ink_box(is_open)]
    return min(states.shape) > 2 and bool(
        (states[[0, -1], :-1] >> EAST & 1).all() and (states[:-1, [0, -1]] >> SOUTH & 1).all()
    )


def _follow_arrows(reading: Reading, picture: Bitmap) -> Reading:
    """Swap the ends, if arrows lead out at the start or in at the finish."""
    layout, place = reading.layout, reading.placement
    assert isinstance(place, Placement)
    if len(layout.finishes) > 1 or not 0 < len(layout.gaps) <= 2:
        return reading
    votes = 0
    for cell, side in layout.gaps:
        x, y = layout.grid.position(cell)
        heading = read_gap_heading(picture, np.array([place.xs[x], place.ys[y]]), side, place)
        votes += heading * ((cell == layout.start) - (cell == layout.finishes[0]))
    return reading if votes >= 0 else _swap_ends(reading)


def _reject_symbol(reading: Reading) -> Reading:
    cells = len(reading.layout.list_cells())
    if count_regions_and_loops(reading.layout)[1] > cells / limits.LATTICE_CELLS_PER_LOOP:
        raise ReadError("the picture has too few walls to be recognised as a maze")
    return reading


def _move_finish_to_centre(reading: Reading) -> Reading:
    """A maze with one gap and a room in its middle leads from the one to the other."""
    layout, grid = reading.layout, reading.layout.grid
    if {reading.start_by, reading.finish_by} != {"the gap", "the corner"} or layout.of_tiles:
        return reading
    if min(grid.width, grid.height) <= limits.LATTICE_TINY_SIDE:
        return reading
    middle = grid.find_cell(((grid.width - 1) // 2, (grid.height - 1) // 2))
    opposite = layout.passages(middle + grid.stride + 1) >> 2
    if layout.passages(middle) & opposite & 3 != 3:  # four cells round a post with no wall
        return reading
    layout = layout.with_ends(layout.gaps[0][0], (middle,)).with_gaps(layout.gaps)
    return reading._replace(layout=layout, start_by="the gap", finish_by="the centre")


def _place_ends(reading: Reading, hints: Hints) -> Reading:
    reading = _move_finish_to_centre(reading)
    place, layout = reading.placement, reading.layout
    assert isinstance(place, Placement)
    is_bare = reading.unknown or reading.start_by == reading.finish_by == "the corner"
    if is_bare and (hints.start_pixel or hints.finish_pixel):
        likeness.check_bare_lattice(layout)
    is_alone = not (hints.start_pixel and hints.finish_pixel)
    for role, pixel in (("start", hints.start_pixel), ("finish", hints.finish_pixel)):
        if pixel:
            cell = layout.grid.find_cell(place.find_cell(np.array(pixel) + 0.5))
            if not layout.passages(cell):
                raise ReadError(f"`{role}_pixel` is not in a corridor of the maze")
            reading = _move_end(reading, role, cell, is_alone)
    return reading


def _move_end(reading: Reading, role: str, cell: int, is_alone: bool) -> Reading:
    """If the only given end falls on the other end, the two were read the wrong way round."""
    layout = reading.layout
    if role == "start":
        is_swapped = is_alone and cell in layout.finishes
        moved = layout.with_ends(cell, (layout.start,) if is_swapped else layout.finishes)
        reading = reading._replace(start_by="")
    else:
        is_swapped = is_alone and cell == layout.start
        moved = layout.with_ends(layout.finishes[0] if is_swapped else layout.start, (cell,))
        reading = reading._replace(finish_by="")
    unknown = tuple(end for end in reading.unknown if end != role)
    return reading._replace(layout=moved.with_gaps(layout.gaps), unknown=unknown)


def _has_route(reading: Reading, hints: Hints) -> bool:
    if hints.list_missing(reading.unknown):
        raise ReadError(f"{reading.doubt}: {GIVE_ENDS}")
    layout = reading.layout.with_ends_at(hints.start, hints.finishes)
    is_meant = len(layout.list_cells()) == 1 or hints.start or hints.start_pixel
    if layout.start in layout.finishes and not is_meant:
        raise ReadError(f"the route would end where it starts: {GIVE_ENDS}")
    return bool(Flood(layout.grid, layout.cells).spread((layout.start,), layout.finishes))


def _has_one_barrier(reading: Reading, hints: Hints) -> bool:
    """Whether the two ends reach nearly all of the maze between them."""
    layout = reading.layout.with_ends_at(hints.start, hints.finishes)
    flood = Flood(layout.grid, layout.cells)
    flood.spread((layout.start, *layout.finishes))
    cells: int = len(layout.list_cells())
    reaches_most = int(flood.reached) > limits.LATTICE_NEARLY_ALL * cells
    return reaches_most and not _is_cut_right_through(layout)


def _is_closed_tiles(reading: Reading) -> bool:
    """Exact tiles may lie in many parts, as a game's map does."""
    layout = reading.layout
    has_ends = not reading.unknown and layout.start not in layout.finishes
    return layout.of_tiles and has_ends and not _is_cut_right_through(layout)


def _is_cut_right_through(layout: Layout) -> bool:
    """By one straight wall, as where two mazes touch."""
    states = arrange_by_position(layout.grid, as_array(layout.cells))
    if min(states.shape) <= limits.LATTICE_TINY_SIDE:
        return False
    across, down = (states >> EAST & 1).max(axis=0), (states >> SOUTH & 1).max(axis=1)
    inner = slice(limits.LATTICE_CUT_MARGIN, -limits.LATTICE_CUT_MARGIN - 1)
    return not (across[inner].all() and down[inner].all())
