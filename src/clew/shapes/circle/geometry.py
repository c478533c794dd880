"""Where rings are drawn. Ring r lies between the radii r and r + 1, so ring 0 is a disc."""

import numpy as np

from clew.core.arrays import Array
from clew.core.grid import Grid
from clew.core.layout import Gap
from clew.shapes.circle.grid import ANTICLOCKWISE, CLOCKWISE, INWARD, OUTWARD
from clew.shapes.geometry import Geometry
from clew.shapes.strokes import Strokes, make_chords, split_arcs

_TOP = -np.pi / 2
_POINTS_ON_AN_ARC = 8
_WIDEST_CHORD = np.pi / 24


class CircleGeometry(Geometry):
    first_corners = dict.fromkeys(range(6), 0)
    clearance = 0.85
    is_regular = False

    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self.width = self.height = 2 * self.rows
        lengths = [grid.get_row_length(ring) for ring in range(self.rows)]
        self._lengths = np.array([*lengths, max(lengths[-1], 6)])

    def _to_polar(self, cells: Array) -> tuple[Array, Array, Array]:
        """Return each cell's ring, its first angle, and the angle that it spans."""
        index, ring = self.get_columns_and_rows(cells)
        span = 2 * np.pi / self._lengths[ring]
        return ring, _TOP + index * span, span

    def _to_cartesian(self, radius: Array, angle: Array) -> Array:
        return np.stack([radius * axis(angle) + self.rows for axis in (np.cos, np.sin)], -1)

    def _make_arcs(self, radius: Array, first: Array, last: Array) -> Array:
        centre = np.full(len(radius), self.rows)
        return np.column_stack([centre, centre, radius, first, last])

    def get_centres(self, cells: Array) -> Array:
        ring, angle, span = self._to_polar(cells)
        return self._to_cartesian(_get_middle_radius(ring), angle + span / 2)

    def find_cells_near(self, middle: Array, reach: Array, level: int) -> Array:
        radius, margin = np.hypot(*(middle - self.rows)), np.hypot(*reach) + 2
        first, last = (int(np.clip(radius + way, 0, self.rows - 1)) for way in (-margin, margin))
        cells = np.arange(self._row_starts[first], self._row_starts[last] + self._lengths[last])
        found: Array = cells[(np.abs(self.get_centres(cells) - middle) < reach + 1.5).all(axis=1)]
        return found

    def make_outlines(self, cells: Array) -> Array:
        ring, angle, span = (column[:, None] for column in self._to_polar(cells))
        shares = np.linspace(0, 1, _POINTS_ON_AN_ARC)
        sector = self._to_cartesian(
            ring + np.repeat([1, 0], len(shares)), angle + span * np.r_[shares, shares[::-1]]
        )
        disc = self._to_cartesian(np.array(1.02), np.arange(2 * len(shares)) * np.pi / len(shares))
        return np.where(ring[..., None] == 0, disc, sector)

    def make_sides(self, cells: Array, direction: int) -> Strokes:
        """Make lines for the cells where that side is a spoke, and arcs for the others."""
        ring, angle, span = self._to_polar(cells)
        outward = (ring == 0) | (direction < CLOCKWISE)
        part = 2 * np.pi / self._lengths[ring + 1]
        first = angle + (direction - OUTWARD) * part
        arcs = self._make_arcs(ring + 1, first, first + part)[outward]
        ring, angle, span = ring[~outward], angle[~outward], span[~outward]
        if direction == INWARD:
            return Strokes(arcs=np.vstack([arcs, self._make_arcs(ring, angle, angle + span)]))
        angle = angle + span * (direction != ANTICLOCKWISE)
        return Strokes(
            np.hstack([self._to_cartesian(ring, angle), self._to_cartesian(ring + 1, angle)]), arcs
        )

    def make_edges(self, cells: Array, direction: int, thickness: float) -> Array:
        is_centre = cells == self.grid.get_row_start(0)
        centre, others = (
            np.vstack(
                [
                    lines,
                    make_chords(
                        split_arcs(arcs, np.maximum(_WIDEST_CHORD, 1.2 * thickness / arcs[:, 2]))
                    ),
                ]
            )
            for lines, arcs in (
                self.make_sides(cells[c], direction) for c in (is_centre, ~is_centre)
            )
        )
        backward = direction in (CLOCKWISE, INWARD)
        return np.vstack([centre, others[:, [2, 3, 0, 1]] if backward else others])

    def make_route_line(self, route: Array) -> Strokes:
        """Follow the middle of a ring, and change rings at the outer cell's middle."""
        ring, angle, span = self._to_polar(route)
        middle = angle + span / 2
        turn = _wrap_angle(np.diff(middle))
        change = np.diff(ring)
        crossing = middle[:-1] + turn * np.select([change > 0, change == 0], [1, 0.5], 0)
        entered = middle + _wrap_angle(np.r_[middle[0], crossing] - middle)
        left = middle + _wrap_angle(np.r_[crossing, middle[-1]] - middle)
        arcs = self._make_arcs(
            _get_middle_radius(ring), np.minimum(entered, left), np.maximum(entered, left)
        )
        spokes = [
            self._to_cartesian(_get_middle_radius(rings), crossing)
            for rings in (ring[:-1], ring[1:])
        ]
        bends = (ring > 0) & (np.abs(entered - left) > 1e-9)
        return Strokes(np.hstack(spokes)[change != 0], arcs[bends])

    def locate_doorway(self, gap: Gap) -> tuple[Array, Array]:
        side = self.make_sides(np.array([gap[0]]), gap[1])
        if len(side.lines):
            return super().locate_doorway(gap)
        _, _, radius, first, last = side.arcs[0]
        middle = self._to_cartesian(radius, (first + last) / 2)
        outward = (middle - self.rows) / radius
        return middle, outward if radius > self.grid.get_row(gap[0]) else -outward


def _get_middle_radius(ring: Array) -> Array:
    return np.where(ring == 0, 0, ring + 0.5)


def _wrap_angle(angle: Array) -> Array:
    return (angle + np.pi) % (2 * np.pi) - np.pi
