"""Read a picture of a square maze: one pixel for each tile, or drawn at any size."""

from collections.abc import Callable, Iterator
from contextlib import suppress

import numpy as np

from clew.analysis.structure import count_regions_and_loops
from clew.core.arrays import Array
from clew.core.layout import Layout
from clew.errors import ReadError
from clew.reading.assembly import Marks, Point, Tiles, assign_ends, build_tile_maze, has_outer_wall
from clew.reading.outlines import build_lattice, remove_open_ground
from clew.reading.picture import grid_lines, matching, open_ground, palettes
from clew.reading.picture import thresholds as limits
from clew.reading.picture.grid_lines import Axis
from clew.reading.picture.palettes import IndexedPicture
from clew.reading.picture.spots import Spot, find_spots, sort_spots
from clew.reading.result import Hints, Reading
from clew.render import colors
from clew.render.raster.placement import Placement

_NO_MAZE = "the picture does not show a square maze with straight, evenly spaced walls"
_AT_THE_START = "the star"


def read(picture: IndexedPicture, hints: Hints) -> Reading:
    try:
        return _read_either_shade(picture, hints)
    except ReadError:
        if not (depth := palettes.measure_frame(picture)):
            raise
    return _read_either_shade(palettes.paint_over_frame(picture, depth), hints)


def _read_either_shade(picture: IndexedPicture, hints: Hints) -> Reading:
    outer, inner = palettes.find_main_colors(picture)
    dark, light = (outer, inner) if palettes.is_darker(outer, inner) else (inner, outer)
    if hints.wall is not None:
        is_dark = hints.wall == "dark"
        return _read_colors(picture, *((light, dark) if is_dark else (dark, light)))

    # Walls are dark, unless that reads badly and the light colour frames a sound maze.
    try:
        usual = _read_colors(picture, light, dark)
    except ReadError:
        if unusual := _read_light_walls(picture, dark, light):
            return unusual
        raise
    is_on_a_light_page = outer is light and not usual.doubt
    unusual = None if is_on_a_light_page else _read_light_walls(picture, dark, light)
    return unusual if unusual and _list_faults(unusual) < _list_faults(usual) else usual


def _read_light_walls(picture: IndexedPicture, dark: Array, light: Array) -> Reading | None:
    try:
        found = _read_colors(picture, dark, light, must_frame=True)
    except ReadError:
        return None
    layout = found.layout
    is_a_ring = layout.count_by_degree()[2] == len(layout.list_cells())  # a dark box's own wall
    return None if is_a_ring or any(_list_faults(found)[:2]) else found


def _list_faults(reading: Reading) -> tuple[bool, bool, bool]:
    regions, loops = count_regions_and_loops(reading.layout)
    return bool(reading.doubt), regions > 1, loops > 0


def _read_colors(
    picture: IndexedPicture, floor: Array, wall: Array, must_frame: bool = False
) -> Reading:
    is_paint = palettes.is_paint(picture, floor, wall)
    shade = "dark" if palettes.is_darker(wall, floor) else "light"
    ink = palettes.find_wall_pixels(picture, floor, wall)

    def find_marks(place: Placement) -> Marks:
        return find_painted_marks(place, picture.keys, picture.palette, is_paint)

    has_two_colors = (
        np.sort(picture.counts)[-2:].sum() > limits.SQUARE_TWO_COLORS * picture.counts.sum()
    )
    is_crisp = has_two_colors or palettes.is_flat(picture, floor, wall)
    reading = read_ink(ink, find_marks, must_frame, bool(is_crisp))
    is_a_frame = _has_no_inner_walls(reading.layout) or (
        ink[0, 0] and palettes.measure_frame(picture)
    )
    if is_a_frame and palettes.has_other_colors(picture, floor, wall):
        raise ReadError(_NO_MAZE)  # this is a frame, round walls of another colour
    return reading._replace(walls=shade)


def _has_no_inner_walls(layout: Layout) -> bool:
    width, height = layout.grid.width, layout.grid.height
    passages = sum(count * cells for count, cells in enumerate(layout.count_by_degree())) // 2
    return not layout.gaps and passages == 2 * width * height - width - height


def read_ink(
    ink: Array,
    find_marks: Callable[[Placement], Marks],
    must_frame: bool = False,
    is_crisp: bool = False,
) -> Reading:
    """Read the exact maze, and refuse it unless its walls, drawn again, match the ink."""
    if not ink.any():
        raise ReadError(_NO_MAZE)
    box = reading = None
    with suppress(ReadError):
        box = grid_lines.find_maze_box(ink)
        reading = _read_box(ink, box, find_marks, must_frame, is_crisp)
    if is_crisp and (not reading or reading.doubt):
        # An outer wall that no inner wall touches looks like a frame, and one that entrances cut
        # in two looks like two things.
        whole, mended = grid_lines.find_ink_box(ink), _fill_hairlines(ink)
        if whole != box or (mended != ink).any():
            with suppress(ReadError):
                other = _read_box(mended, whole, find_marks, must_frame, is_crisp)
                reading = reading if any(_list_faults(other)[:2]) else other
    if not reading:
        raise ReadError(_NO_MAZE)
    return reading


