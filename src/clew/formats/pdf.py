"""Write one maze as a PDF, as large as the page allows, or as a worksheet with its answer."""

from collections.abc import Iterable

from clew.core.layout import Layout
from clew.errors import OptionError
from clew.formats.preparing import prepare_drawing
from clew.formats.registry import Writer
from clew.formats.settings import RouteSettings
from clew.formats.stored_mazes import locate_maze, make_record
from clew.render import fonts
from clew.render.colors import WHITE, Color
from clew.render.metadata import Drawing
from clew.render.pages import typesetting
from clew.render.pages.box import Box
from clew.render.pages.document import Document, Page
from clew.render.paper import POINTS, Paper
from clew.render.scene.composing import add_page_margin, compose
from clew.render.scene.layers import Scene
from clew.render.style import StyleSettings, check_drawn_cells, make_style

_MARGIN, _SHEET_MARGIN = 28, 40


class PdfSettings(RouteSettings, StyleSettings):
    title: str | None
    name_line: bool
    answer_page: bool
    name_label: str | None
    answer_label: str | None
    title_font: str | None
    paper: Paper


def write(layout: Layout, settings: PdfSettings) -> Iterable[bytes]:
    style = add_page_margin(layout, make_style(settings))
    is_solved = settings.solution is not False
    if settings.answer_page:  # a route that is given goes on the second page
        solutions = [False, settings.solution if is_solved else True]
    else:
        solutions = [settings.solution]
    document = Document(settings.title or "Maze")
    for is_answer, solution in enumerate(solutions):
        drawn, route = prepare_drawing(layout, settings.replace(solution=solution))
        scene = compose(drawn, style, route, settings.color_by_distance)
        drawing = locate_maze(layout, scene, style)
        document.add_page(_draw_page(document, scene, drawing, settings, bool(is_answer)))
    return [document.to_bytes(make_record(document.drawings))]


def _draw_page(
    document: Document, scene: Scene, drawing: Drawing, settings: PdfSettings, is_answer: bool
) -> Page:
    width, height, may_turn = settings.paper
    if scene.width > 1.2 * scene.height and may_turn:
        width, height = height, width
    page, theme = Page(document, width, height), scene.theme
    if theme.background and theme.background != WHITE:
        page.fill_box(page.box, theme.background)
    box = page.box.inset(_MARGIN, _MARGIN, _MARGIN)
    if settings.title is not None or settings.name_line or settings.answer_page:
        margin = min(_SHEET_MARGIN, width / 12, height / 12)
        box = _draw_heading(
            page, page.box.inset(margin, margin, margin), settings, theme.wall, is_answer
        )
    scale = settings.print_width and settings.print_width / scene.maze_width
    most = min(width / scene.width, (box.height + _MARGIN) / scene.height)
    if scale and scale > most:
        widest = int(most * scene.maze_width / POINTS["mm"])
        raise OptionError(f"on this `paper`, the `print_width` can be at most {widest}mm")
    page.draw_scene(scene, box, scale, drawing)
    return page


def _draw_heading(
    page: Page, box: Box, settings: PdfSettings, color: Color, is_answer: bool
) -> Box:
    """Return the room that is left for the maze, which is the same on both pages."""
    regular, bold = (fonts.load(settings.title_font or own) for own in (fonts.REGULAR, fonts.BOLD))
    title = "" if settings.title is None else fonts.validate_text("title", settings.title, bold)
    name, answer = ("Name", "Answer") if fonts.is_latin(title) else ("✎", "✓")
    if settings.name_line or settings.answer_page:
        if is_answer or settings.name_line:
            words = settings.answer_label or answer if is_answer else settings.name_label or name
            words = fonts.validate_text("label", words, regular)
            label = typesetting.fit_text(words, regular, 14, 0.4 * box.width, 30)
            rest = label.draw(page, box, 0, color)
            if not is_answer:
                left = box.left + max(map(regular.measure, label.lines)) * label.size + 8
                page.draw_rule(left, min(left + 260, box.right), rest.top - 3, color)
        box = box.inset(top=min(40, box.height / 6))
    size = min(30, box.width / 12)
    box = typesetting.fit_text(title, bold, size, box.width, box.height / 5).draw(
        page, box, 0.5, color
    )
    return box.inset(top=size / 3)


WRITER = Writer(PdfSettings, write, check_drawn_cells)
