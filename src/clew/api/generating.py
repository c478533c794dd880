"""The public function `generate`, which makes one maze."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, Unpack

from clew import checks
from clew.api.maze import Maze
from clew.api.sized_maze import build_maze
from clew.building import make_builder
from clew.building.options import Algorithm, MazeOptions, TuningOptions
from clew.checks import LARGEST_SEED
from clew.core.layout import Layout
from clew.options import get_options

_TUNING = get_options(TuningOptions)
_new = object.__new__


def generate(
    width: int | None = None,
    height: int | None = None,
    algorithm: Algorithm | None = None,
    *,
    seed: int | None = None,
    **options: Unpack[MazeOptions],
) -> Maze:
    """Generate a maze, and return it as a `Maze`.

    Args:
        width: The number of columns. A plain maze is 10 x 10 by default. Some options, such as
            `difficulty` and `age`, choose the size for you.
        height: The number of rows, or of rings in a circular maze.
        algorithm: A name from docs/algorithms.md, by default "recursive-backtracking". It may also
            be your own function, which is called with a `Carver` and an `Rng`.
        seed: An integer from 0 to 2**64 - 1. The same seed and options give the same maze. By
            default clew picks a seed at random, and stores it as `Maze.seed`.
        **options: The shape, the difficulty, a picture, a rule and so on. docs/generating.md
            explains each option.

    Raises:
        OptionError: An argument is invalid, or two arguments cannot be used together.

    >>> print(clew.generate(4, 2, "kruskal", seed=1).format("broad"), end="")
    +---+---+---+---+
    |       |       |
    +   +---+   +---+
    |               |
    +---+---+---+---+
    >>> clew.generate(12, 8, shape="hex", seed=7)
    <Maze hex 12 x 8, seed 7>
    >>> clew.analyze(clew.generate(difficulty="medium", seed=1)).grade
    'medium'
    """
    # Checking the arguments takes longer than carving a small maze, so plain ones are cached.
    is_plain = type(width) is type(height) is int and (algorithm is None or type(algorithm) is str)
    if is_plain and not options:
        build = _recall_build(width, height, algorithm)
    elif is_plain and _is_tuning(options):
        build = _recall_build(width, height, algorithm, **options)  # type: ignore[arg-type]
    else:
        builder = make_builder(width=width, height=height, algorithm=algorithm, **options)
        return build_maze(builder, checks.resolve_seed(seed))
    if type(seed) is not int or not 0 <= seed <= LARGEST_SEED:
        seed = checks.resolve_seed(seed)
    maze = _new(Maze)  # a call to `__init__` would take a tenth of a small maze's time
    maze.layout, maze._picture = build(seed), None
    return maze


def _is_tuning(options: Mapping[str, object]) -> bool:
    return all(name in _TUNING and type(value) is str for name, value in options.items())


@lru_cache(64)
def _recall_build(
    width: int, height: int, algorithm: str | None, **tuning: Any
) -> Callable[[int], Layout]:
    return make_builder(width=width, height=height, algorithm=algorithm, **tuning).build
