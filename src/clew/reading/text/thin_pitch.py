"""How many columns and lines a cell takes in thin-wall text."""

from math import gcd

from clew.errors import ReadError
from clew.reading.result import Row
from clew.reading.text.thin_letters import box_letters, columns_with, flagger

_POSTS = "+oO"


def post_pitch(rows: list[Row]) -> tuple[int, int]:
    texts = [text for _, text in rows]
    uprights = "|" + box_letters("VERTICAL", "UP", "DOWN")
    posts_or_levels = "+-=" + box_letters("HORIZONTAL", "LEFT", "RIGHT")
    walls = [y for y, text in enumerate(texts) if y == 0 or any(c in text for c in posts_or_levels)]
    rise = gcd(len(texts) - 1, *walls)
    has_boxes = not texts[0].isascii()
    if not rise or (rise == 1 and not has_boxes):
        cause = "is the file cut short?" if walls[-1] < len(texts) - 1 else "a line may be missing"
        raise ReadError(f"its rows are not all of one height: {cause}")
    posts = columns_with(texts[::rise], "╴╶" if has_boxes else _POSTS) + columns_with(
        texts, uprights
    )
    pitch = gcd(len(texts[0]) - 1, *posts)
    if not pitch or (pitch == 1 and not has_boxes):
        _refuse_misaligned(rows, uprights + "+")
    # In box drawing, a post in a straight wall looks like the wall.
    may_be_finer = has_boxes and pitch % 4 == 0 and rise % 2 == 0
    if may_be_finer and all(" " not in text[::4] for text in texts[::2]):
        return 4, 2
    return pitch, rise


def underscore_pitch(rows: list[Row]) -> tuple[int, int]:
    texts = [text for _, text in rows]
    widest = gcd(len(texts[0]) - 1, *columns_with(texts, "|"))
    floors = [y for y, text in enumerate(texts) if "_" in text]
    rise = gcd(len(texts) - 1, *floors)
    is_floor = flagger("_")
    fitting = []
    for pitch in (n for n in range(2, min(widest, 64) + 1) if widest % n == 0):
        if all(is_even(is_floor(texts[y]), pitch) for y in floors):
            fitting.append((pitch, rise if rise < pitch else 1))
    if not rise or not fitting:
        _refuse_misaligned(rows, "|")
    # Cells are as narrow as they can be without a post standing alone.
    return next((fit for fit in fitting if not _has_bare_post(texts, *fit)), fitting[-1])


def _has_bare_post(texts: list[str], pitch: int, rise: int) -> bool:
    for y in range(rise, len(texts) - 1, rise):
        here, below = texts[y], texts[y + 1]
        first, last = len(here) - len(here.lstrip()), len(here.rstrip())
        for x in range(pitch, last - 1, pitch):
            if x > first and here[x - 1 : x + 2] == "   " and below[x] != "|":
                return True
    return False


def is_even(flags: bytes, pitch: int) -> bool:
    """Whether each stretch between two posts is all wall or all open."""
    return all(flags[offset::pitch] == flags[1:-1:pitch] for offset in range(2, pitch))


def _refuse_misaligned(rows: list[Row], letters: str) -> None:
    places = [columns_with([text], letters) for _, text in rows]
    pitches = [gcd(*columns) for columns in places]
    number = rows[pitches.index(1)][0] if 1 in pitches else rows[-1][0]
    raise ReadError(f"the walls do not line up, at about line {number}")
