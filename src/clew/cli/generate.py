"""`clew generate` makes a maze. Its three subcommands accept the command lines of knossos."""

from typing import Any

import click

from clew import checks, files, formats
from clew.api.sized_maze import add_sheet, build_maze
from clew.building import make_builder
from clew.cli import mazes, options
from clew.cli.flags import Flag, Group, Values, pop_given
from clew.cli.help import command as help_command
from clew.errors import OptionError
from clew.options import Option, accept_choice, format_short_flag, get_options

_REQUIRED_PATH = options.make_output_flag(
    "The file to write, or - for standard output.", required=True
)
_OUTPUT_TYPE = Option(
    "The style of the drawing: narrow or broad.",
    accept_choice(["narrow", "broad"]),
    "narrow",
    flags="-T --output-type",
)


@click.group(
    "generate",
    cls=Group,
    params=[
        *options.NEW_MAZE,
        *options.ENDS,
        options.OUTPUT_PATH,
        options.FORMAT,
        *options.DRAWING,
    ],
    common=(
        "width",
        "height",
        "shape",
        "algorithm",
        "difficulty",
        "age",
        "mask",
        "rule",
        "seed",
        "solution",
        "output_path",
    ),
    invoke_without_command=True,
    subcommand_metavar="[ascii|game-map|image ...]",
)
@click.pass_context
def command(ctx: click.Context, /, **values: Any) -> None:
    """Generate a maze, and print it or save it to a file.

    The subcommands are optional. They accept the command lines of the knossos maze generator.

    \b
    Examples:
      clew generate -W 30 -H 12
      clew generate --shape circle --solution -O maze.svg
      clew generate --mask icon:cat --difficulty easy -O cat.pdf
      clew generate -A kruskal --seed 7
      clew generate --shape organic -W 30 -H 20 -O maze.png
      clew generate --text HELLO -O hello.pdf
      clew generate --age 4 --mask icon:cat --name-line -O cat.pdf
      clew generate -W 40 -H 30 --rooms 8 -O dungeon.tmx
      clew generate -A prim ascii -T=broad -O maze.txt
    """
    if ctx.invoked_subcommand is None:
        _generate(values)
    elif ctx.invoked_subcommand == "help":
        pass
    elif misplaced := pop_given(dict(values), [options.OUTPUT_PATH, options.FORMAT]):
        flag = format_short_flag(next(iter(misplaced)))
        raise OptionError(f"{flag} cannot be used before the subcommand {ctx.invoked_subcommand}")
    else:
        ctx.obj = values


def _generate(values: Values, **more: Any) -> None:
    values.update({name: value for name, value in more.items() if value is not None})
    path, name = values["output_path"], values["format"]
    mazes.check_output(path, name)
    wanted = mazes.pop_maze_options(values)
    seed, drawing = wanted.pop("seed", None), pop_given(values, options.DRAWING)
    builder = make_builder(**add_sheet(wanted, drawing))
    extent, has_rule, file = builder.extent, builder.spec.has_rule, None if path == "-" else path
    likely = name or formats.choose_for_extent(extent, ["rule"] if has_rule else [], file, drawing)
    formats.check(extent, likely, drawing, builder.spec.rule or "keys" * has_rule)
    maze = build_maze(builder, checks.resolve_seed(seed))
    mazes.write(maze, path, name, drawing)
    if seed is None:
        mazes.report_seed(maze.seed, wanted)


def _list_drawing_flags(name: str) -> list[click.Parameter]:
    return [
        _REQUIRED_PATH,
        *(
            flag
            for flag in options.DRAWING
            if flag.name in get_options(formats.FORMATS[name].options)
        ),
    ]


@command.command(
    "ascii",
    params=[*_list_drawing_flags("broad"), Flag("output_type", _OUTPUT_TYPE, options.OUTPUT)],
    common=("output_path", "output_type", "solution"),
)
@click.pass_obj
def write_ascii(values: Values, /, output_type: str | None, **more: Any) -> None:
    """Write the maze as ASCII text, as knossos does.

    \b
    Examples:
      clew generate ascii -O maze.txt
      clew generate -W 20 -H 10 ascii -T broad -O maze.txt
    """
    _generate(values, format=output_type or "narrow", **more)


@command.command(
    "game-map",
    params=_list_drawing_flags("game-map"),
    common=("output_path", "span", "wall", "passage", "with_start_goal"),
)
@click.pass_obj
def write_game_map(values: Values, /, **more: Any) -> None:
    """Write a map of wall and floor characters, as knossos does.

    \b
    Examples:
      clew generate game-map -O map.txt
      clew generate -W 20 -H 10 game-map --span 2 --with-start-goal -O map.txt
    """
    _generate(values, format="game-map", **more)


@command.command(
    "image",
    params=_list_drawing_flags("png"),
    common=(
        "output_path",
        "wall_size",
        "passage_size",
        "margin",
        "wall_color",
        "passage_color",
        "solution",
    ),
)
@click.pass_obj
def write_image(values: Values, /, **more: Any) -> None:
    """Write a PNG, JPEG, BMP, GIF, TIFF or WebP image, as knossos does.

    \b
    Examples:
      clew generate image -O maze.png
      clew generate -W 20 -H 10 image --wall-size 10 --wall-color navy -O maze.png
    """
    path = more["output_path"]
    name = "png" if files.is_stream(path) else formats.get_format_for_path(path)
    if name not in formats.PICTURES:
        raise OptionError(
            f"the subcommand image writes only {', '.join(formats.PICTURES)}; "
            f"to write {name}, leave out the word image"
        )
    _generate(values, format=name, **more)


command.add_command(help_command)
