"""A board is what an animation shows at one step: the walls, and each cell's state and number."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

from clew.animation.log import Change
from clew.core.layout import Layout


class State(IntEnum):
    """Each has a colour. A lesson's legend says what it means for that algorithm."""

    PLAIN = 0
    UNCARVED = 1
    EXPLORED = 2
    HELD = 3  # the working set: a stack, a frontier, a walk
    ASIDE = 4  # a second set, such as the other frontier
    HEAD = 5


class Step(NamedTuple):
    caption: str  # its key in the lesson, which also gives the line
    heads: tuple[int, ...] = ()  # the cells that it works on
    facts: Mapping[str, object] = {}  # for the gaps in the caption
    glimpsed: Sequence[int] = ()  # cells that are shown ASIDE for this step alone


Story = Iterator[Step]  # it brings the board up to date before it yields each step


class Board:
    """With a rule, a solver searches an unfolded maze, whose cells lie at `places` in this one."""

    def __init__(
        self, layout: Layout, searched: Layout | None = None, places: Sequence[int] = ()
    ) -> None:
        self.layout = layout
        self.searched = searched or layout
        self.places = places or range(layout.grid.size)
        self.states = bytearray(layout.grid.size)
        self.numbers: dict[int, int] = {}

    def mark(self, state: State, *cells: int) -> None:
        for cell in cells:
            self.states[self.places[cell]] = state

    def cover(self) -> int:
        """Mark every cell as uncarved, and return how many there are."""
        cells = self.layout.list_cells()
        self.mark(State.UNCARVED, *cells)
        return len(cells)

    def clear(self) -> None:
        self.states, self.numbers = bytearray(len(self.states)), {}

    def is_uncarved(self, cell: int) -> bool:
        return self.states[cell] == State.UNCARVED

    def apply(self, change: Change) -> None:
        for cell, passages in change.items():
            self.layout.grid.set_passages(self.layout.cells, cell, passages)

    def number(self, number: int, cells: Iterable[int]) -> None:
        for cell in cells:
            self.numbers[self.places[cell]] = number
