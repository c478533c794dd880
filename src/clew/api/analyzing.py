"""Measure a maze: its dead ends, junctions, loops, route and difficulty."""

from typing import NamedTuple

from clew.analysis.difficulty import measure_difficulty
from clew.analysis.structure import count_regions_and_loops
from clew.api.maze import Maze, get_layout
from clew.building.grades import get_grade
from clew.errors import OptionError
from clew.reading.lattice import to_cells


class Analysis(NamedTuple):
    """The measurements of a maze, as the named tuple that `clew.analyze` returns.

    If the maze has no route, `route_length` and all later fields are None. In a logic maze a step
    is one move, and `tempting`, `turns` and `minutes` are None.

    >>> found = clew.analyze(clew.generate(20, 20, braid=0.5, seed=1))
    >>> found.cells, found.loops, found.perfect
    (400, 22, False)

    Attributes:
        cells: The number of cells.
        dead_ends: The number of cells with one passage.
        junctions: The number of cells with three or more passages.
        loops: The number of passages that could be closed without cutting off any cell.
        regions: The number of connected components.
        perfect: Whether exactly one route joins any two cells.
        route_length: The number of steps on a shortest route.
        decisions: The number of cells on that route that offer a choice.
        difficulty: The score that docs/difficulty.md defines.
        grade: "easy", "medium", "hard" or "expert".
        forks: The number of wrong branches off that route that are at least 10 cells deep.
        tempting: The number of those branches that begin nearer to the finish than the correct
            branch does.
        turns: The number of turns on that route.
        minutes: An estimate of the time to solve the maze by eye. It has not been tested on people.
    """

    cells: int
    dead_ends: int  # cells with one passage
    junctions: int  # cells with three or more
    loops: int  # passages that could close without cutting any cell off
    regions: int
    perfect: bool
    route_length: int | None  # steps on a shortest route
    decisions: int | None  # cells on that route that offer a choice
    difficulty: float | None
    grade: str | None  # easy, medium, hard or expert
    forks: int | None  # wrong ways off that route that go at least 10 cells deep
    tempting: int | None  # those whose first cell is nearer to the goal than the right way's
    turns: int | None  # on that route
    minutes: float | None  # to solve it by eye: a model's estimate, not tried on people


def analyze(maze: Maze) -> Analysis:
    """Measure a maze's structure and difficulty, and return an `Analysis`.

    A maze of tiles is first converted with `Maze.to_cells`.

    Raises:
        OptionError: The maze was read from a picture that has no grid of cells.

    >>> found = clew.analyze(clew.generate(20, 20, seed=1))
    >>> found.dead_ends, found.route_length, found.grade
    (43, 232, 'easy')
    """
    layout = get_layout(maze)
    if maze.is_free_form:
        raise OptionError(
            "cannot analyze a free-form picture, which has no grid of cells; "
            "solve it to get the route's length"
        )
    layout = to_cells(layout)
    census = layout.count_by_degree()
    regions, loops = count_regions_and_loops(layout)
    steps, decisions, forks, tempting, turns, minutes, score = (
        measure_difficulty(layout) or [None] * 7
    )
    return Analysis(
        cells=sum(census),
        dead_ends=census[1],
        junctions=sum(census[3:]),
        loops=loops,
        regions=regions,
        perfect=(regions, loops) == (1, 0),
        route_length=steps,
        decisions=decisions,
        difficulty=score,
        grade=None if score is None else get_grade(score),
        forks=forks,
        tempting=tempting,
        turns=turns,
        minutes=minutes,
    )
