"""Narrate, cell by cell, the simple generators that carve a whole row at once."""

from clew.animation.board import Board, State, Step, Story
from clew.animation.log import Log
from clew.core.bits import EAST, NORTH, SOUTH, WEST

_DIRECTIONS = {"east": EAST, "south": SOUTH, "west": WEST, "north": NORTH}


def list_rows(board: Board) -> list[range]:
    grid = board.layout.grid
    starts = map(grid.get_row_start, range(grid.height))
    return [range(start, start + grid.width) for start in starts]


def flip_wall(board: Board, cell: int, direction: int) -> int:
    """Open or close a wall between squares, and return the cell behind it.

    The grid cannot do this, since it may already have the crossings that a weave adds later.
    """
    layout = board.layout
    other = cell + (1, layout.grid.stride, -1, -layout.grid.stride)[direction]
    sides = {cell: direction, other: direction ^ 2}
    board.apply({each: layout.passages(each) ^ 1 << side for each, side in sides.items()})
    return other


def tell_binary_tree(board: Board, log: Log, vertical: str, sideways: str) -> Story:
    carved = log.take_rows(board.cover())
    yield Step("start")
    for y, row in enumerate(list_rows(board)[:: 1 if vertical == "north" else -1]):
        for x, cell in enumerate(row[:: 1 if sideways == "east" else -1], 1):
            board.mark(State.PLAIN, cell)
            if not y and x == len(row):
                yield Step("corner", (cell,))
                continue
            way = vertical if carved[cell] >> _DIRECTIONS[vertical] & 1 else sideways
            flip_wall(board, cell, _DIRECTIONS[way])
            yield Step("toss" if y and x < len(row) else "edge", (cell,), {"way": way})


def tell_sidewinder(board: Board, log: Log) -> Story:
    carved = log.take_rows(board.cover())
    yield Step("start")
    top, *rows = list_rows(board)
    board.mark(State.PLAIN, top[0])
    for cell in top[:-1]:
        board.mark(State.PLAIN, flip_wall(board, cell, EAST))
        yield Step("top", (cell + 1,))
    for row in rows:
        run = []
        for cell in row:
            run.append(cell)
            board.mark(State.HELD, cell)
            if carved[cell] >> EAST & 1:
                flip_wall(board, cell, EAST)
                yield Step("extend", (cell,))
                continue
            yield Step("edge" if cell == row[-1] else "end", (cell,))
            [door] = (each for each in run if carved[each] >> NORTH & 1)
            flip_wall(board, door, NORTH)
            yield Step("north", (door,), {"run": len(run)})
            board.mark(State.PLAIN, *run)
            run.clear()
