"""The options of reading a maze, and types that the public functions share."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, TypedDict

from clew import checks
from clew.building.options import EndOptions, MazeOptions, parse_position
from clew.core.grid import Position
from clew.errors import OptionError
from clew.options import Kind, Option, accept_integer, exclude, get_options

Solver = str | Callable[[Any], Any]
Place = Sequence[int]


def _check_symbols(name: str, value: Any) -> str:
    if type(value) is int and abs(value) < 10**9:
        return str(value)
    if not isinstance(value, str) or not value:
        raise OptionError(
            f"{name} must be one or more characters, not {checks.format_value(value)}"
        )
    return value


def _check_pixel(name: str, value: Any) -> Position:
    if len(pixel := checks.check_position(name, value)) != 2:
        raise OptionError(f"{name} must be two numbers, x and y, not {checks.format_value(value)}")
    return pixel


_PIXEL = Kind(_check_pixel, "X,Y", parse=parse_position)
_SYMBOLS = Kind(_check_symbols, "TEXT")
_DETECTED = "detected automatically"
_NEW_MAZE = get_options(MazeOptions)


class ReadRuleOptions(TypedDict, total=False):
    """Reading a file"""

    rule: Annotated[
        str | None,
        Option(
            "Treat the file as a logic puzzle with this rule. Use jumps for a table of "
            "numbers, and ice or no-left-turn for a maze with walls.",
            _NEW_MAZE["rule"].kind,
            without="the rule that the file states, if any",
        ),
    ]
    follow: Annotated[
        str | Sequence[str | int] | None,
        Option(
            "Treat the file as a table of numbers or letters, where each step must land on "
            "one that matches this pattern.",
            _NEW_MAZE["follow"].kind,
            without="the pattern that the file states, if any",
        ),
    ]


class ReadOptions(EndOptions, ReadRuleOptions, total=False):
    """Reading a file"""

    input_wall: Annotated[
        str | int | None,
        Option(
            "The characters that are walls, such as '#' or 0. For a picture, give dark or light.",
            _SYMBOLS,
            without=_DETECTED,
        ),
    ]
    input_start: Annotated[
        str | int | None,
        Option("The character that marks the start in the file.", _SYMBOLS, without=_DETECTED),
    ]
    input_finish: Annotated[
        str | int | None,
        Option("The characters that mark a finish in the file.", _SYMBOLS, without=_DETECTED),
    ]
    start_pixel: Annotated[
        Place | None,
        Option(
            "The pixel to start from, in a picture.",
            _PIXEL,
            without=_DETECTED,
            conflicts=exclude("start"),
        ),
    ]
    finish_pixel: Annotated[
        Place | None,
        Option(
            "The pixel to finish at, in a picture.",
            _PIXEL,
            without=_DETECTED,
            conflicts=exclude("finish"),
        ),
    ]
    page: Annotated[
        int | None,
        Option(
            "The page of a PDF to read, counting from 1.",
            accept_integer(1, 10**6)._replace(values=""),
            without="the first page that has a maze",
        ),
    ]
    maze: Annotated[
        int | None,
        Option(
            "Which maze to read if the file has several, counting from 1.",
            accept_integer(1, 10**9)._replace(values=""),
            without="the file must have only one maze",
        ),
    ]
