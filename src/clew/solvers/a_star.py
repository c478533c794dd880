"""A*: take first the step whose route could still be shortest. Linear time.

A step raises that least length by 0, 1 or 2, so three stacks take the place of a heap. The last in
is the first out, which among equal steps prefers the one that has come farthest.
"""

from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i32, i64, u16

from clew import progress
from clew.core.bits import EAST, EVERY_DIRECTION, MOST_DIRECTIONS, NORTH, SOUTH, WEST, get_lowest
from clew.core.grid import Grid
from clew.core.layout import Layout
from clew.core.trace import HOLD, PERIOD, RELEASE, VISIT, Trace

# An entry of a stack is a cell's column, the cell, and some of its untried directions.
_CELL: Final = (1 << 28) - 1
_COLUMN_SHIFT: Final = 44
_WIDEST: Final = 1 << 19
_MOST_AIMED_AT: Final = 2  # finishes; for more, estimates would cost more than they save
# A cell's mark is the direction that leads back, and above that a number that grows with each
# search. So the marks of earlier searches need not be wiped.
_REACHED: Final = 16
_GOAL: Final = 32
_LAST_MARK: Final = 0xFFFF


def search(layout: Layout, trace: Trace) -> vec[i32]:
    trace.log(VISIT, layout.start)
    return Searcher(layout).find_route(layout.start, layout.finishes, trace)


@final
class Searcher:
    """A searcher keeps its memory from one search to the next."""

    def __init__(self, layout: Layout) -> None:
        self._layout: Final = layout
        self._marks = vec[u16]([0] * layout.grid.size)
        self._base: i64 = 0

    def find_route(self, start: i64, finishes: tuple[int, ...], trace: Trace) -> vec[i32]:
        if self._base + 2 * _GOAL + _REACHED > _LAST_MARK:
            self._marks, self._base = vec[u16]([0] * len(self._marks)), 0
        self._base += _GOAL
        marks, reached = self._marks, self._base + _REACHED
        for finish in finishes:
            marks[finish] = u16(self._base + _GOAL)
        is_there = i64(marks[start]) > reached
        marks[start] = u16(reached)
        found = start if is_there else _spread(self._layout, marks, reached, start, finishes, trace)
        return _trace_route(self._layout, marks, start, found) if found else vec[i32]()


def _spread(
    layout: Layout,
    marks: vec[u16],
    reached: i64,
    cell: i64,
    finishes: tuple[int, ...],
    trace: Trace,
) -> i64:
    """Return the finish that it comes to, or 0. Among squares, it aims at the box round them."""
    grid, cells, aim = layout.grid, layout.cells, layout.with_ends(cell, finishes)
    is_plain, is_aimed = grid.four_sided and grid.width < _WIDEST, len(finishes) <= _MOST_AIMED_AT
    column = grid.get_column(cell) * i64(is_plain)
    left, right, top, bottom = _find_bounding_box(grid, finishes)
    now, soon, later = vec[i64]([0] * 64), vec[i64]([0] * 64), vec[i64]([0] * 64)
    count_now: i64 = 0
    count_soon: i64 = 0
    count_later: i64 = 0
    steps: i64 = 0
    onward = grid.passages(cells, cell)
    while True:
        if max(count_now, max(count_soon, count_later)) == len(now):
            now, soon, later = extend(now, now), extend(soon, soon), extend(later, later)
        entry = column << _COLUMN_SHIFT | cell << MOST_DIRECTIONS
        nearer: i64 = 0
        farther: i64 = 0
        if is_plain:
            nearer = onward & _pack_directions(
                column < left, cell < top, column > right, cell >= bottom + grid.width
            )
            farther = onward & _pack_directions(
                column >= right, cell >= bottom, column <= left, cell < top + grid.width
            )
        elif is_aimed:
            nearer, farther = _compare_directions(aim, cell, onward)
        if level := onward ^ nearer ^ farther:
            soon[count_soon] = entry | level
            count_soon += 1
        now[count_now], later[count_later] = entry | nearer, entry | farther
        count_now += i64(nearer != 0)
        count_later += i64(farther != 0)

        while True:  # until a step leads to a new cell
            while not count_now:
                if not count_soon + count_later:
                    return 0
                now, soon, later = soon, later, now
                count_now, count_soon, count_later = count_soon, count_later, 0
            entry = now[count_now - 1]
            origin, direction = entry >> MOST_DIRECTIONS & _CELL, get_lowest(entry)
            entry &= entry - 1
            now[count_now - 1] = entry
            count_now -= i64(entry & EVERY_DIRECTION == 0)
            cell, back = grid.step(origin, direction), grid.back(origin, direction)
            mark = i64(marks[cell])
            is_new = mark & ~15 != reached
            if is_new:
                marks[cell] = u16(reached | back)
            if trace.recording:
                _log_step(layout, marks, reached, trace, origin, cell * i64(is_new))
            if is_new:
                break
        if mark > reached:
            return cell
        onward = grid.passages(cells, cell) & ~(1 << back)
        if is_plain:
            column = (entry >> _COLUMN_SHIFT) + i64(direction == EAST) - i64(direction == WEST)
        steps += 1
        if steps & (PERIOD - 1) == 0:
            progress.report("searching", steps, 0)


def _find_bounding_box(grid: Grid, cells: tuple[int, ...]) -> tuple[i64, i64, i64, i64]:
    """Return the cells' least and greatest column, and where their first and last row begin."""
    columns = [int(grid.get_column(cell)) for cell in cells]
    top, bottom = (grid.get_row_start(grid.get_row(cell)) for cell in (min(cells), max(cells)))
    return min(columns), max(columns), top, bottom


def _pack_directions(east: bool, south: bool, west: bool, north: bool) -> i64:
    return i64(east) << EAST | i64(south) << SOUTH | i64(west) << WEST | i64(north) << NORTH


def _compare_directions(layout: Layout, cell: i64, directions: i64) -> tuple[i64, i64]:
    """Return the directions that lead nearer to a finish, and those that lead farther away."""
    own = layout.estimate_steps(cell)
    nearer: i64 = 0
    farther: i64 = 0
    while directions:
        direction = get_lowest(directions)
        directions &= directions - 1
        other = layout.estimate_steps(layout.grid.step(cell, direction))
        nearer |= i64(other < own) << direction
        farther |= i64(other > own) << direction
    return nearer, farther


def _log_step(
    layout: Layout, marks: vec[u16], reached: i64, trace: Trace, origin: i64, new: i64
) -> None:
    """A cell is in the frontier while it has a neighbour that is not reached."""
    if new:
        trace.log(HOLD, new)
        trace.log(VISIT, new)
    for cell in (origin, new):
        if cell and all(i64(marks[other]) & ~15 == reached for other in layout.list_linked(cell)):
            trace.log(RELEASE, cell)


def _trace_route(layout: Layout, marks: vec[u16], start: i64, cell: i64) -> vec[i32]:
    backward = vec[i32]([i32(cell)])
    while cell != start:
        cell = layout.grid.step(cell, i64(marks[cell]) & 15)
        backward = append(backward, i32(cell))
    last = len(backward) - 1
    return vec[i32]([backward[last - at] for at in range(last + 1)])
