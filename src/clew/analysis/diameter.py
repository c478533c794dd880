"""Find the two cells that lie farthest apart (the graph's diameter), with or without loops.

Each flood bounds how far every cell can be from any other (Takes and Kosters). Floods from a
promising cell and from a central one take turns, until no cell can beat the best pair. A few
floods are enough unless the maze is one great ring.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from clew.core.bits import list_directions
from clew.core.flood import UNREACHED, Flood
from clew.core.layout import Layout
from clew.errors import OptionError

_FAR: Final = 1 << 30
_UNLISTED: Final = -1


def with_farthest_ends(layout: Layout, on_edge: bool) -> Layout:
    """With `on_edge`, only cells at an outer wall may be ends.

    With a rule, the start keeps to the cells from which a walker could step back to the old start,
    and the finish is the cell that then takes most moves. So the maze can always be won.
    """
    search = _DiameterSearch(layout, on_edge)
    search.search_region(search.list_start_region())
    if layout.rule is None:
        for cell in range(layout.grid.size):
            if search.is_unvisited(cell):
                search.search_region(search.list_region(cell))
    start, finish = search.first, search.second
    if not start:
        raise OptionError("no cell at the outer wall can be reached from the start")
    if layout.rule is None:
        start, finish = min(start, finish), max(start, finish)
    return layout.with_ends(start, (finish,))


@final
class _DiameterSearch:
    def __init__(self, layout: Layout, on_edge: bool) -> None:
        self._layout: Final = layout
        self._on_edge: Final = on_edge
        self._flood: Final = Flood(layout.grid, _keep_two_way_passages(layout).cells)
        # Bounds on each cell's distance to the farthest other, once its region is listed.
        self._most: Final = vec[i32]([_UNLISTED] * layout.grid.size)
        self._least: Final = vec[i32]([0] * layout.grid.size)
        self._best: i64 = -1
        self.first: i64 = 0
        self.second: i64 = 0

    def is_unvisited(self, cell: i64) -> bool:
        return self._most[cell] == _UNLISTED and self._layout.passages(cell) != 0

    def list_start_region(self) -> vec[i32]:
        """The cells are in reading order, which settles ties, and so a seed's ends."""
        steps = self._flood.steps
        self._flood.spread((self._layout.start,))
        region = vec[i32]([cell for cell in self._layout.list_cells() if steps[i64(cell)] >= 0])
        for cell in region:
            steps[i64(cell)], self._most[i64(cell)] = UNREACHED, _FAR
        return region

    def list_region(self, first: i64) -> vec[i32]:
        layout, region = self._layout, vec[i32]([i32(first)])
        self._most[first] = _FAR
        done: i64 = 0
        while done < len(region):
            cell = i64(region[done])
            done += 1
            for direction in list_directions(layout.passages(cell)):
                if self.is_unvisited(other := layout.grid.step(cell, direction)):
                    self._most[other], region = _FAR, append(region, i32(other))
        return region

    def search_region(self, region: vec[i32]) -> None:
        if len(region) - 1 <= self._best:
            return
        layout, steps, most, least = self._layout, self._flood.steps, self._most, self._least
        starts = self._keep_allowed(region)
        finishes = starts if layout.rule is None else self._keep_allowed(layout.list_cells())
        if not len(starts):
            return
        source = i64(starts[0])
        from_centre = False
        while True:
            self._flood.spread((source,))
            moves = steps if layout.rule is None else _measure_moves(layout, source)
            far = _find_largest(finishes, moves)
            reach = moves[far]
            if not from_centre and i64(reach) > self._best:
                self._best, self.first, self.second = i64(reach), source, far
            centre = source
            least[source] = _FAR  # never again
            for entry in region:
                cell = i64(entry)
                most[cell] = min(most[cell], reach + steps[cell])
                least[cell] = max(least[cell], max(reach - steps[cell], steps[cell]))
                steps[cell] = UNREACHED
                if least[cell] < least[centre]:
                    centre = cell
            promising = _find_largest(starts, most)
            from_centre = not from_centre
            if i64(most[promising]) <= self._best:
                break
            source = centre if from_centre else promising

    def _keep_allowed(self, cells: vec[i32]) -> vec[i32]:
        layout = self._layout
        if self._on_edge:
            cells = vec[i32]([cell for cell in cells if layout.find_outer_sides(i64(cell))])
        if taken := {mark.cell for mark in layout.marks if not mark.other}:
            cells = vec[i32]([cell for cell in cells if int(cell) not in taken])
        return cells


def _keep_two_way_passages(layout: Layout) -> Layout:
    if layout.rule is None:
        return layout
    from clew.rules.search import close_irreversible_passages

    return close_irreversible_passages(layout)


def _measure_moves(layout: Layout, source: i64) -> vec[i32]:
    from clew.rules.search import measure_distances

    return measure_distances(layout, (source,))


def _find_largest(cells: vec[i32], values: vec[i32]) -> i64:
    found = i64(cells[0])
    for cell in cells:
        if values[i64(cell)] > values[found]:
            found = i64(cell)
    return found
