"""A maze of any shape as layers of ink, which SVG, PDF and PNG each only copy out."""

from math import ceil
from typing import NamedTuple

import numpy as np
from librt.vecs import vec
from mypy_extensions import i32

from clew.core import arrays
from clew.core.arrays import Array
from clew.core.bits import DOWN, UP
from clew.core.ends import needs_marks
from clew.core.layout import Layout
from clew.errors import OptionError
from clew.render import colors
from clew.render.colors import Color
from clew.render.heat import heat_levels
from clew.render.style import Style
from clew.shapes import geometry_of
from clew.shapes.geometry import Geometry
from clew.shapes.strokes import Strokes, joined

MAX_DRAWN_CELLS = 20_000_000


class Ink(NamedTuple):
    """Strokes with round ends."""

    strokes: Strokes
    color: Color
    width: float


class Discs(NamedTuple):
    centres: Array
    color: Color
    radius: float


class Fill(NamedTuple):
    polygons: Array
    color: Color


Layer = Ink | Discs | Fill


class Scene(NamedTuple):
    width: float
    height: float
    background: Color
    layers: list[Layer]


def extent(geometry: Geometry, style: Style) -> tuple[float, float]:
    border = 2 * style.margin + style.wall
    return geometry.width * style.pitch + border, geometry.height * style.pitch + border


def arrow_reach(geometry: Geometry) -> float:
    """How far an entrance's arrow stands out, in cells, if the margin lets it."""
    return max(1.05, 0.04 * max(geometry.width, geometry.height))


def for_a_page(layout: Layout, style: Style) -> Style:
    """With a margin that just holds arrows large enough to find on paper."""
    return style._replace(margin=ceil(arrow_reach(drawable(layout)) * style.pitch))


def drawable(layout: Layout) -> Geometry:
    if layout.grid.cell_count() > MAX_DRAWN_CELLS:
        raise OptionError(f"a maze drawn with lines may have at most {MAX_DRAWN_CELLS:,} cells")
    return geometry_of(layout.grid)


def compose(
    layout: Layout, style: Style, route: vec[i32], by_distance: bool = False, marked: bool = False
) -> Scene:
    """In pixels, from the top left. Unless `marked`, ends in the usual corners get no mark."""
    geometry = drawable(layout)
    states, cells = arrays.view(layout.cells), arrays.present(layout)
    wall = style.wall / style.pitch
    room = max(geometry.clearance - wall, 0.1)
    layers: list[Layer] = []
    if geometry.has_verges:  # shaded, or they would look like passages
        wall *= geometry.clearance
        verge = colors.mix(style.passage_color, style.wall_color, 0.22)
        layers.append(Fill(geometry.outlines(cells), verge))
        layers.append(Fill(geometry.floors(states, cells), style.passage_color))
    if by_distance:
        layers += _heat(layout, geometry, cells)
    if len(route):
        layers.append(Ink(_route(layout, geometry, route), colors.ROUTE, 0.3 * room))
    layers.append(Ink(geometry.walls(states, cells, layout.gaps).merged(), style.wall_color, wall))
    if layout.grid.levels > 1:
        layers.append(Ink(stairs(geometry, states, cells), colors.STAIRS, 0.11))
    if marked or len(route) or layout.gaps or needs_marks(layout) or not layout.grid.flat_square:
        layers += _ends(layout, geometry, room, style.margin / style.pitch)
    inset = style.margin + style.wall / 2
    placed = [_placed(layer, style.pitch, inset) for layer in layers]
    return Scene(*extent(geometry, style), style.passage_color, placed)


def stairs(geometry: Geometry, states: Array, cells: Array) -> Strokes:
    """A chevron for each flight: pointing up for the next level, down for the one before."""
    parts = []
    for direction, sign in ((UP, -1), (DOWN, 1)):
        centres = np.tile(geometry.centres(cells[states[cells] >> direction & 1 == 1]), 2)
        parts += [Strokes(centres + (x, 0.02 * sign, 0, 0.22 * sign)) for x in (-0.2, 0.2)]
        parts.append(Strokes(centres + (0, -0.22 * sign, 0, 0.22 * sign)))
    return joined(parts)


def _placed(layer: Layer, scale: float, inset: float) -> Layer:
    if isinstance(layer, Ink):
        return Ink(layer.strokes.placed(scale, inset, inset), layer.color, layer.width * scale)
    if isinstance(layer, Discs):
        return Discs(layer.centres * scale + inset, layer.color, layer.radius * scale)
    return Fill(layer.polygons * scale + inset, layer.color)


def _heat(layout: Layout, geometry: Geometry, cells: Array) -> list[Layer]:
    levels = heat_levels(layout)[cells]
    return [
        Fill(geometry.floors(arrays.view(layout.cells), cells[levels == level]), colors.heat(level))
        for level in np.unique(levels[levels >= 0]).tolist()
    ]


def _route(layout: Layout, geometry: Geometry, route: vec[i32]) -> Strokes:
    parts = [geometry.path(arrays.view(route))]
    for gap in layout.gaps:
        if gap[0] in (route[0], route[-1]):
            centre = geometry.centre(gap[0])
            parts.append(Strokes(np.r_[centre, geometry.doorway(gap)[0]][None]))
    return joined(parts).merged()


def _ends(layout: Layout, geometry: Geometry, room: float, margin: float) -> list[Layer]:
    """A dot in each end, and an arrow in at the start's gap and out at a finish's."""
    layers: list[Layer] = []
    reach = min(margin, arrow_reach(geometry))
    for cells, color in ((layout.finishes, colors.FINISH), ((layout.start,), colors.START)):
        layers.append(Discs(geometry.centres(np.array(cells)), color, 0.3 * room))
        for gap in layout.gaps:
            if reach >= 1 and gap[0] in cells:
                middle, outward = geometry.doorway(gap)
                near, far = (middle + share * reach * outward for share in (0.24, 0.9))
                arrow = _arrow(far, near) if color == colors.START else _arrow(near, far)
                layers.append(Ink(arrow, color, 0.105 * reach))
    return layers


def _arrow(tail: Array, tip: Array) -> Strokes:
    back = (tail - tip) * 0.35
    barbs = [tip + back + side * back[::-1] * (1, -1) for side in (-1, 1)]
    return Strokes(np.array([[*point, *tip] for point in (tail, *barbs)]))
