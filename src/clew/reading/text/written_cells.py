"""Read the number or label in each cell of a text puzzle, and leave only its walls."""

from clew.core.layout import Layout
from clew.core.rule import LABEL, NUMBER, Mark
from clew.errors import ReadError
from clew.reading.assembly import Point
from clew.reading.source import Row
from clew.reading.text.caption import Caption
from clew.reading.text.thin_pitch import OWN_BOX_PITCH
from clew.rules import apply_rule


def lift_writing(
    rows: list[Row], names: list[str], caption: Caption
) -> tuple[list[Row], dict[Point, str]]:
    """Return the rows with empty cells of the usual width, and what stood in each cell.

    A cell's first and last characters are for brackets and the route, and are no part of its text.
    """
    pitch, inside, written = caption.pitch, OWN_BOX_PITCH[0] - 1, {}
    bare = []
    for index, (number, line) in enumerate(rows):
        pieces = []
        for x, at in enumerate(range(0, len(line) - 1, pitch)):
            pieces.append(
                line[at : at + 1] + (b" " if index % 2 else line[at + 1 : at + 2]) * inside
            )
            if index % 2 and (text := line[at + 2 : at + pitch - 1].strip()):
                written[x, index // 2] = text.decode("latin-1").translate(names)
        bare.append((number, b"".join(pieces) + line[-1:]))
    return bare, written


def add_rule(layout: Layout, caption: Caption, written: dict[Point, str]) -> Layout:
    cells = {layout.locate(point, "writing at"): text for point, text in written.items()}
    if len(cells) < len(layout.list_cells()):
        raise ReadError(f"the rule {caption.rule} needs a label in every cell")
    if caption.setting:
        marks = [Mark(LABEL, 0, cell, 0, text) for cell, text in cells.items()]
    elif all(text.isdecimal() and len(text) < 7 for text in cells.values()):
        marks = [Mark(NUMBER, int(text), cell) for cell, text in cells.items()]
    else:
        raise ReadError(f"the rule {caption.rule} needs a whole number in every cell")
    return apply_rule(layout, caption.rule, marks, caption.setting)
