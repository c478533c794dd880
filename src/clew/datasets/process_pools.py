"""Start the command's worker processes, and see that they end when it does."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor

from clew import files, signals
from clew.datasets.tasks import interrupted

_MOST_WORKERS_ON_WINDOWS = 61
_GRACE = 1.0  # seconds
_terminated = threading.Event()


def make_process_pool(workers: int) -> ProcessPoolExecutor:
    """Make a pool whose workers stop at once, silently, at Ctrl-C or when their parent dies."""
    if sys.platform == "win32":
        workers = min(workers, _MOST_WORKERS_ON_WINDOWS)
    return ProcessPoolExecutor(workers, initializer=_follow_parent)


def _exit_after(wait: Callable[[], object]) -> None:
    wait()
    files.remove_drafts()
    os._exit(1)


def _terminate_worker(*_: object) -> None:
    interrupted.set()
    _terminated.set()


def _wait_for_termination() -> None:
    """If a worker died while it was sending a result, the pool would wait for the rest forever."""
    _terminated.wait()
    time.sleep(_GRACE)


def _follow_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    signals.install_handler(lambda *_: interrupted.set())
    signal.signal(signal.SIGTERM, _terminate_worker)  # a broken pool sends this, and waits
    for wait in (parent.join, _wait_for_termination):
        threading.Thread(target=_exit_after, args=[wait], daemon=True).start()
