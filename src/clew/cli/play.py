"""`clew play`."""

import re
from typing import Any

import click

import clew
from clew import checks
from clew.cli import mazes, options
from clew.cli.messages import progress_bar
from clew.cli.options import INPUT, MAZE, PATH, option
from clew.errors import NoRoute, OptionError
from clew.game.session import Action, Session

_GAME = [
    option("--view", "Where to play [default: terminal]", ("terminal", "2d", "3d")),
    option("--fog", "Show only what has been seen.", bool),
    option("--solve", "Let the right-down solver play.", bool),
    option("--speed", "The solver's steps a second. [default: 20; 3 in 3D]", float, "N"),
]
_WINDOW = [
    option("--size", "The window's size. [default: 1280x720]", metavar="WxH"),
    option("--fullscreen", "Fill the screen.", bool),
    option("--screenshot", "Draw one frame into this picture, and exit.", PATH, "FILE"),
]
_WINDOW_MAZES = {"2d": (20, 12), "3d": (10, 10)}


@click.command("play", params=[*_GAME, *_WINDOW, *MAZE, *INPUT])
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
    game, window = options.take(values, _GAME), options.take(values, _WINDOW)
    view = game.get("view", "terminal")
    if view == "terminal":
        from clew.frontends.terminal import play, screen

        if window:
            raise OptionError(f"{mazes.flag(next(iter(window)))} goes with --view 2d or --view 3d")
        screen.require_terminal(instead="try --view 2d")
    if file is None:
        if not mazes.has_size(values) and values["shape"] != "circle":
            values["width"], values["height"] = _WINDOW_MAZES.get(view) or screen.fitting_size()
        values["seed"] = checks.seed_or_fresh(values["seed"])
    again = {name: value for name, value in values.items() if value is not None} | game
    maze = (
        mazes.loaded(file, values) if file else clew.generate(**mazes.maze_options(values))
    ).to_cells()

    speed = checks.between("speed", game.get("speed", 3 if view == "3d" else 20), 0.5, 100_000)
    session = Session(maze, fog="fog" in game, solver_speed=speed)
    if session.shortest is None:
        raise NoRoute
    if "solve" in game:
        session.act(Action.SOLVE)
    progress_bar.end()
    if view == "terminal":
        screen.require_terminal(maze.layout, "try --view 2d")
        play.play(session)
    else:
        from clew.frontends.window import launch

        size = _size(window.get("size", "1280x720"))
        if "screenshot" in window:
            launch.screenshot(session, view, size, window["screenshot"])
            return
        launch.play(session, view, size, "fullscreen" in window)
    again.pop("solve", None)
    print(session.outcome())
    print("Play this maze again:", mazes.command_line(["play", *([file] if file else [])], again))


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,9})[xX](\d{1,9})", text)
    if not found:
        raise OptionError(f"a size is written as 1280x720, not {checks.shown(text)}")
    width, height = (checks.whole("a window's side", int(n), 120, 8192) for n in found.groups())
    return width, height
