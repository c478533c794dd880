"""Theseus and the Minotaur, after Robert Abbott. The state is the Minotaur's cell.

The Minotaur steps nearer across if it can, or else nearer up or down, or else not at all.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from clew.core.bits import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
)
from clew.core.grid import Grid
from clew.core.layout import Layout
from clew.core.rng import Rng
from clew.core.rule import (
    MINOTAUR,
    Mark,
    Rule,
    get_node_cell,
    get_node_state,
    make_node,
)
from clew.errors import ReadError
from clew.rules.sketch import Brief, Sketch

_EXPLANATION: Final = (
    "After each of your steps or waits, the Minotaur takes two steps towards you: across if that "
    "brings it nearer, or else up or down, and never through a wall."
)
_WAIT: Final = 4


@final
class Minotaur(Rule):
    def __init__(self, grid: Grid, marks: list[Mark]) -> None:
        super().__init__(grid, marks, "minotaur", _EXPLANATION)
        if len(marks) != 1 or marks[0].role != MINOTAUR or marks[0].other:
            raise ReadError(
                "the rule minotaur needs exactly one mark, the position where the Minotaur starts"
            )
        self.has_entrances, self.can_wait, self.state_count = False, True, grid.size
        self.lair: Final = vec[i32]([i32(marks[0].cell)])  # a table, so that a sketch can move it
        self._columns: Final = vec[i32]([i32(cell % grid.stride) for cell in range(grid.size)])

    def begin(self, cell: i64) -> i64:
        return i64(self.lair[0])

    def find_directions(self, cells: vec[u8], node: i64) -> i64:
        return i64(cells[get_node_cell(node)]) | 1 << _WAIT

    def move(self, cells: vec[u8], node: i64, direction: i64) -> i64:
        target = self._make_move(cells, node, direction)
        return target * i64(get_node_cell(target) != get_node_state(target))

    def move_recklessly(self, cells: vec[u8], node: i64, direction: i64) -> i64:
        return self._make_move(cells, node, direction)

    def list_walked(self, cells: vec[u8], node: i64, direction: i64) -> list[int]:
        return [] if direction == _WAIT else [self.grid.step(get_node_cell(node), direction)]

    def list_chaser_steps(self, cells: vec[u8], node: i64, direction: i64) -> list[int]:
        prey, chaser = get_node_cell(self._make_move(cells, node, direction)), get_node_state(node)
        steps: list[int] = []
        while len(steps) < 2 and (onward := self._chase(cells, chaser, prey)) != chaser:
            steps.append(onward)
            chaser = onward
        return steps

    def find_chaser(self, state: i64) -> i64:
        return state

    def describe_obstacle(self, node: i64, direction: i64) -> str:
        return "lets the Minotaur catch you"

    def _make_move(self, cells: vec[u8], node: i64, direction: i64) -> i64:  # inline
        cell, chaser = get_node_cell(node), get_node_state(node)
        if cell == chaser or not (i64(cells[cell]) | 1 << _WAIT) >> direction & 1:
            return 0
        cell += self.grid.offsets[direction]  # a square grid's fifth offset is 0
        return make_node(cell, self._chase(cells, self._chase(cells, chaser, cell), cell))

    def _chase(self, cells: vec[u8], chaser: i64, prey: i64) -> i64:  # inline
        passages, across = i64(cells[chaser]), i64(self._columns[prey] - self._columns[chaser])
        down = prey - chaser - across
        step = (i64(across > 0) & passages >> EAST) - (i64(across < 0) & passages >> WEST)
        rise = (i64(down > 0) & passages >> SOUTH) - (i64(down < 0) & passages >> NORTH)
        return chaser + step + rise * self.grid.stride * i64(step == 0)


@final
class _Lair(Sketch):
    def change(self, rng: Rng) -> bool:
        lot = rng.below(40)
        if lot == 0:
            self.write(0, self.pick_cell(rng))
        elif lot == 1 and self.has_free_ends:
            self.start = self.pick_cell(rng)
        elif lot == 2 and self.has_free_ends:
            self.finish = self.pick_rim_cell(rng)
        else:
            side = self.pick_side(rng)
            return self.flip_wall_in_one_piece(side) and (
                lot % 3 != 0 or self.flip_wall_in_one_piece(self.pick_side_near(side, rng))
            )
        return self.is_lair_clear()

    def is_lair_clear(self) -> bool:
        lair = i64(self.table[0])
        return lair != self.start and lair != self.finish and lair not in self.layout.finishes[1:]

    def list_marks(self) -> list[Mark]:
        return [Mark(MINOTAUR, 0, int(self.table[0]))]

    def measure_clutter(self) -> i64:
        return 2 * self.count_walls()

    def count_events(self, earlier: i64, node: i64, target: i64) -> i64:
        return i64(get_node_state(node) != get_node_state(target))


def make_sketch(layout: Layout, brief: Brief, rng: Rng) -> Sketch | None:
    ends = (layout.start, *layout.finishes)
    if not (lairs := [int(cell) for cell in layout.list_cells() if int(cell) not in ends]):
        return None
    rule = Minotaur(layout.grid, [Mark(MINOTAUR, 0, lairs[rng.below(len(lairs))])])
    sketch = _Lair(layout, rule, rule.lair, brief)
    for side in sketch.sides:
        if not sketch.is_open(side) and rng.below(3) == 0:
            sketch.flip_wall(side)
            sketch.keep()
    sketch.event_share = 35
    return sketch
