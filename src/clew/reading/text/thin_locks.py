"""Keys and doors in thin-wall text: a small letter in a cell, and its capital in a doorway."""

from collections.abc import Mapping

from clew.core.flood import Flood
from clew.core.layout import Layout
from clew.core.soundness import check_layout
from clew.reading.assembly import Point
from clew.reading.table import Table
from clew.reading.text.thin_pitch import Pitch

Letters = dict[str, list[Point]]  # each key's cell, followed by the two cells beside its door


def find_letters(table: Table, counts: Mapping[str, int], pitch: Pitch) -> Letters:
    """Those of clew's keys that are drawn with their doors, in the keys' order."""
    if not any(symbol.islower() and symbol.upper() in counts for symbol in counts):
        return {}
    from clew.render.keys import EMBLEMS

    found: Letters = {}
    for emblem in EMBLEMS:
        pair = emblem.letter, emblem.letter.upper()
        if any(counts.get(letter) != 1 for letter in pair):
            break
        key, door = (_cells_beside(table.where([letter])[0], pitch) for letter in pair)
        if (len(key), len(door)) != (1, 2):
            break
        found |= dict(zip(pair, (key, door), strict=True))
    return found


def add_locks(layout: Layout, letters: Letters) -> Layout:
    """As in a new maze, the first of a door's two cells is the one nearer to the start."""
    flood = Flood(layout.grid, layout.cells)
    flood.spread((layout.start,))
    cells = [[layout.grid.cell_at(point) for point in points] for points in letters.values()]
    locks = []
    for [key], door in zip(cells[::2], cells[1::2], strict=True):
        near, far = sorted(door, key=lambda cell: flood.steps[cell])
        locks.append((key, near, far))
    layout = layout.with_locks(tuple(locks))
    check_layout(layout)
    return layout


def _cells_beside(point: Point, pitch: Pitch) -> list[Point]:
    """The cell that a character stands in, or all the cells whose line it stands on."""
    columns, rows = (
        sorted({(at - 1) // size, at // size}) for at, size in zip(point, pitch, strict=True)
    )
    return [(x, y) for y in rows for x in columns]
