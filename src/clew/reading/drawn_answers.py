"""Read an answer that is the maze's tiles again, with the route marked, as in maze-hard."""

import re

from clew.core.flood import Flood
from clew.core.grid import Position
from clew.core.layout import Layout
from clew.core.tile_conversion import make_tile_cells
from clew.errors import ReadError

_DRAWING = re.compile(r"(?=[^#]*#)(?=[^s]*s[^s]*$)(?=[^g]*g[^g]*$)[# .sgo\r\n]+")


def is_drawing(text: str) -> bool:
    return bool(_DRAWING.fullmatch(text))


def parse_drawing(layout: Layout, text: str) -> list[Position | str]:
    """Return the marked tiles in order. They are placed from S, since spaces get trimmed."""
    grid, rows = layout.grid, text.strip("\r\n").splitlines()
    tiles = rows[0] if len(rows) == 1 else "".join(row.ljust(grid.width) for row in rows)
    x, y = grid.position(layout.start)
    shift = y * grid.width + x - tiles.index("s")
    is_unmarked = bytearray(b"\1" * grid.count_cells())
    for mark in re.finditer("[sgo]", tiles):
        if not 0 <= mark.start() + shift < len(is_unmarked):
            raise ReadError("its drawing does not fit the maze")
        is_unmarked[mark.start() + shift] = 0
    flood = Flood(grid, make_tile_cells(grid, bytes(is_unmarked)))
    if not (finish := flood.spread((layout.start,), layout.finishes)):
        raise BrokenLine("the drawn route does not lead from the start to the finish")
    route = flood.trace_route(finish)
    if len(route) < is_unmarked.count(0):
        raise BrokenLine("the drawn route is not a single line")
    return [*layout.list_positions(route)]


class BrokenLine(ReadError):
    """The drawing was read, and is wrong."""
