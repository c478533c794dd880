"""Jumps: move in a straight line by exactly the number in the cell. The state is always 0."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from clew.core.grid import Grid
from clew.core.layout import Layout
from clew.core.rng import Rng
from clew.core.rule import (
    NUMBER,
    Mark,
    Rule,
)
from clew.errors import ReadError
from clew.rules.sketch import Brief, Sketch

_ON_SQUARES: Final = "Jump exactly as many cells as your number says, along its row or its column."
_ON_HEXAGONS: Final = "Jump exactly as many cells as your number says, in a straight line."


@final
class Jumps(Rule):
    """A jump cannot cross a hole in the board, or a wall that was put in afterwards."""

    def __init__(self, grid: Grid, marks: list[Mark]) -> None:
        super().__init__(grid, marks, "jumps", _ON_SQUARES if grid.four_sided else _ON_HEXAGONS)
        self.has_walls = self.has_entrances = False
        self.numbers: Final = vec[i32]([0] * grid.size)
        is_plain = all(m.role == NUMBER and not m.other and m.number < 1 << 20 for m in marks)
        if not is_plain or len({mark.cell for mark in marks}) < len(marks):
            raise ReadError("the rule jumps allows only numbers, one in each cell")
        for mark in marks:
            self.numbers[mark.cell] = i32(mark.number)

    def move(self, cells: vec[u8], node: i64, direction: i64) -> i64:
        cell = node
        for _ in range(i64(self.numbers[node])):
            if not self.grid.passages(cells, cell) >> direction & 1:
                return 0
            cell += self.grid.offsets[direction]
        return cell * i64(cell != node)

    def list_walked(self, cells: vec[u8], node: i64, direction: i64) -> list[int]:
        return []

    def describe_obstacle(self, node: i64, direction: i64) -> str:
        return f"has no room for a jump of {self.numbers[node]}"

    def advise(self, node: i64, direction: i64) -> str:
        return f"There is no room that way for a jump of {self.numbers[node]}."


@final
class _Board(Sketch):
    def change(self, rng: Rng) -> bool:
        if self.has_free_ends and rng.below(30) == 0:
            self.finish = self.pick_cell(rng)
        else:
            for _ in range(1 + rng.below(2)):
                self.renumber(self.pick_cell(rng), rng)
        return True

    def renumber(self, cell: i64, rng: Rng) -> None:
        """Choose a number that allows at least one jump."""
        longest: i64 = 1
        for direction in range(self.grid.degree):
            length: i64 = 0
            while i64(self.cells[cell + length * self.grid.offsets[direction]]) >> direction & 1:
                length += 1
            longest = max(longest, length)
        self.write(cell, 1 + rng.below(min(longest, i64(9))))

    def list_marks(self) -> list[Mark]:
        finishes = {self.finish, *self.layout.finishes[1:]}
        cells = [int(cell) for cell in self.places]
        return [Mark(NUMBER, 0 if c in finishes else int(self.table[c]), c) for c in cells]

    def measure_clutter(self) -> i64:
        """A jump between equal numbers can be undone, so they are in effect one place."""
        cost: i64 = 0
        for entry in self.places:
            cell = i64(entry)
            for direction in range(self.grid.degree):
                if self.grid.offsets[direction] > 0:
                    other = self.rule.move(self.cells, cell, direction)
                    cost += 8 * i64(other != 0 and self.table[other] == self.table[cell])
        return cost


def make_sketch(layout: Layout, brief: Brief, rng: Rng) -> Sketch:
    rule = Jumps(layout.grid, [])
    sketch = _Board(layout, rule, rule.numbers, brief)
    sketch.open_every_wall()
    for cell in sketch.places:
        sketch.renumber(i64(cell), rng)
        sketch.keep()
    sketch.idle_cost = 4
    return sketch