def _fill_hairlines(ink: Array) -> Array:
    """Where filled shapes abut in a vector drawing, a line of one pixel may show between them."""
    if _has_thin_passages(ink):
        return ink
    filled = ink.copy()
    for lines in (filled, filled.T):
        lines[:, 1:-1] |= lines[:, :-2] & lines[:, 2:]
    return filled


def _read_box(
    ink: Array,
    box: tuple[slice, slice],
    find_marks: Callable[[Placement], Marks],
    must_frame: bool,
    is_crisp: bool,
) -> Reading:
    rows, columns = box
    ink = ink[rows, columns]
    if min(ink.shape) < 3 or (must_frame and not _is_framed(ink)):
        raise ReadError(_NO_MAZE)
    tiles, place, dots = _find_tiles(ink, is_crisp, may_guess=is_crisp and not must_frame)
    del ink
    place = Placement(place.xs + columns.start, place.ys + rows.start, place.passage)
    found = Tiles(tiles.tobytes(), tiles.shape[1], tiles.shape[0])
    del tiles
    ends = find_marks(place)
    if dots is None:
        if not has_outer_wall(found):
            raise ReadError("the picture has no outer wall, so it does not look like a maze")
        return build_tile_maze(found, ends)._replace(placement=place)
    layout = build_lattice(found)
    if dots and ends == Marks():
        if len(dots) != 2:
            raise ReadError(_NO_MAZE)
        ends = Marks(dots[0], dots[1:], "the dot", "the dot")
    if (
        not ends.finishes
        and not layout.gaps
        and 2 * len(layout.list_cells()) < layout.grid.count_cells()
    ):
        raise ReadError(_NO_MAZE)  # thin lines, taken for tunnels through the page round them
    inside = _find_inside(layout, found, ends)
    if (
        inside.is_masked
        and limits.SQUARE_PLACES_PER_CELL * len(inside.list_cells()) < layout.grid.count_cells()
    ):
        raise ReadError(_NO_MAZE)  # the lattice is too fine: nearly all of it is open ground
    return assign_ends(inside, ends)._replace(placement=place)


def _find_inside(layout: Layout, found: Tiles, ends: Marks) -> Layout:
    if len(layout.gaps) <= 2:
        return layout
    if ends.start is None or not ends.finishes:
        return remove_open_ground(layout)
    tiles = np.frombuffer(found.walls, bool).reshape(found.height, found.width)
    inside = open_ground.keep_maze_cells(layout, tiles, [ends.start, *ends.finishes])
    return inside if inside and not _is_too_fine(inside) else remove_open_ground(layout)


def _is_too_fine(layout: Layout) -> bool:
    """Whether it is in parts that are mostly open, as where a lattice cuts up wide corridors."""
    regions, loops = count_regions_and_loops(layout)
    return regions > 1 and limits.SQUARE_CELLS_PER_LOOP * loops > len(layout.list_cells())


def is_beyond_doubt(reading: Reading) -> bool:
    """Whether the picture plainly shows a maze with no route, or with a finish at its start."""
    return reading.finish_by == _AT_THE_START or _is_closed_lattice(reading)


def _is_closed_lattice(reading: Reading) -> bool:
    """Whether these are exact cells, walled in and in many parts, as percolation leaves them."""
    layout = reading.layout
    ends = {layout.start, *layout.finishes}
    if layout.of_tiles or reading.unknown or len(ends) < 2:
        return False
    is_in_many_parts = 2 < count_regions_and_loops(layout)[0] < len(layout.list_cells())
    is_walled_in = all(cell in ends for cell, _ in layout.gaps)
    return is_in_many_parts and is_walled_in and not _is_too_fine(layout)


def _is_framed(ink: Array) -> bool:
    """Whether the border is all wall but for two gaps at most; the second pixel in may serve."""
    depth = (
        2
        if min(ink.shape) > limits.SQUARE_DEEP_BORDER_SIZE
        and ink[1, :].mean() > limits.SQUARE_DEEP_BORDER_INK
        and ink[:, 1].mean() > limits.SQUARE_DEEP_BORDER_INK
        else 1
    )
    sides = (
        ink[:depth].max(0),
        ink[:, -depth:].max(1),
        ink[-depth:, ::-1].max(0),
        ink[::-1, :depth].max(1),
    )
    ring = np.concatenate([side[depth:-depth] for side in sides])
    return bool(
        np.count_nonzero(ring & ~np.roll(ring, 1)) <= 2 and ring.mean() > limits.SQUARE_BORDER_INK
    )


