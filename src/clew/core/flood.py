"""Flood a maze by breadth-first search, to find distances, routes and connected regions."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from clew import progress
from clew.core.bits import ABSENT, EVERY_DIRECTION, MOST_DIRECTIONS, PASSAGES, get_lowest, reverse
from clew.core.grid import Grid
from clew.core.trace import HOLD, PERIOD, RELEASE, VISIT, Trace

UNREACHED: Final = -1
_GOAL: Final = -2


@final
class Flood:
    """`steps[cell]` is the distance from the nearest source, or negative if it is not reached."""

    def __init__(self, grid: Grid, cells: vec[u8], trace: Trace | None = None) -> None:
        self.grid: Final = grid
        self.cells: Final = cells
        self.steps: Final = vec[i32]([UNREACHED] * grid.size)
        self.reached: i64 = 0
        self.farthest: i64 = 0
        self._reported: i64 = 0
        self._trace: Final = trace if trace is not None and trace.recording else None

    def spread(self, sources: tuple[int, ...], goals: tuple[int, ...] = ()) -> i64:
        """Flood from the sources until a goal is reached. Return that goal, or 0."""
        if self._trace is None and not self.grid.tabled:
            return self._spread(sources, goals, True)
        return self._spread(sources, goals, False)

    def _spread(
        self, sources: tuple[int, ...], goals: tuple[int, ...], is_plain: bool
    ) -> i64:  # inline
        """This is compiled once for each call above, so a plain lattice pays for no other case."""
        grid, cells, steps, offsets = self.grid, self.cells, self.steps, self.grid.offsets
        trace = None if is_plain else self._trace
        for goal in goals:
            steps[goal] = _GOAL
        # An entry is a cell and its untried directions, so that a corridor needs no inner loop.
        queue = vec[i64]([0] * (len(sources) + 128))
        head: i64 = 0
        tail: i64 = 0
        last: i64 = 0
        for last in sources:
            is_goal = steps[last] == _GOAL
            steps[last] = 0
            if is_goal:
                return last
            queue[tail] = last << MOST_DIRECTIONS | grid.passages(cells, last)
            tail += i64(cells[last] & PASSAGES != 0)
        reached = self.reached + len(sources)

        while head < tail:
            entry = queue[head]
            cell = entry >> MOST_DIRECTIONS
            direction = get_lowest(entry)
            entry &= entry - 1
            queue[head] = entry
            head += i64(entry & EVERY_DIRECTION == 0)
            neighbour = cell + offsets[direction] if is_plain else grid.step(cell, direction)
            state = steps[neighbour]
            if state < 0:
                steps[neighbour] = steps[cell] + 1
                reached += 1
                last = neighbour
                if trace is not None:
                    trace.log(HOLD, neighbour)
                    trace.log(VISIT, neighbour)
                if state == _GOAL:
                    return neighbour
                if is_plain:
                    onward = i64(cells[neighbour]) & PASSAGES & ~(1 << reverse(direction))
                else:
                    onward = grid.passages(cells, neighbour) & ~(1 << grid.back(cell, direction))
                queue[tail] = neighbour << MOST_DIRECTIONS | onward
                tail += i64(onward != 0)
                if tail == len(queue):
                    queue = self._compact_queue(queue, head, reached)
                    tail -= head
                    head = 0
                if trace is not None and not onward:
                    trace.log(RELEASE, neighbour)
            if trace is not None and not entry & EVERY_DIRECTION:
                trace.log(RELEASE, cell)
        self.reached = reached
        self.farthest = last
        return 0

    def _compact_queue(self, queue: vec[i64], head: i64, reached: i64) -> vec[i64]:
        """Copy the queue without its spent entries, so that it stays as small as the frontier."""
        waiting = len(queue) - head
        fresh = vec[i64]([0] * (2 * waiting + min(2 * len(queue), i64(4096))))
        for index in range(waiting):
            fresh[index] = queue[head + index]
        if reached - self._reported > PERIOD:
            self._reported = reached
            progress.report("searching", reached, 0)
        return fresh

    def find_way_back(self, cell: i64) -> i64:  # inline
        """Return the direction towards the source from any other cell that was reached."""
        untried = self.grid.passages(self.cells, cell)
        nearer = self.steps[cell] - 1
        while self.steps[self.grid.step(cell, get_lowest(untried))] != nearer:
            untried &= untried - 1
        return get_lowest(untried)

    def trace_route(self, cell: i64) -> vec[i32]:
        """Return the cells from the source to a reached cell."""
        index = i64(self.steps[cell])
        route = vec[i32]([i32(cell)] * (index + 1))
        while index:
            cell = self.grid.step(cell, self.find_way_back(cell))
            index -= 1
            route[index] = i32(cell)
        return route

    def flood_remaining_regions(self) -> list[tuple[int, int]]:
        """Flood all that is left. Return the size and the first cell of each region found."""
        regions: list[tuple[int, int]] = []
        for cell in range(self.grid.size):
            if self.steps[cell] < 0 and not self.cells[cell] & ABSENT:
                before = self.reached
                self.spread((cell,))
                regions.append((self.reached - before, cell))
                if len(regions) % PERIOD == 0:
                    progress.report("searching", self.reached, 0)
        return regions
