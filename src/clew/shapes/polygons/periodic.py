"""A grid that repeats one block of polygons."""

from functools import cache
from importlib import import_module
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u32

from clew import progress
from clew.core.bits import pack_side
from clew.shapes import Extent
from clew.shapes.polygons.block import Block, Point, Polygon
from clew.shapes.polygons.grid import PolygonGrid
from clew.shapes.polygons.outlines import FIRST_CELL, OUTSIDE, Outlines

Step = tuple[int, int, int]  # columns across, rows down, and the direction that leads back


@final
class PeriodicGrid(PolygonGrid):
    """`outlines` holds the block alone. Every side is a door."""

    def __init__(self, extent: Extent, seed: int) -> None:
        block, outlines, steps = _load_pattern(extent.shape.name)
        self.block: Final = block
        self._columns: Final[i64] = len(block.rows[0])
        self._rows: Final[i64] = len(block.rows)
        self._block_width: Final[float] = float(block.width)
        self._block_height: Final[float] = float(block.height)
        links = _make_links(extent.width, extent.height, steps, outlines.degree)
        super().__init__(extent, outlines, links)

    def get_polygon(self, cell: i64) -> i64:
        return (
            self.get_row(cell) % self._rows * self._columns + self.get_column(cell) % self._columns
        )

    def get_centre(self, cell: i64) -> tuple[float, float]:
        x, y = super().get_centre(cell)
        across, down = self.get_column(cell) // self._columns, self.get_row(cell) // self._rows
        return x + float(across) * self._block_width, y + float(down) * self._block_height


@cache
def _load_pattern(name: str) -> tuple[Block, Outlines, list[list[list[Step]]]]:
    """Return the block, its outlines, and where each side of each of its polygons leads."""
    block: Block = import_module(f"clew.shapes.{name}").make_block()
    columns, rows = len(block.rows[0]), len(block.rows)
    owners: dict[tuple[Point, Point], Step] = {}
    for row in range(-rows, 2 * rows):
        for column in range(-columns, 2 * columns):
            for direction, ends in enumerate(_list_sides(block, column, row)):
                owners[ends] = (column, row, direction)
    outlines = Outlines()
    steps: list[list[list[Step]]] = [[] for _ in block.rows]
    for row, polygons in enumerate(block.rows):
        for column, polygon in enumerate(polygons):
            others = [owners[end, start] for start, end in _list_sides(block, column, row)]
            steps[row].append([(x - column, y - row, back) for x, y, back in others])
            _add_polygon(outlines, polygon)
    return block, outlines, steps


def _list_sides(block: Block, column: int, row: int) -> list[tuple[Point, Point]]:
    """The corners are rounded, so that two polygons agree on one that they share."""
    (across, x), (down, y) = divmod(column, len(block.rows[0])), divmod(row, len(block.rows))
    corners = [
        (round(corner[0] + across * block.width, 5), round(corner[1] + down * block.height, 5))
        for corner in block.rows[y][x]
    ]
    return list(zip(corners, corners[1:] + corners[:1], strict=True))


def _add_polygon(outlines: Outlines, polygon: Polygon) -> None:
    for door, (x, y) in enumerate(polygon):
        outlines.add_side(x, y, OUTSIDE, door)
    count = len(polygon)
    outlines.end_polygon(sum([x for x, _ in polygon]) / count, sum([y for _, y in polygon]) / count)


def _make_links(width: i64, height: i64, steps: list[list[list[Step]]], degree: i64) -> vec[u32]:
    links = vec[u32]([0] * ((FIRST_CELL + width * height) * degree))
    for row in range(height):
        polygons = steps[row % len(steps)]
        period: i64 = len(polygons)
        for first in range(period):
            for direction in range(i64(len(polygons[first]))):
                step = polygons[first][direction]
                across, down, back = i64(step[0]), i64(step[1]), i64(step[2])
                has_row = 0 <= row + down < height
                column = first
                while column < width:
                    cell = FIRST_CELL + row * width + column
                    is_inside = has_row and 0 <= column + across < width
                    links[cell * degree + direction] = (
                        pack_side(cell + down * width + across, back)
                        if is_inside
                        else pack_side(OUTSIDE, 0)
                    )
                    column += period
        if row & 255 == 255:
            progress.report("laying cells", row, height)
    return links
