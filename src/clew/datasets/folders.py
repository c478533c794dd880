"""Save many mazes in a folder, in such a way that an interrupted run can be resumed."""

import json
import os
import re
import warnings
from collections.abc import Iterator, Mapping
from concurrent.futures import Executor
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, Unpack

from clew import checks, files, formats, progress
from clew.api.maze import Formatter
from clew.api.sized_maze import add_sheet
from clew.building import make_builder
from clew.building.options import Algorithm, MazeOptions
from clew.datasets import checksums, manifest
from clew.datasets.batch import MAX_BATCH_BYTES, Series, split_draws
from clew.datasets.deduplication import Draws
from clew.datasets.line_shards import LineShards, PictureShards
from clew.datasets.options import MAX_COUNT, FolderOptions, FolderSettings
from clew.datasets.presets import FORMS, Form
from clew.datasets.questions import PICTURE
from clew.datasets.rows import LINE_VERSION, Rows
from clew.datasets.tasks import map_in_order
from clew.datasets.writers import ArrayShards, Files, Writer
from clew.errors import FileError, OptionError
from clew.options import make_settings
from clew.user_functions import get_name, hash_source

_SHARD_TILES = 1 << 23
_LINE_BYTES = 128  # in memory, for each cell
_FILES_PER_TASK = 32
_PUZZLES_PER_SHARD = 50  # each takes long to design, and a shard is one worker's task
_PICTURES_PER_SHARD = 500
_LOCK = ".clew-lock"


def save_batch(
    folder: files.PathLike,
    count: int,
    width: int | None = None,
    height: int | None = None,
    algorithm: Algorithm | None = None,
    *,
    seed: int | None = None,
    solutions: bool = False,
    split: Mapping[str, float] | str | None = None,
    unique: bool = False,
    format: str | Formatter | None = None,
    format_options: Mapping[str, Any] | None = None,
    maze_format: str | None = None,
    answer_format: str | None = None,
    extension: str | None = None,
    shard_size: int | None = None,
    executor: Executor | None = None,
    **options: Unpack[MazeOptions],
) -> int:
    """Write many mazes into a folder, using a bounded amount of memory. Return the series' seed.

    The mazes are those that `clew.generate_batch` makes from the same arguments. Calling this again
    finishes an interrupted run, and rewrites any damaged files. docs/research.md describes the
    files.

    Args:
        folder: The folder to write. It is created if its parent exists.
        count: The number of mazes.
        width: As in `clew.generate`.
        height: As in `clew.generate`.
        algorithm: As in `clew.generate`.
        seed: The seed of the whole series. By default it is random, or that of the run being
            resumed.
        solutions: Also write a shortest route for each maze.
        split: As in `clew.generate_batch`. Each split gets its own subfolder.
        unique: Skip each maze that repeats an earlier one.
        format: "npz" for arrays, or "jsonl" for a line of JSON for each maze. Any format of
            `Maze.save`, or your own function `(maze, **format_options)`, writes a file for each
            maze. The default is "npz", or "jsonl" if you give `maze_format`, `answer_format` or
            `preset`.
        format_options: A dict of options for drawing each maze, from docs/formats.md.
        maze_format: For "jsonl", the format in which each line shows its maze.
        answer_format: For "jsonl", the format in which each line gives its answer.
        extension: The extension of the files that your own `format` function makes, by default
            ".txt".
        shard_size: The number of mazes in each .npz or .jsonl file.
        executor: A `concurrent.futures.Executor` to share the work. Its workers write the files, so
            they must all have access to the folder.
        **options: The same options as `clew.generate` takes. `preset` imitates a published data
            set, and writes that set's formats.

    Raises:
        OptionError: The folder holds a run with other arguments, or another run is using it.
        FileError: A file cannot be written.

    >>> clew.save_batch("mazes", 3, 5, 5, seed=1, format="json")
    1
    >>> clew.load("mazes/maze-000002.json").width
    5
    """
    folder = Path(checks.check_path("`folder`", folder)).absolute()
    count = checks.check_integer("`count`", count, 1, MAX_COUNT)
    manifest.check_grading(folder)
    given = {} if format_options is None else format_options
    drawing = dict(checks.check_instance("`format_options`", given, Mapping, "a dict"))  # type: ignore[type-abstract]
    own = {"maze_format": maze_format, "answer_format": answer_format}
    if format is None:
        format = "npz"
        if any(value is not None for value in (*own.values(), options.get("preset"))):
            format = "jsonl"
    own |= {"format": format, "shard_size": shard_size}  # type: ignore[dict-item]
    wanted = make_settings(FolderSettings, FolderOptions, "a batch", own)
    making = {
        "width": width,
        "height": height,
        "algorithm": algorithm,
        **add_sheet(options, drawing),
    }
    builder = make_builder(**making)
    if form := FORMS.get(builder.spec.preset or ""):
        wanted, drawing = _apply_preset(form, wanted, drawing)
    series = Series.from_options(builder, seed, solutions=solutions, split=split, unique=unique)
    if (scale := builder.plan.region.scale) and isinstance(format, str):
        drawing = {**scale.complete_options(builder.build(0), format, drawing)}
    if extension is not None and not callable(format):
        raise OptionError("`extension` applies only when `format` is your own function")
    plan = partial(_plan_writer, folder, count, wanted, drawing, extension)
    plan(series, {})[0].check_format()  # so that a fault leaves no folder behind
    builder.plan.lay_cells(0)
    draws = None if folder.exists() else series.choose_draws(count, executor)

    with _lock_folder(folder):
        earlier = manifest.read_record(folder)
        if seed is None and earlier:
            series = series._replace(seed=checks.resolve_seed(earlier.get("seed")))
        writer, facts = plan(series, earlier)
        record = manifest.make_record(writer, options, earlier, facts)
        draws = series.choose_draws(count, executor) if earlier or draws is None else draws
        if earlier and callable(algorithm):
            manifest.check_generator(writer, draws, facts["shard_size"])
        _prepare_folder(writer, record)
        _fill_folder(writer, draws, facts["shard_size"], executor)
        with files.explain_errors("write in", folder):
            writer.finish()
    return series.seed


