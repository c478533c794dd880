"""Read a typed table as a board with no walls: numbers to jump by, or labels to follow."""

import re
from collections.abc import Iterator
from functools import partial

from clew import checks
from clew.core.layout import Layout
from clew.core.rule import LABEL, NUMBER, Mark
from clew.core.tile_conversion import make_tile_cells
from clew.errors import OptionError, ReadError
from clew.reading.assembly import Point
from clew.reading.notes import apply_notes
from clew.reading.result import Claim, Finding, Hints, Reading, make_plain_finding
from clew.reading.table import normalise_symbol
from clew.reading.text.label_tables import LabelTable, Row, find_tables, trim_table
from clew.rules import apply_rule
from clew.rules.patterns import LONGEST_LABEL, parse_pattern
from clew.shapes import make_grid

_FINISH_WORDS = {"goal", "end", "finish", "exit", "*", "★", "☆"}
_FINISH_LETTERS = {"g", "f", "x", "e"}
_MARKED_START = re.compile(r"s:? ?(\d+)|(\d+) ?s|\((\d+)\)|\[(\d+)\]", re.I)
_MOST_SHOWN = 3


class _Labels:
    """What the labels of one rule mean."""

    rule = setting = ""
    wanted = ""  # what a cell should hold, in words

    def __init__(self, hints: Hints) -> None:
        self.hints = hints

    def is_label(self, text: str) -> bool:
        return (
            self.is_hole(text) or self.is_start(text) or self.is_finish(text) or self.is_plain(text)
        )

    def is_hole(self, text: str) -> bool:
        return text == self.hints.wall

    def is_start(self, text: str) -> bool:
        raise NotImplementedError

    def is_finish(self, text: str) -> bool:
        raise NotImplementedError

    def is_plain(self, text: str) -> bool:
        raise NotImplementedError

    def is_whole(self, rows: list[Row]) -> bool:
        raise NotImplementedError

    def make_mark(self, cell: int, text: str) -> Mark | None:
        """Return None if no cell can hold that."""
        raise NotImplementedError

    def doubt_corner(self, end: str, text: str) -> str:
        """Say why an end that has no mark cannot be taken to lie in its corner, if it cannot."""
        raise NotImplementedError


class _Jumps(_Labels):
    rule, wanted = "jumps", "a whole number, or G for the goal"

    def is_start(self, text: str) -> bool:
        return text == self.hints.start_mark or bool(_MARKED_START.fullmatch(text))

    def is_finish(self, text: str) -> bool:
        if self.hints.finish_mark is not None:
            return text == self.hints.finish_mark
        return normalise_symbol(text) == "0" or text.lower() in _FINISH_WORDS | _FINISH_LETTERS

    def is_plain(self, text: str) -> bool:
        return bool(re.fullmatch(r"\+?\d{1,6}([.,]0*)?([eE]\+0+)?", text))

    def is_whole(self, rows: list[Row]) -> bool:
        return any(self.is_finish(label) for row in rows for label in row.labels)

    def make_mark(self, cell: int, text: str) -> Mark | None:
        if marked := _MARKED_START.fullmatch(text):
            text = marked[marked.lastindex or 0]
        if self.is_plain(text):
            return Mark(NUMBER, int(normalise_symbol(text)), cell)
        return Mark(NUMBER, 0, cell) if self.is_finish(text) else None

    def doubt_corner(self, end: str, text: str) -> str:
        return "no 0, G, F or X marks the goal" if end == "finish" else ""


class _Follow(_Labels):
    rule, wanted = "follow", f"a label of 1 to {LONGEST_LABEL} characters"

    def __init__(self, hints: Hints) -> None:
        super().__init__(hints)
        self.setting = str(hints.follow)
        self._pattern = pattern = parse_pattern(self.setting)
        self._is_numeric = all(item.isdecimal() for item in pattern.items)
        self._longest = 1 if {*map(len, pattern.items)} == {1} else LONGEST_LABEL
        # Capitals make no difference, unless the pattern itself tells them apart.
        self._items = {item.lower(): item for item in pattern.items}
        self._items |= {item: item for item in pattern.items}

    def is_start(self, text: str) -> bool:
        return self._is_end(text, self.hints.start_mark, {"start"}, {"s"})

    def is_finish(self, text: str) -> bool:
        return self._is_end(text, self.hints.finish_mark, _FINISH_WORDS, _FINISH_LETTERS)

    def _is_end(self, text: str, hint: str | None, words: set[str], letters: set[str]) -> bool:
        if hint is not None:
            return text == hint
        word = text.lower()
        return word not in self._items and (word in words or (self._is_numeric and word in letters))

    def is_plain(self, text: str) -> bool:
        if self._is_numeric:
            return bool(re.fullmatch(r"[\d+.,]*\d", text))
        return 0 < len(text) <= self._longest

    def is_whole(self, rows: list[Row]) -> bool:
        return len(rows) == len(rows[0].labels)

    def make_mark(self, cell: int, text: str) -> Mark | None:
        pattern = self._pattern
        if self.is_finish(text) and not self._fits(text):  # or else no step could reach it
            text = pattern.labels[pattern.order[-1]][0]
        elif self._is_numeric and not self.is_label(text):
            return None
        text = self._spell_label(text)
        return Mark(LABEL, 0, cell, 0, text) if 0 < len(text) <= LONGEST_LABEL else None

    def doubt_corner(self, end: str, text: str) -> str:
        if self._fits(text):
            return ""
        return (
            f"no {end} is marked, and the {text} in the corner does not match the pattern "
            f"{self.setting}"
        )

    def _spell_label(self, text: str) -> str:
        text = re.sub(r"(?<=\d)[.,]0{1,2}$", "", text)
        return self._items.get(text) or self._items.get(text.lower(), text)

    def _fits(self, text: str) -> bool:
        return self._pattern.find_symbol(self._spell_label(text)) in self._pattern.order


