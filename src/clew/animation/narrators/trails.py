"""Narrate the solvers that walk. Each step is one move, and at step 0 they stand at the start."""

from clew.animation.board import Board, State, Step, Story
from clew.animation.log import END, Log
from clew.core.trace import HOLD, RELEASE


def tell_trail(board: Board, log: Log) -> Story:
    finishes, caption = set(board.searched.finishes), ""
    while log.peek() != END:
        held, dropped = log.take_all(HOLD), log.take_all(RELEASE)
        cell = log.take_cell()
        board.mark(State.HELD, *held)
        board.mark(State.EXPLORED, *dropped)
        if cell in finishes:
            yield Step("finish", (cell,))
            return
        if held:
            caption = "on" if caption else "start"
        elif dropped:
            caption = "back"
        else:  # Trémaux walks into a cell that has marks, and straight out again
            caption = "turn" if caption == "meet" else "meet"
        yield Step(caption, (cell,))
    yield Step("fail")


def tell_wall_follower(board: Board, log: Log) -> Story:
    maze = board.searched
    no_walls = (1 << maze.grid.degree) - 1
    before, is_crossing = 0, True
    for step in tell_trail(board, log):
        caption = step.caption
        if caption in ("on", "back"):
            is_crossing &= maze.passages(before) == no_walls
            if is_crossing:
                caption = "cross"
            elif caption == "back" and len(maze.list_linked(before)) == 1:
                caption = "turn"
        yield step._replace(caption=caption)
        before = step.heads[0] if step.heads else 0
