"""A tiling is a set of polygons that a user gives as the cells of a maze."""

from collections.abc import Iterable
from functools import cached_property
from hashlib import sha256
from itertools import islice
from typing import TYPE_CHECKING, Any

import numpy as np

from clew import checks
from clew.core.arrays import Array
from clew.errors import OptionError
from clew.shapes.polygons.block import Point
from clew.shapes.polygons.doors import build_outlines
from clew.shapes.polygons.joining import join_polygons

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

MAX_POLYGONS = 200_000
MAX_CORNERS = 100


class Tiling:
    """Your own polygons as the cells of a maze. Pass a tiling to `clew.generate` as `shape`.

    Two polygons are neighbours if they share part of an edge, even if their corners do not meet. In
    the maze, polygon `n` has the position `(n, 0)`.

    Args:
        polygons: Up to 200,000 polygons. Each is a list of 3 to 100 corners `(x, y)`, clockwise or
            anticlockwise, in any unit, with y pointing down.

    Raises:
        OptionError: The polygons overlap, or are not all connected.

    >>> bricks = [[(x, y), (x + 2, y), (x + 2, y + 1), (x, y + 1)]
    ...           for y in range(3) for x in range(y % 2, 8, 2)]
    >>> clew.generate(shape=clew.Tiling(bricks), seed=1)
    <Maze tiling 12 cells, seed 1>
    >>> clew.Tiling(bricks).polygons[0]
    ((0.0, 0.0), (2.0, 0.0), (2.0, 1.0), (0.0, 1.0))
    """

    def __init__(self, polygons: "Iterable[ArrayLike]") -> None:
        given = list(
            islice(checks.check_iterable("a tiling", polygons, "polygons"), MAX_POLYGONS + 1)
        )
        if not 1 <= len(given) <= MAX_POLYGONS:
            raise OptionError(f"a tiling must have from 1 to {MAX_POLYGONS:,} polygons")
        self._points, self._counts = _check_polygons(given)
        self.outlines = build_outlines(join_polygons(self._points, self._counts))

    @cached_property
    def polygons(self) -> tuple[tuple[Point, ...], ...]:
        """The polygons, as tuples of corners."""
        corners = zip(*self._points.T.tolist(), strict=True)
        return tuple(tuple(islice(corners, count)) for count in self._counts.tolist())

    @cached_property
    def _key(self) -> tuple[bytes, bytes]:
        return self._points.tobytes(), self._counts.tobytes()

    def fields(self) -> dict[str, Any]:
        """Return the fields that describe this tiling in a maze's JSON file, as a dict.

        >>> clew.Tiling([[(0, 0), (1, 0), (0, 1)]]).fields()
        {'polygons': (((0.0, 0.0), (1.0, 0.0), (0.0, 1.0)),)}
        """
        return {"polygons": self.polygons}

    def __len__(self) -> int:
        return len(self._counts)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tiling) and (self is other or self._key == other._key)

    def __hash__(self) -> int:
        return hash(self._key)

    def __reduce__(self) -> tuple[Any, ...]:
        return Tiling, (self.polygons,)

    def __repr__(self) -> str:
        digest = sha256(repr(self.polygons).encode()).hexdigest()[:12]
        return f"<Tiling of {len(self)} polygons, {digest}>"


def _check_polygons(polygons: list[Any]) -> tuple[Array, Array]:
    """Return all the corners, and how many each polygon has."""
    checked: list[Array] = []
    try:
        for number, polygon in enumerate(polygons):
            checked.append(_check_corners(number, polygon))
    except OptionError:
        _join_finite_corners(checked)  # a fault in an earlier polygon is reported first
        raise
    return _join_finite_corners(checked)


def _check_corners(number: int, polygon: Any) -> Array:
    try:
        corners = np.array(polygon)
    except (ValueError, TypeError):
        corners = np.empty(0)
    if corners.shape[1:] != (2,) or corners.dtype.kind not in "iuf":
        raise OptionError(
            f"polygon {number} must be a list of corners (x, y), not {checks.format_value(polygon)}"
        )
    if not 3 <= len(corners) <= MAX_CORNERS:
        raise OptionError(f"polygon {number} must have from 3 to {MAX_CORNERS} corners")
    return corners


def _join_finite_corners(polygons: list[Array]) -> tuple[Array, Array]:
    points = np.concatenate([np.empty((0, 2)), *polygons], dtype=float)
    counts = np.fromiter(map(len, polygons), int)
    for at in np.flatnonzero(~(np.abs(points) < 1e100)):
        number = np.searchsorted(np.cumsum(counts), at // 2, "right")
        raise OptionError(f"polygon {number} has a corner that is not a finite number")
    return points + 0.0, counts  # -0.0 would print differently
