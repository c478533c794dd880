"""Open a window, or say in one line why that cannot be done.

pyglet picks its platform when it is first used, so the other modules are imported late.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import pyglet

from clew import files, formats, signals
from clew.errors import ClewError, OptionError
from clew.game.rounds import Round
from clew.game.session import Session
from clew.game.world_map import WorldMap
from clew.shapes import get_shape

_INSTEAD = "`clew play` without --view plays in the terminal"


def play(
    first: Round | None,
    view: str,
    size: tuple[int, int],
    fullscreen: bool,
    look: str | None,
    world_map: WorldMap | None = None,
) -> Round | None:
    """Play from `first` or from the map until the player leaves. Return the last round played."""
    if first:
        _check_view(first.session, view)
    with open_window(size, visible=True, fullscreen=fullscreen) as window:
        from clew.frontends.window.game import Game
        from clew.frontends.window.world_map import MapView

        def play_rounds(playing: Round) -> Round:
            nonlocal view
            while True:
                game = Game(window, playing, view, look)
                game.run()
                playing.report_outcome()  # a win counts even if the window was shut at once
                view = game.view if game.has_3d else view  # a puzzle is always seen from above
                if game.following is None:
                    return playing
                playing = game.following

        if world_map:
            return world_map.explore(first, MapView(window, world_map).choose_round, play_rounds)
        return first and play_rounds(first)


def save_screenshot(
    shown: Round | WorldMap, view: str, size: tuple[int, int], path: str, look: str | None
) -> None:
    if isinstance(shown, Round):
        _check_view(shown.session, view)
    files.check_destination(path)
    name = formats.get_format_for_path(path)
    if name not in formats.PICTURES:
        raise OptionError(
            f"a screenshot must be in one of these formats: {', '.join(formats.PICTURES)}"
        )
    with open_window(size, visible=False) as window:
        from clew.formats.picture import encode
        from clew.frontends.window.game import Game
        from clew.frontends.window.world_map import MapView

        scene = (
            Game(window, shown, view, look) if isinstance(shown, Round) else MapView(window, shown)
        )
        content = encode(scene.take_screenshot(size), name)
    with files.write_atomically(path) as file:
        file.write(content)


@contextmanager
def open_window(size: tuple[int, int], visible: bool, fullscreen: bool = False) -> Iterator[Any]:
    """Open a window with a core-profile context. With EGL, a hidden one needs no display."""
    has_display = sys.platform in ("win32", "darwin") or bool(os.environ.get("DISPLAY"))
    if visible and not has_display:
        raise ClewError(f"there is no display to open a window on; {_INSTEAD}")
    pyglet.options.debug_gl = False
    pyglet.options.shadow_window = False
    pyglet.options.headless = not has_display
    pyglet.options.dpi_scaling = "scaled"
    try:
        with signals.preserve_handlers():  # on macOS, pyglet's own end the process on the spot
            from pyglet import app, gl  # noqa: F401
            from pyglet.window import Window

        config = gl.Config(  # type: ignore[abstract]
            major_version=3,
            minor_version=3,
            forward_compatible=True,
            double_buffer=True,
            depth_size=24,
            red_size=8,
            green_size=8,
            blue_size=8,
        )
        window = Window(*size, "clew", resizable=True, visible=visible, config=config)
    except Exception as error:  # each platform and driver has its own
        cause = str(error) or type(error).__name__
        raise ClewError(f"cannot open a display with OpenGL 3.3 ({cause}); {_INSTEAD}") from error
    try:
        if not gl.gl_info.have_version(3, 3):
            raise ClewError(f"this display does not support OpenGL 3.3; {_INSTEAD}")
        if fullscreen:
            window.set_fullscreen(True)
        yield window
    finally:
        window.close()


def _check_view(session: Session, view: str) -> None:
    if view == "3d" and not get_shape(session.layout.grid).has_floors:
        shape = get_shape(session.layout.grid)
        kind = shape.name if shape.is_solid else "weave"
        raise OptionError(f"first-person 3D cannot show a {kind}; use --view 2d")
    if view == "3d" and session.is_puzzle and (rule := session.layout.rule):
        raise OptionError(f"3D cannot show the rule {rule.name}; use --view 2d")
