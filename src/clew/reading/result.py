"""What a reader gives back."""

from typing import TYPE_CHECKING, NamedTuple

from clew.core.layout import Layout

if TYPE_CHECKING:
    from clew.render.raster.placement import Placement

WALL_HINT = "name the wall characters with `input_wall`"

Row = tuple[int, str]  # a line's number and its text


class Reading(NamedTuple):
    layout: Layout
    doubt: str = ""  # why the ends cannot be told, if they cannot
    placement: "Placement | None" = None  # where the cells are, if the file is a picture
