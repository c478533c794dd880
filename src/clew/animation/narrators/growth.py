"""Narrate the generators that grow one tree outwards from a first cell."""

from clew.animation.board import Board, State, Step, Story
from clew.animation.log import Log
from clew.core.trace import HOLD, SET


def tell_backtracking(board: Board, log: Log) -> Story:
    board.cover()
    stack = [log.take_cell()]
    board.mark(State.HELD, *stack)
    yield Step("start", (stack[0],))
    while stack:
        if log.peek() == SET:
            board.apply(log.take_change())
            stack.append(log.take_cell())
            board.mark(State.HELD, stack[-1])
            yield Step("carve", (stack[-1],))
        else:
            log.take_cell()
            board.mark(State.PLAIN, stack.pop())
            if stack:
                yield Step("back", (log.take_cell(),))


def tell_growing_tree(board: Board, log: Log) -> Story:
    board.cover()
    first, active = log.take_cell(), 1
    board.mark(State.HELD, first)
    yield Step("start", (first,))
    while active:
        if log.peek() == SET:
            board.apply(change := log.take_change())
            chosen, grown = change
            board.mark(State.HELD, log.take_cell())
            active += 1
            yield Step("carve", (grown,), glimpsed=(chosen,))
        else:
            board.mark(State.PLAIN, dropped := log.take_cell())
            active -= 1
            yield Step("drop", (dropped,))


def tell_hunt_and_kill(board: Board, log: Log) -> Story:
    walk: list[int] = []
    for _ in range(board.cover() - 1):
        cell, other = change = log.take_change()
        if not walk:
            walk = [cell]
            board.mark(State.HELD, cell)
            yield Step("start", (cell,))
        is_hunted = board.is_uncarved(cell)
        if is_hunted:
            board.mark(State.PLAIN, *walk)
            walk.clear()
            yield Step("hunt", (cell,), glimpsed=range(cell))
        walk.append(cell if is_hunted else other)
        board.apply(change)
        board.mark(State.HELD, walk[-1])
        yield Step("join" if is_hunted else "carve", (walk[-1],))


def tell_prim(board: Board, log: Log) -> Story:
    for turn in range(board.cover() - 1):
        if not turn:
            board.mark(State.HELD, *log.take_all(HOLD))
        log.take_cell()
        cell, neighbour = change = log.take_change()
        if not turn:
            board.mark(State.PLAIN, neighbour)
            yield Step("start", (neighbour,))
        yield Step("choose", (cell,))
        fresh = log.take_all(HOLD)
        board.apply(change)
        board.mark(State.PLAIN, cell)
        board.mark(State.HELD, *fresh)
        yield Step("join" if fresh else "join only", (cell,), {"new": len(fresh)})
