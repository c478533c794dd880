"""A body that walks freely, slides along walls, and makes the session's moves as it goes."""

from math import atan2, ceil, cos, floor, hypot, pi, sin

from clew.core.bits import EAST, NORTH, SOUTH, WEST, lowest
from clew.core.layout import Layout
from clew.game.portals import Floor
from clew.game.session import Session
from clew.render.tiles import wall_tiles

RADIUS = 0.22
MAX_PITCH = 0.7
_STRIDE = 0.05  # well under the radius, so that the body's centre never enters a wall
_FARTHEST = 4.0  # in one frame, however long that took


def floor_of(layout: Layout) -> Floor:
    """Entrances stay shut: there is nothing outside to draw."""
    walls = wall_tiles(layout.with_gaps(()))
    return Floor(walls.tobytes(), walls.shape[1], not layout.of_tiles)


class Body:
    """A heading of 0 faces east, and grows to the right."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.floor = floor_of(session.layout)
        self.x, self.y = (place + 0.5 for place in session.position)
        self.heading = int(lowest(session.layout.passages(session.cell))) * pi / 2
        self.pitch = 0.0

    def turn(self, right: float, up: float = 0) -> None:
        self.heading = (self.heading + right) % (2 * pi)
        self.pitch = max(-MAX_PITCH, min(MAX_PITCH, self.pitch + up))

    def turn_towards(self, dx: float, dy: float, share: float) -> None:
        error = (atan2(dy, dx) - self.heading + pi) % (2 * pi) - pi
        self.turn(error * share, -self.pitch * share)

    def walk(self, forward: float, right: float) -> None:
        distance = min(hypot(forward, right), _FARTHEST)
        angle = self.heading + atan2(right, forward)
        strides = ceil(distance / _STRIDE)
        for _ in range(strides):
            if self.session.over:
                return
            self.x += cos(angle) * distance / strides
            self.y += sin(angle) * distance / strides
            self._leave_walls()
            self._keep_session_in_step()

    def _leave_walls(self) -> None:
        """Push out of each wall tile, the nearest first, so that no seam catches the body."""
        ground = self.floor
        rows, columns = (
            range(ground.tile_at(place - RADIUS), ground.tile_at(place + RADIUS) + 1)
            for place in (self.y, self.x)
        )
        walls = [(x, y) for y in rows for x in columns if ground.is_wall(x, y)]
        for wall in sorted(walls, key=lambda tile: hypot(*self._away_from(*tile))):
            dx, dy = self._away_from(*wall)
            if (distance := hypot(dx, dy)) < RADIUS:
                self.x += dx * (RADIUS / distance - 1)
                self.y += dy * (RADIUS / distance - 1)

    def _away_from(self, x: int, y: int) -> tuple[float, float]:
        edge = self.floor.edge
        return (
            self.x - max(edge(x), min(edge(x + 1), self.x)),
            self.y - max(edge(y), min(edge(y + 1), self.y)),
        )

    def _keep_session_in_step(self) -> None:
        for _ in range(2):
            x, y = self.session.position
            if floor(self.x) != x and self.session.act(EAST if self.x > x else WEST):
                continue
            if floor(self.y) != y:
                self.session.act(SOUTH if self.y > y else NORTH)
