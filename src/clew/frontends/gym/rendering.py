"""Draw an observation's tiles as text or as pixels, for a person to watch."""

import numpy as np

from clew.core.arrays import Array
from clew.core.emblems import EMBLEMS
from clew.render import colors
from clew.render.text.overlays import ARROW_LETTERS

_KEYS = "".join(emblem.letter for emblem in EMBLEMS)
_LETTERS = np.array([*" #@F", *_KEYS, *_KEYS.upper(), *ARROW_LETTERS["ascii"]])

_Y, _X = np.mgrid[-5.5:6, -5.5:6]
_SQUARE = np.ones(_X.shape, bool)
_CROSS = np.minimum(np.abs(_X), np.abs(_Y)) < 2  # so that a finish differs from the player in grey
_TRIANGLE = 2 * np.abs(_Y) <= 5.5 - _X
_SHAPES = [
    (_SQUARE, colors.WHITE),
    (_SQUARE, (30, 34, 52)),
    (_SQUARE, colors.START),
    (_CROSS, colors.FINISH),
    *((np.hypot(_X, _Y) < 4, emblem.color) for emblem in EMBLEMS),
    *((_SQUARE, emblem.color) for emblem in EMBLEMS),
    *((np.rot90(_TRIANGLE, -direction), EMBLEMS[0].color) for direction in range(4)),
]
_SPRITES = np.array(
    [np.where(s[:, :, None], color, colors.WHITE) for s, color in _SHAPES], np.uint8
)


def spell_tiles(tiles: Array) -> str:
    return "".join("".join(row) + "\n" for row in _LETTERS[tiles])


def paint_tiles(tiles: Array) -> Array:
    pixels: Array = _SPRITES[tiles].swapaxes(1, 2).reshape(len(tiles) * len(_X), -1, 3)
    return pixels
