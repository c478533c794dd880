"""The Book page's form."""

from itertools import combinations_with_replacement

from clew.books.options import COUNT, BookOptions
from clew.books.subjects import SUBJECTS
from clew.building.grades import GRADES
from clew.building.options import OLDEST, YOUNGEST, MazeOptions
from clew.frontends.studio import limits
from clew.frontends.studio.fields import (
    Conflict,
    Field,
    link_conflicts,
    make_field,
    narrow_option,
)
from clew.frontends.studio.forms.make import ALGORITHM, FONT
from clew.frontends.studio.forms.rules import make_rule_fields
from clew.options import get_options
from clew.render.paper import PAPERS
from clew.render.theme import THEMES
from clew.rules import PUZZLE_RULES
from clew.shapes import FLAT_SHAPES

_GRADES = [
    low if low == high else f"{low}-{high}"
    for low, high in combinations_with_replacement(GRADES, 2)
]
_AGES = ["3-5", "4-8", "6-9", "8-12", *map(str, range(YOUNGEST, OLDEST + 1))]
_MAZE = get_options(MazeOptions)
_RULE = _MAZE["rule"]._replace(help="Make logic puzzles. Several rules are used in turn.")
_NOT_WITH_A_RULE = (Conflict("age", (), ()), Conflict("text", PUZZLE_RULES, ()))
BOOK = link_conflicts(
    make_field(
        BookOptions,
        "subject",
        among=SUBJECTS,
        help="Make an illustrated children's book, with a matching cover.",
        replaces=("shapes", "difficulty", "rule", "mask", "picture", "paper", "per_page"),
    )
    | make_field(BookOptions, "title")
    | make_field(BookOptions, "subtitle")
    | make_field(BookOptions, "author")
    | {"font": FONT}
    | make_field(
        BookOptions,
        "names",
        "Class list",
        help="Choose a CSV or text file of names, and each pupil gets a worksheet.",
        control="list",
        replaces=("count",),
    )
    | make_field(
        BookOptions,
        "text",
        "Carve words",
        help="Make each maze in the shape of this text. With a class list, {first} is replaced "
        "by the pupil's first name.",
        replaces=("shapes",),
        examples=("{first}", "{name}"),
    )
    | make_field(BookOptions, "name_line")
    | {"count": Field("Puzzles", narrow_option(COUNT, within=(1, limits.MOST_PUZZLES)))}
    | make_field(
        BookOptions, "difficulty", among=_GRADES, help="The puzzles get harder through this range."
    )
    | make_field(
        BookOptions,
        "age",
        among=_AGES,
        help="The puzzles get harder from the youngest age to the oldest.",
    )
    | make_field(BookOptions, "same_difficulty")
    | make_field(
        BookOptions,
        "shapes",
        among=FLAT_SHAPES,
        help="The puzzles use these cell shapes in turn.",
        control="several",
        alias="shape",
    )
    | make_field(
        BookOptions,
        "mask",
        "Outlines",
        help="The mazes use the outlines of these icons in turn.",
        control="icons",
    )
    | make_field(BookOptions, "solid", help="Fill the whole silhouette of each outline with maze.")
    | make_field(
        BookOptions,
        "picture",
        "Pictures",
        help="The mazes are drawn inside these pictures in turn.",
        control="illustrations",
        replaces=("shapes",),
    )
    | make_field(BookOptions, "theme", among=THEMES, control="pictures")
    | {"algorithm": ALGORITHM}
    | make_field(BookOptions, "braid", "Loops")
    | make_field(BookOptions, "keys")
    | make_rule_fields(_RULE, _MAZE["follow"], "shapes", _NOT_WITH_A_RULE, control="chips")
    | make_field(
        BookOptions,
        "paper",
        among=(*PAPERS, "6x9in", "7x10in", "8x10in"),
        help="The size of the pages.",
    )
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
    | make_field(BookOptions, "cover_picture", control="photo")
    | make_field(BookOptions, "seed", control="text")
)
