"""Turn a drawing's settings into its sizes and colours, and limit how large it may be."""

from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from clew.errors import OptionError
from clew.options import Settings
from clew.render.colors import WHITE, Color, choose_contrasting_ink, to_grey, to_grey_pixels
from clew.render.theme import PAPER, Theme
from clew.shapes import Extent

if TYPE_CHECKING:
    from clew.plane.artwork import Artwork
    from clew.plane.figures import Figure

PIXELS_IN_AN_INCH = 96  # as in SVG
MAX_DRAWN_CELLS = 20_000_000
MAX_PIXELS = 400_000_000
LONGEST_SIDE = 1_000_000


class Style(NamedTuple):
    wall: int
    passage: int
    margin: int
    theme: Theme = PAPER
    start_icon: "Figure | Artwork | None" = None
    finish_icon: "Figure | Artwork | None" = None
    trail: tuple[str, ...] = ()
    is_to_scale: bool = False  # it has a real size, so its ends suit the whole maze and not a cell
    is_line_art: bool = False  # illustrations are black lines, to colour in
    names_rule: bool = False  # a logic puzzle has its rule's name under it
    trail_font: str | None = None

    @property
    def pitch(self) -> int:
        return self.wall + self.passage


class LineSettings(Settings):
    wall_size: int
    passage_size: int
    print_width: float | None  # in points


class StyleSettings(LineSettings):
    """The settings that a `Style` is made from."""

    theme: Theme | None
    start_icon: "Figure | Artwork | None"
    finish_icon: "Figure | Artwork | None"
    trail: tuple[str, ...] | None
    trail_font: str | None
    color_by_distance: bool
    wall_color: Color | None
    passage_color: Color | None
    background: Color | Literal["none"] | None
    outline_color: Color | None
    route_color: Color | None
    start_color: Color | None
    finish_color: Color | None
    stairs_color: Color | None
    ink: str | None


def make_style(settings: StyleSettings, margin: int = 0) -> Style:
    theme = settings.theme or PAPER
    given = {
        "wall": settings.wall_color,
        "outline": settings.outline_color,
        "route": settings.route_color,
        "stairs": settings.stairs_color,
        "start": settings.start_color,
        "finish": settings.finish_color,
        "floor": settings.passage_color,
        "background": settings.background,
    }
    if not (theme.floor or given["background"]):  # the passages are the page itself
        given["background"] = given.pop("floor")
    theme = theme.with_colors({role: color for role, color in given.items() if color})
    if theme.wall == (theme.floor or theme.background):
        raise OptionError("walls and passages have the same color, so the maze could not be seen")
    sizes = (settings.wall_size, settings.passage_size, margin)
    marks = (settings.start_icon, settings.finish_icon, settings.trail or ())
    style = Style(*sizes, theme, *marks, is_to_scale=bool(settings.print_width))
    style = _add_trail_font(style, settings.trail_font) if style.trail else style
    return to_greyscale(style) if settings.ink == "black" else style


def to_greyscale(style: Style) -> Style:
    """Leave all colour out: grounds become greys, marks black or white, and pictures line art."""
    from clew.plane.artwork import Artwork

    theme = style.theme
    lines = choose_contrasting_ink(theme.passage)
    grounds = {role: getattr(theme, role) for role in ("background", "floor", "verge")}
    changes: dict[str, Any] = {role: color and to_grey(color) for role, color in grounds.items()}
    changes |= dict.fromkeys(("wall", "outline", "stairs", "start", "finish", "keys"), lines)
    changes["route"] = (170,) * 3 if lines == WHITE else (128,) * 3
    start, finish = (
        icon._replace(pixels=to_grey_pixels(icon.pixels))
        if isinstance(icon, Artwork) and icon.pixels is not None
        else icon
        for icon in (style.start_icon, style.finish_icon)
    )
    return style._replace(
        theme=theme._replace(**changes), start_icon=start, finish_icon=finish, is_line_art=True
    )


def _add_trail_font(style: Style, font: str | None) -> Style:
    from clew.render import fonts  # only now, since the studio must fetch them

    loaded = fonts.load_bold(font)
    if not all(loaded.measure(fonts.validate_text("trail", item, loaded)) for item in style.trail):
        raise OptionError("the `trail` has an invisible character, or an accent without a letter")
    return style._replace(trail_font=font)


def choose_look(style: Style, is_on_picture: bool, needs_walls: bool = False) -> str:
    """On a picture, plain walls become roads, which leave its colours between them.

    Line art has no colour to tell the ground from a road, so it keeps its walls.
    """
    look = style.theme.look
    if not is_on_picture or look not in ("straight", "roads"):
        return look
    return "straight" if style.is_line_art or needs_walls else "roads"


def check_drawn_cells(extent: Extent, settings: Settings) -> None:
    if extent.cells > MAX_DRAWN_CELLS:
        raise OptionError(f"a maze drawn with lines may have at most {MAX_DRAWN_CELLS:,} cells")


def check_pixels(
    width: int, height: int, longest_side: int = LONGEST_SIDE, are_exact: bool = True
) -> None:
    if width * height > MAX_PIXELS or max(width, height) > longest_side:
        size = f"{width:,} x {height:,}" if are_exact else f"over {width * height:,}"
        raise OptionError(
            f"the picture would be {size} pixels; the limit is {MAX_PIXELS:,} in all and "
            f"{longest_side:,} a side: use a smaller `wall_size` and `passage_size`"
        )
