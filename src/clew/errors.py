"""Every error that clew raises on purpose.

A message names an option in backticks, as `wall_size` or `input_wall='0'`. Python users see that
keyword, and the command shows its flag in its place.
"""

import re
from collections.abc import Callable

_OPTION = r"""`([a-z_]+)(?:=('(?:[^'\\]|\\.)*'|"[^"]*"|\d+|\(\d+, \d+\)))?`"""


class ClewError(Exception):
    """The base class of clew's exceptions. Its message is one line that names the cause.

    >>> try:
    ...     clew.generate(width=0)
    ... except clew.ClewError as error:
    ...     print(error.options, error.message.split()[0])
    ['width'] `width`
    """

    @property
    def message(self) -> str:
        """The message with each option's name in backticks, which `str(error)` leaves out."""
        return super().__str__()

    @property
    def options(self) -> list[str]:
        """The list of the options that the message names, as Python keywords."""
        return [name for name, _ in re.findall(_OPTION, self.message)]

    def spelled(self, spell: Callable[[str, str | None], str]) -> str:
        """Return the message with the options renamed, for example to the labels in your own UI.

        Args:
            spell: A function `(keyword, value)` that returns the text to show for an option.
                `value` is a Python literal in a string, or None if the message gives no value.

        >>> error = clew.OptionError("`wall_size` is too large")
        >>> error.spelled(lambda keyword, value: keyword.replace("_", " ").capitalize())
        'Wall size is too large'
        """
        return re.sub(_OPTION, lambda found: spell(found[1], found[2]), self.message)

    def __str__(self) -> str:
        return self.spelled(lambda name, value: name if value is None else f"{name}={value}")


class OptionError(ClewError, ValueError):
    """An argument is invalid, or cannot be used with another. This is also a `ValueError`.

    >>> try:
    ...     clew.generate(8, 8, braid=2)
    ... except clew.OptionError as error:
    ...     print("Check these options:", error.options)
    Check these options: ['braid']
    """


class ReadError(ClewError, ValueError):
    """The input is not a maze, or can be read in more than one way. This is also a `ValueError`.

    >>> try:
    ...     clew.loads("Dear diary")
    ... except clew.ReadError:
    ...     print("That is not a maze.")
    That is not a maze.
    """


class FileError(ClewError, OSError):
    """A file could not be read or written. This is also an `OSError`.

    >>> try:
    ...     clew.load("missing.png")
    ... except clew.FileError:
    ...     print("Choose another file.")
    Choose another file.
    """


class NoRoute(ClewError):
    """A route was needed, for example to draw it, but no finish can be reached from the start.

    `clew.solve` does not raise this. It returns None.

    >>> blocked = clew.generate(3, 1).close_wall((0, 0), (1, 0))
    >>> blocked.format("unicode", solution=True)
    Traceback (most recent call last):
    clew.errors.NoRoute: no route leads from the start to a finish
    """

    def __init__(self, message: str = "no route leads from the start to a finish") -> None:
        super().__init__(message)


class GaveUp(ClewError):
    """A route exists, but a wall follower or your own solver did not find it.

    >>> clew.solve(clew.generate(3, 1), lambda explorer: None)
    Traceback (most recent call last):
    clew.errors.GaveUp: the solver found no route, although one exists
    """
