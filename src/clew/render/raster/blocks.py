"""Draw a square maze as solid blocks of pixels, in knossos's geometry."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from librt.vecs import vec
from mypy_extensions import i32

from clew.core import arrays
from clew.core.arrays import Array
from clew.core.ends import needs_marks
from clew.core.layout import Layout
from clew.render import colors
from clew.render.heat import measure_heat_levels
from clew.render.raster.placement import Placement, paint_route
from clew.render.style import Style
from clew.render.tiles import make_wall_tiles
from clew.shapes import Extent

if TYPE_CHECKING:
    from PIL.Image import Image

_FIRST_HEAT = 2  # the palette begins with passage and wall


def measure_picture(extent: Extent, style: Style) -> tuple[int, int]:
    pitch, extra = (style.passage, 0) if extent.of_tiles else (style.pitch, style.wall)
    extra += 2 * style.margin
    return extent.width * pitch + extra, extent.height * pitch + extra


class Blocks(NamedTuple):
    """Numbers into a palette, and the pixels that each row and each column of them takes."""

    tiles: Array
    palette: list[colors.Color]
    heights: Array
    widths: Array


def make_blocks(layout: Layout, style: Style, by_distance: bool) -> Blocks:
    tiles = make_wall_tiles(layout, solid=layout.has_rock).view(np.uint8)
    palette = [style.theme.passage, style.theme.wall]
    if by_distance:
        tiles = np.where(tiles, tiles, _make_heat_tiles(layout))
        palette += map(colors.get_heat_color, range(colors.HEAT_LEVELS))
    heights, widths = (_list_tile_sizes(count, layout, style) for count in tiles.shape)
    return Blocks(np.pad(tiles, 1), palette, heights, widths)


def has_marks(layout: Layout, route: vec[i32]) -> bool:
    return bool(len(route)) or needs_marks(layout) or (not layout.of_tiles and layout.is_masked)


def draw(layout: Layout, style: Style, route: vec[i32], by_distance: bool) -> "Image":
    """Return a palette picture, which saves many times faster than one in full colour."""
    from PIL import ImageDraw
    from PIL.Image import fromarray

    tiles, palette, heights, widths = make_blocks(layout, style, by_distance)
    image = fromarray(tiles.repeat(widths, axis=1).repeat(heights, axis=0))
    image.putpalette(b"".join(map(bytes, palette)))
    if has_marks(layout, route):
        cells = slice(1, -1) if layout.of_tiles else slice(2, -1, 2)
        xs, ys = ((np.cumsum(sizes) - sizes / 2)[cells] for sizes in (widths, heights))
        canvas, place = ImageDraw.Draw(image), Placement(xs, ys, style.passage)
        paint_route(canvas, layout, route, place, style.theme)
    return image


def _list_tile_sizes(tiles: int, layout: Layout, style: Style) -> Array:
    """Return the size in pixels of each tile along one axis, the margins included."""
    sizes = np.full(tiles + 2, style.passage)
    if not layout.of_tiles:
        sizes[1::2] = style.wall
    sizes[[0, -1]] = style.margin
    return sizes


def _make_heat_tiles(layout: Layout) -> Array:
    levels = arrays.arrange_by_position(layout.grid, measure_heat_levels(layout))
    indices: Array = np.where(levels < 0, 0, levels + _FIRST_HEAT).astype(np.uint8)
    if layout.of_tiles:
        return indices
    return np.pad(indices.repeat(2, axis=0).repeat(2, axis=1), ((1, 0), (1, 0)), "edge")
