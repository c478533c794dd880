"""Convert colours and lines to the rows of floats that the shaders take."""

from collections.abc import Sequence

import numpy as np

from clew.core.arrays import Array

Tint = tuple[float, float, float, float]


def parse_tint(code: str, alpha: float = 1) -> Tint:
    return make_tint(bytes.fromhex(code), alpha)


def make_tint(color: Sequence[int], alpha: float = 1) -> Tint:
    red, green, blue = (part / 255 for part in color)
    return red, green, blue, alpha


def make_ink_rows(lines: Array, radius: float, color: Tint) -> Array:
    """Make rows for an ink buffer, from lines of four numbers or dots of two."""
    rows = np.empty((len(lines), 9))
    rows[:, :2], rows[:, 2:4], rows[:, 4:] = lines[:, :2], lines[:, -2:], (radius, *color)
    return rows
