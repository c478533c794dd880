"""`clew icons` searches the names of the built-in icons and pictures."""

import sys

import click

import clew
from clew.cli.flags import Command
from clew.cli.messages import say

_ICONS = "Icons, for --mask icon:NAME or --start-icon icon:NAME"
_PICTURES = "Colour pictures, for --picture NAME or --start-icon picture:NAME"
_ADVICE = "try another word, in English"
_MENTIONED = 8


@click.command("icons", cls=Command, common=("only_pictures",))
@click.argument("words", nargs=-1, metavar="[WORD]...")
@click.option("--pictures", "only_pictures", is_flag=True, help="List only the colour pictures.")
def command(words: tuple[str, ...], only_pictures: bool) -> None:
    """Search the 7,000 built-in icons and 1,600 colour pictures.

    If the output is redirected, it has one name on each line. These are the names of the icons, or
    of the pictures if you use --pictures.

    \b
    Examples:
      clew icons cat
      clew icons dinosaur --pictures
      clew generate --mask icon:cat -O cat.pdf
      clew generate --start-icon rodent --finish-icon cheese -O mouse.pdf
      clew generate --picture whale --start-icon picture:crab -O whale.pdf
    """
    from clew.render.icons import make_unknown_error
    from clew.render.illustrations import naming

    word = " ".join(words)
    icons, pictures = [] if only_pictures else clew.icons(word), clew.pictures(word)
    if only_pictures and not pictures:
        raise naming.make_unknown_error(word, _ADVICE)
    if not (icons or pictures):
        raise make_unknown_error(word, _ADVICE, naming.suggest_names(word))
    if sys.stdout.isatty():
        _print_columns({_ICONS: icons, _PICTURES: pictures})
        return
    for name in pictures if only_pictures else icons:
        click.echo(name)
    if pictures and word and not only_pictures:
        more = "; --pictures lists them all" * (len(pictures) > _MENTIONED)
        say(f"colour pictures, for --picture NAME: {', '.join(pictures[:_MENTIONED])}{more}")


def _print_columns(sections: dict[str, list[str]]) -> None:
    from rich.columns import Columns
    from rich.console import Console

    console = Console(highlight=False, emoji=False)
    for number, heading in enumerate(filter(sections.get, sections)):
        console.print("\n" * number + heading, style="bold")
        console.print(Columns(sections[heading], padding=(0, 2), column_first=True))
