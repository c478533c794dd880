"""Draw the pages of a worksheet as SVG, so that the screen and Print show what the PDF holds."""

from clew.core.layout import Layout
from clew.formats.options import PdfOptions
from clew.formats.svg import write_scene
from clew.formats.worksheets import Sheet, SheetSettings, compose_sheets
from clew.options import Values, make_settings


def draw_sheets(layout: Layout, options: Values) -> list[str]:
    settings = make_settings(SheetSettings, PdfOptions, "a worksheet", options, "pdf")
    return [_format_sheet(sheet) for sheet in compose_sheets(layout, settings)]


def _format_sheet(sheet: Sheet) -> str:
    *page, ending = write_scene(sheet.page)
    left, top = sheet.box.centre_size(
        sheet.maze.width * sheet.scale, sheet.maze.height * sheet.scale
    )
    placing = f'<g transform="translate({left:.3f} {top:.3f}) scale({sheet.scale:.6f})">'
    return "\n".join([*page, placing, *write_scene(sheet.maze), "</g>", ending])
