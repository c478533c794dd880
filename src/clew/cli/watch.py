"""`clew watch` animates a generator or a solver, in the terminal or as a GIF."""

from typing import Any

import click

from clew import files
from clew.animation.recording import record_replays
from clew.api.options import Solver
from clew.cli import mazes, options
from clew.cli.flags import PATH, Command, Flag
from clew.cli.messages import progress_bar, say
from clew.errors import OptionError
from clew.options import FLAG, Option, accept_number
from clew.rules import PUZZLE_RULES
from clew.solvers import DEFAULT_SOLVER

_HEADING = "Watching"
_SPEED = Option(
    "The steps to show per second, in the terminal.",
    accept_number(0.5, 500_000, "N"),
    without="a speed that suits the size of the maze",
)
_OWN = [
    options.make_solver_flag(
        _HEADING,
        "Also show this solver, such as a-star or tremaux.",
        f"no solver for a new maze, and {DEFAULT_SOLVER} for a FILE",
    ),
    Flag("speed", _SPEED, _HEADING),
    Flag("paused", Option("Start with the animation paused.", FLAG), _HEADING),
    options.make_output_flag(
        "Save the animation as a GIF instead of showing it.", without="show it in the terminal"
    ),
]
_INSTEAD = "-O FILE.gif saves the animation"


@click.command(
    "watch",
    cls=Command,
    params=[*_OWN, *options.NEW_MAZE, *options.ENDS, *options.READING],
    common=(
        "algorithm",
        "solver",
        "width",
        "height",
        "shape",
        "seed",
        "speed",
        "paused",
        "output_path",
    ),
)
@click.argument("file", type=PATH, required=False)
def command(
    file: str | None,
    solver: Solver | None,
    output_path: str | None,
    speed: float | None,
    paused: bool | None,
    **values: Any,
) -> None:
    """Watch an algorithm generate or solve a maze, step by step.

    With a FILE, it shows that maze being solved. If the terminal has room, the algorithm's
    pseudocode is shown too.

    \b
    Keys:
      Space     pause or continue
      . and ,   step forward and back
      + and -   change the speed
      e         skip to the end
      q         quit

    \b
    Examples:
      clew watch -A wilson
      clew watch maze.txt --solver tremaux
      clew watch -A kruskal --shape hex -O kruskal.gif
      clew watch -A prim --solver a-star
      clew watch maze.txt --rule ice
    """
    if output_path is None:
        from clew.frontends.terminal import screen, watch, watched_marks

        screen.require_terminal(instead=_INSTEAD)
        is_puzzle = values["follow"] or values["rule"] in PUZZLE_RULES
        if file is None and not mazes.has_size(values) and not is_puzzle:
            values["width"], values["height"] = watch.find_fitting_size()
    elif not output_path.lower().endswith(".gif"):
        raise OptionError(f"an animation is saved as a GIF, so {output_path} must end in .gif")
    elif speed is not None or paused:
        raise OptionError("--speed and --paused are for the terminal, not for a GIF")
    else:
        files.check_destination(output_path)

    maze = mazes.load_maze(file, values)[0].to_cells() if file else None
    wanted = mazes.pop_maze_options(values)
    sequence = record_replays(maze, solver, **wanted)
    if output_path is None:
        screen.require_terminal(sequence[0].final, _INSTEAD)
        watched_marks.check_labels(sequence[0].final, _INSTEAD)
        progress_bar.end()
        pace = None if speed is None else _SPEED.kind.check("`speed`", speed)
        watch.watch(sequence, pace, bool(paused))
    else:
        from clew.animation import gif

        gif.save(output_path, sequence)
        say(f"wrote {output_path}")
    if maze is None:
        mazes.report_seed(sequence[0].final.seed, wanted)
