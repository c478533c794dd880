"""Read the lines of a set of questions, or of a model's responses to them."""

import json
import os
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from clew import checks, files
from clew.api.loading import loads
from clew.api.maze import Maze
from clew.core.layout import Layout
from clew.errors import ClewError, OptionError, ReadError
from clew.reading.data import clew_json
from clew.reading.source import Source

_SHARDS = ("mazes-*.jsonl", "mazes-*/metadata.jsonl")


class Line(NamedTuple):
    place: str  # as a message names it
    fields: Mapping[str, Any]


def read_lines(source: Any, name: str) -> list[Line]:
    """`source` is a file of JSON lines, a batch's folder, or the objects themselves."""
    if not isinstance(source, str | os.PathLike):
        rows = [*checks.check_iterable(f"`{name}`", source, "a path, or dicts")]
        if not rows or not all(isinstance(row, Mapping) for row in rows):
            raise OptionError(f"`{name}` must be a path, or one or more dicts")
        return [Line(f"item {number} of the {name}", row) for number, row in enumerate(rows, 1)]
    path = checks.check_path(f"`{name}`", source)
    if not os.path.isdir(path):
        return _read_file(path)
    shards = sorted(
        found
        for shard in _SHARDS
        for within in ("", "*/")
        for found in Path(path).glob(within + shard)
    )
    if not shards:
        raise ReadError(f"{path} holds no questions: write them with `format='jsonl'`")
    return [line for shard in shards for line in _read_file(str(shard), _name_split(shard, path))]


def _name_split(shard: Path, folder: str) -> dict[str, str]:
    first = shard.relative_to(folder).parts[0]
    return {} if shard.parent == Path(folder) or first.startswith("mazes-") else {"split": first}


def _read_file(path: str, more: Mapping[str, str] = {}) -> list[Line]:
    try:
        text = Source(files.read(path)).text
    except ReadError as error:
        raise ReadError(f"cannot read {path}: {error.message}") from None
    lines = []
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            try:
                fields = json.loads(line)
            except (ValueError, RecursionError):
                fields = None
            if not isinstance(fields, dict):
                raise ReadError(f"line {number} of {path} is not a JSON object")
            lines.append(Line(f"line {number} of {path}", {**more, **fields}))
    return lines


def parse_maze(line: Line) -> Layout:
    """Read the exact maze, or else the one that the model was shown."""
    exact, shown = line.fields.get("exact"), line.fields.get("maze")
    if not isinstance(exact, str) and not isinstance(shown, str):
        raise ReadError(
            f"{line.place} has no 'maze' field: "
            "give the file of questions before the file of responses"
        )
    try:
        return _parse_exact(exact) if isinstance(exact, str) else _parse_shown(line.fields).layout
    except ClewError as error:
        raise ReadError(f"{line.place}: {error}") from None


def _parse_exact(text: str) -> Layout:
    try:
        fields = dict(json.loads(text))
    except (ValueError, TypeError, RecursionError):
        raise ReadError("its 'exact' field is not a maze in clew's JSON format") from None
    return clew_json.read(fields)


def _parse_shown(row: Mapping[str, Any]) -> Maze:
    """The line's own size, ends and rule count, since not every format shows them."""
    rule = None if row.get("rule") == "keys" else row.get("rule")
    load = partial(loads, row["maze"], rule=rule, follow=row.get("follow"))
    try:
        maze = load()
    except ReadError:
        maze = load(start=row.get("start"), finish=row.get("finishes"))
    size = (row.get("width", maze.width), row.get("height", maze.height))
    if maze.is_tiled and size != (maze.width, maze.height):
        maze = maze.to_cells()
        if size != (maze.width, maze.height):
            raise ReadError("the size of its maze does not match its 'width' and 'height' fields")
    finishes = checks.check_positions("finish", row.get("finishes") or maze.finishes)
    return maze.with_ends(row.get("start"), *finishes)
