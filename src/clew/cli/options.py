"""Flags that several commands share."""

from clew.api.options import ReadOptions, Solver
from clew.building import options as maze
from clew.cli.flags import Flag, flags_of
from clew.formats import FORMATS
from clew.formats.options import (
    ListOptions,
    RouteOptions,
    SheetOptions,
    StyleOptions,
    ThemeOptions,
    ThicknessOptions,
)
from clew.options import FILE, FLAG, Option, accept_anything, accept_choice
from clew.solvers import SOLVERS, check_name

OUTPUT = "Output"


def output_path(help: str, required: bool = False) -> Flag:
    return Flag(
        "output_path", Option(help, FILE, flags="-O --output-path"), OUTPUT, required=required
    )


def solver(heading: str, help: str, default: str | None = None) -> Flag:
    kind = accept_anything("NAME")._replace(parse=_solver, choices=(*SOLVERS,), is_open=True)
    return Flag("solver", Option(f"{help}: a name, or FILE.py:FUNCTION.", kind, default), heading)


def _solver(name: str) -> Solver:
    found: Solver = maze.parse_function_name(name)
    return found if callable(found) or found == "all" else check_name(found)


def as_json(heading: str) -> Flag:
    return Flag("as_json", Option("Print the result as JSON.", FLAG, flags="--json"), heading)


NEW_MAZE = flags_of(
    maze.MazeArguments,
    maze.RegionOptions,
    maze.TuningOptions,
    maze.AlterationOptions,
    maze.LevelOptions,
    maze.StepOptions,
)
ENDS = flags_of(maze.EndOptions, maze.FarEndOptions)
READING = [f for f in flags_of(ReadOptions) if f.name not in maze.EndOptions.__annotations__]
OUTPUT_PATH = output_path("The file to write; - is standard output.")
FORMAT = Flag(
    "format", Option("Where the extension does not tell.", accept_choice(FORMATS)), OUTPUT
)
_HEADED = (RouteOptions, ListOptions, ThemeOptions, SheetOptions, StyleOptions, ThicknessOptions)
DRAWING = flags_of(*_HEADED, *(entry.options for entry in FORMATS.values()))
