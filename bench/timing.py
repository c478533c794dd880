"""How every figure is taken."""

import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

CLEW = str(Path(sys.executable).with_name("clew"))
_SHORTEST_RUN = 1e-4  # seconds


def fresh_seed():
    return random.getrandbits(64)


def median_ms(work, prepare=fresh_seed, least_runs=5, least_seconds=0.3, patience=6):
    """The median time of `work(prepare())`, of three runs at the very least.

    Work that is too quick for the clock is timed in batches.
    """
    times, began, batch = [], time.perf_counter(), 1
    while True:
        arguments = [prepare() for _ in range(batch)]
        start = time.perf_counter()
        for argument in arguments:
            result = work(argument)
        now = time.perf_counter()
        del result
        if now - start < _SHORTEST_RUN:
            times, batch = [], 2 * batch
            continue
        times.append((now - start) / batch)
        if len(times) >= 3 and now - began > (
            least_seconds if len(times) >= least_runs else patience
        ):
            return 1000 * statistics.median(times)


def process_ms(*command, runs=15, prepare=fresh_seed):
    def work(_):
        subprocess.run(
            [*map(str, command)], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )

    return median_ms(work, prepare, runs)


def peak_bytes(*command):
    """The most memory that a process held. A small parent starts it, since a fork counts too."""
    program = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], check=True, stdout=-3, stderr=-3);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    whole = [sys.executable, "-c", program, *map(str, command)]
    found = statistics.median(int(subprocess.check_output(whole)) for _ in range(3))
    return found * (1 if sys.platform == "darwin" else 1024)
