"""`clew watch`."""

from typing import Any

import click

from clew import checks, files
from clew.animation import replay
from clew.cli import mazes
from clew.cli.messages import progress_bar, say
from clew.cli.options import INPUT, MAZE, PATH, SOLVER, option
from clew.errors import OptionError

_OWN = [
    option("-O --output-path", "Save the animation as a GIF, and do not show it.", PATH, "FILE"),
    option("--speed", "Steps a second, in the terminal.", float, "N"),
    option("--paused", "Begin paused.", bool),
]
_INSTEAD = "-O FILE.gif saves the animation"


@click.command("watch", params=[SOLVER, *_OWN, *MAZE, *INPUT])
@click.argument("file", type=PATH, required=False)
def command(
    file: str | None,
    solver: str | None,
    output_path: str | None,
    speed: float | None,
    paused: bool | None,
    **values: Any,
) -> None:
    """See a generator carve a maze, and a solver search it.

    Space pauses, . takes one step, + and - change the speed, e skips to the end, and q quits.

    \b
    Examples:
      clew watch -A wilson
      clew watch -A prim --solver a-star
      clew watch maze.txt --solver tremaux
      clew watch -A kruskal --shape hex -O kruskal.gif
    """
    if output_path is None:
        from clew.frontends.terminal import screen, watch

        screen.require_terminal(instead=_INSTEAD)
        if file is None and not mazes.has_size(values):
            values["width"], values["height"] = screen.fitting_size()
    elif not output_path.lower().endswith(".gif"):
        raise OptionError(f"an animation is saved as .gif, which {output_path} is not")
    elif speed is not None or paused:
        raise OptionError("--speed and --paused are for the terminal, not for a GIF")
    else:
        files.check_destination(output_path)

    maze = mazes.loaded(file, values).to_cells() if file else None
    wanted = mazes.maze_options(values)
    sequence = replay.sequence(maze, solver, **wanted)
    if output_path is None:
        screen.require_terminal(sequence[0].final, _INSTEAD)
        progress_bar.end()
        pace = None if speed is None else checks.between("speed", speed, 0.5, 500_000)
        watch.watch(sequence, pace, bool(paused))
    else:
        from clew.animation import gif

        gif.save(output_path, sequence)
        say(f"wrote {output_path}")
    if maze is None:
        mazes.tell_seed(sequence[0].final.seed, wanted)
