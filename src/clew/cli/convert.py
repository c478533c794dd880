"""`clew convert`."""

from typing import Any

import click

from clew.cli import mazes, options
from clew.cli.flags import PATH, Command, take


@click.command(
    "convert",
    cls=Command,
    params=[*options.ENDS, *options.READING, options.FORMAT, *options.DRAWING],
)
@click.argument("source", metavar="IN", type=PATH)
@click.argument("target", metavar="OUT", type=PATH)
def command(source: str, target: str, format: str | None, **values: Any) -> None:
    """Write any maze that clew reads in any format that it writes.

    \b
    Examples:
      clew convert scan.jpg maze.svg
      clew convert maze.txt - --format unicode
    """
    mazes.check_output(target, format)
    maze = mazes.loaded(source, values).to_cells()
    mazes.write(maze, target, format, take(values, options.DRAWING))
