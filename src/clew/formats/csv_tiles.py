"""Tiles as comma-separated numbers: 1 for a wall, 0 for floor."""

from collections.abc import Iterable

from clew.core.ends import START_AND_FINISH
from clew.core.layout import Layout
from clew.formats import game_map
from clew.formats.options import GameMapOptions
from clew.options import Settings, settled

# Start, finish and route appear only when they are needed.
_NUMBERS = {"passage": "0", "wall": "1", "start_char": "2", "goal_char": "3"}
_ROUTE = "4"
_GAME_MAP = settled("csv", GameMapOptions, _NUMBERS)
check_size = game_map.check_size


def write(layout: Layout, settings: Settings) -> Iterable[str]:
    return map(_with_commas, game_map.write(layout, {**_GAME_MAP, **settings}, _ROUTE))


def _with_commas(line: str) -> str:
    spread = bytearray(b",") * (2 * len(line) - 1)
    spread[::2] = line.encode()
    numbers = spread.decode()
    return numbers.replace(*START_AND_FINISH) if START_AND_FINISH[0] in line else numbers
