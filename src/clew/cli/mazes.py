"""Load, generate and write mazes as a command's flags ask."""

import sys
from collections.abc import Callable, Mapping
from typing import Any

import clew
from clew import files, formats
from clew.api.maze import Maze
from clew.building.options import RANDOM_ENDS, MazeOptions
from clew.cli import options
from clew.cli.flags import Values, pop_given
from clew.cli.messages import progress_bar, say
from clew.errors import OptionError
from clew.formats.options import BrailleOptions
from clew.options import check_combination, format_short_flag, get_options
from clew.shapes import make_geometry

_SIZING = (
    "preset",
    "width",
    "height",
    "mask",
    "picture",
    "text",
    "difficulty",
    "portrait",
    "reveal",
    "age",
    "path_width",
)
_ONLY_FOR_NEW = "is for generating a new maze, so it cannot be used with a file"
_FEWEST_DOTS = 6  # with fewer, a door cannot be told from a wall


def load_maze(path: str, values: Values) -> tuple[Maze, dict[str, Any]]:
    """Return the file's maze, and the facts of how it was read."""
    from clew.api.loading import load_with_reading
    from clew.cli.reports import collect_facts

    placing = pop_given(values, options.ENDS)
    reading = pop_given(values, [*options.READING, *options.READ_RULE])
    check_combination(get_options(MazeOptions), placing)
    ends = placing.pop("ends", "corners")
    for name in pop_given(values, options.NEW_MAZE):
        raise OptionError(f"{format_short_flag(name)} {_ONLY_FOR_NEW}")
    if ends in (*RANDOM_ENDS, "rooms"):
        raise OptionError(f"`ends={ends!r}` {_ONLY_FOR_NEW}")
    maze, found = load_with_reading(path, **placing, **reading)
    if found.page and "page" not in reading:
        say(f"page {found.page} is the first that has a maze; use --page to choose another")
    if ends != "corners":
        maze = maze.with_longest_route(ends == "longest-edge" or bool(values.get("entrances")))
    return maze, collect_facts(maze, found)


def pop_maze_options(values: Values) -> dict[str, Any]:
    """Remove the arguments for `clew.generate` from the values, and return them."""
    for name in pop_given(values, options.READING):
        raise OptionError(f"`{name}` requires a file to read")
    wanted = pop_given(values, [*options.NEW_MAZE, *options.ENDS])
    if wanted.get("ends") == "longest" and values.get("entrances"):
        wanted["ends"] = "longest-edge"  # only there can the wall be opened
    return wanted


def has_size(values: Values) -> bool:
    """Whether the options settle a new maze's size, or leave it to the screen."""
    return any(values[name] is not None for name in _SIZING)


def generate_maze(values: Values) -> Maze:
    wanted = pop_maze_options(values)
    maze = clew.generate(**wanted)
    report_seed(maze.seed, wanted)
    return maze


def report_seed(seed: int | None, given: Mapping[str, Any]) -> None:
    if "seed" not in given and sys.stderr.isatty():
        say(f"seed {seed}")


def check_output(path: str | None, name: str | None) -> None:
    """Fail before the work, where that is possible."""
    files.check_destination("-" if path is None else path)
    if path not in (None, "-"):
        if not name:
            formats.get_format_for_path(str(path))
    elif name and formats.FORMATS[name].binary and sys.stdout.isatty():
        raise OptionError(f"{name} is a binary format: name a file with -O, or redirect the output")


def find_fitting_dots(maze: Maze) -> int | None:
    """Find the most Braille dots for a cell, up to the default, that fit the terminal."""
    import shutil

    from clew.render.text.braille import count_columns

    geometry, room = make_geometry(maze.layout.grid), shutil.get_terminal_size().columns
    scales = range(get_options(BrailleOptions)["dots"].default, _FEWEST_DOTS - 1, -1)
    return next((scale for scale in scales if count_columns(geometry, scale) <= room), None)


def write(
    maze: Maze,
    path: str | None,
    name: str | None,
    drawing: Mapping[str, Any],
    done: Callable[[], object] = lambda: None,
) -> None:
    """Save or print the maze. `done` runs once nothing can fail, before the file is reported."""
    if path in (None, "-"):
        if sys.stdout.isatty():
            progress_bar.end()
        has_boxes = sys.stdout.isatty() and "utf" in sys.stdout.encoding.lower()
        name = name or formats.choose(maze.layout, None, drawing, has_boxes)
        if name == "braille" and sys.stdout.isatty():
            drawing = {"dots": find_fitting_dots(maze) or _FEWEST_DOTS, **drawing}
        maze.save("-", name, **drawing)
        done()
    else:
        maze.save(str(path), name, **drawing)
        done()
        say(f"wrote {path}")
