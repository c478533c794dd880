"""A perfect maze as a tree that hangs from its finish, with the one move that keeps it perfect.

The move is a swap: it opens a wall, and closes another on the loop that this makes. It touches
only that loop and the way from there to the route, so its time does not grow with the maze.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from clew.core.bits import get_lowest
from clew.core.flood import Flood
from clew.core.layout import Layout

_SAVED: Final = 4  # numbers for each cell that a swap changes


@final
class RouteTree:
    """Passages that make loops are no part of the tree, and stay as they are."""

    def __init__(self, layout: Layout) -> None:
        grid, size = layout.grid, layout.grid.size
        self.grid: Final = grid
        self.passages: Final = vec[i32]([0] * size)
        self.ups: Final = vec[i32]([-1] * size)  # the direction towards the finish
        self.on_route: Final = vec[i32]([0] * size)
        # Of the wrong way that begins in the cell, if that is off the route.
        self.depths: Final = vec[i32]([0] * size)
        self.sizes: Final = vec[i32]([0] * size)
        # The cells that the planned swap changes, each before the one that it will hang from.
        self.changed: Final = vec[i32]([0] * size)
        self.count: i64 = 0

        self._near: Final = vec[i32]([0] * size)  # the way up from one side of the wall
        self._far: Final = vec[i32]([0] * size)  # and from the other
        self._visits: Final = vec[i64]([0] * size)
        self._saved: Final = vec[i32]([0] * (_SAVED * size))
        self._visit: i64 = 0
        self._near_count: i64 = 0
        self._far_count: i64 = 0
        self._opened: i64 = 0  # directions: out of the first near cell
        self._closed: i64 = 0  # and out of the near cell at `_cut`
        self._cut: i64 = 0
        self._hang_from_finish(layout)

    def _hang_from_finish(self, layout: Layout) -> None:
        flood = Flood(self.grid, layout.cells)
        flood.spread(layout.finishes[:1])
        reached = [
            (-int(flood.steps[i64(c)]), int(c))
            for c in layout.list_cells()
            if flood.steps[i64(c)] > 0
        ]
        for _steps, cell in reached:
            self.ups[cell] = i32(flood.find_way_back(cell))
            self._toggle_wall(cell, i64(self.ups[cell]))
        on_route: i64 = layout.start
        while on_route:
            self.on_route[on_route] = 1
            on_route = self.get_parent(on_route)
        for _steps, cell in sorted(reached):
            self._measure_way(cell)

    def get_parent(self, cell: i64) -> i64:  # inline
        """Return the next cell towards the finish, or 0 from there."""
        up = i64(self.ups[cell])
        return self.grid.step(cell, up) if up >= 0 else i64(0)

    def find_branches(self, cell: i64) -> i64:  # inline
        """Return the directions that lead away from the finish."""
        return i64(self.passages[cell]) & ~(1 << (i64(self.ups[cell]) & 31))

    def trace_loop(self, cell: i64, direction: i64, longest: i64) -> i64:
        """Climb from both sides of a wall until the ways meet, but for at most `longest` steps.

        Return how many passages of the loop lie on the side of `cell`; 0 if it gave up.
        """
        near, far, visits = self._near, self._far, self._visits
        other = self.grid.step(cell, direction)
        self._visit += len(visits)  # plus an index in either way, so that no visit needs wiping
        first, self._opened = self._visit, direction
        for index in range(min(longest, len(visits))):
            if cell:
                if visits[cell] >= first:
                    self._near_count, self._far_count = index, visits[cell] - first
                    return index
                near[index], visits[cell] = i32(cell), first + index
                cell = self.get_parent(cell)
            if other:
                if visits[other] >= first:
                    self._near_count, self._far_count = visits[other] - first, index
                    return self._near_count
                far[index], visits[other] = i32(other), first + index
                other = self.get_parent(other)
        return 0

    def get_loop_cell(self, index: i64) -> i64:  # inline
        return i64(self._near[index])

    def plan_swap(self, cut: i64, longest: i64) -> bool:
        """Plan to close the passage up from that cell of the loop, and list what would change.

        Return False if the loop lies more than `longest` steps off the route.
        """
        near, far, changed = self._near, self._far, self.changed
        for index in range(cut + 1):
            changed[index] = near[cut - index]
        for index in range(cut + 1, self._near_count):
            changed[index] = near[index]
        count = self._near_count
        for index in range(self._far_count):
            changed[count + index] = far[index]
        count += self._far_count
        cell = self.get_parent(i64(near[self._near_count - 1]))
        for _step in range(longest):
            changed[count] = i32(cell)
            count += 1
            if self.on_route[cell]:
                self.count, self._cut, self._closed = count, cut, i64(self.ups[i64(near[cut])])
                return True
            cell = self.get_parent(cell)
        return False

    def swap(self) -> None:
        changed, saved, ups, on_route = self.changed, self._saved, self.ups, self.on_route
        for index in range(self.count):
            cell, at = i64(changed[index]), _SAVED * index
            saved[at], saved[at + 1] = ups[cell], on_route[cell]
            saved[at + 2], saved[at + 3] = self.depths[cell], self.sizes[cell]
        self._toggle_both_walls()
        if on_route[i64(self._near[self._cut])]:
            self._divert_route()
        up = self._opened
        for index in range(self._cut + 1):  # this part now hangs the other way up
            cell = i64(self._near[index])
            down = self.grid.back(cell, i64(ups[cell]))
            ups[cell], up = i32(up), down
        for index in range(self.count):
            if not on_route[i64(changed[index])]:
                self._measure_way(i64(changed[index]))

    def undo_swap(self) -> None:
        saved, ups, on_route, depths, sizes = (
            self._saved,
            self.ups,
            self.on_route,
            self.depths,
            self.sizes,
        )
        self._toggle_both_walls()
        for index in range(self.count):
            cell, at = i64(self.changed[index]), _SAVED * index
            ups[cell], on_route[cell] = saved[at], saved[at + 1]
            depths[cell], sizes[cell] = saved[at + 2], saved[at + 3]

    def _divert_route(self) -> None:
        """Send the route round the other side of the loop."""
        on_route = self.on_route
        has_met_route = False
        for index in range(self._near_count):
            cell = i64(self._near[index])
            was_on_route = on_route[cell] != 0
            on_route[cell] = i32(not has_met_route)
            has_met_route = has_met_route or was_on_route
        for index in range(self._far_count):
            on_route[i64(self._far[index])] = 1

    def _toggle_both_walls(self) -> None:  # inline
        self._toggle_wall(i64(self._near[0]), self._opened)
        self._toggle_wall(i64(self._near[self._cut]), self._closed)

    def _toggle_wall(self, cell: i64, direction: i64) -> None:  # inline
        passages = self.passages
        passages[cell] ^= i32(1 << direction)
        passages[self.grid.step(cell, direction)] ^= i32(1 << self.grid.back(cell, direction))

    def _measure_way(self, cell: i64) -> None:  # inline
        depths, sizes = self.depths, self.sizes
        depth: i32 = 0
        size: i32 = 0
        branches = self.find_branches(cell)
        while branches:
            child = self.grid.step(cell, get_lowest(branches))
            branches &= branches - 1
            depth, size = max(depth, depths[child]), size + sizes[child]
        depths[cell], sizes[cell] = depth + 1, size + 1
