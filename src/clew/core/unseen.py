"""What a drawing of a square maze does not show."""

from math import gcd

from mypy_extensions import i64

from clew.core.bits import ABSENT, EAST, SOUTH
from clew.core.layout import Layout


def has_unseen_lines(layout: Layout) -> bool:
    """Whether the maze could pass for one of larger cells, because its rooms have no posts."""
    grid = layout.grid
    across, down = grid.width, grid.height  # the spacing of the lines that walls stand on
    for y in range(grid.height):
        for x in range(grid.width):
            cell = grid.row_start(y) + x
            if _shows_a_line(layout, cell, EAST):
                across = gcd(across, x + 1)
            if _shows_a_line(layout, cell, SOUTH):
                down = gcd(down, y + 1)
            if across == 1 and down == 1:
                return False
    return _has_lone_post(layout)


def _shows_a_line(layout: Layout, cell: i64, direction: i64) -> bool:
    """Whether a wall stands on that side, or ends there."""
    beyond = layout.grid.step(cell, direction)
    if layout.cells[cell] & layout.cells[beyond] & ABSENT:
        return False
    here, there = layout.passages(cell), layout.passages(beyond)
    return not here >> direction & 1 or (here ^ there) >> (direction ^ 1) & 1 != 0


def _has_lone_post(layout: Layout) -> bool:
    both: i64 = 1 << EAST | 1 << SOUTH
    for cell in range(layout.grid.size - layout.grid.stride - 1):
        opposite = layout.passages(cell + layout.grid.stride + 1) >> 2
        if layout.passages(cell) & opposite & both == both:
            return True
    return False
