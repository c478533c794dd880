"""Check a proposed answer to a maze, and say whether it is a route and whether it is shortest."""

from collections.abc import Iterable
from numbers import Integral
from typing import Any, NamedTuple

from clew import checks, solvers
from clew.api.maze import Maze, get_layout
from clew.api.walks import Misstep, Stride, follow_route
from clew.core.layout import Layout
from clew.errors import OptionError, ReadError
from clew.reading import answers, drawn_answers, responses
from clew.rules.moves import list_move_names

OUTCOMES = ("shortest", "longer", "no-route", "wrong", "unreadable")
Answer = str | Iterable[Any] | None


class Verdict(NamedTuple):
    """The result of `clew.check`, as a named tuple.

    A verdict is true if the answer is a working route, or correctly says that there is no route.

    >>> verdict = clew.check(clew.generate(3, 1), "right down")
    >>> bool(verdict), verdict.outcome, verdict.failed_step
    (False, 'wrong', 2)

    Attributes:
        outcome: "shortest" or "longer" for a working route, "no-route" for a correct claim that
            there is none, and otherwise "wrong" or "unreadable".
        steps: The answer's length, or None if it is not a working route.
        shortest: The length of a shortest route, or None if the maze has no route.
        failed_step: The number of the step that fails, counted from 1, or None. It is 0 if the
            answer begins at the wrong position.
        reason: The outcome, explained in words.
    """

    outcome: str  # shortest, longer, no-route, wrong or unreadable
    steps: int | None  # of the answer, if it is a route
    shortest: int | None  # None if the maze has no route
    failed_step: int | None  # from 1; 0 if it begins in the wrong place
    reason: str

    def __bool__(self) -> bool:
        return self.outcome not in ("wrong", "unreadable")

    def __str__(self) -> str:
        return f"{self.outcome}: {self.reason}"


def check(maze: Maze, answer: Answer, row_first: bool = False) -> Verdict:
    """Check a proposed answer to a maze, and return a `Verdict`.

    Args:
        maze: The maze.
        answer: A string, a list or a `Route`. It may consist of words ("right down"), letters
            ("RD"), the actions 0 to 3, positions, or maze-dataset's tokens. With the Minotaur,
            "wait", "W" and the action 4 are moves too. None or "infeasible" claims that there is no
            route. In a language model's whole response, clew reads the last answer that is marked
            as one, as docs/research.md describes.
        row_first: Read positions as (row, column) instead of (x, y).

    >>> print(clew.check(clew.generate(3, 1), "right right"))
    shortest: 2 steps
    """
    layout, row_first = get_layout(maze), checks.check_flag("`row_first`", row_first)
    return judge_answer(layout, answer, len(solvers.search(layout)) - 1, row_first)


def judge_answer(layout: Layout, answer: Answer, fewest: int, row_first: bool) -> Verdict:
    """`fewest` is the steps of a shortest route, or -1."""
    shortest = None if fewest < 0 else fewest
    try:
        strides = parse_answer(layout, answer, row_first)
    except ReadError as error:
        outcome = "wrong" if isinstance(error, drawn_answers.BrokenLine) else "unreadable"
        return Verdict(outcome, None, shortest, None, error.message)
    if strides is None and shortest is None:
        return Verdict("no-route", None, None, None, "the maze has no route, as the answer says")
    if strides is None:
        reason = f"there is a route, of {checks.format_count(shortest or 0, 'step')}"
        return Verdict("wrong", None, shortest, None, reason)
    try:
        steps = len(follow_route(layout, strides)) - 1
    except Misstep as error:
        hint = "; it is a route if x and y are swapped" * _is_route_when_swapped(layout, strides)
        return Verdict("wrong", None, shortest, error.step, error.message + hint)
    reason = checks.format_count(steps, "step") + f", where {shortest} will do" * (
        steps != shortest
    )
    return Verdict("shortest" if steps == shortest else "longer", steps, shortest, None, reason)


def parse_answer(layout: Layout, answer: Answer, row_first: bool = False) -> list[Stride] | None:
    if answer is None:
        return None
    if not isinstance(answer, str):
        items = checks.check_iterable(
            "an answer", getattr(answer, "cells", answer), "moves or positions"
        )
        return _parse_items(layout, list(items), row_first)
    notation = _make_notation(layout, row_first)

    def is_readable(text: str) -> bool:
        try:
            return answers.parse_route(text, notation) != []
        except ReadError:
            return False

    found = responses.find_answer(answer, is_readable)
    if isinstance(found, list):
        return _parse_items(layout, found, row_first)
    if layout.of_tiles and drawn_answers.is_drawing(str(found)):
        return drawn_answers.parse_drawing(layout, found)
    return answers.parse_route(str(found), notation)


def _parse_items(layout: Layout, items: list[Any], row_first: bool) -> list[Stride] | None:
    if all(isinstance(item, str) for item in items):
        return answers.parse_route(" ".join(items).lower(), _make_notation(layout, row_first))
    if all(isinstance(item, Integral) for item in items):
        moves = list_move_names(layout)
        return [moves[item] if 0 <= item < len(moves) else str(item) for item in items]
    try:
        places: list[Stride] = [checks.check_position("step", item) for item in items]
    except OptionError as error:
        raise ReadError(error.message) from None
    return answers.swap_axes(places) if row_first else places


def _make_notation(layout: Layout, row_first: bool) -> answers.Notation:
    return answers.Notation(list_move_names(layout), 2 + (layout.grid.levels > 1), row_first)


def _is_route_when_swapped(layout: Layout, strides: list[Stride]) -> bool:
    try:
        follow_route(layout, answers.swap_axes(strides))
    except Misstep:
        return False
    return True
