"""Draw a maze of any shape in Braille dots, which a terminal spaces about evenly both ways."""

from itertools import product
from math import atan2, ceil, hypot, pi

import numpy as np
from librt.vecs import vec
from mypy_extensions import i32

from clew.core.arrays import Array, as_array, list_cells
from clew.core.layout import Layout
from clew.core.rule import HEADING
from clew.errors import OptionError
from clew.render.scene.boards import needs_cell_lines
from clew.render.scene.composing import make_route_strokes
from clew.render.text.dots import draw_dot_lines
from clew.render.text.overlays import get_brackets, measure_writing, spell_mark
from clew.shapes import make_geometry
from clew.shapes.geometry import Geometry
from clew.shapes.strokes import Strokes

_LETTERS = np.array([ord(" "), *range(0x2801, 0x2900)], "<u4")  # by their dots
_ARROWS = "→↘↓↙←↖↑↗"


def count_columns(geometry: Geometry, scale: int) -> int:
    return ceil((geometry.width * scale + 1.5) / 2)


def draw_lines(layout: Layout, route: vec[i32], scale: int) -> list[str]:
    """`scale` is the dots across a cell. The route leaves out characters that hold a wall."""
    geometry = make_geometry(layout.grid)
    size = (ceil((geometry.height * scale + 1.5) / 4), count_columns(geometry, scale))
    walls = _rasterise_strokes(
        geometry.make_merged_walls(layout, list_cells(layout), True), scale, size
    )
    letters = _LETTERS[walls]
    if measure_writing(layout):
        _write_cells(letters, layout, geometry, {*map(int, route)}, scale)
        return _join_rows(letters)
    if needs_cell_lines(layout):  # a dot in each cell, to count by
        x, y = _round_to_dots(geometry.get_centres(list_cells(layout)) * scale).T
        letters[y // 4, x // 2] = np.where(walls, letters, ord("·"))[y // 4, x // 2]
    if len(route):
        is_route = (
            _rasterise_strokes(make_route_strokes(layout, geometry, route), scale, size) > 0
        ) & (walls == 0)
        for column in range(1, size[1]):  # characters are narrow, so every second one will do
            is_route[:, column] &= ~is_route[:, column - 1]
        letters[is_route] = ord("•")
    marks = [("S", geometry.get_centre(layout.start))]
    marks += [("F", centre) for centre in geometry.get_centres(np.array(layout.finishes))]
    for mark in layout.marks:
        point, arrow = geometry.get_centre(mark.cell), ""
        if mark.other or mark.role == HEADING:
            side = layout.grid.find_direction(mark.cell, mark.other) if mark.other else mark.number
            doorway, (x, y) = geometry.locate_doorway((mark.cell, side))
            point = doorway if mark.other else point
            arrow = _ARROWS[round(4 * atan2(y, x) / pi) % 8]
        marks.append((spell_mark(mark, arrow), point))
    for place, letter in _place_letters(marks, scale, walls).items():
        letters[place] = ord(letter)
    return _join_rows(letters)


def _join_rows(letters: Array) -> list[str]:
    return [str(row.data, "utf-32-le").rstrip() for row in letters]


def _write_cells(
    letters: Array, layout: Layout, geometry: Geometry, route: set[int], scale: int
) -> None:
    """Write each cell's number or label, with a space between two, and the ends in brackets."""
    is_written = np.zeros(letters.shape, bool)
    for mark in layout.marks:
        brackets = get_brackets(layout, mark.cell)
        text = brackets[:1] + spell_mark(mark, "") + (brackets[1:] or "•" * (mark.cell in route))
        x, y = _round_to_dots(geometry.get_centre(mark.cell) * scale).tolist()
        left = max(min((x + 1 - len(text)) // 2, letters.shape[1] - len(text)), 0)
        right = left + len(text)
        if right > letters.shape[1] or is_written[y // 4, max(left - 1, 0) : right + 1].any():
            raise OptionError(
                "the cells are too small for their numbers or labels: use more `dots`"
            )
        letters[y // 4, left:right], is_written[y // 4, left:right] = [*map(ord, text)], True


def _place_letters(
    marks: list[tuple[str, Array]], scale: int, walls: Array
) -> dict[tuple[int, int], str]:
    """Map (row, column) to letters. One whose place is taken moves to the nearest free place."""
    found: dict[tuple[int, int], str] = {}
    displaced = []
    for letter, point in marks:
        x, y = _round_to_dots(point * scale).tolist()
        if (y // 4, x // 2) in found:
            displaced.append((letter, x, y))
        else:
            found[y // 4, x // 2] = letter
    for letter, x, y in displaced:
        rows = range(max(y // 4 - 1, 0), min(y // 4 + 2, len(walls)))
        columns = range(max(x // 2 - 2, 0), min(x // 2 + 3, walls.shape[1]))
        costs = {  # in dots; to hide a wall costs a little more
            (row, column): hypot(2 * column + 0.5 - x, 4 * row + 1.5 - y)
            + 2 * bool(walls[row, column])
            for row, column in product(rows, columns)
            if (row, column) not in found
        }
        if not costs:
            raise OptionError(
                "the cells are too small to show all the maze's symbols: use more `dots`"
            )
        found[min(costs, key=costs.__getitem__)] = letter
    return found


def _rasterise_strokes(strokes: Strokes, scale: int, size: tuple[int, int]) -> Array:
    """Return for each character the bits of the dots that the strokes pass through."""
    ends = _round_to_dots(strokes.transform(scale, 0, 0).flatten(0.2)).astype(np.int32)
    return as_array(draw_dot_lines(vec[i32](ends.ravel()), size[1], size[0])).reshape(size)


def _round_to_dots(points: Array) -> Array:
    """The nudge keeps a point halfway between two dots from falling either way by rounding."""
    found: Array = np.floor(points + 0.4999).astype(int)
    return found
