"""Tiles as comma-separated numbers: 1 for a wall, 0 for floor. `block_text` reads them."""

from collections.abc import Iterable

from clew.core.layout import Layout
from clew.formats import game_map
from clew.formats.preparing import Solution

_NUMBERS = str.maketrans("#.SG+", "10234")  # start, finish and route appear only when needed


def write(
    layout: Layout, entrances: bool = False, solution: Solution = False, span: int = 1
) -> Iterable[str]:
    lines = game_map.write(layout, entrances, solution, span)
    return (",".join(line.translate(_NUMBERS)) for line in lines)
