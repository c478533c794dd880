"""Write marks and routes over the lines of a text drawing."""

from collections.abc import Iterable, Mapping, Sequence

from librt.vecs import vec
from mypy_extensions import i32

from clew.core.layout import Layout
from clew.core.rule import ARROW, DOOR, Mark
from clew.errors import OptionError
from clew.render.routes import find_straight_runs

Overlay = dict[tuple[int, int], str]  # (column, line) to character
ARROW_LETTERS = {"ascii": ">v<^", "unicode": "→↓←↑"}  # by direction


def apply_overlay(lines: Iterable[str], overlay: Overlay) -> Iterable[str]:
    if not overlay:
        return lines
    by_line: dict[int, dict[int, str]] = {}
    for (column, line), letter in overlay.items():
        by_line.setdefault(line, {})[column] = letter
    return (_patch_line(text, by_line[n]) if n in by_line else text for n, text in enumerate(lines))


def _patch_line(text: str, letters: Mapping[int, str]) -> str:
    pieces = []
    done = 0
    for column in sorted(letters):
        pieces += [text[done:column], letters[column]]
        done = column + 1
    return "".join(pieces) + text[done:]


def make_route_overlay(
    layout: Layout, route: vec[i32], pitch: tuple[int, int], letter: str, spacing: int = 1
) -> Overlay:
    """Put `letter` along the route, on every line and in every `spacing` columns."""
    overlay: Overlay = {}
    for first, last in find_straight_runs(route):
        (left, top), (right, bottom) = (
            layout.locate_tile(first, *pitch),
            layout.locate_tile(last, *pitch),
        )
        for x in range(left, right + 1, spacing):
            for y in range(top, bottom + 1):
                overlay[x, y] = letter
    return overlay


def make_end_overlay(layout: Layout, pitch: tuple[int, int], letters: Sequence[str]) -> Overlay:
    """`letters` are for the start, a finish, and if there is a third, for both in one place."""
    overlay = {layout.locate_tile(cell, *pitch): letters[1] for cell in layout.finishes}
    is_both = len(letters) > 2 and layout.start in layout.finishes
    return overlay | {layout.locate_tile(layout.start, *pitch): letters[2 * is_both]}


def spell_mark(mark: Mark, arrow: str) -> str:
    """Return a small letter for a key, its capital for a door, and `arrow` for an arrow."""
    from clew.core.emblems import EMBLEMS

    letter = arrow if mark.role == ARROW else EMBLEMS[mark.number].letter
    return letter.upper() if mark.role == DOOR else letter


def make_rule_overlay(layout: Layout, pitch: tuple[int, int], arrows: str) -> Overlay:
    """A mark stands beside the middle of its cell, if an end or another mark has that."""
    overlay: Overlay = {}
    ends = make_end_overlay(layout, pitch, "SF")
    for mark in layout.marks:
        x, y = layout.locate_tile(mark.cell, *pitch)
        if mark.other:
            x1, y1 = layout.locate_tile(mark.other, *pitch)
            arrow = arrows[layout.grid.find_direction(mark.cell, mark.other)]
            overlay[(x + x1) // 2, (y + y1) // 2] = spell_mark(mark, arrow)
            continue
        places = [(x + shift, y) for shift in (0, 1, -1)]
        place = next((at for at in places if at not in overlay and at not in ends), None)
        if place is None:
            raise OptionError("a cell of text holds at most three keys and ends: write a picture")
        overlay[place] = spell_mark(mark, "")
    return overlay
