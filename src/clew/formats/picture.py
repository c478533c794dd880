"""PNG, JPEG, BMP, GIF, TIFF and WebP."""

from collections.abc import Iterable
from io import BytesIO
from math import ceil
from typing import Any

from PIL import Image

from clew.core.layout import Layout
from clew.formats.preparing import prepare
from clew.options import Settings
from clew.render.raster import blocks
from clew.render.style import LONGEST_SIDE, MAX_PIXELS, check_drawn_cells, check_pixels, make_style
from clew.shapes import Extent, geometry_of

_LEAST_CELL_AREA = 0.7
_LONGEST_SIDES = {"jpeg": 65_500, "gif": 65_535, "webp": 16_383}
_SETTINGS: dict[str, dict[str, Any]] = {
    "png": {"compress_level": 4},
    "jpeg": {"quality": 92, "subsampling": 0},
    "tiff": {"compression": "tiff_lzw"},
    "webp": {"lossless": True, "method": 1},
}


def check_size(extent: Extent, settings: Settings) -> None:
    style = make_style(settings)
    if settings["style"] == "blocks":
        check_pixels(*blocks.size(extent, style), _longest_side(settings["format"]))
        return
    check_drawn_cells(extent, settings)
    if extent.cells * style.pitch**2 * _LEAST_CELL_AREA > MAX_PIXELS:  # before any geometry
        side = round((extent.cells * _LEAST_CELL_AREA) ** 0.5 * style.pitch) + 1
        check_pixels(side, side, are_exact=False)


def draw(layout: Layout, settings: Settings) -> Image.Image:
    style = make_style(settings)
    if settings["style"] == "blocks":
        layout, route = prepare(layout, settings)
        return blocks.draw(layout, style, route, settings["color_by_distance"])
    from clew.render.raster import painting
    from clew.render.scene import composing

    width, height = composing.extent(geometry_of(layout.grid), style)
    check_pixels(ceil(width), ceil(height), _longest_side(settings["format"]))
    layout, route = prepare(layout, settings)
    return painting.rasterise(
        composing.compose(layout, style, route, settings["color_by_distance"])
    )


def encode(image: Image.Image, name: str) -> bytes:
    check_pixels(*image.size, _longest_side(name))
    file = BytesIO()
    (image.convert("RGB") if name == "jpeg" else image).save(file, name, **_SETTINGS.get(name, {}))
    return file.getvalue()


def write(layout: Layout, settings: Settings) -> Iterable[bytes]:
    return [encode(draw(layout, settings), settings["format"])]


def _longest_side(name: str) -> int:
    return _LONGEST_SIDES.get(name, LONGEST_SIDE)
