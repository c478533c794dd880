"""Reading mazes."""

from typing import Unpack

from clew import checks, files, reading
from clew.api.maze import Maze
from clew.api.options import ReadOptions
from clew.errors import OptionError, ReadError
from clew.options import settled


def load(path: files.PathLike, **options: Unpack[ReadOptions]) -> Maze:
    """Read a maze from clew's JSON, text or a picture; the content tells which.

    `start` and `finish` replace the file's ends; `finish` may be a list.
    `input_wall` settles a doubt: a text's wall
    characters, or `dark` or `light` for a picture. What is not a maze raises `ReadError`.
    """
    data = files.read(path)
    try:
        return loads(data, **options)
    except ReadError as error:
        raise ReadError(
            f"cannot read {'the input' if path == '-' else path}: {error.message}"
        ) from None


def loads(content: str | bytes, **options: Unpack[ReadOptions]) -> Maze:
    """`load`, for a file's content."""
    settings = settled("load", ReadOptions, options)
    if isinstance(content, str):
        content = content.encode(errors="replace")
    elif not isinstance(content, bytes | bytearray | memoryview):
        raise OptionError(f"the content must be text or bytes, not {checks.shown(content)}")
    data = bytes(content)
    found = reading.read(data, settings["input_wall"])
    if found.doubt and not (settings["start"] and settings["finish"]):
        raise ReadError(f"{found.doubt}; if the maze is whole, give its `start` and its `finish`")
    layout = found.layout.with_ends_at(settings["start"], settings["finish"] or ())
    return Maze(layout, None if found.placement is None else (data, found.placement))
