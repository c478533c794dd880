"""Draw a route on the picture that its maze was read from."""

import warnings

import numpy as np
from librt.vecs import vec
from mypy_extensions import i32
from PIL import Image, ImageDraw

from clew.core.arrays import as_array
from clew.core.layout import Layout
from clew.plane.chains import list_polygon_sides
from clew.reading.picture.stored_mazes import StoredPlace
from clew.reading.result import Original
from clew.render.raster import decoding
from clew.render.raster.bitmap import Bitmap
from clew.render.raster.painting import rasterise
from clew.render.raster.placement import Placement, paint_route
from clew.render.scene.layers import Area, Discs, Ink, Layer, Scene
from clew.render.symbols import FINISH_STAR
from clew.render.theme import PAPER
from clew.shapes.strokes import Strokes


def draw_route(original: Original, layout: Layout, route: vec[i32]) -> Image.Image:
    with warnings.catch_warnings(action="ignore"):  # they were given when the maze was read
        picture = decoding.open_picture(original.data, original.page).flatten_alpha()
    place = original.place
    if isinstance(place, Placement):
        image = _to_paintable_image(picture)
        paint_route(ImageDraw.Draw(image), layout, route, place)
        return image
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
    return Image.fromarray(rasterise(Scene(*picture.size, PAPER, layers), picture.to_rgb()))


def _to_paintable_image(picture: Bitmap) -> Image.Image:
    """Keep the palette if it has room for more colours: that takes a quarter of the memory."""
    if picture.palette is None or len(picture.palette) >= 200:
        return Image.fromarray(picture.to_rgb())
    image = Image.fromarray(picture.values).copy()
    image.putpalette(picture.palette.tobytes())
    return image
