"""Find the columns of a class list that hold names, by their headings or else by what they hold."""

import re
import unicodedata
import warnings
from itertools import takewhile
from typing import NamedTuple

from clew import checks
from clew.books.class_lists.pupils import Pupil, make_pupil
from clew.books.class_lists.rows import Row
from clew.errors import ReadError

_PUPIL = (
    "students?|pupils?|child(?:ren)?s?|learners?|schuler(?:in|innen)?|eleves?|alumn[oa]s?|leerling"
)
# Headings are matched in lower case, without accents, spaces or punctuation.
_HEADINGS = {
    "first": "first(?:names?)?|(?:given|fore|christian|f)names?"
    "|vorname|rufname|prenoms?|voornaam|imie",
    "last": "last(?:names?)?|(?:sur|family|l)names?|nachname|familienname|nomdefamille|apellidos?"
    "|cognome|sobrenome|achternaam|nazwisko",
    "whole": f"(?:full)?names?(?:of(?:{_PUPIL}))?|{_PUPIL}|(?:name)?last(?:name)?first(?:name)?"
    "|noms?|nombres?|nomi|nome|naam|namen|namn|navn",
}
_TITLE = re.compile(
    r"(?i)\d|:|\b(class(?:e|room)?|klasse|clase|klas|list[ae]?|roster|register|grade|year|room|group)\b"
)
_TOTAL = re.compile(r"(?i)(?:grand )?total\b|\d+ (?:pupils|students|children|rows)")
_NUMBERING = re.compile(r"^(?:\d+[.)]? |\d+[.)]|[-*•] )")
_SUFFIX = re.compile(r"(?i), ((?:jr|sr|ii|iii|iv)\.?)$")
_MOST_TITLE_ROWS = 12
_ADD_HEADINGS = "put a row above the names that says Name, or First name and Last name"


class _Columns(NamedTuple):
    whole: int | None = None
    first: int | None = None
    last: int | None = None


def find_pupils(rows: list[Row]) -> list[Pupil]:
    rows = [row for row in rows if not _TOTAL.match(row.filled[0])]
    if (top := _find_header(rows)) is None:
        rows = _join_typed_names(_drop_titles(rows))
        if len(rows) == 1 and len(rows[0].filled) > 2 and all(map(_is_name, rows[0].filled)):
            rows = [rows[0]._replace(cells=[cell]) for cell in rows[0].filled]
        columns = _choose_unheaded_column(rows)
    else:
        header, rows = rows[top], [row for row in rows[top:] if row.cells != rows[top].cells]
        rows = _join_typed_names(rows, is_sure=True) if len(header.cells) == 1 else rows
        columns = _choose_headed_columns(header, rows)
    pupils = []
    for row in rows:
        try:
            if any(map(row.get_cell, columns)) or not all(map(str.isdigit, row.filled)):
                pupils.append(_read_pupil(row, columns))  # else a numbered row was left empty
        except ReadError as error:
            raise ReadError(f"in line {row.line}, {error.message}") from None
    if not pupils:
        raise ReadError("it has no names")
    return pupils


def _classify_heading(cell: str) -> str | None:
    plain = re.sub(r"[^a-z]", "", unicodedata.normalize("NFKD", cell.casefold()))
    if any(map(str.isdigit, cell)):
        return None
    fitting = (
        role
        for role, words in _HEADINGS.items()
        if re.fullmatch(f"(?:{_PUPIL})?(?:legal)?(?:{words})", plain)
    )
    return next(fitting, None)


def _find_header(rows: list[Row]) -> int | None:
    """A title such as "Pupils" may stand above the header, and Tom Child is no header."""
    found = None
    for number, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        width = len(row.filled)
        if number and width > 1 and _are_names(rows[number - 1], width):
            break
        if any(map(_classify_heading, row.cells)):
            found = number
            if width > 1:
                break
        elif found is not None and not _TITLE.search(" ".join(row.cells)):
            break
    return found


def _are_names(row: Row, width: int) -> bool:
    return len(row.filled) == width and not _TITLE.search(" ".join(row.cells))


