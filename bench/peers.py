"""Other tools at the same jobs. Each function gives a time in ms for each tool that it ran."""

import importlib
import os
import subprocess
from functools import partial

import numpy as np
import pyastar2d
import tcod.path
from scipy.sparse import coo_array, csgraph

import clew
from bench.timing import fresh_seed, median_ms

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
FROM_PIP = ("mazelib", "SciPy", "pyastar2d", "tcod")


def all_peers(job, side):
    return _mazelib(job, side) | _scipy(job, side) | _finders(job, side) | _timer(job, side)


def _mazelib(job, side):
    if job not in _MAZELIB or side > (10 if job == "kruskal" else 100):  # it then takes minutes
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
    if job in ("solve", "distances"):

        def graph():
            algorithm = "wilson" if job == "solve" else "recursive-backtracking"
            is_open = ~clew.generate(side, side, algorithm).tiles()
            one_way = _graph(side, is_open[1::2, 2:-1:2], is_open[2:-1:2, 1::2])
            return (one_way + one_way.T).tocsr()

        return {"SciPy": median_ms(lambda own: csgraph.breadth_first_order(own, 0), graph)}
    return {}


def finders(walls):
    """For each library, a function from two (x, y) to a shortest route among these tiles."""
    weights, costs = np.where(walls, np.inf, 1).astype(np.float32), (~walls).astype(np.int8)
    classic, graph = (
        tcod.path.AStar(costs, 0),
        tcod.path.SimpleGraph(cost=costs, cardinal=1, diagonal=0),
    )

    def by_pathfinder(start, finish):
        finder = tcod.path.Pathfinder(graph)
        finder.add_root(start[::-1])
        return finder.path_to(finish[::-1])

    return {
        "pyastar2d": [
            lambda start, finish: pyastar2d.astar_path(weights, start[::-1], finish[::-1])
        ],
        "tcod": [
            by_pathfinder,
            lambda start, finish: classic.get_path(*start[::-1], *finish[::-1]),
        ],
    }


def _finders(job, side):
    """tcod has two ways, of which the faster counts."""
    if job != "solve":
        return {}
    ends, found = ((1, 1), (2 * side - 1,) * 2), {}
    for name, ways in finders(np.zeros((1, 1), bool)).items():

        def prepared(way, name=name):
            return finders(clew.generate(side, side, "wilson").tiles())[name][way]

        found[name] = min(
            median_ms(lambda find: find(*ends), partial(prepared, way), patience=1)
            for way in range(len(ways))
        )
    return found


def _timer(job, side):
    """`$PEER_TIMER JOB SIDE` prints a line for each tool that it times: its name, a tab, and ms."""
    if not (timer := os.environ.get("PEER_TIMER")):
        return {}
    lines = subprocess.check_output([timer, job, str(side)], text=True).splitlines()
    return {name: float(ms) for name, ms in (line.split("\t") for line in lines)}
