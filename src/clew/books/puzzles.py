"""Choose a book's puzzles: all different, and rising evenly in difficulty."""

from collections.abc import Mapping
from itertools import count as counting
from math import log2
from typing import Any, NamedTuple

from clew import checks, progress, shapes
from clew.analysis.difficulty import assess, grade_of
from clew.api.maker import MazeMaker
from clew.api.maze import Maze
from clew.core.rng import derive
from clew.errors import OptionError
from clew.options import Settings
from clew.shapes import size_for

# The part of each grade that makes a good page.
_SCORES = {"easy": (5.5, 7.49), "medium": (7.5, 9.49), "hard": (9.5, 11.5)}
_ATTEMPTS = 60
_CLOSE_ENOUGH = 0.3
_HEADROOM = 0.5  # a maze of n cells usually scores about log2(n) less this


class Puzzle(NamedTuple):
    maze: Maze
    difficulty: float
    grade: str


class PuzzleBox(NamedTuple):
    """The box that a puzzle is printed in."""

    aspect: float
    most_cells: Mapping[Any, float]  # for each shape


def score_range(difficulty: object, box: PuzzleBox) -> tuple[float, float]:
    """From a grade, two grades such as `easy-medium`, or two scores such as `6-9.5`."""
    limits = [most for shape, most in box.most_cells.items() if isinstance(shape, str)]
    hardest = log2(min(limits, default=2**16)) - _HEADROOM
    if difficulty is None:
        difficulty = f"{_SCORES['easy'][0]}-{max(min(_SCORES['hard'][1], hardest), 6)}"
    parts = str(difficulty).lower().replace(" ", "").split("-")
    try:
        low, high = (
            _SCORES[part][side] if part in _SCORES else float(part)
            for side, part in enumerate(parts if len(parts) > 1 else parts * 2)
        )
    except ValueError:
        raise OptionError(
            "`difficulty` must be easy, medium or hard, or a range such as easy-medium or 6-9.5; "
            f"not {checks.shown(difficulty)}"
        ) from None
    low = checks.between("the lowest difficulty", low, 3, 15.5)
    high = checks.between("the highest difficulty", high, low + 0.2, 16)
    if high > hardest + _HEADROOM:
        raise OptionError(
            f"a maze of difficulty {high:g} would be too fine for a pencil: "
            "use larger paper, fewer puzzles per page, or a lower difficulty"
        )
    return low, high


def choose(count: int, box: PuzzleBox, seed: int, settings: Settings) -> list[Puzzle]:
    """Each puzzle aims at its own score, and changes its size until it is near."""
    low, high = score_range(settings["difficulty"], box)
    seeds = (derive(seed, index) for index in counting())
    puzzles: dict[Maze, Puzzle] = {}
    for number in range(count):
        shape = settings["shapes"][number % len(settings["shapes"])]
        entry = shapes.chosen("shape", shape)
        options = {"shape": shape, "braid": settings["braid"], "weave": settings["weave"]}
        target = low + (high - low) * (number + 0.5) / count
        cells = 2**target
        for attempt in range(_ATTEMPTS):
            cells = min(cells, box.most_cells[shape])
            width, height = size_for(entry, cells, box.aspect) if entry.is_sizable else (None, None)
            maze = Maze(MazeMaker(width, height, settings["algorithm"], options).make(next(seeds)))
            score = (assess(maze.layout) or (0, 0, 0.0))[2]
            suits = low <= score <= high
            if entry.is_sizable:
                suits &= abs(score - target) <= _CLOSE_ENOUGH * (1 + attempt / 4)
            else:  # a Tiling cannot aim
                suits |= settings["difficulty"] is None
            if suits and maze not in puzzles:
                puzzles[maze] = Puzzle(maze, score, grade_of(score))
                break
            cells = min(cells * 2 ** ((target - score) / 2), 2 ** (target + 3))
        else:
            raise OptionError(
                f"there are not {count} different mazes of this kind with a difficulty "
                f"from {low:g} to {high:g}: widen the range"
            )
        progress.report("choosing puzzles", number, count)
    return sorted(puzzles.values(), key=lambda puzzle: puzzle.difficulty)