def _choose_headed_columns(header: Row, rows: list[Row]) -> _Columns:
    for row in rows:
        if len(row.cells) > len(header.cells) and (row.is_typed or len(header.cells) == 1):
            raise ReadError(
                f"line {row.line} has more values than there are headings; "
                "put quotes round a name that has a comma, or give every column a heading"
            )
    found: dict[str, int] = {}
    for column, cell in enumerate(header.cells):
        role = _classify_heading(cell)
        if role and any(_is_name(row.get_cell(column)) for row in rows):
            if role in found:
                both = " and ".join(map(checks.format_value, (header.cells[found[role]], cell)))
                raise ReadError(f"the columns {both} could each hold the names; remove one")
            found[role] = column
    if not found:
        raise ReadError(f"it has no names under the headings in line {header.line}")
    if [*found] == ["last"] and len(header.filled) > 1:
        raise ReadError(
            f"line {header.line} has a heading for last names but none for first names; "
            f"{_ADD_HEADINGS}"
        )
    return _Columns(**found)


def _drop_titles(rows: list[Row]) -> list[Row]:
    is_table = 2 * sum(len(row.filled) > 1 for row in rows) > len(rows)

    def is_title(row: Row) -> bool:
        text = _NUMBERING.sub("", row.filled[0])
        return len(row.filled) == 1 and (is_table or bool(_TITLE.search(text)))

    count = len([*takewhile(is_title, rows)])
    # A few words that a blank line parts from a solid list are a title too.
    rest = rows[max(count, 1) :]
    is_solid = len(rest) > 1 and rest[-1].line - rest[0].line == len(rest) - 1
    if not count and is_solid and rest[0].line > rows[0].line + 1 and not is_table:
        count = int(" " in rows[0].filled[0])
    if count in (0, len(rows)):
        return rows
    warnings.warn(
        f"{checks.format_value(rows[count - 1].filled[0])} was read as a title, so it gets no "
        f"sheet; if it is a pupil's name, {_ADD_HEADINGS}",
        stacklevel=2,
    )
    return rows[count:]


def _join_typed_names(rows: list[Row], is_sure: bool = False) -> list[Row]:
    """A typed line such as "Smith, Ava" is one name, unless its second part often recurs."""
    split = [row for row in rows if len(row.cells) > 1]
    is_one_name = all(row.is_typed and all(map(_is_name, row.cells)) for row in split)
    if not is_one_name or not (is_sure or all(len(row.cells) == 2 for row in split)):
        return rows
    if not is_sure and split[1:] and 2 * len({row.cells[1] for row in split}) <= len(split):
        return rows
    return [row._replace(cells=[", ".join(row.cells)]) for row in rows]


def _choose_unheaded_column(rows: list[Row]) -> _Columns:
    width = max((len(row.cells) for row in rows), default=0)
    table = [[row.get_cell(column) for row in rows] for column in range(width)]
    named = [
        column
        for column, cells in enumerate(table)
        if 2 * sum(map(_is_name, cells)) > len([*filter(None, cells)])
        and not (len(cells) > 2 and len({*cells}) == 1)
    ]
    if width > 1 and len(named) != 1:
        row = max(rows, key=lambda row: len(row.filled))
        raise ReadError(
            f"it is not clear which values in line {row.line}, "
            f"{checks.format_value(', '.join(row.filled))}, are the name; {_ADD_HEADINGS}"
        )
    for top, *rest in table:
        if top and not top[0].isdigit() and rest and all(map(str.isdigit, rest)):
            raise ReadError(
                f"line {rows[0].line} could be either headings or a pupil's name; {_ADD_HEADINGS}"
            )
    return _Columns(whole=named[0] if width > 1 else 0)


def _is_name(cell: str) -> bool:
    cell = _NUMBERING.sub("", cell)
    return any(map(str.isalpha, cell)) and not re.search(r"[\d@]|^[A-Za-z]$", cell)


def _read_pupil(row: Row, columns: _Columns) -> Pupil:
    """Beside "Vorname", "Name" is the last name; beside "Apellido", "Nombre" is the first."""
    whole, first, last = (_NUMBERING.sub("", row.get_cell(column)) for column in columns)
    if not (whole or first or last):
        raise ReadError(f"{checks.format_value(', '.join(row.filled))} has no name")
    if (first and last) or not whole:
        return make_pupil(f"{first} {last}", first)
    if "," in whole:
        return _turn_name(whole)
    if f" {first or last} " in f" {whole} " or not (first or last):
        return make_pupil(whole, first)
    return make_pupil(f"{first or whole} {last or whole}", first or whole)


def _turn_name(name: str) -> Pupil:
    """Turn "Smith, Ava" into "Ava Smith". A suffix such as Jr. stays at the end."""
    suffix = found[1] if (found := _SUFFIX.search(name)) else ""
    last, *firsts = _SUFFIX.sub("", name).split(",")
    if len(firsts) > 1:
        raise ReadError(f"{checks.format_value(name)} has too many commas for one name")
    return make_pupil(" ".join([*firsts, last, suffix]))
