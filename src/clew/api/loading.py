"""The public `load` and `loads`, which read a maze from a file or from its content."""

from typing import Unpack

from clew import checks, files, reading
from clew.api.maze import Maze, warn_if_unwinnable
from clew.api.options import ReadOptions
from clew.errors import OptionError, ReadError
from clew.options import check_options
from clew.reading.result import Hints, Original, Reading

# The options whose fields in `Hints` have other names.
HINT_NAMES = {
    "input_wall": "wall",
    "input_start": "start_mark",
    "input_finish": "finish_mark",
    "finish": "finishes",
}


def load(path: files.PathLike, **options: Unpack[ReadOptions]) -> Maze:
    """Read a file, and return the `Maze` in it.

    The file may be text, data such as JSON, a picture or a PDF. clew detects the format from the
    content, and ignores the extension.

    Args:
        path: The file to read, or "-" for standard input.
        **options: Hints for a file that is ambiguous, such as which symbols are walls, where the
            ends are, or which page to read. docs/reading.md explains each option.

    Raises:
        ReadError: The file is not a maze, or can be read in more than one way. If an option would
            help, the message names it.
        FileError: The file cannot be opened.

    >>> maze = clew.generate(6, 4, seed=1)
    >>> maze.save("maze.png")
    >>> clew.load("maze.png") == maze
    True
    """
    return load_with_reading(path, **options)[0]


def loads(content: str | bytes, **options: Unpack[ReadOptions]) -> Maze:
    """Read a `Maze` from a string or from bytes.

    Args:
        content: What a file would contain.
        **options: The same options as `clew.load` takes.

    Raises:
        ReadError: The content is not a maze, or can be read in more than one way.

    >>> maze = clew.loads("#####\\n#S.F#\\n#####")
    >>> maze.start, maze.finishes
    ((1, 1), ((3, 1),))
    """
    if isinstance(content, str):  # the byte order mark leaves no doubt about the encoding
        content = content.encode("utf-8-sig", "replace")
    elif not isinstance(content, bytes | bytearray | memoryview):
        raise OptionError(f"the content must be text or bytes, not {checks.format_value(content)}")
    return read_maze(bytes(content), options)[0]


def load_with_reading(path: files.PathLike, **options: Unpack[ReadOptions]) -> tuple[Maze, Reading]:
    data = files.read(path)
    try:
        return read_maze(data, options)
    except ReadError as error:
        name = "the input" if path == "-" else path
        raise ReadError(f"cannot read {name}: {error.message}") from None


def read_maze(data: bytes, options: ReadOptions) -> tuple[Maze, Reading]:
    given = check_options(ReadOptions, "load", options)
    hints = Hints(**{HINT_NAMES.get(name, name): value for name, value in given.items()})
    found = reading.read(data, hints)
    has_moved = hints.start or hints.finishes or hints.start_pixel or hints.finish_pixel
    if has_moved and not (hints.rule or hints.follow):
        warn_if_unwinnable(found.layout)
    original = None if found.placement is None else Original(data, found.page, found.placement)
    return Maze(found.layout, original), found
