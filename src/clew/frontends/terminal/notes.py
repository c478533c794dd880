"""Lay out a replay's lesson in the room that the maze leaves on a terminal."""

import unicodedata
from collections.abc import Sequence
from textwrap import wrap

from clew.animation.replay import Replay
from clew.frontends.terminal.screen import Glyph, Screen

COLUMNS = 46  # a margin, and the longest line of pseudocode
_WIDEST = 72
_MARGIN = 1
_CAPTION_LINES = 2  # kept even for a short caption, so that nothing below it jumps

Row = list[Glyph]
Legend = Sequence[tuple[Glyph, str]]


def place_notes(screen: Screen, replay: Replay, legend: Legend) -> dict[tuple[int, int], Glyph]:
    """Put the lesson beside the maze or else below it, and leave out the parts that do not fit."""
    (columns, lines), (maze_columns, maze_lines) = screen.measure_room()
    left, top = (maze_columns, 0) if columns - maze_columns >= COLUMNS else (0, maze_lines)
    if columns - left < COLUMNS:
        return {}
    placed = {}
    for part in _list_parts(replay, legend, min(columns - left - _MARGIN, _WIDEST)):
        if top + len(part) > lines:
            break
        for line, row in enumerate(part, top):
            column = left + _MARGIN
            for piece in row:
                text = piece.text if screen.is_unicode else to_ascii(piece.text)
                placed[column, line] = piece._replace(text=text)
                column += len(text)
        top += len(part) + 1
    return placed


def to_ascii(text: str) -> str:
    return unicodedata.normalize("NFD", text.replace("–", "-")).encode("ascii", "ignore").decode()


def _list_parts(replay: Replay, legend: Legend, width: int) -> list[list[Row]]:
    """The most useful comes first."""
    caption = [[Glyph(line, "heading")] for line in wrap(replay.caption, width)]
    caption += [[]] * (_CAPTION_LINES - len(caption))
    code = [
        [Glyph(f"> {text}", "head") if number == replay.line else Glyph(f"  {text}", "text")]
        for number, text in enumerate(replay.code)
    ]
    account = [[Glyph(line, "text")] for line in wrap(replay.lesson.account, width)]
    return [caption, code, _wrap_legend(legend, width), account]


def _wrap_legend(legend: Legend, width: int) -> list[Row]:
    rows: list[Row] = [[]]
    for glyph, meaning in legend:
        if sum(len(piece.text) for piece in rows[-1]) + len(meaning) + 5 > width:
            rows.append([])
        rows[-1] += [glyph, Glyph(f" {meaning}  ", "text")]
    return rows
