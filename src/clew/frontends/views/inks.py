"""Convert colours and lines to the rows of floats that the shaders take."""

from collections.abc import Sequence

import numpy as np

from clew.core.arrays import Array

Tint = tuple[float, float, float, float]


def tint(code: str, alpha: float = 1) -> Tint:
    return tint_of(bytes.fromhex(code), alpha)


def tint_of(color: Sequence[int], alpha: float = 1) -> Tint:
    red, green, blue = (part / 255 for part in color)
    return red, green, blue, alpha


def ink(lines: Array, radius: float, color: Tint) -> Array:
    """Make rows for an ink buffer, from lines of four numbers or dots of two."""
    rows = np.empty((len(lines), 9))
    rows[:, :2], rows[:, 2:4], rows[:, 4:] = lines[:, :2], lines[:, -2:], (radius, *color)
    return rows
