"""Read clew's own JSON. docs/formats.md is its specification."""

from math import prod
from typing import Any

from clew import checks
from clew.core.emblems import EMBLEMS
from clew.core.grid import Grid
from clew.core.layout import Layout, Room
from clew.core.rule import EMBLEM_ROLES, LABEL, ROLES, Mark
from clew.core.serialization import CHARACTERS_FOR_A_CELL, decode_rows
from clew.core.validation import check_crossings, check_layout
from clew.errors import OptionError, ReadError
from clew.rules import apply_rule
from clew.shapes import FITTED, FLOW, TILING, check_extent, with_crossings

_MISMATCH = "the number or length of the rows does not match the fields width, height and levels"


def read(fields: dict[str, Any]) -> Layout:
    if type(fields.get("version")) is not int or fields["version"] not in CHARACTERS_FOR_A_CELL:
        version = checks.format_value(fields.get("version"))
        raise ReadError(f"the file has format version {version}; this version of clew reads 1 to 3")
    try:
        return _read_layout(fields)
    except KeyError as error:
        raise ReadError(f"the JSON lacks the field {error}") from None
    except OptionError as error:
        raise ReadError(str(error)) from None


def _read_layout(fields: dict[str, Any]) -> Layout:
    rows = _require_list(fields["rows"], "rows")
    if not all(isinstance(row, str) for row in rows):
        raise ReadError("each of the rows must be a string")
    spelled, version = "".join(rows).encode("ascii", "replace"), fields["version"]
    grid = _read_grid(fields, len(spelled) // CHARACTERS_FOR_A_CELL[version])
    lengths = [
        grid.get_row_length(row) * CHARACTERS_FOR_A_CELL[version]
        for row in range(grid.count_rows())
    ]
    if list(map(len, rows)) != lengths:
        raise ReadError(_MISMATCH)
    cells = decode_rows(grid, spelled, version)
    flat = Layout(grid, cells, 0, ())
    check_crossings(flat, crossings := _read_sides(flat, fields, "crossings"))
    of_tiles = fields.get("tiles", False)
    if not isinstance(of_tiles, bool):
        raise ReadError("the field 'tiles' must be true or false")
    layout = Layout(
        with_crossings(grid, crossings),
        cells,
        _read_cell(flat, fields["start"], "start"),
        tuple(
            _read_cell(flat, finish, "finish")
            for finish in _require_list(fields["finishes"], "finishes")
        ),
        tuple(_read_sides(flat, fields, "gaps")),
        of_tiles,
        _read_seed(fields.get("seed")),
        tuple(_read_room(flat, room) for room in _read_objects(fields, "rooms")),
        None,
        fields.get("rock") is True,
    )
    check_layout(layout)
    marks = [
        _read_mark(flat, role, each) for role in ROLES for each in _read_objects(fields, f"{role}s")
    ]
    may_lack_rule = fields["shape"] == FLOW.name or "picture" in fields or grid.has_seams
    if version > 2 and ("rule" in fields or not may_lack_rule):
        return apply_rule(layout, fields["rule"], marks, _read_text(fields, "setting"))
    return apply_rule(layout, "keys", marks) if marks else layout


def _read_grid(fields: dict[str, Any], cells: int) -> Grid:
    size = [
        checks.check_integer(key, fields[key], 1, 10**9) for key in ("width", "height", "levels")
    ]
    if prod(size) > cells:
        raise ReadError(_MISMATCH)
    shape = fields["shape"]
    if shape == TILING.name:
        from clew.shapes.polygons.tiling import Tiling

        shape = Tiling(_require_list(fields["polygons"], "polygons"))
    elif shape in (FITTED.name, FLOW.name):
        from clew.shapes.fitted import mosaic

        centres, corners, ornaments = (fields[name] for name in mosaic.FIELDS)
        shape = mosaic.checked(
            centres, corners, ornaments, shape == FLOW.name, fields.get("picture")
        )
    extent = check_extent(shape, size[0], size[1], size[2], fields.get("wrap"))
    if fields["version"] < extent.shape.json_version:
        raise ReadError(
            f"format version {fields['version']} does not support the shape {extent.kind}"
        )
    seed = _read_seed(fields["shape_seed"]) if extent.shape.is_random else 0
    if seed is None:
        raise ReadError("shape_seed must be a number")
    return extent.build_grid(seed)


def _read_objects(fields: dict[str, Any], key: str) -> list[dict[str, Any]]:
    found = _require_list(fields.get(key, []), key)
    if not all(isinstance(each, dict) for each in found):
        raise ReadError(f"each of the {key} must be an object")
    return found


def _read_room(layout: Layout, room: dict[str, Any]) -> Room:
    width, height = (
        checks.check_integer(f"a room's {side}", room[side], 1, 10**6)
        for side in ("width", "height")
    )
    return _read_cell(layout, [room["x"], room["y"]], "room"), width, height


def _read_mark(layout: Layout, role: str, fields: dict[str, Any]) -> Mark:
    if role in EMBLEM_ROLES:
        colors = [emblem.name for emblem in EMBLEMS]
        number = colors.index(checks.check_choice("colour", fields["color"], colors))
    else:
        number = checks.check_integer(f"each {role}'s number", fields.get("number", 0), 0, 2**31)
    if "between" not in fields:
        cell = _read_cell(layout, fields["position"], role)
        return Mark(role, number, cell, 0, _read_text(fields, "text") if role == LABEL else "")
    if len(between := _require_list(fields["between"], "between")) != 2:
        raise ReadError(f"each {role} must be between two positions")
    cell, other = (_read_cell(layout, position, role) for position in between)
    return Mark(role, number, cell, other)


def _read_text(fields: dict[str, Any], key: str) -> str:
    return checks.check_instance(key, fields.get(key, ""), str, "text")


def _require_list(value: object, name: str) -> list[Any]:
    if not isinstance(value, list):
        raise ReadError(f"{name} must be a list")
    return value


def _read_cell(layout: Layout, value: object, role: str) -> int:
    return layout.locate(checks.check_position(role, _require_list(value, f"the {role}")), role)


def _read_sides(layout: Layout, fields: dict[str, Any], key: str) -> list[tuple[int, int]]:
    entries = _require_list(fields.get(key, []), key)
    if any(len(_require_list(entry, f"each of the {key}")) != 2 for entry in entries):
        raise ReadError(f"each of the {key} must be a position and a direction")
    found = {
        (_read_cell(layout, at, key[:-1]), checks.check_integer("a direction", d, 0, 15))
        for at, d in entries
    }
    return sorted(found)


def _read_seed(value: object) -> int | None:
    if isinstance(value, str) and value.isdecimal() and len(value) <= 20:
        value = int(value)
    return None if value is None else checks.resolve_seed(value)
