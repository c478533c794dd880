"""`clew batch` fills a folder with many mazes, using several processes."""

import os
from concurrent.futures import BrokenExecutor
from contextlib import nullcontext
from typing import Any

import click

import clew
from clew.cli import mazes, options
from clew.cli.flags import Command, Flag, make_flags, pop_given
from clew.cli.messages import say
from clew.datasets.options import MAX_COUNT, FolderOptions, SeriesOptions
from clew.errors import ClewError
from clew.options import FILE, Option, accept_integer

_HEADING = "The batch"
_FOLDER = Option(
    "The folder to write the mazes to.", FILE._replace(metavar="DIR"), flags="-O --output-path"
)
_BATCH = [
    Flag("folder", _FOLDER, _HEADING, required=True),
    Flag(
        "count",
        Option("The number of mazes.", accept_integer(1, MAX_COUNT)),
        _HEADING,
        required=True,
    ),
    *make_flags(SeriesOptions, FolderOptions),
]
_WORKERS = Option(
    "The number of processes to run in parallel.",
    accept_integer(1, 256),
    usual="one for each CPU core",
)
_DRAWING = [each for each in options.DRAWING if each.name != "solution"]


@click.command(
    "batch",
    cls=Command,
    params=[
        *_BATCH,
        Flag("workers", _WORKERS, _HEADING),
        *options.NEW_MAZE,
        *options.ENDS,
        *_DRAWING,
    ],
    common=(
        "folder",
        "count",
        "format",
        "solutions",
        "split",
        "unique",
        "width",
        "height",
        "algorithm",
        "seed",
    ),
)
def command(workers: int | None, **values: Any) -> None:
    """Generate many mazes into a folder, for example as a data set.

    The mazes are written as NumPy arrays (npz), as JSON lines (jsonl), or as one file each. If a
    run is interrupted, run the same command again to finish it. That also repairs damaged files.

    \b
    Examples:
      clew batch -O data --count 10000 --solutions --split train=0.9,test=0.1
      clew batch -O lines --count 1000 -W 5 -H 5 --unique --format jsonl
      clew batch -O pictures --count 500 --shape hex --format png
      clew batch -O vision --count 500 --maze-format png
      clew batch -O hard --count 100 --preset maze-hard
    """
    from clew.datasets.process_pools import make_process_pool

    given = mazes.pop_maze_options(values) | pop_given(values, _BATCH)
    workers = (
        (os.cpu_count() or 1) if workers is None else _WORKERS.kind.check("`workers`", workers)
    )
    drawing = pop_given(values, _DRAWING)
    try:
        with make_process_pool(workers) if workers > 1 else nullcontext() as pool:
            seed = clew.save_batch(**given, format_options=drawing, executor=pool)
    except BrokenExecutor:
        raise ClewError(
            "a worker process was killed; run the same command again to continue"
        ) from None
    say(f"{given['count']:,} mazes are in {given['folder']}")
    mazes.report_seed(seed, given)
