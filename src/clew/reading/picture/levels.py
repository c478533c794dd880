"""Notice the levels of one maze, drawn side by side. The stairs between them cannot be read."""

import numpy as np

from clew.core.arrays import Array
from clew.plane import bitmaps

_SHORTEST_WALL = 1.8  # corridors; smaller pieces are arrows and letters
_SPACING = (1.5, 5)  # corridors between two levels


def has_levels(ink: Array, corridor: float, ends: list[Array]) -> bool:
    """Whether the walls stand in columns of one width, and no one of those holds both `ends`."""
    found = bitmaps.label_components(ink, diagonal=True)
    is_inked = np.zeros(ink.shape[1] + 2, bool)
    for left, _, right, _ in found.boxes[found.sizes.max(axis=1) > _SHORTEST_WALL * corridor]:
        is_inked[left + 1 : right + 1] = True
    lefts, rights = np.flatnonzero(np.diff(is_inked)).reshape(-1, 2).T
    widths, spaces = (rights - lefts) / corridor, (lefts[1:] - rights[:-1]) / corridor
    if len(widths) < 2 or widths.min() < _SHORTEST_WALL or np.ptp(widths) > 0.6:
        return False
    columns = {int(np.abs((lefts + rights) / 2 - x).argmin()) for x, _ in ends}
    is_told_apart = len(ends) == 2 and len(columns) == 1
    return not is_told_apart and bool(((spaces > _SPACING[0]) & (spaces < _SPACING[1])).all())
