"""PNG, JPEG, BMP, GIF, TIFF and WebP. `picture_reading` reads them."""

from collections.abc import Iterable
from io import BytesIO
from math import ceil
from typing import Any

from PIL import Image

from clew import checks
from clew.core.layout import Layout
from clew.errors import OptionError
from clew.formats.preparing import Solution, prepare
from clew.render.raster import blocks
from clew.render.style import BLOCK_SIZES, LINE_SIZES, check_pixels, make_style

STYLES = ("blocks", "lines")
_LONGEST_SIDES = {"jpeg": 65_500, "gif": 65_535, "webp": 16_383}
_SETTINGS: dict[str, dict[str, Any]] = {
    "png": {"compress_level": 4},
    "jpeg": {"quality": 92, "subsampling": 0},
    "tiff": {"compression": "tiff_lzw"},
    "webp": {"lossless": True, "method": 1},
}


def draw(
    layout: Layout,
    longest_side: int = 1_000_000,
    entrances: bool | None = None,
    solution: Solution = False,
    color_by_distance: bool = False,
    style: str | None = None,
    **looks: Any,
) -> Image.Image:
    style = checks.one_of("style", style or STYLES[not layout.grid.flat_square], STYLES)
    if style == "blocks":
        if not layout.grid.flat_square:
            raise OptionError(
                "only a square maze of one level, without weave, has the style blocks"
            )
        sizes = make_style(BLOCK_SIZES, **looks)
        check_pixels(*blocks.size(layout, sizes), longest_side)
        layout, route = prepare(layout, bool(entrances), solution)
        return blocks.draw(layout, sizes, route, color_by_distance)

    from clew.render.raster import painting
    from clew.render.scene import composing

    sizes = make_style(LINE_SIZES, **looks)
    width, height = composing.extent(composing.drawable(layout), sizes)
    check_pixels(ceil(width), ceil(height), longest_side)
    layout, route = prepare(layout, entrances is not False, solution)
    return painting.rasterise(composing.compose(layout, sizes, route, color_by_distance))


def encode(image: Image.Image, name: str) -> bytes:
    check_pixels(*image.size, _LONGEST_SIDES.get(name, 1_000_000))
    file = BytesIO()
    (image.convert("RGB") if name == "jpeg" else image).save(file, name, **_SETTINGS.get(name, {}))
    return file.getvalue()


def write(layout: Layout, name: str, **options: Any) -> Iterable[bytes]:
    return [encode(draw(layout, _LONGEST_SIDES.get(name, 1_000_000), **options), name)]
