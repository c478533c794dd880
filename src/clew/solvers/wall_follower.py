"""Keep one hand on the wall.

It solves every perfect maze. Where the finish is on another island of walls it comes back to
where it began, and gives up.
"""

from librt.vecs import vec
from mypy_extensions import i32, i64

from clew.core.bits import get_lowest, pack_side
from clew.core.layout import Layout
from clew.core.trace import Trace
from clew.errors import GaveUp
from clew.solvers import shortest
from clew.solvers.trail import Trail


def follow_left(layout: Layout, trace: Trace) -> vec[i32]:
    return _follow_wall(layout, trace, layout.grid.list_clockwise())


def follow_right(layout: Layout, trace: Trace) -> vec[i32]:
    return _follow_wall(layout, trace, layout.grid.list_clockwise()[::-1])


def _follow_wall(layout: Layout, trace: Trace, turning: list[int]) -> vec[i32]:
    grid = layout.grid
    after = vec[i64]([0] * grid.degree)
    for index, following in enumerate(turning):
        after[turning[index - 1]] = following
    trail = Trail(layout, trace)
    while not trail.has_arrived() and not _get_walls(layout, trail.get_head()):
        ahead = grid.step(trail.get_head(), 0)  # cross an open room to a wall
        if trail.has_cell(ahead):  # among irregular cells, one direction may lead round in a circle
            break
        trail.step_to(ahead)

    behind = get_lowest(
        layout.find_outer_sides(trail.get_head()) or _get_walls(layout, trail.get_head())
    )
    first_move: i64 = -1
    while not trail.has_arrived():
        cell = trail.get_head()
        passages = layout.passages(cell)
        if not passages:
            return vec[i32]()
        direction = after[behind]
        while not passages >> direction & 1:
            direction = after[direction]
        if i64(pack_side(cell, direction)) == first_move:
            if len(shortest.search(layout, Trace())):
                raise GaveUp(
                    "the wall follower gave up after returning to where it began, although a route "
                    "exists: try another solver"
                )
            return vec[i32]()
        if first_move < 0:
            first_move = i64(pack_side(cell, direction))
        behind = grid.back(cell, direction)
        trail.step_to(grid.step(cell, direction))
    return trail.get_route()


def _get_walls(layout: Layout, cell: i64) -> i64:
    return ((1 << layout.grid.degree) - 1) & ~layout.passages(cell)
