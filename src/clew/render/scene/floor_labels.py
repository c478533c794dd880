"""Number the floors of a maze, each beneath its plan and beside a sign for stairs."""

import numpy as np

from clew.core.arrays import Array
from clew.plane.chains import list_polygon_sides
from clew.render.scene.layers import Area, Ink, Label, Layer, Stamp
from clew.shapes.geometry import Geometry

_STEPS = np.array([(0, 3), (0, 2), (1, 2), (1, 1), (2, 1), (2, 0), (3, 0), (3, 3)]) / 3
_SIGN, _SPACE = 0.72, 0.2  # shares of the type's size; the sign is as high as a digit
_BELOW_THE_WALL, _CLEAR = 0.35, 0.25  # cells
_LARGEST_BETWEEN_ROWS = 1.0


def measure_label_room(geometry: Geometry) -> float:
    """Return how far the labels reach below the maze, in cells, if nothing is in their way."""
    return _BELOW_THE_WALL + _choose_type_size(geometry) if geometry.levels > 1 else 0


def draw_floor_labels(geometry: Geometry, outside: list[Layer]) -> tuple[list[Layer], float]:
    """Return the labels, clear of the arrows and icons `outside`, and the room that they need.

    The digits are outlines, so they look the same in every format and need no font.
    """
    if geometry.levels == 1:
        return [], 0
    from clew.render import fonts  # only now, since the studio must fetch them

    font, size = fonts.load(fonts.BOLD), _choose_type_size(geometry)
    obstacles = np.array([*map(_measure_bounds, outside)]).reshape(-1, 2, 2)
    lines, room = [], measure_label_room(geometry)
    for level in range(geometry.levels):
        text = str(level + 1)
        digits = font.measure(text) * size
        extent = np.array([(_SIGN + _SPACE) * size + digits, _SIGN * size])
        corner = _choose_corner(geometry, level, extent, obstacles)
        number = Label("stairs", text, corner + extent * (1, 0.5) - (digits / 2, 0), size, font)
        lines += [list_polygon_sides(_STEPS * _SIGN * size + corner), number.to_area().lines]
        room = max(room, round(float(corner[1]) + size - geometry.height, 6) - _CLEAR / 2)
    return [Area("stairs", np.vstack(lines))], room


def _choose_type_size(geometry: Geometry) -> float:
    size = max(0.04 * max(geometry.width, geometry.height), min(0.7, geometry.columns / 2.4))
    return min(size, _LARGEST_BETWEEN_ROWS) if geometry.height > geometry.rows else size


def _choose_corner(geometry: Geometry, level: int, extent: Array, obstacles: Array) -> Array:
    """Place a label in the middle; else to one side; else, in the last row, below all others."""
    (left, _), (right, bottom) = geometry.get_level_box(level)
    middle, top = (left + right - extent[0]) / 2, bottom + _BELOW_THE_WALL
    corners = np.array([(x, top) for x in (middle, left, right - extent[0])])
    for corner in corners:
        meets = (obstacles[:, 0] < corner + extent + _CLEAR) & (obstacles[:, 1] > corner - _CLEAR)
        if not meets.all(axis=1).any():
            return np.array(corner)
    if bottom == geometry.height:
        return np.array([middle, obstacles[:, 1, 1].max() + _CLEAR])
    nearest = np.abs(corners[:, None] + extent / 2 - obstacles.mean(axis=1)).sum(axis=2).min(axis=1)
    return np.array(corners[nearest.round(6).argmax()])


def _measure_bounds(layer: Layer) -> Array:
    if isinstance(layer, Stamp):
        return np.array([layer.corner, layer.corner + layer.size])
    assert isinstance(layer, Ink | Area)
    points = (layer.strokes.lines if isinstance(layer, Ink) else layer.lines).reshape(-1, 2)
    return np.array([points.min(axis=0), points.max(axis=0)])
