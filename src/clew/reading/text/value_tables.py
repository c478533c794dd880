"""Find tables of values that are in brackets or separated by commas, semicolons, tabs or spaces."""

import re
from collections import Counter
from functools import partial

from clew.errors import ReadError
from clew.reading import table_offers
from clew.reading.result import Finding, Hints, Offer
from clew.reading.source import Row, Source
from clew.reading.table import SPACE, Symbols, Table
from clew.reading.text import grouping

_INNERMOST = re.compile(rb"[\[{(]([^\[\]{}()]*)[\]})]")
_BETWEEN_ROWS = re.compile(rb"(?:[\s,;]|(?://|#)[^\n]*\n)*+")
_VALUE = re.compile(rb""""([^"]*)"|'([^']*)'|([^\s,;]+)""")
_NUMBER = re.compile(r"[-+]?[\d.,]+(e[-+]?\d+)?|true|false", re.I)
_SEPARATORS = (b"\t", b";", b",", b"|", b" ")
_LONGEST_WORD = 5
_PAIR = 2
_SAMPLE = 60


def find(source: Source) -> list[Finding]:
    letters = source.names if source.lines else []  # reading the lines collects the names
    if any("\u2800" < name <= "\u28ff" for name in letters):
        raise ReadError("a drawing in Braille cannot be read back: save the maze as .json")
    coder = _ValueCodes(source)
    mazes = _find_bracketed(source, coder) or _find_delimited(source, coder)
    widest = max((len(maze[0][1]) for maze in mazes), default=0)
    mazes = [
        maze
        for maze in mazes
        if len(maze) > 1 and (len(maze[0][1]) > 3 or len(maze[0][1]) == widest)
    ] or mazes
    return [
        partial(_make_offers, maze, coder.symbols.names, notes)
        for maze, notes in grouping.attach_notes(mazes, source)
    ]


class _ValueCodes(dict[bytes, int]):
    """A mapping from each value, as the file spells it, to its code. Prose gets the code 0."""

    def __init__(self, source: Source) -> None:
        self._source, self.symbols = source, Symbols(source.names[:])

    def __missing__(self, value: bytes) -> int:
        text = self._source.decode(value[:40]).strip()
        if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'":
            text = text[1:-1].strip()
        is_word = text.isalpha() and len(set(text.lower())) > 1 and len(text) <= _LONGEST_WORD
        is_number = _NUMBER.fullmatch(text) and not re.match(r"0\d|\d{4}", text)
        is_value = len(text) < 2 or is_word or is_number or text.lower() == "n/a"
        self[value] = self.symbols[text] if is_value and len(self.symbols.names) < 256 else 0
        return self[value]


def _find_bracketed(source: Source, coder: _ValueCodes) -> list[list[Row]]:
    if sum(line.count(opening) for _, line in source.rows[:_SAMPLE] for opening in b"[{(") < 2:
        return []
    text = b"\n".join(source.lines)
    grids: list[list[Row]] = []
    number, begun, ended = 1, 0, None
    for group in _INNERMOST.finditer(text):
        number, begun = number + text.count(b"\n", begun, group.start()), group.start()
        if b"..." in group[1]:
            raise ReadError(
                f"line {number} is abbreviated with '...': save the whole array instead"
            )
        row = bytes(coder[b"".join(value)] for value in _VALUE.findall(group[1]))
        if len(row) > 1 and 0 not in row:
            if ended is None or not _BETWEEN_ROWS.fullmatch(text, ended, begun):
                grids.append([])
            grids[-1].append((number, row))
            ended = group.end()
    found = [grid for grid in map(_trim_pairs, grids) if len(grid) > 1]
    return (
        found if any(len(grid[0][1]) > 2 for grid in found) or len(grids) == 1 == len(found) else []
    )


def _trim_pairs(grid: list[Row]) -> list[Row]:
    """Leave a size or a position, such as (34,34), to the notes if it is above or below a table."""
    lines = [number for number, row in grid if len(row) > _PAIR]
    if len(lines) < 2:
        return grid
    return [(number, row) for number, row in grid if lines[0] <= number <= lines[-1]]


