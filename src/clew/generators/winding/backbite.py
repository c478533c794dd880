"""Wind a random path through nearly all of a region, by Mansfield's backbite move.

The head steps to a free cell if it can. Else it bites into the path beside it, and the loop
that this makes is opened next to the bite, which gives a new head somewhere else.
"""

from math import ceil
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, u8

from clew.core.bits import ABSENT, count_directions, get_lowest, list_directions
from clew.core.carver import Carver
from clew.core.grid import Grid
from clew.core.rng import Rng
from clew.generators.winding.rope import Rope

# Each cell is in one of these states, or absent.
FREE: Final = 0
BARRED: Final = 1
ON_PATH: Final = 2

_UPHILL: Final = 0.4  # the chance that a move away from a goal stands
_EFFORT: Final = 80  # bites for each step of the way to it
_FAILURES: Final = 12  # goals in a row


@final
class Winder:
    def __init__(self, carver: Carver, states: vec[u8], rng: Rng) -> None:
        self._grid: Final = carver.grid
        self._trace: Final = carver.trace
        self._states: Final = states
        self._rng: Final = rng
        self._rope: Final = Rope(carver.grid.size)
        self.length: i64 = 0

    def begin(self, cell: i64) -> None:
        self._rope.begin()
        self.length = 0
        self._take(cell)

    def wander(self, patience: i64) -> None:
        """Grow until `patience` bites in a row have found no free cell."""
        left = patience
        while left:
            if self._extend():
                left = patience
            else:
                self._bite()
                left -= 1

    def fill(self, share: float) -> None:
        """Take in that share of the cells that can be reached, or as many as it can.

        It heads for one free cell at a time, so that it finds far corners soon.
        """
        reached = measure_steps(self._grid, self._states, [self._rope.head])
        region = vec[i32]([i32(cell) for cell in range(len(reached)) if reached[cell]])
        wanted = i64(ceil(share * float(len(region))))
        failures: i64 = 0
        longest: i64 = 0
        while self.length < wanted and failures < _FAILURES:
            self._back_off(failures // 2)
            target = self._rope.head
            while self._states[target] != FREE:
                target = i64(region[self._rng.below(len(region))])
            steps = measure_steps(self._grid, self._states, [target])
            left = _EFFORT * (i64(steps[self._rope.head]) + 10)
            while left and self.length < wanted:
                if self._extend():
                    left = max(left, i64(_EFFORT))
                elif self._states[target] == FREE:
                    self._bite_towards(steps)
                    left -= 1
                else:
                    self._bite()
                    left = min(left - 1, i64(_EFFORT))
            failures = 0 if self.length > longest else failures + 1
            longest = max(longest, self.length)

    def steer(self, goals: list[int], may_shrink: bool) -> bool:
        """Move the head to one of the goals. Return False if that cannot be done."""
        steps = measure_steps(self._grid, self._states, goals)
        for failures in range(i64(_FAILURES if steps[self._rope.head] else 0)):
            self._back_off(failures * i64(may_shrink))
            for _ in range(_EFFORT * (i64(steps[self._rope.head]) + 10)):
                head = self._rope.head
                if steps[head] == 1:
                    return True
                for direction in list_directions(
                    self._find_head_neighbours(ABSENT | BARRED | ON_PATH)
                ):
                    if steps[self._grid.step(head, direction)] < steps[head]:
                        self._take(self._grid.step(head, direction))
                        break
                else:
                    self._bite_towards(steps)
        return False

    def retreat_to(self, cells: list[int]) -> None:
        """Give up the end of the path, as far as the last of these cells."""
        kept = set(cells)
        while self._rope.head not in kept:
            self._drop_head()

    def finish_path(self) -> vec[i32]:
        """Return the path's cells, which are barred from now on."""
        cells = self._rope.list_cells()
        for cell in cells:
            self._states[i64(cell)] = BARRED
        return cells

    def _find_head_neighbours(self, excluded: u8) -> i64:  # inline
        return self._grid.find_neighbours_without(self._states, self._rope.head, excluded)

    def _take(self, cell: i64) -> None:  # inline
        self._states[cell] = ON_PATH
        self._rope.add(cell)
        self.length += 1

    def _back_off(self, cells: i64) -> None:
        """Shorten and shake the path, to get out of a corner in which no bite helps."""
        for _ in range(min(cells, self.length - 1)):
            self._drop_head()
        for _bites in range(cells):
            self._bite()

    def _drop_head(self) -> None:
        self._states[self._rope.head] = FREE
        self._rope.drop_head()
        self.length -= 1

    def _extend(self) -> bool:
        if free := self._find_head_neighbours(ABSENT | BARRED | ON_PATH):
            self._take(self._grid.step(self._rope.head, self._rng.pick(free)))
        return free != 0

    def _bite(self) -> i64:
        """Return the cell that was bitten. To bite it again undoes the move."""
        self._trace.tick("winding")
        own = self._find_head_neighbours(ABSENT | BARRED) & ~self._find_head_neighbours(
            ABSENT | ON_PATH
        )
        cell = self._grid.step(self._rope.head, self._rng.pick(own)) if own else 0
        if cell:
            self._rope.bite(cell)
        return cell

    def _bite_towards(self, steps: vec[i32]) -> None:
        before = steps[self._rope.head]
        cell = self._bite()
        if steps[self._rope.head] > before and not self._rng.chance(_UPHILL):
            self._rope.bite(cell)


def measure_steps(grid: Grid, states: vec[u8], goals: list[int]) -> vec[i32]:
    """Count steps through free cells and the path, from 1 at a goal. 0 means no way."""
    steps, queue = vec[i32]([0] * grid.size), vec[i32](goals)
    for goal in goals:
        steps[goal] = 1
    done: i64 = 0
    while done < len(queue):
        cell = i64(queue[done])
        done += 1
        for direction in list_directions(
            grid.find_neighbours_without(states, cell, ABSENT | BARRED)
        ):
            if not steps[near := grid.step(cell, direction)]:
                steps[near] = steps[cell] + 1
                queue = append(queue, i32(near))
    return steps


def bar_dead_ends(carver: Carver, states: vec[u8], kept: tuple[int, ...]) -> i64:
    """Bar dead ends, which a path could not leave. Return how many free cells are left."""
    grid = carver.grid
    for first in range(grid.size):
        cell = first
        while states[cell] == FREE and cell not in kept:
            ways = grid.find_neighbours_without(states, cell, ABSENT | BARRED)
            if count_directions(ways) > 1:
                break
            states[cell] = BARRED
            cell = grid.step(cell, get_lowest(ways)) if ways else cell
    return bytes(states).count(FREE, 0, grid.size)


def carve_along(carver: Carver, cells: vec[i32]) -> None:
    for index in range(len(cells) - 1):
        here = i64(cells[index])
        carver.carve(here, carver.grid.find_direction(here, i64(cells[index + 1])))
