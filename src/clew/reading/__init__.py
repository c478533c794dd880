"""Find the mazes in a file, and read the one that the user asks for.

A reader is a module whose `find(source)` returns a `Finding` for each maze of its kind. The readers
are tried in order, and the first that finds any maze reads the file.
"""

from importlib import import_module

from clew.checks import format_count
from clew.errors import OptionError, ReadError
from clew.reading import ruling
from clew.reading.judge import choose_reading
from clew.reading.result import Finding, Hints, Reading
from clew.reading.source import Source
from clew.render.raster.signatures import is_pdf

READERS = (
    "picture",
    "data.npy",
    "data.micromouse",
    "data.tokens",
    "data.wall_tokens",
    "data.flat_rows",
    "data.json_files",
    "data.wall_lists",
    "data.moving_ai",
    "data.pyamaze",
    "data.school21",
    "data.hex_digits",
    "text.thin_lines",
    "text.value_tables",
    "text.tile_drawings",
)
_HAS_OWN_WALLS = "text.thin_lines"  # with `input_wall`, such a drawing is read as tiles


def read(data: bytes, hints: Hints) -> Reading:
    if hints.page is None and is_pdf(data):
        from clew.render.raster.vector_files import count_pages

        if (count := count_pages(data)) > 1:
            return _read_first_maze(data, hints, count)
    return _read_page(data, hints)


def _read_first_maze(data: bytes, hints: Hints, count: int) -> Reading:
    from clew.reading import pages

    if (page := pages.find_maze_page(data)) is None:
        tried = f"first {pages.MOST_PAGES}" if count > pages.MOST_PAGES else count
        raise ReadError(f"none of its {tried} pages seems to hold a maze: choose one with `page`")
    try:
        return _read_page(data, hints._replace(page=page))
    except ReadError as error:
        error.args = (f"on page {page} of {count} (choose another with `page`), {error.message}",)
        raise


def _read_page(data: bytes, hints: Hints) -> Reading:
    source = Source(data, hints.page)
    for name in ("page", "start_pixel", "finish_pixel"):
        if getattr(hints, name) and not source.is_picture:
            raise OptionError(
                f"`{name}` applies only to a picture or a PDF, and this file is neither"
            )
    hints = ruling.resolve_rule(hints)
    try:
        reading = _read_chosen_maze(source, hints)
    except ReadError as error:
        ruling.refuse_unnamed_puzzle(source, hints, error)
        raise
    ruling.refuse_unnamed_puzzle(source, hints, reading)
    return ruling.add_rule(reading, hints)._replace(page=hints.page)


def _read_chosen_maze(source: Source, hints: Hints) -> Reading:
    source.wants_choice = hints.maze is not None
    source.wall = (hints.wall or "").encode("utf-8", "replace")
    findings = ruling.find_typed_boards(source, hints) or _find_mazes(source, hints)
    count = format_count(len(findings), "maze")
    if hints.maze is None and len(findings) > 1:
        raise ReadError(f"it holds {count}: choose one with `maze`, such as `maze=1`")
    if (hints.maze or 1) > len(findings):
        raise OptionError(f"there is no `maze={hints.maze}`: the file holds {count}")
    return choose_reading(findings[(hints.maze or 1) - 1](hints), hints)


def _find_mazes(source: Source, hints: Hints) -> list[Finding]:
    for name in READERS:
        if name != _HAS_OWN_WALLS or hints.wall is None:
            found: list[Finding] = import_module(f"{__name__}.{name}").find(source)
            if found:
                return found
    raise ReadError("it holds no rows of walls and passages, so it does not look like a maze")
