"""Read a rule's marks in thin-wall text: letters for keys and doors, arrows, and the like."""

from collections.abc import Mapping
from typing import NamedTuple

from clew.core.flood import Flood
from clew.core.layout import Layout
from clew.core.rule import ARROW, DOOR, HEADING, KEY, MINOTAUR, PORTAL, Mark
from clew.errors import ReadError
from clew.reading.assembly import Point
from clew.reading.table import Table
from clew.reading.text.thin_pitch import Pitch
from clew.render.text.overlays import ARROW_LETTERS, MINOTAUR_LETTER

# For each rule, its marks' role, and alphabets in which a letter's place is its mark's number.
LETTERS = {
    "colors": (DOOR, ["BYP"]),
    "portals": (PORTAL, ["123456"]),
    "minotaur": (MINOTAUR, [MINOTAUR_LETTER]),
    "no-left-turn": (HEADING, [*ARROW_LETTERS.values()]),
}


class Letter(NamedTuple):
    text: str
    role: str
    number: int
    points: list[Point]  # its cell, or the two cells beside its doorway


def find_keys(table: Table, counts: Mapping[str, int], pitch: Pitch) -> list[Letter]:
    """Find the keys that are drawn together with their doors."""
    if not any(symbol.islower() and symbol.upper() in counts for symbol in counts):
        return []
    from clew.core.emblems import EMBLEMS

    found = []
    for number, emblem in enumerate(EMBLEMS):
        small, capital = emblem.letter, emblem.letter.upper()
        if counts.get(small) == counts.get(capital) == 1:
            key, door = (
                _list_cells(table.find_symbols([each])[0], pitch) for each in (small, capital)
            )
            if (len(key), len(door)) == (1, 2):
                found += [Letter(small, KEY, number, key), Letter(capital, DOOR, number, door)]
    return found


def find_arrows(table: Table, counts: Mapping[str, int], pitch: Pitch) -> list[Letter]:
    """Find the arrows that stand in a doorway and point through it."""
    found = []
    for letters in ARROW_LETTERS.values():
        for direction, letter in enumerate(letters):
            for point in table.find_symbols([letter]) if letter in counts else ():
                cells = _list_cells(point, pitch)
                if len(cells) == 2 and cells[0][direction % 2] != cells[1][direction % 2]:
                    found.append(Letter(letter, ARROW, 0, cells[:: 1 if direction < 2 else -1]))
    return found


def find_logic_marks(
    table: Table, counts: Mapping[str, int], pitch: Pitch, rule: str
) -> list[Letter]:
    role, alphabets = LETTERS[rule]
    found = [
        Letter(letter, role, number, _list_cells(point, pitch))
        for letters in alphabets
        for number, letter in enumerate(letters)
        for point in (table.find_symbols([letter]) if letter in counts else ())
    ]
    for letter in found:
        if len(letter.points) != 1 + (role == DOOR):
            place = "a doorway" if role == DOOR else "a cell"
            raise ReadError(f"with the rule {rule}, each {letter.text} must be in {place}")
    return found


def add_rule(layout: Layout, name: str, letters: list[Letter]) -> Layout:
    """As in a new maze, the first of a locked door's two cells is the one nearer to the start."""
    from clew.rules import apply_rule

    flood = Flood(layout.grid, layout.cells)
    flood.spread((layout.start,))
    marks = []
    for text, role, number, points in letters:
        cells = [layout.grid.find_cell(point) for point in points]
        if not all(cells):
            raise ReadError(f"the mark {text} is outside the maze")
        if role == DOOR and name == "keys":
            cells.sort(key=lambda cell: flood.steps[cell])
        marks.append(Mark(role, number, cells[0], cells[1] if cells[1:] else 0))
    return apply_rule(layout, name, marks)


def _list_cells(point: Point, pitch: Pitch) -> list[Point]:
    """List the cell that a character stands in, or all the cells whose wall line it stands on."""
    columns, rows = (
        sorted({(at - 1) // size, at // size}) for at, size in zip(point, pitch, strict=True)
    )
    return [(x, y) for y in rows for x in columns]
