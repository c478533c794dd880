"""Compute a heat map, which shades each cell by its distance from the start."""

import numpy as np

from clew.core.arrays import Array, as_array
from clew.core.layout import Layout
from clew.render.colors import HEAT_LEVELS
from clew.rules.search import measure_distances


def measure_heat_levels(layout: Layout) -> Array:
    """Return a level for each cell index, or -1 where the cell cannot be reached."""
    steps = as_array(measure_distances(layout, (layout.start,)))
    levels = steps * ((HEAT_LEVELS - 1) / max(int(steps.max()), 1))
    return np.where(steps < 0, -1, levels.astype(np.int16))
