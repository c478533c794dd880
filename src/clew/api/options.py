"""The options that choose a maze, and those of reading one."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Annotated, Any, TypedDict

from clew import checks, shapes
from clew.core.emblems import EMBLEMS
from clew.core.grid import MAX_CELLS, Position
from clew.errors import OptionError
from clew.files import PathLike
from clew.generators import BIASES, DEFAULT_ALGORITHM, GROWING_METHODS, NAMED
from clew.generators.alterations import AlterationOptions
from clew.options import (
    FILE,
    FLAG,
    SEED,
    Kind,
    Option,
    Settings,
    checked_later,
    choice,
    number,
    text,
    whole,
)

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from clew.shapes.polygons.tiling import Tiling

Algorithm = str | Callable[[Any, Any], object]
Solver = str | Callable[[Any], Any]
Place = Sequence[int]

USUAL_SIDE = 10
MAX_WOUND_CELLS = 100_000  # in a labyrinth, or with a hidden picture
RANDOM_ENDS = ("random", "dead-ends")
ENDS = ("corners", "longest", "longest-edge", *RANDOM_ENDS)
DIFFICULTIES = {"easy": 10, "medium": 20, "hard": 40}  # the side of a square that usually gets it


def _typed_position(words: str) -> Position:
    try:
        return tuple(int(part) for part in words.strip("()").split(","))
    except ValueError:
        raise OptionError(f"a position is written as 3,4, not {checks.shown(words)}") from None


def needs_rows(options: Settings) -> bool:
    """Whether the cells must lie in rows, and so cannot be fitted to an outline."""
    return bool(options.get("levels", 1) > 1 or options.get("weave") or options.get("rooms"))


def name_or_function(name: str) -> Any:
    if ":" not in name:
        return name
    from clew.api.functions import FileFunction

    return FileFunction(name)


def _algorithm(name: str, value: Any) -> Any:
    return value if callable(value) else checks.one_of("algorithm", value, NAMED)


def _shape(name: str, value: Any) -> Any:
    shapes.chosen("shape", value)
    return value


def _symbols(name: str, value: Any) -> str:
    if type(value) is int and abs(value) < 10**9:
        return str(value)
    if not isinstance(value, str) or not value:
        raise OptionError(f"{name} must be one or more characters, not {checks.shown(value)}")
    return value


def _pixel(name: str, value: Any) -> Position:
    if len(pixel := checks.position(name, value)) != 2:
        raise OptionError(f"{name} must be x and y, not {checks.shown(value)}")
    return pixel


_PIXEL = Kind(_pixel, "X,Y", parse=_typed_position)
_SYMBOLS = Kind(_symbols, "TEXT")
_SIDE = whole(1, MAX_CELLS)._replace(values="")
ALGORITHM = Option(
    "A generator's name, or FILE.py:FUNCTION for one of your own.",
    Kind(_algorithm, "NAME", "", name_or_function, (*NAMED,), is_open=True),
    DEFAULT_ALGORITHM,
    flags="-A --algorithm",
)
FONT = Option("A TrueType font.", FILE, usual="DejaVu Sans")
MAZE_SEED = Option("The same seed gives the same maze.", SEED, usual="a new one")


class MazeArguments(TypedDict, total=False):
    """The maze"""

    algorithm: Annotated[Algorithm, ALGORITHM]
    width: Annotated[
        int | None, Option("Cells across.", _SIDE, usual=f"{USUAL_SIDE}", flags="-W --width")
    ]
    height: Annotated[
        int | None,
        Option(
            "Cells down, or a circle's rings.", _SIDE, usual=f"{USUAL_SIDE}", flags="-H --height"
        ),
    ]
    seed: Annotated[int | None, MAZE_SEED]


class TuningOptions(TypedDict, total=False):
    """Passages"""

    bias: Annotated[str | None, Option("For binary-tree.", choice(BIASES), usual=BIASES[0])]
    growing_method: Annotated[
        str | None, Option("For growing-tree.", choice(GROWING_METHODS), usual=GROWING_METHODS[0])
    ]


class GroundOptions(TypedDict, total=False):
    """The maze"""

    shape: Annotated[
        "str | Tiling | None",
        Option(
            "The cells' shape.",
            Kind(_shape, "NAME", choices=(*shapes.SHAPES,)),
            "square",
            usual="square; organic when fitted",
        ),
    ]
    levels: Annotated[
        int | None, Option("Square floors, joined by stairs.", whole(1, shapes.MAX_LEVELS), 1)
    ]
    mask: Annotated[
        "PathLike | ArrayLike | None",
        Option(
            "Carve inside icon:NAME, or the outline in this picture, SVG or text.",
            checked_later("FILE"),
        ),
    ]
    text: Annotated[str | None, Option("Carve inside these words.", text("WORDS"))]
    font: Annotated[PathLike | None, FONT]
    fit: Annotated[
        bool | None,
        Option(
            "Cut the cells, so that the outer wall is the smooth outline.",
            FLAG,
            usual="for icons and SVG",
            flags="--fit/--no-fit",
        ),
    ]
    portrait: Annotated[
        "PathLike | ArrayLike | None",
        Option("Let cells and walls follow this photograph's tones.", checked_later("FILE")),
    ]
    reveal: Annotated[
        "PathLike | ArrayLike | None",
        Option("Let the solution fill this picture, icon:NAME or word.", checked_later("FILE")),
    ]
    labyrinth: Annotated[bool | None, Option("One path through every cell.", FLAG, False)]
    difficulty: Annotated[
        str | None,
        Option("Pick a maze, and if need be a size, of this grade.", choice(DIFFICULTIES)),
    ]


class EndOptions(TypedDict, total=False):
    """Start and finish"""

    start: Annotated[
        Place | None, Option("Start here.", Kind(checks.position, "X,Y", parse=_typed_position))
    ]
    finish: Annotated[
        Place | Sequence[Place] | None,
        Option(
            "Finish here; give it again for more finishes.",
            Kind(checks.positions, "X,Y", parse=_typed_position, repeats=True),
        ),
    ]


class FarEndOptions(TypedDict, total=False):
    """Start and finish"""

    ends: Annotated[
        str | None,
        Option(
            "longest puts them as far apart as can be; longest-edge, at the outer wall; "
            "dead-ends, at two random ones.",
            choice(ENDS),
            "corners",
        ),
    ]


class StepOptions(TypedDict, total=False):
    """Start and finish"""

    min_steps: Annotated[int | None, Option("Make a maze whose route has so many or more.", _SIDE)]
    max_steps: Annotated[int | None, Option("Make one whose route has so many or fewer.", _SIDE)]


class LevelOptions(TypedDict, total=False):
    """Passages"""

    sparse: Annotated[
        float | None,
        Option("Fill in this share of the corridors that lead nowhere.", number(0, 1, "SHARE"), 0),
    ]
    rule: Annotated[str | None, Option("Add a rule.", choice(["one-way"]))]
    keys: Annotated[
        int | None, Option("Bar the route with so many locked doors.", whole(0, len(EMBLEMS)), 0)
    ]


class MazeOptions(
    GroundOptions,
    TuningOptions,
    AlterationOptions,
    LevelOptions,
    EndOptions,
    FarEndOptions,
    StepOptions,
    total=False,
):
    """The keywords of `generate`."""


class ReadOptions(EndOptions, total=False):
    """Reading a file"""

    input_wall: Annotated[
        str | int | None,
        Option(
            "The symbols that are walls, such as '#|' or 0; dark or light in a picture.", _SYMBOLS
        ),
    ]
    input_start: Annotated[str | int | None, Option("The symbol that marks the start.", _SYMBOLS)]
    input_finish: Annotated[str | int | None, Option("The symbols that mark a finish.", _SYMBOLS)]
    start_pixel: Annotated[Place | None, Option("Start at this pixel of a picture.", _PIXEL)]
    finish_pixel: Annotated[Place | None, Option("Finish at this pixel of a picture.", _PIXEL)]
    page: Annotated[
        int | None, Option("Which page of a PDF, from 1.", whole(1, 10**6)._replace(values=""))
    ]
    maze: Annotated[
        int | None,
        Option("Which of several mazes in the file, from 1.", whole(1, 10**9)._replace(values="")),
    ]
