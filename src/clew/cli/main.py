"""The `clew` command: its subcommands, and how each kind of failure ends."""

import os
import signal
import sys
import warnings
from importlib import import_module
from typing import NoReturn

import click

import clew
from clew.cli import knossos
from clew.cli.messages import progress_bar, say
from clew.errors import ClewError, GaveUp, NoRoute

COMMANDS = ("generate", "solve", "analyze", "convert", "play", "watch", "book", "batch")
_EXIT_CODES = {NoRoute: 1, GaveUp: 3}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"clew.cli.{cmd_name}").command if cmd_name in COMMANDS else None


def _show_version(ctx: click.Context, _: click.Parameter, is_asked: bool) -> None:
    if is_asked:
        is_compiled = not str(import_module("clew.core.carver").__file__).endswith(".py")
        click.echo(f"clew {clew.__version__} ({'compiled' if is_compiled else 'interpreted'})")
        ctx.exit()


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.option(
    "-V",
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_version,
    help="Show the version, and whether it is compiled.",
)
@click.pass_context
def command(ctx: click.Context) -> None:
    """Make, draw, solve and play mazes.

    \b
    Examples:
      clew generate -W 20 -H 10
      clew solve maze.png -O solved.png
      clew play --view 3d
      clew book -O book.pdf --count 50

    \b
    Shell completion (or zsh_source, fish_source):
      eval "$(_CLEW_COMPLETE=bash_source clew)"
    """
    if ctx.invoked_subcommand is None:
        click.echo(ctx.get_help())


def main() -> NoReturn:
    # As an exception, a kill lets drafts be removed and the terminal be restored.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    warnings.showwarning = lambda message, *_, **__: say(f"warning: {message}")
    sys.exit(_run(sys.argv[1:]))


def _run(arguments: list[str]) -> int:
    if "_CLEW_COMPLETE" in os.environ:
        command.main(prog_name="clew")
    try:
        with (
            clew.reporting(progress_bar.report),
            command.make_context("clew", knossos.normalised(arguments)) as ctx,
        ):
            ctx.call_on_close(progress_bar.end)
            command.invoke(ctx)
            sys.stdout.flush()
    except click.exceptions.Exit as done:
        return done.exit_code
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        _abandon_output()
        return 0
    except click.ClickException as error:
        say(error.format_message())
    except ClewError as error:
        say(str(error))
        _abandon_output()
        return _EXIT_CODES.get(type(error), 2)
    except MemoryError:
        say("there is not enough memory for this: try a smaller size")
    except OSError as error:
        say(str(error))
        _abandon_output()
    else:
        return 0
    return 2


def _abandon_output() -> None:
    """If standard output is broken, keep Python from complaining about it on the way out."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
