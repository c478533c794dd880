"""Split a class list into rows of cells, whatever its encoding and its separator."""

import csv
import re
import warnings
from io import StringIO
from typing import NamedTuple

from clew import checks
from clew.errors import ReadError
from clew.reading.source import Source

_MOST_BYTES = 2_000_000
_WINDOWS = "cp1252"
_SEPARATORS = "\t;|,"  # a comma comes last, since a name may hold one
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_REMARK = re.compile(r"sep=.?$|#(?: |$)(?=.)|//")
_SAVE_AGAIN = "save it as CSV UTF-8"


class Row(NamedTuple):
    line: int
    cells: list[str]  # up to the last that is not empty
    is_typed: bool  # a space follows its comma, which no spreadsheet would write

    def get_cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [*filter(None, self.cells)]


def read_rows(data: bytes) -> list[Row]:
    """Return the rows that are not blank."""
    if len(data) > _MOST_BYTES:
        raise ReadError(f"it has more than the limit of {_MOST_BYTES:,} bytes")
    source = Source(data, encodings=["utf_8", "utf_16", _WINDOWS])
    if data.startswith(_WORKBOOKS) or source.is_picture:
        raise ReadError(f"it is not plain text; {_SAVE_AGAIN}")
    try:
        text = source.text
    except ReadError:
        if source.encoding or not data:
            raise
        raise ReadError(f"its text encoding is not recognised; {_SAVE_AGAIN}") from None
    if source.encoding == _WINDOWS:
        _check_code_page(text)
    separator = max(_SEPARATORS, key=lambda each: _count_split_lines(text, each))
    return _split_rows(text, separator)


def _check_code_page(text: str) -> None:
    """Nothing in a file tells one code page from another, so say what was assumed."""
    accented = [word for word in re.findall(r"[^\s,;|\"]+", text) if not word.isascii()]
    if any(re.search(r"[^\0-\x7f]{4}", word) for word in accented):
        raise ReadError(f"its text encoding is neither UTF-8 nor Western European; {_SAVE_AGAIN}")
    if accented:
        warnings.warn(
            f"the names are not in UTF-8, and were read as Western European, as in "
            f"{checks.format_value(accented[0])}; if a letter is wrong, save the list as CSV UTF-8",
            stacklevel=2,
        )


def _count_split_lines(text: str, separator: str) -> int:
    """Count those that hold the separator outside quotes, up to half: that many settle it."""
    lines = [line for line in re.sub(r'"[^"]*"', "x", text).splitlines() if line.strip()]
    return min(sum(separator in line for line in lines), (len(lines) + 1) // 2)


def _split_rows(text: str, separator: str) -> list[Row]:
    lines, rows, done = [*StringIO(text, newline=None)], [], 0
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    try:
        for cells in reader:
            if reader.line_num > done + 1 and "".join(lines[done : reader.line_num]).count('"') % 2:
                raise ReadError(f"line {done + 1} opens a quotation mark that is never closed")
            cells = [" ".join(cell.split()) for cell in cells]
            while cells and not cells[-1]:
                cells.pop()
            if cells and not (len(cells) == 1 and _REMARK.match(cells[0])):
                rows.append(Row(done + 1, cells, separator == "," and ", " in lines[done]))
            done = reader.line_num
    except csv.Error:
        raise ReadError(f"line {done + 1} is too long to hold a name") from None
    return rows
