"""Reading mazes."""

from clew import files, reading
from clew.api.maze import Maze, Place
from clew.errors import ReadError


def load(
    path: files.PathLike,
    *,
    start: Place | None = None,
    finish: Place | None = None,
    input_wall: str | None = None,
) -> Maze:
    """Read a maze from clew's JSON, text or a picture; the content tells which.

    `start` and `finish` replace the file's ends. `input_wall` settles a doubt: a text's wall
    characters, or `dark` or `light` for a picture. What is not a maze raises `ReadError`.
    """
    data = files.read(path)
    try:
        return loads(data, start=start, finish=finish, input_wall=input_wall)
    except ReadError as error:
        raise ReadError(
            f"cannot read {'the input' if path == '-' else path}: {error.message}"
        ) from None


def loads(
    content: str | bytes,
    *,
    start: Place | None = None,
    finish: Place | None = None,
    input_wall: str | None = None,
) -> Maze:
    """`load`, for a file's content."""
    data = content.encode(errors="replace") if isinstance(content, str) else content
    found = reading.read(data, input_wall)
    maze = Maze(found.layout, None if found.placement is None else (data, found.placement))
    return _with_ends(maze, found.doubt, start, finish)


def _with_ends(maze: Maze, doubt: str, start: Place | None, finish: Place | None) -> Maze:
    if doubt and (start is None or finish is None):
        raise ReadError(f"{doubt}; if the maze is whole, give its start and its finish")
    if start is None and finish is None:
        return maze
    return maze.with_ends(start, *([] if finish is None else [finish]))
