"""Write any flat maze as text, in Braille characters of two by four dots."""

from collections.abc import Iterable

from clew.core.layout import Layout
from clew.errors import OptionError
from clew.formats.preparing import prepare_drawing
from clew.formats.registry import Writer
from clew.formats.settings import RouteSettings
from clew.render.text import braille
from clew.render.text.legends import list_legend_lines
from clew.shapes import Extent

MAX_DOTS = 100_000_000


class BrailleSettings(RouteSettings):
    dots: int


def check_size(extent: Extent, settings: BrailleSettings) -> None:
    if extent.cells * settings.dots**2 > MAX_DOTS:
        raise OptionError(
            f"braille may have at most {MAX_DOTS:,} dots: use a picture format instead"
        )


def write(layout: Layout, settings: BrailleSettings) -> Iterable[str]:
    layout, route = prepare_drawing(layout, settings)
    return [*braille.draw_lines(layout, route, settings.dots), *list_legend_lines(layout, route)]


WRITER = Writer(BrailleSettings, write, check_size)
