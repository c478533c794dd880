"""Ice: slide until a wall stops you. Only a stop on the finish wins. The state is always 0."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from clew.core.bits import (
    PASSAGES,
)
from clew.core.grid import Grid
from clew.core.layout import Layout
from clew.core.rng import Rng
from clew.core.rule import (
    Mark,
    Rule,
)
from clew.errors import ReadError
from clew.rules.sketch import Brief, Sketch

_EXPLANATION: Final = "Slide in a straight line until a wall stops you, and stop on the finish."


@final
class Ice(Rule):
    def __init__(self, grid: Grid, marks: list[Mark]) -> None:
        super().__init__(grid, marks, "ice", _EXPLANATION)
        if marks:
            raise ReadError("the rule ice does not allow marks")
        self.has_entrances, self.overshoots = False, True

    def move(self, cells: vec[u8], node: i64, direction: i64) -> i64:
        cell = node
        while (i64(cells[cell]) & PASSAGES) >> direction & 1:
            cell += self.grid.offsets[direction]
        return cell * i64(cell != node)

    def list_walked(self, cells: vec[u8], node: i64, direction: i64) -> list[int]:
        offset = int(self.grid.offsets[direction])
        return [*range(int(node) + offset, int(self.move(cells, node, direction)) + offset, offset)]


@final
class _Rink(Sketch):
    def change(self, rng: Rng) -> bool:
        if self.has_free_ends and rng.below(30) == 0:
            self.finish = self.pick_cell(rng)
            return True
        if self.has_free_ends and rng.below(60) == 0:
            self.start = self.pick_rim_cell(rng)
            return True
        side = self.pick_side(rng)
        if self.is_open(side) and rng.below(2):  # walls are few, so give them more than their share
            side = self.pick_side(rng)
        if not self.flip_wall_in_one_piece(side):
            return False
        return rng.below(3) != 0 or self.flip_wall_in_one_piece(self.pick_side_near(side, rng))

    def list_marks(self) -> list[Mark]:
        return []

    def measure_clutter(self) -> i64:
        """A rink is open, with a few short walls."""
        return 8 * self.count_walls() + 40 * self.count_cells_with(1)

    def count_events(self, earlier: i64, node: i64, target: i64) -> i64:
        return i64(self.grid.estimate_steps(node, target) > 1)


def make_sketch(layout: Layout, brief: Brief, rng: Rng) -> Sketch:
    sketch = _Rink(layout, Ice(layout.grid, []), vec[i32](), brief)
    sketch.open_every_wall()
    sketch.event_share = 75
    return sketch
