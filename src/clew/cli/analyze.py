"""`clew analyze`."""

import json
from typing import Any

import click

import clew
from clew.cli import mazes, options, reports
from clew.cli.flags import PATH, Command
from clew.cli.messages import progress_bar


@click.command(
    "analyze",
    cls=Command,
    params=[options.as_json("Output"), *options.NEW_MAZE, *options.ENDS, *options.READING],
)
@click.argument("file", type=PATH, required=False)
def command(file: str | None, as_json: bool | None, **values: Any) -> None:
    """Count a maze's dead ends, loops and regions, and grade it.

    Without FILE, it makes the maze as `clew generate` does.

    \b
    Examples:
      clew analyze maze.txt
      clew analyze -A my_file.py:carve -W 100 -H 100 --json
    """
    if file is None and not any(
        values[str(each.name)] is not None for each in [*options.NEW_MAZE, *options.ENDS]
    ):
        raise click.UsageError("name a FILE to analyze, or give options that make a maze")
    maze, facts = (mazes.generated(values), None) if file is None else mazes.loaded(file, values)
    found = clew.analyze(maze)
    progress_bar.end()
    reports.tell(facts)
    if as_json:
        print(json.dumps(found._asdict() | ({"read": facts} if facts else {})))
        return
    rows = {
        "Cells": f"{found.cells:,}",
        "Dead ends": f"{found.dead_ends:,} ({found.dead_ends / found.cells:.1%})",
        "Junctions": f"{found.junctions:,}",
        "Loops": f"{found.loops:,}",
        "Regions": f"{found.regions:,}",
        "Perfect": "yes" if found.perfect else "no",
        "Route length": "no route" if found.route_length is None else f"{found.route_length:,}",
    }
    if found.route_length is not None:
        rows |= {
            "Decisions": f"{found.decisions:,}",
            "Difficulty": f"{found.difficulty} ({found.grade})",
        }
    for name, value in rows.items():
        print(f"{name:14}{value}")
