"""Clear a tiling's sides from along the outline, so that walls meet it head on.

A side that nowhere gets far from the outline would only cut off a sliver, and is dropped. A side
that is left ending near the outline is carried on to it.
"""

import numpy as np

from clew.core.arrays import Array
from clew.plane import intersections
from clew.plane.chains import measure_lengths, number_points
from clew.shapes.fitted.silhouette import Silhouette
from clew.shapes.polygons.rings import dot

_NEAR = 0.53
_SAMPLES = np.array([0, 1, 0.25, 0.5, 0.75])[:, None]


def trim_sides(sides: Array, outline: Array, silhouette: Silhouette) -> Array:
    """`outline` is the silhouette's outline, cut into short pieces."""
    points = (sides[:, None, :2] * (1 - _SAMPLES) + sides[:, None, 2:] * _SAMPLES).reshape(-1, 2)
    is_near, feet = _project_onto_outline(points, outline)
    is_within = (silhouette.contains(points) & ~is_near).reshape(len(sides), -1)
    is_near, feet = is_near.reshape(len(sides), -1), feet.reshape(len(sides), -1, 2)
    is_touched = (is_within | is_near).any(axis=1)
    sides, is_kept = sides[is_touched], is_within[is_touched].any(axis=1)
    is_near, feet = is_near[is_touched, :2].ravel(), feet[is_touched, :2].reshape(-1, 2)

    ends = sides.reshape(-1, 2)
    corners = number_points(ends).reshape(-1, 2)
    shallow = np.unique(corners.ravel()[is_near])
    shallow = shallow[intersections.are_inside(ends[shallow], silhouette.rings.to_lines())]
    while True:  # a corner whose way to the outline is blocked keeps its own sides
        loose = shallow[np.isin(shallow, corners[is_kept])]
        stubs = np.hstack([ends[loose], feet[loose]])
        lines = np.vstack([stubs, sides[is_kept]])
        stub, other, share, _ = intersections.find_intersections(stubs, lines)
        blocked = loose[stub[(share > 1e-4) & (stub != other)]]
        if not len(blocked):
            return lines
        shallow = np.setdiff1d(shallow, blocked)
        is_kept = is_kept | np.isin(corners, blocked).any(axis=1)


def _project_onto_outline(points: Array, outline: Array) -> tuple[Array, Array]:
    """Return which points are near the outline, and for those the nearest place just outside."""
    piece, point = intersections.find_close_pairs(
        intersections.find_midpoints(outline) * 0.8, points * 0.8
    )
    lines, own = outline.take(piece, axis=0), points.take(point, axis=0)
    start, along = lines[:, :2], lines[:, 2:] - lines[:, :2]
    size = measure_lengths(along)[:, None]
    share = dot(own - start, along)[:, None] / size**2
    nearest = start + along * (0.5 + 0.4 * (2 * share - 1) / np.maximum(np.abs(2 * share - 1), 1))
    away, least = measure_lengths(nearest - own), np.full(len(points), np.inf)
    np.minimum.at(least, point, away)
    best = np.flatnonzero(away == least[point])
    best = best[np.unique(point[best], return_index=True)[1]]
    is_near, feet = np.zeros(len(points), bool), np.zeros(points.shape)
    is_near[point[best]] = away[best] < _NEAR
    feet[point[best]] = nearest[best] + 0.002 * along[best, ::-1] * (1, -1) / size[best]
    return is_near, feet
