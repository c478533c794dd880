"""The algorithms that solve mazes, one in each file, and their registry.

A solver is a function `search(layout, trace)` that returns the cells from the start to a
finish, or no cells if there is no way.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module

from librt.vecs import vec
from mypy_extensions import i32

from clew import checks
from clew.core.layout import Layout
from clew.core.trace import Trace
from clew.errors import OptionError

Solver = Callable[[Layout, Trace], vec[i32]]

DEFAULT_SOLVER = "shortest"
SOLVERS = {  # module and function
    "shortest": ("shortest", "search"),
    "a-star": ("a_star", "search"),
    "bidirectional": ("bidirectional", "search"),
    "greedy": ("greedy", "search"),
    "depth-first": ("depth_first", "search"),
    "wall-follower-left": ("wall_follower", "follow_left"),
    "wall-follower-right": ("wall_follower", "follow_right"),
    "tremaux": ("tremaux", "search"),
    "dead-end-filling": ("dead_end_filling", "search"),
    "right-down": ("right_down", "search"),
}
_OTHER_NAMES = {
    "shortest": "bfs breadthfirst dijkstra floodfill lee uniformcost",
    "depth-first": "dfs backtracking",
    "greedy": "bestfirst greedybestfirst",
    "bidirectional": "bibfs bidirectionalbfs",
    "wall-follower-left": "lefthand wallfollower",
    "wall-follower-right": "righthand",
    "a-star": "a*",
}


def check_name(name: object) -> str:
    if isinstance(name, str) and name not in SOLVERS:
        bare = name.lower().translate(dict.fromkeys(b"-_ ")).removesuffix("search")
        for own in SOLVERS:
            if bare in (own.replace("-", ""), *_OTHER_NAMES.get(own, "").split()):
                raise OptionError(f"the solver {checks.format_value(name)} is called {own} in clew")
    return checks.check_choice("solver", name, SOLVERS)


@cache
def _load_solver(name: str) -> Solver:
    module, function = SOLVERS[check_name(name)]
    run: Solver = getattr(import_module(f"{__name__}.{module}"), function)
    return run


def search(layout: Layout, solver: str = DEFAULT_SOLVER, trace: Trace | None = None) -> vec[i32]:
    run = _load_solver(solver if type(solver) is str else check_name(solver))
    if layout.rule is None:
        return run(layout, trace or Trace())
    from clew.solvers.unfolding import search_with_rule

    return search_with_rule(layout, None if solver == DEFAULT_SOLVER and not trace else run, trace)
