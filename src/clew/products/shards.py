"""Many mazes in a folder: as .npz shards, or as one file each. A run can be resumed."""

import json
import os
import warnings
from collections.abc import Mapping
from concurrent.futures import Executor
from hashlib import sha256
from itertools import starmap
from pathlib import Path
from typing import Any, NamedTuple, Unpack

import numpy as np

from clew import checks, files, formats, progress
from clew.api.plan import Algorithm, MazeOptions
from clew.core.rng import derive
from clew.errors import OptionError
from clew.generators import DEFAULT_ALGORITHM
from clew.products.batch import MAX_BATCH_BYTES, MAX_COUNT, Series, spans
from clew.products.packing import fingerprint
from clew.products.splits import Splits
from clew.products.tasks import in_order

MANIFEST = "batch.json"
_SHARD_TILES = 1 << 23
_FILES_PER_TASK = 32


class _Writer(NamedTuple):
    folder: Path
    series: Series
    format: str
    format_options: Mapping[str, Any]
    digits: int

    def folders(self) -> dict[str, Path]:
        names = self.series.splits.names if self.series.splits else ("",)
        return {name: self.folder / name for name in names}

    def write(self, first: int, count: int) -> tuple[int, set[str]]:
        """Write what is missing of these mazes. Return their count, and the splits they went to."""
        with files.explained("write in", self.folder):
            write = self._shard if self.format == "npz" else self._files
            return count, write(first, count)

    def _shard(self, first: int, count: int) -> set[str]:
        name = f"mazes-{first:0{self.digits}}.npz"
        paths = {split: folder / name for split, folder in self.folders().items()}
        if all(path.exists() for path in paths.values()):
            return set(paths)
        arrays = self.series.batch(first, count).arrays()
        splits = arrays.pop("splits", None)
        for split, path in paths.items():
            chosen = slice(None) if splits is None else splits == split
            with files.replacing(path) as file:
                np.savez(file, allow_pickle=False, **{k: v[chosen] for k, v in arrays.items()})
        return set(paths) if splits is None else set(np.unique(splits).tolist())

    def _files(self, first: int, count: int) -> set[str]:
        plan, folders, splits = self.series.plan(), self.folders(), self.series.splits
        extension = (*formats.FORMATS[self.format].extensions, ".txt")[0]
        used = set()
        for index in range(first, first + count):
            name = f"maze-{index:0{self.digits}}{extension}"
            found = {split for split, folder in folders.items() if (folder / name).exists()}
            if not found:
                layout = plan.make(derive(self.series.seed, index))
                split = str(splits.of(fingerprint(layout))) if splits else ""
                formats.save(layout, folders[split] / name, self.format, self.format_options)
                found = {split}
            used |= found
        return used


def save_batch(
    folder: files.PathLike,
    count: int,
    width: int | None = None,
    height: int | None = None,
    algorithm: Algorithm = DEFAULT_ALGORITHM,
    *,
    seed: int | None = None,
    solutions: bool = False,
    split: Mapping[str, float] | str | None = None,
    format: str = "npz",
    format_options: Mapping[str, Any] | None = None,
    shard_size: int | None = None,
    executor: Executor | None = None,
    **options: Unpack[MazeOptions],
) -> int:
    """Write `generate_batch`'s series into a folder, in bounded memory, and return its seed.

    The same call again finishes an interrupted run. Each split gets a folder of its own. The
    `executor`'s workers write the files, so all of them must see the folder.
    """
    folder, count = Path(folder).absolute(), checks.whole("count", count, 1, MAX_COUNT)
    earlier = _earlier_run(folder)
    seed = checks.seed_or_fresh(earlier.get("seed") if seed is None else seed)
    splits = None if split is None else Splits.parse(split)
    series = Series(width, height, algorithm, options, seed, bool(solutions), splits)
    drawing = dict(format_options or {})
    if checks.one_of("format", format, ["npz", *formats.FORMATS]) == "npz":
        checks.only("the format npz", drawing, ())
        tiles = series.tiles_each()
        usual = 10 ** (len(str(_SHARD_TILES // tiles)) - 1)
        most = max(1, MAX_BATCH_BYTES // (4 * tiles))
        size = checks.whole("shard size", usual if shard_size is None else shard_size, 1, most)
    elif shard_size is not None:
        raise OptionError("shard size goes with the format npz")
    else:
        size = _FILES_PER_TASK
        drawing |= {"solution": True} if solutions else {}
        formats.writer_output(series.plan().make(derive(seed, 0)), format, drawing)  # fail early

    writer = _Writer(folder, series, format, drawing, max(6, len(str(count - 1))))
    _begin(writer, earlier, {"count": count, "shard_size": size})
    tasks = spans(0, count, size)
    results = in_order(executor, writer.write, tasks) if executor else starmap(writer.write, tasks)
    done, unused = 0, set(writer.folders())
    for written, used in results:
        done, unused = done + written, unused - used
        progress.report("making mazes", done, count)
    for name in sorted(unused):
        warnings.warn(f"no maze fell into the split {name}: too few of them differ", stacklevel=2)
    return seed


def _earlier_run(folder: Path) -> dict[str, Any]:
    if not os.path.exists(folder / MANIFEST):
        return {}
    try:
        return dict(json.loads(files.read(folder / MANIFEST)))
    except (ValueError, TypeError, RecursionError):
        raise OptionError(f"{folder / MANIFEST} is not the record of a batch") from None


def _begin(writer: _Writer, earlier: dict[str, Any], sizes: dict[str, int]) -> None:
    """Record the run, or check that it is the one which the folder holds a part of."""
    series, folder = writer.series, writer.folder
    plan = series.plan()
    outline = ("mask", "font")  # their effect counts, not their file's name
    record = {
        "seed": series.seed,
        "width": plan.grid.width,
        "height": plan.grid.height,
        "algorithm": getattr(series.algorithm, "__qualname__", str(series.algorithm)),
        "options": {k: v for k, v in series.options.items() if k not in outline and v is not None},
        "outline": sha256(bytes(plan.recipe.blank())).hexdigest()[:16],
        "solutions": series.solutions,
        "split": series.splits and dict(zip(*series.splits, strict=True)),
        "format": writer.format,
        "format_options": writer.format_options,
        **sizes,
    }
    text = json.dumps(record, indent=2, default=str) + "\n"
    for key, value in json.loads(text).items():
        if earlier and earlier.get(key) != value:
            raise OptionError(
                f"{folder} holds a batch whose {key} is not the same: use a new folder"
            )
    with files.explained("write in", folder):
        folder.mkdir(exist_ok=True)
        if not earlier and any(folder.glob("**/maze*-[0-9]*")):
            raise OptionError(f"{folder} holds mazes but no {MANIFEST}: use a new folder")
        for path in writer.folders().values():
            path.mkdir(exist_ok=True)
            for draft in path.glob(files.DRAFT.format("*")):
                draft.unlink()
    with files.replacing(folder / MANIFEST) as file:
        file.write(text.encode())
