"""Triangulate a field of tiles with a sweep line, as few rectangles that share their corners.

The sweep runs down the lines between the rows. A run of like tiles that repeats in the next row
stays open, so a straight wall is one rectangle. Each new point is at once fanned to the top of what
is left of the open runs beside it, so no point lies on another triangle's side.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, u8

from clew import progress

OUTSIDE: Final = 0
FLOOR: Final = 1
WALL: Final = 2


@final
class Sweep:
    """`tiles` has a border of OUTSIDE. A point is a column and a row, at a tile's top left.

    The other attributes are those of a `Relief`.
    """

    def __init__(self, tiles: vec[u8], width: i64) -> None:
        self.points = vec[i32]()
        self.floor, self.tops = vec[i32](), vec[i32]()
        self.floor_rim, self.wall_rim, self.inner_faces = vec[i32](), vec[i32](), vec[i32]()
        self._uppers: Final = vec[i32]([0] * width)  # the last point down each column's left side
        breaks = vec[i32]([0] * (width + 1))
        for row in range(i64(1), len(tiles) // width):
            count: i64 = 0
            for at in range(row * width + 1, (row + 1) * width):
                breaks[count] = i32(at)
                count += i64(tiles[at] != tiles[at - 1]) | i64(
                    tiles[at - width] != tiles[at - width - 1]
                )
            self._sweep_line(tiles, width, row, breaks, count)
            if row & 255 == 0:
                progress.report("meshing", row, len(tiles) // width)

    def _sweep_line(
        self, tiles: vec[u8], width: i64, row: i64, breaks: vec[i32], count: i64
    ) -> None:
        """Visit each break in the line above `row`, where either of its two rows changes kind."""
        uppers = self._uppers
        left: i64 = 0  # the upper left and right points of what remains of the run above
        right: i64 = 0
        went_on = True  # the stretch before this break goes on into the next row
        for index in range(count):
            at = i64(breaks[index])
            column, above, below = at - row * width, tiles[at - width], tiles[at]
            before_above, before_below = tiles[at - width - 1], tiles[at - 1]
            goes_on = above == below
            if goes_on and above != OUTSIDE:
                end = i64(breaks[index + 1])
                goes_on = (above != before_above) & (below != before_below)
                goes_on &= (tiles[end] != below) & (tiles[end - width] != above)
            point = len(self.points) >> 1 if not (went_on and goes_on) else -1
            went_on = goes_on
            if point >= 0:
                self.points = append(append(self.points, i32(column)), i32(row))
                self._add_fan(before_above, left, right, point)
                self._add_edge(point - 1, point, before_below, before_above)
                left = point
            if above != before_above:
                left = i64(uppers[column])
                if above != OUTSIDE:
                    following = index + 1
                    while tiles[i64(breaks[following]) - width] == above:
                        following += 1
                    right = i64(uppers[i64(breaks[following]) - row * width])
                if point >= 0:
                    self._add_edge(left, point, before_above, above)
                    self._add_fan(above, left, right, point)
                    left = point
            if point >= 0:
                uppers[column] = i32(point)

    def _add_fan(self, kind: u8, left: i64, right: i64, point: i64) -> None:
        """Join `point` to all from `left` to `right`. Points on a line are numbered in turn."""
        if kind == OUTSIDE:
            return
        is_level = self.points[2 * left + 1] == self.points[2 * right + 1]
        while left != right:
            following = left + 1 if is_level else right
            if kind == WALL:
                self.tops = append(append(append(self.tops, i32(left)), i32(following)), i32(point))
            else:
                self.floor = append(
                    append(append(self.floor, i32(left)), i32(following)), i32(point)
                )
            left = following

    def _add_edge(self, first: i64, last: i64, on_right: u8, on_left: u8) -> None:
        """Add the edge in the direction that has the higher kind on its right."""
        if on_right == on_left:
            return
        if on_right < on_left:
            first, last = last, first
        if on_right + on_left == FLOOR + WALL:
            self.inner_faces = append(append(self.inner_faces, i32(first)), i32(last))
        elif on_right + on_left == WALL:
            self.wall_rim = append(append(self.wall_rim, i32(first)), i32(last))
        else:
            self.floor_rim = append(append(self.floor_rim, i32(first)), i32(last))
