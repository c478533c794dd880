"""Write a route as words, such as `right right down`, or as letters."""

from collections.abc import Iterable
from itertools import pairwise, starmap

from librt.vecs import vec
from mypy_extensions import i32

from clew.core.layout import Layout
from clew.errors import OptionError
from clew.formats.preparing import resolve_route
from clew.formats.registry import Writer
from clew.formats.settings import SolutionSettings
from clew.shapes import get_shape

_LETTERED = 4  # directions


class DirectionSettings(SolutionSettings):
    letters: bool


def name_moves(layout: Layout, route: vec[i32], as_letters: bool = False) -> list[str]:
    grid, words = layout.grid, get_shape(layout.grid).moves
    if not words:
        raise OptionError(
            f"moves in {grid.kind} mazes have no direction names; use positions instead"
        )
    if as_letters and len(words) > _LETTERED:
        raise OptionError(f"{grid.kind} mazes have too many directions for `letters`")
    if layout.rule is not None:
        from clew.rules.moves import list_move_names, replay_route

        directions = [move.direction for move in replay_route(layout, map(int, route))]
        words = list_move_names(layout)
    else:
        directions = [*starmap(grid.find_direction, pairwise(route))]
    names = [word[0].upper() for word in words] if as_letters else words
    return [names[direction] for direction in directions]


def write(layout: Layout, settings: DirectionSettings) -> Iterable[str]:
    route = resolve_route(layout, settings.solution or True)
    return [("" if settings.letters else " ").join(name_moves(layout, route, settings.letters))]


WRITER = Writer(DirectionSettings, write)
