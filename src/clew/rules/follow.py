"""Follow: step only on the labels that fit a pattern. The state is the place in its order."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8, u32

from clew.core.bits import (
    get_cell,
    get_direction,
)
from clew.core.flood import Flood
from clew.core.grid import Grid
from clew.core.layout import Layout
from clew.core.rng import Rng
from clew.core.rule import (
    BARRED,
    LABEL,
    Mark,
    Rule,
    get_node_cell,
    get_node_state,
)
from clew.errors import ReadError
from clew.rules.patterns import LONGEST_LABEL, parse_pattern
from clew.rules.sketch import Brief, Sketch


@final
class Follow(Rule):
    def __init__(self, grid: Grid, marks: list[Mark], setting: str) -> None:
        pattern = parse_pattern(setting)
        corners = "diagonally" if grid.four_sided else "across a corner"
        super().__init__(grid, marks, "follow", f"{pattern.instruction}, and never {corners}.")
        self.pattern: Final = pattern
        self.setting, self.has_walls, self.state_count = pattern.name, False, len(pattern.order)
        self.order: Final = vec[i32]([i32(symbol) for symbol in pattern.order])
        self.symbols: Final = vec[i32]([i32(len(pattern.labels) - 1)] * grid.size)
        self._labels: Final = {mark.cell: mark.text for mark in marks}
        for mark in marks:
            is_short = 0 < len(mark.text) <= LONGEST_LABEL and mark.text.isprintable()
            if mark.role != LABEL or mark.other or not is_short or len(self._labels) < len(marks):
                raise ReadError(
                    f"the rule follow needs one label of 1 to {LONGEST_LABEL} characters in each "
                    "cell"
                )
            self.symbols[mark.cell] = i32(pattern.find_symbol(mark.text))

    def begin(self, cell: i64) -> i64:
        for state in range(self.state_count):
            if self.order[state] == self.symbols[cell]:
                return state
        return self.state_count - 1

    def cross(self, cell: i64, direction: i64, state: i64) -> i64:
        onward = (state + 1) * i64(state + 1 < self.state_count)
        fits = self.symbols[self.grid.step(cell, direction)] == self.order[onward]
        return onward if fits else i64(BARRED)

    def is_possible(self, cells: vec[u8], node: i64) -> bool:
        return self.symbols[get_node_cell(node)] == self.order[get_node_state(node)]

    def describe_state(self, state: i64) -> str:
        return f"Next: {self._get_next_item(state)}" if self.pattern.items else ""

    def describe_obstacle(self, node: i64, direction: i64) -> str:
        label = self._labels.get(self.grid.step(get_node_cell(node), direction), "nothing")
        if self.pattern.items:
            return f"lands on {label} when {self._get_next_item(get_node_state(node))} is next"
        return f"lands on {label}, which does not fit {self.setting}"

    def advise(self, node: i64, direction: i64) -> str:
        if self.pattern.items:
            return f"{self._get_next_item(get_node_state(node))} comes next."
        return f"{self.pattern.instruction}."

    def _get_next_item(self, state: i64) -> str:
        return self.pattern.items[(state + 1) % self.state_count]


@final
class _Worksheet(Sketch):
    def __init__(self, layout: Layout, rule: Follow, brief: Brief, rng: Rng) -> None:
        super().__init__(layout, rule, rule.symbols, brief)
        self.period, self.detour = rule.state_count, 4 * i64(rule.state_count == 1)
        self._rng: Final = rng
        self._labels: Final = rule.pattern.labels
        self._order: Final = rule.order
        self._symbol_count: Final[i64] = len(self._labels) - (not self._labels[-1])
        self._is_fixed: Final = vec[u8](bytes(layout.grid.size))

    def fill(self, route: list[int]) -> None:
        """The route of a word or a list is fixed, since one more step would shift all the rest."""
        for cell in self.places:
            self.table[i64(cell)] = i32(self._rng.below(self._symbol_count))
        for step, place in enumerate(route):
            self.table[place] = self._order[step % len(self._order)]
            self._is_fixed[place] = u8(len(self._order) > 1 or step in (0, len(route) - 1))
        self.finish = route[-1]

    def change(self, rng: Rng) -> bool:
        side = self.pick_side(rng)
        for _ in range(1 + rng.below(2)):
            side = self.pick_side_near(side, rng)
            if self._is_fixed[get_cell(side)]:
                return False
            self.write(get_cell(side), self._propose_symbol(side, rng))
        return True

    def list_marks(self) -> list[Mark]:
        """Deal each symbol's labels like cards, so that all turn up about equally often."""
        decks: list[list[str]] = [[] for _ in self._labels]
        marks: list[Mark] = []
        for cell in self.places:
            symbol = int(self.table[i64(cell)])
            deck = decks[symbol] = decks[symbol] or self._labels[symbol][:]
            marks.append(Mark(LABEL, 0, int(cell), 0, deck.pop(self._rng.below(len(deck)))))
        return marks

    def _propose_symbol(self, side: u32, rng: Rng) -> i64:
        """Mostly carry the order on from the neighbour, forwards or backwards."""
        length = len(self._order)
        if length > 1 and rng.below(4):
            other = self.grid.step(get_cell(side), get_direction(side))
            first = rng.below(length)
            for place in range(first, first + length):
                if self._order[place % length] == self.table[other]:
                    return i64(self._order[(place + length + 2 * rng.below(2) - 1) % length])
        return rng.below(self._symbol_count)


def make_sketch(layout: Layout, brief: Brief, rng: Rng) -> Sketch | None:
    """The carved maze gives the first route. For a word, it must end on the last letter."""
    rule, flood = Follow(layout.grid, [], brief.setting), Flood(layout.grid, layout.cells)
    flood.spread((layout.start,))
    finishes = [layout.finishes[0]]
    if brief.has_free_ends and rule.state_count > 1:
        finishes = [int(cell) for cell in layout.list_outer_cells()]
    if rule.state_count > 1:
        most = brief.allowed_moves[1]
        if brief.has_free_ends:
            most = min(most, max(brief.most_moves, brief.least_moves + 2 * rule.state_count))
        finishes = [
            cell
            for cell in finishes
            if brief.least_moves <= int(flood.steps[cell]) <= most
            and (i64(flood.steps[cell]) + 1) % rule.state_count == 0
        ]
    if not finishes:
        return None
    finish = max([(layout.grid.estimate_steps(layout.start, cell), cell) for cell in finishes])[1]
    sketch = _Worksheet(layout, rule, brief, rng)
    sketch.fill([int(cell) for cell in flood.trace_route(finish)])
    sketch.open_every_wall()
    return sketch
