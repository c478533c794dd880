"""Choose two cells at the outer wall that lie far apart, both on the page and along the route."""

from math import sqrt
from typing import Final

from mypy_extensions import i64

from clew.core.flood import Flood
from clew.core.layout import Layout
from clew.shapes.polygons.grid import PolygonGrid

_HEADINGS: Final = [(1, 1), (1, 0), (0, 1), (1, -1), (-1, -1), (-1, 0), (0, -1), (-1, 1)]
_FAR: Final = 0.75  # of the greatest distance


def with_far_entrances(layout: Layout, wants_long_route: bool) -> Layout:
    """The start is the one that is nearer to the top left."""
    grid = layout.grid
    assert isinstance(grid, PolygonGrid)
    places = {int(c): grid.get_centre(i64(c)) for c in layout.list_outer_cells()}
    outermost = {
        max([(x * across + y * down, cell) for cell, (x, y) in places.items()])[1]
        for across, down in _HEADINGS
    }
    pairs: list[tuple[float, int, int, int]] = []
    for first in sorted(outermost):
        flood = Flood(grid, layout.cells)
        flood.spread((first,))
        for last, (x, y) in places.items():
            dx, dy = x - places[first][0], y - places[first][1]
            pairs.append((sqrt(dx * dx + dy * dy), int(flood.steps[last]), first, last))
    least = _FAR * max(pairs)[0]
    _, start, finish = max(
        [
            (distance * (steps if wants_long_route else 1), first, last)
            for distance, steps, first, last in pairs
            if distance >= least
        ]
    )
    if places[start][0] + places[start][1] > places[finish][0] + places[finish][1]:
        start, finish = finish, start
    return layout.with_ends(start, (finish,))
