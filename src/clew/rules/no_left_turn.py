"""No left turn: go straight on or turn right. The state is the heading plus 1, or 0 for none."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from clew.core.bits import (
    ABSENT,
    count_directions,
    list_directions,
)
from clew.core.grid import Grid
from clew.core.layout import Layout
from clew.core.rng import Rng
from clew.core.rule import (
    HEADING,
    Mark,
    Rule,
    get_node_cell,
    get_node_state,
    make_node,
)
from clew.errors import ReadError
from clew.rules.sketch import Brief, Sketch
from clew.shapes import get_shape

_EXPLANATION: Final = "Go straight on or turn right, but never turn left or go back."


@final
class NoLeftTurn(Rule):
    """A walker who sets out from a cell with no heading may leave it in any direction."""

    def __init__(self, grid: Grid, marks: list[Mark]) -> None:
        super().__init__(grid, marks, "no-left-turn", _EXPLANATION)
        if len(marks) > 1 or any(m.role != HEADING or m.number >= grid.degree for m in marks):
            raise ReadError(
                "the rule no-left-turn allows only one mark, a heading with a valid direction"
            )
        self.has_entrances, self.state_count = False, grid.degree + 1
        self._allowed: Final = vec[i64]([(1 << grid.degree) - 1] * self.state_count)
        clockwise = grid.list_clockwise()
        for index, heading in enumerate(clockwise):
            ways = (clockwise * 2)[index : index + len(clockwise) // 2]
            self._allowed[heading + 1] = sum([1 << way for way in ways])
        self._origin: Final[i64] = marks[0].cell if marks else 0
        self._first_state: Final[i64] = marks[0].number + 1 if marks else 0

    def begin(self, cell: i64) -> i64:
        return self._first_state if cell == self._origin else i64(0)

    def find_directions(self, cells: vec[u8], node: i64) -> i64:
        return i64(cells[get_node_cell(node)]) & self._allowed[get_node_state(node)]

    def move(self, cells: vec[u8], node: i64, direction: i64) -> i64:
        if not self.find_directions(cells, node) >> direction & 1:
            return 0
        return make_node(self.grid.step(get_node_cell(node), direction), direction + 1)

    def is_possible(self, cells: vec[u8], node: i64) -> bool:
        cell, heading = get_node_cell(node), get_node_state(node) - 1
        return heading >= 0 and i64(cells[cell]) >> self.grid.back(cell, heading) & 1 != 0

    def find_heading(self, state: i64) -> i64:
        return state - 1

    def describe_state(self, state: i64) -> str:
        return f"Facing {get_shape(self.grid).moves[state - 1]}" if state else ""

    def describe_obstacle(self, node: i64, direction: i64) -> str:
        return "turns back" if self._is_back(node, direction) else "turns left"

    def advise(self, node: i64, direction: i64) -> str:
        return "You cannot turn back." if self._is_back(node, direction) else "That is a left turn."

    def _is_back(self, node: i64, direction: i64) -> bool:
        return self.grid.back(get_node_cell(node), direction) == get_node_state(node) - 1


@final
class _Streets(Sketch):
    def change(self, rng: Rng) -> bool:
        if self.has_free_ends and rng.below(30) == 0:
            self.finish = self.pick_rim_cell(rng)
            return True
        side = self.pick_side(rng)
        if not self.flip_corridor_wall(side):
            return False
        return rng.below(2) == 0 or self.flip_corridor_wall(self.pick_side_near(side, rng))

    def list_marks(self) -> list[Mark]:
        return [*self.rule.marks]

    def measure_clutter(self) -> i64:
        return 25 * self.count_cells_with(1)

    def count_events(self, earlier: i64, node: i64, target: i64) -> i64:
        return i64(get_node_state(node) != get_node_state(target))


def make_sketch(layout: Layout, brief: Brief, rng: Rng) -> Sketch:
    if brief.has_free_ends:  # from a corner, all puzzles would open alike
        rim = [int(cell) for cell in layout.list_outer_cells() if not layout.is_finish(i64(cell))]
        layout = layout.with_ends(rim[rng.below(len(rim))], layout.finishes)
    grid, start = layout.grid, layout.start
    ways = grid.find_neighbours_without(layout.cells, start, ABSENT)
    # Face the way that leaves the first move the most choices.
    rules = [NoLeftTurn(grid, [Mark(HEADING, way, start)]) for way in list_directions(ways)]
    choices = [count_directions(r._allowed[r.begin(start)] & ways) for r in rules]
    best = [rule for rule, count in zip(rules, choices, strict=True) if count == max(choices)]
    sketch = _Streets(layout, best[rng.below(len(best))], vec[i32](), brief)
    sketch.event_share, sketch.return_share, sketch.idle_cost = 33, 25, 40
    sketch.patience = 900  # most changes here break the solution
    return sketch


def infer_marks(layout: Layout) -> list[Mark]:
    """Whoever comes in by a gap in the outer wall faces away from it."""
    grid, start = layout.grid, layout.start
    gaps = [direction for cell, direction in layout.gaps if cell == start]
    return [Mark(HEADING, grid.back(start, gaps[0]), start)] if len(gaps) == 1 else []
