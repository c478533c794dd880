"""Fill the rings that strips leave, inside cells and at posts, with triangle fans."""

from collections.abc import Iterator

import numpy as np

from clew.core.arrays import Array
from clew.errors import OptionError
from clew.plane.chains import cross
from clew.render.mesh.strips import TOO_THICK
from clew.shapes.polygons.triangulation import triangulate

_NO_FAN = -1


class Fans:
    """The triangles of all cells, or of all posts. Each half-edge stores only its fan's apex."""

    def __init__(self, anticlockwise: Array, are_posts: bool) -> None:
        self._anticlockwise, self._are_posts = anticlockwise, are_posts
        self._apexes = np.full(len(anticlockwise), _NO_FAN, np.int32)
        self.clipped: list[Array] = []  # the triangles of rings that are too bent for a fan

    def list_rings(self, halves: Array) -> Iterator[Array]:
        """Yield the rings whose lowest half-edge is one of those, as clockwise rows of tables."""
        walked = halves[:, None]
        while len(walked):
            reached = self._get_following(walked[:, -1])
            if len(rings := walked[reached == walked[:, 0]]):
                yield rings[:, ::-1] if self._are_posts else rings
            goes_on = reached > walked[:, 0]
            walked = np.column_stack([walked[goes_on], reached[goes_on]])

    def fill_from_corners(self, rings: Array) -> None:
        """The rings must be convex."""
        self._apexes[rings] = rings[:, :1]

    def fill_from_middles(self, rings: Array, points: Array, first: int) -> int:
        """Fan each ring from a new point in its middle, or use ear clipping if it is too bent.

        Store the new points in `points` from `first` on, and return how many there are.
        """
        corners = points.take(rings, axis=0)
        if rings.shape[1] == 3:  # a triangle needs no fan
            _check_unflipped(corners)
            self.fill_from_corners(rings)
            return 0
        middles = np.einsum("ijk->ik", corners) / rings.shape[1]
        spokes = corners - middles[:, None]
        is_bent = _are_flipped(spokes, np.roll(spokes, -1, axis=1)).any(axis=1)
        for ring in rings[is_bent]:
            self.clipped.append(ring[triangulate(points[ring])])
            _check_unflipped(points[self.clipped[-1]])
        numbers = first + np.arange(np.count_nonzero(~is_bent))
        points[numbers], self._apexes[rings[~is_bent]] = middles[~is_bent], numbers[:, None]
        return len(numbers)

    def list_triangles(self, halves: Array) -> Array:
        """List the triangles of the fans that begin at those half-edges."""
        apexes, following = self._apexes.take(halves), self._get_following(halves)
        is_kept = (apexes != _NO_FAN) & (apexes != halves) & (apexes != following)
        ends = (following, halves) if self._are_posts else (halves, following)
        return np.column_stack([each.compress(is_kept) for each in (apexes, *ends)])

    def _get_following(self, halves: Array) -> Array:
        """This goes anticlockwise round a post, and clockwise round a cell."""
        return self._anticlockwise.take(halves if self._are_posts else halves ^ 1)


def _are_flipped(first: Array, second: Array) -> Array:
    return cross(first, second) < 1e-9


def _check_unflipped(triangles: Array) -> None:
    if _are_flipped(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0]).any():
        raise OptionError(TOO_THICK)
