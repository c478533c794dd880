"""The game's state as ink on the floor, which the 2D view and the 3D view both show."""

from collections.abc import Iterable

import numpy as np

from clew.core.arrays import Array
from clew.frontends.window.painter import ink, tint, tint_of
from clew.game.session import Session
from clew.render.theme import NIGHT
from clew.shapes.geometry import Geometry

_CRUMB, _TRAIL, _HINT = tint("8fb4ff", 0.6), tint_of(NIGHT.route), tint("3ee08f")


def state_of(session: Session) -> tuple[object, ...]:
    """This changes whenever the marks may have."""
    walked = (session.cell, len(session.visited), session.solver, session.solver_steps)
    return *walked, len(session.hint), session.crumbs, session.fog


def marks(session: Session, geometry: Geometry, cells: Iterable[int], scale: float = 1) -> Array:
    """Breadcrumbs, the solver's plus signs and the hint, in those of `cells` that have them."""
    trail, crumbs, hints = [], [], []
    for cell in cells:
        if cell in session.hint:
            hints.append(cell)
        elif session.is_on_trail(cell):
            trail.append(cell)
        elif session.crumbs and cell in session.visited:
            crumbs.append(cell)
    crumb_places, trail_places, hint_places = (
        geometry.centres(np.array(group, int)) for group in (crumbs, trail, hints)
    )
    size = scale * geometry.clearance
    bars = [
        np.tile(trail_places, 2) + 0.17 * size * np.array(arm)
        for arm in ((-1, 0, 1, 0), (0, -1, 0, 1))
    ]
    return np.vstack(
        [
            ink(crumb_places, 0.06 * size, _CRUMB),
            ink(np.vstack(bars), 0.05 * size, _TRAIL),
            ink(hint_places, 0.14 * size, _HINT),
        ]
    )
