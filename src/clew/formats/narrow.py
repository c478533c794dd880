"""Write knossos's narrow ASCII, which has `_` for a floor and `|` for a side."""

from collections.abc import Iterable
from typing import Final

from clew.core.layout import Layout
from clew.formats.captions import add_caption
from clew.formats.preparing import open_entrances
from clew.formats.registry import Writer
from clew.formats.settings import EntranceSettings
from clew.render.posts import EAST_ARM, NORTH_ARM, WEST_ARM
from clew.render.text.lettering import Lettering


def _draw_piece(post: int) -> str:
    floor = "_" if post & EAST_ARM else " "
    return ("|" if post & NORTH_ARM else floor if post & WEST_ARM else " ") + floor


_LETTERING: Final = Lettering(_draw_piece, _draw_piece, cell_height=0)


def write(layout: Layout, settings: EntranceSettings) -> Iterable[str]:
    layout = open_entrances(layout, settings)
    return add_caption(layout, _LETTERING.draw_chunks(layout), has_marks=False, has_posts=False)


WRITER = Writer(EntranceSettings, write)
