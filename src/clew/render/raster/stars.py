"""Paint a star at each finish, in whole pixels, on a picture of a square maze."""

from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from clew.core.arrays import Array
from clew.core.layout import Layout
from clew.plane.figures import make_polygon, rasterise_area
from clew.render.symbols import FINISH_STAR
from clew.render.theme import Theme

if TYPE_CHECKING:
    from PIL.Image import Image
    from PIL.ImageDraw import ImageDraw

_SMALLEST_STAR = 10  # pixels; a smaller finish is a cross


def paint_finishes(
    canvas: "ImageDraw", layout: Layout, xs: Array, ys: Array, passage: float, theme: Theme
) -> None:
    """Call this after the start is painted: a finish in the same cell is cut out of that."""
    for cell in layout.finishes:
        share, color = (0.56, theme.passage) if cell == layout.start else (0.88, theme.finish)
        side = round(passage * share)
        if side >= 3 or cell != layout.start:
            star, (x, y) = _draw_star(max(side, 1)), layout.grid.position(cell)
            left, top = (int(at - star.width / 2 + 0.5) for at in (xs[x], ys[y]))
            canvas.bitmap((left, top), star, color)


@lru_cache(8)
def _draw_star(side: int) -> "Image":
    from PIL.Image import fromarray

    if side < _SMALLEST_STAR:
        side -= side > 2 and side % 2 == 0  # so that it has a middle pixel
        is_middle = np.abs(np.arange(side) - (side - 1) / 2) <= max(side / 7, 0.5)
        return fromarray(is_middle | is_middle[:, None])
    star = make_polygon(FINISH_STAR)
    scale = side / star.size[0]
    shift = (0, (side - scale * star.size[1]) / 2) * 2
    return fromarray(rasterise_area(star.lines * scale + shift, side, side) > 127)
