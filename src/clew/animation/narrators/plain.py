"""Narrate a log just as it stands, for a user's own algorithm, or what follows a generator."""

from clew.animation.board import Board, State, Step, Story
from clew.animation.log import END, Log
from clew.core.bits import ABSENT, list_directions
from clew.core.layout import Layout
from clew.core.trace import HOLD, RELEASE, SET


def tell_carving(board: Board, log: Log) -> Story:
    board.cover()
    board.mark(State.HELD, *log.take_all(HOLD))
    yield Step("start")
    yield from tell_changes(board, log, "carve", "close")


def tell_changes(board: Board, log: Log, opening: str, closing: str) -> Story:
    """Take a step for each wall that opens or closes in the rest of the log."""
    passages = board.layout.passages
    while (kind := log.peek()) != END:
        if kind != SET:
            cell = log.take_cell()
            if kind in (HOLD, RELEASE):
                rest = State.PLAIN if passages(cell) else State.UNCARVED
                board.mark(State.HELD if kind == HOLD else rest, cell)
            continue
        change = log.take_change()
        if any(passages(cell) != new for cell, new in change.items()):
            opens = any(new & ~passages(cell) for cell, new in change.items())
            board.apply(change)
            board.mark(State.PLAIN, *filter(board.is_uncarved, change))
            board.mark(State.HELD, *log.take_all(HOLD))
            yield Step(opening if opens else closing, (*change,))


def tell_redesign(board: Board, final: Layout) -> Story:
    """A design tries too many changes to show, so take a step for each one that it kept."""
    grid, passages = final.grid, board.layout.passages
    if bytes(board.layout.cells) == bytes(final.cells):
        return
    for cell in map(int, final.list_cells()):
        for direction in list_directions(passages(cell) ^ final.passages(cell)):
            other, side = grid.step(cell, direction), 1 << direction
            if not final.cells[other] & ABSENT:
                back = 1 << grid.back(cell, direction)
                board.apply({cell: passages(cell) ^ side, other: passages(other) ^ back})
                yield Step(
                    f"{'open' if passages(cell) & side else 'close'} by design", (cell, other)
                )


def tell_solving(board: Board, log: Log, route: list[int]) -> Story:
    """Each step is one call of `Explorer.neighbours`."""
    while log.take_all(RELEASE):
        cell, fresh = log.take_cell(), log.take_all(HOLD)
        if log.peek() == END and [cell] == route[-1:]:
            break
        board.mark(State.EXPLORED, cell)
        board.mark(State.HELD, *fresh)
        yield Step("ask", (cell,), {"new": len(fresh)})
    yield Step("finish" if route else "fail", (*route[-1:],))


def tell_no_search(board: Board, log: Log) -> Story:
    """Where a rule bars every finish, no solver is run."""
    yield Step("fail")
