"""Portals: whoever steps on to one is carried to its twin. The state is always 0."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from clew.core.bits import (
    ABSENT,
    list_directions,
)
from clew.core.emblems import EMBLEMS
from clew.core.grid import Grid
from clew.core.layout import Layout
from clew.core.rng import Rng
from clew.core.rule import (
    PORTAL,
    Mark,
    Rule,
)
from clew.errors import ReadError
from clew.rules.sketch import Brief, Sketch

_EXPLANATION: Final = "Stepping on to a portal carries you to its twin, which has the same symbol."
_MOVES_FOR_A_PAIR: Final = 9
_NEAREST_TWINS: Final = 3  # steps, as the crow flies


@final
class Portals(Rule):
    def __init__(self, grid: Grid, marks: list[Mark]) -> None:
        super().__init__(grid, marks, "portals", _EXPLANATION)
        self.twins: Final = vec[i32]([0] * grid.size)
        emblems = [mark.number for mark in self.marks if mark.role == PORTAL and not mark.other]
        is_paired = emblems[::2] == emblems[1::2] == sorted(set(emblems))
        if (
            not is_paired
            or len({mark.cell for mark in marks}) != len(emblems)
            or len(marks) > len(emblems)
        ):
            raise ReadError(
                "the rule portals needs two portals of each colour, each in its own cell"
            )
        for one, other in zip(self.marks[::2], self.marks[1::2], strict=True):
            self.twins[one.cell], self.twins[other.cell] = i32(other.cell), i32(one.cell)

    def move(self, cells: vec[u8], node: i64, direction: i64) -> i64:
        if not self.grid.passages(cells, node) >> direction & 1:
            return 0
        cell = self.grid.step(node, direction)
        return i64(self.twins[cell]) or cell


@final
class _Islands(Sketch):
    def change(self, rng: Rng) -> bool:
        if rng.below(5):
            side = self.pick_side(rng)
            self.flip_wall(side)
            other = self.pick_side_near(side, rng)
            if rng.below(3) and not self.flip_corridor_wall(other):
                return False
            if self.is_open(side):  # judge it again, beside the other change
                self.flip_wall(side)
                return self.flip_corridor_wall(side)
            return True
        old = self.pick_cell(rng)
        while not self.table[old]:
            old = self.pick_cell(rng)
        twin = i64(self.table[old])
        self.write(old, 0)
        return self.link(twin, self.pick_cell(rng))

    def link(self, one: i64, other: i64) -> bool:
        """Make the cells twins, if the second is free and they are far enough apart."""
        if self.table[other] or not self._is_clear(one) or not self._is_clear(other):
            return False
        self.write(one, other)
        self.write(other, one)
        return one != other and self.grid.find_direction(one, other) < 0

    def list_marks(self) -> list[Mark]:
        firsts = [int(cell) for cell in self.places if self.table[i64(cell)] > cell]
        return [
            Mark(PORTAL, emblem, cell)
            for emblem, first in enumerate(firsts)
            for cell in (first, int(self.table[first]))
        ]

    def measure_clutter(self) -> i64:
        """Stubs are dull, and portals that touch or lie near their twins are hard to read."""
        cost, grid = 6 * self.count_cells_with(1), self.grid
        for entry in self.places:
            cell = i64(entry)
            if twin := i64(self.table[cell]):
                cost += 30 * i64(grid.uniform and grid.estimate_steps(cell, twin) < _NEAREST_TWINS)
                for way in list_directions(grid.find_neighbours_without(self.cells, cell, ABSENT)):
                    cost += 30 * i64(self.table[grid.step(cell, way)] != 0)
        return cost

    def count_events(self, earlier: i64, node: i64, target: i64) -> i64:
        """To step off a portal and straight back on takes the trip back."""
        return i64(-1) if i64(self.table[target]) == earlier else i64(self.table[target] != 0)

    def _is_clear(self, cell: i64) -> bool:
        return cell != self.start and not self.layout.is_finish(cell)


def make_sketch(layout: Layout, brief: Brief, rng: Rng) -> Sketch | None:
    rule = Portals(layout.grid, [])
    sketch = _Islands(layout, rule, rule.twins, brief)
    pairs = min(1 + brief.least_moves // _MOVES_FOR_A_PAIR, len(EMBLEMS), len(sketch.places) // 9)
    placed = 0
    for _ in range(100 * pairs):
        one = sketch.pick_cell(rng)
        if placed < pairs and not sketch.table[one] and sketch.link(one, sketch.pick_cell(rng)):
            placed += 1
            sketch.keep()
        sketch.undo()
    sketch.event_share, sketch.idle_cost = 10, 40
    return sketch if placed else None
