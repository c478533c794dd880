"""`clew book`."""

from typing import Any

import click

import clew
from clew import checks
from clew.books.options import COUNT, BookOptions, PuzzleOptions
from clew.cli import mazes, options
from clew.cli.flags import Command, Flag, flags_of, take
from clew.cli.messages import say
from clew.errors import OptionError

_BOOK = [Flag("count", COUNT, PuzzleOptions.__doc__ or ""), *flags_of(PuzzleOptions, BookOptions)]


@click.command(
    "book", cls=Command, params=[options.output_path("The PDF to write.", required=True), *_BOOK]
)
def command(output_path: str, **values: Any) -> None:
    """Make a PDF of graded mazes, with the answers at the back.

    \b
    Examples:
      clew book -O book.pdf --count 50
      clew book -O book.pdf --shapes square,hex,circle --paper 6x9in --gutter 6mm
    """
    if not output_path.lower().endswith(".pdf"):
        raise OptionError(f"a book is saved as .pdf, which {output_path} is not")
    given = take(values, _BOOK)
    seed = checks.seed_or_fresh(given.get("seed"))
    clew.save_book(output_path, **{**given, "seed": seed})
    say(f"wrote {output_path}")
    mazes.tell_seed(seed, given)
