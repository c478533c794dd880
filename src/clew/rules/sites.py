"""Tell which passages can hold a mark, such as a door or an arrow, that every view can show."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from clew.core.bits import UP
from clew.core.layout import Layout


@final
class Sites:
    def __init__(self, layout: Layout) -> None:
        grid = layout.grid
        self._grid: Final = grid
        self._crossings: Final = {cell for cell, _ in grid.list_crossings()}
        self._in_room: Final = vec[u8](bytes(grid.size))
        for corner, width, height in layout.rooms:
            for row in range(height):
                for column in range(width):
                    self._in_room[corner + row * grid.stride + column] = 1

    def is_inside_room(self, cell: i64, other: i64) -> bool:
        return self._in_room[cell] & self._in_room[other] != 0

    def can_hold_mark(self, cell: i64, other: i64) -> bool:
        """Stairs, bridges, tunnels and the open floor of a room cannot."""
        grid = self._grid
        if grid.levels > 1 and grid.find_direction(cell, other) >= UP:
            return False
        if self._crossings and (
            grid.estimate_steps(cell, other) > 1 or {cell, other} & self._crossings
        ):
            return False
        return not self.is_inside_room(cell, other)
