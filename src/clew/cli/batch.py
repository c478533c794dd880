"""`clew batch`."""

import os
from concurrent.futures import BrokenExecutor
from contextlib import nullcontext
from typing import Any

import click

import clew
from clew import checks
from clew.cli import mazes, options
from clew.cli.messages import say
from clew.cli.options import DRAWING, MAZE, option
from clew.errors import ClewError
from clew.formats import FORMATS

_BATCH = [
    option("-O --output-path folder", "The folder to fill.", options.PATH, "DIR", required=True),
    option("--count", "How many mazes.", int, "N", required=True),
    option("--format", "Shards of arrays (the default), or a file for each", ("npz", *FORMATS)),
    option("--solutions --solution", "Include a shortest route.", bool),
    option("--split", "Such as train=0.9,test=0.1; no maze is in two.", metavar="SHARES"),
    option("--shard-size", "Mazes in each .npz file.", int, "N"),
]
_WORKERS = option("--workers", "Processes. [default: one for each core]", int, "N")
_DRAWING = [each for each in DRAWING if each.name != "solution"]


@click.command("batch", params=[*_BATCH, _WORKERS, *MAZE, *_DRAWING])
def command(workers: int | None, **values: Any) -> None:
    """Make many mazes, as NumPy shards or as files.

    The same command again finishes an interrupted run.

    \b
    Examples:
      clew batch -O data --count 1000000 --solutions --split train=0.9,test=0.1
      clew batch -O pictures --count 500 --shape hex --format png
    """
    from clew.datasets.tasks import process_pool

    given = mazes.maze_options(values) | options.take(values, _BATCH)
    workers = checks.whole("workers", (os.cpu_count() or 1) if workers is None else workers, 1, 256)
    drawing = options.take(values, _DRAWING)
    try:
        with process_pool(workers) if workers > 1 else nullcontext() as pool:
            seed = clew.save_batch(**given, format_options=drawing, executor=pool)
    except BrokenExecutor:
        raise ClewError("a worker was killed; run the same command again to go on") from None
    say(f"{given['count']:,} mazes are in {given['folder']}")
    mazes.tell_seed(seed, given)
