"""`clew icons` searches the names of the built-in icons."""

import sys

import click

import clew
from clew.cli.flags import Command


@click.command("icons", cls=Command)
@click.argument("words", nargs=-1, metavar="[WORD]...")
def command(words: tuple[str, ...]) -> None:
    """Search the names of 7,000 icons, for outlines and ends.

    \b
    Examples:
      clew icons cat
      clew generate --mask icon:cat --start-icon rodent --finish-icon cheese -O cat.pdf
    """
    names = clew.icons(" ".join(words))
    if not names:
        from clew.render.icons import make_unknown_error

        raise make_unknown_error(" ".join(words))
    if sys.stdout.isatty():
        from rich.columns import Columns
        from rich.console import Console

        Console(highlight=False).print(Columns(names, padding=(0, 2), column_first=True))
    else:
        click.echo("\n".join(names))
