"""Find typed tables that have a label in every cell, however their rows and cells are set out."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from itertools import groupby, pairwise
from typing import NamedTuple

from clew.checks import format_count
from clew.core.grid import check_size
from clew.errors import ReadError
from clew.reading.text.grouping import check_count

Test = Callable[[str], bool]

_BARS = re.compile("[|│┃║]")
_RULING = re.compile(r"[-\s+=|:_~`,;\"'\[\]\u2500-\u257f]*")
_BRACKETED = re.compile(r"[\[{(]([^\[\]{}()]*[^\[\]{}()\s,][\s,]+[^\[\]{}()\s,][^\[\]{}()]*)[\]})]")
_BETWEEN_STRINGS = re.compile(r"""(?<=["'])\s*,\s*(?=["'])""")
_WRAPPED = re.compile(r"""(\*\*|__|["'`])(.*)\1""")
_LEAST_NUMBERED = 3  # fewer rows or columns may count up by chance


class Row(NamedTuple):
    line: int
    labels: list[str]


class LabelTable(NamedTuple):
    rows: list[Row]  # they may differ in length until `trim_table` has seen them
    notes: list[str]


def find_tables(
    text: str, is_label: Test, is_whole: Callable[[list[Row]], bool]
) -> list[LabelTable]:
    """A row is mostly labels. A blank line parts two tables only if each `is_whole`."""
    lines = [(n, line) for n, line in _split_lines(text) if not _RULING.fullmatch(line)]
    rows = [Row(number, _split_cells(line)) for number, line in lines]
    if sum(len(row.labels) > 1 and _is_a_row(row, is_label) for row in rows) < 2:
        joined = [Row(number, _split_letters(labels)) for number, labels in rows]
        rows = joined if sum(_is_a_row(row, is_label) for row in joined) > 1 else rows
    runs: list[list[Row]] = [[]]
    notes: list[str] = []
    for index, row in enumerate(rows):
        is_inside = (
            bool(runs[-1])
            and len(row.labels) == len(runs[-1][-1].labels)
            and any(map(is_label, row.labels))
            and row.line == runs[-1][-1].line + 1
        )
        if is_inside or _is_a_row(row, is_label):
            runs[-1].append(row)
        else:
            notes.append(lines[index][1])
            runs.append([])
    parts = [part for run in runs for part in _split_at_blanks(run, is_whole)]
    notes += [" ".join(row.labels) for part in parts if len(part) == 1 for row in part]
    check_count(len(parts))
    return [LabelTable(part, notes) for part in parts if len(part) > 1]


def _split_lines(text: str) -> list[tuple[int, str]]:
    """Give each row in brackets or quotes a line of its own, which keeps its number in the file."""
    text = "\n".join(unicodedata.normalize("NFKC", text).splitlines())
    groups = [*_BRACKETED.finditer(text)]
    if len(groups) == 1 and len(_BETWEEN_STRINGS.findall(groups[0][1])) > 0:
        text = text.replace(
            groups[0][0], "\0" + _BETWEEN_STRINGS.sub(_keep_lines, groups[0][1]) + "\0"
        )
    elif len(groups) > 1:
        text = _BRACKETED.sub(_set_apart, text)
    found, number = [], 1
    for line in text.split("\n"):
        found += [(number, piece) for piece in line.split("\0")]
        number += 1 + line.count("\1")
    return [(number, line.replace("\1", " ")) for number, line in found]


def _keep_lines(between: re.Match[str]) -> str:
    return "\0" + "\n" * between[0].count("\n")


def _set_apart(group: re.Match[str]) -> str:
    """A pair after a name, as in `"start": [0, 2]`, stays with its name."""
    is_named = re.search(
        r"""\w["']?\s*[:=]?\s*$""", group.string[max(group.start() - 9, 0) : group.start()]
    )
    if is_named and len(_split_cells(group[1])) == 2:
        return group[0]
    return "\0" + group[1].replace("\n", "\1") + "\0"


def _split_cells(line: str) -> list[str]:
    line = re.sub(r"(?<=\d) ?\+ (?=\d)", "+", line)
    if _BARS.search(line):
        cells = _BARS.split(line.strip())
        cells = cells[not cells[0] :]
    else:
        separator = next((each for each in "\t;," if each in line.rstrip("\t;, ")), None)
        cells = line.split(separator) if separator else line.rstrip(";, \t").split()
    cells = [cell.strip() for cell in cells]
    cells = [found[2].strip() if (found := _WRAPPED.fullmatch(cell)) else cell for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _split_letters(labels: list[str]) -> list[str]:
    """Split labels that are run together. A word with one capital is a title."""
    if len(labels) != 1 or (labels[0].isalpha() and labels[0].istitle()):
        return labels
    return [*labels[0]] if " " not in labels[0] else labels[0].split()


def _is_a_row(row: Row, is_label: Test) -> bool:
    filled = [label for label in row.labels if label]
    return len(row.labels) > 1 and 2 * sum(map(is_label, filled)) > len(filled)


def _split_at_blanks(run: list[Row], is_whole: Callable[[list[Row]], bool]) -> list[list[Row]]:
    spacing = min((b.line - a.line for a, b in pairwise(run)), default=1)
    parts = [
        [row for _, row in part]
        for _, part in groupby(enumerate(run), lambda pair: pair[1].line - spacing * pair[0])
    ]
    return parts if spacing and all(len(p) > 1 and is_whole(p) for p in parts) else [run]


def trim_table(rows: list[Row], is_label: Test) -> list[Row]:
    """Drop a size above the table, empty columns, and headings that number its rows and columns."""
    width = Counter(len(row.labels) for row in rows[::-1]).most_common(1)[0][0]
    check_size(width * len(rows))
    size = {label for label in rows[0].labels if label.lower() not in "x×"}
    if len(rows[0].labels) != width and size == {str(width), str(len(rows) - 1)}:
        rows = rows[1:]
    while not any(row.labels[0] for row in rows):
        rows, width = [Row(row.line, row.labels[1:]) for row in rows], width - 1
    rows = _drop_headings(rows, width, is_label)
    width = Counter(len(row.labels) for row in rows).most_common(1)[0][0]
    for line, labels in rows:
        if len(labels) != width:
            count = format_count(len(labels), "value")
            raise ReadError(f"line {line} has {count}, and most rows have {width}")
    return rows


def _drop_headings(rows: list[Row], width: int, is_label: Test) -> list[Row]:
    top, body = rows[0].labels, rows[1:]
    has_corner = len(top) < width or not top[0] or not is_label(top[0])
    is_numbered = _counts_up([row.labels[0] for row in body])
    if is_numbered and _counts_up(top[1 - width :]) and (has_corner or top[0] == "0"):
        return [Row(row.line, row.labels[1:]) for row in body]
    if _counts_up(top) and top[0] == "0":
        return body
    # One row or column more than a square has is a reason to doubt it.
    if _counts_up(top) and len(body) == width:
        raise ReadError(
            f"line {rows[0].line} counts up, so it may be column numbers: "
            "if it is, remove it; if it is not, add a row above it that numbers the columns from 0"
        )
    column = [row.labels[0] for row in rows]
    if _counts_up(column) and (column[0] == "0" or width == len(rows) + 1):
        if column[0] == "0":
            return [Row(row.line, row.labels[1:]) for row in rows]
        raise ReadError(
            "its first column counts up, so it may be row numbers: "
            "if it is, remove it; if it is not, add a column before it that numbers the rows from 0"
        )
    return rows


def _counts_up(labels: list[str]) -> bool:
    count = len(labels)
    series = [[str(first + n) for n in range(count)] for first in (0, 1)]
    letters = [chr(ord("A") + n) for n in range(count)]
    return count >= _LEAST_NUMBERED and labels in (*series, letters)
