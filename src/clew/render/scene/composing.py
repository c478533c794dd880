"""Compose a maze of any shape as layers, which SVG, PDF, PNG and the 2D window only copy out."""

from math import ceil

import numpy as np
from librt.vecs import vec
from mypy_extensions import i32

from clew.core import arrays
from clew.core.arrays import Array
from clew.core.ends import needs_marks
from clew.core.layout import Layout
from clew.errors import OptionError
from clew.render.scene import (
    answers,
    boards,
    end_pictures,
    ends,
    floor_labels,
    footers,
    ground,
    key_order,
    looks,
    nets,
    rule_marks,
    stairs,
)
from clew.render.scene.flowing_walls import draw_flowing_walls, fill_rooms
from clew.render.scene.layers import Area, Discs, Fill, Ink, Layer, Scene
from clew.render.scene.spacing import Occupant, Spacing, choose_mark_size, list_rule_occupants
from clew.render.style import Style
from clew.render.theme import Theme
from clew.rules import has_logic_rule
from clew.shapes import get_shape, make_geometry
from clew.shapes.geometry import Geometry
from clew.shapes.strokes import Strokes, join_strokes

_THICKEST_OUTLINE = 0.27
_SMOOTH_LOOKS = ("straight", "rounded")


def measure_drawing(geometry: Geometry, style: Style) -> tuple[float, float]:
    border = 2 * style.margin + style.wall
    labels = floor_labels.measure_label_room(geometry) * style.pitch
    height = geometry.height * style.pitch + border + max(labels - border / 2, 0)
    return geometry.width * style.pitch + border, height


def add_page_margin(layout: Layout, style: Style) -> Style:
    """Set a margin that just holds arrows large enough to find on paper."""
    return style._replace(
        margin=ceil(ends.measure_arrow_reach(make_geometry(layout.grid)) * style.pitch)
    )


