"""Place the start and the finish at random, within limits on the route's length."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i32, i64

from clew.core.flood import Flood
from clew.core.layout import Layout
from clew.core.rng import Rng

_STARTS: Final = 8  # tried in one maze


def with_random_ends(
    layout: Layout, rng: Rng, at_dead_ends: bool, least: i64, most: i64
) -> Layout | None:
    """Return None if no two cells will do. With a `least` of 0, no route need join them."""
    cells = layout.list_dead_ends() if at_dead_ends else layout.list_cells()
    if len(cells) < 2:
        return None
    if not least:
        first = rng.below(len(cells))
        second = (first + 1 + rng.below(len(cells) - 1)) % len(cells)
        return layout.with_ends(i64(cells[first]), (int(cells[second]),))
    for _attempt in range(_STARTS):
        start, flood = i64(cells[rng.below(len(cells))]), Flood(layout.grid, layout.cells)
        flood.spread((start,))
        fitting = vec[i32]([c for c in cells if least <= i64(flood.steps[i64(c)]) <= most])
        if len(fitting):
            return layout.with_ends(start, (int(fitting[rng.below(len(fitting))]),))
    return None
