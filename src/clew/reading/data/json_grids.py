"""Find grids in other programs' JSON, with the start and finish that are given beside them."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any

from clew.core.bits import EAST, NORTH, SOUTH, WEST
from clew.errors import ReadError
from clew.reading import table_offers, wall_bits
from clew.reading.assembly import Point
from clew.reading.data import tile_objects, wall_lists
from clew.reading.data.field_names import AXES, match_end
from clew.reading.result import BOTH_ENDS, Finding, Hints, Offer
from clew.reading.table import Symbols, Table, pad_rows

_NOT_THE_MAZE = re.compile("path|solution|route|visited|colou?r")
_SIDE_NAMES = {
    NORTH: ("n", "north", "top", "up"),
    EAST: ("e", "east", "right"),
    SOUTH: ("s", "south", "bottom", "down"),
    WEST: ("w", "west", "left"),
}
_SCALARS = (str, int, float, bool)


def find_grids(value: Any) -> list[Finding]:
    """List them in the file's order. A grid's ends are looked for in every object that holds it."""
    found: list[Finding] = []
    listed: list[Finding] = []  # beside a grid, a list of walls only repeats it
    stack: list[tuple[Any, Mapping[str, Any]]] = [(value, {})]
    while stack:
        item, beside = stack.pop()
        if isinstance(item, dict):
            beside = {
                **beside,
                **{key.lower(): each for key, each in item.items() if match_end(key)},
            }
            listed += wall_lists.find_in_fields(item, beside)
            inner = [
                each
                for key, each in item.items()
                if not _NOT_THE_MAZE.search(key.lower())
                and not match_end(key)
                and not wall_lists.is_wall_list(key, each)
            ]
            stack += [(each, beside) for each in reversed(inner)]
        elif rows := _read_tile_objects(item):
            wall = tile_objects.WALL * any(tile_objects.WALL in row for row in rows)
            found.append(partial(_make_offers, rows, beside, wall=wall))
        elif rows := _read_rows(item):
            found.append(partial(_make_offers, rows, beside))
        elif isinstance(item, list):
            stack += [(each, beside) for each in reversed(item) if isinstance(each, list | dict)]
    return found or listed


def _read_tile_objects(item: Any) -> list[list[str]]:
    """They are in rows, or in one list with their positions. Cells with four sides are no tiles."""
    if not isinstance(item, list) or len(item) < 2:
        return []
    rows = item if all(isinstance(row, list) and row for row in item) else [item]
    is_tile = isinstance(rows[0][0], dict) and _read_wall_bits(rows[0][0]) is None
    return tile_objects.read_rows(rows) if is_tile else []


def _read_rows(item: Any) -> list[Any]:
    """Return rows of single values or of cells' wall bits, or no rows if this is not a grid."""
    if not isinstance(item, list) or len(item) < 2:
        return []
    rows = [
        next(iter(row.values())) if isinstance(row, dict) and len(row) == 1 else row for row in item
    ]
    if all(isinstance(row, str) for row in rows):
        return rows if 1 < len(set("".join(rows))) <= 12 and min(map(len, rows)) > 2 else []
    if not all(isinstance(row, list) and row for row in rows):
        return []
    if isinstance(rows[0][0], dict):
        bits = [[_read_wall_bits(cell) for cell in row] for row in rows]
        return [] if any(None in row for row in bits) else bits
    is_points = all(len(row) == 2 for row in rows) and len(rows) > 2
    return (
        [] if is_points or not all(isinstance(v, _SCALARS) for row in rows for v in row) else rows
    )


def _read_wall_bits(cell: Any) -> str | None:
    if isinstance(cell, dict):
        sides = (
            {key.lower(): flag for key, flag in cell.get("walls", cell).items()}
            if isinstance(cell.get("walls", cell), dict)
            else {}
        )
        flags = [
            [sides[name] for name in _SIDE_NAMES[side] if name in sides]
            for side in wall_bits.USUAL_ORDER
        ]
        if all(len(flag) == 1 and flag[0] in (True, False) for flag in flags):
            return f"{sum(int(flag[0]) << bit for bit, flag in enumerate(flags)):x}"
    return None


def _make_offers(
    rows: list[Any], beside: Mapping[str, Any], hints: Hints, wall: str = ""
) -> list[Offer]:
    symbols = Symbols()
    coded = [bytes(symbols[str(value)] for value in row) for row in rows]
    if not isinstance(rows[0], str) and len(set(map(len, coded))) > 1:
        raise ReadError("the rows of its grid are not all of one length")
    ends = [] if not hints.list_missing(BOTH_ENDS) else _read_stated_ends(beside)
    table = Table(pad_rows(coded), symbols.names, stated_ends=ends, wall=wall)
    return table_offers.make_offers(table, hints)


def _read_stated_ends(beside: Mapping[str, Any]) -> list[tuple[Point, Point]]:
    """Return the ends both as x, y and as row, column, unless the file names its axes."""
    fields: dict[str, dict[str, Any]] = {"start": {}, "finish": {}}
    for key, value in beside.items():
        if isinstance(value, dict):
            fields[match_end(key)] |= {name.lower(): each for name, each in value.items()}
        elif isinstance(value, list):
            fields[match_end(key)] |= dict(zip(("first", "second", "more"), value, strict=False))
        elif axis := re.search("(x|y|row|col|column)$", key):
            fields[match_end(key)][axis[1]] = value
    if not any(fields.values()):
        return []
    found = []
    for x, y in (*AXES, ("second", "first"), ("first", "second")):
        start, finish = ((end.get(x), end.get(y), end.get("more")) for end in fields.values())
        if all(type(n) is int for n in (*start[:2], *finish[:2])) and start[2] is finish[2] is None:
            found.append((start[:2], finish[:2]))
    if not found:
        raise ReadError(
            "it does not give positions for both the start and the finish: "
            "give `start` and `finish` as x,y"
        )
    return list(dict.fromkeys(found))  # type: ignore[arg-type]
