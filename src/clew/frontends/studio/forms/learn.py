"""The Learn page's form."""

from clew.building.options import MazeArguments, MazeOptions
from clew.frontends.studio import limits
from clew.frontends.studio.fields import Field, link_conflicts, make_field
from clew.generators import ALGORITHMS
from clew.options import Option, accept_choice, require
from clew.shapes import SHAPES
from clew.solvers import DEFAULT_SOLVER, SOLVERS

_WATCHED = Option(
    "Watch an algorithm that makes a maze, or one that solves it.",
    accept_choice(("making", "solving")),
    "making",
)
_RACE = "A second algorithm, to race against the first."
_MAKING, _SOLVING = (require("watch", values=[each]) for each in _WATCHED.kind.choices)
_CHARACTER = "Each algorithm makes a different pattern of passages."
_ALGORITHM = make_field(MazeArguments, "algorithm", among=ALGORITHMS, help=_CHARACTER)
_RIVAL = _ALGORITHM["algorithm"].option._replace(help=_RACE, default=None, needs=_MAKING)
_SOLVER = Option(
    "The algorithm that searches for the route.",
    accept_choice(SOLVERS),
    DEFAULT_SOLVER,
    needs=_SOLVING,
)

LEARN = link_conflicts(
    {
        "watch": Field("Watch", _WATCHED, "segments"),
        "rival": Field("Beside it", _RIVAL),
        "solver": Field("Solver", _SOLVER),
        "rival_solver": Field("Beside it", _SOLVER._replace(help=_RACE, default=None)),
    }
    | _ALGORITHM
    | make_field(MazeOptions, "growing_method", "Grows from")
    | make_field(MazeOptions, "shape", among=SHAPES, control="pictures")
    | make_field(MazeArguments, "width", "Size", within=(3, limits.MOST_WATCHED_SIDE))
    | make_field(MazeOptions, "braid", "Loops")
    | make_field(MazeArguments, "seed", control="text")
)
