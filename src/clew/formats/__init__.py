"""One file for each format that clew writes, and their registry.

A writer is a function `write(layout, settings)`. It fails at once if it must, and returns pieces
of a binary file, or of text: one or more lines, without the last line end. A format with a size
limit also has `check_size(extent, settings)` in its file.
"""

import os
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from importlib import import_module
from io import BytesIO
from types import ModuleType
from typing import Any, NamedTuple

from clew import checks, files
from clew.core.ends import needs_marks
from clew.core.layout import Layout
from clew.errors import OptionError
from clew.formats import options as takes
from clew.options import Settings, declared, settled
from clew.render.text.lettering import joined
from clew.shapes import Extent, Shape, extent_of, shape_of


class Format(NamedTuple):
    writer: str  # module and function
    extensions: tuple[str, ...]
    options: type
    needs: str = ""  # what a `Shape` must have or be
    binary: bool = False
    shows_rule: bool = True

    def draws(self, shape: Shape) -> bool:
        return not self.needs or bool(getattr(shape, self.needs))


PICTURES = {
    "png": (".png",),
    "jpeg": (".jpg", ".jpeg"),
    "bmp": (".bmp",),
    "gif": (".gif",),
    "tiff": (".tiff", ".tif"),
    "webp": (".webp",),
}
FORMATS = {
    "narrow": Format(
        "narrow.write", (".txt",), takes.EntranceOptions, "has_tiles", shows_rule=False
    ),
    "broad": Format("broad.write_ascii", (), takes.RouteOptions, "has_tiles"),
    "unicode": Format("broad.write_unicode", (), takes.RouteOptions, "has_tiles"),
    "braille": Format("braille.write", (), takes.BrailleOptions, "is_flat"),
    "game-map": Format("game_map.write", (), takes.GameMapOptions, "has_tiles", shows_rule=False),
    "tokens": Format("tokens.write", (), takes.TokenOptions, "has_tiles", shows_rule=False),
    "directions": Format("directions.write", (), takes.DirectionOptions, "moves"),
    "json": Format("json_maze.write", (".json",), takes.JsonOptions),
    **{
        name: Format("picture.write", extensions, takes.PictureOptions, binary=True)
        for name, extensions in PICTURES.items()
    },
    "svg": Format("svg.write", (".svg",), takes.SvgOptions),
    "pdf": Format("pdf.write", (".pdf",), takes.PdfOptions, binary=True),
    "dxf": Format("dxf.write", (".dxf",), takes.CutOptions, shows_rule=False),
    "csv": Format("csv_tiles.write", (".csv",), takes.TileOptions, "has_tiles", shows_rule=False),
    "tmx": Format("tiled_map.write_tmx", (".tmx",), takes.TiledOptions, "is_mappable"),
    "tmj": Format("tiled_map.write_tmj", (".tmj",), takes.TiledOptions, "is_mappable"),
    "glb": Format("glb.write", (".glb",), takes.GlbOptions, "has_floors", binary=True),
    "obj": Format("obj.write", (".obj",), takes.MeshOptions, "is_flat", shows_rule=False),
    "stl": Format(
        "stl.write", (".stl",), takes.StlOptions, "is_flat", binary=True, shows_rule=False
    ),
}
_THIN = ("narrow", "broad", "unicode")
_LINES_ONLY = (
    "theme",
    "trail",
    "start_icon",
    "finish_icon",
    "background",
    "outline_color",
    "print_width",
)
_GAME_MAP_ONLY = declared(takes.GameMapOptions).keys() - declared(takes.RouteOptions).keys()


def of_path(path: files.PathLike) -> str:
    extension = os.path.splitext(checks.path("the file to write", path))[1].lower()
    for name, entry in FORMATS.items():
        if extension in entry.extensions:
            return name
    known = " ".join(extension for entry in FORMATS.values() for extension in entry.extensions)
    cause = f"unknown extension {checks.shown(extension)}" if extension else "no extension"
    raise OptionError(f"{cause} on {path}: use one of {known}, or name the `format`")


def choose(layout: Layout, path: files.PathLike, options: Mapping[str, Any]) -> str:
    name = of_path(path)
    return plain_text(layout, options) if name == "narrow" else name


def plain_text(layout: Layout, options: Mapping[str, Any], unicode: bool = False) -> str:
    """The simplest text format that shows all that was asked for."""
    name = foreseen(extent_of(layout), None, options)
    if name not in ("narrow", "broad"):
        return name
    return "unicode" if unicode else "broad" if needs_marks(layout) or layout.rule else name


def foreseen(extent: Extent, path: str | None, options: Mapping[str, Any]) -> str:
    """The format for a maze that is not made yet, as far as that can be told."""
    if path not in (None, "-") and (name := of_path(str(path))) != "narrow":
        return name
    if not extent.shape.has_tiles or "dots" in options:
        return "braille"
    if extent.of_tiles or options.keys() & _GAME_MAP_ONLY:
        return "game-map"
    return "broad" if options.get("solution") else "narrow"