def find_boards(text: str, hints: Hints) -> list[Finding]:
    kind = _Follow(hints) if hints.follow else _Jumps(hints)
    tables = find_tables(text, kind.is_label, kind.is_whole)
    return [make_plain_finding(partial(_make_claim, table, kind)) for table in tables]


def count_jump_signs(text: str) -> tuple[int, int]:
    """Count the goals and the different jumps in the first table of numbers, if there is one."""
    kind = _Jumps(Hints())
    tables = find_tables(text, kind.is_label, kind.is_whole)
    try:
        rows = trim_table(tables[0].rows, kind.is_label) if tables else []
    except (ReadError, OptionError):
        rows = tables[0].rows
    labels = [label for row in rows for label in row.labels]
    if not all(map(kind.is_label, labels)):
        return 0, 0
    return sum(map(kind.is_finish, labels)), len({x for x in labels if not kind.is_finish(x)})


def _make_claim(table: LabelTable, kind: _Labels) -> Claim:
    rows = trim_table(table.rows, kind.is_label)
    labels = {(x, y): text for y, row in enumerate(rows) for x, text in enumerate(row.labels)}
    grid = make_grid("square", len(rows[0].labels), len(rows))
    cells = make_tile_cells(grid, bytes(map(kind.is_hole, labels.values())))
    labels = {place: text for place, text in labels.items() if not kind.is_hole(text)}
    if not labels:
        raise ReadError("every value in its table is a wall, so it has no cells")
    layout = Layout(grid, cells, 0, ())
    marks = [*_make_marks(layout, rows, labels, kind)]
    (start, start_by, start_doubt), (finish, finish_by, finish_doubt) = (
        _find_end(end, labels, kind) for end in ("start", "finish")
    )
    layout = layout.with_ends(grid.find_cell(start), (grid.find_cell(finish),))
    layout = apply_rule(layout, kind.rule, marks, kind.setting)
    reading = Reading(layout, start_by=start_by, finish_by=finish_by)
    doubts = {"start": start_doubt, "finish": finish_doubt}
    if unknown := kind.hints.list_missing(end for end, doubt in doubts.items() if doubt):
        return Claim(reading._replace(unknown=(*unknown,), doubt=doubts[unknown[0]]))
    return Claim(apply_notes(table.notes, reading))


def _make_marks(
    layout: Layout, rows: list[Row], labels: dict[Point, str], kind: _Labels
) -> Iterator[Mark]:
    for (x, y), text in labels.items():
        if (mark := kind.make_mark(layout.grid.find_cell((x, y)), text)) is None:
            raise ReadError(
                f"value {x + 1} of line {rows[y].line} is "
                f"{checks.format_value(text) if text else 'empty'}, and should be {kind.wanted}"
                + ": mark the start with its number, as in S3"
                * (text.lower() in ("s", "start"))
            )
        yield mark


def _find_end(end: str, labels: dict[Point, str], kind: _Labels) -> tuple[Point, str, str]:
    """Return its place, what shows it, and any reason to doubt it."""
    is_end = kind.is_start if end == "start" else kind.is_finish
    places = [place for place, text in labels.items() if is_end(text)]
    if not places:
        hint = kind.hints.start_mark if end == "start" else kind.hints.finish_mark
        if hint is not None:
            raise ReadError(
                f"`input_{end}` is {checks.format_value(hint)}, which is not in any cell"
            )
        corner = [*labels][0 if end == "start" else -1]
        return corner, "the corner", kind.doubt_corner(end, labels[corner])
    shown = ", ".join(f"{labels[x, y]} at {x},{y}" for x, y in places[:_MOST_SHOWN])
    doubt = (
        f"{len(places):,} cells could be the {end} ({shown}{', …' * (len(places) > _MOST_SHOWN)})"
    )
    return places[0], labels[places[0]], doubt * (len(places) > 1)
