"""Print messages to standard error, and a progress bar once work has lasted a second."""

import sys
from contextlib import suppress
from time import monotonic
from typing import Any

from clew.options import format_flag

_PATIENCE = 1.0


class _ProgressBar:
    def __init__(self) -> None:
        self._since = monotonic()
        self._bar: Any = None

    def report(self, stage: str, done: int, total: int) -> None:
        if self._bar is None:  # `isatty` at every report would starve the thread that redraws it
            if monotonic() - self._since < _PATIENCE or not sys.stderr.isatty():
                return
            from rich.console import Console
            from rich.progress import Progress

            self._bar = Progress(
                console=Console(stderr=True), transient=True, redirect_stdout=False
            )
            self._bar.add_task(stage)
            self._bar.start()
        task = self._bar.tasks[0]
        task.total = total or None  # which `update` cannot set back
        self._bar.update(task.id, description=stage, completed=done)

    def hide(self) -> None:
        if self._bar is not None:
            self._bar.stop()
        self._bar = None

    def end(self) -> None:
        """Hide the bar for good, because something else is about to use the terminal."""
        self.hide()
        self._since = float("inf")


progress_bar = _ProgressBar()


def say(message: str) -> None:
    """Print the message on one line. Control characters, as in a file's name, are escaped."""
    progress_bar.hide()
    line = "".join(c if c.isprintable() else repr(c)[1:-1] for c in message.replace("\n\t", " "))
    with suppress(OSError):  # with nowhere to say it, the exit code still tells
        print(f"clew: {line}", file=sys.stderr)


def as_flag(keyword: str, literal: str | None = None) -> str:
    """Spell an option of the library, and perhaps its value, as they are typed in a shell."""
    import shlex
    from ast import literal_eval

    flag = format_flag(keyword)
    if literal is None:
        return flag
    value = literal_eval(literal)
    words = ",".join(map(str, value)) if isinstance(value, tuple) else str(value)
    return f"{flag} {shlex.quote(words)}"
