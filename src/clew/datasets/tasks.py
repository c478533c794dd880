"""Run tasks on any executor, in bounded memory."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from itertools import starmap
from typing import Any, TypeVar

from clew import checks, files, progress, signals
from clew.building import Builder
from clew.errors import OptionError

Result = TypeVar("Result")

_IN_FLIGHT = 256
_MOST_WORKERS_ON_WINDOWS = 61
_GRADED_WEIGHT, _PUZZLE_WEIGHT = 200, 8000
_GRACE = 1.0  # seconds
# These are set only in the workers of `make_process_pool`.
_interrupted, _terminated = threading.Event(), threading.Event()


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


def make_process_pool(workers: int) -> ProcessPoolExecutor:
    """Make a pool whose workers stop at once, silently, at Ctrl-C or when their parent dies."""
    if sys.platform == "win32":
        workers = min(workers, _MOST_WORKERS_ON_WINDOWS)
    return ProcessPoolExecutor(workers, initializer=_follow_parent)


def _run_quietly(_run: str, function: Callable[..., Result], *arguments: Any) -> Result:
    with progress.reporting(_stop_if_interrupted):  # and not the bar of a forked worker's parent
        _stop_if_interrupted()
        return function(*arguments)


def _stop_if_interrupted(*_: object) -> None:
    if _interrupted.is_set():
        raise KeyboardInterrupt


def _exit_after(wait: Callable[[], object]) -> None:
    wait()
    files.remove_drafts()
    os._exit(1)


def _terminate_worker(*_: object) -> None:
    _interrupted.set()
    _terminated.set()


def _wait_for_termination() -> None:
    """If a worker died while it was sending a result, the pool would wait for the rest forever."""
    _terminated.wait()
    time.sleep(_GRACE)


def _follow_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    signals.install_handler(lambda *_: _interrupted.set())
    signal.signal(signal.SIGTERM, _terminate_worker)  # a broken pool sends this, and waits
    for wait in (parent.join, _wait_for_termination):
        threading.Thread(target=_exit_after, args=[wait], daemon=True).start()
