"""Draw a route on the picture that its maze was read from."""

import warnings
from math import ceil

import numpy as np
from librt.vecs import vec
from mypy_extensions import i32
from PIL import Image, ImageDraw

from clew.core.arrays import Array, as_array
from clew.core.layout import Layout
from clew.plane.chains import list_polygon_sides
from clew.reading.picture.stored_mazes import StoredPlace
from clew.reading.result import Original
from clew.render.raster import decoding
from clew.render.raster.bitmap import Bitmap
from clew.render.raster.painting import rasterise
from clew.render.raster.placement import Placement, paint_route
from clew.render.scene import answers, footers
from clew.render.scene.layers import Area, Discs, Ink, Layer, Scene
from clew.render.scene.spacing import BOSS, Spacing, choose_mark_size, name_occupant
from clew.render.symbols import FINISH_STAR
from clew.render.theme import PAPER, Theme
from clew.rules import has_logic_rule
from clew.shapes import make_geometry
from clew.shapes.strokes import Strokes


def draw_route(original: Original, layout: Layout, route: vec[i32]) -> Image.Image:
    with warnings.catch_warnings(action="ignore"):  # they were given when the maze was read
        picture = decoding.open_picture(original.data, original.page).flatten_alpha()
    place = original.place
    if isinstance(place, Placement):
        image = _to_paintable_image(picture)
        paint_route(ImageDraw.Draw(image), layout, route, place)
        return image
    if isinstance(place, StoredPlace) and has_logic_rule(layout):
        return _draw_answer(picture, place, layout, route)
    if isinstance(place, StoredPlace):
        strokes = place.make_route_strokes(layout, as_array(route))
        ends = np.vstack([place.trace_route(layout, as_array(route)[[end]]) for end in (0, -1)])
    else:
        line = place.trace_route(layout, as_array(route))
        strokes, ends = Strokes(np.hstack([line[:-1], line[1:]])), line[[0, -1]]
    width = max(0.28 * place.passage, 1.5)
    layers: list[Layer] = [
        Ink("route", strokes, width),
        Area("finish", list_polygon_sides(ends[1] + 1.4 * width * FINISH_STAR)),
        Discs("start", ends[:1], width),
    ]
    ground = picture.to_rgb()
    painted = Image.fromarray(rasterise(Scene(*picture.size, PAPER, layers), ground))
    if isinstance(place, StoredPlace) and layout.marks:
        painted.paste(Image.fromarray(ground), mask=_mask_marks(picture.size, place, layout))
    return painted


def _mask_marks(size: tuple[int, int], place: StoredPlace, layout: Layout) -> Image.Image:
    """Return a mask of a disc round each key and door, which the route passes beneath."""
    pitch = place.drawing.pitch
    room = place.passage / pitch
    spacing = Spacing(layout, make_geometry(layout.grid), room, choose_mark_size(room), ())
    discs: list[Layer] = []
    for mark in layout.marks:
        if mark.other:
            gate = spacing.fit_gate(mark)
            centre, radius = gate.middle, BOSS * gate.size
        else:
            scale, centre = spacing.place_mark(*name_occupant(mark), room / 2)
            radius = scale * room / 2
        discs.append(Discs("wall", place.to_pixels(centre[None]), radius * pitch))
    return Image.fromarray(rasterise(Scene(*size, Theme(background=None), discs))[:, :, 3])


def _draw_answer(
    picture: Bitmap, place: StoredPlace, layout: Layout, route: vec[i32]
) -> Image.Image:
    """Draw a logic puzzle's answer so that its marks still show, with any list of moves below."""
    geometry, answer = make_geometry(layout.grid), answers.spell_answer(layout, route)
    pitch, origin = place.drawing.pitch, np.array(place.drawing.origin)
    room, (width, height) = place.passage / pitch, picture.size
    line = answers.draw_line(layout, geometry, answer, room)
    above = answers.draw_leap_numbers(geometry, answer, room)
    ground = picture.to_rgb()
    if answers.needs_list(layout, answer):
        top = (height - origin[1]) / pitch
        listed, bottom = footers.draw_move_list(layout, geometry, answer.moves, top)
        above, extra = above + listed, ceil((bottom - top) * pitch)
        ground = np.pad(ground, ((0, extra), (0, 0), (0, 0)), constant_values=255)

    def paint(layers: list[Layer], below: Array | None) -> Array:
        placed = [layer.transform(pitch, origin) for layer in layers]
        return rasterise(Scene(width, len(ground), PAPER, placed), below)

    wash = paint(line, None)
    if np.median(ground[:height:4, ::4]) > 127:
        washed = np.minimum(ground, wash)
    else:  # on a dark page, add light
        washed = np.maximum(ground, (255 - wash[:, :, ::-1]))
    return Image.fromarray(paint(above, washed))


def _to_paintable_image(picture: Bitmap) -> Image.Image:
    """Keep the palette if it has room for more colours: that takes a quarter of the memory."""
    if picture.palette is None or len(picture.palette) >= 200:
        return Image.fromarray(picture.to_rgb())
    image = Image.fromarray(picture.values).copy()
    image.putpalette(picture.palette.tobytes())
    return image
