"""Write one maze as a PDF, as large as the page allows, or as a worksheet with its answer."""

from collections.abc import Iterable

from clew.core.layout import Layout
from clew.formats.registry import Writer
from clew.formats.stored_mazes import make_record
from clew.formats.worksheets import SheetSettings, compose_sheets
from clew.render.colors import WHITE
from clew.render.pages.document import Document, Page
from clew.render.style import check_drawn_cells


def write(layout: Layout, settings: SheetSettings) -> Iterable[bytes]:
    document = Document(settings.title or "Maze")
    for sheet in compose_sheets(layout, settings):
        page = Page(document, sheet.page.width, sheet.page.height)
        if (background := sheet.page.theme.background) and background != WHITE:
            page.fill_box(page.box, background)
        page.draw_scene(sheet.page, page.box)
        page.draw_scene(sheet.maze, sheet.box, sheet.scale, sheet.drawing)
        document.add_page(page)
    return [document.to_bytes(make_record(document.drawings))]


WRITER = Writer(SheetSettings, write, check_drawn_cells)
