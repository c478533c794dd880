"""Animate a generator or a solver in a terminal."""

import curses
from collections.abc import Sequence
from time import monotonic

from clew.animation.replay import Replay
from clew.frontends.terminal import screen as screens
from clew.frontends.terminal.screen import Glyph, Screen

_FRAME = 1 / 30
_USUAL_SECONDS = 12  # for one algorithm, unless a speed is given
_SLOWEST, _FASTEST = 0.5, 500_000
_KEYS = ["space pause", ". step", "+ - speed", "e end"]
_START, _FINISH = Glyph("@ ", "player"), Glyph("F ", "finish")
_ROUTE = Glyph("+ ", "trail", joins=True)


def watch(sequence: Sequence[Replay], speed: float | None, paused: bool) -> None:
    def loop(screen: Screen) -> None:
        for replay in sequence:
            usual = max(10, replay.steps / _USUAL_SECONDS)
            if not _show_replay(screen, replay, speed or usual, paused, replay is sequence[-1]):
                return

    screens.run(loop)


def _show_replay(screen: Screen, replay: Replay, speed: float, paused: bool, is_last: bool) -> bool:
    """Play one replay. Return False if the viewer quits."""
    owed, clock = 0.0, monotonic()
    focus = replay.layout.start
    while True:
        focus = replay.head or focus
        _draw_replay(screen, replay, focus, "paused" if paused else f"{speed:,.0f}/s")
        if replay.done and not is_last:
            return screen.read_key(None if paused else 1) not in (ord("q"), ord("Q"))
        key = screen.read_key(None if paused or replay.done else _FRAME)
        before, clock = clock, monotonic()
        owed += 0 if paused else min(clock - before, 0.25) * speed
        if key in (ord("q"), ord("Q")):
            return False
        if key == ord(" "):
            paused = not paused
        elif key in (ord("."), curses.KEY_RIGHT):
            paused, owed = True, 1
        elif key in (ord("+"), ord("="), curses.KEY_UP):
            speed = min(speed * 2, _FASTEST)
        elif key in (ord("-"), curses.KEY_DOWN):
            speed = max(speed / 2, _SLOWEST)
        elif key == ord("e"):
            owed = replay.steps
        replay.advance(int(owed))
        owed %= 1


def _draw_replay(screen: Screen, replay: Replay, focus: int, pace: str) -> None:
    glyphs = ("██", "▒▒", "░░", "· ") if screen.is_unicode else ("[]", "()", "::", ". ")
    head, held = Glyph(glyphs[0], "head"), Glyph(glyphs[1], "trail", joins=True)
    uncarved, explored = Glyph(glyphs[2], "uncarved"), Glyph(glyphs[3], "crumb")
    layout = replay.layout
    marks = {replay.head: head}
    if replay.is_solving:
        marks |= dict.fromkeys(replay.route if replay.done else (), _ROUTE)
        marks |= dict.fromkeys(layout.finishes, _FINISH) | {layout.start: _START}

    def get_glyph(cell: int) -> Glyph | None:
        if cell in marks:
            return marks[cell]
        if cell in replay.held:
            return held
        if replay.is_solving:
            return explored if cell in replay.explored else None
        return None if layout.cells[cell] or replay.done else uncarved

    if replay.done:
        status, keys = f"{replay.title}: {replay.result or 'done'}", []
    else:
        working = f"  {replay.working_set} {len(replay.held)}" if replay.held else ""
        status, keys = (
            f"{replay.title} {100 * replay.step // replay.steps}%{working}  {pace}",
            _KEYS,
        )
    screen.load(layout)
    screen.draw(focus, get_glyph, status, keys)
