"""Grids whose cells are polygons."""

from math import sqrt
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8, u32

from clew.core.bits import ABSENT
from clew.core.grid import Grid
from clew.shapes import Extent
from clew.shapes.polygons.outlines import FIRST_CELL, NO_DOOR, OUTSIDE, Outlines


class PolygonGrid(Grid):
    """The cells follow each other with no border: every outer side leads to OUTSIDE."""

    def __init__(self, extent: Extent, outlines: Outlines, links: vec[u32]) -> None:
        size = FIRST_CELL + extent.cells
        super().__init__(extent.shape.name, extent.width, extent.height, size=size, links=links)
        self.outlines: Final = outlines
        self._longest_step = 0.0

    def get_row_start(self, row: i64) -> i64:
        return FIRST_CELL + row * self.width

    def get_row(self, cell: i64) -> i64:
        return (cell - FIRST_CELL) // self.width

    def set_wall(self, cells: vec[u8], cell: i64, direction: i64, is_open: bool) -> None:
        neighbour, back = self.step(cell, direction), self.back(cell, direction)
        here = self.passages(cells, cell) & ~(1 << direction)
        there = self.passages(cells, neighbour) & ~(1 << back)
        self.set_passages(cells, cell, here | i64(is_open) << direction)
        self.set_passages(cells, neighbour, there | i64(is_open) << back)

    def get_polygon(self, cell: i64) -> i64:
        """Return the index of the cell's polygon in `outlines`."""
        return cell - FIRST_CELL

    def get_centre(self, cell: i64) -> tuple[float, float]:
        at = 2 * self.get_polygon(cell)
        return self.outlines.centres[at], self.outlines.centres[at + 1]

    def estimate_steps(self, cell: i64, other: i64) -> i64:
        if not self._longest_step:
            self._longest_step = self._measure_longest_step()
        return i64(self._measure_distance(cell, other) / self._longest_step)

    def rank_entrance_sides(self, cell: i64, is_start: bool) -> list[int]:
        """A clockwise side that runs to the right is on top."""
        outlines, polygon = self.outlines, self.get_polygon(cell)
        runs = [0.0] * self.degree
        for index in range(outlines.get_first_side(polygon), outlines.get_first_side(polygon + 1)):
            if outlines.doors[index] != NO_DOOR:
                end = outlines.get_next_side(polygon, index)
                runs[outlines.doors[index]] += (
                    outlines.corners[2 * end] - outlines.corners[2 * index]
                )
        ranked = sorted([(round(run, 6), door) for door, run in enumerate(runs)], reverse=is_start)
        return [door for _, door in ranked]

    def _measure_distance(self, cell: i64, other: i64) -> float:
        (x0, y0), (x1, y1) = self.get_centre(cell), self.get_centre(other)
        return sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0))

    def _measure_longest_step(self) -> float:
        longest = 1e-9
        for cell in range(i64(FIRST_CELL), FIRST_CELL + self.count_cells()):
            for direction in range(self.degree):
                if self.step(cell, direction) > cell:
                    longest = max(longest, self._measure_distance(cell, self.step(cell, direction)))
        return longest


@final
class TilingGrid(PolygonGrid):
    """A user's own polygons, in one row, in the order in which they were given."""

    def __init__(self, extent: Extent, seed: int) -> None:
        outlines: Outlines = extent.tiling.outlines
        super().__init__(extent, outlines, outlines.make_links())
        self._tiling: Final[object] = extent.tiling

    def get_origin(self) -> object:
        return self._tiling

    def find_corner_cell(self, cells: vec[u8], far: bool) -> i64:
        """A cell's outer side counts where it has one, so that an entrance can be opened there."""
        outlines, sign = self.outlines, -1.0 if far else 1.0
        best: i64 = 0
        nearest = 0.0
        for cell in range(i64(FIRST_CELL), FIRST_CELL + self.width):
            x, y = self.get_centre(cell)
            away, polygon = sign * (x + y), self.get_polygon(cell)
            for index in range(
                outlines.get_first_side(polygon), outlines.get_first_side(polygon + 1)
            ):
                if outlines.beyond[index] == OUTSIDE and outlines.doors[index] != NO_DOOR:
                    corner = outlines.corners[2 * index] + outlines.corners[2 * index + 1]
                    end = 2 * outlines.get_next_side(polygon, index)
                    other = outlines.corners[end] + outlines.corners[end + 1]
                    away = min(away, sign * corner, sign * other)
            if not cells[cell] & ABSENT and (not best or away < nearest):
                best, nearest = cell, away
        return best
