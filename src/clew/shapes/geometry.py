"""A geometry says where a grid's cells, walls and routes are drawn. This is the base class.

The unit is a cell's width, and y runs downward.
"""

from collections.abc import Mapping
from typing import ClassVar

import numpy as np

from clew.core.arrays import Array, passages, present, row_starts, view
from clew.core.bits import ABSENT
from clew.core.grid import Grid
from clew.core.layout import Gap, Layout
from clew.shapes.strokes import Strokes, joined


class Geometry:
    """A shape gives its size, `get_centres`, and the corners round a centre, clockwise."""

    width: float
    height: float
    corners: ClassVar[Array]
    first_corners: ClassVar[Mapping[int, int]]  # for each direction, where its side begins
    clearance = 1.0  # the width of a passage
    thickest_wall = np.inf  # so that the narrowest door can still be seen
    kept_clear = 0.0  # along every passage, where walls may be thicker than doors are wide
    is_fitted = False  # its outer wall is a figure's outline, and is drawn heavier
    is_regular = True  # every cell is a regular polygon
    has_verges = False  # whether there is ground between the walls of two passages

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.columns, self.rows, self.levels = int(grid.width), int(grid.height), int(grid.levels)
        self._row_starts = row_starts(grid)

    def centres(self, cells: Array) -> Array:
        raise NotImplementedError

    def centre(self, cell: int) -> Array:
        found: Array = self.centres(np.array([cell]))[0]
        return found

    def level_of(self, cell: int) -> int:
        return self.grid.row_of(cell) // self.rows

    def level_box(self, level: int) -> tuple[Array, Array]:
        """Return the top left and the bottom right corner of a level."""
        return np.zeros(2), np.array([self.width, self.height])

    def near(self, middle: Array, reach: Array, level: int) -> Array:
        """Find the cells of a level that may show in a box, without looking at the others."""
        low, high = self.level_box(level)
        counts = np.array([self.columns, self.rows])
        first, last = (
            np.clip((middle + sign * (reach + 1.5) - low) / (high - low) * counts, 0, counts)
            for sign in (-1, 1)
        )
        starts = self._row_starts[level * self.rows :][int(first[1]) : int(np.ceil(last[1]))]
        return (starts[:, None] + np.arange(int(first[0]), int(np.ceil(last[0])))).ravel()

    def floors(self, layout: Layout, cells: Array) -> Array:
        """Make polygons that cover what can be walked on."""
        return self.outlines(cells)

    def columns_and_rows(self, cells: Array) -> tuple[Array, Array]:
        rows = np.searchsorted(self._row_starts, cells, "right") - 1
        return cells - self._row_starts[rows], rows

    def outlines(self, cells: Array) -> Array:
        """Make a polygon for each cell, which a fan of triangles from its centre fills."""
        found: Array = self.centres(cells)[:, None] + self.corners
        return found

    def sides(self, cells: Array, direction: int) -> Strokes:
        """Make one stroke for each cell. All the cells must have that side."""
        first = self.first_corners[direction]
        ends = self.corners[[first, (first + 1) % len(self.corners)]]
        return Strokes(np.tile(self.centres(cells), 2) + ends.ravel())

    def edges(self, cells: Array, direction: int, thickness: float) -> Array:
        """Make those sides as lines, clockwise round their cells, and long enough to thicken."""
        return self.sides(cells, direction).lines

    def round_cell(self, cell: int) -> list[tuple[int, Array]]:
        """List each direction and its side's lines, clockwise. A side with no direction has -1."""
        cells = np.array([cell])
        return [
            (direction, self.edges(cells, direction, 0))
            for direction in self.first_corners
            if self.grid.sides(cell) >> direction & 1
        ]

    def between(self, cell: int, other: int) -> Array:
        """Return the lines that part two neighbours on one level."""
        return dict(self.round_cell(cell))[self.grid.direction_to(cell, other)]

    def across(self, cells: Array, direction: int | Array) -> tuple[Array, Array]:
        """Return which cells have that side, and the index beyond it."""
        grid = self.grid
        if grid.tabled:
            links = view(grid.links)[cells * grid.degree + direction]
            return links != 0, links >> 4
        pattern = view(grid.side_pattern) >> direction & 1 == 1
        return pattern[cells & (len(pattern) - 1)], cells + view(grid.offsets)[direction]

    def walls(self, layout: Layout, cells: Array, once: bool = True) -> Strokes:
        """Make the walls round `cells`. With `once`, a wall between two of them is made once."""
        parts = []
        for direction in self.first_corners:
            exists, beyond = self.across(cells, direction)
            closed = exists & ~opened(layout, cells, direction)
            if once:
                closed &= (beyond > cells) | (view(layout.cells)[beyond] >= ABSENT)
            parts.append(self.sides(cells[closed], direction))
        return joined(parts)

    def nearest(self, cells: Array, place: Array) -> int:
        return int(cells[np.hypot(*(self.centres(cells) - place).T).argmin()])

    def merged_walls(self, layout: Layout, cells: Array, once: bool) -> Strokes:
        """Walls that continue each other become one stroke."""
        return self.walls(layout, cells, once).merged()

    def wall_lines(self, layout: Layout, cells: Array) -> Array:
        """Make all the cells' walls, cut into the same lines as in `list_cell_sides`."""
        parts = []
        for direction in self.first_corners:
            is_closed = self.across(cells, direction)[0] & ~opened(layout, cells, direction)
            parts.append(self.edges(cells[is_closed], direction, 0))
        return np.vstack(parts)

    def weighted_walls(self, layout: Layout, cells: Array, once: bool) -> dict[float, Strokes]:
        """A weight is a multiple of the usual thickness. A fitted outline is left out."""
        return {1: self.walls(layout, cells, once)}

    def silhouette(self, layout: Layout) -> Array | None:
        """Make lines clockwise round the whole floor, where that is simpler than its cells."""
        return None

    def outer_walls(self, layout: Layout, cells: Array) -> Strokes:
        """Make those of the cells' walls that have no cell behind them."""
        parts = []
        for direction in self.first_corners:
            exists, beyond = self.across(cells, direction)
            is_outer = exists & (view(layout.cells)[beyond] >= ABSENT)
            parts.append(self.sides(cells[is_outer & ~opened(layout, cells, direction)], direction))
        return joined(parts)

    def every_side(self, layout: Layout, thickness: float) -> tuple[Array, Array, Array]:
        """Return each side once, clockwise round its cell; which are walls; and which outer."""
        states, cells = view(layout.cells), present(layout)
        parts = []
        for direction in self.first_corners:
            exists, beyond = self.across(cells, direction)
            outermost = states[beyond] >= ABSENT
            closed = ~opened(layout, cells, direction)
            for is_wall in (False, True):
                for on_rim in (False, True):
                    chosen = exists & (closed == is_wall) & (outermost == on_rim)
                    lines = self.edges(
                        cells[chosen & (on_rim | (beyond > cells))], direction, thickness
                    )
                    parts.append((lines, np.full(len(lines), is_wall), np.full(len(lines), on_rim)))
        lines, walls, rims = map(np.concatenate, zip(*parts, strict=True))
        return lines, walls, rims

    def path(self, route: Array) -> Strokes:
        """Make a line through neighbouring cells that crosses no wall."""
        points = self.centres(route)
        on_one_level = np.diff(self.columns_and_rows(route)[1] // self.rows) == 0
        return Strokes(np.hstack([points[:-1], points[1:]])[on_one_level])

    def way_out(self, gap: Gap) -> Strokes:
        """Make a line from a cell's centre to the middle of one of its sides."""
        return Strokes(np.r_[self.centre(gap[0]), self.doorway(gap)[0]][None])

    def doorway(self, gap: Gap) -> tuple[Array, Array]:
        """Return the middle of a cell's side, and the unit vector that points out through it."""
        middle = self.sides(np.array([gap[0]]), gap[1]).lines[0].reshape(2, 2).mean(axis=0)
        outward = middle - self.centre(gap[0])
        return middle, outward / np.hypot(*outward)


def opened(layout: Layout, cells: Array, direction: int) -> Array:
    """Whether each cell has a passage or a gap on that side."""
    found: Array = passages(layout)[cells] & (1 << direction) != 0
    with_gaps = [cell for cell, side in layout.gaps if side == direction]
    return found | np.isin(cells, with_gaps, kind="sort") if with_gaps else found
