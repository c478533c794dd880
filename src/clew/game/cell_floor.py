"""The floor of a maze of any flat shape: each cell is a room, and each open side a portal.

Walls are thin, and stand on the sides. Rooms are made when they are first needed, so the size of
the maze costs nothing. Levels lie side by side, as in a drawing.
"""

from collections.abc import Iterator
from math import floor

import numpy as np

from clew.core import arrays
from clew.core.arrays import Array
from clew.core.bits import ABSENT
from clew.core.layout import Layout
from clew.game.portals import Portal, PortalRoom, Segment
from clew.plane.intersections import are_inside
from clew.shapes.geometry import Geometry

_BLOCK = 4  # cells along the side of a square whose walls are found together
_REACH = 0.3  # beyond the widest body, and the widest post


class CellFloor:
    def __init__(self, layout: Layout, geometry: Geometry) -> None:
        self._layout, self._geometry = layout.with_gaps(()), geometry
        narrowest = min(2 * geometry.thickest_wall, 0.57 if geometry.clearance < 1 else 1)
        self.half_wall = 0.11 * narrowest
        self.radius = min(0.22, 0.31 * narrowest)  # of a body that passes every door
        self._rooms: dict[int, PortalRoom] = {}
        self._sides: dict[int, list[tuple[int, Array]]] = {}
        self._outlines: dict[int, Array] = {}
        self._blocks: dict[tuple[int, int, int], Array] = {}
        self._last = layout.start  # where to look first

    def get_room(self, cell: int) -> PortalRoom:
        if cell not in self._rooms:
            self._rooms[cell] = PortalRoom(cell, 0, 0, 0, 0)
            self._sides[cell] = self._geometry.list_cell_sides(cell)
            self._outlines[cell] = np.vstack([lines for _, lines in self._sides[cell]])
        return self._rooms[cell]

    def get_outline(self, room: PortalRoom) -> Array:
        return self._outlines[room.number]

    def find_room(self, x: float, y: float) -> PortalRoom | None:
        point = np.array([[x, y]])
        for cell in self._list_likely_cells(x, y):
            if are_inside(point, self.get_outline(room := self.get_room(cell)))[0]:
                self._last = cell
                return room
        return None

    def _list_likely_cells(self, x: float, y: float) -> Iterator[int]:
        yield self._last
        yield from self._layout.list_linked(self._last)
        yield from self._find_cells_near(x, y, 0)

    def find_rooms_within(
        self, left: float, top: float, right: float, bottom: float
    ) -> list[PortalRoom]:
        """Return every room that reaches into a box, and some that are near it."""
        reach = max(right - left, bottom - top) / 2
        return [
            *map(
                self.get_room, self._find_cells_near((left + right) / 2, (top + bottom) / 2, reach)
            )
        ]

    def list_portals(self, room: PortalRoom) -> list[Portal]:
        if room.portals is None:
            layout, cell = self._layout, room.number
            room.portals = [
                Portal((x0, y0, x1, y1), self.get_room(layout.grid.step(cell, direction)))
                for direction, lines in self._sides[cell]
                if direction >= 0 and layout.passages(cell) >> direction & 1
                for x0, y0, x1, y1 in lines.tolist()
            ]
        return room.portals

    def find_walls(self, room: PortalRoom) -> list[Segment]:
        """Return the walls that may stand in the room, or that a body in it could touch."""
        corners = self.get_outline(room).reshape(-1, 2)
        low, high = corners.min(axis=0) - _REACH, corners.max(axis=0) + _REACH
        columns, rows = (
            range(floor(a / _BLOCK), floor(b / _BLOCK) + 1) for a, b in zip(low, high, strict=True)
        )
        level = self._geometry.get_level(room.number)
        lines = np.vstack([self._find_block_walls(x, y, level) for x in columns for y in rows])
        ends = lines.reshape(-1, 2, 2)
        is_near = ((ends.max(axis=1) > low) & (ends.min(axis=1) < high)).all(axis=1)
        return sorted({*map(tuple, lines[is_near].tolist())})

    def _find_block_walls(self, x: int, y: int, level: int) -> Array:
        """Return a block's walls. A wall points the same way from whichever side it is found."""
        if (x, y, level) not in self._blocks:
            middle = (np.array([x, y]) + 0.5) * _BLOCK
            cells = self._drop_absent(
                self._geometry.find_cells_near(middle, np.full(2, _BLOCK / 2), level)
            )
            lines = self._geometry.make_wall_lines(self._layout, cells).round(6)
            is_backward = (lines[:, 0] > lines[:, 2]) | (
                (lines[:, 0] == lines[:, 2]) & (lines[:, 1] > lines[:, 3])
            )
            self._blocks[x, y, level] = np.where(
                is_backward[:, None], lines[:, [2, 3, 0, 1]], lines
            )
        return self._blocks[x, y, level]

    def _find_cells_near(self, x: float, y: float, reach: float) -> list[int]:
        levels, middle = range(self._layout.grid.levels), np.array([x, y])
        cells = np.concatenate(
            [self._geometry.find_cells_near(middle, np.full(2, reach), n) for n in levels]
        )
        found: list[int] = self._drop_absent(cells).tolist()
        return found

    def _drop_absent(self, cells: Array) -> Array:
        found: Array = cells[arrays.as_array(self._layout.cells)[cells] < ABSENT]
        return found