def _apply_preset(
    preset: Form, wanted: FolderSettings, drawing: dict[str, Any]
) -> tuple[FolderSettings, dict[str, Any]]:
    """Write the published set's own forms, unless the user has chosen another for the maze."""
    if wanted.format != "jsonl" or wanted.maze_format not in (None, preset.maze_format):
        return wanted, drawing
    answer_format = wanted.answer_format or preset.answer_format
    wanted = wanted.replace(maze_format=preset.maze_format, answer_format=answer_format)
    return wanted, {**preset.format_options, **drawing}


def _plan_writer(
    folder: Path,
    count: int,
    wanted: FolderSettings,
    drawing: dict[str, Any],
    extension: str | None,
    series: Series,
    earlier: dict[str, Any],
) -> tuple[Writer, dict[str, Any]]:
    """Return the format's writer, and the facts about it that go into `batch.json`."""
    format, builder = wanted.format, series.builder
    place = (folder, series, max(6, len(str(count - 1))))
    facts: dict[str, Any] = {"format": get_name(format), "format_options": drawing, "count": count}
    if format == "npz":
        checks.check_option_names("the format npz", drawing, ())
        each = series.count_tiles()
        return ArrayShards(*place), facts | _choose_shard_size(wanted, each, 4 * each)
    if format == "jsonl":
        return _plan_lines(place, wanted, drawing, earlier, facts)
    if callable(format):
        extension = ".txt" if extension is None else extension
        if not isinstance(extension, str) or not re.fullmatch(r"(\.\w{1,16}){1,3}", extension):
            raise OptionError(
                f"`extension` must look like .dot, not {checks.format_value(extension)}"
            )
        writer = Files(*place, format, drawing, extension, False)
        facts |= {"formatter": hash_source(format), "extension": extension}
    else:
        single = drawing | {"solution": True}
        # A folder that was begun with one picture for each maze is finished in the same way.
        was_single = earlier.get("format_options") == json.loads(json.dumps(single, default=str))
        is_single = format not in formats.PICTURES or "solution" in drawing or was_single
        if series.solutions and is_single:
            facts["format_options"] = single
        formats.check(builder.extent, format, facts["format_options"])
        extension = (*formats.FORMATS[format].extensions, ".txt")[0]
        writer = Files(*place, format, drawing, extension, series.solutions and not is_single)
    return writer, facts | {"shard_size": _FILES_PER_TASK}


