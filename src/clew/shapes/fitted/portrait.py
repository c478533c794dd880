"""Make cells whose size and wall thickness follow the tones of a photograph."""

from math import sqrt

import numpy as np

from clew.core.arrays import Array
from clew.core.rng import Rng
from clew.plane import bitmaps, figures
from clew.shapes.fitted import assembly, covering, silhouette
from clew.shapes.fitted.mosaic import UNIT, Mosaic
from clew.shapes.fitted.silhouette import MARGIN, PIXELS
from clew.shapes.polygons.rings import list_next_corners

_SCALE = 0.5  # the darkest cells are drawn this large
_WIDEST = 1.7  # the palest cells, beside the darkest
_LEAST_INK, _MOST_INK = 0.055, 0.56  # shares of the paper
_WALL_IN_A_CELL = 1.24  # their length, in a perfect maze of such cells
_NARROWEST_DOOR = 0.52
_SHARPENING = 0.7  # so that eyes and lips survive cells of their own size
_TONES = 20


def make_portrait(tones: Array, cells: float, rng: Rng) -> Mosaic:
    darkness = _measure_darkness(tones)
    area = cells / float(np.mean(_choose_spacings(darkness) ** -2.0))
    width, height = (
        max(round(side * sqrt(area / tones.size) * PIXELS), 4 * PIXELS)
        for side in tones.shape[::-1]
    )
    darkness = bitmaps.resample(darkness, width, height)
    spacings = _choose_spacings(bitmaps.box_blur(darkness, PIXELS // 2))
    frame = silhouette.from_polygon(figures.make_box(width / PIXELS, height / PIXELS))
    sides = covering.scatter_cells(np.pad(spacings, MARGIN * PIXELS), rng, 8)
    mosaic = assembly.fit_cells(frame, sides, _NARROWEST_DOOR, _SCALE)

    detail = bitmaps.box_blur(darkness, 1)
    detail += _SHARPENING * (detail - bitmaps.box_blur(darkness, 3 * PIXELS))
    corners = mosaic.corners[:, :2]
    middles = (corners + corners[list_next_corners(mosaic.cells[:, 2])]) * (
        PIXELS / _SCALE / UNIT / 2
    )
    x, y = middles.astype(int).clip(0, (width - 1, height - 1)).T
    ink = _LEAST_INK + (_MOST_INK - _LEAST_INK) * detail[y, x].clip(0, 1)
    walls = spacings[y, x] * ink * (1 + 0.45 * ink) / _WALL_IN_A_CELL  # thick walls overlap
    steps = np.rint(np.sqrt(walls) * _TONES) / _TONES  # few weights, for few layers
    mosaic.corners[:, 3] = np.rint(steps * steps * (_SCALE * UNIT))
    return mosaic


def _measure_darkness(tones: Array) -> Array:
    """Stretch the tones to run from 0 to 1, whatever the photograph's own contrast."""
    darkest, palest = np.percentile(tones, (2, 96))
    found: Array = ((palest - tones) / max(palest - darkest, 16)).clip(0, 1)
    return found


def _choose_spacings(darkness: Array) -> Array:
    return _WIDEST + (1 - _WIDEST) * darkness
