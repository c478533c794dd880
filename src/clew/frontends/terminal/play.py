"""The game in a terminal."""

import curses
from time import monotonic

from clew.checks import counted
from clew.frontends.terminal import screen as screens
from clew.frontends.terminal.screen import Mark, Screen
from clew.game.session import Action, Session

_MOVES = (Action.RIGHT, Action.DOWN, Action.LEFT, Action.UP)
_ARROWS = (curses.KEY_RIGHT, curses.KEY_DOWN, curses.KEY_LEFT, curses.KEY_UP)
_SHIFTED_ARROWS = (curses.KEY_SRIGHT, curses.KEY_SF, curses.KEY_SLEFT, curses.KEY_SR)
_SHIFTED_ON_WINDOWS = {"KEY_SDOWN": Action.DOWN, "KEY_SUP": Action.UP}
_STEPS = {
    key: move
    for keys in (_ARROWS, b"dsaw", b"ljhk")
    for key, move in zip(keys, _MOVES, strict=True)
}
_RUNS = {
    key: move
    for keys in (_SHIFTED_ARROWS, b"DSAW", b"LJHK")
    for key, move in zip(keys, _MOVES, strict=True)
}
_COMMANDS = {
    ord("u"): Action.UNDO,
    **dict.fromkeys((curses.KEY_BACKSPACE, 8, 127), Action.UNDO),  # terminals differ
    ord("?"): Action.HINT,
    ord("/"): Action.HINT,
    ord("p"): Action.SOLVE,
    ord("b"): Action.CRUMBS,
    ord("f"): Action.FOG,
    ord("+"): Action.FASTER,
    ord("="): Action.FASTER,
    ord("-"): Action.SLOWER,
}
_PLAYING_KEYS = ["arrows move", "shift run", "u undo", "? hint", "p solve", "f fog", "b crumbs"]
_SOLVING_KEYS = ["= faster", "- slower", "p stop"]

_PLAYER, _FINISH = Mark("@ ", "player"), Mark("F ", "finish")
_TRAIL, _HINT = Mark("+ ", "trail", joins=True), Mark("* ", "hint", joins=True)
_FRAME = 1 / 60
_LAST_LOOK = 1.0  # seconds for which the solver's finished trail stays


def play(session: Session) -> None:
    screens.run(lambda screen: _loop(screen, session))


def _loop(screen: Screen, session: Session) -> None:
    screen.load(session.layout)
    # Windows's curses defines these names only once the screen is open.
    runs = _RUNS | {
        getattr(curses, name): move
        for name, move in _SHIFTED_ON_WINDOWS.items()
        if hasattr(curses, name)
    }
    actions = _STEPS | runs | _COMMANDS
    clock = monotonic()
    while not session.over:
        draw(screen, session)
        key = screen.key(_FRAME if session.solver else None)
        before, clock = clock, monotonic()
        session.tick(clock - before)
        if key in (ord("q"), ord("Q")):
            return
        action = actions.get(key)
        if action is not None:
            session.act(action, run=key in runs)
    draw(screen, session)
    if session.solved:
        screen.key(_LAST_LOOK)
    curses.flushinp()  # a key still held down must not spill on to the prompt


def draw(screen: Screen, session: Session) -> None:
    crumb = Mark("· " if screen.is_unicode else ". ", "crumb")
    marks = dict.fromkeys(session.hint, _HINT) | dict.fromkeys(session.layout.finishes, _FINISH)
    marks[session.cell] = _PLAYER
    visited = session.visited if session.crumbs else ()

    def mark_of(cell: int) -> Mark | None:
        if cell in marks:
            return marks[cell]
        return _TRAIL if session.is_on_trail(cell) else crumb if cell in visited else None

    if session.solver:
        status, keys = f"Solver: {counted(session.solver_steps, 'move')}", _SOLVING_KEYS
    else:
        status, keys = counted(session.moves, "move"), _PLAYING_KEYS
    screen.draw(session.focus, mark_of, status, keys, session.can_see if session.fog else None)
