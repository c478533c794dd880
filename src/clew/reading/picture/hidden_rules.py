"""Refuse a picture whose route depends on more than its walls: on a rule, bridges or stairs."""

from clew.core.arrays import Array
from clew.reading.picture.body import Body
from clew.reading.picture.bridges import has_bridges
from clew.reading.picture.doors import has_doors_in_corridors, has_doors_on_lattice
from clew.reading.picture.levels import has_levels
from clew.reading.picture.lighting import Inks
from clew.reading.picture.medals import has_medal
from clew.reading.result import Conclusive
from clew.render.raster.bitmap import Bitmap
from clew.render.raster.placement import Placement

_DOORS = "marks in its doorways and corridors look like locked doors or one-way arrows"
_MEDAL = (
    "it has a star in a disc, so it is a logic puzzle with a rule such as ice or one-way arrows"
)
_BRIDGES = "its corridors cross on bridges"
_LEVELS = "it shows several mazes (crop it to one), or several levels with stairs"


def check_medals(picture: Bitmap) -> None:
    if has_medal(picture):
        raise _make_error(_MEDAL)


def check_lattice(picture: Bitmap, place: Placement) -> None:
    if has_doors_on_lattice(picture, place):
        raise _make_error(_DOORS)


def check_corridors(inks: Inks, body: Body, ends: list[Array]) -> None:
    """`ends` are the pixels that the user gave."""
    if has_bridges(inks, body):  # first, since a verge between two may look like a door
        raise _make_error(_BRIDGES)
    if has_levels(inks.level >= 1, body.corridor, ends):
        raise _make_error(_LEVELS)
    if has_doors_in_corridors(inks, body):
        raise _make_error(_DOORS)


def _make_error(cause: str) -> Conclusive:
    return Conclusive(
        f"{cause}, which cannot be read from a drawing: "
        "use the maze's JSON, or write its PNG, SVG or PDF again with clew"
    )
