"""Where marks stand, so that none covers another. Lengths are in cells.

A mark that has a cell to itself stands in the middle, at its usual size. Marks that share a cell,
or stand beside a door or on a bridge, each get a circle of the free floor, and shrink to fit it.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from clew.core.arrays import Array
from clew.core.bits import DOWN, UP
from clew.core.layout import Layout
from clew.plane import meeting
from clew.plane.chains import divided, lengths
from clew.shapes.geometry import Geometry

Mark = tuple[str, int]  # its kind, such as "start" or "key 0", and its cell

BAR, BOSS = 0.1, 0.36  # half the width of a door's bar, and its boss's radius, for a size of 1
_GAP = 0.04  # between two marks, as a share of the passage
_FLAT_KEY = 1.38  # a key is low, so above or below one other mark it may be wider than its circle
_TRIED = np.mgrid[-0.8:0.8:33j, -0.8:0.8:33j].reshape(2, -1).T


class Door(NamedTuple):
    """A bar along its lines, with a round boss in the middle."""

    lines: Array
    size: float

    @property
    def middle(self) -> Array:
        return find_middle(self.lines)


class Spacing:
    """`marks` are those besides keys and stairs. `room` is the width of a cell's floor."""

    def __init__(
        self, layout: Layout, geometry: Geometry, room: float, size: float, marks: Iterable[Mark]
    ) -> None:
        self._geometry, self._room = geometry, room
        self.size = size  # of a key or a door that has all the room that it needs
        kinds: dict[int, list[str]] = {cell: [] for _, *cells in layout.locks for cell in cells}
        for kind, cell in (*marks, *key_marks(layout)):
            kinds.setdefault(cell, []).append(kind)
        for cell, own in kinds.items():
            if has_stairs(layout, cell):
                own.insert(0, "stairs")
        self.doors = self._fit_doors(layout, kinds)
        doors_at: dict[int, list[Door]] = {}
        for door, (_, *cells) in zip(self.doors, layout.locks, strict=True):
            for cell in cells:
                doors_at.setdefault(cell, []).append(door)
        bridges = bridge_cells(layout)
        self._circles: dict[Mark, tuple[Array, float]] = {}
        for cell, own in kinds.items():
            if len(own) > 1 or (own and (cell in doors_at or cell in bridges)):
                self._share_cell(cell, own, doors_at.get(cell, []))
        self.crowded = sorted({cell for _, cell in self._circles})

    def place(self, kind: str, cell: int, radius: float) -> tuple[float, Array]:
        """The scale and the centre for a mark that usually fills a circle of that radius."""
        if (kind, cell) not in self._circles:
            return 1, self._geometry.centre(cell)
        centre, most = self._circles[kind, cell]
        return min(1, most / radius), centre

    def _fit_doors(self, layout: Layout, kinds: dict[int, list[str]]) -> list[Door]:
        """A door shrinks to stay clear of other doors, and to leave room for marks beside it."""
        doors = [Door(self._geometry.between(*cells), self.size) for _, *cells in layout.locks]
        fitted = []
        for door, (_, *cells) in zip(doors, layout.locks, strict=True):
            limits = [BOSS * self.size]
            for other in doors:
                if other is not door:
                    limits.append(0.46 * float(lengths(other.middle - door.middle)))
                    limits.append(0.7 * float(_distances(door.middle[None], other.lines)[0]))
            for cell in cells:
                if kinds[cell]:
                    limits.append(0.5 * float(lengths(self._geometry.centre(cell) - door.middle)))
            fitted.append(door._replace(size=min(limits) / BOSS))
        return fitted

    def _share_cell(self, cell: int, kinds: list[str], doors: list[Door]) -> None:
        """Find the largest circle of free floor, and put a ring of equal circles inside it."""
        half, gap = self._room / 2, _GAP * self._room
        points, free = self._geometry.centre(cell) + half * _TRIED, half * (1 - lengths(_TRIED))
        for door in doors:
            free = np.minimum(free, lengths(points - door.middle) - BOSS * door.size - gap)
            free = np.minimum(free, _distances(points, door.lines) - BAR * door.size - gap)
        centre, radius = points[free.argmax()], max(float(free.max()), gap)
        sine = np.sin(np.pi / len(kinds))
        own = radius * sine / (1 + sine) if len(kinds) > 1 else radius
        for number, kind in enumerate(kinds):
            angle = 2 * np.pi * number / len(kinds)
            way = np.array([np.sin(angle), -np.cos(angle)])
            share = _FLAT_KEY if len(kinds) == 2 and kind.startswith("key") else 1 - _GAP
            self._circles[kind, cell] = centre + (radius - own) * way, share * own


def end_marks(layout: Layout) -> list[Mark]:
    return [("start", layout.start), *(("finish", cell) for cell in layout.finishes)]


def key_marks(layout: Layout) -> list[Mark]:
    return [(f"key {number}", lock[0]) for number, lock in enumerate(layout.locks)]


def has_stairs(layout: Layout, cell: int) -> bool:
    return layout.grid.levels > 1 and bool(layout.passages(cell) & (1 << UP | 1 << DOWN))


def bridge_cells(layout: Layout) -> set[int]:
    return {cell for cell, _ in layout.grid.crossings()}


def find_middle(lines: Array) -> Array:
    """The middle of a door, or the nearest place to that on a door that bends."""
    mean: Array = lines.reshape(-1, 2).mean(axis=0)
    middles = meeting.middles(lines)
    nearest: Array = middles[lengths(middles - mean).argmin()]
    return mean if lengths(nearest - mean) < 0.2 else nearest


def _distances(points: Array, lines: Array) -> Array:
    """From each point to the nearest of the lines, to about a hundredth of a cell."""
    along = divided(lines, 0.02)[0].reshape(-1, 2)
    found: Array = lengths(points[:, None] - along).min(axis=1)
    return found
