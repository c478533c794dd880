"""Compose a maze of any shape as layers, which SVG, PDF, PNG and the 2D window only copy out."""

from math import ceil

import numpy as np
from librt.vecs import vec
from mypy_extensions import i32

from clew.core import arrays
from clew.core.arrays import Array
from clew.core.ends import needs_marks
from clew.core.layout import Layout
from clew.render.heat import heat_levels
from clew.render.scene import ends, looks, rule_marks, stairs
from clew.render.scene.layers import Area, Discs, Fill, Ink, Layer, Scene
from clew.render.scene.spacing import Occupant, Spacing, list_rule_occupants
from clew.render.style import Style
from clew.render.theme import Theme
from clew.shapes import geometry_of, shape_of
from clew.shapes.geometry import Geometry
from clew.shapes.strokes import Strokes, joined

_THICKEST_OUTLINE = 0.27


def extent(geometry: Geometry, style: Style) -> tuple[float, float]:
    border = 2 * style.margin + style.wall
    return geometry.width * style.pitch + border, geometry.height * style.pitch + border


def for_a_page(layout: Layout, style: Style) -> Style:
    """Set a margin that just holds arrows large enough to find on paper."""
    return style._replace(margin=ceil(ends.arrow_reach(geometry_of(layout.grid)) * style.pitch))


def compose(
    layout: Layout, style: Style, route: vec[i32], by_distance: bool = False, marked: bool = False
) -> Scene:
    """Lay out in pixels from the top left. Unless `marked`, ends in usual corners get no mark."""
    geometry, cells = geometry_of(layout.grid), arrays.present(layout)
    theme = style.theme
    wall = min(theme.wall_weight * style.wall / style.pitch, geometry.thickest_wall, 0.9)
    room = max(geometry.clearance - wall, 0.1)
    if geometry.has_verges:
        wall *= geometry.clearance
    heat = _heat(layout, geometry, cells) if by_distance else []
    if theme.look == "roads":
        room = 0.6 * geometry.clearance
        below = [*_land(layout, geometry, wall), *heat, *looks.roads(layout, geometry, 0.55 * wall)]
        above = []
    else:
        below = [*_floor(layout, geometry, cells, theme), *_rock(layout, geometry, wall), *heat]
        above = structure(layout, geometry, cells, theme, wall, max_weight=np.inf)
        if geometry.kept_clear:
            ways = looks.passages(layout, geometry)
            below, above = [*below, *above, Ink("floor", ways, geometry.kept_clear)], []
    # In one ink, the route would swallow the marks on it, so it stops short of them.
    is_one_ink = theme.route in (theme.start, theme.finish, theme.keys)
    if len(route):
        strokes = route_strokes(layout.with_gaps(()) if is_one_ink else layout, geometry, route)
        if theme.look == "straight" and not geometry.is_fitted:
            strokes = strokes.merged()
        else:
            strokes = looks.route(theme.look, strokes, geometry)
        share = 0.8 if _fills_a_picture(geometry, arrays.view(route), len(cells)) else 0.3
        below.append(Ink("route", strokes, min(share * theme.route_weight, 1) * room))
    has_icons = style.start_icon is not None or style.finish_icon is not None
    is_plain = shape_of(layout.grid).has_tiles and not (has_icons or layout.masked)
    outside: list[Layer] = []
    marked_ends: list[Occupant] = []
    corners, trail = np.zeros((1, 2)), {}
    if marked or len(route) or layout.gaps or needs_marks(layout) or not is_plain:
        outside, corners, marked_ends = ends.mark_entrances(layout, geometry, style)
    if style.trail:
        from clew.render.scene import trails

        trail = trails.choose_cells(layout, style.trail)
    marks = [*marked_ends, *(("trail", cell) for cell in trail)]
    spacing = Spacing(layout, geometry, room, min(room + 0.15, 0.9), marks)
    above += stairs.layers(layout, geometry, cells, spacing)
    if len(route) and is_one_ink:
        bare = Discs("floor", np.zeros((1, 2)), 0.48 * room)
        on_route = [*marked_ends, *list_rule_occupants(layout)]
        below += [bare.placed(*spacing.place(*mark, bare.radius)) for mark in on_route]
    if trail:
        grounds, labels = trails.layers(trail, style.trail, spacing, room)
        below, above = [*below, *grounds], [*above, *labels]
    above += rule_marks.draw_marks(layout.marks, spacing)
    layers = [*below, *above, *ends.mark_cells(marked_ends, style, spacing, room), *outside]
    return _framed(layers, corners, geometry, style)


