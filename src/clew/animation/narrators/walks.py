"""Narrate the two generators that walk at random."""

from itertools import groupby

from clew.animation.board import Board, State, Step, Story
from clew.animation.log import Log
from clew.core.trace import HOLD, RELEASE


def tell_aldous_broder(board: Board, log: Log) -> Story:
    count = board.cover()
    for left in reversed(range(count - 1)):
        visits = [*log.take_visits()]
        cell, entered = change = log.take_change()
        if left == count - 2:
            board.mark(State.PLAIN, here := cell)
            yield Step("start", (here,))
        for visit in visits:
            if visit != here:  # a direction that leads nowhere is no step
                yield Step("wander", (here := visit,), {"left": left + 1})
        board.apply(change)
        board.mark(State.PLAIN, here := entered)
        yield Step("carve", (here,))


def tell_wilson(board: Board, log: Log) -> Story:
    board.cover()
    has_root = False
    while log.peek() == HOLD:
        visits = [cell for cell, _ in groupby(log.take_visits())]
        changes = [log.take_change()]
        while log.take_all(RELEASE):
            changes.append(log.take_change())
        _, met = changes[-1]
        if not has_root:
            has_root = True
            board.mark(State.PLAIN, met)
            yield Step("start", (met,))
        yield from _tell_walk(board, visits)
        yield Step("meet", (met,))
        for change in changes:
            cell, _ = change
            board.apply(change)
            board.mark(State.PLAIN, cell)
            yield Step("carve", (cell,))


def _tell_walk(board: Board, visits: list[int]) -> Story:
    walk: list[int] = []
    for cell in visits:
        if board.is_uncarved(cell):
            walk.append(cell)
            board.mark(State.HELD, cell)
            yield Step("walk" if len(walk) > 1 else "begin", (cell,))
        else:
            loop = []
            while walk[-1] != cell:
                loop.append(walk.pop())
            board.mark(State.UNCARVED, *loop)
            yield Step("erase", (cell,), {"loop": len(loop)}, loop)
