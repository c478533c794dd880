"""The maze in first person. It draws the rooms that it is given, and no others."""

from math import cos, hypot, sin

import numpy as np
from pyglet import gl

from clew.core.arrays import Array
from clew.frontends.window import marks, textures
from clew.frontends.window.graphics import Buffer, Size, Texture, program
from clew.frontends.window.painter import Painter, ink_buffer
from clew.game.portals import PortalRoom
from clew.game.session import Session
from clew.game.visibility import visible_rooms
from clew.game.walking import Body
from clew.shapes.geometry import Geometry

_HAZE = (8 / 255, 9 / 255, 18 / 255)
_REACH, _REACH_IN_FOG = 30.0, 5.0
_EYE_HEIGHT = 0.5
_NEAR = 0.04  # so near that the corners of the view stay inside the body
_WIDEST, _TALLEST = 1.3, 0.66  # tangents of half the view
_QUAD = [0, 1, 2, 0, 2, 3]


class FirstPersonView:
    def __init__(self, painter: Painter, session: Session, geometry: Geometry, body: Body) -> None:
        self._painter, self._session, self._geometry, self._body = painter, session, geometry, body
        self._program = program("stone")
        self._patterns = Texture(textures.patterns(), tiling=True)
        self._beacon = Texture(textures.beacon(), tiling=True)
        self._stone, self._marks = Buffer(3, 3), ink_buffer()
        self._meshes: dict[PortalRoom, Array] = {}
        self._finishes = geometry.centres(np.array(session.layout.finishes))
        self._built: object = None
        self._marked: object = None

    @property
    def reach(self) -> float:
        return _REACH_IN_FOG if self._session.fog else _REACH

    def visible(self, size: Size) -> list[PortalRoom]:
        body, (wide, tall) = self._body, _tangents(size)
        # Looking up or down, the view's corners take in more of the plan.
        spread = wide / (cos(body.pitch) - tall * abs(sin(body.pitch)))
        return visible_rooms(body.floor, body.x, body.y, body.heading, spread, self.reach)

    def draw(self, size: Size, rooms: list[PortalRoom]) -> None:
        body = self._body
        origin = np.array([body.x, body.y]) // 16 * 16
        eye = np.array([body.x - origin[0], _EYE_HEIGHT, body.y - origin[1]])
        transform = _projection(size, self.reach) @ _looking(eye, body.heading, body.pitch)
        self._refresh(rooms, origin)
        distances = np.hypot(*(self._finishes - (body.x, body.y)).T)
        finishes = self._finishes[np.argsort(distances)[:16]] - origin

        gl.glClearColor(*_HAZE, 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT | gl.GL_DEPTH_BUFFER_BIT)
        gl.glEnable(gl.GL_DEPTH_TEST)
        gl.glEnable(gl.GL_CULL_FACE)
        gl.glDisable(gl.GL_BLEND)
        shader = self._program
        shader.use()
        shader["transform"], shader["eye"] = transform.T.ravel().tolist(), eye.tolist()
        shader["beacon"] = (finishes[0][0], 0.5, finishes[0][1])
        shader["haze"], shader["reach"] = _HAZE, self.reach
        self._patterns.bind()
        self._stone.draw()

        gl.glDisable(gl.GL_CULL_FACE)
        gl.glEnable(gl.GL_BLEND)
        gl.glDepthMask(gl.GL_FALSE)
        on_the_floor = np.array([[1, 0, 0, 0], [0, 0, 0, 0.004], [0, 1, 0, 0], [0, 0, 0, 1]])
        self._painter.stroke(self._marks, transform @ on_the_floor, 0.03)
        for finish in finishes[::-1]:
            self._draw_beacon(transform, finish, eye)
        gl.glDepthMask(gl.GL_TRUE)
        gl.glDisable(gl.GL_DEPTH_TEST)

    def _draw_beacon(self, transform: Array, finish: Array, eye: Array) -> None:
        """It faces the eye, and haze does not dim it."""
        dx, dz = finish - eye[::2]
        distance = hypot(dx, dz)
        if 0.3 < distance < self.reach - 1:
            right_x, right_z = -dz / distance, dx / distance
            left_x, left_z = finish[0] - right_x / 2, finish[1] - right_z / 2
            upright = [
                [right_x, 0, 0, left_x],
                [0, -1, 0, 1],
                [right_z, 0, 0, left_z],
                [0, 0, 0, 1],
            ]
            self._painter.picture(self._beacon, transform @ np.array(upright))

    def _refresh(self, rooms: list[PortalRoom], origin: Array) -> None:
        # In a fixed order, so that which of two faces owns a shared edge never changes.
        rooms = sorted(rooms, key=lambda room: room.number)
        if self._built != (built := (rooms, *origin)):
            self._built = built
            if len(self._meshes) > 4 * len(rooms) + 2000:
                self._meshes.clear()
            vertices = np.vstack([self._mesh(room) for room in rooms] or [np.empty((0, 6))])
            vertices[:, 0:3:2] -= origin
            self._stone.fill(vertices)
        session, geometry = self._session, self._geometry
        if self._marked != (marked := (marks.state_of(session), *origin)):
            self._marked = marked
            near = geometry.near(
                geometry.centre(session.focus), np.full(2, min(self.reach - 4, 9)), 0
            )
            rows = marks.marks(session, geometry, near.tolist(), scale=0.6)
            rows[:, :4] -= np.tile(origin, 2)
            self._marks.fill(rows)

    def _mesh(self, room: PortalRoom) -> Array:
        """Faces are one tile each, so that they meet corner to corner and leave no cracks."""
        if room not in self._meshes:
            floor = self._body.floor
            quads = []
            for (x0, z0, x1, z1), beyond in floor.border(room):
                if beyond is None:
                    normal = (np.sign(z0 - z1), 0, np.sign(x1 - x0))
                    corners = (x0, 0, z0), (x1, 0, z1), (x1, 1, z1), (x0, 1, z0)
                    quads.append([(*corner, *normal) for corner in corners])
            for row in range(room.top, room.bottom):
                for column in range(room.left, room.right):
                    x0, x1, z0, z1 = map(floor.edge, (column, column + 1, row, row + 1))
                    around = [(x0, z0), (x0, z1), (x1, z1), (x1, z0)]
                    quads.append([(x, 0, z, 0, 1, 0) for x, z in around])
                    quads.append([(x, 1, z, 0, -1, 0) for x, z in around[::-1]])
            self._meshes[room] = np.array(quads)[:, _QUAD].reshape(-1, 6)
        return self._meshes[room]


def _tangents(size: Size) -> tuple[float, float]:
    tall = min(_TALLEST, _WIDEST * size[1] / size[0])
    return tall * size[0] / size[1], tall


def _projection(size: Size, reach: float) -> Array:
    (wide, tall), far = _tangents(size), reach + 2
    depth = [0, 0, (far + _NEAR) / (far - _NEAR), -2 * far * _NEAR / (far - _NEAR)]
    return np.array([[1 / wide, 0, 0, 0], [0, 1 / tall, 0, 0], depth, [0, 0, 1, 0]])


def _looking(eye: Array, heading: float, pitch: float) -> Array:
    """From the world to right, up and ahead."""
    right = [-sin(heading), 0, cos(heading)]
    up = [-cos(heading) * sin(pitch), cos(pitch), -sin(heading) * sin(pitch)]
    ahead = [cos(heading) * cos(pitch), sin(pitch), sin(heading) * cos(pitch)]
    matrix = np.eye(4)
    matrix[:3, :3] = right, up, ahead
    matrix[:3, 3] = -matrix[:3, :3] @ eye
    return matrix
