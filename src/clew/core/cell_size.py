"""Detect square mazes whose cell size cannot be told from their walls, so writers can state it."""

from mypy_extensions import i64

from clew.core.bits import ABSENT, EAST, SOUTH
from clew.core.layout import Layout


def has_ambiguous_cell_size(layout: Layout) -> bool:
    """Whether the maze could pass for one of larger cells, because its rooms have no posts."""
    if layout.is_perfect:  # a post with no wall needs a loop round it
        return False
    return not (
        _has_evident_spacing(layout, EAST) and _has_evident_spacing(layout, SOUTH)
    ) and _has_lone_post(layout)


def _has_evident_spacing(layout: Layout, direction: i64) -> bool:
    """Whether walls stand on two inner lines that only one cell size explains."""
    grid = layout.grid
    lines, along = (grid.width, grid.height) if direction == EAST else (grid.height, grid.width)
    spacing = lines
    shown: i64 = 0
    for line in range(lines - 1):
        for place in range(along):
            cell = (
                grid.get_row_start(place) + line
                if direction == EAST
                else grid.get_row_start(line) + place
            )
            if _has_wall(layout, cell, direction):
                spacing, shown = _find_gcd(spacing, line + 1), shown + 1
                break
        if spacing == 1 and shown > 1:
            return True
    return False


def _find_gcd(first: i64, second: i64) -> i64:
    while second:
        first, second = second, first % second
    return first


def _has_wall(layout: Layout, cell: i64, direction: i64) -> bool:
    is_between_absent = (
        layout.cells[cell] & layout.cells[layout.grid.step(cell, direction)] & ABSENT
    )
    return not is_between_absent and not layout.passages(cell) >> direction & 1


def _has_lone_post(layout: Layout) -> bool:
    both: i64 = 1 << EAST | 1 << SOUTH
    for cell in range(layout.grid.size - layout.grid.stride - 1):
        opposite = layout.passages(cell + layout.grid.stride + 1) >> 2
        if layout.passages(cell) & opposite & both == both:
            return True
    return False
