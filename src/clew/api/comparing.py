"""Average figures over many mazes, so that generators and solvers can be compared."""

from collections.abc import Iterable
from typing import Any

from clew.api.analyzing import analyze
from clew.api.maze import Maze
from clew.api.options import Solver
from clew.api.solving import solve
from clew.errors import GaveUp
from clew.user_functions import get_name


class _Means:
    def __init__(self) -> None:
        self._sums: dict[str, list[float]] = {}

    def add(self, **figures: float | None) -> None:
        """A figure that is None does not count."""
        for name, figure in figures.items():
            entry = self._sums.setdefault(name, [0, 0])
            if figure is not None:
                entry[:] = entry[0] + figure, entry[1] + 1

    def to_row(self) -> dict[str, Any]:
        return {name: round(total / n, 4) if n else None for name, (total, n) in self._sums.items()}


def summarise_mazes(mazes: Iterable[Maze]) -> dict[str, Any]:
    means = _Means()
    for found in map(analyze, mazes):
        means.add(
            dead_ends_share=found.dead_ends / found.cells,
            junctions_share=found.junctions / found.cells,
            loops=found.loops,
            solvable_share=found.route_length is not None,
            route=found.route_length,
            decisions=found.decisions,
            forks=found.forks,
            difficulty=found.difficulty,
        )
    return means.to_row()


def compare_solvers(mazes: Iterable[Maze], solvers: list[Solver]) -> list[dict[str, Any]]:
    """Return a row of means for each solver, over the mazes that have a route."""
    tallies = [_Means() for _ in solvers]
    for maze in mazes:
        best, cells = solve(maze), sum(maze.layout.count_by_degree())
        for solver, means in zip(solvers, tallies, strict=True):
            try:
                route = best and solve(maze, solver)
            except GaveUp:
                route = None
            means.add(
                solved_share=None if best is None else route is not None,
                shortest_share=None
                if best is None
                else route is not None and route.steps == best.steps,
                steps=None if route is None else route.steps,
                visited=None if route is None else route.visited,
                of_cells_share=None if route is None else (route.visited or 0) / cells,
            )
    return [
        {"solver": get_name(each), **means.to_row()}
        for each, means in zip(solvers, tallies, strict=True)
    ]
