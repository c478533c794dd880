"""What goes to standard error: messages, and progress once work has lasted a second."""

import sys
from time import monotonic
from typing import Any, Self

from clew import progress

_PATIENCE = 1.0


def say(message: str) -> None:
    """One line. A control character in a file's name stays text."""
    end_progress()
    line = "".join(c if c.isprintable() else repr(c)[1:-1] for c in message.replace("\n\t", " "))
    print(f"clew: {line}", file=sys.stderr)


def end_progress() -> None:
    """Take the bar away, before something else uses the terminal."""
    progress.report("", 0, 0)


class ProgressBar:
    def __init__(self) -> None:
        self._since = monotonic()
        self._bar: Any = None
        self._reporting = progress.reporting(self._report if sys.stderr.isatty() else None)

    def __enter__(self) -> Self:
        self._reporting.__enter__()
        return self

    def __exit__(self, *failure: Any) -> None:
        end_progress()
        self._reporting.__exit__(None, None, None)

    def _report(self, stage: str, done: int, total: int) -> None:
        if not stage:
            if self._bar is not None:
                self._bar.stop()
            self._bar, self._since = None, float("inf")
        elif monotonic() - self._since > _PATIENCE:
            if self._bar is None:
                self._start()
            task = self._bar.tasks[0]
            task.total = total or None  # which `update` cannot set back
            self._bar.update(task.id, description=stage, completed=done)

    def _start(self) -> None:
        from rich.console import Console
        from rich.progress import Progress

        console = Console(stderr=True)
        self._bar = Progress(console=console, transient=True, redirect_stdout=False)
        self._bar.add_task("")
        self._bar.start()
