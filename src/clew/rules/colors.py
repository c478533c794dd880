"""Colours: cross the doors in a repeating order. The state is the next door's emblem."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64, u32

from clew.core.bits import (
    get_cell,
    get_direction,
)
from clew.core.emblems import EMBLEMS
from clew.core.grid import Grid
from clew.core.layout import Layout
from clew.core.rng import Rng
from clew.core.rule import (
    BARRED,
    DOOR,
    Mark,
    Rule,
    get_node_cell,
    get_node_state,
)
from clew.errors import ReadError
from clew.rules.sketch import Brief, Sketch

COLORS: Final = 3
_NAMES: Final = [f"{emblem.name} {emblem.symbol}" for emblem in EMBLEMS[:COLORS]]
_EXPLANATION: Final = f"Cross the doors in this order, again and again: {', '.join(_NAMES)}."


@final
class Colors(Rule):
    def __init__(self, grid: Grid, marks: list[Mark]) -> None:
        super().__init__(grid, marks, "colors", _EXPLANATION)
        self.state_count = COLORS
        self.doors: Final = vec[i32]([0] * (grid.size * grid.degree))  # an emblem plus 1, by side
        for role, emblem, cell, other, _ in marks:
            if role != DOOR or not other or emblem >= COLORS:
                raise ReadError("the rule colors allows only blue, yellow and purple doors")
            self.doors[cell * grid.degree + grid.find_direction(cell, other)] = i32(emblem + 1)
            self.doors[other * grid.degree + grid.find_direction(other, cell)] = i32(emblem + 1)

    def cross(self, cell: i64, direction: i64, state: i64) -> i64:
        door = i64(self.doors[cell * self.grid.degree + direction])
        if not door:
            return state
        return door * i64(door < COLORS) if door == state + 1 else i64(BARRED)

    def describe_state(self, state: i64) -> str:
        return f"Next: {_NAMES[state]}"

    def describe_obstacle(self, node: i64, direction: i64) -> str:
        door = self.doors[get_node_cell(node) * self.grid.degree + direction]
        wanted = EMBLEMS[get_node_state(node)]
        return f"crosses a {EMBLEMS[door - 1].name} door when {wanted.name} is next"

    def advise(self, node: i64, direction: i64) -> str:
        return f"The next door must have the {_NAMES[get_node_state(node)]}."


@final
class _Rooms(Sketch):
    def change(self, rng: Rng) -> bool:
        side = self.pick_side(rng)
        return self._refit(side, rng) and (
            rng.below(2) == 0 or self._refit(self.pick_side_near(side, rng), rng)
        )

    def list_marks(self) -> list[Mark]:
        marks: list[Mark] = []
        for side in self.sides:
            cell, direction = get_cell(side), get_direction(side)
            if door := int(self.table[cell * self.grid.degree + direction]):
                marks.append(Mark(DOOR, door - 1, cell, self.grid.step(cell, direction)))
        return marks

    def measure_clutter(self) -> i64:
        """A cell with many doors is hard to read."""
        cost, degree = 15 * self.count_cells_with(1), self.grid.degree
        for entry in self.places:
            doors: i64 = 0
            for index in range(i64(entry) * degree, (i64(entry) + 1) * degree):
                doors += i64(self.table[index] != 0)
            cost += doors + 25 * max(doors - 2, i64(0))
        return cost

    def count_events(self, earlier: i64, node: i64, target: i64) -> i64:
        return i64(get_node_state(node) != get_node_state(target))

    def _refit(self, side: u32, rng: Rng) -> bool:
        """Make the side a wall, an open passage or a door."""
        cell, direction, grid = get_cell(side), get_direction(side), self.grid
        kind = rng.below(COLORS + 3)
        door = kind * i64(kind <= COLORS)
        self.write(cell * grid.degree + direction, door)
        self.write(grid.step(cell, direction) * grid.degree + grid.back(cell, direction), door)
        return self.is_open(side) != (kind > COLORS) or self.flip_corridor_wall(side)


def make_sketch(layout: Layout, brief: Brief, rng: Rng) -> Sketch:
    rule = Colors(layout.grid, [])
    sketch = _Rooms(layout, rule, rule.doors, brief)
    sketch.event_share, sketch.return_share, sketch.idle_cost = 40, 20, 40
    sketch.detour = 4
    return sketch
