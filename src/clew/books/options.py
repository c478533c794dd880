"""The options of a book."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any, TypedDict

from clew import shapes
from clew.api.options import ALGORITHM, FONT, MAZE_SEED, Algorithm
from clew.files import PathLike
from clew.formats.options import PAPER
from clew.generators.alterations import AlterationOptions
from clew.options import Kind, Option, checked_later, declared, text, whole
from clew.render.paper import length_from

if TYPE_CHECKING:
    from clew.shapes.polygons.tiling import Tiling

MAX_PUZZLES = 2000


def _shapes(name: str, value: Any) -> list[Any]:
    if isinstance(value, str):
        value = [part.strip() for part in value.split(",")]
    found = list(value) if isinstance(value, Sequence) and value else [value]
    for shape in found:
        shapes.chosen("shape", shape)
    return found


_LENGTH = length_from(0, "in mm, cm, in or pt")
_ALTERATIONS = declared(AlterationOptions)


class PuzzleOptions(TypedDict, total=False):
    """The puzzles"""

    shapes: Annotated[
        "Sequence[str | Tiling] | str | Tiling",
        Option(
            "The shapes to take turns.",
            Kind(_shapes, "LIST", f"any of {', '.join(shapes.SHAPES)}, with commas"),
            "square",
            flags="--shapes --shape",
        ),
    ]
    difficulty: Annotated[
        str | None,
        Option(
            "A grade, two grades, or two scores such as 6-9.5.",
            checked_later("RANGE"),
            usual="easy-hard",
        ),
    ]
    algorithm: Annotated[Algorithm, ALGORITHM]
    braid: Annotated[float, _ALTERATIONS["braid"]]
    weave: Annotated[bool, _ALTERATIONS["weave"]]
    seed: Annotated[int | None, MAZE_SEED._replace(help="The same seed gives the same book.")]


class BookOptions(PuzzleOptions, total=False):
    """The pages"""

    title: Annotated[str, Option("On the first page.", text("TEXT"), "Mazes")]
    font: Annotated[PathLike | None, FONT]
    paper: Annotated[str, PAPER]
    margin: Annotated[str, Option("Round each page.", _LENGTH, "15mm")]
    gutter: Annotated[str, Option("More margin on the side of the binding.", _LENGTH, "0")]
    per_page: Annotated[int, Option("Puzzles on a page.", whole(1, 24), 1)]
    answers_per_page: Annotated[int, Option("Answers on a page.", whole(1, 24), 6)]


COUNT = Option("How many puzzles.", whole(1, MAX_PUZZLES), 50)
