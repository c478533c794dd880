"""Write tiles as comma-separated numbers: 1 for a wall, and 0 for floor."""

from collections.abc import Iterable
from functools import partial

from clew.core.ends import START_AND_FINISH
from clew.core.layout import Layout
from clew.formats import game_map
from clew.formats.game_map import GameMapSettings, TileSettings
from clew.formats.registry import Writer

# Start, finish and route appear only when they are needed.
_NUMBERED = partial(GameMapSettings, passage="0", wall="1", start_char="2", goal_char="3")
_ROUTE = "4"


def write(layout: Layout, settings: TileSettings) -> Iterable[str]:
    numbered = _NUMBERED(**vars(settings), with_start_goal=False, seed=None)
    return map(_with_commas, game_map.write(layout, numbered, _ROUTE))


def _with_commas(line: str) -> str:
    spread = bytearray(b",") * (2 * len(line) - 1)
    spread[::2] = line.encode()
    numbers = spread.decode()
    return numbers.replace(*START_AND_FINISH) if START_AND_FINISH[0] in line else numbers


WRITER = Writer(TileSettings, write, game_map.check_size)
