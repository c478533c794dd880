"""Every error that clew raises on purpose."""


class ClewError(Exception):
    """The base of clew's errors. Its message is one line that names the cause."""


class OptionError(ClewError, ValueError):
    """An argument is out of range, unknown, or does not go with another."""


class ReadError(ClewError, ValueError):
    """The input is not a maze, or could be read in more than one way."""


class FileError(ClewError, OSError):
    """A file could not be read or written."""


class NoRoute(ClewError):
    """A route was needed, and no finish can be reached from the start."""

    def __init__(self, message: str = "no route leads from the start to a finish") -> None:
        super().__init__(message)


class GaveUp(ClewError):
    """A wall follower went round in a circle, although a route exists."""
