"""Run tasks on any executor, in bounded memory."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from itertools import starmap
from typing import Any, TypeVar

from clew import checks, progress
from clew.building import Builder
from clew.errors import OptionError

Result = TypeVar("Result")

_IN_FLIGHT = 256
_GRADED_WEIGHT, _PUZZLE_WEIGHT = 200, 8000
interrupted = threading.Event()  # set only in the workers of `make_process_pool`


def weigh_maze(builder: Builder) -> int:
    """Estimate how many plain mazes cost as much as one of these, so that tasks stay short."""
    if builder.spec.is_logic or builder.extent.of_tiles:
        return _PUZZLE_WEIGHT
    return _GRADED_WEIGHT if builder.spec.difficulty else 1


def map_in_order(
    executor: Executor | None, function: Callable[..., Result], tasks: Iterable[tuple[Any, ...]]
) -> Iterator[Result]:
    """Work like `Executor.map`, but without queueing every task at once."""
    if executor is None:
        yield from starmap(function, tasks)
        return
    if not callable(getattr(executor, "submit", None)):
        raise OptionError(f"`executor` must be an Executor, not {checks.format_value(executor)}")
    waiting: deque[Future[Result]] = deque()
    run = os.urandom(16).hex()  # Dask answers a task that equals an earlier one without running it
    try:
        for arguments in tasks:
            waiting.append(executor.submit(_run_quietly, run, function, *arguments))
            if len(waiting) >= _IN_FLIGHT:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        for future in waiting:
            future.cancel()


def _run_quietly(_run: str, function: Callable[..., Result], *arguments: Any) -> Result:
    with progress.reporting(_stop_if_interrupted):  # and not the bar of a forked worker's parent
        _stop_if_interrupted()
        return function(*arguments)


def _stop_if_interrupted(*_: object) -> None:
    if interrupted.is_set():
        raise KeyboardInterrupt