def _fills_a_picture(geometry: Geometry, route: Array, cells: int) -> bool:
    """Tell whether much of the route has only more of itself beyond its walls."""
    if not max(100, 0.08 * cells) < len(route) < 0.85 * cells:
        return False
    on_route, is_enclosed = np.zeros(geometry.grid.size, bool), np.ones(len(route), bool)
    on_route[route] = True
    for direction in range(geometry.grid.degree):
        exists, beyond = geometry.across(route.astype(int), direction)
        is_enclosed &= on_route[beyond] | ~exists
    return bool(is_enclosed.mean() > 0.45)


def _framed(layers: list[Layer], corners: Array, geometry: Geometry, style: Style) -> Scene:
    """Scale to pixels and add the style's margin, with more on a side where `corners` need it."""
    size = np.array([geometry.width, geometry.height]) * style.pitch
    border = style.margin + style.wall / 2
    before = np.maximum(border, -corners.min(axis=0) * style.pitch)
    after = np.maximum(border, corners.max(axis=0) * style.pitch - size)
    placed = [layer.placed(style.pitch, before) for layer in layers]
    width, height = (before + size + after).tolist()
    return Scene(width, height, style.theme, placed, float(size[0]) + style.wall, tuple(before))


def ground(layout: Layout, geometry: Geometry, cells: Array, theme: Theme) -> list[Fill]:
    layers = []
    if geometry.has_verges and theme.verge != theme.background:
        layers.append(Fill("verge", geometry.outlines(cells)))
    if layers or theme.floor:
        layers.append(Fill("floor", geometry.floors(layout, cells)))
    return layers


def _floor(layout: Layout, geometry: Geometry, cells: Array, theme: Theme) -> list[Layer]:
    if theme.floor and (lines := geometry.silhouette(layout)) is not None:
        return [Area("floor", lines)]
    return [*ground(layout, geometry, cells, theme)]


def _rock(layout: Layout, geometry: Geometry, wall: float) -> list[Layer]:
    if not layout.has_rock:
        return []
    whole = layout.with_cells(layout.grid.blank())
    filled = np.setdiff1d(arrays.present(whole), arrays.present(layout))
    if not len(filled):
        return []
    if geometry.has_verges:
        return [Fill("verge", geometry.outlines(filled))]
    sides = geometry.weighted_walls(whole.with_gaps(()), filled, False)  # they hide the seams
    return [Fill("wall", geometry.outlines(filled)), Ink("wall", joined([*sides.values()]), wall)]


def _land(layout: Layout, geometry: Geometry, wall: float) -> list[Layer]:
    """Draw the ground that roads run through. It shows the maze's outline, which they do not."""
    if (lines := geometry.silhouette(layout)) is not None:
        return [Area("verge", lines), Ink("outline", Strokes(lines), 0.6 * wall)]
    cells = arrays.present(layout)
    rim = Geometry.outer_walls if geometry.has_verges else type(geometry).outer_walls
    edge = rim(geometry, layout.with_gaps(()), cells).merged()
    return [Fill("verge", geometry.outlines(cells)), Ink("verge", edge, 0.25)]


def structure(
    layout: Layout,
    geometry: Geometry,
    cells: Array,
    theme: Theme,
    wall: float,
    once: bool = True,
    max_weight: float = 1,
) -> list[Layer]:
    """Draw these cells' walls `wall` cells thick. Their weights are capped at `max_weight`."""
    merges = theme.look == "straight" and not geometry.is_fitted  # fitted walls share no tracks
    if merges:
        weighted = {1.0: geometry.merged_walls(layout, cells, once)}
    else:
        weighted = geometry.weighted_walls(layout, cells, once)
    inks = [Ink("wall", each, wall * min(weight, max_weight)) for weight, each in weighted.items()]
    if theme.outline != theme.wall or geometry.is_fitted:
        width = max(min(wall * (1 + 0.8 * geometry.is_fitted), _THICKEST_OUTLINE), wall)
        width = 0.8 * wall if geometry.kept_clear else width
        outer = geometry.outer_walls(layout, cells)
        inks.append(Ink("outline", outer.merged() if merges else outer, width))
    if theme.look != "straight":
        return looks.walls(theme.look, inks, geometry)
    return [*inks]


def route_strokes(layout: Layout, geometry: Geometry, route: vec[i32]) -> Strokes:
    ways_out = [geometry.way_out(gap) for gap in layout.gaps if gap[0] in (route[0], route[-1])]
    return joined([geometry.path(arrays.view(route)), *ways_out])


def _heat(layout: Layout, geometry: Geometry, cells: Array) -> list[Fill]:
    levels = heat_levels(layout)[cells]
    return [
        Fill("heat", geometry.floors(layout, cells[levels == level]), level)
        for level in np.unique(levels[levels >= 0]).tolist()
    ]
