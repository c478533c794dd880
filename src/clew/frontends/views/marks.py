"""Draw breadcrumbs, the solver's trail and hints on the floor, for both the 2D and 3D views."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from clew.core.arrays import Array
from clew.core.layout import Layout
from clew.frontends.views.inks import make_ink_rows, make_tint, parse_tint
from clew.game.session import Session
from clew.game.stairs import find_hinted_stairs
from clew.plane.chains import list_polygon_sides
from clew.render.scene.spacing import Spacing
from clew.render.theme import NIGHT
from clew.shapes.geometry import Geometry

_TINTS = {
    "crumb": parse_tint("8fb4ff", 0.6),
    "trail": make_tint(NIGHT.route),
    "hint": parse_tint("3ee08f"),
}
_TURNS = np.linspace(0, 2 * np.pi, 24, endpoint=False)
_RING = list_polygon_sides(np.column_stack([np.cos(_TURNS), np.sin(_TURNS)]))


class FloorInk(NamedTuple):
    kind: str
    lines: Array
    radius: float


def space_marks(layout: Layout, geometry: Geometry) -> Spacing:
    """Decide where finishes, keys, doors and stairs stand. A game does not mark its start."""
    finishes = [("finish", cell) for cell in layout.finishes]
    return Spacing(layout, geometry, 0.89 * geometry.clearance, 0.85 * geometry.clearance, finishes)


def get_marks_state(session: Session) -> tuple[object, ...]:
    """Return a value that changes whenever the floor marks may have changed."""
    walked = (session.cell, len(session.visited), session.solver, session.solver_steps)
    return *walked, len(session.hint), session.crumbs, session.fog


def draw_floor_marks(
    session: Session, geometry: Geometry, cells: Iterable[int], scale: float = 1
) -> list[FloorInk]:
    """Draw breadcrumbs, the solver's plus signs and the hint, in those `cells` that have them.

    Stairs that the hint takes get a ring, which shows round their arrow and round the player.
    """
    trail, crumbs, hints, stairs = [], [], [], []
    hinted_stairs = find_hinted_stairs(session)
    for cell in cells:
        if cell in hinted_stairs:
            stairs.append(cell)
        elif cell in session.hint:
            hints.append(cell)
        elif session.is_on_trail(cell):
            trail.append(cell)
        elif session.crumbs and cell in session.visited:
            crumbs.append(cell)
    crumb_dots, trail_dots, hint_dots = (
        np.tile(geometry.get_centres(np.array(group, int)), 2) for group in (crumbs, trail, hints)
    )
    size = scale * geometry.clearance
    bars = [trail_dots + 0.17 * size * np.array(arm) for arm in ((-1, 0, 1, 0), (0, -1, 0, 1))]
    rings = [np.tile(geometry.get_centre(cell), 2) + 0.45 * size * _RING for cell in stairs]
    return [
        FloorInk("crumb", crumb_dots, 0.06 * size),
        FloorInk("trail", np.vstack(bars), 0.05 * size),
        FloorInk("hint", hint_dots, 0.14 * size),
        *(FloorInk("hint", ring, 0.06 * size) for ring in rings),
    ]


def as_ink(found: list[FloorInk], origin: Array) -> Array:
    shift = np.tile(origin, 2)
    return np.vstack(
        [make_ink_rows(each.lines - shift, each.radius, _TINTS[each.kind]) for each in found]
    )
