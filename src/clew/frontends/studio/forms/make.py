"""The Make page's form: the maze, its drawing, its worksheet and its 3D print."""

from clew.building import options
from clew.building.options import OLDEST, YOUNGEST, MazeArguments, MazeOptions
from clew.formats.options import PdfOptions, StlOptions
from clew.frontends.studio import limits
from clew.frontends.studio.fields import (
    Conflict,
    Field,
    link_conflicts,
    make_field,
    narrow_option,
)
from clew.frontends.studio.forms.rules import make_rule_fields
from clew.generators import ALGORITHMS
from clew.options import get_options
from clew.render.paper import PAPERS
from clew.render.theme import THEMES
from clew.rules import LOGIC_RULES, PUZZLE_RULES
from clew.shapes import FITTED

_SIDE = (1, limits.LONGEST_SIDE)
# A grade or a picture comes with a size of its own, which may then be changed.
_SIZE, _PAGE = ("width", "height"), ("age", "path_width")
_OPTIONS = get_options(MazeOptions)
_AGE = _OPTIONS["age"].kind._replace(values="", choices=(*map(str, range(YOUNGEST, OLDEST + 1)),))
# It has no default here, since naming even the usual one means that nothing is designed.
ALGORITHM = Field(
    "Algorithm",
    narrow_option(options.ALGORITHM, among=ALGORITHMS)._replace(
        help="Each algorithm makes a different pattern of passages. With Automatic, the maze "
        "is designed for the difficulty that you choose.",
        default=None,
        usual="automatic",
    ),
)
FONT = Field(
    "Font",
    options.FONT._replace(
        help="A TTF, OTF or TTC font file, which is used for all your text.", usual=""
    ),
    "font",
)
_CROP = "Drag a box on the photograph, or type its edges, as in 20%,0%,80%,60%."
_PATHS = "Fill the page with paths at least this wide, such as 8mm."
_WORDS = _OPTIONS["text"]._replace(conflicts=_OPTIONS["fit"].conflicts)  # they are always fitted
_RULE = _OPTIONS["rule"]._replace(
    help="Make a logic puzzle, in which a rule limits how you can move."
)
_FIXED_ENDS = tuple(name for name in options.ENDS if name not in ("corners", "random"))
_ON_WHOLE_CELLS = tuple(
    name for name, logic in LOGIC_RULES.items() if not getattr(FITTED, logic.needs, True)
)
_NOT_WITH_A_RULE = (
    Conflict("ends", PUZZLE_RULES, _FIXED_ENDS),
    # These need far more cells than a puzzle has.
    *(Conflict(name, PUZZLE_RULES, ()) for name in ("text", "path_width")),
    *(Conflict(name, _ON_WHOLE_CELLS, ()) for name in ("picture", "solid")),
)

MAZE = link_conflicts(
    make_field(MazeOptions, "shape", control="pictures")
    | make_field(MazeOptions, "difficulty", control="segments", replaces=(*_SIZE, "age"))
    | {
        "age": Field(
            "Child's age", _OPTIONS["age"]._replace(kind=_AGE), replaces=(*_SIZE, "difficulty")
        )
    }
    | make_field(MazeOptions, "path_width", help=_PATHS, replaces=_SIZE)
    | make_field(MazeArguments, "width", within=_SIDE, replaces=_PAGE)
    | make_field(MazeArguments, "height", within=_SIDE, replaces=_PAGE)
    | make_field(
        MazeOptions,
        "mask",
        "Outline",
        help="Give the maze the outline of an icon or image.",
        replaces=_SIZE,
    )
    | make_field(
        MazeOptions,
        "solid",
        help="Fill the whole silhouette, and draw its inner lines only as decoration.",
    )
    | make_field(MazeOptions, "picture", replaces=_SIZE)
    | {"font": FONT}
    | {"text": Field("Words", _WORDS, replaces=_SIZE)}
    | make_field(
        MazeOptions,
        "reveal",
        "Hidden picture",
        replaces=_SIZE,
    )
    | make_field(MazeOptions, "portrait", replaces=_SIZE)
    | make_field(MazeOptions, "crop", help=_CROP)
    | {"algorithm": ALGORITHM}
    | make_field(MazeOptions, "bias")
    | make_field(MazeOptions, "growing_method")
    | make_field(MazeOptions, "braid", "Loops")
    | make_field(MazeOptions, "wrap", "Wrap round")
    | make_field(MazeOptions, "mirror")
    | make_field(MazeOptions, "grain")
    | make_field(MazeOptions, "vortices", within=(0, 20))
    | make_field(MazeOptions, "keys")
    | make_rule_fields(_RULE, _OPTIONS["follow"], "shape", _NOT_WITH_A_RULE, (*_SIZE, "trail"))
    | make_field(MazeOptions, "ends")
    | make_field(MazeOptions, "weave")
    | make_field(MazeOptions, "labyrinth")
    | make_field(MazeOptions, "levels", within=(1, 6))
    | make_field(MazeOptions, "rooms", within=(0, 40))
    | make_field(MazeOptions, "sparse", "Solid rock")
    | make_field(MazeOptions, "loops", "Extra loops", within=(0, 100))
    | make_field(MazeArguments, "seed", control="text")
)
DRAWING = (
    make_field(PdfOptions, "theme", among=THEMES, control="pictures")
    | {"ink": Field("Ink", get_options(PdfOptions)["ink"]._replace(default="color"), "segments")}
    | make_field(PdfOptions, "solution", "Answer")
    | make_field(PdfOptions, "start_icon", control="end")
    | make_field(PdfOptions, "finish_icon", control="end")
    | make_field(PdfOptions, "trail", conflicts=(Conflict("rule", (), PUZZLE_RULES),))
    | make_field(PdfOptions, "color_by_distance", "Colour by distance")
    | make_field(PdfOptions, "wall_color", "Wall colour", control="color")
    | make_field(PdfOptions, "passage_color", "Passage colour", control="color")
    | make_field(PdfOptions, "wall_size", within=(1, 20))
)
SHEET = (
    make_field(PdfOptions, "title", help="A title above the maze, when you print it or save a PDF.")
    | make_field(PdfOptions, "name_line")
    | make_field(PdfOptions, "answer_page")
    | make_field(PdfOptions, "paper", among=PAPERS, help="The size of the page.")
)
SOLID = (
    make_field(StlOptions, "cell_size", control="text", help="The width of a cell, in millimetres.")
    | make_field(
        StlOptions, "wall_height", control="text", help="The height of the walls, in millimetres."
    )
    | make_field(StlOptions, "base_height", control="text")
)
MAKE = {**MAZE, **DRAWING, **SHEET, **SOLID}
