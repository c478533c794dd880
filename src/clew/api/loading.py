"""Reading mazes."""

from typing import Unpack

from clew import checks, files, reading
from clew.api.maze import Maze
from clew.api.options import ReadOptions
from clew.errors import OptionError, ReadError
from clew.options import settled
from clew.reading.result import Hints, Reading


def load(path: files.PathLike, **options: Unpack[ReadOptions]) -> Maze:
    """Read a maze from text, data or a picture; the content tells which.

    What is not a maze, or could be read in two ways, raises `ReadError`, whose message names the
    option that settles it:

    - `start` and `finish` replace the file's ends; `finish` may be a list
    - `input_wall`: the symbols that are walls, or `dark` or `light` for a picture
    - `input_start` and `input_finish`: the symbols that mark the ends
    - `maze`: which of several in the file, from 1
    """
    return load_explained(path, **options)[0]


def loads(content: str | bytes, **options: Unpack[ReadOptions]) -> Maze:
    """`load`, for a file's content."""
    if isinstance(content, str):  # the byte order mark leaves no doubt about the encoding
        content = content.encode("utf-8-sig", "replace")
    elif not isinstance(content, bytes | bytearray | memoryview):
        raise OptionError(f"the content must be text or bytes, not {checks.shown(content)}")
    return _read(bytes(content), options)[0]


def load_explained(path: files.PathLike, **options: Unpack[ReadOptions]) -> tuple[Maze, Reading]:
    data = files.read(path)
    try:
        return _read(data, options)
    except ReadError as error:
        name = "the input" if path == "-" else path
        raise ReadError(f"cannot read {name}: {error.message}") from None


def _read(data: bytes, options: ReadOptions) -> tuple[Maze, Reading]:
    settings = settled("load", ReadOptions, options)
    symbols = (settings[f"input_{role}"] for role in ("wall", "start", "finish"))
    hints = Hints(*symbols)._replace(
        start=settings["start"], finishes=settings["finish"] or (), maze=settings["maze"]
    )
    found = reading.read(data, hints)
    return Maze(found.layout, None if found.placement is None else (data, found.placement)), found
