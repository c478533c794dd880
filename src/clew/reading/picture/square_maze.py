"""Read a picture of a square maze: one pixel for each tile, or drawn at any size."""

import numpy as np
from librt.vecs import vec
from mypy_extensions import i32
from PIL import Image, ImageDraw

from clew import checks
from clew.analysis.structure import regions_and_loops
from clew.core.arrays import Array
from clew.core.layout import Layout
from clew.errors import ReadError
from clew.reading.assembly import Marks, Tiles, has_outer_wall, tile_maze, with_ends
from clew.reading.outlines import around_open_ground, lattice
from clew.reading.picture import picture_grid, picture_ink
from clew.reading.picture.picture_ink import Indexed
from clew.reading.result import Reading
from clew.render.raster.placement import Placement, paint_route

_NO_MAZE = "the picture does not show a square maze with straight, evenly spaced walls"
_MOST_FINISHES = 16


def read(data: bytes, wall: str | None) -> Reading:
    picture = picture_ink.indexed(picture_ink.open_picture(data))
    outer, inner = picture_ink.main_colors(picture)
    dark, light = (outer, inner) if picture_ink.is_darker(outer, inner) else (inner, outer)
    if wall is not None:
        is_dark = checks.one_of("`input_wall` for a picture", wall, ("dark", "light")) == "dark"
        return _read(picture, *((light, dark) if is_dark else (dark, light)))

    # Walls are dark, unless that reads badly and the light colour frames a sound maze.
    try:
        usual = _read(picture, light, dark)
    except ReadError:
        if unusual := _with_light_walls(picture, dark, light):
            return unusual
        raise
    is_on_a_light_page = outer is light and not usual.doubt
    unusual = None if is_on_a_light_page else _with_light_walls(picture, dark, light)
    return unusual if unusual and _faults(unusual) < _faults(usual) else usual


def _with_light_walls(picture: Indexed, dark: Array, light: Array) -> Reading | None:
    try:
        found = _read(picture, dark, light, must_frame=True)
    except ReadError:
        return None
    return None if any(_faults(found)[:2]) else found


def with_route(data: bytes, place: Placement, layout: Layout, route: vec[i32]) -> Image.Image:
    """The picture that `read` was given, with a route on it."""
    image = picture_ink.flattened(picture_ink.open_picture(data))
    if image.mode == "1" or (image.mode == "P" and len(image.getpalette() or ()) < 600):
        palette = image.getpalette() or [0, 0, 0, 255, 255, 255]
        image = Image.fromarray(np.asarray(image).astype(np.uint8))  # a quarter of RGB's memory
        image.putpalette(palette)
    else:
        image = image.convert("RGB")
    paint_route(ImageDraw.Draw(image), layout, route, place)
    return image


def _faults(reading: Reading) -> tuple[bool, bool, bool]:
    regions, loops = regions_and_loops(reading.layout)
    return bool(reading.doubt), regions > 1, loops > 0


def _read(picture: Indexed, floor: Array, wall: Array, must_frame: bool = False) -> Reading:
    ink = picture_ink.walls(picture, floor, wall)
    if not ink.any():
        raise ReadError(_NO_MAZE)
    rows, columns = picture_grid.maze_box(ink)
    ink = ink[rows, columns]
    if min(ink.shape) < 3 or (must_frame and not _is_framed(ink)):
        raise ReadError(_NO_MAZE)
    tiles, place, is_lattice = _tiles(ink)
    del ink
    place = Placement(place.xs + columns.start, place.ys + rows.start, place.passage)
    found = Tiles(tiles.tobytes(), tiles.shape[1], tiles.shape[0])
    del tiles
    marks = _marks(picture, place, floor, wall)
    shade = "dark" if picture_ink.is_darker(wall, floor) else "light"
    if is_lattice:
        layout = lattice(found)
        reading = with_ends(around_open_ground(layout) if len(layout.gaps) > 2 else layout, marks)
        return reading._replace(placement=place, walls=shade)
    if not has_outer_wall(found):
        raise ReadError("the picture has no outer wall, so it does not look like a maze")
    return tile_maze(found, marks)._replace(placement=place, walls=shade)


def _is_framed(ink: Array) -> bool:
    """Whether the border is all wall but for two gaps at most; the second pixel in may serve."""
    depth = 2 if min(ink.shape) > 40 and ink[1, :].mean() > 0.8 and ink[:, 1].mean() > 0.8 else 1
    sides = (
        ink[:depth].max(0),
        ink[:, -depth:].max(1),
        ink[-depth:, ::-1].max(0),
        ink[::-1, :depth].max(1),
    )
    ring = np.concatenate([side[depth:-depth] for side in sides])
    return bool(np.count_nonzero(ring & ~np.roll(ring, 1)) <= 2 and ring.mean() > 0.6)


def _tiles(ink: Array) -> tuple[Array, Placement, bool]:
    """The tiles, where their cells are, and whether they are a lattice of walls and cells."""
    height, width = ink.shape
    if _has_thin_passages(ink):
        return ink, Placement(np.arange(width) + 0.5, np.arange(height) + 0.5, 1), False
    across, down = picture_grid.fit_axis(ink), picture_grid.fit_axis(ink.T)
    if across and down:
        across, down = picture_grid.squared(across, down)
        tiles = picture_grid.sample_tiles(ink, across, down)
        if tiles is not None and (axes := picture_grid.coarsened(tiles, across, down)) != (
            across,
            down,
        ):
            across, down = axes
            tiles = picture_grid.sample_tiles(ink, across, down)
        if tiles is not None and 0.4 < across.pitch / down.pitch < 2.5:
            passage = min(axis.pitch - axis.wall for axis in (across, down))
            return tiles, Placement(across.middles()[1::2], down.middles()[1::2], passage), True
    if counts := picture_grid.tile_size(ink):
        xs, ys = (
            (np.arange(n) + 0.5) * size / n for n, size in zip(counts, (width, height), strict=True)
        )
        return ink[np.ix_(ys.astype(int), xs.astype(int))], Placement(xs, ys, 2 * xs[0]), False
    raise ReadError(_NO_MAZE)


def _has_thin_passages(ink: Array) -> bool:
    """Whether a fair share of the floor, in a sample of rows, is one pixel between two walls."""
    rows = ink[:: max(1, ink.size >> 20) | 1]
    columns = ink.T[:: max(1, ink.size >> 20) | 1]
    thin = sum(np.count_nonzero(v[:, :-2] & ~v[:, 1:-1] & v[:, 2:]) for v in (rows, columns))
    return bool(thin * 20 > np.count_nonzero(~rows) + np.count_nonzero(~columns))


def _marks(picture: Indexed, place: Placement, floor: Array, wall: Array) -> Marks:
    """One green cell is the start, and a few red ones are the finishes."""
    palette = picture.palette
    is_paint = picture_ink.is_paint(palette, floor, wall)
    found = []
    for channel in (1, 0):
        others = np.delete(palette, channel, axis=1).max(axis=1)
        matches = is_paint & (palette[:, channel] > 110) & (palette[:, channel] > 1.9 * others)
        points: list[tuple[int, int]] = []
        if picture.counts[matches].any():
            middles = picture.keys[np.ix_(place.ys.astype(int), place.xs.astype(int))]
            points = [
                (x, y) for y, x in np.argwhere(matches[middles])[: _MOST_FINISHES + 1].tolist()
            ]
        found.append(points)
    starts, finishes = found
    if len(starts) > 1 or len(finishes) > (_MOST_FINISHES if starts else 1):
        return Marks()
    return Marks(next(iter(starts), None), finishes, "green", "red")
