"""One file for each format that clew writes, and their registry.

A writer is a function `write(layout, **options)`. It checks its options at once, and returns
pieces of a binary file, or of text: one or more lines, without the last line end.
"""

import os
from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from typing import Any, NamedTuple

from clew import checks, files
from clew.core.ends import needs_marks
from clew.core.grid import Grid
from clew.core.layout import Layout
from clew.errors import OptionError
from clew.render.text.lettering import joined


class Format(NamedTuple):
    writer: str  # module and function
    extensions: tuple[str, ...]
    options: tuple[str, ...]
    draws: str = "all"  # a key of _REACH
    binary: bool = False


_REACH: dict[str, Callable[[Grid], bool]] = {
    "all": lambda grid: True,
    "flat": lambda grid: grid.levels == 1 and not grid.crossings(),
    "square": lambda grid: grid.flat_square,
}

_SHOWN = ("entrances", "solution")
_GAME_MAP = (
    *_SHOWN,
    "span",
    "wall",
    "passage",
    "with_start_goal",
    "start_char",
    "goal_char",
    "seed",
)
_COLORS = (*_SHOWN, "color_by_distance", "wall_color", "passage_color")
_DRAWN = (*_COLORS, "wall_size", "passage_size", "margin")
_TILED = (*_SHOWN, "span", "tile_size", "tileset")
_SOLID = ("entrances", "cell_size", "wall_height", "wall_thickness")

PICTURES = {
    "png": (".png",),
    "jpeg": (".jpg", ".jpeg"),
    "bmp": (".bmp",),
    "gif": (".gif",),
    "tiff": (".tiff", ".tif"),
    "webp": (".webp",),
}
FORMATS = {
    "narrow": Format("narrow.write", (".txt",), ("entrances",), "square"),
    "broad": Format("broad.write_ascii", (), _SHOWN, "square"),
    "unicode": Format("broad.write_unicode", (), _SHOWN, "square"),
    "game-map": Format("game_map.write", (), _GAME_MAP, "square"),
    "json": Format("json_maze.write", (".json",), _SHOWN),
    **{
        name: Format("picture.write", extensions, (*_DRAWN, "style"), binary=True)
        for name, extensions in PICTURES.items()
    },
    "svg": Format("svg.write", (".svg",), (*_DRAWN, "print_width")),
    "pdf": Format(
        "pdf.write", (".pdf",), (*_COLORS, "wall_size", "passage_size", "paper"), binary=True
    ),
    "csv": Format("csv_tiles.write", (".csv",), (*_SHOWN, "span"), "square"),
    "tmx": Format("tiled_map.write_tmx", (".tmx",), _TILED, "square"),
    "tmj": Format("tiled_map.write_tmj", (".tmj",), _TILED, "square"),
    "glb": Format("glb.write", (".glb",), _SOLID, "flat", binary=True),
    "obj": Format("obj.write", (".obj",), _SOLID, "flat"),
    "stl": Format("stl.write", (".stl",), (*_SOLID, "base_height"), "flat", binary=True),
}


def of_path(path: files.PathLike) -> str:
    extension = os.path.splitext(path)[1].lower()
    for name, entry in FORMATS.items():
        if extension in entry.extensions:
            return name
    known = " ".join(extension for entry in FORMATS.values() for extension in entry.extensions)
    cause = f"unknown extension {checks.shown(extension)}" if extension else "no extension"
    raise OptionError(f"{cause} on {path}: use one of {known}, or name the format")


def choose(layout: Layout, path: files.PathLike, options: Mapping[str, Any]) -> str:
    name = of_path(path)
    return plain_text(layout, options) if name == "narrow" else name


def plain_text(layout: Layout, options: Mapping[str, Any], unicode: bool = False) -> str:
    """The simplest text format that shows all that was asked for."""
    if not layout.grid.flat_square:
        check(layout.grid, "narrow", ())
    if layout.of_tiles or options.keys() & set(_GAME_MAP) - set(_SHOWN):
        return "game-map"
    if unicode:
        return "unicode"
    return "broad" if options.get("solution") or needs_marks(layout) else "narrow"


def check(grid: Grid, name: object, options: Iterable[str]) -> Format:
    """The format, if it can draw this grid and takes these options."""
    entry = FORMATS[checks.one_of("format", name, FORMATS)]
    if not _REACH[entry.draws](grid):
        kind = "multi-level" if grid.levels > 1 else "woven" if grid.crossings() else grid.shape
        able = ", ".join(other for other, found in FORMATS.items() if _REACH[found.draws](grid))
        raise OptionError(f"{name} cannot show a {kind} maze; write it to a file as {able}")
    if "solution" in options and "solution" not in entry.options:
        able = ", ".join(other for other, found in FORMATS.items() if "solution" in found.options)
        raise OptionError(f"{name} cannot show a route; these can: {able}")
    checks.only(f"the format {name}", options, entry.options)
    return entry


def writer_output(layout: Layout, name: str, options: Mapping[str, Any]) -> Iterable[Any]:
    module, function = check(layout.grid, name, options).writer.split(".")
    write: Callable[..., Iterable[Any]] = getattr(import_module(f"{__name__}.{module}"), function)
    return write(layout, name, **options) if name in PICTURES else write(layout, **options)


def render(layout: Layout, name: str, options: Mapping[str, Any]) -> str | bytes:
    pieces = writer_output(layout, name, options)
    return b"".join(pieces) if FORMATS[name].binary else joined(pieces)


def file_pieces(
    layout: Layout, path: files.PathLike, name: str, options: Mapping[str, Any]
) -> Iterable[bytes]:
    """What the file at `path` is to hold."""
    if "tileset" in options and not files.is_stream(path):
        options = import_module(f"{__name__}.tiled_map").seen_from(path, options)
    pieces = writer_output(layout, name, options)
    return pieces if FORMATS[name].binary else (f"{piece}\n".encode() for piece in pieces)


def save(layout: Layout, path: files.PathLike, name: str, options: Mapping[str, Any]) -> None:
    pieces = file_pieces(layout, path, name, options)
    with files.replacing(path) as file:
        file.writelines(pieces)
        if (
            "tileset" in FORMATS[name].options
            and "tileset" not in options
            and not files.is_stream(path)
        ):
            import_module(f"{__name__}.tiled_map").save_tileset(os.path.dirname(path), options)
