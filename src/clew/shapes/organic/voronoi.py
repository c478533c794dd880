"""Find the Voronoi cells of points that lie one in each square of a rectangle.

All arithmetic is on whole numbers, so every platform finds the same neighbours.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from clew.core.rng import Rng

UNIT: Final = 1024  # the side of a square
NO_SITE: Final = -1

# No point is farther than a square's diagonal from a site, so no neighbour is two diagonals away.
_REACH: Final = 3
_FARTHEST_SQUARED: Final = 8 * UNIT * UNIT
_MOST: Final = 64


@final
class Voronoi:
    """`trace_cell` finds a cell. Its side `n` has the site `neighbours[n]` beyond it, and ends at
    the corner `xs[n]`, `ys[n]`. Sides go clockwise, and corners count from the cell's own site.
    """

    def __init__(self, width: i64, height: i64, rng: Rng) -> None:
        self._width: Final = width
        self._height: Final = height
        # Each site's place within its own square.
        self.site_xs: Final = vec[i32](
            [i32(1 + rng.below(UNIT - 1)) for _ in range(width * height)]
        )
        self.site_ys: Final = vec[i32](
            [i32(1 + rng.below(UNIT - 1)) for _y in range(width * height)]
        )
        self.neighbours: Final = vec[i64]([0] * _MOST)
        self.xs: Final = vec[i64]([0] * _MOST)
        self.ys: Final = vec[i64]([0] * _MOST)
        self._near: Final = vec[i64]([0] * _MOST)
        self._near_xs: Final = vec[i64]([0] * _MOST)
        self._near_ys: Final = vec[i64]([0] * _MOST)

    def trace_cell(self, column: i64, row: i64) -> i64:
        """Return how many sides the cell has."""
        count = self._gather_sites(column, row)
        near, xs, ys = self._near, self.xs, self.ys
        return trace_sides(near, self._near_xs, self._near_ys, count, self.neighbours, xs, ys)

    def relax_site(self, column: i64, row: i64) -> None:
        """Lloyd's step: move a site to its cell's centre of mass, as far as its square allows."""
        sides, xs, ys = self.trace_cell(column, row), self.xs, self.ys
        area: i64 = 0
        moment_x: i64 = 0
        moment_y: i64 = 0
        before = sides - 1
        for corner in range(sides):
            wedge = xs[before] * ys[corner] - ys[before] * xs[corner]
            area += wedge
            moment_x += (xs[before] + xs[corner]) * wedge
            moment_y += (ys[before] + ys[corner]) * wedge
            before = corner
        site = row * self._width + column
        self.site_xs[site] = _clamp_to_square(i64(self.site_xs[site]) + moment_x // (3 * area))
        self.site_ys[site] = _clamp_to_square(i64(self.site_ys[site]) + moment_y // (3 * area))

    def _gather_sites(self, column: i64, row: i64) -> i64:
        """List the sites that could be neighbours, and return how many there are."""
        width, height, site_xs, site_ys = self._width, self._height, self.site_xs, self.site_ys
        near, near_xs, near_ys = self._near, self._near_xs, self._near_ys
        own = row * width + column
        x, y = column * UNIT + i64(site_xs[own]), row * UNIT + i64(site_ys[own])
        count: i64 = 0
        for other_row in range(max(row - _REACH, i64(0)), min(row + _REACH + 1, height)):
            for other_column in range(
                max(column - _REACH, i64(0)), min(column + _REACH + 1, width)
            ):
                site = other_row * width + other_column
                dx = other_column * UNIT + i64(site_xs[site]) - x
                dy = other_row * UNIT + i64(site_ys[site]) - y
                near[count], near_xs[count], near_ys[count] = site, dx, dy
                count += i64(dx * dx + dy * dy <= _FARTHEST_SQUARED) & i64(site != own)
        # The site's mirror image in an edge of the rectangle makes that edge a side.
        count = self._add_mirror_site(count, -2 * x, 0)
        count = self._add_mirror_site(count, 0, -2 * y)
        count = self._add_mirror_site(count, 2 * (width * UNIT - x), 0)
        return self._add_mirror_site(count, 0, 2 * (height * UNIT - y))

    def _add_mirror_site(self, count: i64, dx: i64, dy: i64) -> i64:
        if abs(dx + dy) > _REACH * UNIT:
            return count
        self._near[count], self._near_xs[count], self._near_ys[count] = NO_SITE, dx, dy
        return count + 1


def trace_sides(
    near: vec[i64],
    near_xs: vec[i64],
    near_ys: vec[i64],
    count: i64,
    neighbours: vec[i64],
    xs: vec[i64],
    ys: vec[i64],
) -> i64:
    """Fill in a cell's sides from the sites that surround its own, and return their number."""
    first = current = _find_nearest_site(near_xs, near_ys, count)
    sides: i64 = 0
    while sides == 0 or current != first:
        following = _find_next_site(near_xs, near_ys, count, current)
        ax, ay = near_xs[current], near_ys[current]
        bx, by = near_xs[following], near_ys[following]
        # The centre of the circle through the three sites.
        turn, along = ax * by - ay * bx, bx * (bx - ax) + by * (by - ay)
        xs[sides] = (ax * turn - ay * along) // (2 * turn)
        ys[sides] = (ay * turn + ax * along) // (2 * turn)
        neighbours[sides] = near[current]
        sides += 1
        current = following
    return sides


def _find_nearest_site(xs: vec[i64], ys: vec[i64], count: i64) -> i64:
    best: i64 = 0
    least = xs[0] * xs[0] + ys[0] * ys[0]
    for other in range(count):
        distance = xs[other] * xs[other] + ys[other] * ys[other]
        if distance < least:
            best, least = other, distance
    return best


def _find_next_site(xs: vec[i64], ys: vec[i64], count: i64, current: i64) -> i64:
    """Find the site that first cuts off the side towards `current`, going clockwise.

    It cuts at `along / turn`. Of several that cut at one corner, the last has a side there.
    """
    ax, ay = xs[current], ys[current]
    best: i64 = 0
    best_along: i64 = 1
    best_turn: i64 = 0
    for other in range(count):
        bx, by = xs[other], ys[other]
        turn, along = ax * by - ay * bx, bx * (bx - ax) + by * (by - ay)
        later = along * best_turn - best_along * turn
        if i64(turn > 0) & i64(later <= 0) and (later < 0 or xs[best] * by > ys[best] * bx):
            best, best_along, best_turn = other, along, turn
    return best


def _clamp_to_square(place: i64) -> i32:
    return i32(min(max(place, i64(1)), i64(UNIT - 1)))
