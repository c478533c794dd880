"""Open and close many walls at the cost of one copy."""

from collections.abc import Iterable
from typing import Any

from librt.vecs import append, vec
from mypy_extensions import i64, u32

from clew import checks
from clew.core.bits import get_cell, get_direction, pack_side
from clew.core.grid import Position
from clew.core.layout import Layout
from clew.core.rule import Mark
from clew.errors import OptionError


def edit_walls(
    layout: Layout, opened: Iterable[Any], closed: Iterable[Any]
) -> tuple[Layout, list[Mark]]:
    """Each wall is a pair of adjacent positions. Also return the marks in the edited walls."""
    grid, cells = layout.grid, layout.cells[:]
    to_open, to_close = _parse_walls(layout, opened), _parse_walls(layout, closed)
    if layout.of_tiles and len(to_open) + len(to_close):
        raise OptionError(
            "this maze is made of wall and floor tiles, so it has no walls between cells to edit: "
            "call to_cells() first"
        )
    for wall in to_close:
        grid.set_wall(cells, get_cell(wall), get_direction(wall), False)
    for wall in to_open:
        grid.set_wall(cells, get_cell(wall), get_direction(wall), True)
    for wall in to_close:
        cell, direction = get_cell(wall), get_direction(wall)
        if grid.passages(cells, cell) >> direction & 1:
            ends = f"{grid.position(cell)} and {grid.position(grid.step(cell, direction))}"
            raise OptionError(f"the wall between {ends} is both in `open` and in `close`")
    return layout.with_cells(cells), _find_marks(layout, to_open) + _find_marks(layout, to_close)


def _find_marks(layout: Layout, walls: vec[u32]) -> list[Mark]:
    if not layout.marks:
        return []
    pairs = {
        (get_cell(wall), layout.grid.step(get_cell(wall), get_direction(wall))) for wall in walls
    }
    return [m for m in layout.marks if (m.cell, m.other) in pairs or (m.other, m.cell) in pairs]


def _parse_walls(layout: Layout, pairs: Iterable[Any]) -> vec[u32]:
    found = vec[u32]()
    for pair in pairs:
        has_length = isinstance(pair, tuple | list) or (hasattr(pair, "ndim") and pair.ndim > 0)
        if not has_length or len(pair) != 2:
            raise OptionError(
                f"a wall must be a pair of positions, not {checks.format_value(pair)}"
            )
        first, second = _check_position(pair[0]), _check_position(pair[1])
        cell = layout.locate(first, "cell")
        direction: i64 = layout.grid.find_direction(cell, layout.locate(second, "cell"))
        if direction < 0:
            raise OptionError(f"{first} and {second} are not adjacent")
        found = append(found, pack_side(cell, direction))
    return found


def _check_position(value: object) -> Position:
    """Skip the slow check for a plain pair of integers."""
    if isinstance(value, tuple) and len(value) == 2:
        x, y = value[0], value[1]
        if type(x) is int and type(y) is int and 0 <= x < 1 << 30 and 0 <= y < 1 << 30:
            return value
    return checks.check_position("cell", value)