def _find_delimited(source: Source, coder: _ValueCodes) -> list[list[Row]]:
    sample = [line[:400].strip() for _, line in source.rows[:: len(source.rows) // _SAMPLE + 1]]
    for separator in _SEPARATORS:
        is_rare = sum(separator in line for line in sample) * 3 < len(sample)
        if is_rare or separator == source.wall != b" ":
            continue
        rows = [(number, _encode_values(line, separator, coder)) for number, line in source.rows]
        rows = [(number, row) for number, row in rows if _is_a_row(row)]
        parts = [
            part
            for run in grouping.split_runs(rows, grouping.measure_spacing(rows))
            for part in _split_at_odd_rows(run)
        ]
        mazes = [
            maze for maze in grouping.join_parts(parts, source, 0) if _is_a_table(maze, source)
        ]
        size = sum(len(source.lines[number - 1]) for maze in mazes for number, _ in maze)
        if size * 2 > sum(
            len(line) for _, line in source.rows if not re.search(rb"[a-z]{3}", line[:80])
        ):
            return mazes
    return []


def _is_a_row(values: bytes) -> bool:
    """A row with one bad value still counts, so that it is refused and not taken for a title."""
    is_spoilt = values.count(0) == 1 and len(values.replace(b" ", b"")) > 3 and len(set(values)) < 7
    return len(values) > 1 and bool(values.strip()) and (0 not in values or is_spoilt)


def _encode_values(line: bytes, separator: bytes, coder: _ValueCodes) -> bytes:
    line = line.strip() if separator == b" " else line.strip(b" ")
    if len(line) % 2 and line.count(separator) == len(line) // 2 == line[1::2].count(separator):
        return line[::2]
    values = line.split() if separator == b" " else line.split(separator)
    return bytes(map(coder.__getitem__, values))


def _split_at_odd_rows(run: list[Row]) -> list[list[Row]]:
    """Drop the short lines that give a size or a position above a table, and split there."""
    width = Counter(len(row) for _, row in run).most_common(1)[0][0]
    width = (
        max(len(row) for _, row in run)
        if width < 4 and sum(len(row) > 3 for _, row in run) > 1
        else width
    )
    symbols = set(b"".join(row for _, row in run[-20:] if len(row) == width)[:4000])
    parts: list[list[Row]] = [[]]
    for number, row in run:
        is_short = len(row.rstrip()) <= 4 and len(row.rstrip()) < width - 1
        is_odd = len(row) != width or (is_short and not parts[-1])
        if is_odd and (
            not parts[-1]
            or (is_short and not set(row) <= symbols)
            or 128 <= max(row) > max(symbols, default=0)
        ):
            parts.append([])
        else:
            parts[-1].append((number, row))
    return [part for part in parts if part]


def _is_a_table(maze: list[Row], source: Source) -> bool:
    """Tell a table from some rows of a drawing whose floor is spaces."""
    widths = Counter(len(row) for _, row in maze)
    symbols = bytes(sorted(set(b"".join(row for _, row in maze[:20])))) + b" "
    first, last = maze[0][0] - 1, maze[-1][0] - 1
    beside = [
        source.lines[at].strip() for at in (first - 1, last + 1) if 0 <= at < len(source.lines)
    ]
    is_drawn = not symbols.replace(b" ", b"")[:1].isdigit() and any(
        len(line) * 2 > len(source.lines[first].strip())
        and not line.translate(None, symbols)
        and not line.isdigit()
        for line in beside
    )
    is_even = (
        len(widths) == 1
        or (symbols.strip(b" ").isalnum() and len(widths) == 2)
        or b"," in source.lines[first]
    )
    return (
        is_even
        and len(symbols.strip(b" ")) + (b" " in symbols[:-1]) > 1
        and not is_drawn
        and (len(maze) > 1 or len(source.rows) == 1)
    )


def _make_offers(maze: list[Row], names: list[str], notes: list[str], hints: Hints) -> list[Offer]:
    width = Counter(len(row) for _, row in maze).most_common(1)[0][0]
    for number, row in maze:
        if len(row) != width:
            raise ReadError(f"line {number} has {len(row)} values, and most rows have {width}")
    maze = _strip_labels(maze, names)
    for number, row in maze:
        if 0 in row:
            raise ReadError(
                f"value {row.index(0) + 1} of line {number} is not a number or a symbol"
            )
    return table_offers.make_offers(
        Table([row for _, row in maze], names, [n for n, _ in maze], notes), hints
    )


def _strip_labels(maze: list[Row], names: list[str]) -> list[Row]:
    """Drop stray blank columns, a row of headings, and a column that numbers the rows."""

    def counts_up(codes: bytes, least: int) -> bool:
        values = [names[code] for code in codes[:100]]
        return len(values) >= least and any(
            values == [str(first + n) for n in range(len(values))] for first in (0, 1)
        )

    for edge in (-1, 0):
        while len(maze[0][1]) > 1 and all(row[edge] == SPACE for _, row in maze):
            maze = [(number, row[:-1] if edge else row[1:]) for number, row in maze]
    if SPACE in maze[0][1] and all(
        digit in b"".join(row for _, row in maze[:9]) for digit in b"01"
    ):
        columns = [
            column
            for column in zip(*(row for _, row in maze), strict=True)
            if set(column) != {SPACE}
        ]
        maze = [
            (number, bytes(row))
            for (number, _), row in zip(maze, zip(*columns, strict=True), strict=True)
        ]
    top, below = maze[0][1], b"".join(row for _, row in maze[1:40])
    has_corner = top[0] == SPACE and counts_up(top[1:], 2)
    is_named = (
        len(top) > 2
        and len(set(top)) == len(top)
        and sum(code not in below for code in top) >= max(3, len(top) - 2)
    )
    if len(maze) > 1 and (has_corner or is_named or counts_up(top, 4)):
        maze = maze[1:]
    if len(top) > 1 and counts_up(bytes(row[0] for _, row in maze), 1 if has_corner else 4):
        maze = [(number, row[1:]) for number, row in maze]
    return maze
