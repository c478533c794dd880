"""Ends for a book's puzzles, which would be dull if all ran from corner to corner."""

import numpy as np

from clew.core import arrays
from clew.core.layout import Layout
from clew.core.rng import Rng
from clew.plane.chains import lengths
from clew.shapes import geometry_of, shape_of

_FAR = 0.8  # of the farthest that the finish could be


def place_varied_ends(layout: Layout) -> Layout:
    """Put the ends far apart, anywhere at the outer wall. Half of circles finish in the middle."""
    rng, geometry = Rng(layout.seed or 0), geometry_of(layout.grid)
    rim = arrays.view(layout.at_outer_wall()).astype(int)
    places = geometry.centres(rim)
    if layout.masked:  # not at a hole: the outermost cell in each of some directions
        headings = np.array([(x, y) for x in range(-2, 3) for y in range(-2, 3) if x or y])
        outermost = np.unique((places[:, None] * headings).sum(axis=2).round(6).argmax(axis=0))
        rim, places = rim[outermost], places[outermost]
    start = rng.below(len(rim))
    if shape_of(layout.grid).is_round and not layout.masked and rng.below(2):
        return layout.with_ends(int(rim[start]), layout.finishes)
    away = lengths(places - places[start]).round(6)
    far = rim[away >= _FAR * away.max()]
    return layout.with_ends(int(rim[start]), (int(far[rng.below(len(far))]),))
