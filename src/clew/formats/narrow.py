"""Write knossos's narrow ASCII, which has `_` for a floor and `|` for a side."""

from collections.abc import Iterable
from typing import Final

from clew.core.layout import Layout
from clew.formats.captions import captioned
from clew.formats.preparing import open_entrances
from clew.formats.registry import Writer
from clew.formats.settings import EntranceSettings
from clew.render.posts import EAST_ARM, NORTH_ARM, WEST_ARM
from clew.render.text.lettering import Lettering


def _piece(post: int) -> str:
    floor = "_" if post & EAST_ARM else " "
    return ("|" if post & NORTH_ARM else floor if post & WEST_ARM else " ") + floor


_LETTERING: Final = Lettering(_piece, _piece, cell_height=0)


def write(layout: Layout, settings: EntranceSettings) -> Iterable[str]:
    layout = open_entrances(layout, settings)
    return captioned(layout, _LETTERING.pieces(layout), has_marks=False, has_posts=False)


WRITER = Writer(EntranceSettings, write)
