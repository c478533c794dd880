"""The letters that mark a start and a finish in text."""

import re
from collections.abc import Collection, Sequence

from clew.errors import ReadError
from clew.reading.assembly import Marks

# A start, and the finishes that go with it.
_PAIRS = {"S": "GEFX", "A": "B", "@": "FGEX", "P": ".", "2": "3"}
LETTERS = "SGEFABPsgefabp@"


def find(rows: Sequence[str], ignored: Collection[str]) -> tuple[Marks, set[str]]:
    """The marks by column and row, and the characters that are accounted for by them."""
    text = "".join(rows)
    present = {c for c in LETTERS + "Xx.23" if c not in ignored and c in text}
    upper = {letter.upper() for letter in present}
    starts = [letter for letter in _PAIRS if letter in upper]
    if len(starts) > 1:
        raise ReadError(f"both {starts[0]} and {starts[1]} could mark the start")
    finishes = _PAIRS[starts[0]] if starts else "GEFB3"
    if starts == ["P"] and "%" not in ignored and upper & set("GEF"):
        finishes = "GEF"  # only in Pac-Man is G a ghost
    if "X" in finishes and (upper & set("GEF") or text.upper().count("X") > 1):
        finishes = finishes.replace("X", "")
    used = {letter for letter in present if letter.upper() in [*starts, *finishes]}

    start_points = _places(rows, {letter for letter in used if letter.upper() in starts})
    if len(start_points) > 1:
        raise ReadError(f"the start {starts[0]} is marked {len(start_points)} times")
    finish_points = _places(rows, {letter for letter in used if letter.upper() in finishes})
    extras = set("GgoO") if starts == ["P"] else set()  # Pac-Man's ghosts and capsules
    return Marks(next(iter(start_points), None), finish_points), used | extras


def _places(rows: Sequence[str], letters: set[str]) -> list[tuple[int, int]]:
    if not letters:
        return []
    pattern = re.compile(f"[{re.escape(''.join(letters))}]")
    marked = (y for y, row in enumerate(rows) if any(letter in row for letter in letters))
    return [(found.start(), y) for y in marked for found in pattern.finditer(rows[y])]
