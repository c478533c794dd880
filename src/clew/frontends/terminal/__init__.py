"""The game and the animations, in curses. Nothing else in clew needs curses."""

from clew.errors import ClewError

try:
    import curses  # noqa: F401
except ImportError:
    raise ClewError(
        "this Python has no curses module (on Windows, run pip install windows-curses); "
        "clew play --view 2d and clew watch -O FILE.gif work without it"
    ) from None
