"""`clew book`."""

from typing import Any

import click

import clew
from clew import checks
from clew.cli import mazes, options
from clew.cli.messages import say
from clew.cli.options import option
from clew.errors import OptionError

_BOOK = [
    option("--count", "How many puzzles. [default: 50]", int, "N"),
    option("--title", "[default: Mazes]"),
    option(
        "--shapes --shape", "To mix: square,hex,triangle,circle. [default: square]", metavar="LIST"
    ),
    option(
        "--difficulty", "A grade, or a range such as 6-9.5. [default: easy-hard]", metavar="RANGE"
    ),
    *options.picked(options.DRAWING, "paper"),
    option("--margin", "[default: 15mm]", metavar="LENGTH"),
    option("--gutter", "More margin on the side of the binding. [default: 0]", metavar="LENGTH"),
    option("--per-page", "Puzzles on a page. [default: 1]", int, "N"),
    option("--answers-per-page", "[default: 6]", int, "N"),
    *options.picked(options.MAZE, "algorithm", "seed", "font", "braid", "weave"),
]
_OUTPUT = option("-O --output-path", "The PDF to write.", options.PATH, "FILE", required=True)


@click.command("book", params=[_OUTPUT, *_BOOK])
def command(output_path: str, **values: Any) -> None:
    """Make a PDF of graded mazes, with the answers at the back.

    \b
    Examples:
      clew book -O book.pdf --count 50
      clew book -O book.pdf --shapes square,hex,circle --paper 6x9in --gutter 6mm
    """
    if not output_path.lower().endswith(".pdf"):
        raise OptionError(f"a book is saved as .pdf, which {output_path} is not")
    given = options.take(values, _BOOK)
    seed = checks.seed_or_fresh(given.get("seed"))
    clew.save_book(output_path, **{**given, "seed": seed})
    say(f"wrote {output_path}")
    mazes.tell_seed(seed, given)
