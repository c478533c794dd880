"""Paint a route and its ends on a picture of a square maze, whether clew's own or a user's."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from librt.vecs import vec
from mypy_extensions import i32

from clew.core.arrays import Array
from clew.core.layout import Layout
from clew.render import colors
from clew.render.raster.stars import paint_finishes
from clew.render.routes import find_straight_runs
from clew.render.theme import PAPER, Theme

if TYPE_CHECKING:
    from PIL.ImageDraw import ImageDraw


class Placement(NamedTuple):
    """Where a picture has its cells: the middle of each column and row, in pixels."""

    xs: Array
    ys: Array
    passage: float

    def find_cell(self, pixel: Array) -> tuple[int, int]:
        return int(np.abs(self.xs - pixel[0]).argmin()), int(np.abs(self.ys - pixel[1]).argmin())

    def trace_route(self, layout: Layout, route: Array) -> Array:
        """Return the route's ends and turns, in pixels."""
        turns = route[np.r_[0, np.flatnonzero(np.diff(route, 2)) + 1, -1]]
        rows, columns = np.divmod(turns - layout.grid.get_row_start(0), int(layout.grid.stride))
        return np.column_stack([self.xs[columns], self.ys[rows]])


def paint_route(
    canvas: "ImageDraw", layout: Layout, route: vec[i32], place: Placement, theme: Theme = PAPER
) -> None:
    def paint_bar(first: int, last: int, share: float, color: colors.Color) -> None:
        thickness = max(1, round(place.passage * share))
        (x0, y0), (x1, y1) = map(layout.grid.position, (first, last))
        corners = (place.xs[x0], place.ys[y0], place.xs[x1], place.ys[y1])
        left, top, right, bottom = (int(value - thickness / 2 + 0.5) for value in corners)
        canvas.rectangle((left, top, right + thickness - 1, bottom + thickness - 1), color)

    for first, last in find_straight_runs(route):
        paint_bar(first, last, 0.34, theme.route)
    paint_bar(layout.start, layout.start, 0.7, theme.start)
    paint_finishes(canvas, layout, *place, theme)
