"""The options of a batch."""

from collections.abc import Mapping
from typing import Annotated, Any, TypedDict

from clew.formats import FORMATS
from clew.options import FLAG, Kind, Option, choice, whole

MAX_COUNT = 10**12


def _splits(name: str, value: Any) -> Any:
    from clew.datasets.splits import Splits

    return Splits.parse(value)


class SeriesOptions(TypedDict, total=False):
    """The batch"""

    solutions: Annotated[
        bool, Option("Include a shortest route.", FLAG, False, flags="--solutions --solution")
    ]
    split: Annotated[
        Mapping[str, float] | str | None,
        Option("No maze is in two splits.", Kind(_splits, "SHARES", "such as train=0.9,test=0.1")),
    ]


class FolderOptions(SeriesOptions, total=False):
    """The batch"""

    format: Annotated[
        str, Option("Shards of arrays, or a file for each maze.", choice(["npz", *FORMATS]), "npz")
    ]
    shard_size: Annotated[
        int | None,
        Option(
            "Mazes in each .npz file.",
            whole(1, MAX_COUNT)._replace(values=""),
            usual="by their size",
        ),
    ]
