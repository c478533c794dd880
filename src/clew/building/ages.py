"""Mazes that fill a page with paths of a given width, and suit a child of a given age."""

from clew.building.abilities import estimate_ability
from clew.building.builder import Builder
from clew.building.options import PAGE_ENDS, VARIED_ENDS, PageOptions, SpecOptions, can_fit
from clew.building.outlines import make_outline
from clew.building.page_outlines import fill_page_with_outline
from clew.building.page_regions import PageRegion, fill_page_with_grid, make_probe
from clew.building.page_words import fill_page_with_words
from clew.building.pages import Page, make_page
from clew.building.spec import Spec
from clew.building.winding import read_hidden_figure
from clew.errors import OptionError
from clew.options import find_conflict, get_options
from clew.render.paper import POINTS
from clew.render.scene.openings import measure_opening
from clew.render.style import Style

_SMALL_OPENING, _THIN_WALL = 0.65, 2  # in cells, and in pixels


def make_page_builder(spec: Spec, room: tuple[float, float], style: Style) -> Builder:
    """Return the builder of mazes that fill the room, for the spec's `age` or `path_width`.

    `room` is the width and height, in points, for the maze with its arrows and icons. The age may
    be fractional, and `spec.mask` may be an `Outline`. `builder.build(seed)` gives a layout with
    its own ends. Either step raises `TooThin` if the room or the outline cannot hold such a maze.

    Pass `style._replace(is_to_scale=True)`, which keeps the ends in proportion. Then draw the
    layout as large as the room allows, in the style `worksheets.frame_maze(layout, style)`.
    """
    return _make_builder(_choose_shape(spec), Page(_choose_path_width(spec), room, style))


def make_sheet_builder(spec: Spec) -> Builder:
    """Return the builder for the room that the spec's `sheet` leaves."""
    sheet = {name: value for name, value in (spec.sheet or {}).items() if value is not None}
    spec = _choose_shape(spec)
    is_narrow = spec.cell_shape.is_flowing or measure_opening(make_probe(spec)) < _SMALL_OPENING
    if is_narrow and "passage_size" not in sheet:
        sheet.setdefault("wall_size", _THIN_WALL)  # such cells are large, and walls grow with them
    return _make_builder(spec._replace(sheet=sheet), make_page(_choose_path_width(spec), sheet))


def _choose_shape(spec: Spec) -> Spec:
    """A child's corridors flow along an outline."""
    return (
        spec._replace(shape="flow")
        if spec.age and spec.mask is not None and not spec.shape
        else spec
    )


def _choose_path_width(spec: Spec) -> float:
    return spec.path_width or estimate_ability(spec.age or 0).millimetres * POINTS["mm"]


def _make_builder(spec: Spec, page: Page) -> Builder:
    _check_conflicts(spec)
    region = _fill_page(spec, page)
    if spec.reveal is not None and region.is_fitted:
        region.hidden = read_hidden_figure(spec)
    if spec.age is not None or spec.ends == VARIED_ENDS:
        spec = spec._replace(ends=PAGE_ENDS)
    return Builder(spec, region)


def _check_conflicts(spec: Spec) -> None:
    """A book puts its specs together itself, so they are checked here too."""
    values = spec._asdict() | ({"ends": None} if spec.ends == VARIED_ENDS else {})
    for name in get_options(PageOptions):
        if values[name] and (conflict := find_conflict(name, get_options(SpecOptions), values)):
            raise OptionError(conflict)
    if spec.age is None:
        return
    if spec.keys > (most := int(estimate_ability(spec.age).most_decisions)):
        raise OptionError(
            f"this `age` allows at most {most} `keys`, because each key needs its own side branch"
        )
    if spec.fit is False:
        raise OptionError(
            "`fit` cannot be turned off with `age`, which always cuts the cells to fit the outline"
        )


def _fill_page(spec: Spec, page: Page) -> PageRegion:
    if spec.mask is None and spec.text is None:
        if spec.cell_shape.is_random and spec.reveal is None:  # its own doors may be very narrow
            return fill_page_with_outline(spec, page, None)
        return fill_page_with_grid(spec, page)
    outline = make_outline(spec)
    if spec.fit is False or not can_fit(spec._asdict()):
        return fill_page_with_grid(spec._replace(mask=outline, text=None), page)
    if not spec.cell_shape.is_sizable:
        raise OptionError(
            "a Tiling has a fixed size, so it cannot be resized to fill an outline on a page"
        )
    return (fill_page_with_words if outline.words else fill_page_with_outline)(spec, page, outline)
