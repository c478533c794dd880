"""The options of a batch."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, TypedDict

from clew.formats import FORMATS
from clew.options import FLAG, Kind, Option, Settings, accept_choice, accept_integer, require

MAX_COUNT = 10**12
MOST_SAMPLES = 100_000  # answers to one question
SHARDED = ("npz", "jsonl")
_TEXTS = [
    name
    for name, entry in FORMATS.items()
    if not entry.binary and name not in ("directions", "num")
]
_FORMAT = accept_choice([*SHARDED, *FORMATS])
_NEEDS_JSONL = require("format", values=["jsonl"])


def _check_format(name: str, value: Any) -> Any:
    return value if callable(value) else _FORMAT.check(name, value)


def _parse_splits(name: str, value: Any) -> Any:
    from clew.datasets.splits import Splits

    return Splits.parse(value)


class SeriesOptions(TypedDict, total=False):
    """The batch"""

    solutions: Annotated[
        bool,
        Option(
            "Include a shortest route for each maze.", FLAG, False, flags="--solutions --solution"
        ),
    ]
    split: Annotated[
        Mapping[str, float] | str | None,
        Option(
            "Divide the mazes, as in train=0.9,test=0.1. Identical mazes always go into the "
            "same split.",
            Kind(_parse_splits, "SHARES", "NAME=FRACTION pairs separated by commas"),
            without="no splits",
        ),
    ]
    unique: Annotated[
        bool, Option("Skip any maze with the same walls as an earlier one.", FLAG, False)
    ]


class FolderOptions(TypedDict, total=False):
    """The batch"""

    format: Annotated[
        str,
        Option(
            "The file format, such as npz, jsonl or png. Each npz or jsonl file (a shard) "
            "holds many mazes. Other formats write one file for each maze.",
            _FORMAT._replace(check=_check_format),
            "npz",
            without="npz (jsonl with --preset, --maze-format or --answer-format)",
        ),
    ]
    shard_size: Annotated[
        int | None,
        Option(
            "The number of mazes in each npz or jsonl file.",
            accept_integer(1, MAX_COUNT)._replace(values=""),
            without="depends on the size of the mazes",
            needs=require("format", values=SHARDED),
        ),
    ]
    maze_format: Annotated[
        str | None,
        Option(
            "The format in which each maze is shown to a model.",
            accept_choice([*_TEXTS, "png", "flat", "wall-tokens"]),
            without="tokens for plain square mazes, and json for others",
            needs=_NEEDS_JSONL,
        ),
    ]
    answer_format: Annotated[
        str | None,
        Option(
            "The format of each maze's correct answer.",
            accept_choice(["tokens", "directions", "letters", "positions", "move-tokens", "flat"]),
            without="the one that matches --maze-format, or else directions or positions",
            needs=_NEEDS_JSONL,
        ),
    ]


class FolderSettings(Settings):
    format: str | Callable[..., str | bytes]
    shard_size: int | None
    maze_format: str | None
    answer_format: str | None
