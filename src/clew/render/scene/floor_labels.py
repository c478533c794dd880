"""Number the floors of a maze, each beneath its plan and beside a sign for stairs."""

import numpy as np

from clew.core.arrays import Array
from clew.core.layout import Layout
from clew.plane.chains import list_polygon_sides
from clew.render import fonts
from clew.render.scene.layers import Area, Label, Layer
from clew.shapes.geometry import Geometry

_STEPS = np.array([(0, 3), (0, 2), (1, 2), (1, 1), (2, 1), (2, 0), (3, 0), (3, 3)]) / 3 - (0, 0.5)
_SIGN, _SPACE = 0.72, 0.2  # shares of the type's size; the sign is as high as a digit
_BELOW_THE_WALL = 0.4  # cells
_LARGEST_BETWEEN_ROWS = 1.3


def measure_label_room(geometry: Geometry) -> float:
    """Return how far the labels reach below the maze, in cells."""
    return _BELOW_THE_WALL + _choose_type_size(geometry) if geometry.levels > 1 else 0


def draw_floor_labels(layout: Layout, geometry: Geometry) -> list[Layer]:
    """The digits are outlines, so they look the same in every format and need no font."""
    if geometry.levels == 1:
        return []
    font, size = fonts.load(fonts.BOLD), _choose_type_size(geometry)
    doorways = np.array([geometry.locate_doorway(gap)[0] for gap in layout.gaps]).reshape(-1, 2)
    lines = []
    for level in range(geometry.levels):
        (left, _), (right, bottom) = geometry.get_level_box(level)
        text, y = str(level + 1), bottom + _BELOW_THE_WALL + _SIGN * size / 2
        digits = font.measure(text) * size
        width = (_SIGN + _SPACE) * size + digits
        near = doorways[np.abs(doorways[:, 1] - bottom - 1) < 1.1, 0]
        x = _choose_place(left + width / 2, right - width / 2, near, width / 2 + 1.5 * size)
        sign = list_polygon_sides(_STEPS * _SIGN * size + (x - width / 2, y))
        number = Label("stairs", text, np.array([x + (width - digits) / 2, y]), size, font)
        lines += [sign, number.to_area().lines]
    return [Area("stairs", np.vstack(lines))]


def _choose_type_size(geometry: Geometry) -> float:
    size = max(0.04 * max(geometry.width, geometry.height), min(0.7, geometry.columns / 2.4))
    return min(size, _LARGEST_BETWEEN_ROWS) if geometry.height > geometry.rows else size


def _choose_place(first: float, last: float, arrows: Array, enough: float) -> float:
    """Return the middle, or an end if that is clearer of the entrances' arrows."""
    middle = (first + last) / 2
    places = (middle, min(first, middle), max(last, middle))
    return max(places, key=lambda x: float(np.abs(arrows - x).min(initial=enough)))
