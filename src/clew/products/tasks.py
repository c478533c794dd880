"""Run tasks on any executor, in bounded memory."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from typing import Any, TypeVar

from clew import progress

Result = TypeVar("Result")

_IN_FLIGHT = 256
_interrupted = threading.Event()  # set only in the workers of `process_pool`


def in_order(
    executor: Executor, function: Callable[..., Result], tasks: Iterable[tuple[Any, ...]]
) -> Iterator[Result]:
    """Like `Executor.map`, which would queue every task at once."""
    waiting: deque[Future[Result]] = deque()
    try:
        for arguments in tasks:
            waiting.append(executor.submit(_quietly, function, *arguments))
            if len(waiting) >= _IN_FLIGHT:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        for future in waiting:
            future.cancel()


def process_pool(workers: int) -> ProcessPoolExecutor:
    """Workers that stop at once, and silently, at Ctrl-C or when their parent dies."""
    return ProcessPoolExecutor(workers, initializer=_follow_parent)


def _quietly(function: Callable[..., Result], *arguments: Any) -> Result:
    with progress.reporting(_stop_if_interrupted):  # and not the bar of a forked worker's parent
        _stop_if_interrupted()
        return function(*arguments)


def _stop_if_interrupted(*_: object) -> None:
    if _interrupted.is_set():
        raise KeyboardInterrupt


def _follow_parent() -> None:
    def leave_with(parent: multiprocessing.process.BaseProcess) -> None:
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, lambda *_: _interrupted.set())
    threading.Thread(
        target=leave_with, args=[multiprocessing.parent_process()], daemon=True
    ).start()
