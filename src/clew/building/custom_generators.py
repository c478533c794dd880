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
    """The source of random numbers that your own generator is given, along with a `Carver`.

    If your generator uses no other randomness, the same seed gives the same maze.

    >>> def binary_tree(carver, rng):
    ...     for cell in carver.cells():
    ...         if choices := carver.neighbours(cell) & 0b11:  # right or down
    ...             carver.carve(cell, rng.pick(choices))
    >>> clew.generate(8, 8, binary_tree, seed=1) == clew.generate(8, 8, binary_tree, seed=1)
    True
    """

    def __init__(self, inner: rng.Rng) -> None:
        self._inner = inner

    def below(self, limit: int) -> int:
        """Return a random integer from 0 to `limit` - 1.

        >>> def join(carver, rng):
        ...     carver.carve(carver.first(), 0)
        ...     print(rng.below(100))
        >>> maze = clew.generate(2, 1, join, seed=1)
        25
        """
        return self._inner.below(checks.check_integer("limit", limit, 1, 2**31 - 1))

    def chance(self, probability: float) -> bool:
        """Return True with the given probability, from 0 to 1.

        >>> def join(carver, rng):
        ...     carver.carve(carver.first(), 0)
        ...     print(rng.chance(0.9))
        >>> maze = clew.generate(2, 1, join, seed=1)
        True
        """
        return self._inner.chance(checks.check_number("probability", probability, 0, 1))

    def pick(self, directions: int) -> int:
        """Return a random direction from a bit field of `directions`, which must not be 0.

        >>> def join(carver, rng):
        ...     carver.carve(carver.first(), 0)
        ...     print(rng.pick(0b1010))  # 1 or 3
        >>> maze = clew.generate(2, 1, join, seed=1)
        3
        """
        return self._inner.pick(
            checks.check_integer("the set of directions", directions, 1, bits.EVERY_DIRECTION)
        )

    def shuffle(self, items: list[Item]) -> None:
        """Shuffle the list `items` in place.

        >>> def corridor(carver, rng):
        ...     cells = list(carver.cells())[:-1]
        ...     rng.shuffle(cells)
        ...     print([carver.position(carver.carve(cell, 0)) for cell in cells])
        >>> maze = clew.generate(5, 1, corridor, seed=2)
        [(1, 0), (3, 0), (4, 0), (2, 0)]
        """
        if not isinstance(items, MutableSequence) and getattr(items, "ndim", 0) != 1:
            raise OptionError(f"only a list can be shuffled, not {checks.format_value(items)}")
        for index in range(1, len(items)):
            other = self._inner.below(index + 1)
            items[index], items[other] = items[other], items[index]


