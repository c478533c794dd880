"""A block is the group of polygons that a periodic tiling repeats."""

from typing import NamedTuple

Point = tuple[float, float]
Polygon = list[Point]  # clockwise, with y downward


class Block(NamedTuple):
    """Rows of polygons that meet corner to corner, and repeat every `width` and `height`.

    A cell should be about 1 across, and touch the cells beside it in its row and its column.
    """

    rows: list[list[Polygon]]
    width: float
    height: float
