"""`clew generate`, and knossos's three subcommands of it."""

from copy import copy
from typing import Any

import click

import clew
from clew import files, formats
from clew.cli import mazes, options
from clew.cli.help import command as help_command
from clew.cli.options import DRAWING, FORMAT, MAZE, OUTPUT_PATH, Values, option
from clew.errors import OptionError

_REQUIRED_PATH = copy(OUTPUT_PATH)
_REQUIRED_PATH.required = True


@click.group(
    "generate",
    params=[*MAZE, OUTPUT_PATH, FORMAT, *DRAWING],
    invoke_without_command=True,
    subcommand_metavar="[ascii|game-map|image ...]",
)
@click.pass_context
def command(ctx: click.Context, /, **values: Any) -> None:
    """Make a maze, and print it or write it to a file.

    \b
    Examples:
      clew generate -W 30 -H 12 -A kruskal --seed 7
      clew generate --shape circle --solution -O maze.svg
      clew generate --text HELLO -O hello.pdf
      clew generate -W 40 -H 30 --rooms 8 -O dungeon.tmx
      clew generate -A prim ascii -T=broad -O maze.txt
    """
    if ctx.invoked_subcommand is None:
        _generate(values)
    elif ctx.invoked_subcommand == "help":
        pass
    elif misplaced := options.take(dict(values), [OUTPUT_PATH, FORMAT]):
        flag = mazes.flag(next(iter(misplaced)))
        raise OptionError(f"{flag} does not go before the subcommand {ctx.invoked_subcommand}")
    else:
        ctx.obj = values


def _generate(values: Values, **more: Any) -> None:
    values.update({name: value for name, value in more.items() if value is not None})
    path, name = values["output_path"], values["format"]
    mazes.check_output(path, name)
    wanted = mazes.maze_options(values)
    maze = clew.generate(**wanted)
    mazes.write(maze, path, name, options.take(values, DRAWING))
    mazes.tell_seed(maze.seed, wanted)


def _drawing_for(name: str) -> list[click.Parameter]:
    return [_REQUIRED_PATH, *options.picked(DRAWING, *formats.FORMATS[name].options)]


@command.command(
    "ascii",
    params=[*_drawing_for("broad"), option("-T --output-type", "Which", ("narrow", "broad"))],
)
@click.pass_obj
def ascii_text(values: Values, /, output_type: str | None, **more: Any) -> None:
    """Write ASCII, as knossos does."""
    _generate(values, format=output_type or "narrow", **more)


@command.command("game-map", params=_drawing_for("game-map"))
@click.pass_obj
def game_map(values: Values, /, **more: Any) -> None:
    """Write a map of wall and passage characters, as knossos does."""
    _generate(values, format="game-map", **more)


@command.command("image", params=_drawing_for("png"))
@click.pass_obj
def image(values: Values, /, **more: Any) -> None:
    """Write a picture, as knossos does: PNG, JPEG, BMP, GIF, TIFF or WebP."""
    path = more["output_path"]
    name = "png" if files.is_stream(path) else formats.of_path(path)
    if name not in formats.PICTURES:
        raise OptionError(f"image writes {', '.join(formats.PICTURES)}; for {name}, leave it out")
    _generate(values, format=name, **more)


command.add_command(help_command)
