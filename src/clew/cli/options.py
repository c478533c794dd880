"""Options that several commands share, each declared once.

None has a default here: one that is not given is not passed on, and the library's applies.
"""

from collections.abc import Callable, Iterable, MutableMapping
from typing import Any

import click
from click.shell_completion import CompletionItem

from clew import checks
from clew.api.maker import DIFFICULTIES, ENDS
from clew.errors import OptionError
from clew.formats import FORMATS
from clew.generators import ALGORITHMS, BIASES, DEFAULT_ALGORITHM, GROWING_METHODS
from clew.shapes import SHAPES
from clew.solvers import SOLVERS

Values = MutableMapping[str, Any]


def option(
    flags: str, help: str, kind: Any = None, metavar: str | None = None, **more: Any
) -> click.Option:
    """`kind` is a type, `bool` for a flag, or the names to choose from."""
    if kind is bool:
        return click.Option(flags.split(), is_flag=True, default=None, help=help)
    if isinstance(kind, tuple | dict):
        help, metavar = f"{help}: {', '.join(kind)}.", "NAME"
        kind = click.Choice(list(kind))
    return click.Option(flags.split(), type=kind, metavar=metavar, help=help, **more)


def take(values: Values, options: Iterable[click.Parameter]) -> dict[str, Any]:
    """Remove these options' values, and return the ones that were given."""
    found = {str(each.name): values.pop(str(each.name), None) for each in options}
    return {name: value for name, value in found.items() if value is not None}


def picked(options: Iterable[click.Option], *names: str) -> list[click.Option]:
    return [each for each in options if each.name in names]


def _algorithm(name: str) -> Any:
    if ":" not in name:
        return name
    from clew.api.custom import FileGenerator

    return FileGenerator(name)


def _position(text: str) -> tuple[int, ...]:
    try:
        return tuple(int(part) for part in text.strip("()").split(","))
    except ValueError:
        raise OptionError(f"a position is written as 3,4, not {checks.shown(text)}") from None


def _converted(convert: Callable[[str], Any]) -> Callable[..., Any]:
    return lambda ctx, _, text: text if text is None or ctx.resilient_parsing else convert(text)


PATH = click.Path(allow_dash=True, readable=False)

MAZE = [
    option(
        "-A --algorithm",
        f"{', '.join(ALGORITHMS)}, or FILE.py:FUNCTION. [default: {DEFAULT_ALGORITHM}]",
        metavar="NAME",
        callback=_converted(_algorithm),
        shell_complete=lambda _, __, typed: [
            CompletionItem(a) for a in ALGORITHMS if a.startswith(typed)
        ],
    ),
    option("-W --width", "Cells across. [default: 10]", int, "N"),
    option("-H --height", "Cells down, or a circle's rings. [default: 10]", int, "N"),
    option("--seed", "From 0 to 2^64-1; the same seed gives the same maze.", int, "N"),
    option("--bias", "For binary-tree", BIASES),
    option("--growing-method", "For growing-tree", GROWING_METHODS),
    option("--shape", "The cells' shape", SHAPES),
    option("--mask", "Carve inside the outline in this picture or text.", PATH, "FILE"),
    option("--text", "Carve inside this word.", metavar="WORD"),
    option("--font", "A TrueType font to use in place of DejaVu Sans.", PATH, "FILE"),
    option("--levels", "Square floors, joined by stairs.", int, "N"),
    option("--weave", "Let passages cross over and under.", bool),
    option("--rooms", "Open this many rooms among the corridors.", int, "N"),
    option("--braid", "Turn this share of dead ends, 0 to 1, into loops.", float, "SHARE"),
    option("--difficulty", "Pick a maze, and if need be a size, that is", DIFFICULTIES),
    option("--ends", "Where the start and the finish are", ENDS),
]

INPUT = [
    option("--start", "Start here.", metavar="X,Y", callback=_converted(_position)),
    option("--finish", "Finish here.", metavar="X,Y", callback=_converted(_position)),
    option("--input-wall", "A text's wall characters; dark or light in a picture.", metavar="WALL"),
]
ENDS_OF_A_FILE = option("--ends", "Move the ends far apart", ENDS[1:])

SOLVER = option("--solver", "How to search", SOLVERS)
JSON = option("--json as_json", "Print the result as JSON.", bool)
OUTPUT_PATH = option("-O --output-path", "The file to write; - is standard output.", PATH, "FILE")
FORMAT = option("--format", "Where the extension does not tell", FORMATS)

DRAWING = [
    option("--solution", "Draw the route.", bool),
    option("--entrances/--no-entrances", "Open the outer wall at the ends.", bool),
    option("--color-by-distance", "Pictures: shade cells by distance from the start.", bool),
    option("--style", "PNG and JPEG", ("blocks", "lines")),
    option("--wall-size", "Pictures: pixels. [default: 40; 4 as lines]", int, "N"),
    option("--passage-size", "Pictures: pixels. [default: 40; 28 as lines]", int, "N"),
    option("--margin", "Pictures: pixels. [default: 50; 36 as lines]", int, "N"),
    option("--wall-color", "Pictures: hex or a name. [default: #000000]", metavar="COLOR"),
    option("--passage-color", "Pictures: hex or a name. [default: #ffffff]", metavar="COLOR"),
    option("--print-width", "SVG: a real width, such as 180mm.", metavar="LENGTH"),
    option("--paper", "PDF: a4, letter, or a size such as 6x9in. [default: a4]", metavar="SIZE"),
    option(
        "--span --corridor-width",
        "Tiles across a corridor. [default: 1; 3 in a game map]",
        int,
        "N",
    ),
    option("--wall", "Game map: the wall. [default: #]", metavar="CHAR"),
    option("--passage", "Game map: the floor. [default: .]", metavar="CHAR"),
    option("--with-start-goal", "Game map: mark a start and a goal.", bool),
    option("--start-char", "Game map: the start. [default: S]", metavar="CHAR"),
    option("--goal-char", "Game map: the goal. [default: G]", metavar="CHAR"),
    option("--tile-size", "Tiled: pixels. [default: 16]", int, "N"),
    option("--tileset", "Tiled: use this picture, and write none.", metavar="FILE"),
    option("--cell-size", "Meshes. [default: 2 m; 10 mm in STL]", float, "SIZE"),
    option("--wall-height", "Meshes. [default: a cell; 0.6 of one in STL]", float, "SIZE"),
    option("--wall-thickness", "Meshes. [default: a fifth of a cell]", float, "SIZE"),
    option("--base-height", "STL: millimetres. [default: 2]", float, "SIZE"),
]
