"""`clew book` writes a book of mazes, or a description to start one from."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.resources import files as package_files
from typing import TYPE_CHECKING, Any

import click

from clew import checks, files
from clew.books.options import COUNT, COVER, CoverOptions, FrontOptions, PageOptions, PuzzleOptions
from clew.cli import mazes, options
from clew.cli.flags import PATH, Command, Flag, make_flags, pop_given
from clew.cli.messages import say
from clew.errors import OptionError
from clew.options import FLAG, Option

if TYPE_CHECKING:
    from concurrent.futures import Executor

_MOST_WORKERS = 3  # more would only wait for the puzzles to be chosen
_BOOK = [
    Flag("cover", COVER, options.OUTPUT),
    Flag("count", COUNT, PuzzleOptions.__doc__ or ""),
    *make_flags(PuzzleOptions, FrontOptions, PageOptions, CoverOptions),
]
_INIT = Flag("init", Option("Write a book.toml description file to edit.", FLAG), options.OUTPUT)


@click.command(
    "book",
    cls=Command,
    params=[
        options.make_output_flag(
            "The PDF file to write.", "none; it is required unless you use --init"
        ),
        _INIT,
        *_BOOK,
    ],
    common=(
        "output_path",
        "count",
        "title",
        "difficulty",
        "age",
        "subject",
        "shapes",
        "paper",
        "per_page",
        "cover",
        "init",
    ),
)
@click.argument("description", required=False, type=PATH)
def command(
    description: str | None, output_path: str | None, init: bool | None, **values: Any
) -> None:
    """Make a printable PDF book of mazes, with answers.

    DESCRIPTION is an optional TOML file that sets the book's options and chapters. A command-line
    flag overrides the same setting in the file.

    \b
    Examples:
      clew book -O book.pdf --count 50
      clew book -O ocean.pdf --subject ocean --age 4-8 --cover cover.pdf
      clew book book.toml -O book.pdf
      clew book -O book.pdf --shapes square,hex,circle --paper 6x9in --ink black
      clew book -O sheets.pdf --names class.csv --age 6
      clew book --init
    """
    given = pop_given(values, _BOOK)
    if init:
        if given:
            raise OptionError(f"`init` cannot be combined with `{next(iter(given))}`")
        _write_template(description or output_path or "book.toml")
        return
    if output_path is None:
        raise OptionError("name the PDF to write with -O")
    for name in ("cover_picture", "cover_color"):
        if name in given and "cover" not in given:
            raise OptionError(f"`{name}` requires `cover`, the PDF to write the cover to")
    written = [output_path, *([given["cover"]] if "cover" in given else [])]
    for path in written:
        if not path.lower().endswith(".pdf"):
            raise OptionError(f"a book is saved as a PDF, so {path} must end in .pdf")
    from clew.books.book import write_book

    count, cover = given.pop("count", None), given.pop("cover", None)
    whole = given if description else {"seed": checks.resolve_seed(None), **given}
    with _start_workers() as pool:
        book = write_book(output_path, description, count, cover, whole, pool)
    spine = f", whose spine fits {book.page_count} pages in {book.stock}" if cover else ""
    say(f"wrote {' and '.join(written)}{spine}")
    if names := book.names:
        say(f"{checks.format_count(len(names), 'sheet')}, for {', '.join(names)}")
    if not description:
        mazes.report_seed(whole["seed"], given)


@contextmanager
def _start_workers() -> Iterator["Executor | None"]:
    """The book is the same without workers, so a system that has no processes is no error."""
    from clew.datasets.process_pools import make_process_pool

    pool = None
    if workers := min((os.cpu_count() or 1) - 1, _MOST_WORKERS):
        with suppress(OSError, NotImplementedError):
            pool = make_process_pool(workers)
    try:
        yield pool
    finally:
        if pool:
            pool.shutdown(cancel_futures=True)


def _write_template(path: str) -> None:
    if not files.is_stream(path) and os.path.lexists(path):
        raise OptionError(f"{path} already exists; choose another file name")
    with files.write_atomically(path) as file:
        file.write(package_files("clew.books").joinpath("template.toml").read_bytes())
    if not files.is_stream(path):
        say(f"wrote {path}; edit it, and run: clew book {path} -O book.pdf --cover cover.pdf")
