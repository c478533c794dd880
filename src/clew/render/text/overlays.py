"""Write marks and routes over the lines of a text drawing."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from librt.vecs import vec
from mypy_extensions import i32

from clew.core.bits import SQUARE_STEPS
from clew.core.layout import Layout
from clew.core.rule import ARROW, DOOR, HEADING, LABEL, MINOTAUR, NUMBER, PORTAL, Mark
from clew.errors import OptionError
from clew.render.routes import find_straight_runs, split_at_seams

Overlay = dict[tuple[int, int], str]  # (column, line) to character
MINOTAUR_LETTER = "M"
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
    for first, last in _list_runs(layout, route):
        (left, top), (right, bottom) = (
            layout.locate_tile(first, *pitch),
            layout.locate_tile(last, *pitch),
        )
        for x in range(left, right + 1, spacing):
            for y in range(top, bottom + 1):
                overlay[x, y] = letter
    for cell, side in _list_seam_steps(layout, route):
        (x, y), (across, down) = layout.locate_tile(cell, *pitch), SQUARE_STEPS[side]
        for step in range(0, pitch[side & 1], 1 if down else spacing):
            overlay[place := (x + step * across, y + step * down)] = letter
            if not place[side & 1] % pitch[side & 1]:  # the outer wall
                break
    return overlay


def _list_seam_steps(layout: Layout, route: vec[i32]) -> Iterator[tuple[int, int]]:
    """Yield the sides by which the route leaves the drawing, and by which it comes back."""
    for before, after in pairwise(split_at_seams(layout.grid, route)):
        last, first = int(before[len(before) - 1]), int(after[0])
        yield last, layout.grid.find_direction(last, first)
        yield first, layout.grid.find_direction(first, last)


def _list_runs(layout: Layout, route: vec[i32]) -> list[tuple[int, int]]:
    """A rule's move may end far from the last cell that it walks to."""
    if layout.grid.has_seams:
        pieces = split_at_seams(layout.grid, route)
        return [run for piece in pieces for run in find_straight_runs(piece)]
    if layout.rule is None or len(route) < 2:
        return find_straight_runs(route)
    from clew.rules.moves import replay_route

    return [(min(m.walked), max(m.walked)) for m in replay_route(layout, map(int, route))]


def make_end_overlay(layout: Layout, pitch: tuple[int, int], letters: Sequence[str]) -> Overlay:
    """`letters` are for the start, a finish, and if there is a third, for both in one place."""
    overlay = {layout.locate_tile(cell, *pitch): letters[1] for cell in layout.finishes}
    is_both = len(letters) > 2 and layout.start in layout.finishes
    return overlay | {layout.locate_tile(layout.start, *pitch): letters[2 * is_both]}


def spell_mark(mark: Mark, arrow: str) -> str:
    """Return a small letter for a key, its capital for a door, and a digit for a portal.

    `arrow` is for an arrow or a heading. Only a number or a label may be longer than one character.
    """
    from clew.core.emblems import EMBLEMS

    if mark.role in (ARROW, HEADING):
        return arrow
    if mark.role in (NUMBER, LABEL, PORTAL):
        return mark.text or str(mark.number + (mark.role == PORTAL))
    if mark.role == MINOTAUR:
        return MINOTAUR_LETTER
    letter = EMBLEMS[mark.number].letter
    return letter.upper() if mark.role == DOOR else letter


def measure_writing(layout: Layout) -> int:
    """Return the length of the longest number or label, or 0 if the cells have none."""
    written = (mark for mark in layout.marks if mark.role in (NUMBER, LABEL))
    return max((len(spell_mark(mark, "")) for mark in written), default=0)


def choose_written_pitch(layout: Layout) -> int:
    """Return the columns for a wall, the writing and its brackets, or 0 if there is no writing."""
    longest = measure_writing(layout)
    return longest and longest + 3


def make_writing_overlay(layout: Layout, route: vec[i32], pitch: int, dot: str) -> Overlay:
    """The ends stand in brackets, and a dot follows the writing in the route's other cells."""
    overlay: Overlay = {}
    on_route = {*map(int, route)}
    for mark in layout.marks:
        edges = get_brackets(layout, mark.cell) or " " + (dot if mark.cell in on_route else " ")
        text = edges[0] + spell_mark(mark, "").rjust(pitch - 3) + edges[1]
        x, y = layout.grid.position(mark.cell)
        overlay |= {(x * pitch + at, 2 * y + 1): letter for at, letter in enumerate(text, 1)}
    return overlay


def get_brackets(layout: Layout, cell: int) -> str:
    return "()" if cell == layout.start else "[]" if layout.is_finish(cell) else ""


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
            raise OptionError(
                "a text format can show at most three symbols (keys, start and finish) in one "
                "cell: use a picture format instead"
            )
        overlay[place] = spell_mark(mark, arrows[mark.number % len(arrows)])
    return overlay