def _plan_lines(
    place: tuple[Path, Series, int],
    wanted: FolderSettings,
    drawing: dict[str, Any],
    earlier: dict[str, Any],
    facts: dict[str, Any],
) -> tuple[Writer, dict[str, Any]]:
    """A folder that was begun with other fields in its lines is finished in the same way."""
    builder = place[1].builder
    names_rule = builder.spec.has_rule and (not earlier or "names_rule" in earlier)
    version = LINE_VERSION if not earlier or "line_version" in earlier else 1
    rows = Rows(builder, wanted.maze_format, wanted.answer_format, drawing, names_rule, version)
    facts |= {"maze_format": rows.maze_format, "answer_format": rows.answer_format}
    facts |= {"names_rule": True} if names_rule else {}
    facts |= {"line_version": version} if version > 1 else {}
    cells, is_picture = builder.extent.cells, rows.maze_format == PICTURE
    facts |= _choose_shard_size(wanted, 4 * cells, _LINE_BYTES * cells)
    if wanted.shard_size is None and (builder.spec.is_logic or builder.extent.of_tiles):
        facts["shard_size"] = _PUZZLES_PER_SHARD
    elif wanted.shard_size is None and is_picture:
        facts["shard_size"] = min(facts["shard_size"], _PICTURES_PER_SHARD)
    return (PictureShards if is_picture else LineShards)(*place, rows), facts


def _choose_shard_size(wanted: FolderSettings, tiles: int, memory: int) -> dict[str, int]:
    usual = 10 ** (len(str(_SHARD_TILES // tiles)) - 1)
    most = max(1, MAX_BATCH_BYTES // memory)
    return {"shard_size": checks.check_integer("`shard_size`", wanted.shard_size or usual, 1, most)}


def _prepare_folder(writer: Writer, record: str) -> None:
    with files.explain_errors("write in", writer.folder):
        for path in writer.get_folders().values():
            path.mkdir(exist_ok=True)
            for within in ("", "mazes-*/"):
                for draft in path.glob(within + files.DRAFT.format("*")):
                    draft.unlink()
    if not (path := writer.folder / manifest.MANIFEST).exists():
        with files.write_atomically(path) as file:
            file.write(record.encode())


def _fill_folder(writer: Writer, draws: Draws, size: int, executor: Executor | None) -> None:
    done, unused, replaced, example = 0, set(writer.get_folders()), 0, None
    tasks = (
        (first, some, checksums.read_line(writer.folder, first // size))
        for first, some in split_draws(0, draws, size)
    )
    for number, part in enumerate(map_in_order(executor, writer.write, tasks)):
        for path in part.paths:
            if not path.exists() and path.name not in _list_folder(path.parent):
                raise FileError(f"{path} was not written: every worker must see this same folder")
        if part.checksum:
            checksums.write_line(writer.folder, number, part.checksum)
        if part.replaced:
            replaced, example = replaced + len(part.replaced), example or part.replaced[0]
        done, unused = done + part.mazes, unused - part.splits
        progress.report("making mazes", done, len(draws))
    if example:
        others = f" and {checks.format_count(replaced - 1, 'other file')}" * (replaced > 1)
        warnings.warn(
            f"wrote {example}{others} again, because the old copy was damaged, edited, or from "
            "another version of clew",
            stacklevel=3,
        )
    for name in sorted(unused):
        warnings.warn(
            f"the split {name} is empty, because its share of the distinct mazes is too small",
            stacklevel=3,
        )


def _list_folder(folder: Path) -> list[str]:
    """A network file system may remember that a file was absent, until its folder is listed."""
    return os.listdir(folder) if folder.is_dir() else []


@contextmanager
def _lock_folder(folder: Path) -> Iterator[None]:
    """Lock the folder for this run. The system releases the lock however the run ends."""
    from filelock import FileLock, Timeout

    lock = FileLock(folder / _LOCK, blocking=False)
    with files.explain_errors("write in", folder):
        folder.mkdir(exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise OptionError(f"{folder} is in use by another run: wait for it to end") from None
    try:
        yield
    finally:
        lock.release()
    with suppress(OSError):  # only now, when two runs could find nothing left to write
        os.unlink(folder / _LOCK)
