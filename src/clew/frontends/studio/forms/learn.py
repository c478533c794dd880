"""The Learn page's form."""

from clew.building.options import MazeArguments, MazeOptions
from clew.frontends.studio import limits
from clew.frontends.studio.fields import (
    Field,
    link_conflicts,
    make_field,
)
from clew.frontends.studio.forms.make import ALGORITHM
from clew.generators import ALGORITHMS
from clew.options import Option, accept_choice, require
from clew.solvers import SOLVERS

_WATCHED = Option("The kind of algorithm.", accept_choice(("making", "solving")), "making")
_RIVAL = "A second one, side by side with the first."
LEARN = link_conflicts(
    {"watch": Field("Watch", _WATCHED, "segments")}
    | ALGORITHM
    | make_field(MazeOptions, "growing_method", "Grows from")
    | {
        name: Field(
            label,
            Option(help, accept_choice(names), first, needs=require("watch", values=[watched])),
        )
        for name, label, help, names, first, watched in (
            ("rival", "Beside it", _RIVAL, ALGORITHMS, None, "making"),
            ("solver", "Solver", "How the way is sought.", SOLVERS, "shortest", "solving"),
            ("rival_solver", "Beside it", _RIVAL, SOLVERS, None, "solving"),
        )
    }
    | make_field(MazeOptions, "shape", control="pictures")
    | make_field(MazeArguments, "width", "Size", within=(3, limits.MOST_WATCHED_SIDE))
    | make_field(MazeOptions, "braid", "Loops")
    | make_field(MazeArguments, "seed", control="text")
)
