"""How every figure is taken."""

import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

CLEW = str(Path(sys.executable).with_name("clew"))


def fresh_seed():
    return random.getrandbits(64)


def median_ms(work, prepare=fresh_seed, least_runs=5, least_seconds=0.3, patience=6):
    """The median time of `work(prepare())`. Slow work gets fewer runs."""
    times, began = [], time.perf_counter()
    while True:
        argument = prepare()
        start = time.perf_counter()
        result = work(argument)
        now = time.perf_counter()
        del result
        times.append(now - start)
        if now - began > (least_seconds if len(times) >= least_runs else patience):
            return 1000 * statistics.median(times)


def process_ms(*command, runs=15):
    def work(_):
        subprocess.run(
            [*map(str, command)], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )

    return median_ms(work, least_runs=runs)


def peak_bytes(*command):
    """The most memory that a process held. A small parent starts it, since a fork counts too."""
    program = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], check=True, stdout=-3, stderr=-3);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    found = int(subprocess.check_output([sys.executable, "-c", program, *map(str, command)]))
    return found * (1 if sys.platform == "darwin" else 1024)
