"""The Make page's form: the maze, its drawing, its worksheet and its 3D print."""

from clew.building.options import MazeArguments, MazeOptions
from clew.formats.options import PdfOptions, StlOptions
from clew.frontends.studio import limits
from clew.frontends.studio.fields import (
    Field,
    link_conflicts,
    make_field,
)
from clew.generators import ALGORITHMS
from clew.options import get_options
from clew.render.paper import PAPERS
from clew.render.theme import THEMES

_SIDE = (1, limits.LONGEST_SIDE)
# A grade or a picture comes with a size of its own, although the library would take both.
_SIZE, _GRADE = ("width", "height"), ("difficulty",)
_PAGE = ("age", "path_width")
ALGORITHM = make_field(
    MazeArguments,
    "algorithm",
    among=ALGORITHMS,
    help="Each one gives the passages a character of its own.",
)
_OPTIONS = get_options(MazeOptions)
_WORDS = _OPTIONS["text"]._replace(conflicts=_OPTIONS["fit"].conflicts)  # they are always fitted

MAZE = link_conflicts(
    make_field(MazeOptions, "shape", control="pictures")
    | make_field(MazeOptions, "difficulty", control="segments", replaces=(*_SIZE, "age"))
    | make_field(MazeOptions, "age", "Child's age", replaces=(*_SIZE, *_GRADE))
    | make_field(MazeOptions, "path_width", replaces=_SIZE)
    | make_field(MazeArguments, "width", within=_SIDE, replaces=(*_GRADE, *_PAGE))
    | make_field(MazeArguments, "height", within=_SIDE, replaces=(*_GRADE, *_PAGE))
    | make_field(MazeOptions, "mask", "Outline", help="Carve inside it.", replaces=_SIZE)
    | {"text": Field("Words", _WORDS, replaces=_SIZE)}
    | make_field(
        MazeOptions, "reveal", "Hidden picture", help="The answer fills it.", replaces=_SIZE
    )
    | make_field(MazeOptions, "portrait", replaces=_SIZE)
    | ALGORITHM
    | make_field(MazeOptions, "bias")
    | make_field(MazeOptions, "growing_method")
    | make_field(MazeOptions, "braid", "Loops")
    | make_field(MazeOptions, "vortices", within=(0, 20))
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
    make_field(PdfOptions, "title", help="Stands above the maze, in Print and in the PDF.")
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
