"""clew's own lossless format. docs/formats.md is its specification."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from clew.core.layout import Layout
from clew.core.spelling import NAME, SPELL, VERSION
from clew.formats.preparing import Solution, prepare


def write(layout: Layout, entrances: bool = False, solution: Solution = False) -> Iterable[str]:
    layout, route = prepare(layout, entrances, solution)
    grid = layout.grid
    fields = {
        "format": NAME,
        "version": VERSION,
        "shape": grid.shape,
        "width": grid.width,
        "height": grid.height,
        "levels": grid.levels,
        "tiles": layout.of_tiles,
        "seed": None if layout.seed is None else str(layout.seed),
        "start": grid.position(layout.start),
        "finishes": [grid.position(cell) for cell in layout.finishes],
        "gaps": [[grid.position(cell), direction] for cell, direction in layout.gaps],
        "crossings": [[grid.position(cell), direction] for cell, direction in grid.crossings()],
    }
    if len(route):
        fields["route"] = layout.positions(route)
    return _lines(layout, fields)


def _lines(layout: Layout, fields: dict[str, Any]) -> Iterator[str]:
    grid = layout.grid
    yield "{"
    for key, value in fields.items():
        yield f'  "{key}": {json.dumps(value)},'
    yield '  "rows": ['
    for row in range(grid.rows()):
        start = grid.row_start(row)
        text = bytes(layout.cells[start : start + grid.row_length(row)]).translate(SPELL).decode()
        yield f'    "{text}"' + "," * (row < grid.rows() - 1)
    yield "  ]\n}"
