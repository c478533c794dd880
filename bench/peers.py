"""Other tools at the same jobs. Each function gives a time in ms for each tool that it ran."""

import importlib
import os
import shutil
import subprocess

import numpy as np
from scipy.sparse import coo_array, csgraph

import clew
from bench.jobs import GENERATORS
from bench.timing import fresh_seed, median_ms, process_ms

_MAZELIB = {
    "recursive-backtracking": "BacktrackingGenerator",
    "aldous-broder": "AldousBroder",
    "binary-tree": "BinaryTree",
    "eller": "Ellers",
    "growing-tree:newest": "GrowingTree",
    "hunt-and-kill": "HuntAndKill",
    "kruskal": "Kruskal",
    "prim": "Prims",
    "recursive-division": "Division",
    "sidewinder": "Sidewinder",
    "wilson": "Wilsons",
}
_KNOSSOS_LACKS = {"wilson"}


def all_peers(job, side, folder):
    return _mazelib(job, side) | _scipy(job, side) | _knossos(job, side, folder) | _timer(job, side)


def _mazelib(job, side):
    if job not in _MAZELIB or side > 100:  # at 1000 it takes from seconds to hours
        return {}
    generator = getattr(importlib.import_module(f"mazelib.generate.{_MAZELIB[job]}"), _MAZELIB[job])
    try:
        return {"mazelib": median_ms(lambda _: generator(side, side).generate(), patience=0.5)}
    except OverflowError:  # its Eller numbers sets in eight bits
        return {}


def _graph(side, east, south, weights=None):
    index = np.arange(side * side).reshape(side, side)
    first = np.r_[index[:, :-1][east], index[:-1][south]]
    second = np.r_[index[:, 1:][east], index[1:][south]]
    values = np.ones(len(first)) if weights is None else weights(len(first))
    return coo_array((values, (first, second)), (side * side,) * 2).tocsr()


def _scipy(job, side):
    """The graph is built before the clock starts."""
    if job == "kruskal":
        every = np.ones((side, side - 1), bool)

        def weighted():
            return _graph(side, every, every.T, np.random.default_rng(fresh_seed()).random)

        return {"SciPy": median_ms(csgraph.minimum_spanning_tree, weighted)}
    if job == "distances":
        is_open = ~clew.generate(side, side).tiles()
        graph = _graph(side, is_open[1::2, 2:-1:2], is_open[2:-1:2, 1::2])
        graph = (graph + graph.T).tocsr()
        return {"SciPy": median_ms(lambda _: csgraph.breadth_first_order(graph, 0))}
    return {}


def _knossos(job, side, folder):
    """Its command always writes a file, so this time is shown but is never the basis of a ratio."""
    if not shutil.which("knossos") or job not in GENERATORS.keys() - _KNOSSOS_LACKS or side > 100:
        return {}
    name, _, method = job.partition(":")
    command = [
        "knossos",
        "generate",
        "-A",
        name,
        *([f"--growing-method={method}"] if method else []),
    ]
    command += ["-W", side, "-H", side, "ascii", "-O", folder / "knossos.txt"]
    return {"knossos command": process_ms(*command, runs=5)}


def _timer(job, side):
    """`$PEER_TIMER JOB SIDE` prints a line for each tool that it times: its name, a tab, and ms."""
    if not (timer := os.environ.get("PEER_TIMER")):
        return {}
    lines = subprocess.check_output([timer, job, str(side)], text=True).splitlines()
    return {name: float(ms) for name, ms in (line.split("\t") for line in lines)}
