"""Draw an arrow in each cell with stairs: up for the next level, and down for the one before."""

from itertools import pairwise

import numpy as np
from librt.vecs import vec
from mypy_extensions import i32

from clew.core.arrays import Array
from clew.core.bits import DOWN, UP
from clew.core.layout import Layout
from clew.render.scene.layers import Ink, Layer
from clew.render.scene.spacing import Spacing
from clew.shapes.geometry import Geometry, are_open
from clew.shapes.strokes import Strokes

_UP = np.array([(-0.2, -0.02, 0, -0.22), (0.2, -0.02, 0, -0.22), (0, 0.22, 0, -0.22)])
_HEAD = np.array([(-0.15, -0.13, 0, -0.28), (0.15, -0.13, 0, -0.28), (0, 0, 0, -0.28)])
# By whether the stairs lead up and down. Two heads are smaller, so that they stay apart.
_ARROWS = {(True, False): _UP, (False, True): -_UP, (True, True): np.vstack([_HEAD, -_HEAD])}
_WIDTH = 0.11


def list_climbs(geometry: Geometry, route: vec[i32]) -> list[int]:
    """List the cells at which the route leaves a level, or comes to one."""
    if geometry.levels == 1:
        return []
    steps = [
        (a, b)
        for a, b in pairwise(map(int, route))
        if geometry.get_level(a) != geometry.get_level(b)
    ]
    return sorted({cell for step in steps for cell in step})


def draw_stairs(layout: Layout, geometry: Geometry, cells: Array, spacing: Spacing) -> list[Layer]:
    if layout.grid.levels == 1:
        return []
    ups, downs = are_open(layout, cells, UP), are_open(layout, cells, DOWN)
    is_crowded = np.isin(cells, spacing.crowded)
    usual, fitted = [], []
    for (up, down), arrow in _ARROWS.items():
        has_it = (ups == up) & (downs == down)
        centres = np.tile(geometry.get_centres(cells[has_it & ~is_crowded]), 2)
        usual.append((centres[:, None] + arrow).reshape(-1, 4))
        radius = np.abs(arrow).max() + _WIDTH / 2
        for cell in cells[has_it & is_crowded].tolist():
            place = spacing.place_mark("stairs", cell, radius)
            fitted.append(Ink("stairs", Strokes(arrow), _WIDTH).transform(*place))
    return [Ink("stairs", Strokes(np.vstack(usual)), _WIDTH), *fitted]
