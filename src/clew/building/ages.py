"""Mazes that fill a page with paths of a given width, and suit a child of a given age."""

from clew.building.builder import Builder
from clew.building.region_choice import make_region
from clew.building.spec import Spec
from clew.design.goals import Goal
from clew.render.paper import POINTS
from clew.render.style import Style


def make_page_builder(spec: Spec, room: tuple[float, float], style: Style) -> Builder:
    """Return the builder of mazes that fill the room, for the spec's `age` or `path_width`.

    `room` is the width and height, in points, for the maze with its arrows and icons. The age may
    be fractional, and `spec.mask` may be an `Outline`. `builder.build(seed)` gives a layout with
    its own ends. Either step raises `TooThin` if the room or the outline cannot hold such a maze.

    Pass `style._replace(is_to_scale=True)`, which keeps the ends in proportion. Then draw the
    layout as large as the room allows, in the style `worksheets.frame_maze(layout, style)`.
    """
    width = spec.path_width or 47 / (spec.age or 8) * POINTS["mm"]
    across, down = (max(int(side * style.passage / style.pitch / width) - 2, 3) for side in room)
    spec = spec._replace(width=across, height=down, goal=Goal(decisions=(2, across)))
    return Builder(spec, make_region(spec))