def settings_for(kind: str, shape: Shape, name: str, options: Mapping[str, Any]) -> Settings:
    """The checked options, if the format can draw this kind of grid and takes them."""
    entry = FORMATS[checks.one_of("format", name, FORMATS)]
    if not entry.draws(shape):
        able = ", ".join(other for other, found in FORMATS.items() if found.draws(shape))
        raise OptionError(f"{name} cannot show {kind} mazes; these formats can: {able}")
    if "solution" in options and "solution" not in declared(entry.options):
        able = ", ".join(n for n, found in FORMATS.items() if "solution" in declared(found.options))
        raise OptionError(f"{name} cannot show a route; these can: {able}")
    if name not in PICTURES:
        case = "cut" if options.get("cut") is True else name
        return settled(f"the format {name}", entry.options, options, case)
    style = options.get("style")
    needs_lines = [option for option in _LINES_ONLY if options.get(option) is not None]
    if not isinstance(style, str) or style not in ("blocks", "lines"):
        style = "blocks" if shape.has_tiles and not needs_lines else "lines"
    if style == "blocks" and needs_lines:
        raise OptionError(f"`{needs_lines[0]}` goes with the style lines")
    if style == "blocks" and not shape.has_tiles:
        raise OptionError("only a square maze of one level, without weave, has the style blocks")
    settings = settled(f"the format {name}", entry.options, options, style)
    return {**settings, "style": style, "format": name}


def with_rule(name: str, options: Mapping[str, Any]) -> Mapping[str, Any]:
    """The options for a maze that has a rule, if the format can show its marks."""
    shown = (
        "`cut`"
        if options.get("cut") is True
        else "blocks"
        if str(options.get("style")) == "blocks"
        else ""
    )
    if shown or not FORMATS[checks.one_of("format", name, FORMATS)].shows_rule:
        able = ", ".join(other for other, entry in FORMATS.items() if entry.shows_rule)
        raise OptionError(
            f"{shown or name} cannot show keys, doors or arrows; these formats can: {able}"
        )
    return {**options, "style": "lines"} if name in PICTURES else options


def check(extent: Extent, name: str, options: Mapping[str, Any]) -> Settings:
    """All that can be refused before the maze is made."""
    settings = settings_for(extent.kind, extent.shape, name, options)
    if check_size := _writer(name)[1]:
        check_size(extent, settings)
    return settings


def settings_of(layout: Layout, name: str, options: Mapping[str, Any]) -> Settings:
    """The checked options, if the format can show this maze."""
    if layout.rule:
        options = with_rule(name, options)
    settings = settings_for(layout.grid.kind, shape_of(layout.grid), name, options)
    if check_size := _writer(name)[1]:
        check_size(extent_of(layout), settings)
    return settings


def writer_output(layout: Layout, name: str, options: Mapping[str, Any]) -> Iterable[Any]:
    settings = settings_of(layout, name, options)
    return writer(name)(layout, settings)


def render(layout: Layout, name: str, options: Mapping[str, Any]) -> str | bytes:
    is_usual = not options and type(name) is str and name in _THIN
    if is_usual and layout.grid.kind == "square" and not layout.rule:
        write, settings = _usual(name)  # the checks take longer than a small maze's text
        return joined(write(layout, settings))
    pieces = writer_output(layout, name, options)
    if not FORMATS[name].binary:
        return joined(pieces)
    whole = BytesIO()  # it grows in place, where a join would hold everything twice
    whole.writelines(pieces)
    return whole.getvalue()


def file_pieces(
    layout: Layout, path: files.PathLike, name: str, options: Mapping[str, Any]
) -> Iterable[bytes]:
    """What the file at `path` is to hold."""
    if options.get("tileset") is not None and not files.is_stream(path):
        options = _module("tiled_map").seen_from(path, options)
    pieces = writer_output(layout, name, options)
    return pieces if FORMATS[name].binary else (f"{piece}\n".encode() for piece in pieces)


def save(layout: Layout, path: files.PathLike, name: str, options: Mapping[str, Any]) -> None:
    pieces = file_pieces(layout, checks.path("the file to write", path), name, options)
    with files.replacing(path) as file:
        file.writelines(pieces)
        if FORMATS[name].options is takes.TiledOptions and not files.is_stream(path):
            settings = settled(name, takes.TiledOptions, options)
            _module("tiled_map").save_tileset(os.path.dirname(path), layout, settings)


def writer(name: str) -> Callable[..., Iterable[Any]]:
    """For many mazes, whose settings `settings_of` has given once."""
    return _writer(name)[0]


@cache
def _usual(name: str) -> tuple[Callable[..., Iterable[Any]], Settings]:
    return writer(name), settled(name, FORMATS[name].options, {}, name)


@cache
def _writer(name: str) -> tuple[Callable[..., Iterable[Any]], Callable[..., None] | None]:
    module, function = FORMATS[name].writer.split(".")
    return getattr(_module(module), function), getattr(_module(module), "check_size", None)


def _module(name: str) -> ModuleType:
    return import_module(f"{__name__}.{name}")
