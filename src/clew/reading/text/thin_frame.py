"""Line up the rows of a thin-wall text drawing, and check that none of them is missing."""

from itertools import pairwise

from clew.core.bits import SOUTH
from clew.core.grid import MAX_CELLS, MAX_TABLED_CELLS, check_size
from clew.core.layout import Layout
from clew.errors import ReadError
from clew.reading.source import Row
from clew.reading.text.caption import Caption
from clew.reading.text.grouping import measure_spacing
from clew.reading.text.thin_pitch import WallCodes

_CUT_SHORT = "the bottom of the outer wall is missing: is the file cut short?"


def align_rows(rows: list[Row], ink: WallCodes) -> list[Row]:
    """Remove the common indent, and pad the rows to one length."""
    number, top = rows[0]
    if b"|" in top and not ink.has(top, b"+-="):
        raise ReadError(f"the top of the outer wall is missing above line {number}")
    if not top.strip(b"- ") and measure_spacing(rows) == 1:
        rows = _restore_open_rows(rows)
    below = [text for _, text in rows[len(rows) > 1 :]]
    indent = min(_measure_indent(text) for text in below if text)
    width = max(map(len, below)) - indent
    if top.startswith(b"_") and len(top) == width - 2:  # an editor took its leading space
        rows = [(number, b" " * (indent + 1) + top), *rows[1:]]
    elif top[: indent + (b"_" in top and len(top) < width + indent - 1)].strip():
        raise ReadError(f"line {number} does not line up with the lines below it")
    width = max(width, len(rows[0][1]) - indent)
    check_size(len(rows) * width // 4)
    return [(number, text[indent:].ljust(width)) for number, text in rows]


def pad_to_caption(rows: list[Row], caption: Caption, pitch: int, rise: int) -> list[Row]:
    """Restore the blank lines and columns that an editor may drop, up to the caption's size."""
    is_full = len(rows) * len(rows[-1][1]) > caption.width * caption.height
    check_size(caption.width * caption.height, MAX_CELLS if is_full else MAX_TABLED_CELLS)
    if rise == 1 and b"|" in rows[0][1]:  # its top wall is all gap
        rows = [(rows[0][0] - 1, b""), *rows]
    indent = min(_measure_indent(text) for _, text in rows if text)
    if rise == 1 and any((text.find(b"|") - indent) % 2 for _, text in rows if b"|" in text):
        indent -= 1  # its left wall is all gap
    left, top = caption.corner[0] * pitch, caption.corner[1] * rise
    width, height = caption.width * pitch + 1, caption.height * rise + 1
    if top + len(rows) > height or left - indent + max(len(text) for _, text in rows) > width:
        raise ReadError("the drawing is larger than the size given in the line above it")
    lines = [(n, b" " * left + (b" " + text)[indent + 1 :]) for n, text in rows]
    lines = [(rows[0][0], b"")] * top + lines + [(rows[-1][0], b"")] * (height - top - len(rows))
    return [(number, text.ljust(width)) for number, text in lines]


def is_ragged(texts: list[bytes], has_underscores: bool) -> bool:
    """Tell whether the frame lacks more than gaps would explain, and so is not a rectangle."""
    left, right = (bytes(text[side] for text in texts[has_underscores:]) for side in (0, -1))
    if has_underscores:
        return (left + right).count(b" ") + texts[0][1:-1:2].count(b" ") > 2
    corners = left[:1] + left[-1:] + right[:1] + right[-1:]
    return b" " in corners or b" " * 3 in left + b"|" + right or b" " * 7 in texts[0] + texts[-1]


def check_last_line(texts: list[bytes], ink: WallCodes, has_underscores: bool) -> None:
    if _is_cut_short(texts, ink, has_underscores):
        raise ReadError(_CUT_SHORT)


def check_bottom(layout: Layout) -> None:
    """A rectangle that is open below, and hardly anywhere else, has lost its last lines."""
    below = sum(direction == SOUTH for _, direction in layout.gaps)
    if below > 2 and len(layout.gaps) - below <= 2:
        raise ReadError(_CUT_SHORT)


def _restore_open_rows(rows: list[Row]) -> list[Row]:
    """Put back blank lines: with no posts, a row that has no horizontal walls is one."""
    found = rows[:1]
    for (before, above), (number, text) in pairwise(rows):
        if number > before + 1 and b"-" not in above + text:
            found.append((before + 1, b""))
        found.append((number, text))
    return found


def _measure_indent(text: bytes) -> int:
    return len(text) - len(text.lstrip())


def _is_cut_short(texts: list[bytes], ink: WallCodes, has_underscores: bool) -> bool:
    """Tell whether the last line leaves a wall above it hanging."""
    before, last = (text.rstrip() for text in texts[-2:])
    if not has_underscores:
        is_hanging = ink.has(last, ink.downward) and not ink.has(last, b"-=")
        lacks_posts = not last.strip(b"- ")
        return len(last) + lacks_posts < len(before) or is_hanging
    if len(last) < 2 or not last.endswith(b"|"):
        return len(last) < max(len(before) - 1, 2)
    beyond = before[len(last) :]
    return b"  " in beyond or b"| " in before[len(last) - 1 :] or b" |" in beyond
