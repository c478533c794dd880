"""Validate a maze that comes from JSON or a pickle, since solvers assume that it is consistent."""

from librt.vecs import vec
from mypy_extensions import i64, u8

from clew.core.bits import ABSENT, EAST, PASSAGES, SOUTH, get_lowest
from clew.core.grid import Grid
from clew.core.layout import Layout
from clew.core.rule import HEADING, Mark
from clew.core.tile_conversion import make_tile_cells
from clew.errors import ReadError


def check_crossings(flat: Layout, crossings: list[tuple[int, int]]) -> None:
    taken = {cell for cell, _ in crossings}
    for cell, direction in crossings:
        is_inside = (
            flat.grid.four_sided and _is_cell(flat, cell) and not flat.find_outer_sides(cell)
        )
        if not is_inside or direction not in (EAST, SOUTH):
            raise ReadError(
                "each crossing must run east or south, away from the outer wall of a square maze "
                "of one level"
            )
        if len(taken) < len(crossings) or {cell + 1, cell + flat.grid.stride} & taken:
            raise ReadError("two crossings touch each other")


def check_cells(grid: Grid, cells: vec[u8]) -> None:
    blank = grid.make_blank_cells()
    if len(cells) != len(blank):
        raise ReadError("the number of cells does not match the size of the grid")
    for cell in range(grid.size):
        state = i64(cells[cell])
        disagrees = grid.wide and state & PASSAGES != i64(grid.passages(cells, cell) != 0)
        if disagrees or (state > PASSAGES and state != ABSENT) or cells[cell] < blank[cell]:
            raise ReadError("a cell has an invalid value")


def check_layout(layout: Layout) -> None:
    grid, cells = layout.grid, layout.cells
    if grid.has_seams:  # a net has places that are no cells
        check_cells(grid, cells)
    if cell := _find_one_sided_passage(layout):
        raise ReadError(
            f"the cell {grid.position(cell)} has a passage where its neighbour has a wall"
        )
    if layout.of_tiles:
        walls = grid.pack(cells).translate(bytes([byte == ABSENT for byte in range(256)]))
        if not grid.four_sided or bytes(cells) != bytes(make_tile_cells(grid, walls)):
            raise ReadError(
                "the field 'tiles' can be true only in a square maze with no walls between "
                "adjacent cells"
            )
    if not layout.finishes:
        raise ReadError("the maze has no finishes")
    if not all(_is_cell(layout, end) for end in (layout.start, *layout.finishes)):
        raise ReadError("the start or a finish is not a cell of the maze")
    for gap, direction in layout.gaps:
        is_a_side = _is_cell(layout, gap) and 0 <= direction < grid.degree
        if not is_a_side or not layout.find_outer_sides(gap) >> direction & 1:
            raise ReadError("one of the gaps is not in an outer wall")
    _check_rooms(layout)


def _check_rooms(layout: Layout) -> None:
    grid = layout.grid
    for corner, width, height in layout.rooms:
        if not grid.four_sided or not 0 <= corner < grid.size:
            raise ReadError("only a square maze can have rooms")
        x, y = grid.get_column(corner), grid.get_row(corner)
        if not (
            grid.find_cell((x, y))
            and min(width, height) > 0
            and grid.find_cell((x + width - 1, y + height - 1))
        ):
            raise ReadError("one of the rooms reaches outside the maze")


def check_marks(layout: Layout, marks: list[Mark]) -> None:
    """Check where the marks stand. The rule itself checks what they mean."""
    if layout.of_tiles and any(mark.role != HEADING for mark in marks):
        raise ReadError("a maze made of tiles cannot have keys, doors or other marks")
    if any(crosses_seam(layout.grid, mark) for mark in marks):
        raise ReadError("a door or an arrow cannot be on an edge where the maze wraps round")
    passages = set()
    for role, _, cell, other, _text in marks:
        if not _is_cell(layout, cell):
            raise ReadError(f"one of the {role}s is not in the maze")
        if other:
            if not _is_cell(layout, other) or layout.grid.find_direction(cell, other) < 0:
                raise ReadError(f"each of the {role}s must be between two adjacent cells")
            if (passage := (min(cell, other), max(cell, other))) in passages:
                raise ReadError(f"two {role}s are in the same place")
            passages.add(passage)


def crosses_seam(grid: Grid, mark: Mark) -> bool:
    """A mark there would be drawn at only one of the two edges."""
    is_between = grid.has_seams and mark.other != 0
    return is_between and grid.get_flat().find_direction(mark.cell, mark.other) < 0


def _is_cell(layout: Layout, cell: int) -> bool:
    return 0 <= cell < layout.grid.size and not layout.cells[cell] & ABSENT


def _find_one_sided_passage(layout: Layout) -> i64:
    """Return the first cell with a passage that the cell beyond does not share, or 0."""
    grid, cells = layout.grid, layout.cells
    for cell in range(grid.size):
        passages = layout.passages(cell)
        if passages and passages & ~grid.find_neighbours_without(cells, cell, ABSENT):
            return cell
        while passages:
            direction = get_lowest(passages)
            passages &= passages - 1
            if not layout.passages(grid.step(cell, direction)) >> grid.back(cell, direction) & 1:
                return cell
    return 0
