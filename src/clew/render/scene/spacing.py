"""Place the marks in a drawing so that none covers another. Lengths are in cells.

A mark that has a cell to itself stands in the middle, at its usual size. Marks that share a cell,
or stand beside a gate or on a bridge, each get a circle of the free floor, and shrink to fit it.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np

from clew.core.arrays import Array
from clew.core.bits import DOWN, UP
from clew.core.layout import Layout
from clew.core.rule import DOOR, HEADING, LABEL, NUMBER, Mark
from clew.plane import intersections
from clew.plane.chains import measure_lengths, subdivide_lines
from clew.shapes.geometry import Geometry

Occupant = tuple[str, int]  # its kind, such as "start" or "key 0", and its cell

BAR, BOSS = 0.1, 0.36  # half the width of a door's bar, and its boss's radius, for a size of 1
_GAP = 0.04  # between two marks, as a share of the passage
_FLAT_KEY = 1.38  # a key is low, so above or below one other mark it may be wider than its circle
_CANDIDATES = np.mgrid[-0.8:0.8:33j, -0.8:0.8:33j].reshape(2, -1).T


class Gate(NamedTuple):
    """A mark on a passage: a round boss, and for a door a bar along its lines too."""

    middle: Array
    heading: Array  # the unit vector from its first cell to its second
    lines: Array
    size: float


class Spacing:
    """`marks` are those besides the rule's and stairs. `room` is the width of a cell's floor."""

    def __init__(
        self,
        layout: Layout,
        geometry: Geometry,
        room: float,
        size: float,
        marks: Iterable[Occupant],
    ) -> None:
        self.layout, self.geometry, self.room = layout, geometry, room
        self.size = size  # of a key or a door that has all the room that it needs
        self._gates_at: dict[int, list[Mark]] = {}
        for mark in layout.marks:
            for cell in (mark.cell, mark.other) if mark.other else ():
                self._gates_at.setdefault(cell, []).append(mark)
        kinds: dict[int, list[str]] = {
            cell: [] for cell in self._gates_at if has_stairs(layout, cell)
        }
        for kind, cell in (*marks, *list_rule_occupants(layout)):
            kinds.setdefault(cell, []).append(kind)
        for cell, own in kinds.items():
            if has_stairs(layout, cell):
                own.insert(0, "stairs")
        self._occupied = kinds.keys()
        self._locate_gate = cache(self._find_gate)
        bridges = find_bridge_cells(layout)
        self._circles: dict[Occupant, tuple[Array, float]] = {}
        for cell, own in kinds.items():
            if len(own) > 1 or cell in self._gates_at or cell in bridges:
                self._share_cell(cell, own, [*map(self.fit_gate, self._gates_at.get(cell, ()))])
        self.crowded = sorted({cell for _, cell in self._circles})

    def place_mark(self, kind: str, cell: int, radius: float) -> tuple[float, Array]:
        """Return the scale and centre for a mark that usually fills a circle of that radius."""
        if (kind, cell) not in self._circles:
            return 1, self.geometry.get_centre(cell)
        centre, most = self._circles[kind, cell]
        return min(1, most / radius), centre

    def fit_gate(self, mark: Mark) -> Gate:
        """Shrink a gate to stay clear of other gates, and to leave room for marks beside it."""
        gate, limits = self._locate_gate(mark), [BOSS * self.size]
        for cell in (mark.cell, mark.other):
            for other in (self._locate_gate(m) for m in self._gates_at[cell] if m != mark):
                limits.append(0.46 * float(measure_lengths(other.middle - gate.middle)))
                if len(other.lines):
                    limits.append(
                        0.7 * float(_measure_distances(gate.middle[None], other.lines)[0])
                    )
            if cell in self._occupied:
                limits.append(
                    0.5 * float(measure_lengths(self.geometry.get_centre(cell) - gate.middle))
                )
        return gate._replace(size=min(limits) / BOSS)

    def _find_gate(self, mark: Mark) -> Gate:
        geometry = self.geometry
        middle, heading = geometry.locate_doorway(
            (mark.cell, geometry.grid.find_direction(mark.cell, mark.other))
        )
        if mark.role != DOOR:
            return Gate(middle, heading, np.empty((0, 4)), self.size)
        lines = geometry.find_shared_side(mark.cell, mark.other)
        return Gate(find_middle(lines), heading, lines, self.size)

    def _share_cell(self, cell: int, kinds: list[str], gates: list[Gate]) -> None:
        """Find the largest circle of free floor, and put a ring of equal circles inside it."""
        half, gap = self.room / 2, _GAP * self.room
        points, free = (
            self.geometry.get_centre(cell) + half * _CANDIDATES,
            half * (1 - measure_lengths(_CANDIDATES)),
        )
        for gate in gates:
            free = np.minimum(free, measure_lengths(points - gate.middle) - BOSS * gate.size - gap)
            if len(gate.lines):
                free = np.minimum(
                    free, _measure_distances(points, gate.lines) - BAR * gate.size - gap
                )
        centre, radius = points[free.argmax()], max(float(free.max()), gap)
        sine = np.sin(np.pi / len(kinds))
        own = radius * sine / (1 + sine) if len(kinds) > 1 else radius
        for number, kind in enumerate(kinds):
            angle = 2 * np.pi * number / len(kinds)
            way = np.array([np.sin(angle), -np.cos(angle)])
            share = _FLAT_KEY if len(kinds) == 2 and kind.startswith("key") else 1 - _GAP
            self._circles[kind, cell] = centre + (radius - own) * way, share * own


def list_end_occupants(layout: Layout) -> list[Occupant]:
    return [("start", layout.start), *(("finish", cell) for cell in layout.finishes)]


def choose_mark_size(room: float) -> float:
    """Return the size of a printed key or door, in a cell whose floor is `room` wide."""
    return min(room + 0.15, 0.9)


def list_rule_occupants(layout: Layout) -> list[Occupant]:
    """Writing keeps the middle of its cell, and a heading stands in for the start's own mark."""
    marks = (mark for mark in layout.marks if mark.role not in (NUMBER, LABEL, HEADING))
    return [name_occupant(mark) for mark in marks if not mark.other]


def name_occupant(mark: Mark) -> Occupant:
    return f"{mark.role} {mark.number}", mark.cell


def has_stairs(layout: Layout, cell: int) -> bool:
    return layout.grid.levels > 1 and bool(layout.passages(cell) & (1 << UP | 1 << DOWN))


def find_bridge_cells(layout: Layout) -> set[int]:
    return {cell for cell, _ in layout.grid.list_crossings()}


def find_middle(lines: Array) -> Array:
    """Find the middle of a door, or the nearest place to that on a door that bends."""
    mean: Array = lines.reshape(-1, 2).mean(axis=0)
    middles = intersections.find_midpoints(lines)
    nearest: Array = middles[measure_lengths(middles - mean).argmin()]
    return mean if measure_lengths(nearest - mean) < 0.2 else nearest


def _measure_distances(points: Array, lines: Array) -> Array:
    """Measure from each point to the nearest of the lines, to about a hundredth of a cell."""
    along = subdivide_lines(lines, 0.02)[0].reshape(-1, 2)
    found: Array = measure_lengths(points[:, None] - along).min(axis=1)
    return found
