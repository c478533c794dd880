"""Where cells that are given as polygons are drawn."""

from typing import NamedTuple

import numpy as np

from clew.core.arrays import Array, as_array, get_passages, list_cells
from clew.core.bits import ABSENT
from clew.core.layout import Gap, Layout
from clew.plane.chains import cross, enumerate_groups
from clew.shapes.geometry import Geometry
from clew.shapes.polygons.grid import PolygonGrid
from clew.shapes.polygons.outlines import FIRST_CELL, NARROWEST_DOOR, NO_DOOR
from clew.shapes.polygons.periodic import PeriodicGrid
from clew.shapes.strokes import Strokes

_DOOR_MARGIN = 0.35  # how far a route keeps from the ends of a door, in cells
_BATCH = 1 << 14  # cells whose sides are listed at once, to save memory


class Sides(NamedTuple):
    """All the sides of some cells, cell after cell."""

    owners: Array  # for each side, the place of its cell among those cells
    lines: Array
    doors: Array
    beyond: Array
    numbers: Array  # their places among the sides that are stored


class PolygonGeometry(Geometry):
    clearance = 0.6
    thickest_wall = NARROWEST_DOOR / 2
    is_regular = False

    def __init__(self, grid: PolygonGrid) -> None:
        super().__init__(grid)
        outlines = grid.outlines
        self._firsts, self._doors = as_array(outlines.firsts), as_array(outlines.doors)
        self._beyond = as_array(outlines.beyond)
        self._corners = as_array(outlines.corners).reshape(-1, 2)
        self._centres = as_array(outlines.centres).reshape(-1, 2)
        self.width, self.height = (float(axis.max()) for axis in self._corners.T)

    def locate_polygons(self, cells: Array) -> tuple[Array, Array]:
        """Return each cell's polygon, and how far it is shifted."""
        return cells - FIRST_CELL, np.zeros((len(cells), 2))

    def get_centres(self, cells: Array) -> Array:
        polygons, shifts = self.locate_polygons(cells)
        found: Array = self._centres[polygons] + shifts
        return found

    def make_outlines(self, cells: Array) -> Array:
        """A polygon with fewer corners than others repeats its last."""
        polygons, shifts = self.locate_polygons(cells)
        first, end = self._firsts[polygons, None], self._firsts[polygons + 1, None]
        corners = np.minimum(first + np.arange((end - first).max(initial=3)), end - 1)
        found: Array = self._corners[corners] + shifts[:, None]
        return found

    def list_sides(self, cells: Array) -> Sides:
        polygons, shifts = self.locate_polygons(cells)
        first = self._firsts[polygons]
        counts = self._firsts[polygons + 1] - first
        owners, number = enumerate_groups(counts)
        index, following = (first[owners] + n for n in (number, (number + 1) % counts[owners]))
        shifts = shifts.take(owners, axis=0)
        lines = np.hstack([self._corners.take(at, axis=0) + shifts for at in (index, following)])
        return Sides(owners, lines, self._doors[index], self._beyond[index], index)

    def list_cell_sides(self, cell: int) -> list[tuple[int, Array]]:
        sides = self.list_sides(np.array([cell]))
        return [
            (door, sides.lines[sides.doors == door]) for door in np.unique(sides.doors).tolist()
        ]

    def make_walls(self, layout: Layout, cells: Array, once: bool = True) -> Strokes:
        lines, is_wall, _ = self._list_side_lines(layout, cells, once)
        return Strokes(lines[is_wall])

    def make_wall_lines(self, layout: Layout, cells: Array) -> Array:
        return self.make_walls(layout, cells, once=False).lines

    def make_outer_walls(self, layout: Layout, cells: Array) -> Strokes:
        lines, is_wall, on_rim = self._list_side_lines(layout, cells, once=True)
        return Strokes(lines[is_wall & on_rim])

    def list_every_side(self, layout: Layout, thickness: float) -> tuple[Array, Array, Array]:
        cells = list_cells(layout)
        batches = np.array_split(cells, 1 + len(cells) // _BATCH)
        counts = np.diff(self._firsts)
        # The rows that stay unused take no memory, but joining the batches would double it.
        most = sum(int(counts[self.locate_polygons(some)[0]].sum()) for some in batches)
        lines, walls, rims = np.empty((most, 4)), np.empty(most, bool), np.empty(most, bool)
        end = 0
        for some in batches:
            parts = self._list_side_lines(layout, some, once=True)
            own = slice(end, end := end + len(parts[0]))
            lines[own], walls[own], rims[own] = parts
        return lines[:end], walls[:end], rims[:end]

    def make_route_line(self, route: Array) -> Strokes:
        """Go from centre to centre, with a bend in a door that a straight line would graze."""
        centres, crossings = self.get_centres(route), self.find_door_points(route)
        return Strokes(np.block([[centres[:-1], crossings], [crossings, centres[1:]]]))

    def find_door_points(self, route: Array) -> Array:
        """Find where each step of the route passes through its door."""
        sides = self.list_sides(route[:-1])
        chosen = (sides.beyond == route[1:][sides.owners]) & (sides.doors != NO_DOOR)
        doors = _find_middle_lines(sides.lines[chosen], sides.owners[chosen])
        centres = self.get_centres(route)
        start, along, step = doors[:, :2], doors[:, 2:] - doors[:, :2], np.diff(centres, axis=0)
        slant = cross(along, step)
        share = cross(centres[:-1] - start, step) / np.where(np.abs(slant) < 1e-9, 1, slant)
        margin = np.minimum(_DOOR_MARGIN / np.hypot(*along.T), 0.5)
        found: Array = start + along * share.clip(margin, 1 - margin)[:, None]
        return found

    def locate_doorway(self, gap: Gap) -> tuple[Array, Array]:
        sides = self.list_sides(np.array([gap[0]]))
        chosen = sides.doors == gap[1]
        x0, y0, x1, y1 = _find_middle_lines(sides.lines[chosen], sides.owners[chosen])[0]
        outward = np.array([y1 - y0, x0 - x1])
        return np.array([x0 + x1, y0 + y1]) / 2, outward / np.hypot(*outward)

    def _list_side_lines(
        self, layout: Layout, cells: Array, once: bool
    ) -> tuple[Array, Array, Array]:
        """Return the cells' sides, which of them are walls, and which have no cell beyond."""
        sides = self.list_sides(cells)
        is_wall, on_rim, is_first = self._classify_sides(layout, cells, sides)
        kept = on_rim | is_first | (not once)
        return sides.lines[kept], is_wall[kept], on_rim[kept]

    def _classify_sides(
        self, layout: Layout, cells: Array, sides: Sides
    ) -> tuple[Array, Array, Array]:
        """Return which sides are walls, which have no cell beyond, and which have a later one."""
        owners = cells[sides.owners]
        is_open = (sides.doors != NO_DOOR) & (
            get_passages(layout)[owners] >> sides.doors.clip(0) & 1 == 1
        )
        for cell, direction in layout.gaps:
            is_open |= (owners == cell) & (sides.doors == direction)
        return ~is_open, as_array(layout.cells)[sides.beyond] >= ABSENT, sides.beyond > owners


class PeriodicGeometry(PolygonGeometry):
    """Only one block of polygons is stored, so a large maze takes no more memory to show."""

    def __init__(self, grid: PeriodicGrid) -> None:
        super().__init__(grid)
        self._block = grid.block
        self._period = np.array([len(grid.block.rows[0]), len(grid.block.rows)])
        self._origin = np.zeros(2)
        columns, rows = (
            np.r_[: min(period, count), max(count - period, 0) : count]
            for period, count in zip(self._period, (self.columns, self.rows), strict=True)
        )
        corners = self.make_outlines((self._row_starts[rows, None] + columns).ravel()).reshape(
            -1, 2
        )
        self._origin = corners.min(axis=0)
        self.width, self.height = np.ptp(corners, axis=0).tolist()
        lines = super().list_sides(FIRST_CELL + np.arange(min(self._period[0], self.columns))).lines
        self.clearance = float(np.hypot(*(lines[:, 2:] - lines[:, :2]).T).min())
        self.thickest_wall = self.clearance / 2

    def locate_polygons(self, cells: Array) -> tuple[Array, Array]:
        blocks, within = np.divmod(np.column_stack(self.get_columns_and_rows(cells)), self._period)
        shifts = blocks * (self._block.width, self._block.height) - self._origin
        return within[:, 1] * self._period[0] + within[:, 0], shifts

    def list_sides(self, cells: Array) -> Sides:
        sides = super().list_sides(cells)
        return sides._replace(beyond=self.find_neighbours(cells[sides.owners], sides.doors)[1])


def _find_middle_lines(lines: Array, owners: Array) -> Array:
    """Of each owner's lines, which make one door, find the one that is halfway along."""
    reached = np.cumsum(np.hypot(*(lines[:, 2:] - lines[:, :2]).T))
    ends = reached[np.diff(owners, append=-1) != 0]
    found: Array = lines[np.searchsorted(reached, (np.r_[0, ends[:-1]][: len(ends)] + ends) / 2)]
    return found