def compose(
    layout: Layout, style: Style, route: vec[i32], by_distance: bool = False, marked: bool = False
) -> Scene:
    """Lay out in pixels from the top left. Unless `marked`, ends in usual corners get no mark."""
    geometry, cells = make_geometry(layout.grid), arrays.list_cells(layout)
    style = end_pictures.suit_icons(style, geometry)
    is_logic = has_logic_rule(layout)
    if is_logic:
        layout, style = _suit_puzzle(layout, style)
    if geometry.backdrop:
        from clew.render.scene import backdrops

        style = backdrops.suit_backdrop(geometry.backdrop, style, needs_walls=is_logic)
    theme = style.theme
    wall = min(theme.wall_weight * style.wall / style.pitch, geometry.thickest_wall, 0.9)
    room = max(geometry.clearance - wall, 0.1)
    if geometry.has_verges:
        wall *= geometry.clearance
    heat = _draw_heat(layout, geometry, cells) if by_distance else []
    walled, walled_cells, fill = layout, cells, list[Layer]()
    if layout.has_rock and style.is_to_scale and not geometry.has_verges:
        walled, fill = ground.turn_rock_to_ground(layout, geometry)
        walled_cells = arrays.list_cells(walled)
    artwork = backdrops.draw_backdrop(walled, geometry, style) if geometry.backdrop else []
    flow = looks.make_flowing_roads(layout, geometry) if theme.look == "roads" else None
    if theme.look == "roads":
        room = 0.6 * geometry.clearance
        below = [
            *(artwork or _draw_land(walled, geometry, wall)),
            *heat,
            *looks.draw_roads(layout, geometry, 0.55 * wall, flow),
        ]
        above = []
    else:
        above = draw_walls(walled, geometry, walled_cells, theme, wall, max_weight=np.inf)
        if fill and geometry.is_flowing and theme.look in _SMOOTH_LOOKS:
            fill = [
                fill_rooms("verge", above, geometry.get_centres(np.setdiff1d(walled_cells, cells)))
            ]
        below = [
            *(artwork or _draw_floor(walled, geometry, walled_cells, theme)),
            *boards.draw_ice(layout, geometry, cells, theme),
            *([] if artwork and fill else fill or _draw_rock(layout, geometry, wall)),
            *heat,
        ]
        if geometry.kept_clear:
            ways = looks.trace_passages(layout, geometry)
            below, above = [*below, *above, Ink("floor", ways, geometry.kept_clear)], []
    # The route stops short of its keys and stairs, and in one ink it would swallow its ends too.
    is_one_ink = theme.route in (theme.start, theme.finish, theme.keys)
    answer = answers.spell_answer(layout, route) if is_logic and len(route) else None
    cell_lines = boards.draw_cell_lines(layout, geometry, cells)
    shaded_ends = ends.shade_written_ends(layout, geometry)
    if answer and answer.is_all_leaps:
        below += [*answers.draw_line(layout, geometry, answer, room), *shaded_ends, *cell_lines]
    elif shaded_ends:
        band = answers.draw_line(layout, geometry, answer, room) if answer else []
        below += [*shaded_ends, *band, *cell_lines]
    elif answer and (cell_lines or answer.is_tangled or len(answer.walks) > 1):
        below += [*cell_lines, *answers.draw_line(layout, geometry, answer, room)]
    elif not len(route):
        below += cell_lines
    else:
        strokes = make_route_strokes(
            layout.with_gaps(()) if is_one_ink else layout, geometry, route
        )
        if flow and not is_logic:
            strokes = Strokes(flow.trace_route([*map(int, route)], leads_out=not is_one_ink))
        elif theme.look == "straight" and not geometry.is_fitted:
            strokes = strokes.merge()
        else:
            strokes = looks.restyle_route(theme.look, strokes, geometry)
        share = 0.8 if _fills_a_picture(geometry, arrays.as_array(route), len(cells)) else 0.3
        line = Ink("route", strokes, min(share * theme.route_weight, 1) * room)
        is_under_marks = is_logic and is_one_ink and any(mark.other for mark in layout.marks)
        below.append(line._replace(role="shade") if is_under_marks else line)
    has_icons = style.start_icon is not None or style.finish_icon is not None
    is_plain = get_shape(layout.grid).has_tiles and not (has_icons or layout.is_masked)
    outside: list[Layer] = []
    marked_ends: list[Occupant] = []
    corners, trail = np.zeros((1, 2)), {}
    if marked or is_logic or len(route) or layout.gaps or needs_marks(layout) or not is_plain:
        outside, corners, marked_ends = ends.mark_entrances(layout, geometry, style)
    if style.trail:
        from clew.render.scene import trails

        trail = trails.choose_cells(layout, style.trail)
    numbers = key_order.place_key_numbers(layout, route, {*trail, layout.start, *layout.finishes})
    marks = [*marked_ends, *(("trail", cell) for cell in trail), *(each for each, _ in numbers)]
    spacing = Spacing(layout, geometry, room, choose_mark_size(room), marks)
    above += stairs.draw_stairs(layout, geometry, cells, spacing)
    if len(route) and not cell_lines:
        bare = Discs("floor", np.zeros((1, 2)), 0.48 * room)
        on_route = [*(marked_ends if is_one_ink else ()), *list_rule_occupants(layout)]
        on_route += [("stairs", cell) for cell in stairs.list_climbs(geometry, route)]
        below += [
            bare.transform(*spacing.place_mark(kind, cell, bare.radius)) for kind, cell in on_route
        ]
    if trail:
        grounds, labels = trails.draw_trail(trail, style, spacing, room)
        below, above = [*below, *grounds], [*above, *labels]
    shown = (mark for mark in layout.marks if not ends.is_goal_number(layout, mark))
    above += rule_marks.draw_marks(shown, spacing)
    above += key_order.draw_key_numbers(numbers, spacing, room, theme)
    numerals, below_maze = floor_labels.draw_floor_labels(geometry, outside)
    corners = np.vstack([corners, (0, geometry.height + below_maze)])
    above += numerals
    if get_shape(layout.grid).is_solid:
        tabs, folds, tips = nets.draw_net(layout, geometry)
        below, corners = [tabs, *below, folds], np.vstack([corners, tips])
    layers = [*below, *above, *ends.mark_cells(marked_ends, style, spacing, room), *outside]
    if answer:
        layers += answers.draw_leap_numbers(geometry, answer, room)
    if is_logic:
        footer, corner = _draw_footer(layout, geometry, style, answer, corners, outside)
        layers, corners = [*layers, *footer], np.vstack([corners, corner])
    return _frame_scene(layers, corners, geometry, style)


def _suit_puzzle(layout: Layout, style: Style) -> tuple[Layout, Style]:
    """Roads have no cells to count, and a tile maze's walls must be solid for a slide to hit."""
    if style.trail and boards.list_written_marks(layout):
        raise OptionError(
            "a `trail` needs empty cells, and this puzzle has a number or a label in every cell"
        )
    if style.theme.look == "roads" and boards.needs_cell_lines(layout):
        theme = style.theme._replace(look="rounded", outline=style.theme.wall)
        style = style._replace(theme=theme)
    return layout.with_rock() if layout.of_tiles else layout, style


def _draw_footer(
    layout: Layout,
    geometry: Geometry,
    style: Style,
    answer: answers.Answer | None,
    corners: Array,
    outside: list[Layer],
) -> tuple[list[Layer], Array]:
    """Return what stands under a logic puzzle, clear of its arrows, and the corners of its room."""
    assert layout.rule is not None
    arrows = [layer.strokes.lines[:, 1::2].max() for layer in outside if isinstance(layer, Ink)]
    bottom = max([corners[:, 1].max(), *arrows]) + style.wall / style.pitch / 2
    layers: list[Layer] = []
    if answer and answers.needs_list(layout, answer):
        layers, bottom = footers.draw_move_list(layout, geometry, answer.moves, bottom)
    if style.names_rule:
        side = max(geometry.width, geometry.height)
        plate, bottom = footers.draw_nameplate(layout.rule.name, geometry.width, bottom, side)
        layers += plate
    discs = [(each.centres[0, 0], each.radius) for each in layers if isinstance(each, Discs)]
    reaches = [x + way * 1.3 * radius for x, radius in discs for way in (-1, 1)]
    return layers, np.array([(x, bottom if layers else 0) for x in (0, *reaches)])


