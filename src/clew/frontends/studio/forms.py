"""The studio's forms. Their choices, ranges and help are those of the library's options."""

from clew.api.options import ReadOptions
from clew.books.options import COUNT, BookOptions
from clew.building.options import MazeArguments, MazeOptions
from clew.formats.options import PdfOptions, StlOptions
from clew.frontends.studio import limits
from clew.frontends.studio.fields import (
    Clearing,
    Field,
    Form,
    link_conflicts,
    make_field,
    narrow_option,
)
from clew.generators import ALGORITHMS
from clew.options import Option, accept_choice, get_options, require
from clew.render.paper import PAPERS
from clew.render.theme import THEMES
from clew.shapes import SHAPES
from clew.solvers import SOLVERS

_SIDE = (1, limits.LONGEST_SIDE)
# A grade or a picture comes with a size of its own, although the library would take both.
_SIZE, _GRADE = (Clearing("width"), Clearing("height")), (Clearing("difficulty"),)
_ALGORITHM = "Each one gives the passages a character of its own."
_OPTIONS = get_options(MazeOptions)
_WORDS = _OPTIONS["text"]._replace(conflicts=_OPTIONS["fit"].conflicts)  # they are always fitted

MAZE = link_conflicts(
    make_field(MazeOptions, "shape", control="pictures")
    | make_field(MazeOptions, "difficulty", control="segments", clears=_SIZE)
    | make_field(MazeArguments, "width", within=_SIDE, clears=_GRADE)
    | make_field(MazeArguments, "height", within=_SIDE, clears=_GRADE)
    | make_field(MazeOptions, "mask", "Outline", help="Carve inside it.", clears=_SIZE)
    | {"text": Field("Words", _WORDS, clears=_SIZE)}
    | make_field(MazeOptions, "reveal", "Hidden picture", help="The answer fills it.", clears=_SIZE)
    | make_field(MazeOptions, "portrait", clears=_SIZE)
    | make_field(MazeArguments, "algorithm", among=ALGORITHMS, help=_ALGORITHM)
    | make_field(MazeOptions, "bias")
    | make_field(MazeOptions, "growing_method")
    | make_field(MazeOptions, "braid", "Loops")
    | make_field(MazeOptions, "keys")
    | make_field(MazeOptions, "rule")
    | make_field(MazeOptions, "ends")
    | make_field(MazeOptions, "weave")
    | make_field(MazeOptions, "labyrinth")
    | make_field(MazeOptions, "levels", within=(1, 6))
    | make_field(MazeOptions, "rooms", within=(0, 40))
    | make_field(MazeOptions, "sparse", "Solid rock")
    | make_field(MazeArguments, "seed", control="text")
)
DRAWING = (
    make_field(PdfOptions, "theme", among=THEMES, control="pictures")
    | make_field(PdfOptions, "solution", "Answer")
    | make_field(PdfOptions, "start_icon", control="icon")
    | make_field(PdfOptions, "finish_icon", control="icon")
    | make_field(PdfOptions, "trail")
    | make_field(PdfOptions, "color_by_distance", "Colour by distance")
    | make_field(PdfOptions, "wall_color", "Wall colour", control="color")
    | make_field(PdfOptions, "passage_color", "Passage colour", control="color")
    | make_field(PdfOptions, "wall_size", within=(1, 20))
)
SHEET = (
    make_field(PdfOptions, "title")
    | make_field(PdfOptions, "name_line")
    | make_field(PdfOptions, "answer_page")
    | make_field(PdfOptions, "paper", among=PAPERS)
)
SOLID = (
    make_field(StlOptions, "cell_size", control="text", help="A cell's width, in millimetres.")
    | make_field(StlOptions, "wall_height", control="text")
    | make_field(StlOptions, "base_height", control="text")
)
MAKE = {**MAZE, **DRAWING, **SHEET, **SOLID}

SOLVE = (
    make_field(ReadOptions, "start_pixel", "Set start")
    | make_field(ReadOptions, "finish_pixel", "Set finish")
    | make_field(ReadOptions, "start", "Set start")
    | make_field(ReadOptions, "finish", "Set finish")
    | make_field(ReadOptions, "input_wall", "Walls")
    | make_field(ReadOptions, "input_start", "Start symbol")
    | make_field(ReadOptions, "input_finish", "Finish symbol")
    | make_field(ReadOptions, "page", control="text")
    | make_field(ReadOptions, "maze", "Which maze", control="text")
)

_GRADES = ("easy", "easy-medium", "easy-hard", "medium", "medium-hard", "hard")
BOOK = link_conflicts(
    make_field(BookOptions, "title")
    | make_field(BookOptions, "subtitle")
    | make_field(BookOptions, "author")
    | {"count": Field("Puzzles", narrow_option(COUNT, within=(1, limits.MOST_PUZZLES)))}
    | make_field(
        BookOptions, "difficulty", among=_GRADES, help="The book runs through these grades."
    )
    | make_field(BookOptions, "shapes", among=SHAPES, control="several")
    | make_field(BookOptions, "mask", "Outlines", help="Icons that take turns.", control="icons")
    | make_field(BookOptions, "theme", among=THEMES, control="pictures")
    | make_field(BookOptions, "algorithm", among=ALGORITHMS, help=_ALGORITHM)
    | make_field(BookOptions, "braid", "Loops")
    | make_field(BookOptions, "keys")
    | make_field(BookOptions, "rule")
    | make_field(BookOptions, "paper", among=(*PAPERS, "6x9in", "7x10in", "8x10in"))
    | make_field(BookOptions, "per_page", "Puzzles on a page", within=(1, 6))
    | make_field(BookOptions, "answers")
    | make_field(BookOptions, "answers_per_page", "Answers on a page")
    | make_field(BookOptions, "ink", control="segments")
    | make_field(BookOptions, "blank_backs")
    | make_field(BookOptions, "bleed")
    | make_field(BookOptions, "stock")
    | make_field(BookOptions, "margin")
    | make_field(BookOptions, "blurb")
    | make_field(BookOptions, "cover_color", "Cover colour", control="color")
    | make_field(BookOptions, "seed", control="text")
)

_WATCHED = Option("The kind of algorithm.", accept_choice(("making", "solving")), "making")
_RIVAL = "A second one, side by side with the first."
LEARN = link_conflicts(
    {"watch": Field("Watch", _WATCHED, "segments")}
    | make_field(MazeArguments, "algorithm", among=ALGORITHMS, help=_ALGORITHM)
    | {
        name: Field(
            label,
            Option(help, accept_choice(names), first, needs=require("watch", values=[watched])),
        )
        for name, label, help, names, first, watched in (
            ("rival", "Beside it", _RIVAL, ALGORITHMS, None, "making"),
            ("solver", "Solver", "How the way is sought.", SOLVERS, "shortest", "solving"),
            ("rival_solver", "Beside it", _RIVAL, SOLVERS, None, "solving"),
        )
    }
    | make_field(MazeOptions, "shape", control="pictures")
    | make_field(MazeArguments, "width", "Size", within=(3, limits.MOST_WATCHED_SIDE))
    | make_field(MazeOptions, "braid", "Loops")
    | make_field(MazeArguments, "seed", control="text")
)

FORMS: dict[str, Form] = {"make": MAKE, "solve": SOLVE, "book": BOOK, "learn": LEARN}
