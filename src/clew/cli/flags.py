"""Make the command's flags from the library's option declarations.

A flag has no default here: one that is not given is not passed on, and the library's applies.
"""

from collections.abc import Callable, Iterable, MutableMapping, Sequence
from typing import Any

import click

from clew.errors import OptionError
from clew.options import Kind, Option, format_flag, get_options

Values = MutableMapping[str, Any]


class _Path(click.types.StringParamType):
    """Text that the shell completes as a file name. `click.Path` would import `locale` at once."""

    def shell_complete(self, ctx: click.Context, param: click.Parameter, incomplete: str) -> Any:
        return click.Path().shell_complete(ctx, param, incomplete)


PATH = _Path()


class Flag(click.Option):
    def __init__(self, name: str, option: Option, heading: str, **more: Any) -> None:
        kind = option.kind
        if not kind.metavar:
            more |= {"is_flag": True, "default": None}
        elif kind.choices and not kind.is_open:
            more |= {"type": click.Choice(kind.choices), "metavar": kind.metavar}
        elif kind.parse in (int, float, str):
            more |= {"type": PATH if kind.metavar in ("FILE", "DIR", "FONT") else kind.parse}
            more |= {"metavar": kind.metavar}
        else:
            more |= {"metavar": kind.metavar, "multiple": True, "callback": _make_parser(kind)}
            more |= {"shell_complete": _make_completer(kind)}
        super().__init__(
            [*(option.flags or format_flag(name)).split(), name], help=option.help, **more
        )
        self.option, self.heading = option, heading


def make_flags(*declarations: type) -> list[Flag]:
    """Make a flag for each option, under the heading of the first class that declares it."""
    found: dict[str, Flag] = {}
    for declaration in declarations:
        for name, option in get_options(declaration).items():
            if name not in found and option.has_flag:
                found[name] = Flag(name, option, declaration.__doc__ or "")
    return list(found.values())


def pop_given(values: Values, flags: Iterable[click.Parameter]) -> dict[str, Any]:
    """Remove these flags' values, and return the ones that were given."""
    found = {str(each.name): values.pop(str(each.name), None) for each in flags}
    return {name: value for name, value in found.items() if value is not None}


class Command(click.Command):
    """A command with a short help and a full one. `common` names the options of the short one."""

    def __init__(self, *arguments: Any, common: Sequence[str] = (), **more: Any) -> None:
        super().__init__(*arguments, **more)
        self.common, self.add_help_option = common, False
        self.params += [
            make_printing_flag(["-h"], "Show a short help.", self.format_short_help),
            make_printing_flag(["--help"], "Show the full help.", self.get_help),
        ]

    def format_short_help(self, ctx: click.Context) -> str:
        from clew.cli import help_screens

        return help_screens.format_short_help(ctx, self.common)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from clew.cli import help_screens

        help_screens.write_all_options(ctx, formatter)


class Group(Command, click.Group):
    command_class = Command


def make_printing_flag(
    flags: list[str], help: str, make_text: Callable[[click.Context], str]
) -> click.Option:
    """Make a flag that prints a text and exits, before any other flag is checked."""

    def show(ctx: click.Context, _: click.Parameter, is_given: bool) -> None:
        if is_given and not ctx.resilient_parsing:
            click.echo(make_text(ctx))
            ctx.exit()

    return click.Option(
        flags, is_flag=True, is_eager=True, expose_value=False, callback=show, help=help
    )


def _make_parser(kind: Kind) -> Callable[..., Any]:
    def parse(ctx: click.Context, flag: click.Parameter, texts: tuple[str, ...]) -> Any:
        if not texts or ctx.resilient_parsing:
            return None
        if kind.repeats:
            return [*map(kind.parse, texts)]
        if len(texts) > 1 and not kind.choices:
            raise OptionError(f"`{flag.name}` may be given only once")
        return kind.parse(texts[-1])

    return parse


def _make_completer(kind: Kind) -> Callable[..., list[str]]:
    return lambda _, __, typed: [choice for choice in kind.choices if choice.startswith(typed)]
