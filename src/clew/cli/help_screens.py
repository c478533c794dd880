"""Lay out a command's help: one screen for `-h`, and everything for `--help`.

A command's docstring is one sentence, any further paragraphs, and then its examples. `-h` shows the
sentence, the first examples, and the first sentence of each common option's help.
"""

import inspect
import re
import textwrap
from collections.abc import Collection, Sequence

import click

from clew.options import Option, join_words

Row = tuple[str, str]

_SHORT_WIDTH = 79
_SHORT_EXAMPLES = 3
_TERM = 22  # columns for a flag, so that the sections line up
_OTHER = "Other"
_OBVIOUS_DEFAULT = re.compile(r"off|no \w+")  # such as "no title"


def format_short_help(ctx: click.Context, common: Sequence[str]) -> str:
    """`common` names the options to show, in order."""
    command, formatter = ctx.command, click.HelpFormatter(width=_SHORT_WIDTH)
    sentence, *paragraphs = inspect.cleandoc(command.help or "").split("\n\n")
    [examples] = [each.splitlines()[1:] for each in paragraphs if "\nExamples:" in each]
    command.format_usage(ctx, formatter)
    formatter.write("\n".join(["", sentence, "", *examples[: 1 + _SHORT_EXAMPLES], ""]))
    if common:
        flags = {flag.name: flag for flag in command.params}
        rows = [row for name in common if (row := flags[name].get_help_record(ctx))]
        rows = [*map(_shorten_row, rows)]
        _write_section(formatter, "Common options", rows)
        formatter.write(f"\nRun '{ctx.command_path} --help' to see all options.")
    elif ctx.parent is None:
        _write_commands(ctx, formatter)
        formatter.write("\nRun 'clew COMMAND -h' for a command's help, or 'clew --help' for more.")
    else:
        formatter.write(f"\nRun '{ctx.command_path} --help' for the full help.")
    return formatter.getvalue()


def write_all_options(ctx: click.Context, formatter: click.HelpFormatter) -> None:
    """Write a section for each heading, in the order of the flags, and then any subcommands."""
    sections: dict[str, list[Row]] = {}
    offered = {str(flag.name) for flag in ctx.command.params}
    for flag in ctx.command.params:
        if isinstance(flag, click.Option) and (row := flag.get_help_record(ctx)):
            if option := getattr(flag, "option", None):
                row = row[0], _describe_option(option, offered, flag.required)
            sections.setdefault(getattr(flag, "heading", _OTHER), []).append(row)
    for heading, rows in sections.items():
        _write_section(formatter, heading if len(sections) > 1 else "Options", rows)
    _write_commands(ctx, formatter)


def _describe_option(option: Option, offered: Collection[str], is_required: bool) -> str:
    """Only those other flags that this command has are named."""
    sentences = [option.help, *option.describe_needs(offered)]
    for values, flags in option.group_conflicts(offered).items():
        noun = "The values" if len(values) > 1 else "The value"
        opening = f"{noun} {join_words(values, 'and')} cannot" if values else "Cannot"
        sentences.append(f"{opening} be combined with {join_words(flags)}.")
    if allowed := ", ".join(option.kind.choices) or option.kind.values:
        sentences.append(f"[values: {allowed}]")
    if is_required:
        sentences.append("[required]")
    elif not _OBVIOUS_DEFAULT.fullmatch(default := option.describe_default()):
        sentences.append(f"[default: {default}]")
    return " ".join(sentences)


def _shorten_row(row: Row) -> Row:
    """Keep the flag's first long name, and the first sentence of its help."""
    term, words = row
    first, stop, _ = words.partition(". ")
    return re.sub(r"(--[\w-]+), --[\w-]+", r"\1", term), first + stop.strip()


def _write_commands(ctx: click.Context, formatter: click.HelpFormatter) -> None:
    if isinstance(group := ctx.command, click.Group):
        commands = {name: group.get_command(ctx, name) for name in group.list_commands(ctx)}
        rows = [(name, str(each.help).splitlines()[0]) for name, each in commands.items() if each]
        _write_section(formatter, "Commands", rows, max(map(len, commands)))


def _write_section(
    formatter: click.HelpFormatter, heading: str, rows: list[Row], columns: int = _TERM
) -> None:
    """click's own `write_dl` would break a line inside a flag, at a hyphen."""
    formatter.write(f"\n{heading}:\n")
    indent = " " * (columns + 4)
    for term, words in rows:
        text = textwrap.fill(
            words,
            formatter.width,
            initial_indent=indent,
            subsequent_indent=indent,
            break_on_hyphens=False,
        )
        rest = text[len(term) + 2 :] if len(term) <= columns else f"\n{text}"
        formatter.write(f"  {term}{rest}\n")