def _find_tiles(
    ink: Array, is_crisp: bool, may_guess: bool
) -> tuple[Array, Placement, list[Point] | None]:
    """Return the tiles, where their cells lie, and any dots (None unless it is a lattice)."""
    height, width = ink.shape
    if _has_thin_passages(ink):
        if not is_crisp:
            raise ReadError(_NO_MAZE)
        return ink, Placement(np.arange(width) + 0.5, np.arange(height) + 0.5, 1), None
    for across, down, tiles in _sample_lattices(ink, may_guess):
        if tiles is not None and _is_an_empty_box(tiles):
            across, down = _divide_empty_box(ink, across, down)
            tiles = grid_lines.sample_tiles(ink, across, down)
        if (
            tiles is not None
            and limits.SQUARE_NARROWEST_CELL < across.pitch / down.pitch < limits.SQUARE_WIDEST_CELL
        ):
            dots = matching.take_dots(ink, tiles, across, down)
            if matching.matches_lattice(ink, tiles, across, down, dots):
                passage = min(axis.pitch - axis.wall for axis in (across, down))
                return (
                    tiles,
                    Placement(across.list_middles()[1::2], down.list_middles()[1::2], passage),
                    dots,
                )
    if counts := grid_lines.count_tiles(ink):
        xs, ys = (
            (np.arange(n) + 0.5) * size / n for n, size in zip(counts, (width, height), strict=True)
        )
        tiles = ink[np.ix_(ys.astype(int), xs.astype(int))]
        if (
            limits.SQUARE_NARROWEST_BLOCK < xs[0] / ys[0] < limits.SQUARE_WIDEST_BLOCK
            and _are_blocks(tiles)
            and matching.matches_blocks(ink, tiles)
        ):
            return tiles, Placement(xs, ys, 2 * xs[0]), None
    raise ReadError(_NO_MAZE)


def _sample_lattices(ink: Array, may_guess: bool) -> Iterator[tuple[Axis, Axis, Array | None]]:
    """Yield the lattices that the ink may lie on, the likeliest first, each with its tiles."""
    across, down = fitted = [grid_lines.fit_axis(ink), grid_lines.fit_axis(ink.T)]
    if across and down:
        axes = grid_lines.match_pitches(across, down)
        tiles = grid_lines.sample_tiles(ink, *axes)
        if tiles is not None and (coarse := grid_lines.coarsen_axes(tiles, *axes)) != axes:
            axes, tiles = coarse, grid_lines.sample_tiles(ink, *coarse)
        yield *axes, tiles
    if may_guess and not ink.all():
        for axes in grid_lines.guess_axes(ink, fitted):
            yield *axes, grid_lines.sample_tiles(ink, *axes)


def _is_an_empty_box(tiles: Array) -> bool:
    is_closed = tiles[[0, -1]].all() and tiles[:, [0, -1]].all()
    return bool(is_closed and not tiles[1:-1:2, 1:-1].any() and not tiles[1:-1, 1:-1:2].any())


def _divide_empty_box(ink: Array, across: Axis, down: Axis) -> tuple[Axis, Axis]:
    """Infer cells from the box's wall, which is one block thick or a line round one corridor."""
    wall = round(across.wall)
    (columns, rest_across), (rows, rest_down) = (
        divmod(axis.length - wall, 2 * wall) for axis in (across, down)
    )
    is_exact = ink.sum() == ink.size - (across.length - 2 * wall) * (down.length - 2 * wall)
    if wall >= limits.SQUARE_THINNEST_BLOCK and is_exact and not rest_across and not rest_down:
        return Axis(across.length, wall, columns), Axis(down.length, wall, rows)
    is_long = max(across.cells, down.cells) > 1 and abs(across.pitch - down.pitch) < 1
    if not is_long or across.pitch - wall > limits.SQUARE_WIDEST_CORRIDOR * wall:
        raise ReadError(
            "the picture shows an empty box, so the size of its cells cannot be worked out"
        )
    return across, down


def _are_blocks(tiles: Array) -> bool:
    """Any drawing is blocks if they are fine enough: in a maze, walls and passages are one wide."""
    if max(tiles.shape) < limits.SQUARE_MANY_BLOCKS:
        has_thin_parts = _has_thin_passages(tiles) or _has_thin_passages(~tiles)
        has_room = np.count_nonzero(~tiles) >= limits.SQUARE_FEWEST_FLOOR_TILES
        return bool(has_thin_parts and has_room and tiles[1:-1, 1:-1].any())
    return _has_thin_passages(tiles) and _has_thin_passages(~tiles)


