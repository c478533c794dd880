"""Portal culling: find the eye's own room, and each room that shows through a chain of portals.

A view is an interval of slopes, sideways over forward. Each portal narrows it exactly, so no
sliver is lost. A room that shows through several chains keeps one interval that spans them
all, and is looked through again only when that grows: loops and open ground stay cheap.
"""

from collections import deque
from math import cos, hypot, sin
from typing import Any, Final

from clew.game.portals import Portal, PortalRoom, Segment

_MARGIN: Final = 0.004  # of slope: a rasteriser rounds a vertex to a part of a pixel
_TOUCHING: Final = 0.01  # an eye this near to a portal stands in it
_NEAREST: Final = 1e-6


def find_visible_rooms(
    floor: Any, x: float, y: float, heading: float, spread: float, reach: float
) -> list[PortalRoom]:
    """`spread` is the tangent of half the view's width; nothing beyond `reach` counts.

    The floor is of tiles or of cells: it has `find_room` and `list_portals`.
    """
    home: PortalRoom | None = floor.find_room(x, y)
    if home is None:
        return []
    along, across = cos(heading), sin(heading)
    views: dict[PortalRoom, tuple[float, float]] = {home: (-spread - _MARGIN, spread + _MARGIN)}
    waiting = deque([home])
    while waiting:
        room = waiting.popleft()
        low, high = views[room]
        portals: list[Portal] = floor.list_portals(room)
        for portal in portals:
            x0, y0, x1, y1 = portal.segment
            first, last = _measure_slopes((x0 - x, y0 - y, x1 - x, y1 - y), along, across, reach)
            first, last = max(first, low), min(last, high)
            if first > last:
                continue
            if portal.beyond in views:
                known_low, known_high = views[portal.beyond]
                if known_low <= first and last <= known_high:
                    continue
                first, last = min(first, known_low), max(last, known_high)
            views[portal.beyond] = (first, last)
            waiting.append(portal.beyond)
    return list(views)


def _measure_slopes(
    segment: Segment, along: float, across: float, reach: float
) -> tuple[float, float]:
    """Return the slopes that a portal spans from the origin. They are empty if it is not seen."""
    x0, y0, x1, y1 = segment
    distance = hypot(max(min(x0, x1), -max(x0, x1), 0.0), max(min(y0, y1), -max(y0, y1), 0.0))
    if distance < _TOUCHING:
        return -1e9, 1e9
    ahead0, side0 = x0 * along + y0 * across, y0 * along - x0 * across
    ahead1, side1 = x1 * along + y1 * across, y1 * along - x1 * across
    is_from_behind = x0 * y1 - y0 * x1 < -_MARGIN * distance * hypot(x1 - x0, y1 - y0)
    if distance > reach or is_from_behind or max(ahead0, ahead1) < _NEAREST:
        return 1e9, -1e9
    if min(ahead0, ahead1) < _NEAREST:  # cut off the part that is behind the eye
        cut = side0 + (side1 - side0) * (_NEAREST - ahead0) / (ahead1 - ahead0)
        if ahead0 < _NEAREST:
            ahead0, side0 = _NEAREST, cut
        else:
            ahead1, side1 = _NEAREST, cut
    first, last = side0 / ahead0, side1 / ahead1
    return min(first, last) - _MARGIN, max(first, last) + _MARGIN
