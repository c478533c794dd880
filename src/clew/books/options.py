"""The options of a book."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any, TypedDict

from clew import checks, shapes
from clew.books.printing import INCHES_FOR_A_PAGE
from clew.books.subjects import SUBJECTS
from clew.building.options import (
    ALGORITHM,
    FONT,
    MAZE_SEED,
    OLDEST,
    YOUNGEST,
    Algorithm,
    MazeOptions,
)
from clew.errors import OptionError
from clew.files import PathLike
from clew.formats.options import PAPER, THEME
from clew.options import (
    FILE,
    FLAG,
    FONTS,
    Kind,
    Option,
    accept_anything,
    accept_choice,
    accept_integer,
    accept_text,
    exclude,
    get_options,
)
from clew.render import colors
from clew.render.paper import make_length_kind
from clew.rules import LOGIC_RULES

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from clew.shapes.polygons.tiling import Tiling

MAX_PUZZLES = 2000


def _check_shapes(name: str, value: Any) -> list[Any]:
    if isinstance(value, str):
        value = [part.strip() for part in value.split(",")]
    found = list(value) if isinstance(value, Sequence) and value else [value]
    for shape in found:
        if shapes.resolve_shape("shape", shape).is_solid:
            raise OptionError(
                f"a book can contain only flat mazes; save a {shape} as a separate PDF"
            )
    return found


def _check_rules(name: str, value: Any) -> list[Any]:
    if isinstance(value, str):
        value = [part.strip() for part in value.split(",")]
    found = value if isinstance(value, Sequence) and value else [value]
    return [_MAZE["rule"].kind.check(name, rule) for rule in found]


def _check_subjects(name: str, value: Any) -> list[str]:
    if isinstance(value, str):
        value = [part.strip() for part in value.split(",")]
    found = value if isinstance(value, Sequence) and value else [value]
    return [accept_choice(SUBJECTS).check(name, subject) for subject in found]


def _check_patterns(name: str, value: Any) -> Any:
    """A list of words holds patterns, which take turns. A list of numbers is one pattern."""
    is_several = isinstance(value, list | tuple) and all(isinstance(each, str) for each in value)
    return [_MAZE["follow"].kind.check(name, each) for each in (value if is_several else [value])]


def _check_words(name: str, value: Any) -> dict[Any, Any]:
    if isinstance(value, Mapping):
        return dict(value)
    pairs = [str(pair).split("=", 1) for pair in checks.check_iterable(name, value, "KEY=TEXT")]
    if any(len(pair) < 2 for pair in pairs):
        raise OptionError(
            "a replacement word must be written as KEY=TEXT, such as answers=Solutions"
        )
    return dict(pairs)


def _declare_without_flag(help: str, kind: Kind, default: Any = None, without: str = "") -> Option:
    return Option(help, kind, default, without=without, has_flag=False)


_PAGE = Kind(
    lambda name, value: value if isinstance(value, str) else checks.check_flag(name, value),
    "TEXT",
    "any text, True or False",
)
_LENGTH = make_length_kind(0, "a length in mm, cm, in or pt")
_MAZE = get_options(MazeOptions)
_SEED = MAZE_SEED._replace(
    help="The random seed. The same seed and options always give the same book."
)


class PuzzleOptions(TypedDict, total=False):
    """The puzzles"""

    subject: Annotated[
        Sequence[str] | str | None,
        Option(
            "The subject of a children's book, such as ocean. The book is illustrated. With "
            "several subjects, each gets a chapter.",
            Kind(
                _check_subjects,
                "LIST",
                f"one or more of {', '.join(SUBJECTS)}, separated by commas",
            ),
            without="a book without illustrations",
        ),
    ]
    shapes: Annotated[
        "Sequence[str | Tiling] | str | Tiling",
        Option(
            "The cell shapes, such as square,hex,circle. The puzzles use them in turn.",
            Kind(
                _check_shapes,
                "LIST",
                f"one or more of {', '.join(shapes.SHAPES)}, separated by commas",
            ),
            without="square (flow inside an outline or picture)",
            flags="--shapes --shape",
        ),
    ]
    difficulty: Annotated[
        str | None,
        Option(
            "How hard the puzzles are, such as easy-medium. They get harder through the range.",
            accept_anything(
                "RANGE", "a grade (easy, medium, hard, expert), a score, or a range such as 6-9.5"
            ),
            usual="easy-hard",
        ),
    ]
    age: Annotated[
        int | str | None,
        Option(
            "Design the puzzles for these ages, such as 4-8.",
            accept_anything("AGES", f"an age from {YOUNGEST} to {OLDEST}, or a range"),
            without="not designed for an age (4-8 with --subject)",
            conflicts=exclude("difficulty", "braid", reason="the age sets how hard the mazes are"),
        ),
    ]
    path_width: Annotated[str | None, _MAZE["path_width"]._replace(conflicts=())]
    same_difficulty: Annotated[
        bool,
        Option(
            "Make all the puzzles equally hard, for example as worksheets for a class.",
            FLAG,
            without="on with --names; otherwise off",
            flags="--same-difficulty/--no-same-difficulty",
        ),
    ]
    names: Annotated[
        PathLike | Sequence[str] | None,
        Option(
            "Make a worksheet for each name in a CSV or text file.",
            accept_anything("FILE"),
            without="a book, not named worksheets",
        ),
    ]
    text: Annotated[
        str | Sequence[str] | None,
        Option(
            "Make each maze in the shape of this text. With a list of names, {name} is "
            "replaced by the pupil's full name and {first} by the first name.",
            accept_anything("WORDS"),
            without="no text",
            conflicts=exclude("mask", "picture"),
        ),
    ]
    caption: Annotated[
        str | Sequence[str] | bool | None,
        Option(
            "A line to print above each maze. With a list of names, it may contain {name} or "
            "{first}.",
            accept_anything("TEXT"),
            without="no caption, unless --subject supplies one",
        ),
    ]
    mask: Annotated[
        "PathLike | Sequence[PathLike] | ArrayLike | None",
        Option(
            "Give the mazes the outline of an image or icon. Repeat the option to use several "
            "outlines in turn.",
            _MAZE["mask"].kind._replace(metavar="MASK", parse=str.strip, repeats=True),
            without="no outline",
        ),
    ]
    picture: Annotated[
        "PathLike | Sequence[PathLike] | None",
        Option(
            "Draw the mazes inside a colour picture. Repeat the option to use several "
            "pictures in turn.",
            _MAZE["picture"].kind._replace(parse=str.strip, repeats=True),
            without="no picture, unless --subject supplies them",
            conflicts=exclude("mask", "weave"),
        ),
    ]
    solid: Annotated[bool, _MAZE["solid"]._replace(needs=(), conflicts=exclude("weave"))]
    theme: Annotated[PathLike | Mapping[str, Any] | None, THEME]
    algorithm: Annotated[Algorithm, ALGORITHM]
    braid: Annotated[float, _MAZE["braid"]]
    weave: Annotated[bool, _MAZE["weave"]]
    keys: Annotated[int, _MAZE["keys"]]
    rule: Annotated[
        Sequence[str] | str,
        Option(
            "Make logic puzzles, such as ice or jumps. Several rules are used in turn.",
            Kind(
                _check_rules,
                "LIST",
                f"one or more of {', '.join(LOGIC_RULES)}, separated by commas",
            ),
            without="ordinary mazes",
            conflicts=_MAZE["rule"].conflicts,
        ),
    ]
    follow: Annotated[
        Sequence[str] | Sequence[int] | str,
        _MAZE["follow"]._replace(
            help="Make puzzles where each step must land on a number or letter that matches this "
            "pattern. Repeat the option to use several patterns in turn.",
            kind=_MAZE["follow"].kind._replace(
                check=_check_patterns, parse=str.strip, repeats=True
            ),
        ),
    ]
    seed: Annotated[int | None, _SEED]


class FrontOptions(TypedDict, total=False):
    """Title and text"""

    title: Annotated[
        str, Option("The title, for the title page and the cover.", accept_text("TEXT"), "Mazes")
    ]
    subtitle: Annotated[
        str | None,
        Option(
            "The subtitle, which is printed under the title.",
            accept_text("TEXT"),
            usual="the puzzle count and difficulty",
        ),
    ]
    author: Annotated[
        str | None,
        Option(
            "The author's name, for the title page and the cover.",
            accept_text("TEXT"),
            without="no author",
        ),
    ]
    words: Annotated[
        Mapping[str, str] | Sequence[str] | None,
        Option(
            "Replace a word that the book prints, for example to translate it. Repeat the "
            "option for several words.",
            Kind(
                _check_words,
                "KEY=TEXT",
                "a pair, such as answers=Solutions",
                parse=str.strip,
                repeats=True,
            ),
            without="English words",
            flags="--word",
        ),
    ]
    font: Annotated[PathLike | None, FONT]


class PageOptions(TypedDict, total=False):
    """The pages"""

    paper: Annotated[str, PAPER]
    margin: Annotated[
        str,
        Option(
            "The margin round each page.", _LENGTH, "15mm", without="15mm (10mm with --subject)"
        ),
    ]
    gutter: Annotated[
        str | None,
        Option(
            "The extra margin on the bound side of each page.",
            _LENGTH,
            without="depends on the number of pages",
        ),
    ]
    per_page: Annotated[
        int, Option("The number of puzzles on each page.", accept_integer(1, 24), 1)
    ]
    answers_per_page: Annotated[
        int, Option("The largest number of answers on one page.", accept_integer(1, 24), 6)
    ]
    answers: Annotated[
        bool,
        Option(
            "Print the answers at the back of the book.", FLAG, True, flags="--answers/--no-answers"
        ),
    ]
    ink: Annotated[
        str,
        Option(
            "Choose black to print the pages without colour.",
            accept_choice(["color", "black"]),
            "color",
        ),
    ]
    name_line: Annotated[
        bool, Option("Add a line above each puzzle on which to write a name.", FLAG, False)
    ]
    blank_backs: Annotated[bool, Option("Leave the back of each puzzle page blank.", FLAG, False)]
    bleed: Annotated[
        bool, Option("Add a bleed of 0.125in, which the printer trims off.", FLAG, False)
    ]
    stock: Annotated[
        str | None,
        Option(
            "The type of paper, which determines the width of the spine.",
            accept_choice(INCHES_FOR_A_PAGE),
            without="white, or premium if a colour book cannot be printed on white",
            usual="white, or premium if needed",
        ),
    ]


class CoverOptions(TypedDict, total=False):
    """The cover"""

    cover_color: Annotated[
        str | colors.Color | None,
        Option(
            "The background colour of the cover. On a children's cover, this is the colour of "
            "the sky.",
            Kind(colors.parse, "COLOR"),
            usual="navy, or set by the subject",
        ),
    ]
    cover_picture: Annotated[
        PathLike | None,
        Option(
            "Your own JPEG, PNG or SVG image, to fill the front cover.",
            FILE,
            without="a design with a maze",
        ),
    ]


class DescribedOptions(TypedDict, total=False):
    """Only in a description file or in Python"""

    title_page: Annotated[bool, _declare_without_flag("Print the title page.", FLAG, True)]
    copyright: Annotated[
        str | bool | None,
        _declare_without_flag(
            "The text of the copyright page, or false to leave the page out.",
            _PAGE,
            without="printed if there is an author",
        ),
    ]
    instructions: Annotated[
        str | bool | None,
        _declare_without_flag(
            "The text of the How to play page, or false to leave the page out.",
            _PAGE,
            without="printed if the book has a description file, a subject, or a rule to explain",
        ),
    ]
    contents: Annotated[
        bool | None,
        _declare_without_flag(
            "Print a table of contents.",
            FLAG,
            without="on if at least two chapters have titles and there is no subject",
        ),
    ]
    bookplate: Annotated[
        bool | None,
        _declare_without_flag(
            "Print a page for the owner's name.", FLAG, without="on with --subject; otherwise off"
        ),
    ]
    certificate: Annotated[
        bool | None,
        _declare_without_flag(
            "Print a certificate at the end of the book.",
            FLAG,
            without="on with --subject; otherwise off",
        ),
    ]
    openers: Annotated[
        bool,
        _declare_without_flag("Give each chapter that has a title an opening page.", FLAG, True),
    ]
    frames: Annotated[
        bool,
        _declare_without_flag(
            "In a book with a subject, draw a frame and scenery round each page.", FLAG, True
        ),
    ]
    bold_font: Annotated[
        PathLike | None,
        _declare_without_flag("The font for headings.", FONTS, without="the same as --font"),
    ]
    blurb: Annotated[
        str | None,
        _declare_without_flag(
            "The text on the back cover.", accept_text("TEXT"), without="no text of your own"
        ),
    ]
    cover_maze: Annotated[
        int | None,
        _declare_without_flag(
            "The number of the puzzle to show on the front cover.",
            accept_integer(1, MAX_PUZZLES),
            without="clew chooses a maze",
        ),
    ]


class WholeBookOptions(FrontOptions, PageOptions, CoverOptions, DescribedOptions, total=False):
    """Those that hold for the whole book. The others may differ from puzzle to puzzle."""

    seed: Annotated[int | None, _SEED]


class BookOptions(PuzzleOptions, WholeBookOptions, total=False):
    """The keywords of `save_book`."""


COUNT = Option("The number of puzzles.", accept_integer(1, MAX_PUZZLES), 50)
COVER = Option("Also write a cover to this PDF file.", FILE, without="no cover")
