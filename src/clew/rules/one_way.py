"""One-way passages: an arrow may be passed only in its own direction. The state is always 0."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64, u32

from clew.core.bits import count_directions, get_cell, get_direction, get_lowest, list_directions
from clew.core.grid import Grid
from clew.core.layout import Layout
from clew.core.rng import Rng
from clew.core.rule import (
    ARROW,
    BARRED,
    Mark,
    Rule,
)
from clew.errors import ReadError
from clew.rules.sketch import Brief, Sketch

_EXPLANATION: Final = "Pass an arrow only the way that it points."


@final
class OneWay(Rule):
    def __init__(self, grid: Grid, marks: list[Mark]) -> None:
        super().__init__(grid, marks, "one-way", _EXPLANATION)
        self.barred: Final = vec[i32]([0] * grid.size)  # for each cell, a set of directions
        for mark in marks:
            if mark.role != ARROW or not mark.other:
                raise ReadError("the rule one-way allows only arrows, each between two positions")
            self.barred[mark.other] |= i32(1 << grid.find_direction(mark.other, mark.cell))

    def cross(self, cell: i64, direction: i64, state: i64) -> i64:
        return i64(BARRED) if i64(self.barred[cell]) >> direction & 1 else state

    def describe_obstacle(self, node: i64, direction: i64) -> str:
        return "goes against an arrow"


@final
class _Streets(Sketch):
    def change(self, rng: Rng) -> bool:
        side = self.pick_side(rng)
        if self.is_open(side) and rng.below(2):
            self._set_arrow(side, rng.below(3))
            return True
        if not self._flip_street(side, rng):
            return False
        return rng.below(2) == 0 or self._flip_street(self.pick_side_near(side, rng), rng)

    def list_marks(self) -> list[Mark]:
        return [
            Mark(ARROW, 0, self.grid.step(i64(head), direction), int(head))
            for head in self.places
            for direction in list_directions(i64(self.table[i64(head)]))
        ]

    def measure_clutter(self) -> i64:
        """Dead ends are dull here, and a second arrow in a corridor says nothing more."""
        cost = 25 * self.count_cells_with(1)
        for entry in self.places:
            cell, barred = i64(entry), i64(self.table[i64(entry)])
            cost += 6 * count_directions(barred)
            if barred and not self.grid.passages(self.cells, cell) & ~barred:
                cost += 60  # a cell with no way out
            elif barred:
                cost += 50 * i64(self._has_arrow_ahead(cell, get_lowest(barred)))
        return cost

    def count_events(self, earlier: i64, node: i64, target: i64) -> i64:
        return i64(i64(self.table[target]) >> self.grid.find_direction(target, node) & 1 != 0)

    def _has_arrow_ahead(self, cell: i64, behind: i64) -> bool:
        """Follow a corridor to its next junction. A ring comes back to the arrow itself."""
        grid = self.grid
        while count_directions(grid.passages(self.cells, cell)) == 2:
            direction = get_lowest(grid.passages(self.cells, cell) & ~(1 << behind))
            other, behind = grid.step(cell, direction), grid.back(cell, direction)
            if (i64(self.table[cell]) >> direction | i64(self.table[other]) >> behind) & 1:
                return True
            cell = other
        return False

    def _flip_street(self, side: u32, rng: Rng) -> bool:
        self._set_arrow(side, i64(0) if self.is_open(side) else rng.below(3))
        return self.flip_corridor_wall(side)

    def _set_arrow(self, side: u32, kind: i64) -> None:
        """The kinds are 0 for none, and 1 and 2 for its two directions."""
        cell, direction = get_cell(side), get_direction(side)
        other, back = self.grid.step(cell, direction), self.grid.back(cell, direction)
        self.write(cell, i64(self.table[cell]) & ~(1 << direction) | (kind & 1) << direction)
        self.write(other, i64(self.table[other]) & ~(1 << back) | (kind >> 1) << back)


def make_sketch(layout: Layout, brief: Brief, rng: Rng) -> Sketch:
    rule = OneWay(layout.grid, [])
    sketch = _Streets(layout, rule, rule.barred, brief)
    sketch.event_share, sketch.detour, sketch.idle_cost = 20, 6, 40
    return sketch
