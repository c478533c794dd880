"""Turn signals that ask a process to stop into exceptions, so that it can clean up first."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
SIGNALS = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]


class Stopped(KeyboardInterrupt):
    """Any of the signals raises this, as Ctrl-C would. Its argument is the signal's number."""


def raise_stopped(number: int, _: object = None) -> None:
    raise Stopped(number)


def install_handler(handler: Callable[[int, object], None] = raise_stopped) -> None:
    """A signal that is ignored, as SIGHUP is under nohup, stays ignored."""
    for number in SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, handler)


@contextmanager
def preserve_handlers() -> Iterator[None]:
    """Put back any handler that a library replaces in this block."""
    before = {number: signal.getsignal(number) for number in SIGNALS}
    try:
        yield
    finally:
        for number, handler in before.items():
            if signal.getsignal(number) != handler:
                signal.signal(number, handler)
