"""Record a batch's options in `batch.json`, so that no other batch can resume in its folder."""

import json
import os
import re
from collections.abc import Mapping
from hashlib import sha256
from itertools import chain, islice
from pathlib import Path
from typing import Any

from clew import files
from clew.datasets.deduplication import Draws
from clew.datasets.writers import Shards, Writer
from clew.errors import OptionError
from clew.user_functions import get_name, hash_source

MANIFEST = "batch.json"
_MAZE_FILES = "maze*-[0-9]*"
_SAMPLE_MAZES, _SAMPLE_CELLS = 200, 20_000  # the most that are made again, to check a generator
_DESIGNER_VERSION = 1  # of logic puzzles; before it, a graded one-way maze was made otherwise
_SCORE_VERSION = 2  # of the score behind the grades; records of the first one name none


def read_record(folder: Path) -> dict[str, Any]:
    if not os.path.exists(folder / MANIFEST):
        return {}
    try:
        return dict(json.loads(files.read(folder / MANIFEST)))
    except (ValueError, TypeError, RecursionError):
        raise OptionError(
            f"{folder / MANIFEST} is damaged, or was not written by clew: use a new folder"
        ) from None


def check_grading(folder: Path) -> None:
    """Refuse a folder whose `difficulty` meant other mazes, before any option is judged anew."""
    earlier = read_record(folder)
    options = earlier.get("options")
    is_graded = isinstance(options, dict) and "difficulty" in options
    if is_graded and earlier.get("score_version") != _SCORE_VERSION:
        raise OptionError(
            f"{folder} holds mazes from a version of clew that scored difficulty differently, so "
            "nothing was changed: use a new folder, or finish the batch with that version"
        )


def make_record(
    writer: Writer, given: Mapping[str, object], earlier: dict[str, Any], facts: dict[str, Any]
) -> str:
    """Return the text of this run's record, and refuse a folder that holds another batch.

    It has the maze's options as they were `given`, without defaults, as older records do.
    A designed maze is no algorithm's own, so its record names none.
    """
    series, folder = writer.series, writer.folder
    builder, algorithm = series.builder, series.builder.spec.algorithm
    outline = ("mask", "picture", "font", "portrait", "reveal")  # by effect, not by file name
    is_graded = any(given.get(name) is not None for name in ("difficulty", "age"))
    is_graded |= builder.spec.is_logic
    record = {
        "seed": series.seed,
        "width": builder.extent.width,
        "height": builder.extent.height,
        "algorithm": None if is_graded and not builder.spec.has_algorithm else get_name(algorithm),
        **({"score_version": _SCORE_VERSION} if is_graded else {}),
        **({"designer_version": _DESIGNER_VERSION} if builder.spec.is_logic else {}),
        **({"generator": hash_source(algorithm)} if callable(algorithm) else {}),
        "options": {k: v for k, v in given.items() if k not in outline and v is not None},
        "outline": sha256(builder.make_fingerprint()).hexdigest()[:16],
        "solutions": series.solutions,
        "split": series.split and dict(zip(*series.split, strict=True)),
        "unique": series.unique or None,
        **facts,
    }
    text = json.dumps(record, indent=2, default=str) + "\n"
    for key, value in json.loads(text).items():
        if earlier and earlier.get(key, value if key == "generator" else None) != value:
            raise OptionError(
                f"{folder} already holds a batch with a different value for {key}: use a new folder"
            )
    with files.explain_errors("write in", folder):
        if not earlier and any(folder.glob(f"**/{_MAZE_FILES}")):
            raise OptionError(f"{folder} holds mazes but no {MANIFEST}: use a new folder")
    return text


def check_generator(writer: Writer, draws: Draws, shard_size: int) -> None:
    """Make some of the folder's mazes again, and see that they come out the same."""
    count = max(1, min(_SAMPLE_MAZES, _SAMPLE_CELLS // writer.series.builder.extent.cells))
    each = min(count, shard_size) if isinstance(writer, Shards) else 1
    found = chain.from_iterable(
        folder.glob(_MAZE_FILES) for folder in writer.get_folders().values()
    )
    for path in islice(found, count // each):
        number = int(re.findall(r"\d+", path.name)[0])
        with files.explain_errors("read", path):
            some = draws[number : number + each]
            is_same = not len(some) or writer.can_remake(path, number, some)
        if not is_same:
            raise OptionError(
                f"{writer.folder} holds a batch from a different generator, or {path} is damaged: "
                "use a new folder, or delete that file"
            )
