"""Ends for a book's puzzles, which would be dull if all ran from corner to corner."""

import numpy as np

from clew.core import arrays
from clew.core.layout import Layout
from clew.core.rng import Rng
from clew.plane.chains import measure_lengths
from clew.shapes import get_shape, make_geometry

_FAR = 0.8  # of the farthest that the finish could be


def place_varied_ends(layout: Layout) -> Layout:
    """Put the ends far apart, anywhere at the outer wall. Half of circles finish in the middle."""
    rng, geometry = Rng(layout.seed or 0), make_geometry(layout.grid)
    rim = arrays.as_array(layout.list_outer_cells()).astype(int)
    places = geometry.get_centres(rim)
    if layout.is_masked:  # not at a hole: the outermost cell in each of some directions
        headings = np.array([(x, y) for x in range(-2, 3) for y in range(-2, 3) if x or y])
        outermost = np.unique((places[:, None] * headings).sum(axis=2).round(6).argmax(axis=0))
        rim, places = rim[outermost], places[outermost]
    start = rng.below(len(rim))
    if get_shape(layout.grid).is_round and not layout.is_masked and rng.below(2):
        return layout.with_ends(int(rim[start]), layout.finishes)
    away = measure_lengths(places - places[start]).round(6)
    far = rim[away >= _FAR * away.max()]
    return layout.with_ends(int(rim[start]), (int(far[rng.below(len(far))]),))
