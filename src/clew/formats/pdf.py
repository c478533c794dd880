"""Write one maze as a PDF, as large as the page allows, or as a worksheet with its answer."""

from collections.abc import Iterable

from clew.core.layout import Layout
from clew.errors import OptionError
from clew.formats.preparing import prepare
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
from clew.render.scene.composing import compose, for_a_page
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
    style = for_a_page(layout, make_style(settings))
    is_solved = settings.solution is not False
    if settings.answer_page:  # a route that is given goes on the second page
        solutions = [False, settings.solution if is_solved else True]
    else:
        solutions = [settings.solution]
    document = Document(settings.title or "Maze")
    for is_answer, solution in enumerate(solutions):
        drawn, route = prepare(layout, settings.replace(solution=solution))
        scene = compose(drawn, style, route, settings.color_by_distance)
        drawing = locate_maze(layout, scene, style)
        document.add(_page(document, scene, drawing, settings, bool(is_answer)))
    return [document.data(make_record(document.drawings))]


def _page(
    document: Document, scene: Scene, drawing: Drawing, settings: PdfSettings, is_answer: bool
) -> Page:
    width, height, may_turn = settings.paper
    if scene.width > 1.2 * scene.height and may_turn:
        width, height = height, width
    page, theme = Page(document, width, height), scene.theme
    if theme.background and theme.background != WHITE:
        page.fill(page.box, theme.background)
    box = page.box.inset(_MARGIN, _MARGIN, _MARGIN)
    if settings.title is not None or settings.name_line or settings.answer_page:
        margin = min(_SHEET_MARGIN, width / 12, height / 12)
        box = _heading(
            page, page.box.inset(margin, margin, margin), settings, theme.wall, is_answer
        )
    scale = settings.print_width and settings.print_width / scene.maze_width
    most = min(width / scene.width, (box.height + _MARGIN) / scene.height)
    if scale and scale > most:
        widest = int(most * scene.maze_width / POINTS["mm"])
        raise OptionError(f"on this `paper`, the `print_width` can be at most {widest}mm")
    page.scene(scene, box, scale, drawing)
    return page


def _heading(page: Page, box: Box, settings: PdfSettings, color: Color, is_answer: bool) -> Box:
    """Return the room that is left for the maze, which is the same on both pages."""
    regular, bold = (fonts.load(settings.title_font or own) for own in (fonts.REGULAR, fonts.BOLD))
    title = "" if settings.title is None else fonts.printable("title", settings.title, bold)
    name, answer = ("Name", "Answer") if fonts.is_latin(title) else ("✎", "✓")
    if settings.name_line or settings.answer_page:
        if is_answer or settings.name_line:
            words = settings.answer_label or answer if is_answer else settings.name_label or name
            words = fonts.printable("label", words, regular)
            label = typesetting.fitted(words, regular, 14, 0.4 * box.width, 30)
            rest = label.put(page, box, 0, color)
            if not is_answer:
                left = box.left + max(map(regular.width, label.lines)) * label.size + 8
                page.rule(left, min(left + 260, box.right), rest.top - 3, color)
        box = box.inset(top=min(40, box.height / 6))
    size = min(30, box.width / 12)
    box = typesetting.fitted(title, bold, size, box.width, box.height / 5).put(
        page, box, 0.5, color
    )
    return box.inset(top=size / 3)


WRITER = Writer(PdfSettings, write, check_drawn_cells)
