"""Write PNG, JPEG, BMP, GIF, TIFF and WebP. A PNG needs Pillow only for marks on blocks."""

from collections.abc import Iterable
from io import BytesIO
from math import ceil
from typing import TYPE_CHECKING, Any

from clew.core.arrays import Array
from clew.core.layout import Layout
from clew.errors import OptionError
from clew.formats.preparing import prepare_drawing
from clew.formats.registry import Format, Writer, refuse_rule
from clew.formats.settings import RouteSettings
from clew.options import Values, find_conflict, get_defaults, get_options
from clew.render.style import (
    LONGEST_SIDE,
    MAX_PIXELS,
    PIXELS_IN_AN_INCH,
    Style,
    StyleSettings,
    check_drawn_cells,
    check_pixels,
    make_style,
)
from clew.shapes import Extent, Shape, make_geometry

if TYPE_CHECKING:
    from PIL.Image import Image

    from clew.render.metadata import Drawing
    from clew.render.scene.layers import Scene

_MAY_BE_CLEAR = ("png", "tiff", "webp")
_PRINT_DPI = 300
_LEAST_CELL_AREA = 0.7
_LONGEST_SIDES = {"jpeg": 65_500, "gif": 65_535, "webp": 16_383}
_PILLOW_OPTIONS: dict[str, dict[str, Any]] = {
    "png": {"compress_level": 4},
    "jpeg": {"quality": 92, "subsampling": 0},
    "tiff": {"compression": "tiff_lzw"},
    "webp": {"lossless": True, "method": 1},
}


class PictureSettings(RouteSettings, StyleSettings):
    margin: int
    style: str | None  # `choose_defaults` always fills it in
    dpi: float | None
    format: str  # not an option: all kinds of picture share this writer


def choose_defaults(format: Format, shape: Shape, rule: str, given: Values) -> Values:
    """Each style has its own sizes. Unless one is given, it is blocks wherever blocks will do."""
    style = given.get("style")
    if style is None:
        conflict = find_conflict("style", get_options(format.options), {**given, "style": "blocks"})
        style = "lines" if conflict or rule or not shape.has_tiles else "blocks"
    elif style == "blocks" and rule:
        refuse_rule("the style blocks", rule)
    elif style == "blocks" and not shape.has_tiles:
        raise OptionError("the style blocks needs one level of squares, without weave or wrap")
    return {**get_defaults(format.options, style), "style": style, "format": format.name}


def check_size(extent: Extent, settings: PictureSettings) -> None:
    name = settings.format
    if settings.style == "blocks":
        from clew.render.raster import blocks

        check_pixels(
            *blocks.measure_picture(extent, _make_blocks_style(settings)), _get_longest_side(name)
        )
        return
    style = make_style(settings)
    if not style.theme.background and name not in _MAY_BE_CLEAR:
        raise OptionError(
            f"{name} cannot be transparent: "
            f"give a `background` colour, or use one of {', '.join(_MAY_BE_CLEAR)}"
        )
    check_drawn_cells(extent, settings)
    area = extent.cells * _LEAST_CELL_AREA * (style.pitch * _get_scale(settings)) ** 2
    if area > MAX_PIXELS and not settings.print_width:  # before any geometry
        check_pixels(round(area**0.5) + 1, round(area**0.5) + 1, are_exact=False)


def draw(layout: Layout, settings: PictureSettings) -> "Image":
    if settings.style == "lines":
        from PIL import Image

        return Image.fromarray(draw_pixels(layout, settings))
    from clew.render.raster import blocks

    layout, route = prepare_drawing(layout, settings)
    return blocks.draw(layout, _make_blocks_style(settings), route, settings.color_by_distance)


def encode(image: "Image", name: str, dpi: float | None = None) -> bytes:
    check_pixels(*image.size, _get_longest_side(name))
    file, options = BytesIO(), _PILLOW_OPTIONS.get(name, {}) | ({"dpi": (dpi, dpi)} if dpi else {})
    (image.convert("RGB") if name == "jpeg" else image).save(file, name, **options)
    return file.getvalue()


def write(layout: Layout, settings: PictureSettings) -> Iterable[bytes]:
    name, dpi = settings.format, _get_dpi(settings)
    if name == "png":
        from clew.render.raster import blocks, png

        if settings.style == "lines":
            return [_write_line_png(layout, settings)]
        opened, route = prepare_drawing(layout, settings)
        if not blocks.has_marks(opened, route):
            found = blocks.make_blocks(
                opened, _make_blocks_style(settings), settings.color_by_distance
            )
            return [png.encode_blocks(*found, dpi)]
        settings = settings.replace(solution=route)
    return [encode(draw(layout, settings), name, dpi)]


def draw_pixels(layout: Layout, settings: PictureSettings) -> Array:
    """Draw the maze in the style lines, as an array of pixels."""
    from clew.render.raster import painting

    return painting.rasterise(_compose(layout, settings)[0])


def _write_line_png(layout: Layout, settings: PictureSettings) -> bytes:
    from clew.formats.stored_mazes import make_record
    from clew.render.metadata import seal_record
    from clew.render.raster import painting, png

    scene, drawing = _compose(layout, settings)
    file = png.encode(painting.rasterise(scene), _get_dpi(settings))
    if record := make_record([(ceil(max(scene.width, scene.height)), [drawing])]):
        record = seal_record(png.add_text(file, b"clew", record), record)
        return png.add_text(file, b"clew", record)
    return file


def _compose(layout: Layout, settings: PictureSettings) -> tuple["Scene", "Drawing"]:
    from clew.formats.stored_mazes import locate_maze
    from clew.render.scene import composing

    style, scale = make_style(settings, settings.margin), _get_scale(settings)
    style, longest = style._replace(names_rule=True), _get_longest_side(settings.format)
    width, height = composing.measure_drawing(make_geometry(layout.grid), style)
    if settings.print_width:
        scale = settings.print_width / 72 * (_get_dpi(settings) or 0) / (width - 2 * style.margin)
    check_pixels(ceil(width * scale), ceil(height * scale), longest)
    drawn, route = prepare_drawing(layout, settings)
    scene = composing.compose(drawn, style, route, settings.color_by_distance)
    drawing = locate_maze(layout, scene, style).transform(scale)
    scene = scene if scale == 1 else scene.rescale(scale)
    check_pixels(ceil(scene.width), ceil(scene.height), longest)
    return scene, drawing


def _make_blocks_style(settings: PictureSettings) -> Style:
    style, scale = make_style(settings, settings.margin), _get_scale(settings)
    wall, passage = (max(round(size * scale), 1) for size in (style.wall, style.passage))
    return style._replace(wall=wall, passage=passage, margin=round(style.margin * scale))


def _get_dpi(settings: PictureSettings) -> float | None:
    return settings.dpi or (_PRINT_DPI if settings.print_width else None)


def _get_scale(settings: PictureSettings) -> float:
    return (_get_dpi(settings) or PIXELS_IN_AN_INCH) / PIXELS_IN_AN_INCH


def _get_longest_side(name: str) -> int:
    return _LONGEST_SIDES.get(name, LONGEST_SIDE)


WRITER = Writer(PictureSettings, write, check_size, choose_defaults)
