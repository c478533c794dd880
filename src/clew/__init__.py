"""Make, draw, solve and play mazes.

>>> import clew
>>> maze = clew.generate(40, 20, algorithm="kruskal", seed=7)
>>> route = clew.solve(maze)
"""

from importlib import import_module
from typing import TYPE_CHECKING

from clew.api.generating import generate
from clew.api.maze import Maze
from clew.errors import ClewError, FileError, GaveUp, NoRoute, OptionError, ReadError
from clew.progress import reporting

if TYPE_CHECKING:
    from clew.animation.gif import save_animation
    from clew.api.analyzing import Analysis, analyze
    from clew.api.checking import Verdict, check
    from clew.api.exploring import Explorer
    from clew.api.icon_search import icons, pictures
    from clew.api.loading import load, loads
    from clew.api.routing import Router
    from clew.api.solving import Route, Step, distances, solve, solver_steps
    from clew.api.world import World
    from clew.books.book import save_book
    from clew.building.custom_generators import Carver, Rng
    from clew.datasets.batch import Batch, generate_batch
    from clew.datasets.folders import save_batch
    from clew.datasets.scoring import Scores, check_batch
    from clew.game.session import Action, Session
    from clew.shapes.polygons.tiling import Tiling

__version__ = "0.3.0"

__all__ = [
    "Action",
    "Analysis",
    "Batch",
    "Carver",
    "ClewError",
    "Explorer",
    "FileError",
    "GaveUp",
    "Maze",
    "NoRoute",
    "OptionError",
    "ReadError",
    "Rng",
    "Route",
    "Router",
    "Scores",
    "Session",
    "Step",
    "Tiling",
    "Verdict",
    "World",
    "analyze",
    "check",
    "check_batch",
    "distances",
    "generate",
    "generate_batch",
    "icons",
    "load",
    "loads",
    "pictures",
    "reporting",
    "save_animation",
    "save_batch",
    "save_book",
    "solve",
    "solver_steps",
]

# Imported on first use, so that `import clew` stays quick.
_LATER = {
    "api.analyzing": ("Analysis", "analyze"),
    "api.checking": ("Verdict", "check"),
    "api.exploring": ("Explorer",),
    "building.custom_generators": ("Carver", "Rng"),
    "api.icon_search": ("icons", "pictures"),
    "api.loading": ("load", "loads"),
    "api.routing": ("Router",),
    "api.solving": ("Route", "Step", "distances", "solve", "solver_steps"),
    "api.world": ("World",),
    "shapes.polygons.tiling": ("Tiling",),
    "game.session": ("Action", "Session"),
    "datasets.batch": ("Batch", "generate_batch"),
    "books.book": ("save_book",),
    "animation.gif": ("save_animation",),
    "datasets.folders": ("save_batch",),
    "datasets.scoring": ("Scores", "check_batch"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _LATER.items():
            if name in names:
                globals()[name] = getattr(import_module(f"clew.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module 'clew' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
