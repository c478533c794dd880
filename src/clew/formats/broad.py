"""Cells three characters wide, in knossos's ASCII or in box drawing. `thin_text` reads both."""

from collections.abc import Iterable
from functools import cache

from clew.core.ends import needs_marks
from clew.core.layout import Layout
from clew.drawing import lettering
from clew.drawing.lettering import Pen, Typeface
from clew.drawing.posts import ARMS, EAST_ARM, SOUTH_ARM
from clew.formats.showing import Solution, prepare

BOX_POSTS = " ╵╴┘╷│┐┤╶└─┴┌├┬┼"  # by the post's arms
_PITCH = (4, 2)


def write_ascii(
    layout: Layout, entrances: bool = False, solution: Solution = False
) -> Iterable[str]:
    bare = " " if layout.masked else "+"
    return _write(layout, _face(bare + "+" * 15, "-", "|"), "*", entrances, solution)


def write_unicode(
    layout: Layout, entrances: bool = False, solution: Solution = False
) -> Iterable[str]:
    return _write(layout, _face(BOX_POSTS, "─", "│"), "•", entrances, solution)


@cache
def _face(posts: str, level: str, upright: str) -> Typeface:
    return Typeface(
        Pen(lambda post: posts[post & ARMS] + (level if post & EAST_ARM else " ") * 3),
        Pen(lambda post: (upright if post & SOUTH_ARM else " ") + "   "),
    )


def _write(
    layout: Layout, face: Typeface, dot: str, entrances: bool, solution: Solution
) -> Iterable[str]:
    layout, route = prepare(layout, entrances, solution)
    overlay = lettering.route_overlay(layout, route, _PITCH, dot, spacing=2)
    if len(route) or needs_marks(layout):
        overlay |= lettering.end_overlay(layout, _PITCH, "SF")
    return lettering.overlaid(lettering.lines(layout, face), overlay)
