"""The `Carver` and `Rng` that a user's own generator is given. They check every argument."""

import warnings
from collections.abc import Callable, Iterator, MutableSequence
from typing import TypeVar

from clew import checks
from clew.analysis.structure import count_regions_and_loops
from clew.core import bits, carver, rng
from clew.core.grid import Position
from clew.core.layout import Layout
from clew.errors import OptionError
from clew.generators.pipeline import Generator

Item = TypeVar("Item")


class Rng:
    """The maze's own random numbers. Use no others, and the seed fixes your maze too."""

    def __init__(self, inner: rng.Rng) -> None:
        self._inner = inner

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1."""
        return self._inner.below(checks.check_integer("limit", limit, 1, 2**31 - 1))

    def chance(self, probability: float) -> bool:
        return self._inner.chance(checks.check_number("probability", probability, 0, 1))

    def pick(self, directions: int) -> int:
        """One direction from a set that is not empty."""
        return self._inner.pick(
            checks.check_integer("the set of directions", directions, 1, bits.EVERY_DIRECTION)
        )

    def shuffle(self, items: list[Item]) -> None:
        if not isinstance(items, MutableSequence) and getattr(items, "ndim", 0) != 1:
            raise OptionError(f"only a list can be shuffled, not {checks.format_value(items)}")
        for index in range(1, len(items)):
            other = self._inner.below(index + 1)
            items[index], items[other] = items[other], items[index]


class Carver:
    """Cells and directions are numbers; a set of directions is a bit field, 0 when empty.

    A cell counts as visited once it has a passage.
    """

    def __init__(self, inner: carver.Carver) -> None:
        self._inner = inner
        self.count = inner.count

    def cells(self) -> Iterator[int]:
        """Every cell, in reading order."""
        return iter(Layout(self._inner.grid, self._inner.cells, 0, ()).list_cells())

    def first(self) -> int:
        return self._inner.first()

    def random_cell(self, rng: Rng) -> int:
        return self._inner.random_cell(checks.check_instance("`rng`", rng, Rng, "the Rng")._inner)

    def position(self, cell: int) -> Position:
        return self._inner.grid.position(self._check_cell(cell))

    def neighbours(self, cell: int) -> int:
        """The directions in which there is another cell."""
        return self._inner.neighbours(self._check_cell(cell))

    def unvisited(self, cell: int) -> int:
        return self._inner.unvisited(self._check_cell(cell))

    def visited(self, cell: int) -> int:
        return self._inner.visited(self._check_cell(cell))

    def each(self, directions: int) -> list[int]:
        """The directions in a set."""
        return list(
            bits.list_directions(
                checks.check_integer("the set of directions", directions, 0, bits.EVERY_DIRECTION)
            )
        )

    def step(self, cell: int, direction: int) -> int:
        """The neighbour in a direction."""
        return self._inner.step(*self._check_move(cell, direction))

    def back(self, cell: int, direction: int) -> int:
        """The direction that undoes that step."""
        return self._inner.back(*self._check_move(cell, direction))

    def carve(self, cell: int, direction: int) -> int:
        """Open a passage, and return the cell that it leads to."""
        return self._inner.carve(*self._check_move(cell, direction))

    def close(self, cell: int, direction: int) -> None:
        """Put a wall back."""
        self._inner.close(*self._check_move(cell, direction))

    def hold(self, cell: int) -> None:
        """Show the cell in the working set, when someone is watching."""
        self._inner.hold(self._check_cell(cell))

    def release(self, cell: int) -> None:
        self._inner.release(self._check_cell(cell))

    def _check_cell(self, cell: int) -> int:
        cell = checks.check_integer("a cell", cell, 0, self._inner.grid.size - 1)
        if self._inner.cells[cell] & bits.ABSENT:
            raise OptionError(f"{cell} is not a cell of this maze")
        return cell

    def _check_move(self, cell: int, direction: int) -> tuple[int, int]:
        cell, direction = (
            self._check_cell(cell),
            checks.check_integer("a direction", direction, 0, bits.MOST_DIRECTIONS - 1),
        )
        if not self._inner.neighbours(cell) >> direction & 1:
            raise OptionError(f"direction {direction} leads off the maze at {self.position(cell)}")
        return cell, direction


def wrap_generator(generator: Callable[[Carver, Rng], object]) -> Generator:
    """Give a user's generator the checked tools, and warn if it leaves cells cut off."""

    def carve(inner: carver.Carver, source: rng.Rng) -> None:
        generator(Carver(inner), Rng(source))
        regions, _ = count_regions_and_loops(Layout(inner.grid, inner.cells, 0, ()))
        if regions > 1:
            message = f"the generator left cells unreachable: the maze is in {regions:,} pieces"
            warnings.warn(message, stacklevel=2)

    return carve
