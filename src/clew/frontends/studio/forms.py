"""The studio's forms. Their choices, ranges and help are those of the library's options."""

from clew.api.options import ReadOptions
from clew.books.options import COUNT, BookOptions
from clew.building.options import MazeArguments, MazeOptions
from clew.formats.options import PdfOptions, StlOptions
from clew.frontends.studio import limits
from clew.frontends.studio.fields import Clearing, Field, Form, field, link_conflicts, narrowed
from clew.generators import ALGORITHMS
from clew.options import Option, choice, declared, require
from clew.render.paper import PAPERS
from clew.render.theme import THEMES
from clew.shapes import SHAPES
from clew.solvers import SOLVERS

_SIDE = (1, limits.LONGEST_SIDE)
# A grade or a picture comes with a size of its own, although the library would take both.
_SIZE, _GRADE = (Clearing("width"), Clearing("height")), (Clearing("difficulty"),)
_ALGORITHM = "Each one gives the passages a character of its own."
_OPTIONS = declared(MazeOptions)
_WORDS = _OPTIONS["text"]._replace(conflicts=_OPTIONS["fit"].conflicts)  # they are always fitted

MAZE = link_conflicts(
    field(MazeOptions, "shape", control="pictures")
    | field(MazeOptions, "difficulty", control="segments", clears=_SIZE)
    | field(MazeArguments, "width", within=_SIDE, clears=_GRADE)
    | field(MazeArguments, "height", within=_SIDE, clears=_GRADE)
    | field(MazeOptions, "mask", "Outline", help="Carve inside it.", clears=_SIZE)
    | {"text": Field("Words", _WORDS, clears=_SIZE)}
    | field(MazeOptions, "reveal", "Hidden picture", help="The answer fills it.", clears=_SIZE)
    | field(MazeOptions, "portrait", clears=_SIZE)
    | field(MazeArguments, "algorithm", among=ALGORITHMS, help=_ALGORITHM)
    | field(MazeOptions, "bias")
    | field(MazeOptions, "growing_method")
    | field(MazeOptions, "braid", "Loops")
    | field(MazeOptions, "keys")
    | field(MazeOptions, "rule")
    | field(MazeOptions, "ends")
    | field(MazeOptions, "weave")
    | field(MazeOptions, "labyrinth")
    | field(MazeOptions, "levels", within=(1, 6))
    | field(MazeOptions, "rooms", within=(0, 40))
    | field(MazeOptions, "sparse", "Solid rock")
    | field(MazeArguments, "seed", control="text")
)
DRAWING = (
    field(PdfOptions, "theme", among=THEMES, control="pictures")
    | field(PdfOptions, "solution", "Answer")
    | field(PdfOptions, "start_icon", control="icon")
    | field(PdfOptions, "finish_icon", control="icon")
    | field(PdfOptions, "trail")
    | field(PdfOptions, "color_by_distance", "Colour by distance")
    | field(PdfOptions, "wall_color", "Wall colour", control="color")
    | field(PdfOptions, "passage_color", "Passage colour", control="color")
    | field(PdfOptions, "wall_size", within=(1, 20))
)
SHEET = (
    field(PdfOptions, "title")
    | field(PdfOptions, "name_line")
    | field(PdfOptions, "answer_page")
    | field(PdfOptions, "paper", among=PAPERS)
)
SOLID = (
    field(StlOptions, "cell_size", control="text", help="A cell's width, in millimetres.")
    | field(StlOptions, "wall_height", control="text")
    | field(StlOptions, "base_height", control="text")
)
MAKE = {**MAZE, **DRAWING, **SHEET, **SOLID}

SOLVE = (
    field(ReadOptions, "start_pixel", "Set start")
    | field(ReadOptions, "finish_pixel", "Set finish")
    | field(ReadOptions, "start", "Set start")
    | field(ReadOptions, "finish", "Set finish")
    | field(ReadOptions, "input_wall", "Walls")
    | field(ReadOptions, "input_start", "Start symbol")
    | field(ReadOptions, "input_finish", "Finish symbol")
    | field(ReadOptions, "page", control="text")
    | field(ReadOptions, "maze", "Which maze", control="text")
)

_GRADES = ("easy", "easy-medium", "easy-hard", "medium", "medium-hard", "hard")
BOOK = link_conflicts(
    field(BookOptions, "title")
    | field(BookOptions, "subtitle")
    | field(BookOptions, "author")
    | {"count": Field("Puzzles", narrowed(COUNT, within=(1, limits.MOST_PUZZLES)))}
    | field(BookOptions, "difficulty", among=_GRADES, help="The book runs through these grades.")
    | field(BookOptions, "shapes", among=SHAPES, control="several")
    | field(BookOptions, "mask", "Outlines", help="Icons that take turns.", control="icons")
    | field(BookOptions, "theme", among=THEMES, control="pictures")
    | field(BookOptions, "algorithm", among=ALGORITHMS, help=_ALGORITHM)
    | field(BookOptions, "braid", "Loops")
    | field(BookOptions, "keys")
    | field(BookOptions, "rule")
    | field(BookOptions, "paper", among=(*PAPERS, "6x9in", "7x10in", "8x10in"))
    | field(BookOptions, "per_page", "Puzzles on a page", within=(1, 6))
    | field(BookOptions, "answers")
    | field(BookOptions, "answers_per_page", "Answers on a page")
    | field(BookOptions, "ink", control="segments")
    | field(BookOptions, "blank_backs")
    | field(BookOptions, "bleed")
    | field(BookOptions, "stock")
    | field(BookOptions, "margin")
    | field(BookOptions, "blurb")
    | field(BookOptions, "cover_color", "Cover colour", control="color")
    | field(BookOptions, "seed", control="text")
)

_WATCHED = Option("The kind of algorithm.", choice(("making", "solving")), "making")
_RIVAL = "A second one, side by side with the first."
LEARN = link_conflicts(
    {"watch": Field("Watch", _WATCHED, "segments")}
    | field(MazeArguments, "algorithm", among=ALGORITHMS, help=_ALGORITHM)
    | {
        name: Field(
            label, Option(help, choice(names), first, needs=require("watch", values=[watched]))
        )
        for name, label, help, names, first, watched in (
            ("rival", "Beside it", _RIVAL, ALGORITHMS, None, "making"),
            ("solver", "Solver", "How the way is sought.", SOLVERS, "shortest", "solving"),
            ("rival_solver", "Beside it", _RIVAL, SOLVERS, None, "solving"),
        )
    }
    | field(MazeOptions, "shape", control="pictures")
    | field(MazeArguments, "width", "Size", within=(3, limits.MOST_WATCHED_SIDE))
    | field(MazeOptions, "braid", "Loops")
    | field(MazeArguments, "seed", control="text")
)

FORMS: dict[str, Form] = {"make": MAKE, "solve": SOLVE, "book": BOOK, "learn": LEARN}
