"""A pool holds the given mazes from which each episode draws one, perhaps with random ends."""

from collections.abc import Callable
from functools import cached_property

from clew import checks
from clew.api.maze import Maze, get_layout
from clew.core.arrays import Array, as_array
from clew.core.flood import Flood
from clew.core.layout import Layout
from clew.core.rng import Rng
from clew.errors import OptionError

RANDOM_ENDS = ("start", "finish", "both")


class Pool:
    """An episode is named by a key: its maze's index, or with random ends any number."""

    def __init__(self, mazes: object, random_ends: str | None) -> None:
        self.mazes: list[Maze] = [
            *checks.check_iterable("`mazes`", mazes, "mazes, such as a batch")
        ]
        if not self.mazes:
            raise OptionError("`mazes` must hold at least one maze")
        if random_ends is not None:
            checks.check_choice("`random_ends`", random_ends, RANDOM_ENDS)
        self._random_ends = random_ends
        if random_ends and any(layout.rule for layout in self._layouts):
            raise OptionError(
                "`random_ends` cannot be combined with a maze that has a rule, because the rule "
                "was set up for the original start and finish"
            )
        if random_ends and not all(self._choices):
            raise OptionError(
                "`random_ends` cannot move an end in one of the mazes, because no other cell can "
                "be reached from its start or finish"
            )

    def __reduce__(self) -> tuple[object, ...]:
        return Pool, (self.mazes, self._random_ends)

    @cached_property
    def _layouts(self) -> list[Layout]:
        return [*map(get_layout, self.mazes)]

    @cached_property
    def _choices(self) -> list[list[int]]:
        """For each maze, the cells that a random end may have: those with a route to the other."""
        choices = []
        for layout in self._layouts:
            fixed = layout.finishes if self._random_ends == "start" else (layout.start,)
            (flood := Flood(layout.grid, layout.cells)).spread(fixed)
            cells: list[int] = (as_array(flood.steps) > 0).nonzero()[0].tolist()
            choices.append(cells + [layout.start] * (self._random_ends == "both" and bool(cells)))
        return choices

    @property
    def build(self) -> Callable[[int], Layout]:
        return self._move_ends if self._random_ends else self._layouts.__getitem__

    def choose_keys(self, draws: Array) -> Array:
        return draws if self._random_ends else draws % len(self.mazes)

    def _move_ends(self, key: int) -> Layout:
        rng, index = Rng(key), key % len(self.mazes)
        layout, cells = self._layouts[index], self._choices[index]
        first = rng.below(len(cells))
        if self._random_ends == "start":
            return layout.with_ends(cells[first], layout.finishes)
        if self._random_ends == "finish":
            return layout.with_ends(layout.start, (cells[first],))
        second = (first + 1 + rng.below(len(cells) - 1)) % len(cells)
        return layout.with_ends(cells[first], (cells[second],))
