"""Tiles as comma-separated numbers: 1 for a wall, 0 for floor."""

from collections.abc import Iterable

from clew.core.ends import START_AND_FINISH
from clew.core.layout import Layout
from clew.formats import game_map
from clew.formats.options import GameMapOptions
from clew.options import Settings, settled

# Start, finish and route appear only when they are needed.
_NUMBERS = str.maketrans("#.SG+", "10234")
_GAME_MAP = settled("csv", GameMapOptions, {})
check_size = game_map.check_size


def write(layout: Layout, settings: Settings) -> Iterable[str]:
    lines = game_map.write(layout, {**_GAME_MAP, **settings})
    return map(_with_commas, lines)


def _with_commas(line: str) -> str:
    numbers = line.translate(_NUMBERS).replace("", ",")[1:-1]
    return numbers.replace(*START_AND_FINISH) if START_AND_FINISH[0] in line else numbers
