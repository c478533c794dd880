"""Encode cells as text for clew's own files, and decode them, as docs/formats.md specifies."""

import string
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from clew import checks
from clew.core.bits import ABSENT, PASSAGES
from clew.core.grid import Grid
from clew.errors import ReadError

NAME: Final = "clew-maze"
COMPASS: Final = ("east", "south", "west", "north")  # by direction
CHARACTERS_FOR_A_CELL: Final = {1: 1, 2: 4, 3: 4}  # in each version

_DIGITS: Final = (string.digits + string.ascii_lowercase + string.ascii_uppercase + "-_").encode()
_STATES: Final = bytes([*range(64), ABSENT])
_ENCODE: Final = bytes.maketrans(_STATES, _DIGITS + b".")
_DECODE: Final = bytes.maketrans(_DIGITS + b".", _STATES)


def encode_row(grid: Grid, cells: vec[u8], row: i64, version: int) -> str:
    start, length = grid.get_row_start(row), grid.get_row_length(row)
    if version == 1:
        return bytes(cells[start : start + length]).translate(_ENCODE).decode()
    digits = vec[u8]([u8(ABSENT)] * (4 * length))
    for column in range(length):
        if not cells[start + column] & ABSENT:
            passages = grid.passages(cells, start + column)
            for place in range(i64(4)):
                digits[4 * column + place] = u8(passages >> 4 * (3 - place) & 15)
    return bytes(digits).translate(_ENCODE).decode()


def encode_rows(grid: Grid, cells: vec[u8], version: int, separator: str) -> str:
    return separator.join([encode_row(grid, cells, y, version) for y in range(grid.count_rows())])


def decode_rows(grid: Grid, rows: bytes, version: int) -> vec[u8]:
    """`rows` holds all the rows joined together. Their lengths must have been checked."""
    if stray := rows.translate(None, (_DIGITS if version == 1 else _DIGITS[:16]) + b"."):
        raise ReadError(
            f"the rows contain {checks.format_value(chr(stray[0]))}, which is not a valid "
            "character for a cell"
        )
    if version == 1:
        return grid.unpack(rows.translate(_DECODE))
    digits, cells = vec[u8](rows.translate(_DECODE)), grid.make_blank_cells()
    at: i64 = 0
    for row in range(grid.count_rows()):
        for cell in range(
            grid.get_row_start(row), grid.get_row_start(row) + grid.get_row_length(row)
        ):
            passages: i64 = 0
            dots: i64 = 0
            for place in range(at, at + 4):
                passages = passages << 4 | i64(digits[place]) & PASSAGES
                dots += i64(digits[place] == ABSENT)
            at += 4
            if dots == 4:
                cells[cell] = ABSENT
            elif dots or passages >> grid.degree:
                raise ReadError(
                    f"the cell {grid.position(cell)} has a value that is not valid for this shape"
                )
            else:
                grid.set_passages(cells, cell, passages)
    return cells
