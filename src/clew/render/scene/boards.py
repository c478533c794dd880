"""Draw a logic puzzle's board: its cell lines, its ice, and the number or label in each cell."""

from collections.abc import Iterable

import numpy as np

from clew import checks
from clew.core.arrays import Array
from clew.core.layout import Layout
from clew.core.rule import LABEL, NUMBER, Mark
from clew.errors import OptionError
from clew.render.scene import penmanship
from clew.render.scene.layers import Fill, Ink, Label, Layer
from clew.render.theme import Theme
from clew.shapes.geometry import Geometry

_DIGIT_HEIGHT, _TYPE_SIZE, _WIDEST_TEXT = 0.44, 0.54, 0.9  # shares of a cell's floor


def needs_cell_lines(layout: Layout) -> bool:
    """Whether a solver must count cells, or see where one ends."""
    rule = layout.rule
    return rule is not None and (not rule.has_walls or rule.overshoots or rule.can_wait)


def list_written_marks(layout: Layout) -> list[Mark]:
    return [mark for mark in layout.marks if mark.role in (NUMBER, LABEL)]


def draw_ice(layout: Layout, geometry: Geometry, cells: Array, theme: Theme) -> list[Fill]:
    """A theme with one colour for all keys is for one ink, in which a tint would only be grey."""
    is_icy = layout.rule is not None and layout.rule.overshoots and theme.keys is None
    return [Fill("ice", geometry.make_outlines(cells))] if is_icy else []


def draw_cell_lines(
    layout: Layout, geometry: Geometry, cells: Array, once: bool = True
) -> list[Layer]:
    """Lines among walls are faint, so that nobody takes one for a wall."""
    if layout.rule is None or not needs_cell_lines(layout):
        return []
    closed = layout.cells[:]
    for cell in cells.tolist():
        for other in layout.list_linked(cell):
            layout.grid.set_wall(closed, cell, layout.grid.find_direction(cell, other), False)
    sides = geometry.make_walls(layout.with_cells(closed), cells, once)
    sides = sides if geometry.is_fitted else sides.merge()
    return [Ink("guide" if layout.rule.has_walls else "grid", sides, 0.03 * geometry.clearance)]


def draw_writing(
    marks: Iterable[Mark], layout: Layout, geometry: Geometry, room: float
) -> list[Layer]:
    """Draw the numbers and labels among `marks`. All of a maze's have one size."""
    shown = [mark for mark in marks if mark.role in (NUMBER, LABEL)]
    if not shown:
        return []
    centres = geometry.get_centres(np.array([mark.cell for mark in shown]))
    texts = {mark.text or str(mark.number) for mark in list_written_marks(layout)}
    if shown[0].role == NUMBER:
        height = room * min(_DIGIT_HEIGHT, 0.66 / max(map(penmanship.measure_text, texts)))
        return [draw_numbers([mark.number for mark in shown], centres, height)]
    from clew.render import fonts  # only now, since the studio must fetch them

    font = fonts.load(fonts.BOLD)
    for letter in sorted({*"".join(texts)}):
        if not font.can_print(letter):
            raise OptionError(
                f"clew's font lacks {checks.format_value(letter)} (U+{ord(letter):04X}), so this "
                "puzzle's labels cannot be drawn: give `follow` other letters, or use a text format"
            )
    size = room * min(_TYPE_SIZE, _WIDEST_TEXT / max(0.1, *map(font.measure, texts)))
    return [
        Label("wall", mark.text, centre, size, font)
        for mark, centre in zip(shown, centres, strict=True)
    ]


def draw_numbers(numbers: list[int], centres: Array, height: float) -> Ink:
    return penmanship.write_words("wall", [*zip(map(str, numbers), centres, strict=True)], height)


def locate_corner(geometry: Geometry, cell: int, turn: int = 0) -> Array:
    """Find a place clear of the cell's own mark: at its top left, or so many corners further on."""
    centre = geometry.get_centre(cell)
    ways = geometry.make_outlines(np.array([cell]))[0] - centre
    aim = np.array([(-1, -1.1), (1, 1.1), (1, -1.1), (-1, 1.1)][turn % 4])
    found: Array = centre + 0.63 * ways[(ways @ aim).argmax()]
    return found
