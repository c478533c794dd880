"""`clew help` shows the help of a command or subcommand."""

import click

from clew.cli.flags import Command


@click.command("help", cls=Command)
@click.argument("names", metavar="[COMMAND]...", nargs=-1)
@click.pass_context
def command(ctx: click.Context, names: tuple[str, ...]) -> None:
    """Show the full help for a command.

    \b
    Examples:
      clew help solve
      clew help generate image
    """
    asked = ctx.parent or ctx
    for name in names:
        group = asked.command
        found = group.get_command(asked, name) if isinstance(group, click.Group) else None
        if found is None:
            raise click.UsageError(f"{asked.command_path} has no command {name!r}")
        asked = click.Context(found, asked, name)
    click.echo(asked.get_help())
