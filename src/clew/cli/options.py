"""Flags that several commands share."""

from clew.api.options import ReadOptions, ReadRuleOptions, Solver
from clew.building import options as maze
from clew.cli.flags import Flag, make_flags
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


def make_output_flag(help: str, without: str = "", required: bool = False) -> Flag:
    option = Option(help, FILE, without=without, flags="-O --output-path")
    return Flag("output_path", option, OUTPUT, required=required)


def make_solver_flag(heading: str, help: str, without: str) -> Flag:
    kind = accept_anything("NAME")._replace(parse=_parse_solver, choices=(*SOLVERS,), is_open=True)
    help += " Give a name, or FILE.py:FUNCTION to use your own function."
    return Flag("solver", Option(help, kind, without=without), heading)


def _parse_solver(name: str) -> Solver:
    found: Solver = maze.parse_function_name(name)
    return found if callable(found) or found == "all" else check_name(found)


def make_json_flag(heading: str) -> Flag:
    return Flag("as_json", Option("Print the result as JSON.", FLAG, flags="--json"), heading)


NEW_MAZE = make_flags(
    maze.MazeArguments,
    maze.RegionOptions,
    maze.PageOptions,
    maze.TuningOptions,
    maze.AlterationOptions,
    maze.LevelOptions,
    maze.StepOptions,
)
ENDS = make_flags(maze.EndOptions, maze.FarEndOptions)
READ_RULE = make_flags(ReadRuleOptions)  # a command that also makes mazes has these in NEW_MAZE
READING = [f for f in make_flags(ReadOptions) if f.name not in {g.name for g in ENDS + READ_RULE}]
OUTPUT_PATH = make_output_flag(
    "The file to write, such as maze.png or maze.pdf. Use - for standard output.",
    without="print to standard output",
)
FORMAT = Flag(
    "format",
    Option(
        "The output format, such as svg, json or unicode.",
        accept_choice(FORMATS),
        without="chosen from the file extension, or a text drawing if there is no file",
    ),
    OUTPUT,
)
_HEADED = (RouteOptions, ListOptions, ThemeOptions, SheetOptions, StyleOptions, ThicknessOptions)
DRAWING = make_flags(*_HEADED, *(entry.options for entry in FORMATS.values()))
