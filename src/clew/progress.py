"""Progress reports from long loops.

This module is never compiled: Python notices Ctrl-C only while it runs bytecode, so the
call to `report` is also what lets a compiled loop be interrupted.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from clew import compilation
from clew.errors import OptionError

Listener = Callable[[str, int, int], None]

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


def report(stage: str, done: int, total: int) -> None:
    compilation.warn_if_slow(stage, done)
    listener = _listener.get()
    if listener is not None:
        listener(stage, done, total)


@contextmanager
def reporting(listener: Listener | None) -> Iterator[None]:
    """Report the progress of long work inside a `with` block.

    Args:
        listener: A function that clew calls from time to time as `listener(stage, done, total)`.
            `stage` is a few words, such as "carving", and the other two are amounts of work. None
            turns reporting off inside the block.

    >>> stages = set()
    >>> with clew.reporting(lambda stage, done, total: stages.add(stage)):
    ...     maze = clew.generate(300, 300)
    >>> stages
    {'carving'}
    """
    if listener is not None and not callable(listener):
        raise OptionError("the listener must be a function that takes (stage, done, total)")
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
