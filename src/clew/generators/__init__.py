"""The algorithms that generate mazes, one in each file, and their registry.

A generator is a function `carve(carver, rng, **options)`. It is handed at least two cells,
all walled in and all in one piece, and leaves a perfect maze.
"""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import NamedTuple


class Algorithm(NamedTuple):
    by_rows: bool = False  # needs one whole rectangle of square cells
    options: Mapping[str, tuple[str, ...]] = {}  # each option's choices, the default first


BIASES = ("north-east", "north-west", "south-west", "south-east")
GROWING_METHODS = (
    "newest",
    "oldest",
    "random",
    "middle",
    "newest50-random50",
    "newest75-random25",
    "newest25-random75",
)

DEFAULT_ALGORITHM = "recursive-backtracking"
ALGORITHMS = {
    "recursive-backtracking": Algorithm(),
    "aldous-broder": Algorithm(),
    "binary-tree": Algorithm(by_rows=True, options={"bias": BIASES}),
    "eller": Algorithm(by_rows=True),
    "growing-tree": Algorithm(options={"growing_method": GROWING_METHODS}),
    "hunt-and-kill": Algorithm(),
    "kruskal": Algorithm(),
    "prim": Algorithm(),
    "recursive-division": Algorithm(by_rows=True),
    "sidewinder": Algorithm(by_rows=True),
    "wilson": Algorithm(),
}
PERCOLATION = "percolation"  # it carves nothing, and leaves all to the alteration of that name
NAMED_ALGORITHMS = {**ALGORITHMS, PERCOLATION: Algorithm()}


def load(name: str) -> Callable[..., None]:
    if name == PERCOLATION:
        return lambda *_: None
    carve: Callable[..., None] = import_module(f"{__name__}.{name.replace('-', '_')}").carve
    return carve
