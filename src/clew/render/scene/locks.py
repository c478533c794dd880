"""Keys and doors as layers. A key's bow is its symbol, and its door bears the same one."""

import numpy as np

from clew.core.arrays import Array
from clew.core.layout import Layout
from clew.plane.chains import sides_round
from clew.render.keys import EMBLEMS
from clew.render.scene.layers import Area, Discs, Ink, Layer
from clew.render.scene.spacing import BAR, BOSS, Spacing, find_middle
from clew.render.symbols import KEY_SYMBOLS
from clew.render.theme import Role
from clew.shapes.strokes import Strokes

_BLADE = np.array([(-0.1, 0, 0.44, 0), (0.44, 0, 0.44, 0.19), (0.25, 0, 0.25, 0.16)])
_KEY_RADIUS = 0.55  # for a size of 1


def symbol(number: int, centre: Array, radius: float) -> Array:
    """Its corners."""
    found: Array = KEY_SYMBOLS[EMBLEMS[number].symbol] * radius + centre
    return found


def key(number: int, centre: Array, size: float) -> list[Layer]:
    role: Role = "key"
    blade = Strokes(_BLADE * size + np.tile(centre, 2))
    bow = sides_round(symbol(number, centre - (0.22 * size, 0), 0.27 * size))
    return [Ink(role, blade, 0.11 * size, lock=number), Area(role, bow, number)]


def key_in_cell(number: int, cell: int, spacing: Spacing) -> list[Layer]:
    scale, centre = spacing.place(f"key {number}", cell, _KEY_RADIUS * spacing.size)
    return key(number, centre, scale * spacing.size)


def door(number: int, lines: Array, size: float) -> list[Layer]:
    """A bar along its lines, with the symbol on a boss in the middle."""
    middle = find_middle(lines)
    return [
        Ink("key", Strokes(lines), 2 * BAR * size, lock=number),
        Discs("key", middle[None], BOSS * size, lock=number),
        Area("floor", sides_round(symbol(number, middle, 0.22 * size))),
    ]


def layers(layout: Layout, spacing: Spacing) -> list[Layer]:
    found = []
    for number, (cell, _, _) in enumerate(layout.locks):
        found += key_in_cell(number, cell, spacing) + door(number, *spacing.doors[number])
    return found
