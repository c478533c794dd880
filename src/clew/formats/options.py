"""Declare the options of every format. A format takes those of one class here."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, Protocol, TypedDict

from librt.vecs import vec
from mypy_extensions import i32

from clew import checks
from clew.errors import OptionError
from clew.files import PathLike
from clew.options import (
    CHARACTER,
    FILE,
    FLAG,
    FONTS,
    SEED,
    Kind,
    Option,
    accept_choice,
    accept_integer,
    accept_number,
    accept_text,
    exclude,
    get_options,
    require,
)
from clew.render import colors, paper


class AnyRoute(Protocol):
    indices: vec[i32]


def _check_solution(name: str, value: Any) -> Any:
    """`Maze` has already turned a `Route` into its cells."""
    return value if isinstance(value, vec) else checks.check_flag(name, value)


def _check_theme(name: str, value: Any) -> Any:
    from clew.render.theme_files import load_theme

    return load_theme(name, value)


def _check_icon(name: str, value: Any) -> Any:
    from clew.formats.end_icons import load_icon

    return load_icon(name, value)


def _check_trail(name: str, value: Any) -> tuple[str, ...]:
    from clew.render import fonts
    from clew.render.typography.breaking import split_letters

    if isinstance(value, str):
        value = value.split(",") if "," in value else split_letters(value)
    items = [str(item).strip() for item in checks.check_iterable(name, value, "letters or numbers")]
    items = [fonts.clean_text("trail", item, 6) for item in items if item]
    checks.check_integer(f"the length of {name}", len(items), 1, 200)
    return tuple("".join(item.split()) for item in items)


def _check_block(name: str, value: Any) -> str:
    block = checks.check_instance(name, value, str, "a block name").strip().lower()
    if not re.fullmatch(r"([\w.-]{1,99}:)?[\w./-]{1,99}(\[[\w=,]{1,999}])?", block, re.ASCII):
        raise OptionError(
            f"{name} must be a block name, such as oak_planks, not {checks.format_value(value)}"
        )
    return block if ":" in block else f"minecraft:{block}"


def _declare_color(part: str, without: str = "set by the theme") -> Option:
    return Option(f"The colour of {part}.", _COLOR._replace(values=""), without=without)


Color = str | colors.Color | None
_THEMES = "plain, rounded, sketch, paths, hedge, night, or a TOML file"
THEME = Option(
    "The drawing style, such as rounded or night.",
    Kind(_check_theme, "NAME", _THEMES),
    usual="plain",
)
_ICON = Kind(_check_icon, "NAME", "an icon name, picture:NAME, an emoji, or an image file")
_COLOR = Kind(colors.parse, "COLOR", "a hex code (with or without #) or a CSS colour name")
_BLOCK = Kind(_check_block, "NAME", "a block name, such as oak_planks")
_PIXELS = accept_integer(1, 10_000)
_SIZE = accept_number(0.001, 100_000, "SIZE")
_DECORATIONS = ("theme", "trail", "start_icon", "finish_icon", "background", "outline_color")
PAPER = Option(
    "The paper size, such as a4 or letter.",
    Kind(paper.parse_size, "SIZE", f"{', '.join(paper.PAPERS)}, or a size such as 6x9in"),
    "a4",
)


class EntranceOptions(TypedDict, total=False):
    """What to include"""

    entrances: Annotated[
        bool | None,
        Option(
            "Open the outer wall at the start and the finish, if they are next to it.",
            FLAG,
            False,
            unless=dict.fromkeys(["lines", "svg", "pdf", "braille", "stl", "dxf", "cut"], True),
            without="on for line drawings (svg, pdf, dxf, braille, --style lines) and stl; "
            "otherwise off",
            flags="--entrances/--no-entrances",
        ),
    ]


class SolutionOptions(TypedDict, total=False):
    """What to include"""

    solution: Annotated[
        bool | AnyRoute | Sequence[Sequence[int]] | None,
        Option("Show the solution (a shortest route).", Kind(_check_solution, ""), False),
    ]


class RouteOptions(EntranceOptions, SolutionOptions, total=False):
    """What to include"""


class TokenOptions(SolutionOptions, total=False):
    """Text and tile maps"""

    shuffle: Annotated[
        bool,
        Option(
            "In the tokens format, list the passages in a random order that depends on the seed.",
            FLAG,
            False,
        ),
    ]


class DirectionOptions(SolutionOptions, total=False):
    """Text and tile maps"""

    letters: Annotated[
        bool,
        Option(
            "In the directions format, write each move as a letter: RRD instead of right "
            "right down.",
            FLAG,
            False,
        ),
    ]


class LineOptions(TypedDict, total=False):
    """Pictures, SVG and PDF"""

    wall_size: Annotated[
        int | None,
        Option("The thickness of the walls, in pixels.", _PIXELS, 4, {"blocks": 40, "cut": 8}),
    ]
    passage_size: Annotated[
        int | None,
        Option("The width of the passages, in pixels.", _PIXELS, 28, {"blocks": 40, "cut": 30}),
    ]
    print_width: Annotated[
        str | None,
        Option(
            "The width of the maze when printed, not counting margins.",
            paper.make_length_kind(1, "a length, such as 180mm or 7in"),
            without="set by the wall and passage sizes, or by the page in a PDF",
        ),
    ]


class ThemeOptions(TypedDict, total=False):
    """Theme and colours"""

    theme: Annotated[PathLike | Mapping[str, Any] | None, THEME]
    start_icon: Annotated[
        PathLike | None,
        Option("An icon or picture to draw at the start.", _ICON, without="no icon"),
    ]
    finish_icon: Annotated[
        PathLike | None,
        Option("An icon or picture to draw at each finish.", _ICON, without="no icon"),
    ]
    trail: Annotated[
        str | Sequence[str | int] | None,
        Option(
            "Letters or numbers to place in order along the solution. Decoys are placed on "
            "the wrong paths.",
            Kind(_check_trail, "TEXT", "letters, or a list such as 2,4,6"),
            without="no trail",
        ),
    ]
    trail_font: Annotated[
        PathLike | None,
        Option(
            "The font for the letters or numbers of the trail.",
            FONTS,
            usual="DejaVu Sans",
            needs=require("trail"),
        ),
    ]
    color_by_distance: Annotated[
        bool, Option("Shade each cell by its distance from the start.", FLAG, False)
    ]
    wall_color: Annotated[
        Color, Option("The colour of the walls.", _COLOR, usual="black, or set by the theme")
    ]
    passage_color: Annotated[Color, _declare_color("the passages")]
    background: Annotated[
        Color,
        Option(
            "The colour behind the maze. Use none for a transparent background.",
            Kind(colors.parse_or_none, "COLOR", "a colour, or none"),
            without="white, or set by the theme",
        ),
    ]
    outline_color: Annotated[
        Color, _declare_color("the outer wall", "the colour of the other walls")
    ]
    route_color: Annotated[Color, _declare_color("the solution")]
    start_color: Annotated[Color, _declare_color("the start marker")]
    finish_color: Annotated[Color, _declare_color("the finish markers")]
    stairs_color: Annotated[Color, _declare_color("the stairs")]


class StyleOptions(ThemeOptions, LineOptions, total=False):
    """Pictures, SVG and PDF"""

    ink: Annotated[
        str | None,
        Option(
            "Choose black to draw without colour. Pictures then become outlines to colour in.",
            accept_choice(["color", "black"]),
            usual="color",
            conflicts=exclude(
                "color_by_distance", when=["black"], reason="the shading needs colour"
            ),
        ),
    ]


class CutOptions(EntranceOptions, LineOptions, total=False):
    """Pictures, SVG and PDF"""

    cut: Annotated[
        bool,
        Option(
            "Draw the walls as closed outlines, for a laser cutter.",
            FLAG,
            False,
            conflicts=exclude(
                "solution",
                *get_options(ThemeOptions),
                "ink",
                reason="a file for cutting contains only the outlines of the walls",
            ),
        ),
    ]


class MarginOptions(RouteOptions, StyleOptions, total=False):
    """Pictures, SVG and PDF"""

    margin: Annotated[
        int | None,
        Option(
            "The margin round the maze, in pixels.", accept_integer(0, 10_000), 36, {"blocks": 50}
        ),
    ]


class PictureOptions(MarginOptions, total=False):
    """Pictures, SVG and PDF"""

    style: Annotated[
        str | None,
        Option(
            "Draw the walls of an image as solid blocks or as thin lines.",
            accept_choice(["blocks", "lines"]),
            without="blocks for plain square mazes, unless another option needs lines",
            conflicts=exclude(
                *_DECORATIONS,
                "ink",
                "print_width",
                when=["blocks"],
                reason="that option needs `style='lines'`",
            ),
        ),
    ]
    dpi: Annotated[
        float | None,
        Option(
            "The resolution of an image, in dots per inch. Sizes in pixels are scaled by this "
            "number divided by 96.",
            accept_number(10, 4800, "N"),
            without="96 (300 with --print-width)",
        ),
    ]


class SvgOptions(MarginOptions, CutOptions, total=False):
    """Pictures, SVG and PDF"""


class SheetOptions(TypedDict, total=False):
    """PDF worksheets"""

    title: Annotated[
        str | None,
        Option("A title to print above the maze.", accept_text("TEXT"), without="no title"),
    ]
    name_line: Annotated[bool, Option("Add a line on which to write a name.", FLAG, False)]
    answer_page: Annotated[bool, Option("Add a second page that shows the solution.", FLAG, False)]
    instructions: Annotated[
        bool,
        Option(
            "Print the rule of a logic puzzle above it, with a worked example.",
            FLAG,
            True,
            flags="--instructions/--no-instructions",
        ),
    ]
    name_label: Annotated[
        str | None, Option("The label beside the name line.", accept_text("TEXT"), usual="Name")
    ]
    answer_label: Annotated[
        str | None, Option("The heading of the answer page.", accept_text("TEXT"), usual="Answer")
    ]
    title_font: Annotated[
        PathLike | None,
        Option("The font for the title and the labels.", FONTS, usual="DejaVu Sans"),
    ]


class PdfOptions(RouteOptions, StyleOptions, SheetOptions, total=False):
    """Pictures, SVG and PDF"""

    paper: Annotated[str, PAPER]


class ListOptions(TypedDict, total=False):
    """What to include"""

    dead_ends: Annotated[
        bool | None,
        Option(
            "Include a list of the dead ends in JSON, Tiled and glTF files.",
            FLAG,
            without="on if the maze has rooms or keys",
            flags="--dead-ends/--no-dead-ends",
        ),
    ]


class JsonOptions(RouteOptions, ListOptions, total=False):
    """What to include"""


class ThicknessOptions(TypedDict, total=False):
    """Tile maps and meshes"""

    wall_thickness: Annotated[
        float | None,
        Option(
            "The thickness of the walls. In a tile map this is a number of tiles. In a mesh "
            "it is a length, from a hundredth to half of the cell size.",
            accept_number(1e-5, 50_000, "SIZE")._replace(values=""),
            without="1 tile, or a fifth of the cell size (a fifteenth in a glb with levels)",
        ),
    ]


class BrailleOptions(RouteOptions, total=False):
    """Text and tile maps"""

    dots: Annotated[
        int,
        Option("In the braille format, the width of a cell in dots.", accept_integer(4, 40), 10),
    ]


class TileOptions(RouteOptions, ThicknessOptions, total=False):
    """Text and tile maps"""

    span: Annotated[
        int,
        Option(
            "The width of the corridors, in tiles.",
            accept_integer(1, 1000),
            1,
            unless={"game-map": 3},
            flags="--span --corridor-width",
        ),
    ]


class GameMapOptions(TileOptions, total=False):
    """Text and tile maps"""

    wall: Annotated[str, Option("The character for a wall in a game map.", CHARACTER, "#")]
    passage: Annotated[str, Option("The character for the floor in a game map.", CHARACTER, ".")]
    with_start_goal: Annotated[
        bool,
        Option(
            "Mark a start and a goal in a game map. They are placed at random unless you "
            "chose the start and the finish.",
            FLAG,
            False,
        ),
    ]
    start_char: Annotated[str, Option("The character for the start in a game map.", CHARACTER, "S")]
    goal_char: Annotated[str, Option("The character for the goal in a game map.", CHARACTER, "G")]
    seed: Annotated[
        int | None,
        Option(
            "The random seed for placing the start and the goal in a game map.",
            SEED,
            usual="the maze's seed",
            has_flag=False,
            needs=require("with_start_goal"),
        ),
    ]


class TiledOptions(TileOptions, ListOptions, total=False):
    """Text and tile maps"""

    tile_size: Annotated[
        int, Option("The size of a tile in a Tiled map, in pixels.", accept_integer(8, 512), 16)
    ]
    tileset: Annotated[
        PathLike | None,
        Option(
            "Use this image as the tileset of a Tiled map.",
            FILE,
            without="a tileset is written beside the map",
        ),
    ]


class FloorOptions(EntranceOptions, ThicknessOptions, total=False):
    """3D meshes (in metres, or millimetres for STL)"""

    cell_size: Annotated[
        float | None,
        Option(
            "The width of a cell, in metres (millimetres in STL).",
            _SIZE,
            2,
            {"stl": None},
            without="2 (6 with --levels); in stl, 10 or less, so that the maze fits in 200 mm",
        ),
    ]


class HeightOptions(TypedDict, total=False):
    """3D meshes (in metres, or millimetres for STL)"""

    wall_height: Annotated[
        float | None,
        Option(
            "The height of the walls above the floor.",
            accept_number(1e-4, 1e6, "SIZE"),
            usual="the cell size (2.4 with levels); 0.6 of the cell size in stl; 3 blocks in schem",
        ),
    ]


class MeshOptions(FloorOptions, HeightOptions, total=False):
    """3D meshes (in metres, or millimetres for STL)"""


class BlockOptions(TileOptions, HeightOptions, total=False):
    """Minecraft and robots"""

    wall_block: Annotated[
        str, Option("The Minecraft block for the walls of a schematic.", _BLOCK, "stone_bricks")
    ]
    floor_block: Annotated[
        str, Option("The Minecraft block for the floors of a schematic.", _BLOCK, "smooth_stone")
    ]


class RosOptions(FloorOptions, total=False):
    """Minecraft and robots"""

    resolution: Annotated[
        float,
        Option(
            "The resolution of a ROS map, in metres per pixel.",
            accept_number(1e-4, 100, "SIZE"),
            0.05,
        ),
    ]


class NoOptions(TypedDict, total=False):
    """What to include"""


class GlbOptions(MeshOptions, ListOptions, total=False):
    """3D meshes (in metres, or millimetres for STL)"""

    collision: Annotated[
        bool,
        Option(
            "Add -col to the mesh names in a glb file, so that Godot creates collision shapes "
            "for them.",
            FLAG,
            False,
        ),
    ]


class StlOptions(MeshOptions, total=False):
    """3D meshes (in metres, or millimetres for STL)"""

    base_height: Annotated[
        float,
        Option(
            "The thickness of the base plate of an STL model, in millimetres.",
            accept_number(0.01, 100_000, "SIZE"),
            2,
        ),
    ]


class FormatOptions(
    PictureOptions,
    SvgOptions,
    PdfOptions,
    BrailleOptions,
    GameMapOptions,
    TiledOptions,
    StlOptions,
    GlbOptions,
    BlockOptions,
    RosOptions,
    TokenOptions,
    DirectionOptions,
    total=False,
):
    """All of them."""


# What `Maze.format` returns, for type checkers.
TextFormat = Literal[
    "narrow",
    "broad",
    "unicode",
    "braille",
    "game-map",
    "json",
    "svg",
    "csv",
    "tmx",
    "tmj",
    "obj",
    "dxf",
    "tokens",
    "directions",
    "num",
]
BinaryFormat = Literal[
    "png", "jpeg", "bmp", "gif", "tiff", "webp", "pdf", "glb", "stl", "schem", "maz", "ros"
]
