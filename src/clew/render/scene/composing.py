"""A maze of any shape as layers, which SVG, PDF, PNG and the 2D window each only copy out."""

from math import ceil

import numpy as np
from librt.vecs import vec
from mypy_extensions import i32

from clew.core import arrays
from clew.core.arrays import Array
from clew.core.bits import DOWN, UP
from clew.core.ends import needs_marks
from clew.core.layout import Layout
from clew.render.heat import heat_levels
from clew.render.scene.layers import Discs, Fill, Ink, Layer, Scene
from clew.render.style import Style
from clew.render.theme import Role, Theme
from clew.shapes import geometry_of, shape_of
from clew.shapes.geometry import Geometry, opened
from clew.shapes.strokes import Strokes, joined


def extent(geometry: Geometry, style: Style) -> tuple[float, float]:
    border = 2 * style.margin + style.wall
    return geometry.width * style.pitch + border, geometry.height * style.pitch + border


def arrow_reach(geometry: Geometry) -> float:
    """How far an entrance's arrow stands out, in cells, if the margin lets it."""
    return max(1.05, 0.04 * max(geometry.width, geometry.height))


def for_a_page(layout: Layout, style: Style) -> Style:
    """With a margin that just holds arrows large enough to find on paper."""
    return style._replace(margin=ceil(arrow_reach(geometry_of(layout.grid)) * style.pitch))


def compose(
    layout: Layout, style: Style, route: vec[i32], by_distance: bool = False, marked: bool = False
) -> Scene:
    """In pixels, from the top left. Unless `marked`, ends in the usual corners get no mark."""
    geometry, cells = geometry_of(layout.grid), arrays.present(layout)
    wall = min(style.wall / style.pitch, geometry.thickest_wall)
    room = max(geometry.clearance - wall, 0.1)
    layers: list[Layer] = [*ground(layout, geometry, cells, style.theme)]
    if by_distance:
        layers += _heat(layout, geometry, cells)
    if len(route):
        layers.append(Ink("route", route_strokes(layout, geometry, route), 0.3 * room))
    if geometry.has_verges:
        wall *= geometry.clearance
    layers += structure(layout, geometry, cells, style.theme, wall)
    is_plain = shape_of(layout.grid).has_tiles
    if marked or len(route) or layout.gaps or needs_marks(layout) or not is_plain:
        layers += _ends(layout, geometry, room, style.margin / style.pitch)
    placed = [layer.placed(style.pitch, style.margin + style.wall / 2) for layer in layers]
    return Scene(*extent(geometry, style), style.theme, placed)


def ground(layout: Layout, geometry: Geometry, cells: Array, theme: Theme) -> list[Fill]:
    layers = []
    if geometry.has_verges and theme.verge != theme.background:
        layers.append(Fill("verge", geometry.outlines(cells)))
    if layers or theme.floor != theme.background:
        layers.append(Fill("floor", geometry.floors(layout, cells)))
    return layers


def structure(
    layout: Layout, geometry: Geometry, cells: Array, theme: Theme, wall: float, once: bool = True
) -> list[Ink]:
    """The walls and stairs of these cells. `wall` is a thickness, in cells."""
    layers = [Ink("wall", geometry.walls(layout, cells, once).merged(), wall)]
    if theme.outline != theme.wall:
        layers.append(Ink("outline", geometry.outer_walls(layout, cells).merged(), wall))
    if layout.grid.levels > 1:
        layers.append(Ink("stairs", _stairs(layout, geometry, cells), 0.11))
    return layers


def route_strokes(layout: Layout, geometry: Geometry, route: vec[i32]) -> Strokes:
    ways_out = [geometry.way_out(gap) for gap in layout.gaps if gap[0] in (route[0], route[-1])]
    return joined([geometry.path(arrays.view(route)), *ways_out]).merged()


def _stairs(layout: Layout, geometry: Geometry, cells: Array) -> Strokes:
    """A chevron for each flight: pointing up for the next level, down for the one before."""
    parts = []
    for direction, sign in ((UP, -1), (DOWN, 1)):
        centres = np.tile(geometry.centres(cells[opened(layout, cells, direction)]), 2)
        parts += [Strokes(centres + (x, 0.02 * sign, 0, 0.22 * sign)) for x in (-0.2, 0.2)]
        parts.append(Strokes(centres + (0, -0.22 * sign, 0, 0.22 * sign)))
    return joined(parts)


def _heat(layout: Layout, geometry: Geometry, cells: Array) -> list[Fill]:
    levels = heat_levels(layout)[cells]
    return [
        Fill("heat", geometry.floors(layout, cells[levels == level]), level)
        for level in np.unique(levels[levels >= 0]).tolist()
    ]


def _ends(layout: Layout, geometry: Geometry, room: float, margin: float) -> list[Layer]:
    """A dot in each end, and an arrow in at the start's gap and out at a finish's."""
    layers: list[Layer] = []
    reach = min(margin, arrow_reach(geometry))
    ends: dict[Role, tuple[int, ...]] = {"finish": layout.finishes, "start": (layout.start,)}
    for role, cells in ends.items():
        layers.append(Discs(role, geometry.centres(np.array(cells)), 0.3 * room))
        for gap in layout.gaps:
            if reach >= 1 and gap[0] in cells:
                middle, outward = geometry.doorway(gap)
                near, far = (middle + share * reach * outward for share in (0.24, 0.9))
                arrow = _arrow(far, near) if role == "start" else _arrow(near, far)
                layers.append(Ink(role, arrow, 0.105 * reach))
    return layers


def _arrow(tail: Array, tip: Array) -> Strokes:
    back = (tail - tip) * 0.35
    barbs = [tip + back + side * back[::-1] * (1, -1) for side in (-1, 1)]
    return Strokes(np.array([[*point, *tip] for point in (tail, *barbs)]))
