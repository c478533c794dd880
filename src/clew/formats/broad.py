"""Cells three characters wide, in knossos's ASCII or in box drawing."""

from collections.abc import Iterable
from typing import Final

from clew.core.ends import needs_marks
from clew.core.layout import Layout
from clew.formats.captions import captioned
from clew.formats.preparing import prepare
from clew.options import Settings
from clew.render.posts import ARMS, EAST_ARM, NO_CELL, SOUTH_ARM
from clew.render.text import overlays
from clew.render.text.lettering import Lettering

# By the post's key. In ASCII a post with no arms stands all the same, unless it is outside.
_ASCII_POSTS = "+" * NO_CELL + " " + "+" * ARMS
_BOX_POSTS = " ╵╴┘╷│┐┤╶└─┴┌├┬┼" * 2
_PITCH = (4, 2)


def _lettering(posts: str, level: str, upright: str) -> Lettering:
    return Lettering(
        lambda post: posts[post] + (level if post & EAST_ARM else " ") * 3,
        lambda post: (upright if post & SOUTH_ARM else " ") + "   ",
        cell_height=1,
    )


_ASCII: Final = _lettering(_ASCII_POSTS, "-", "|")
_BOXES: Final = _lettering(_BOX_POSTS, "─", "│")


def write_ascii(layout: Layout, settings: Settings) -> Iterable[str]:
    return _write(layout, _ASCII, "*", settings)


def write_unicode(layout: Layout, settings: Settings) -> Iterable[str]:
    return _write(layout, _BOXES, "•", settings)


def _write(layout: Layout, lettering: Lettering, dot: str, settings: Settings) -> Iterable[str]:
    layout, route = prepare(layout, settings)
    if len(route) or layout.rule or needs_marks(layout):
        overlay = overlays.route_overlay(layout, route, _PITCH, dot, spacing=2)
        arrows = overlays.ARROW_LETTERS["ascii" if lettering is _ASCII else "unicode"]
        overlay |= overlays.rule_overlay(layout, _PITCH, arrows)
        overlay |= overlays.end_overlay(layout, _PITCH, "SF")
        lines = overlays.overlaid(lettering.lines(layout), overlay)
    else:
        lines = lettering.pieces(layout)
    return captioned(layout, lines, has_marks=True, has_posts=lettering is _ASCII)
