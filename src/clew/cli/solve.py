"""`clew solve` finds the route through a maze in a file, and shows or saves it."""

import json
import shutil
import sys
from collections.abc import Callable
from itertools import pairwise, starmap
from math import ceil, dist
from typing import Any

import click

import clew
from clew import files, formats
from clew.api.options import Solver
from clew.api.solving import Route
from clew.checks import format_count
from clew.cli import mazes, options, reports
from clew.cli.flags import PATH, Command, pop_given
from clew.cli.messages import progress_bar, say
from clew.errors import GaveUp, NoRoute, OptionError
from clew.rules import is_puzzle
from clew.shapes import get_shape
from clew.solvers import DEFAULT_SOLVER

_GUTTER, _FEWEST_LINES = 4, 6  # of the list of moves


@click.command(
    "solve",
    cls=Command,
    params=[
        options.make_solver_flag(
            "Solving", "The search algorithm, such as a-star or tremaux.", DEFAULT_SOLVER
        ),
        options.make_json_flag("Solving"),
        *options.ENDS,
        *options.READING,
        *options.READ_RULE,
        options.OUTPUT_PATH,
        options.FORMAT,
        *options.DRAWING,
    ],
    common=("output_path", "as_json", "start", "finish", "input_wall", "page", "rule", "solver"),
)
@click.argument("file", type=PATH)
def command(
    file: str,
    solver: Solver | None,
    as_json: bool | None,
    output_path: str | None,
    format: str | None,
    **values: Any,
) -> None:
    """Solve a maze in a text file, an image or a PDF.

    Use - as FILE to read standard input. The exit code is 1 if there is no route, and 3 if the
    solver gives up.

    \b
    Examples:
      clew solve maze.txt
      clew solve photo.jpg -O solved.png
      clew solve arena.map --start 1,11 --finish 40,40 --json
      clew solve book.pdf --page 3 -O solved.png
      clew solve grid.txt --rule jumps
    """
    mazes.check_output(output_path, format)
    if as_json and (output_path == "-" or (format and not output_path)):
        raise OptionError("--json uses standard output: name a file for the drawing with -O")
    maze, facts = mazes.load_maze(file, values)
    try:
        route = clew.solve(maze, solver or DEFAULT_SOLVER)
        if route is None:
            raise NoRoute
    except (NoRoute, GaveUp) as error:
        reports.report_facts(facts)
        if as_json:
            result = {"steps": None, "path": None, "gave_up": isinstance(error, GaveUp)}
            result |= {"moves": None} if is_puzzle(maze.layout) else {}
            _print_json(**result, unit=_get_unit(maze), line=None, read=facts)
        raise
    drawing = pop_given(values, options.DRAWING)
    drawing.pop("solution", None)
    if output_path or format or not as_json:
        _show_route(route, output_path, format, drawing, lambda: reports.report_facts(facts))
    else:
        reports.report_facts(facts)
    steps, path = route.steps, route.cells if as_json else []
    if maze.is_free_form:
        steps = round(sum(starmap(dist, pairwise(route.line))))
        path = [(int(x), int(y)) for x, y in route.line]
    if as_json:
        line = route.line if maze.is_from_picture else None
        moves = {"moves": _list_moves(route)} if is_puzzle(maze.layout) else {}
        _print_json(
            steps=steps,
            path=path,
            **moves,
            gave_up=False,
            unit=_get_unit(maze),
            line=line,
            read=facts,
        )
    elif is_puzzle(maze.layout):
        say(format_count(steps, "move"))
    else:
        say(f"a route of {steps:,} pixels" if maze.is_free_form else format_count(steps, "step"))


def _list_moves(route: Route) -> list[str] | None:
    return route.moves if get_shape(route.maze.layout.grid).moves else None


def _print_moves(route: Route) -> None:
    """List each move with the place where it ends, since a puzzle's route may cross itself."""
    places = [",".join(map(str, place)) for place in route.cells[1:]]
    words = _list_moves(route) or [""] * len(places)
    digits, letters = len(str(len(places))), max(map(len, words), default=0)
    moves = [
        f"{number:{digits}}. {word:{letters}} to {place}"
        for number, (word, place) in enumerate(zip(words, places, strict=True), 1)
    ]
    width = max(map(len, moves), default=0) + _GUTTER
    columns = shutil.get_terminal_size().columns // width if sys.stdout.isatty() else 1
    lines = max(ceil(len(moves) / max(columns, 1)), _FEWEST_LINES)
    for line in range(min(lines, len(moves))):
        print("".join(move.ljust(width) for move in moves[line::lines]).rstrip(), flush=True)


def _get_unit(maze: clew.Maze) -> str:
    return "pixels" if maze.is_free_form else "tiles" if maze.is_tiled else "cells"


def _print_json(**result: Any) -> None:
    progress_bar.end()
    print(json.dumps(result, check_circular=False))


def _show_route(
    route: Route,
    path: str | None,
    name: str | None,
    drawing: dict[str, Any],
    done: Callable[[], None],
) -> None:
    maze = route.maze
    kind = name or (formats.get_format_for_path(path) if path and path != "-" else None)
    if kind in formats.PICTURES and maze.is_from_picture and not drawing:
        from clew.formats.picture import encode

        with files.write_atomically(path or "-") as file:
            file.write(encode(route.on_picture(), kind))
        done()
        say(f"wrote {path or 'the picture'}")
    elif is_puzzle(maze.layout) and not (path or name or drawing or _can_print_puzzle(maze)):
        progress_bar.end()
        done()
        _print_moves(route)
    elif path or name or (_can_print(maze) and not maze.is_free_form):
        mazes.write(maze, path, name, {**drawing, "solution": route}, done)
    else:
        done()
        say("to see the route, save it with -O solved.png")


def _can_print_puzzle(maze: clew.Maze) -> bool:
    """A drawing of square cells lists the moves below itself."""
    return get_shape(maze.layout.grid).has_tiles and not maze.is_tiled and _can_print(maze)


def _can_print(maze: clew.Maze) -> bool:
    shape = get_shape(maze.layout.grid)
    if not sys.stdout.isatty() or not shape.is_flat:
        return shape.has_rows
    if not shape.has_rows:
        return mazes.find_fitting_dots(maze) is not None
    columns = maze.width if maze.is_tiled else 4 * maze.width + 1
    return columns <= shutil.get_terminal_size().columns
