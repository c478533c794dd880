"""`clew convert` reads a maze and writes it in another format."""

from typing import Any

import click

from clew.cli import mazes, options, reports
from clew.cli.flags import PATH, Command, pop_given


@click.command(
    "convert",
    cls=Command,
    params=[*options.ENDS, *options.READING, *options.READ_RULE, options.FORMAT, *options.DRAWING],
    common=("format", "solution", "theme", "paper", "start", "finish", "input_wall", "page"),
)
@click.argument("source", metavar="IN", type=PATH)
@click.argument("target", metavar="OUT", type=PATH)
def command(source: str, target: str, format: str | None, **values: Any) -> None:
    """Convert a maze from one file format to another.

    IN is the file to read, and OUT is the file to write. Use - for standard input or output.

    \b
    Examples:
      clew convert scan.jpg maze.svg
      clew convert maze.txt maze.pdf --solution --theme rounded
      clew convert maze.txt - --format unicode
    """
    mazes.check_output(target, format)
    maze, facts = mazes.load_maze(source, values)
    drawing = pop_given(values, options.DRAWING)
    mazes.write(maze.to_cells(), target, format, drawing, lambda: reports.report_facts(facts))
