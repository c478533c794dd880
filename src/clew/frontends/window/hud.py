"""Draw the heads-up display: the status bar, the minimap's frame, and the finish message."""

from math import cos, sin

import numpy as np
from pyglet import gl

from clew.checks import counted
from clew.core.arrays import Array
from clew.core.emblems import EMBLEMS
from clew.frontends.views.inks import Tint, ink, tint, tint_of
from clew.frontends.views.plan import Camera, Size
from clew.frontends.window.painter import Painter, boxes, fans, placing, text_width
from clew.game.portals import Floor, PortalRoom
from clew.game.rounds import Round, drawn
from clew.game.walking import Body

_BAR = tint("171a2e")
_BRIGHT, _DIM, _GOLD = tint("ffffff"), tint("9aa3cf"), tint("ffd54a")
_ROOM, _SEEN, _PORTAL = tint("ffffff", 0.1), tint("3ee08f", 0.55), tint("ff4fd8")
_MINIMAP_CELLS = 11


def font_size(size: Size) -> int:
    """Scale the font with the window, but keep it large enough to read on a handheld."""
    return max(13, min(size[1] // 42, size[0] // 70))


def bar_height(size: Size) -> int:
    return round(font_size(size) * 1.8)


def status_bar(painter: Painter, size: Size, playing: Round, keys: list[str]) -> None:
    (width, height), pixels, session = size, font_size(size), playing.session
    middle = height - bar_height(size) / 2
    painter.fill(
        boxes([(0, height - bar_height(size), width, height)], _BAR), placing(size, 0, 0, 1, 1)
    )
    moves = counted(session.solver_steps if session.solver else session.moves, "move")
    status = f"{moves}   {session.clock}"
    if session.layout.grid.levels > 1:
        status += (
            f"   level {session.position_of(session.focus)[2] + 1}/{session.layout.grid.levels}"
        )
    painter.text(size, status, (pixels * 0.7, middle), pixels, _BRIGHT, align=0)
    small, left = max(11, round(pixels * 0.85)), text_width(status, pixels) + 2 * pixels
    for emblem in (EMBLEMS[mark.number] for mark in session.list_carried()):
        painter.text(size, emblem.sign, (left, middle), pixels, tint_of(emblem.color))
        left += round(1.2 * pixels)
    if remark := playing.remark():
        while small > 9 and left + text_width(remark, small) > width:
            small -= 1
        painter.text(size, remark, (left, middle), small, _GOLD, align=0)
        left += text_width(remark, small)
    room = width - left - 2 * pixels
    shown = list(keys)
    while shown and text_width("    ".join(shown), small) > room:
        shown.pop()
    painter.text(size, "    ".join(shown), (width - pixels * 0.7, middle), small, _DIM, align=1)


def message_height(size: Size, playing: Round) -> int:
    return round(font_size(size) * (4.6 + 1.45 * len(playing.report())))


def finish_message(painter: Painter, size: Size, playing: Round, way_out: str) -> None:
    """Draw a band above the status bar, which the maze makes room for."""
    report, pixels = playing.report(), font_size(size)
    heading = "Solved!" if playing.session.solved else "You made it!"
    heading += f"  {drawn(playing.stars)}" if playing.stars else ""
    lines = [(heading, 1.6, _GOLD), *((line, 1, _BRIGHT) for line in report), (way_out, 0.85, _DIM)]
    bottom = size[1] - bar_height(size)
    top = bottom - message_height(size, playing)
    rows = [boxes([(0, top, size[0], bottom)], _BAR), boxes([(0, top, size[0], top + 2)], _GOLD)]
    painter.fill(np.vstack(rows), placing(size, 0, 0, 1, 1))
    y = top + 0.7 * pixels
    for text, scale, color in lines:
        own = round(pixels * scale)
        while own > 6 and text_width(text, own) > 0.94 * size[0]:
            own -= 1
        painter.text(size, text, (size[0] / 2, y + 0.725 * scale * pixels), own, color)
        y += 1.45 * scale * pixels


def minimap_camera(size: Size, body: Body, is_large: bool) -> Camera:
    side = round(min(size) * (0.62 if is_large else 0.3))
    inset = max(min(size) // 45, 4)
    cells = _MINIMAP_CELLS * (1.3 if is_large else 1 if side > 120 else 0.7)
    return Camera(
        (size[0] - side - inset, inset, side, side), np.array([body.x, body.y]), side / cells
    )


def minimap_frame(painter: Painter, size: Size, camera: Camera, body: Body) -> None:
    """Draw the minimap's border, and a pointer that shows the heading."""
    left, top, width, height = camera.area
    corners = np.array([(0, 0), (width, 0), (width, height), (0, height)]) + (left, top)
    middle, ahead = corners.mean(axis=0), np.array([cos(body.heading), sin(body.heading)])
    tip, side = middle + ahead * camera.zoom * 0.85, ahead[::-1] * (-1, 1)
    barbs = [np.r_[tip, tip - (ahead + sign * side) * camera.zoom * 0.25] for sign in (-1, 1)]
    border = ink(np.hstack([corners, np.roll(corners, 1, axis=0)]), 1, _DIM)
    rows = np.vstack([border, ink(np.array(barbs), max(camera.zoom * 0.07, 0.9), _GOLD)])
    painter.stroke(rows, placing(size, 0, 0, 1, 1), 1)


def rooms_and_portals(
    painter: Painter, size: Size, camera: Camera, body: Body, visible: list[PortalRoom]
) -> None:
    """Draw every room on the minimap for debugging: visible ones in green, and portals in pink."""
    floor, (left, top, width, height) = body.floor, camera.area
    rooms = floor.rooms_within(*(camera.centre - camera.reach()), *(camera.centre + camera.reach()))
    inset = np.array([1, 1, -1, -1]) / camera.zoom

    def fill_rooms(group: list[PortalRoom], color: Tint) -> Array:
        if isinstance(floor, Floor):
            return boxes([floor.box(room) + inset for room in group], color)
        corners = [floor.outline(room).reshape(-1, 2, 2) for room in group]
        wedges = [np.hstack([own, own[:, :1] * 0 + own.mean(axis=(0, 1))]) for own in corners]
        return fans(np.vstack([np.empty((0, 3, 2)), *wedges]), color)

    portals = [portal.segment for room in rooms for portal in floor.portals(room)]
    x, y = camera.pixel(np.zeros(2))
    transform = placing(size, x, y, camera.zoom, camera.zoom)
    gl.glEnable(gl.GL_SCISSOR_TEST)
    gl.glScissor(left, size[1] - top - height, width, height)
    painter.fill(np.vstack([fill_rooms(rooms, _ROOM), fill_rooms(visible, _SEEN)]), transform)
    painter.stroke(
        ink(np.reshape(portals, (-1, 4)), 1 / camera.zoom, _PORTAL), transform, 1 / camera.zoom
    )
    gl.glDisable(gl.GL_SCISSOR_TEST)
    place, pixels = (left + width, top + height + font_size(size)), font_size(size)
    painter.text(size, f"{counted(len(visible), 'room')} drawn", place, pixels, _BRIGHT, align=1)
