"""Paint the view from above with OpenGL."""

import numpy as np
from pyglet import gl

from clew.core.arrays import Array
from clew.frontends.views import marks
from clew.frontends.views.inks import ink, tint, tint_of
from clew.frontends.views.plan import STAR_REACH, Camera, Plan, Size, Surroundings, Token
from clew.frontends.window.painter import (
    Painter,
    fans,
    fill_buffer,
    flat_layers,
    ink_buffer,
    placing,
)
from clew.plane.chains import sides_round
from clew.render.colors import mix
from clew.render.scene.layers import Ink, color_of
from clew.render.symbols import FINISH_STAR
from clew.render.theme import DARK, NIGHT

BACKGROUND = tint_of(DARK)
_TOKENS = {"@": (NIGHT.start, BACKGROUND), "F": (NIGHT.finish, tint("ffffff"))}


class OverheadView:
    """Points are measured from the plan's origin, which keeps their precision in a large maze."""

    def __init__(self, painter: Painter, plan: Plan) -> None:
        self._painter, self._plan = painter, plan
        self._floor, self._walls, self._marks = fill_buffer(), ink_buffer(), ink_buffer()
        self._mark_ink, self._mark_fill = ink_buffer(), fill_buffer()

    def draw(self, size: Size, camera: Camera, player: Array, is_a_map: bool = False) -> None:
        painter, plan = self._painter, self._plan
        if surroundings := plan.new_surroundings(camera, is_a_map):
            self._build(surroundings)
        if found := plan.new_marks():
            self._marks.fill(marks.as_ink(found, plan.origin))
        left, top, width, height = camera.area
        gl.glEnable(gl.GL_SCISSOR_TEST)
        gl.glScissor(left, size[1] - top - height, width, height)
        gl.glClearColor(*BACKGROUND)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        x, y = camera.pixel(plan.origin)
        transform = placing(size, x, y, camera.zoom, camera.zoom)
        painter.fill(self._floor, transform)
        for rows in (self._marks, self._walls, self._mark_ink):
            painter.stroke(rows, transform, 1 / camera.zoom)
        painter.fill(self._mark_fill, transform)
        for token in plan.tokens(camera, player, is_a_map, max(min(size) / 110, 4)):
            self._token(size, token)
        gl.glDisable(gl.GL_SCISSOR_TEST)

    def _token(self, size: Size, token: Token) -> None:
        (x, y), radius, (color, lettering) = token.pixel, token.radius, _TOKENS[token.letter]
        shade = tint_of(mix(color, DARK, 0.35 * token.is_beyond))
        transform = placing(size, x, y, 1, 1)
        if token.letter == "@":
            self._painter.stroke(ink(np.zeros((1, 2)), radius, shade), transform, 1)
            lift, height = 0.12 * radius, 1.35 * radius
        else:
            rim = 0.12 * radius  # a stroke round it, which smooths its edges and its points
            star = FINISH_STAR * (STAR_REACH * radius - rim)
            self._painter.fill(fans(star[None], shade), transform)
            self._painter.stroke(ink(sides_round(star), rim, shade), transform, 1)
            lift, height = 0, radius
        if radius >= 6:
            self._painter.text(size, token.letter, (x, y - lift), round(height), lettering)

    def _build(self, surroundings: Surroundings) -> None:
        origin = self._plan.origin
        floors = [
            fans(layer.polygons - origin, tint_of(color_of(layer, NIGHT)))
            for layer in surroundings.floors
        ]
        self._floor.fill(np.vstack([np.empty((0, 6)), *floors]))
        walls = [
            ink(
                layer.strokes.flattened(0.004) - np.tile(origin, 2),
                layer.width / 2,
                tint_of(color_of(layer, NIGHT)),
            )
            for layer in surroundings.walls
            if isinstance(layer, Ink)
        ]
        self._walls.fill(np.vstack(walls))
        rows, triangles = flat_layers(
            [each.placed(1, -origin) for each in surroundings.rule_marks], NIGHT
        )
        self._mark_ink.fill(rows)
        self._mark_fill.fill(triangles)
