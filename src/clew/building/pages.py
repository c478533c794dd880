"""A page is the room that a maze has on paper, and the width that its paths must have there."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from librt.vecs import vec
from mypy_extensions import i32

from clew import formats
from clew.core.ends import with_entrances
from clew.core.layout import Layout
from clew.errors import OptionError
from clew.formats import worksheets
from clew.formats.options import PdfOptions
from clew.formats.worksheets import Size
from clew.options import Values, get_options, make_settings
from clew.render.paper import POINTS
from clew.render.scene import ends
from clew.render.scene.composing import compose
from clew.render.scene.openings import measure_clear_width
from clew.render.style import Style, StyleSettings, make_style
from clew.render.theme import PAPER
from clew.shapes import make_geometry
from clew.shapes.geometry import Geometry

_ANY_PAPER = "210x279.4mm"  # as wide as A4 and as tall as Letter, so it fits on both
_NARROWEST_SHARE = 0.05  # of a cell, that its walls must leave


class Page(NamedTuple):
    """Lengths are in points."""

    path_width: float
    room: Size
    style: Style
    turned_room: Size | None = None  # for a wide maze, if the paper may turn

    def choose_pitch(self, opening: float, geometry: Geometry) -> float:
        """Return the width of a cell whose paths, in openings of that share, are wide enough."""
        clear = measure_clear_width(opening, geometry, self.style)
        if clear < _NARROWEST_SHARE:
            raise OptionError("the walls leave no room for paths: use a smaller `wall_size`")
        return self.path_width / clear

    def measure_end_room(self, side: float) -> float:
        """Estimate the cells that both ends take, beyond a maze whose longer side is given."""
        arrow, icon = ends.measure_ends(side, self.style)
        icons = (self.style.start_icon is not None) + (self.style.finish_icon is not None)
        return 2 * arrow + 1.15 * icons * icon

    def measure_spare_room(self, layout: Layout, pitch: float) -> Size:
        """Return the cells to spare, across and down, round the maze and its arrows and icons."""
        style = worksheets.frame_maze(layout, self.style._replace(theme=PAPER, trail=()))
        scene = compose(with_entrances(layout), style, vec[i32]())
        width, height = (worksheets.is_wide(scene) and self.turned_room) or self.room
        return (  # rounding hides how platforms differ in a sine's last digit
            round(width / pitch - scene.width / style.pitch, 6),
            round(height / pitch - scene.height / style.pitch, 6),
        )


def make_page(path_width: float, sheet: Values) -> Page:
    """Find the room that a PDF with these options leaves."""
    _refuse_sizes(sheet)
    settings = make_settings(worksheets.SheetSettings, PdfOptions, "`sheet`", sheet, "pdf")
    if sheet.get("paper") is None:
        paper = get_options(PdfOptions)["paper"].kind.check("paper", _ANY_PAPER)
        settings = settings.replace(paper=paper._replace(may_turn=True))
    room, turned_room = worksheets.measure_rooms(settings)
    return Page(path_width, room, make_style(settings)._replace(is_to_scale=True), turned_room)


class Scale(NamedTuple):
    """What it takes to draw a maze at its real size, in any style."""

    path_width: float
    opening: float  # the narrowest, in cells
    sheet: Mapping[str, Any]

    def complete_options(self, layout: Layout, format: str, given: Values) -> Values:
        """Add the sheet's options and the real size, if the format has one."""
        entry = formats.FORMATS.get(format) if isinstance(format, str) else None
        if entry is None or "print_width" not in (known := get_options(entry.options)):
            return given
        _refuse_sizes(given)
        options = {name: value for name, value in self.sheet.items() if name in known}
        options |= {name: value for name, value in given.items() if value is not None}
        settings = formats.make_writer_settings(layout, format, options | {"print_width": "1in"})
        style = Style(settings.wall_size, settings.passage_size, 0)
        style = make_style(settings) if isinstance(settings, StyleSettings) else style
        page, geometry = Page(self.path_width, (0, 0), style), make_geometry(layout.grid)
        pitch = page.choose_pitch(self.opening, geometry)
        if isinstance(settings, worksheets.SheetSettings):
            room, turned_room = worksheets.measure_rooms(settings)
            self._check_room(page._replace(room=room, turned_room=turned_room), layout, pitch)
        if "margin" in known and not options.get("cut"):
            options.setdefault("margin", worksheets.frame_maze(layout, style).margin)
        width = pitch * (geometry.width + style.wall / style.pitch)
        return options | {"print_width": f"{width:.6f}pt"}

    def _check_room(self, page: Page, layout: Layout, pitch: float) -> None:
        if min(page.measure_spare_room(layout, pitch)) * pitch < -worksheets.LEEWAY:
            raise OptionError(
                "the maze does not fit on this page with paths of "
                f"{self.path_width / POINTS['mm']:.3g}mm: pass the same page options to generate() "
                "as `sheet`, so that the maze is made to fit"
            )


def _refuse_sizes(options: Values) -> None:
    if options.get("print_width") is not None:
        raise OptionError(
            "`age` and `path_width` already set the printed size: leave out `print_width`"
        )
    if options.get("style") == "blocks":
        raise OptionError(
            "`age` and `path_width` set a printed size, which `style='blocks'` does not support: "
            "use `style='lines'`"
        )
