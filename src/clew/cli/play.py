"""`clew play`."""

import re
from typing import Annotated, Any, TypedDict

import click

import clew
from clew import checks
from clew.cli import mazes, options
from clew.cli.flags import PATH, Command, flags_of, take
from clew.cli.messages import progress_bar
from clew.errors import NoRoute, OptionError
from clew.game.session import Action, Session
from clew.options import (
    FILE,
    FLAG,
    Kind,
    Option,
    choice,
    number,
    settled,
)
from clew.shapes import SHAPES


def _size(name: str, text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,9})[xX](\d{1,9})", text)
    if not found:
        raise OptionError(f"a size is written as 1280x720, not {checks.shown(text)}")
    width, height = (checks.whole("a window's side", int(n), 120, 8192) for n in found.groups())
    return width, height


class _GameOptions(TypedDict, total=False):
    """The game"""

    view: Annotated[str, Option("Where to play.", choice(["terminal", "2d", "3d"]), "terminal")]
    fog: Annotated[bool, Option("Show only what has been seen.", FLAG, False)]
    solve: Annotated[bool, Option("Let the right-down solver play.", FLAG, False)]
    speed: Annotated[
        float, Option("The solver's steps a second.", number(0.5, 100_000, "N"), 20, {"3d": 3})
    ]


class _WindowOptions(TypedDict, total=False):
    """The window"""

    size: Annotated[str, Option("In pixels.", Kind(_size, "WxH"), "1280x720")]
    fullscreen: Annotated[bool, Option("Fill the screen.", FLAG, False)]
    screenshot: Annotated[str, Option("Draw one frame into this picture, and exit.", FILE)]


_GAME, _WINDOW = flags_of(_GameOptions), flags_of(_WindowOptions)
_WINDOW_MAZES = {"2d": (20, 12), "3d": (10, 10)}


@click.command(
    "play",
    cls=Command,
    params=[*_GAME, *_WINDOW, *options.NEW_MAZE, *options.ENDS, *options.READING],
)
@click.argument("file", type=PATH, required=False)
def command(file: str | None, **values: Any) -> None:
    """Walk @ to F, in the terminal or in a window.

    Arrows, WASD or hjkl move; with Shift they run to the next junction. u undoes, ? hints,
    p lets the solver play, b and f switch breadcrumbs and fog, and q quits. In a window, Tab
    switches between 2D and 3D.

    \b
    Examples:
      clew play
      clew play -W 100 -H 100 --fog
      clew play --view 3d
      clew play --view 2d --shape hex
      clew play maze.png --solve
    """
    game, window = take(values, _GAME), take(values, _WINDOW)
    view = game.get("view", "terminal")
    rules, display = (
        settled("play", _GameOptions, game, view),
        settled("play", _WindowOptions, window),
    )
    if view == "terminal":
        from clew.frontends.terminal import play, screen

        if window:
            raise OptionError(f"{mazes.flag(next(iter(window)))} goes with --view 2d or --view 3d")
        screen.require_terminal(instead="try --view 2d")
    if file is None:
        if not mazes.has_size(values) and not SHAPES[values["shape"] or "square"].is_round:
            values["width"], values["height"] = _WINDOW_MAZES.get(view) or screen.fitting_size()
        values["seed"] = checks.seed_or_fresh(values["seed"])
    again = {name: value for name, value in values.items() if value is not None} | game
    maze = (
        mazes.loaded(file, values)[0] if file else clew.generate(**mazes.maze_options(values))
    ).to_cells()

    session = Session(maze, rules["fog"], rules["speed"])
    if session.shortest is None:
        raise NoRoute
    if rules["solve"]:
        session.act(Action.SOLVE)
    progress_bar.end()
    if view == "terminal":
        screen.require_terminal(maze.layout, "try --view 2d")
        play.play(session)
    else:
        from clew.frontends.window import launch

        if "screenshot" in window:
            launch.screenshot(session, view, display["size"], display["screenshot"])
            return
        launch.play(session, view, display["size"], display["fullscreen"])
    again.pop("solve", None)
    print(session.outcome())
    print("Play this maze again:", mazes.command_line(["play", *([file] if file else [])], again))
