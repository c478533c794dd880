"""The jobs that other tools do too: every registered generator and format, and solving."""

from functools import partial

import clew
from bench.timing import median_ms
from clew.formats import FORMATS, PICTURES
from clew.generators import ALGORITHMS

SIDES = (10, 100, 1000)
PICTURE = {"wall_size": 10, "passage_size": 30}

GENERATORS = {
    f"{name}:{method}" if method else name: {"algorithm": name, "growing_method": method}
    if method
    else {"algorithm": name}
    for name, entry in ALGORITHMS.items()
    for method in entry.options.get("growing_method", [None])
}
JOBS = [*GENERATORS, *(f"format:{name}" for name in FORMATS), "save:png", "solve", "distances"]


def clew_ms(job, side, folder):
    """None where the job is past one of clew's limits."""
    if job in GENERATORS:
        name, _, method = job.partition(":")
        if method:
            return median_ms(
                lambda seed: clew.generate(side, side, name, seed=seed, growing_method=method)
            )
        return median_ms(lambda seed: clew.generate(side, side, name, seed=seed))
    if job == "solve":
        return median_ms(clew.solve, lambda: clew.generate(side, side, "wilson"), least_runs=15)
    name = job.partition(":")[2]
    # A new maze for each call, or the processor would learn a small maze's branches by heart.
    time_on_mazes = partial(median_ms, prepare=lambda: clew.generate(side, side))
    try:
        if job == "distances":
            return time_on_mazes(clew.distances)
        if job == "save:png":
            return time_on_mazes(lambda maze: maze.save(folder / "maze.png", **PICTURE))
        options = {"wall_size": 1, "passage_size": 3} if name in PICTURES else {}
        options = {"cell_size": 10} if name == "stl" else options
        if not options:
            return time_on_mazes(lambda maze: maze.format(name), patience=1)
        return time_on_mazes(lambda maze: maze.format(name, **options), patience=1)
    except clew.OptionError:
        return None
