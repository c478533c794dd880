"""Open a window, or say in one line why that cannot be done.

pyglet picks its platform when it is first used, so the other modules are imported late.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import pyglet

from clew import files, formats, stopping
from clew.errors import ClewError, OptionError
from clew.game.session import Session
from clew.shapes import shape_of

_INSTEAD = "`clew play` without --view plays in the terminal"


def play(session: Session, view: str, size: tuple[int, int], fullscreen: bool = False) -> None:
    _check(session, view)
    with opened(size, visible=True, fullscreen=fullscreen) as window:
        from clew.frontends.window.game import Game

        Game(window, session, view).run()


def screenshot(session: Session, view: str, size: tuple[int, int], path: str) -> None:
    _check(session, view)
    files.check_destination(path)
    name = formats.of_path(path)
    if name not in formats.PICTURES:
        raise OptionError(f"a screenshot is saved as {', '.join(formats.PICTURES)}")
    with opened(size, visible=False) as window:
        from clew.formats.picture import encode
        from clew.frontends.window.game import Game

        content = encode(Game(window, session, view).photograph(size), name)
    with files.replacing(path) as file:
        file.write(content)


@contextmanager
def opened(size: tuple[int, int], visible: bool, fullscreen: bool = False) -> Iterator[Any]:
    """A window with a core-profile context. A hidden one needs no display where EGL is present."""
    has_display = sys.platform in ("win32", "darwin") or bool(os.environ.get("DISPLAY"))
    if visible and not has_display:
        raise ClewError(f"there is no display to open a window on; {_INSTEAD}")
    pyglet.options.debug_gl = False
    pyglet.options.shadow_window = False
    pyglet.options.headless = not has_display
    pyglet.options.dpi_scaling = "scaled"
    try:
        with stopping.handlers_kept():  # on macOS, pyglet's own end the process on the spot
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
            raise ClewError(f"this display has no OpenGL 3.3; {_INSTEAD}")
        if fullscreen:
            window.set_fullscreen(True)
        yield window
    finally:
        window.close()


def _check(session: Session, view: str) -> None:
    if view == "3d" and not shape_of(session.layout.grid).has_tiles:
        raise OptionError("3D shows square mazes of one level, without weave; --view 2d shows all")