def _has_thin_passages(ink: Array) -> bool:
    """Whether a fair share of the floor, in a sample of rows, is one pixel between two walls."""
    rows = ink[:: max(1, ink.size >> 20) | 1]
    columns = ink.T[:: max(1, ink.size >> 20) | 1]
    thin = sum(np.count_nonzero(v[:, :-2] & ~v[:, 1:-1] & v[:, 2:]) for v in (rows, columns))
    return bool(
        thin * limits.SQUARE_FLOOR_PER_THIN > np.count_nonzero(~rows) + np.count_nonzero(~columns)
    )


def find_painted_marks(place: Placement, keys: Array, palette: Array, is_paint: Array) -> Marks:
    """Take a green cell and a few red ones as the ends, or else two marks of any colours."""
    if not is_paint.any():
        return Marks()
    middles = keys[np.ix_(place.ys.astype(int), place.xs.astype(int))]
    found = []
    for channel in (1, 0):
        others = np.delete(palette, channel, axis=1).max(axis=1)
        matches = (
            is_paint
            & (palette[:, channel] > limits.SQUARE_END_BRIGHTNESS)
            & (palette[:, channel] > limits.SQUARE_END_PURITY * others)
        )
        cells = [
            (x, y)
            for y, x in np.argwhere(matches[middles])[
                : 2 * limits.SQUARE_MOST_FINISHES + 1
            ].tolist()
        ]
        found.append(_drop_arrows(cells, place, keys, matches))
    starts, finishes = found
    if len(starts) == 1 and 0 < len(finishes) <= limits.SQUARE_MOST_FINISHES:
        return Marks(starts[0], finishes, "green", "red")
    if not starts and (both := _find_hollow_starts(place, keys, palette, is_paint)):
        return Marks(both[0], [both[0], *finishes], "green", _AT_THE_START)
    stride = max(1, int(place.passage // 12))
    sample = keys[::stride, ::stride]
    is_route = np.linalg.norm(palette - colors.ROUTE, axis=1) < limits.SQUARE_OWN_COLOR_DISTANCE
    is_strong = is_paint & (np.ptp(palette, axis=1) > limits.SQUARE_STRONG_PAINT) & ~is_route
    if not is_strong.any() or (is_paint & ~is_route)[sample].mean() > limits.SQUARE_MOST_PAINT:
        return Marks()
    painted = find_spots(
        is_strong[sample], palette.astype(np.uint8)[sample], place.passage / stride, 1
    )
    return choose_marks([spot._replace(place=spot.place * stride) for spot in painted], place)


def _find_hollow_starts(
    place: Placement, keys: Array, palette: Array, is_paint: Array
) -> list[Point]:
    """Find a cell that is both start and finish: clew cuts the finish's mark out of the start's."""
    is_start = is_paint & (
        np.linalg.norm(palette - colors.START, axis=1) < limits.SQUARE_OWN_COLOR_DISTANCE
    )
    if not is_start.any():
        return []
    ring = (
        limits.SQUARE_HOLLOW_START_RADIUS * place.passage * np.exp(2j * np.pi * np.arange(12) / 12)
    )
    hits = np.zeros((len(place.ys), len(place.xs)), np.uint8)
    for offset in ring:
        rows, columns = (place.ys + offset.imag).astype(int), (place.xs + offset.real).astype(int)
        hits += is_start[keys[np.ix_(rows, columns)]]
    return [(x, y) for y, x in np.argwhere(2 * hits > len(ring)).tolist()]


def _drop_arrows(cells: list[Point], place: Placement, keys: Array, matches: Array) -> list[Point]:
    """An arrow to an entrance may cross the middle of a cell, but does not fill it like a mark."""
    offsets = np.linspace(-0.2, 0.2, 7) * place.passage
    filled = [
        matches[
            keys[np.ix_((place.ys[y] + offsets).astype(int), (place.xs[x] + offsets).astype(int))]
        ].sum()
        for x, y in cells
    ]
    return [
        cell
        for cell, count in zip(cells, filled, strict=True)
        if count > limits.SQUARE_MARK_FILL * max(filled)
    ]


def choose_marks(spots: list[Spot], place: Placement) -> Marks:
    """A mark outside the maze points at a gap, which is an end in any case."""
    reach = limits.SQUARE_MARK_REACH * place.passage + 0.5
    inside = [
        spot
        for spot in sort_spots(spots)
        if all(
            axis[0] - reach < at < axis[-1] + reach
            for axis, at in zip(place[:2], spot.place, strict=True)
        )
    ]
    if len(inside) == 1 and inside[0].is_a_word:
        return Marks()
    cells = [place.find_cell(spot.place + 0.5) for spot in inside]
    if len(cells) == 2:
        return Marks(cells[0], cells[1:], inside[0].color, inside[1].color)
    if len(cells) == 1:
        color = inside[0].color
        return Marks(None, cells, "", color) if color == "red" else Marks(cells[0], [], color)
    return Marks()
