"""Find the sides that a design must leave as they are: those of bridges, and inside rooms."""

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from clew.core.bits import list_directions
from clew.core.grid import Grid
from clew.core.layout import Layout


def find_fixed_sides(layout: Layout) -> vec[i32]:
    """Return a set of directions for each cell."""
    grid = layout.grid
    fixed = vec[i32]([0] * grid.size)
    for cell, under in grid.list_crossings():
        for direction in list_directions(grid.get_sides(cell)):
            fix_side(grid, fixed, cell, direction)
        fix_side(grid, fixed, cell - grid.offsets[under], under)
    for corner, width, height in layout.rooms:
        inside = {corner + y * grid.stride + x for y in range(height) for x in range(width)}
        for cell in inside:
            for direction in list_directions(layout.passages(cell)):
                if grid.step(cell, direction) in inside:
                    fix_side(grid, fixed, cell, direction)
    return fixed


def fix_side(grid: Grid, fixed: vec[i32], cell: i64, direction: i64) -> None:
    fixed[cell] |= i32(1 << direction)
    fixed[grid.step(cell, direction)] |= i32(1 << grid.back(cell, direction))


def fix_cells(grid: Grid, fixed: vec[i32], cells: list[int]) -> None:
    for cell in cells:
        for direction in list_directions(grid.get_sides(cell)):
            fix_side(grid, fixed, cell, direction)


def free_side(grid: Grid, fixed: vec[i32], cell: i64, direction: i64) -> None:
    fixed[cell] &= ~i32(1 << direction)
    fixed[grid.step(cell, direction)] &= ~i32(1 << grid.back(cell, direction))


def close_fixed_walls(layout: Layout, cells: vec[u8], fixed: vec[i32]) -> None:
    """In `cells`, close again each fixed side that is a wall in the layout."""
    grid = layout.grid
    for entry in layout.list_cells():
        cell = i64(entry)
        walls = i64(fixed[cell]) & ~layout.passages(cell)
        grid.set_passages(cells, cell, grid.passages(cells, cell) & ~walls)