def _fills_a_picture(geometry: Geometry, route: Array, cells: int) -> bool:
    """Tell whether much of the route has only more of itself beyond its walls."""
    if not max(100, 0.08 * cells) < len(route) < 0.85 * cells:
        return False
    on_route, is_enclosed = np.zeros(geometry.grid.size, bool), np.ones(len(route), bool)
    on_route[route] = True
    for direction in range(geometry.grid.degree):
        exists, beyond = geometry.find_neighbours(route.astype(int), direction)
        is_enclosed &= on_route[beyond] | ~exists
    return bool(is_enclosed.mean() > 0.45)


def _frame_scene(layers: list[Layer], corners: Array, geometry: Geometry, style: Style) -> Scene:
    """Scale to pixels and add the style's margin, with more on a side where `corners` need it."""
    size = np.array([geometry.width, geometry.height]) * style.pitch
    border = style.margin + style.wall / 2
    before = np.maximum(border, -corners.min(axis=0) * style.pitch)
    after = np.maximum(border, corners.max(axis=0) * style.pitch - size)
    placed = [layer.transform(style.pitch, before) for layer in layers]
    width, height = (before + size + after).tolist()
    return Scene(width, height, style.theme, placed, float(size[0]) + style.wall, tuple(before))


def draw_ground(layout: Layout, geometry: Geometry, cells: Array, theme: Theme) -> list[Fill]:
    layers = []
    if geometry.has_verges and theme.verge != theme.background:
        layers.append(Fill("verge", geometry.make_outlines(cells)))
    if layers or theme.floor:
        layers.append(Fill("floor", geometry.make_floors(layout, cells)))
    return layers


def _draw_floor(layout: Layout, geometry: Geometry, cells: Array, theme: Theme) -> list[Layer]:
    if theme.floor and (lines := geometry.make_silhouette(layout)) is not None:
        return [Area("floor", lines)]
    return [*draw_ground(layout, geometry, cells, theme)]


def _draw_rock(layout: Layout, geometry: Geometry, wall: float) -> list[Layer]:
    if not layout.has_rock:
        return []
    whole = layout.with_cells(layout.grid.make_blank_cells())
    filled = np.setdiff1d(arrays.list_cells(whole), arrays.list_cells(layout))
    if not len(filled):
        return []
    if geometry.has_verges:
        return [Fill("verge", geometry.make_outlines(filled))]
    sides = geometry.group_walls_by_weight(
        whole.with_gaps(()), filled, False
    )  # they hide the seams
    return [
        Fill("wall", geometry.make_outlines(filled)),
        Ink("wall", join_strokes([*sides.values()]), wall),
    ]


def _draw_land(layout: Layout, geometry: Geometry, wall: float) -> list[Layer]:
    """Draw the ground that roads run through. It shows the maze's outline, which they do not."""
    if (lines := geometry.make_silhouette(layout)) is not None:
        return [Area("verge", lines), Ink("outline", Strokes(lines), 0.6 * wall)]
    cells = arrays.list_cells(layout)
    rim = Geometry.make_outer_walls if geometry.has_verges else type(geometry).make_outer_walls
    edge = rim(geometry, layout.with_gaps(()), cells).merge()
    return [Fill("verge", geometry.make_outlines(cells)), Ink("verge", edge, 0.25)]


def draw_walls(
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
        weighted = {1.0: geometry.make_merged_walls(layout, cells, once)}
    else:
        weighted = geometry.group_walls_by_weight(layout, cells, once)
    inks = [Ink("wall", each, wall * min(weight, max_weight)) for weight, each in weighted.items()]
    if theme.outline != theme.wall or geometry.is_fitted:
        width = max(min(wall * (1 + 0.8 * geometry.is_fitted), _THICKEST_OUTLINE), wall)
        width = 0.8 * wall if geometry.kept_clear else width
        outer = geometry.make_outer_walls(layout, cells)
        inks.append(Ink("outline", outer.merge() if merges else outer, width))
    if geometry.is_flowing and theme.look in _SMOOTH_LOOKS:
        return draw_flowing_walls([ink._replace(width=inks[-1].width) for ink in inks])  # one pen
    if theme.look != "straight":
        return looks.restyle_walls(theme.look, inks, geometry)
    return [*inks]


def make_route_strokes(layout: Layout, geometry: Geometry, route: vec[i32]) -> Strokes:
    if has_logic_rule(layout):
        line = answers.trace_walks(geometry, answers.spell_answer(layout, route))
    else:
        line = geometry.make_route_line(arrays.as_array(route))
    ways_out = [
        geometry.make_exit_line(gap) for gap in layout.gaps if gap[0] in (route[0], route[-1])
    ]
    return join_strokes([line, *ways_out])


def _draw_heat(layout: Layout, geometry: Geometry, cells: Array) -> list[Fill]:
    from clew.render.heat import measure_heat_levels

    levels = measure_heat_levels(layout)[cells]
    return [
        Fill("heat", geometry.make_floors(layout, cells[levels == level]), level)
        for level in np.unique(levels[levels >= 0]).tolist()
    ]
