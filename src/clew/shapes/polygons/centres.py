"""Find a centre inside each of a user's polygons, and how far it is from the walls."""

import numpy as np

from clew.core.arrays import Array
from clew.plane.chains import cross, measure_lengths
from clew.shapes.polygons.rings import Rings, dot, make_separate_rings, sum_groups
from clew.shapes.polygons.triangulation import triangulate


def find_centres(rings: Rings) -> Array:
    """Take the centre of mass if it is well inside every side; else that of the fattest part."""
    starts, ends = rings.offsets
    wedges = cross(starts, ends)
    moments = [sum_groups(axis * wedges, rings.counts) for axis in (starts + ends).T]
    middles = np.column_stack(moments) / (6 * rings.areas)[:, None]
    own = middles.repeat(rings.counts, axis=0)
    least = (0.05 * rings.widths).repeat(rings.counts) * measure_lengths(ends - starts)
    is_clear = np.logical_and.reduceat(cross(starts - own, ends - own) / 2 > least, rings.firsts)
    centres: Array = rings.starts[rings.firsts] + middles
    if not is_clear.all():
        centres[~is_clear] = find_centres(_find_fattest_parts(rings, np.flatnonzero(~is_clear)))
    return centres


def measure_room(rings: Rings, centres: Array) -> float:
    """Return the least distance from any centre to a side of its own polygon."""
    own, along = centres.repeat(rings.counts, axis=0), rings.vectors
    shares = (dot(own - rings.starts, along) / dot(along, along)).clip(0, 1)
    return float(measure_lengths(rings.starts + shares[:, None] * along - own).min())


def _find_fattest_parts(rings: Rings, numbers: Array) -> Rings:
    """Return the widest triangle of each of those polygons."""
    polygons = (rings.starts[rings.firsts[n] :][: rings.counts[n]] for n in numbers)
    triangles = np.vstack([corners[triangulate(corners)] for corners in polygons])
    owners = numbers.repeat(rings.counts[numbers] - 2)
    order = np.lexsort((-_make_triangles(triangles).widths, owners))
    return _make_triangles(triangles[order[np.searchsorted(owners, numbers)]])


def _make_triangles(corners: Array) -> Rings:
    return make_separate_rings(corners.reshape(-1, 2), np.full(len(corners), 3))
