"""Check a reading against numbers written beside the drawing, which may give its size or ends."""

import re
from collections.abc import Sequence

from clew.reading.assembly import UNMARKED
from clew.reading.result import BOTH_ENDS, Reading

_ONLY_NUMBERS = re.compile(r"[\s\d,;:x×()\[\]]+")
_NAMES_AN_END = re.compile(
    r"\b(?:start|end|goal|finish|exit|entry|entrance|target)\w*\W+(\d{1,9})\W+(\d{1,9})\b", re.I
)


def apply_notes(notes: Sequence[str], reading: Reading) -> Reading:
    """Mark the ends as unknown if one is unmarked and the notes disagree with the reading."""
    if not {reading.start_by, reading.finish_by} & set(UNMARKED) or reading.unknown:
        return reading
    grid = reading.layout.grid
    lines = [re.findall(r"\d{1,9}", note) for note in notes if _ONLY_NUMBERS.fullmatch(note)]
    numbers = [int(number) for line in lines if len(line) <= 8 for number in line]
    places = [int(n) for note in notes for pair in _NAMES_AN_END.findall(note) for n in pair]
    has_size = sorted(numbers[:2]) == sorted([grid.width, grid.height])
    if not places and len(numbers) >= 4:
        places = numbers[2:][-4:] if has_size else numbers[-4:]
    if places and not _are_its_ends(places, reading):
        doubt = (
            f"the numbers {' '.join(map(str, places))} beside the maze may be its start and finish"
        )
    elif len(numbers) == 2 and grid.width in numbers and sum(numbers) > grid.width + grid.height:
        doubt = f"its size is given as {numbers[0]} by {numbers[1]}, so it may be cut short"
    else:
        return reading
    return reading._replace(unknown=BOTH_ENDS, doubt=doubt)


def _are_its_ends(places: list[int], reading: Reading) -> bool:
    """Try the numbers as x, y and as row, column, counted from 0 and from 1."""
    layout = reading.layout
    ends = {layout.grid.position(cell) for cell in (layout.start, *layout.finishes)}
    pairs = list(zip(places[::2], places[1::2], strict=False))
    return any(
        all((a - first, b - first)[::order] in ends for a, b in pairs)
        for first in (0, 1)
        for order in (1, -1)
    )
