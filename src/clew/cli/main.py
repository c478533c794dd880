"""The `clew` command: load its subcommands, and turn each failure into a message and exit code."""

import atexit
import gc
import os
import signal
import sys
import warnings
from importlib import import_module
from typing import NoReturn

import click

import clew
from clew import compilation, files, signals
from clew.cli import knossos
from clew.cli.flags import Group, make_printing_flag
from clew.cli.messages import as_flag, progress_bar, say
from clew.errors import ClewError, GaveUp, NoRoute

COMMANDS = (
    "generate",
    "solve",
    "check",
    "analyze",
    "convert",
    "play",
    "watch",
    "book",
    "batch",
    "icons",
    "help",
)
_EXIT_CODES = {NoRoute: 1, GaveUp: 3}
_FAULT = 70


class _Commands(Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"clew.cli.{cmd_name}").command if cmd_name in COMMANDS else None


def _format_version(_: click.Context) -> str:
    build = "compiled" if compilation.is_compiled() else "interpreted"
    return f"clew {clew.__version__} ({build})"


_VERSION = make_printing_flag(
    ["-V", "--version"], "Show the version, and whether clew is compiled.", _format_version
)


@click.group(
    cls=_Commands,
    params=[_VERSION],
    invoke_without_command=True,
    context_settings={"max_content_width": 100},
)
@click.pass_context
def command(ctx: click.Context) -> None:
    """Make, draw, solve and play mazes.

    \b
    Examples:
      clew generate -W 20 -H 10
      clew solve maze.png -O solved.png
      clew play
      clew book -O book.pdf --count 50

    \b
    Tab completion in bash (for other shells, use zsh_source or fish_source):
      eval "$(_CLEW_COMPLETE=bash_source clew)"
    """
    if ctx.invoked_subcommand is None:
        click.echo(command.format_short_help(ctx))


def main() -> NoReturn:
    # Python would search every object for cycles as it exits, which is a tenth of a short run.
    atexit.register(gc.freeze)
    _fill_closed_streams()
    signals.install_handler()
    warnings.showwarning = _show_warning
    code = _run(sys.argv[1:])
    _abandon_broken_streams()
    sys.exit(code)


def _show_warning(message: Warning | str, *_: object, **__: object) -> None:
    say(f"warning: {ClewError(str(message)).spelled(as_flag)}")


def _run(arguments: list[str]) -> int:
    if "_CLEW_COMPLETE" in os.environ:
        command.main(prog_name="clew")
    try:
        with (
            clew.reporting(progress_bar.report),
            files.protect_inputs(),
            command.make_context("clew", knossos.normalise_arguments(arguments)) as ctx,
        ):
            ctx.call_on_close(progress_bar.end)
            command.invoke(ctx)
            sys.stdout.flush()
    except click.exceptions.Exit as done:
        return done.exit_code
    except KeyboardInterrupt as stop:
        return 128 + (stop.args[0] if isinstance(stop, signals.Stopped) else signal.SIGINT.value)
    except click.ClickException as error:
        say(error.format_message())
    except ClewError as error:
        say(error.spelled(as_flag))
        return _EXIT_CODES.get(type(error), 2)
    except MemoryError:
        say("there is not enough memory for this: try a smaller size")
    except OSError as error:
        if files.is_closed_pipe(error):
            return 0
        say(str(error))
    except Exception as error:  # Python's own exit code for this is 1, which here means "no route"
        if sys.flags.dev_mode:
            sys.excepthook(type(error), error, error.__traceback__)
        say(
            f"this is a bug in clew ({type(error).__name__}: {error}); "
            "set PYTHONDEVMODE=1 to see the traceback"
        )
        return _FAULT
    else:
        return 0
    return 2


def _fill_closed_streams() -> None:
    """Hold closed streams' descriptors, so that no file gets one. Using them still fails."""
    for name, mode, access in (
        ("stdin", "r", os.O_WRONLY),
        ("stdout", "w", os.O_RDONLY),
        ("stderr", "w", os.O_WRONLY),
    ):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, access), mode, encoding="utf-8"))


def _abandon_broken_streams() -> None:
    """Keep Python from complaining at exit about streams that cannot be flushed."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
