"""Block text in numbers: rows of 0 and 1, bare or with commas, spaces or brackets."""

import re
from collections import Counter

from clew.errors import ReadError
from clew.reading.result import WALL_HINT, Row

_SEPARATORS = str.maketrans("", "", " \t,;|[](){}\"'")
_FRACTION = re.compile(r"\.0*(e\+0+)?(?![\d.])|(?<=\d)e\+0+", re.IGNORECASE)
_ROW = re.compile(r"[01234SGEFAB@]+", re.IGNORECASE)


def rows_of(lines: list[Row]) -> list[Row]:
    """One character for each tile; no rows if this is not a grid of numbers."""
    if not any("0" in line or "1" in line for _, line in lines[len(lines) // 2 - 1 :]):
        return []
    parts = [(n, part) for n, line in lines for part in _FRACTION.sub("", line).split("]")]
    rows = [(n, tiles) for n, part in parts if (tiles := part.translate(_SEPARATORS))]
    fitting = [index for index, (_, tiles) in enumerate(rows) if _is_mostly_binary(tiles)]
    if len(fitting) < max(2, len(rows) / 2 - 2):
        return []
    width = Counter(len(rows[index][1]) for index in fitting).most_common(1)[0][0]
    fitting += [
        i for i, (_, tiles) in enumerate(rows) if len(tiles) == width and _ROW.fullmatch(tiles)
    ]
    rows = rows[min(fitting) : max(fitting) + 1]
    if _is_heading(lines[rows[0][0] - 1][1], rows[0][1], width, len(rows) - 1):
        rows = rows[1:]
    for number, tiles in rows:
        if not _ROW.fullmatch(tiles):
            raise ReadError(f"line {number} is not a row of 0 and 1")
        if len(tiles) != width:
            raise ReadError(f"line {number} has {len(tiles)} tiles, and most rows have {width}")
    return rows


def _is_mostly_binary(tiles: str) -> bool:
    return 2 * (tiles.count("0") + tiles.count("1")) > len(tiles)


def _is_heading(line: str, tiles: str, width: int, height: int) -> bool:
    """A line that gives the size, or numbers the columns."""
    numbers = [int(number) for number in re.findall(r"\d{1,9}", line)]
    is_size = len(tiles) != width and len(numbers) <= 2 and set(numbers) <= {width, height}
    return is_size or (width > 2 and numbers == list(range(width)))


def wall_of(texts: list[str], border: Counter[str]) -> str:
    """1, unless 0 stands like a maze's posts; an error where either would make sense."""
    corners = texts[0][0] + texts[-1][-1]
    if corners == "00" and border["1"] <= 2:
        has_posts = not any("1" in text[::2] for text in texts[::2])
        if has_posts and not any("0" in text[1::2] for text in texts[1::2]):
            return "0"
        is_a_field = sum(text.count("1") for text in texts) * 4 < len(texts) * len(texts[0])
        if is_a_field:  # of scattered obstacles
            return "1"
    elif (
        "1" not in corners
        or border["1"] * 10 > border.total() * 7
        or any(text.strip("01") for text in texts)  # marks say where the ends are
    ):
        return "1"
    raise ReadError(f"either 0 or 1 could be the wall: {WALL_HINT}")
