"""Read a file under the rule that the user names, and notice a puzzle whose rule is not named."""

import re

from clew.errors import OptionError, ReadError
from clew.reading.lattice import to_cells
from clew.reading.result import Finding, Hints, Reading
from clew.reading.source import Source

_TYPED_RULES = ("jumps", "follow")  # a table of their labels is a whole puzzle
_OWN_FILE = re.compile(r'"format"\s*:\s*"clew|\d x \d+ cells.*; rule ', re.I)
_NAMES_WALLS = re.compile(r'(wall|obstacle|blocked|barrier)\w*("|\s*[:=(]| +\d)', re.I)
_LONGEST_TYPED = 20_000  # bytes: a longer table is not looked at twice
_SMALLEST_FRAME = 5  # tiles, round two cells
_ADVICE = "give `rule='jumps'`, or `follow` and its pattern"


def resolve_rule(hints: Hints) -> Hints:
    if hints.follow and hints.rule not in (None, "follow"):
        raise OptionError(
            f"`follow` cannot be combined with `rule={hints.rule!r}`: a maze has one rule"
        )
    return hints._replace(rule="follow") if hints.follow else hints


def find_typed_boards(source: Source, hints: Hints) -> list[Finding]:
    """Return none if the usual readers should read the file."""
    if hints.rule not in _TYPED_RULES or source.is_picture or _OWN_FILE.search(source.text):
        return []
    if hints.rule == "follow" and not hints.follow:
        raise OptionError("the rule follow needs a pattern, such as `follow='multiples of 7'`")
    from clew.reading.boards import find_boards

    if found := find_boards(source.text, hints):
        return found
    kind = "labels" if hints.follow else "numbers"
    raise ReadError(f"the rule {hints.rule} needs a table of {kind}, and none was found")


def add_rule(reading: Reading, hints: Hints) -> Reading:
    if hints.rule is None:
        return reading
    from clew.rules import impose_rule

    if reading.placement is not None and not hasattr(reading.placement, "find_cell"):
        raise OptionError(
            f"the rule {hints.rule} needs a grid of cells, and none was found in this picture"
        )
    if reading.layout.rule is None:
        reading = _recover_cells(reading)
    layout = impose_rule(reading.layout, hints.rule)
    if hints.follow and layout.rule and layout.rule.setting != hints.follow:
        raise OptionError(
            f"this maze already has the pattern {layout.rule.setting}: leave out `follow`"
        )
    return reading._replace(layout=layout)


def _recover_cells(reading: Reading) -> Reading:
    """A maze drawn in blocks is the puzzle that it is in lines, however wide its corridors are."""
    cells = to_cells(reading.layout)
    is_a_maze = min(cells.grid.width, cells.grid.height) > 1 and cells.start not in cells.finishes
    if cells is reading.layout or not is_a_maze:
        return reading
    return reading._replace(layout=cells, placement=None)


def _is_sure(reading: Reading) -> bool:
    """Whether it is no table, its wall bits agree, or a wall with at most two gaps frames it."""
    layout, grid = reading.layout, reading.layout.grid
    if reading.walls in ("", "bits") or layout.rule:
        return True
    places = layout.list_positions(layout.list_cells()) if layout.of_tiles else []
    gaps = sum(x in (0, grid.width - 1) or y in (0, grid.height - 1) for x, y in places)
    return layout.of_tiles and gaps <= 2 and max(grid.width, grid.height) >= _SMALLEST_FRAME


def refuse_unnamed_puzzle(source: Source, hints: Hints, outcome: Reading | ReadError) -> None:
    """Refuse a table of numbers that is likelier to be a puzzle than what it was taken for."""
    if hints.rule or hints.wall or source.is_picture or len(source.data) > _LONGEST_TYPED:
        return
    if isinstance(outcome, Reading) and _is_sure(outcome):
        return
    try:
        is_explained = _OWN_FILE.search(source.text) or _NAMES_WALLS.search(source.text)
        if is_explained or not re.search("[2-9]", source.text):
            return
    except ReadError:  # it is not text
        return
    from clew.reading.boards import count_jump_signs

    goals, jumps = count_jump_signs(source.text)
    if goals == 1 and jumps > 1:
        raise ReadError(
            "it is a table of numbers with one goal, like a jumping maze: give `rule='jumps'`, "
            "or else name its walls with `input_wall`"
        )
    if goals <= 2 < jumps and type(outcome) is ReadError:
        raise ReadError(f"{outcome.message}; or if its numbers are a puzzle, {_ADVICE}")
