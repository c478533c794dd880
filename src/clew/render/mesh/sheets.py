"""Rasterise thick lines and areas, and trace the contours of their union."""

from math import ceil
from typing import Any

import numpy as np

from clew.core.arrays import Array
from clew.plane import figures
from clew.plane.chains import Chains, chain_rings
from clew.shapes.geometry import Geometry

TAB_WIDTH = 0.35  # cells
_MOST_PIXELS = 16_000_000  # unless thin walls or many cells need more
_BAND_PIXELS = 1 << 23  # that are traced at once, at about 36 bytes each
_LIP = 2.5  # pixels
_TOLERANCE = 0.12  # pixels


class Sheet:
    """Pixels that cover a maze and a margin of one cell. Lines and rings are in cells."""

    def __init__(self, geometry: Geometry, thickness: float) -> None:
        size = np.array([geometry.width, geometry.height]) + 2
        finest = min(max(40, 5 / thickness), (_MOST_PIXELS / size.prod()) ** 0.5)
        self._scale = max(finest, 2 / thickness, 10)
        self._radius = thickness * self._scale / 2
        self._width, self._height = (ceil(side * self._scale) for side in size)

    def trace_walls(self, walls: Array) -> Chains:
        return self._trace_rings(np.empty((0, 4)), [(walls, self._radius)])

    def trace_plate(self, outline: Array, outer_walls: Array, tabs: Array) -> Chains:
        """Trace the area inside `outline`, with a lip round the outer walls, and the tabs."""
        strokes = [(outer_walls, self._radius + _LIP), (tabs, TAB_WIDTH * self._scale / 2)]
        return self._trace_rings(outline, strokes)

    def _trace_rings(self, outline: Array, strokes: list[tuple[Array, float]]) -> Chains:
        """Each stroke is some lines, and their radius in pixels."""
        outline = (outline + 1) * self._scale
        strokes = [((lines + 1) * self._scale, radius) for lines, radius in strokes]
        step = max(_BAND_PIXELS // self._width, 1)
        if self._height <= step:
            rings = figures.trace_contours(self._draw_rows(outline, strokes, 0, step), _TOLERANCE)
        else:  # each band shares its last row with the next, so that their contours meet
            pieces = (
                _trace_lines(self._draw_rows(outline, strokes, top, step + 1)) + (0, top, 0, top)
                for top in range(0, self._height - 1, step)
            )
            rings = chain_rings(np.vstack([*pieces]))
        rings = rings.select_chains(np.abs(rings.measure_areas()) > 2)
        # A slight bend in the plane, so that no three corners of two rings lie in line.
        points = rings.points / self._scale - 1
        return rings._replace(points=points + 3e-4 * np.sin(points[:, ::-1] * 7.3 + points * 3.1))

    def _draw_rows(
        self, outline: Array, strokes: list[tuple[Array, float]], top: int, count: int
    ) -> Array:
        size = self._width, min(count, self._height - top)

        def select_lines(lines: Array, reach: float) -> Array:
            ys = lines[:, 1::2] - top
            is_near = (ys > -reach).any(axis=1) & (ys < size[1] + reach).any(axis=1)
            found: Array = lines[is_near] - (0, top, 0, top)
            return found

        covered = figures.rasterise_area(select_lines(outline, 1), *size)
        for lines, radius in strokes:
            drawn = figures.rasterise_lines(select_lines(lines, radius + 1), radius, *size)
            covered = np.maximum(covered, drawn)
        return covered


def _trace_lines(covered: Array) -> Array:
    """Trace contours that may run off the top or the bottom, and return them as loose lines."""
    from contourpy import contour_generator

    found: Any = contour_generator(z=covered, line_type="ChunkCombinedOffset").lines(127.5)
    (points,), (firsts,) = found
    if points is None:
        return np.empty((0, 4))
    return Chains(points + 0.5, firsts.astype(int)).simplify(_TOLERANCE).to_lines()
