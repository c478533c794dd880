"""Write a maze in any format: choose one, check its options, and run its writer.

Each format has a file of its own and a line in `registry`. Nothing here knows one from another.
"""

import os
from collections.abc import Collection, Iterable
from typing import Any

from clew import checks, files
from clew.core.ends import needs_marks
from clew.core.layout import Layout
from clew.errors import OptionError
from clew.formats import registry
from clew.formats.jobs import Job, make_job, render
from clew.formats.registry import FORMATS, PICTURES, Feature, load_writer
from clew.options import Values, get_options
from clew.shapes import Extent, get_extent

__all__ = ["FORMATS", "PICTURES", "load_writer", "render"]


def get_format_for_path(path: files.PathLike) -> str:
    """The name of the format that the path's extension stands for."""
    extension = os.path.splitext(checks.check_path("the file to write", path))[1].lower()
    for name, entry in FORMATS.items():
        if extension in entry.extensions:
            return name
    known = " ".join(extension for entry in FORMATS.values() for extension in entry.extensions)
    cause = f"unknown extension {checks.format_value(extension)}" if extension else "no extension"
    raise OptionError(f"{cause} on {path}: use one of {known}, or give `format`")


def choose(
    layout: Layout, path: files.PathLike | None, options: Values, has_boxes: bool = False
) -> str:
    """Choose the format for this maze, where the user has named none."""
    features: list[Feature] = ["rule"] if layout.rule else ["ends"] if needs_marks(layout) else []
    return choose_for_extent(get_extent(layout), features, path, options, has_boxes)


def choose_for_extent(
    extent: Extent,
    features: Collection[Feature],
    path: files.PathLike | None,
    options: Values,
    has_boxes: bool = False,
) -> str:
    """The path's format; for plain text or no path, the plainest text that shows what is wanted.

    `has_boxes` says that the text goes to a terminal which has box-drawing characters.
    """
    texts = registry.TERMINAL_TEXTS if has_boxes else registry.PLAIN_TEXTS
    if path is not None and (name := get_format_for_path(path)) not in registry.PLAIN_TEXTS:
        return name
    able = [name for name in texts if FORMATS[name].can_draw(extent.shape)] or texts[-1:]
    if "rule" in features:
        able = [name for name in able if "rule" in FORMATS[name].shows]
    chosen, missing = able[0], {*features, *options, *["tiles"] * extent.of_tiles}
    for name in able:  # a richer format wins only if it adds something that is still missing
        if added := missing & {*FORMATS[name].shows, *get_options(FORMATS[name].options)}:
            chosen, missing = name, missing - added
    return chosen


def check(extent: Extent, name: str, options: Values, rule: str = "") -> None:
    """Refuse all that can be refused before the maze is made."""
    job = Job(name, extent.kind, rule, options)
    if job.check_size:
        job.check_size(extent, job.settings)


def make_writer_settings(layout: Layout, name: str, options: Values) -> Any:
    """The settings for the format's writer, if it can show this maze."""
    return make_job(layout, name, options).settings


def encode_file(layout: Layout, path: files.PathLike, name: str, settings: Any) -> Iterable[bytes]:
    """The bytes that the file at `path` is to hold, in pieces."""
    writer = load_writer(name)
    if writer.rebase_paths and not files.is_stream(path):
        settings = writer.rebase_paths(path, settings)
    pieces = writer.write(layout, settings)
    return pieces if FORMATS[name].binary else (f"{piece}\n".encode() for piece in pieces)


def save(layout: Layout, path: files.PathLike, name: str, options: Values) -> None:
    path, settings = (
        checks.check_path("the file to write", path),
        make_writer_settings(layout, name, options),
    )
    pieces = encode_file(layout, path, name, settings)
    with files.write_atomically(path) as file:
        file.writelines(pieces)
        if (list_sidecars := load_writer(name).list_sidecars) and not files.is_stream(path):
            save_sidecars(os.path.dirname(path), list_sidecars(layout, settings))
        if (describe_file := load_writer(name).describe_file) and not files.is_stream(path):
            extension, content = describe_file(os.path.basename(path), layout, settings)
            with files.write_atomically(os.path.splitext(path)[0] + extension) as second:
                second.write(content)


def save_sidecars(folder: files.PathLike, sidecars: registry.Sidecars) -> None:
    """Write those that are not there yet. The user may have painted over the others."""
    for name, draw in sidecars.items():
        if not os.path.exists(path := os.path.join(folder, name)):
            with files.write_atomically(path) as file:
                file.write(draw())
