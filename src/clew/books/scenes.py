"""Compose the scenes of a book's puzzles, in other processes while later puzzles are chosen.

Choosing cannot be shared out, since each puzzle's seed and size depend on those before it. A scene
depends only on its maze and its look, so the book is the same wherever its scenes are composed.
"""

from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from clew import progress
from clew.api.maze import Maze
from clew.books.puzzles import Puzzle
from clew.core.layout import Layout
from clew.formats.preparing import prepare_drawing
from clew.formats.settings import RouteSettings
from clew.formats.worksheets import frame_maze
from clew.render.scene import composing
from clew.render.scene.layers import Scene
from clew.render.style import Style
from clew.shapes import get_shape

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

_MOST_CELLS = 250_000  # in all the mazes that are sent to workers, whose scenes wait in memory


class Look(NamedTuple):
    """How a maze is drawn, as a puzzle or as its answer."""

    style: Style
    is_solved: bool
    is_shaded: bool = False


def compose_scene(
    layout: Layout, style: Style, is_solved: bool = False, is_shaded: bool = False
) -> Scene:
    layout, route = prepare_drawing(layout, RouteSettings(entrances=True, solution=is_solved))
    return composing.compose(layout, frame_maze(layout, style), route, is_shaded)


class Composer:
    """With no executor, each scene is composed only when it is needed."""

    def __init__(self, executor: "Executor | None") -> None:
        self._executor, self._cells = executor, 0
        self._started: dict[int, Future[dict[bool, Scene]]] = {}  # by the puzzle's `id`

    def start_scenes(self, puzzle: Puzzle, looks: list[Look]) -> None:
        """Only flowing cells take long enough to compose to be worth sending to a worker."""
        grid = puzzle.maze.layout.grid
        if self._executor and get_shape(grid).is_flowing and self._cells < _MOST_CELLS:
            self._cells += grid.count_cells()
            with suppress(OSError, RuntimeError):  # no worker can start, or one was killed
                self._started[id(puzzle)] = self._executor.submit(_compose_all, puzzle.maze, looks)

    def finish_scene(self, puzzle: Puzzle, look: Look) -> Scene:
        """Use the worker's scene, unless the puzzle was not sent to one, or the worker failed."""
        started = self._started.get(id(puzzle))
        if started and not started.exception():
            return started.result()[look.is_solved]
        return compose_scene(puzzle.maze.layout, *look)


def _compose_all(maze: Maze, looks: list[Look]) -> dict[bool, Scene]:
    with progress.reporting(None):  # a forked worker must not draw its parent's progress bar
        return {look.is_solved: compose_scene(maze.layout, *look) for look in looks}