class Carver:
    """The object through which your own generator opens a maze's passages.

    A generator is a function `(carver, rng)` that you pass to `clew.generate` as `algorithm`. It
    begins with every wall closed. If it leaves some cells unreachable, clew warns.

    Cells and directions are integers, so one generator works for every shape. Among squares, the
    directions 0 to 3 are right, down, left and up. A set of directions is a bit field, in which bit
    `n` stands for direction `n`, so the empty set is 0. A cell counts as visited once it has a
    passage. A cell or a direction that is outside the maze raises `OptionError`.

    >>> def backtrack(carver, rng):
    ...     stack = [carver.random_cell(rng)]
    ...     while stack:
    ...         if choices := carver.unvisited(stack[-1]):
    ...             stack.append(carver.carve(stack[-1], rng.pick(choices)))
    ...         else:
    ...             stack.pop()
    >>> clew.generate(9, 9, backtrack, shape="hex").is_perfect()
    True

    Attributes:
        count: The number of cells.
    """

    def __init__(self, inner: carver.Carver) -> None:
        self._inner = inner
        self.count = inner.count

    def cells(self) -> Iterator[int]:
        """Return an iterator over every cell, row by row.

        >>> def corridor(carver, rng):
        ...     for cell in list(carver.cells())[:-1]:
        ...         carver.carve(cell, 0)
        >>> clew.solve(clew.generate(4, 1, corridor)).moves
        ['right', 'right', 'right']
        """
        return iter(Layout(self._inner.grid, self._inner.cells, 0, ()).list_cells())

    def first(self) -> int:
        """Return the first cell of the first row.

        >>> clew.generate(2, 1, lambda carver, rng: carver.carve(carver.first(), 0)).is_perfect()
        True
        """
        return self._inner.first()

    def random_cell(self, rng: Rng) -> int:
        """Return a cell that is chosen at random with `rng`, the generator's `Rng`.

        >>> def join(carver, rng):
        ...     cell = carver.random_cell(rng)
        ...     carver.carve(cell, rng.pick(carver.neighbours(cell)))
        >>> clew.generate(2, 1, join).is_perfect()
        True
        """
        return self._inner.random_cell(checks.check_instance("`rng`", rng, Rng, "the Rng")._inner)

    def position(self, cell: int) -> Position:
        """Return a cell's position, such as `(x, y)`.

        >>> def join(carver, rng):
        ...     carver.carve(carver.first(), 0)
        ...     print([carver.position(cell) for cell in carver.cells()])
        >>> maze = clew.generate(2, 1, join)
        [(0, 0), (1, 0)]
        """
        return self._inner.grid.position(self._check_cell(cell))

    def neighbours(self, cell: int) -> int:
        """Return the bit field of the directions in which a cell has a neighbour, wall or no wall.

        >>> def join(carver, rng):
        ...     cell = carver.first()
        ...     carver.carve(cell, rng.pick(carver.neighbours(cell)))
        >>> clew.generate(1, 2, join).is_perfect()
        True
        """
        return self._inner.neighbours(self._check_cell(cell))

    def unvisited(self, cell: int) -> int:
        """Return the bit field of the directions that lead to a neighbour with no passage yet.

        >>> def walk(carver, rng):
        ...     cell = carver.first()
        ...     while choices := carver.unvisited(cell):
        ...         cell = carver.carve(cell, rng.pick(choices))
        >>> clew.generate(5, 1, walk).is_perfect()
        True
        """
        return self._inner.unvisited(self._check_cell(cell))

    def visited(self, cell: int) -> int:
        """Return the bit field of the directions that lead to a neighbour that has a passage.

        >>> def join(carver, rng):
        ...     second = carver.carve(carver.first(), 0)
        ...     print(bin(carver.visited(second)))
        >>> maze = clew.generate(2, 1, join)
        0b100
        """
        return self._inner.visited(self._check_cell(cell))

    def each(self, directions: int) -> list[int]:
        """Return the list of the directions in a bit field.

        >>> def open_all(carver, rng):
        ...     for cell in carver.cells():
        ...         for direction in carver.each(carver.neighbours(cell)):
        ...             carver.carve(cell, direction)
        >>> clew.analyze(clew.generate(3, 3, open_all)).loops
        4
        """
        return list(
            bits.list_directions(
                checks.check_integer("the set of directions", directions, 0, bits.EVERY_DIRECTION)
            )
        )

    def step(self, cell: int, direction: int) -> int:
        """Return a cell's neighbour in a direction, without opening a passage.

        >>> def join(carver, rng):
        ...     second = carver.step(carver.first(), 0)
        ...     carver.carve(second, 2)
        >>> clew.generate(2, 1, join).is_perfect()
        True
        """
        return self._inner.step(*self._check_move(cell, direction))

    def back(self, cell: int, direction: int) -> int:
        """Return the direction that leads back to `cell` from its neighbour in `direction`.

        >>> def join(carver, rng):
        ...     carver.carve(carver.first(), 0)
        ...     print(carver.back(carver.first(), 0))
        >>> maze = clew.generate(2, 1, join)
        2
        """
        return self._inner.back(*self._check_move(cell, direction))

    def carve(self, cell: int, direction: int) -> int:
        """Open a passage from a cell in a direction, and return the cell that it leads to.

        >>> def join(carver, rng):
        ...     print(carver.position(carver.carve(carver.first(), 0)))
        >>> maze = clew.generate(2, 1, join)
        (1, 0)
        """
        return self._inner.carve(*self._check_move(cell, direction))

    def close(self, cell: int, direction: int) -> None:
        """Close the passage from a cell in a direction, so that there is a wall again.

        >>> def horseshoe(carver, rng):
        ...     cell = carver.first()
        ...     for direction in range(4):
        ...         cell = carver.carve(cell, direction)
        ...     carver.close(cell, 0)
        >>> clew.solve(clew.generate(2, 2, horseshoe)).moves
        ['down', 'right']
        """
        self._inner.close(*self._check_move(cell, direction))

    def hold(self, cell: int) -> None:
        """Highlight a cell in an animation, to show that it is on your stack or list.

        This does not change the maze.

        >>> def join(carver, rng):
        ...     carver.hold(carver.first())
        ...     carver.carve(carver.first(), 0)
        >>> maze = clew.save_animation("held.gif", 2, 1, join)
        """
        self._inner.hold(self._check_cell(cell))

    def release(self, cell: int) -> None:
        """Stop highlighting a cell that was passed to `Carver.hold`.

        >>> def join(carver, rng):
        ...     carver.hold(cell := carver.first())
        ...     carver.carve(cell, 0)
        ...     carver.release(cell)
        >>> maze = clew.save_animation("released.gif", 2, 1, join)
        """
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
