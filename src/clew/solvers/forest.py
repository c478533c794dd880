"""Span each region of a maze with a tree. Where there are no loops, it holds every route.

Heavy-light decomposition cuts each tree into chains. The way up from a cell changes chains at most
log n times, so the lowest common ancestor of two cells is soon found.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from clew import progress
from clew.core.bits import ABSENT, get_lowest
from clew.core.layout import Layout
from clew.core.trace import PERIOD


@final
class Forest:
    def __init__(self, layout: Layout) -> None:
        size = layout.grid.size
        self._roots: Final = vec[i32]([0] * size)
        self._parents: Final = vec[i32]([0] * size)
        self._depths: Final = vec[i32]([0] * size)
        order, has_loops = _grow_trees(layout, self._roots, self._parents, self._depths)
        self.has_loops: Final = has_loops
        self._tops: Final = (
            vec[i32]() if has_loops else _decompose_heavy_light(order, self._parents)
        )

    def are_joined(self, first: i64, second: i64) -> bool:  # inline
        return self._roots[first] == self._roots[second]

    def count_steps(self, first: i64, second: i64) -> i64:
        """Return -1 if there is no route."""
        if not self.are_joined(first, second):
            return -1
        depths = self._depths
        return i64(
            depths[first]
            + depths[second]
            - 2 * depths[self._find_lowest_common_ancestor(first, second)]
        )

    def find_route(self, first: i64, second: i64) -> vec[i32]:
        """The two cells must be joined."""
        parents, ancestor = self._parents, self._find_lowest_common_ancestor(first, second)
        found = vec[i32]([i32(ancestor)] * (self.count_steps(first, second) + 1))
        at: i64 = 0
        while first != ancestor:
            found[at], first = i32(first), i64(parents[first])
            at += 1
        at = len(found) - 1
        while second != ancestor:
            found[at], second = i32(second), i64(parents[second])
            at -= 1
        return found

    def _find_lowest_common_ancestor(self, first: i64, second: i64) -> i64:  # inline
        tops, depths = self._tops, self._depths
        while tops[first] != tops[second]:
            if depths[i64(tops[first])] < depths[i64(tops[second])]:
                first, second = second, first
            first = i64(self._parents[i64(tops[first])])
        return first if depths[first] < depths[second] else second


def _grow_trees(
    layout: Layout, roots: vec[i32], parents: vec[i32], depths: vec[i32]
) -> tuple[vec[i32], bool]:
    """Return the cells, each after its parent, and whether any passage is in no tree."""
    grid, order = layout.grid, vec[i32]([0] * layout.grid.size)
    count: i64 = 0
    head: i64 = 0
    has_loops = False
    for root in range(grid.size):
        if roots[root] or layout.cells[root] & ABSENT:
            continue
        roots[root] = order[count] = i32(root)
        count += 1
        while head < count:
            cell = i64(order[head])
            head += 1
            untried = layout.passages(cell)
            while untried:
                other = grid.step(cell, get_lowest(untried))
                untried &= untried - 1
                if roots[other]:
                    has_loops |= other != i64(parents[cell])
                else:
                    roots[other], parents[other], depths[other] = (
                        i32(root),
                        i32(cell),
                        depths[cell] + 1,
                    )
                    order[count] = i32(other)
                    count += 1
            if head & (PERIOD - 1) == 0:
                progress.report("searching", head, 0)
    return order[:count], has_loops


def _decompose_heavy_light(order: vec[i32], parents: vec[i32]) -> vec[i32]:
    """Return the top of each cell's chain. A chain goes on to a child with over half the cells."""
    sizes, tops = vec[i32]([1] * len(parents)), vec[i32]([0] * len(parents))
    for at in range(len(order) - 1, -1, -1):
        cell = i64(order[at])
        sizes[i64(parents[cell])] += sizes[cell]
    for own in order:
        parent = i64(parents[i64(own)])
        tops[i64(own)] = tops[parent] if parent and 2 * sizes[i64(own)] > sizes[parent] else own
    return tops
