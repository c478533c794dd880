"""A lesson is all the words that go with one algorithm's animation."""

from collections.abc import Mapping
from string import Formatter
from typing import Any, NamedTuple

from clew import checks
from clew.animation.board import State


class Line(NamedTuple):
    """A line of pseudocode, and a caption for each kind of step that lights it."""

    code: str
    captions: Mapping[str, str] = {}
    is_optional: bool = False  # shown only if some step lights it


class Lesson(NamedTuple):
    title: str
    account: str
    lines: tuple[Line, ...]
    legend: Mapping[State, str]
    numbers: str = ""  # what the numbers in the cells mean

    def find_line(self, caption: str) -> int:
        return [caption in line.captions for line in self.lines].index(True)


class _Wording(Formatter):
    """`{new:cell}` gives "1 cell" or "2 cells", and `{terms:+}` gives " (3 + 4 = 7)" or nothing."""

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec != "+":
            return checks.format_count(value, format_spec) if format_spec else str(value)
        total = f" = {sum(value)}" * (len(value) > 1)
        return f" ({' + '.join(map(str, value))}{total})" if value else ""


fill_in = _Wording().format
