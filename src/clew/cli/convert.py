"""`clew convert`."""

from typing import Any

import click

from clew.cli import mazes, options
from clew.cli.options import DRAWING, ENDS_OF_A_FILE, FORMAT, INPUT, PATH


@click.command("convert", params=[*INPUT, ENDS_OF_A_FILE, FORMAT, *DRAWING])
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
    mazes.write(maze, target, format, options.take(values, DRAWING))
