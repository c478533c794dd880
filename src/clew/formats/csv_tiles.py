"""Write tiles as comma-separated numbers: 1 for a wall, and 0 for floor."""

from collections.abc import Iterable

from clew.core.ends import START_AND_FINISH
from clew.core.layout import Layout
from clew.formats import game_map
from clew.formats.registry import Writer

_ROUTE = "4"


class CsvSettings(game_map.GameMapSettings):
    """A game map with fixed characters. The ends and the route appear only if they are needed."""

    passage: str = "0"
    wall: str = "1"
    start_char: str = "2"
    goal_char: str = "3"
    with_start_goal: bool = False
    seed: int | None = None


def write(layout: Layout, settings: CsvSettings) -> Iterable[str]:
    chunks = game_map.write(layout, settings, _ROUTE)
    return (_insert_commas(line) for chunk in chunks for line in chunk.split("\n"))


def _insert_commas(line: str) -> str:
    spread = bytearray(b",") * (2 * len(line) - 1)
    spread[::2] = line.encode()
    numbers = spread.decode()
    return numbers.replace(*START_AND_FINISH) if START_AND_FINISH[0] in line else numbers


WRITER = Writer(CsvSettings, write, game_map.check_size)
