"""The options that choose a maze, each with its conflicts and needs."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any, TypedDict

from clew import checks, shapes
from clew.building.cropping import check_crop
from clew.building.grades import GRADES
from clew.core.emblems import EMBLEMS
from clew.core.grid import MAX_CELLS, Position
from clew.errors import OptionError
from clew.files import PathLike
from clew.generators import ALGORITHMS, DEFAULT_ALGORITHM, NAMED_ALGORITHMS, PERCOLATION
from clew.options import (
    FLAG,
    FONTS,
    SEED,
    Kind,
    Option,
    accept_anything,
    accept_choice,
    accept_integer,
    accept_number,
    accept_text,
    exclude,
    find_conflict,
    get_options,
    require,
)
from clew.render import paper
from clew.rules import LOGIC_RULES, PATTERNS, PUZZLE_RULES

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from clew.shapes.polygons.tiling import Tiling

Algorithm = str | Callable[[Any, Any], object]

USUAL_SIDE = 10
MAX_WOUND_CELLS = 100_000  # in a labyrinth, or with a hidden picture
MAX_DESIGNED_CELLS = 1_000_000
MAX_VORTICES = 1000
YOUNGEST, OLDEST = 3, 12
RANDOM_ENDS = ("random", "dead-ends")
ENDS = ("corners", "longest", "longest-edge", *RANDOM_ENDS, "rooms")
PRESET_NAMES = ("micromouse", "maze-dataset", "maze-hard", "alphamaze")
VARIED_ENDS = "varied"  # a book's own choice, which is no value of the option
PAGE_ENDS = "page"  # nor is this: those that have room on the page


def parse_position(words: str) -> Position:
    try:
        return tuple(int(part) for part in words.strip("()").split(","))
    except ValueError:
        raise OptionError(
            f"a position must be written like 3,4, not {checks.format_value(words)}"
        ) from None


def parse_function_name(name: str) -> Any:
    if ":" not in name:
        return name
    from clew.user_functions import FileFunction

    return FileFunction(name)


def _check_algorithm(name: str, value: Any) -> Any:
    return value if callable(value) else checks.check_choice("algorithm", value, NAMED_ALGORITHMS)


def _check_shape(name: str, value: Any) -> Any:
    shapes.resolve_shape("shape", value)
    return value


def _check_sheet(name: str, value: Any) -> Any:
    return dict(checks.check_instance(name, value, Mapping, "a dict"))  # type: ignore[type-abstract]


def _check_pattern(name: str, value: Any) -> str:
    from clew.rules.patterns import parse_pattern

    if not isinstance(value, str):
        items = [str(item) for item in checks.check_iterable(name, value, "letters or numbers")]
        if any("," in item for item in items):
            raise OptionError(f"no item in {name} may contain a comma")
        value = ",".join(items) + ","
    return parse_pattern(value).name


def _declare_tuning(name: str, help: str) -> Option:
    """Declare an option of one generator, whose entry in the registry has the choices."""
    [algorithm] = [key for key, entry in NAMED_ALGORITHMS.items() if name in entry.options]
    choices, needs = (
        NAMED_ALGORITHMS[algorithm].options[name],
        require("algorithm", values=[algorithm]),
    )
    return Option(help, accept_choice(choices), usual=choices[0], needs=needs)


_SIDE = accept_integer(1, MAX_CELLS)._replace(values="")
_USUAL_SIZE = f"{USUAL_SIDE}, or a size that suits the other options"
_USUAL_END = "found in the input file, or set by --ends"
_BY_ROWS = [name for name, entry in ALGORITHMS.items() if entry.by_rows]
_ON_ANY_CELLS = ", ".join(name for name in ALGORITHMS if name not in _BY_ROWS)
_UNWRAPPED = [name for name in shapes.NAMED_SHAPES if name not in ("square", "hex")]
_OUTLINES = ("mask", "picture", "text", "fit")
_NEED_SQUARE_CELLS = ("levels", "weave", "rooms")  # each needs whole square cells
_NOT_PLAIN = ("shape", "wrap", "levels", "mask", "picture", "text", "portrait")
_NEED_ONE_PIECE = (
    *("weave", "rooms", "braid", "keys", "rule", "difficulty"),
    *("loops", "mirror", "grain"),
)
_NEED_EDGES = (
    *("mask", "picture", "text", "portrait", "reveal", "labyrinth", "vortices"),
    *("age", "path_width", "rule", "follow"),
)
_RESHAPING = ("difficulty", "age", "vortices", "rule", "follow")
_CONFLICTS_WITH_WINDING = ("algorithm", *_NEED_ONE_PIECE, "percolation", "ends")
_NOT_FOR_AN_AGE = (
    *("difficulty", "algorithm", "labyrinth", "reveal", "portrait", "levels", "weave", "rooms"),
    *("braid", "loops", "percolation", "sparse", "vortices", "rule"),
    *("start", "finish", "ends", "min_steps", "max_steps"),
)
_NOT_IN_A_PUZZLE = (
    *("algorithm", "levels", "weave", "rooms", "braid", "percolation", "sparse", "vortices"),
    *("loops", "portrait", "reveal", "labyrinth"),
)
_PUZZLE_REASON = "clew designs all the walls of a logic puzzle itself"

ALGORITHM = Option(
    "The algorithm that generates the maze. Give a name, or FILE.py:FUNCTION to use "
    "your own function.",
    Kind(_check_algorithm, "NAME", "", parse_function_name, (*NAMED_ALGORITHMS,), is_open=True),
    DEFAULT_ALGORITHM,
    flags="-A --algorithm",
    conflicts=exclude(
        *_NOT_PLAIN,
        when=_BY_ROWS,
        reason=f"it needs one plain rectangle of square cells; use {_ON_ANY_CELLS}",
    )
    + exclude(
        *_NEED_ONE_PIECE,
        "vortices",
        when=[PERCOLATION],
        reason="this algorithm can leave parts of the maze unconnected",
    ),
)
FONT = Option(
    "The font for the text.",
    FONTS,
    without="DejaVu Sans, or Baloo 2 for illustrated text",
    usual="DejaVu Sans",
)
MAZE_SEED = Option(
    "The random seed. The same seed and options always give the same maze.", SEED, usual="random"
)


class BasicOptions(TypedDict, total=False):
    """The maze"""

    algorithm: Annotated[Algorithm | None, ALGORITHM]
    width: Annotated[
        int | None,
        Option(
            "The width of the maze, in cells. For a cube, this is the length of an edge.",
            _SIDE,
            without=_USUAL_SIZE,
            usual=f"{USUAL_SIDE}",
            flags="-W --width",
        ),
    ]
    height: Annotated[
        int | None,
        Option(
            "The height of the maze, in cells. For a circle, this is the number of rings.",
            _SIDE,
            without=_USUAL_SIZE,
            usual=f"{USUAL_SIDE}",
            flags="-H --height",
        ),
    ]


class MazeArguments(BasicOptions, total=False):
    """The maze"""

    seed: Annotated[int | None, MAZE_SEED]


class TuningOptions(TypedDict, total=False):
    """Passages"""

    bias: Annotated[
        str | None,
        _declare_tuning(
            "bias",
            "The two sides of the maze along which the binary tree algorithm leaves a "
            "straight corridor.",
        ),
    ]
    growing_method: Annotated[
        str | None,
        _declare_tuning(
            "growing_method", "How the growing tree algorithm picks the next cell to continue from."
        ),
    ]


class AlterationOptions(TypedDict, total=False):
    """Passages"""

    grain: Annotated[
        float | None,
        Option(
            "Favour horizontal passages (below 0) or vertical passages (above 0).",
            accept_number(-1, 1, "AMOUNT"),
            0,
            conflicts=exclude(*_RESHAPING, "levels", "picture", "portrait", "fit"),
        ),
    ]
    mirror: Annotated[
        str | None,
        Option(
            "Make a maze of square cells symmetric: x mirrors left and right, and y mirrors "
            "top and bottom.",
            accept_choice(shapes.WRAPS),
            without="no symmetry",
            conflicts=exclude(
                *("shape", "levels", "mask", "picture", "text", "portrait"),
                *(*_RESHAPING, "weave", "rooms", "sparse", "loops"),
                reason="the maze would not be symmetric",
            ),
        ),
    ]
    weave: Annotated[
        bool | None,
        Option(
            "Let passages cross over and under each other. The cells must be square.",
            FLAG,
            False,
            conflicts=exclude("shape", "levels", "rooms", "percolation"),
        ),
    ]
    rooms: Annotated[
        int | None,
        Option(
            "The number of open rooms to add, as in a dungeon. The cells must be square.",
            accept_integer(0, MAX_CELLS)._replace(values=""),
            0,
            conflicts=exclude("shape", "levels"),
        ),
    ]
    braid: Annotated[
        float | None,
        Option("The fraction of dead ends to turn into loops.", accept_number(0, 1, "FRACTION"), 0),
    ]
    percolation: Annotated[
        float | None,
        Option(
            "The probability of removing each wall that remains after the maze is generated.",
            accept_number(0, 1, "CHANCE"),
            without="0 (0.5 with --algorithm percolation)",
        ),
    ]


class RegionOptions(TypedDict, total=False):
    """The maze"""

    shape: Annotated[
        "str | Tiling | None",
        Option(
            "The shape of the cells, such as hex or circle.",
            Kind(_check_shape, "NAME", choices=(*shapes.NAMED_SHAPES,)),
            "square",
            without="square (organic with --fit; flow in a colour picture, in fitted text, or in "
            "an outline with --age)",
            conflicts=exclude(
                "labyrinth",
                "reveal",
                "vortices",
                when=["flow"],
                reason="flowing corridors have too few connections between them",
            )
            + exclude(*_NEED_EDGES, when=shapes.SOLIDS, reason="that option needs a flat maze")
            + exclude("wrap", when=_UNWRAPPED, reason="only square and hexagonal cells can wrap")
            + exclude(
                "grain", when=["organic", "flow"], reason="these cells are not arranged in rows"
            ),
        ),
    ]
    wrap: Annotated[
        str | None,
        Option(
            "Let passages leave one edge and come back at the opposite edge: x joins left and "
            "right, and y joins top and bottom.",
            accept_choice(shapes.WRAPS),
            without="no wrapping",
            conflicts=exclude(
                *_NEED_EDGES,
                *_NEED_SQUARE_CELLS,
                reason="that option needs a maze with an outer wall all round",
            ),
        ),
    ]
    preset: Annotated[
        str | None,
        Option(
            "Make a standard kind of maze: one for a micromouse contest, or one like those in "
            "a published data set.",
            accept_choice(PRESET_NAMES),
            without="no preset",
        ),
    ]
    levels: Annotated[
        int | None,
        Option(
            "The number of floors, which are joined by stairs. The cells must be square.",
            accept_integer(1, shapes.MAX_LEVELS),
            1,
            conflicts=exclude("shape"),
        ),
    ]
    mask: Annotated[
        "PathLike | ArrayLike | None",
        Option(
            "Give the maze the outline of an image or icon:NAME.",
            accept_anything("FILE", "icon:NAME, or an image, SVG or text file"),
            without="no outline",
            conflicts=exclude("text"),
        ),
    ]
    picture: Annotated[
        PathLike | None,
        Option(
            "Draw the maze inside a colour picture.",
            accept_anything("NAME", "a name such as whale, an emoji, or an SVG or PNG"),
            without="no picture",
            conflicts=exclude("mask", "text", *_NEED_SQUARE_CELLS),
        ),
    ]
    solid: Annotated[
        bool | None,
        Option(
            "Fill the whole silhouette of the mask with maze, and draw its inner lines only "
            "as decoration.",
            FLAG,
            False,
            needs=require("mask"),
            conflicts=exclude(*_NEED_SQUARE_CELLS),
        ),
    ]
    text: Annotated[
        str | None,
        Option("Make the maze in the shape of this text.", accept_text("WORDS"), without="no text"),
    ]
    font: Annotated[PathLike | None, FONT._replace(needs=require("text", "reveal"))]
    fit: Annotated[
        bool | None,
        Option(
            "Cut the cells at the edge of the outline, so that the outer wall is smooth "
            "instead of stepped.",
            FLAG,
            without="on for icons, SVG files and colour pictures, and for text with --age, "
            "--path-width or --reveal",
            flags="--fit/--no-fit",
            needs=require("mask", "picture", "text"),
            conflicts=exclude(*_NEED_SQUARE_CELLS),
        ),
    ]
    portrait: Annotated[
        "PathLike | ArrayLike | None",
        Option(
            "Make the maze look like this photograph, with smaller cells and thicker walls "
            "where it is dark.",
            accept_anything("FILE"),
            without="no portrait",
            conflicts=exclude(*_OUTLINES, *_NEED_SQUARE_CELLS, "shape", "difficulty", "reveal"),
        ),
    ]
    crop: Annotated[
        str | Sequence[int] | None,
        Option(
            "Use only this rectangle of the photograph.",
            Kind(
                check_crop, "LEFT,TOP,RIGHT,BOTTOM", "pixels or percentages, such as 20%,0%,80%,60%"
            ),
            without="the whole photograph",
            needs=require("portrait"),
        ),
    ]
    reveal: Annotated[
        "PathLike | ArrayLike | None",
        Option(
            "Hide a picture in the maze, which appears when the solution is drawn.",
            accept_anything("FILE", "an image file, icon:NAME, picture:NAME, or a word"),
            without="no hidden picture",
            conflicts=exclude(*_CONFLICTS_WITH_WINDING, "levels", "labyrinth", "sparse"),
        ),
    ]
    labyrinth: Annotated[
        bool | None,
        Option(
            "Make a single winding path through every cell, with no branches.",
            FLAG,
            False,
            conflicts=exclude(*_CONFLICTS_WITH_WINDING, "finish"),
        ),
    ]
    difficulty: Annotated[
        str | None,
        Option(
            "The difficulty: easy, medium, hard or expert. If you also choose an "
            "algorithm, clew picks one of that algorithm's mazes instead of designing one.",
            accept_choice(GRADES),
            without="any difficulty",
        ),
    ]


class PageOptions(TypedDict, total=False):
    """The maze"""

    age: Annotated[
        int | None,
        Option(
            "Design a full-page maze for a child of this age.",
            accept_integer(YOUNGEST, OLDEST),
            without="not designed for an age",
            conflicts=exclude("width", "height", reason="the page size decides the number of cells")
            + exclude(
                *_NOT_FOR_AN_AGE,
                reason="the age decides the whole design; to set only the width of the paths, use "
                "`path_width`",
            ),
        ),
    ]
    path_width: Annotated[
        str | None,
        Option(
            "Fill the page with a maze whose paths are at least this wide when printed.",
            paper.make_length_kind(paper.POINTS["mm"], "a length, such as 8mm or 0.25in"),
            without="set by --age, if that is given",
            usual="set by the age",
            conflicts=exclude("width", "height", reason="the page size decides the number of cells")
            + exclude("portrait", reason="the cells of a portrait vary in size"),
        ),
    ]
    sheet: Annotated[
        Mapping[str, Any] | None,
        Option(
            "The PDF options that the maze will be saved with, such as paper and title. clew "
            "sizes the maze to fit the space that they leave.",
            Kind(_check_sheet, "OPTIONS", "a dict of PDF options"),
            without="a plain page that fits both A4 and Letter",
            has_flag=False,
            needs=require("age", "path_width"),
        ),
    ]


class EndOptions(TypedDict, total=False):
    """Start and finish"""

    start: Annotated[
        Sequence[int] | None,
        Option(
            "The start cell, counted from 0,0 at the top left.",
            Kind(checks.check_position, "X,Y", parse=parse_position),
            without=_USUAL_END,
        ),
    ]
    finish: Annotated[
        Sequence[int] | Sequence[Sequence[int]] | None,
        Option(
            "The finish cell. Repeat the option for several finishes.",
            Kind(checks.check_positions, "X,Y", parse=parse_position, repeats=True),
            without=_USUAL_END,
        ),
    ]


class FarEndOptions(TypedDict, total=False):
    """Start and finish"""

    ends: Annotated[
        str | None,
        Option(
            "Where to put the start and the finish: in opposite corners, as far apart as "
            "possible (longest), as far apart as possible on the outer wall (longest-edge), "
            "in random cells, in random dead ends, or in two distant rooms.",
            accept_choice(ENDS),
            "corners",
            conflicts=exclude("start", "finish", reason="it chooses both the start and the finish"),
        ),
    ]


class StepOptions(TypedDict, total=False):
    """Start and finish"""

    min_steps: Annotated[
        int | None,
        Option(
            "Make a maze whose shortest route has at least this many steps.",
            _SIDE,
            without="no minimum",
        ),
    ]
    max_steps: Annotated[
        int | None,
        Option(
            "Make a maze whose shortest route has at most this many steps.",
            _SIDE,
            without="no maximum",
        ),
    ]


class LevelOptions(TypedDict, total=False):
    """Passages"""

    sparse: Annotated[
        float | None,
        Option(
            "The fraction of dead-end corridors to fill in with solid rock.",
            accept_number(0, 1, "FRACTION"),
            0,
        ),
    ]
    loops: Annotated[
        int | None,
        Option(
            "The number of extra walls to remove, each of which makes a loop. This happens "
            "after any dead ends are filled in.",
            accept_integer(0, MAX_CELLS)._replace(values=""),
            0,
            conflicts=exclude("vortices"),
        ),
    ]
    vortices: Annotated[
        int | None,
        Option(
            "The number of spirals to add. In each, several corridors wind round one centre.",
            accept_integer(0, MAX_VORTICES),
            0,
            conflicts=exclude("weave", "rooms", "labyrinth", "reveal", "portrait"),
        ),
    ]
    keys: Annotated[
        int | None,
        Option(
            "The number of locked doors on the route. Each has a key to find.",
            accept_integer(0, len(EMBLEMS)),
            0,
        ),
    ]
    rule: Annotated[
        str | None,
        Option(
            "Make a logic puzzle, such as ice or jumps. Without a difficulty, one-way only "
            "adds arrows to an ordinary maze.",
            accept_choice(LOGIC_RULES),
            without="an ordinary maze",
            conflicts=exclude(
                "keys", reason="a maze can have only one rule, and keys count as a rule"
            )
            + exclude(*_NOT_IN_A_PUZZLE, when=PUZZLE_RULES, reason=_PUZZLE_REASON),
        ),
    ]
    follow: Annotated[
        str | Sequence[str | int] | None,
        Option(
            "Make a puzzle with a number or letter in every cell, where each step must land "
            "on one that matches this pattern.",
            Kind(_check_pattern, "PATTERN", PATTERNS),
            without="no pattern (multiples of 3 with --rule follow)",
            conflicts=exclude("keys", "age", *_NOT_IN_A_PUZZLE, reason=_PUZZLE_REASON),
        ),
    ]


class MazeOptions(
    RegionOptions,
    PageOptions,
    TuningOptions,
    AlterationOptions,
    LevelOptions,
    EndOptions,
    FarEndOptions,
    StepOptions,
    total=False,
):
    """The keywords of `generate`."""


class SpecOptions(BasicOptions, MazeOptions, total=False):
    """All that `generate` takes but the seed."""


def can_fit(values: Mapping[str, object]) -> bool:
    """Whether these values of the other options allow cells to be cut to an outline."""
    return not find_conflict("fit", get_options(SpecOptions), values)


def check_logic_options(rule: str, values: Mapping[str, Any]) -> None:
    """Refuse what the declarations cannot: one-way is a logic puzzle only with a difficulty."""
    options = get_options(SpecOptions)
    unwanted = [f"`{n}`" for n in _NOT_IN_A_PUZZLE if options[n].is_set(values.get(n))]
    if values.get("ends") not in (None, "corners", "random"):
        unwanted.append(f"`ends={values['ends']!r}`")
    if unwanted:
        subject = f"`rule={rule!r}`" + " with a `difficulty`" * (rule == "one-way")
        raise OptionError(f"{subject} cannot be combined with {unwanted[0]}: {_PUZZLE_REASON}")


def refuse_new_maze_options(**values: object) -> None:
    """Refuse the options that make a new maze, since they do nothing to a maze that is given."""
    checks.check_option_names("generate", values, [*get_options(SpecOptions), "seed"])
    for name, value in values.items():
        if value is not None and not (isinstance(value, str) and value == DEFAULT_ALGORITHM):
            raise OptionError(
                f"`{name}` is for generating a new maze, so it cannot be used with an existing one"
            )
