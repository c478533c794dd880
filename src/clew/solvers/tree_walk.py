"""Solve a perfect maze with no queue: follow the wall, and keep only each cell's last exit.

Such a maze has one route, and from any cell that a walker has left, the last exit leads towards the
walker. One who keeps left from the start must meet one who keeps right from the finish. A second
pair goes round the other way. The processor runs all four at once, until either pair meets.
"""

from typing import Final

from librt.vecs import append, extend, vec
from mypy_extensions import i32, i64, u8

from clew import progress
from clew.core.bits import PASSAGES, reverse
from clew.core.layout import Layout
from clew.core.trace import PERIOD


def _tabulate_turns(hand: int) -> vec[u8]:
    """For each cell's passages and the last step's direction, give the next one.

    Any circular order of the sides would do, so this serves every lattice.
    """
    table = vec[u8](bytes(512))
    for passages in range(1, 64):
        for heading in range(6):
            side = (int(reverse(heading)) + hand) % 6
            while not passages >> side & 1:
                side = (side + hand) % 6
            table[passages << 3 | heading] = side
    return table


_LEFT: Final = _tabulate_turns(1)
_RIGHT: Final = _tabulate_turns(-1)


def suits_tree_walk(layout: Layout) -> bool:  # inline
    """A walk may pass through half of the maze, so a flood is better if the finish is near."""
    grid = layout.grid
    if not layout.is_perfect or grid.tabled or len(layout.finishes) > 1:
        return False
    return 4 * grid.estimate_steps(layout.start, layout.finishes[0]) > grid.width + grid.height


def walk_tree(layout: Layout) -> vec[i32]:
    """A walker is its cell times 8, plus the direction of its last step."""
    cells, left, right = layout.cells, _LEFT, _RIGHT
    moves = vec[i64]([8 * layout.grid.offsets[way] + way for way in range(i64(8))])
    exits = vec[u8]([0] * (4 * len(cells)))  # for each cell, one for each walker
    first = third = 8 * layout.start
    second = fourth = 8 * i64(layout.finishes[0])
    steps: i64 = 0
    while True:
        for _step in range(i64(PERIOD)):
            first = _advance(first, 0, left, cells, moves, exits)
            if first ^ second < 8:
                return _join_ways(layout, exits, 0, first >> 3)
            second = _advance(second, 1, right, cells, moves, exits)
            if first ^ second < 8:
                return _join_ways(layout, exits, 0, first >> 3)
            third = _advance(third, 2, right, cells, moves, exits)
            if third ^ fourth < 8:
                return _join_ways(layout, exits, 2, third >> 3)
            fourth = _advance(fourth, 3, left, cells, moves, exits)
            if third ^ fourth < 8:
                return _join_ways(layout, exits, 2, third >> 3)
        steps += PERIOD
        progress.report("searching", steps, 0)


def _advance(
    walker: i64, number: i64, turns: vec[u8], cells: vec[u8], moves: vec[i64], exits: vec[u8]
) -> i64:  # inline
    cell = walker >> 3
    direction = turns[(i64(cells[cell]) & PASSAGES) << 3 | walker & 7]
    exits[4 * cell + number] = direction
    return (walker & ~7) + moves[i64(direction)]


def _join_ways(layout: Layout, exits: vec[u8], number: i64, meeting: i64) -> vec[i32]:
    """Join the ways of this walker and the next, which may have met to one side of the route."""
    route = _follow_exits(layout, exits, number, layout.start, meeting)
    back = _follow_exits(layout, exits, number + 1, layout.finishes[0], meeting)
    near, far = len(route) - 1, len(back) - 1
    while near and far and route[near - 1] == back[far - 1]:
        near -= 1
        far -= 1
    return extend(route[:near], vec[i32]([back[far - at] for at in range(far + 1)]))


def _follow_exits(layout: Layout, exits: vec[u8], number: i64, cell: i64, end: i64) -> vec[i32]:
    way = vec[i32]([i32(cell)], capacity=64)
    while cell != end:
        cell += layout.grid.offsets[i64(exits[4 * cell + number])]
        way = append(way, i32(cell))
    return way
