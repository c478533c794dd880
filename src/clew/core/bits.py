"""What a cell's byte means.

Bit `d` says that the passage in direction `d` is open. A set of directions is the same
bit field, so that it can be built without branches.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

# The directions of square and triangular cells.
EAST: Final = 0
SOUTH: Final = 1
WEST: Final = 2
NORTH: Final = 3
UP: Final = 4
DOWN: Final = 5

PASSAGES: Final = 0x3F
MARKED: Final = 0x40  # an algorithm's own scratch bit, clear in every finished maze
ABSENT: Final = 0x80  # the border, a hole in a mask, or a wall in a tile maze

_MEMBERS: Final = [[d for d in range(6) if directions >> d & 1] for directions in range(64)]
_COUNTS: Final = vec[u8]([len(found) for found in _MEMBERS])
_LOWEST: Final = vec[u8]([found[0] if found else 0 for found in _MEMBERS])


def members(directions: i64) -> list[int]:
    """The directions in a set, in order. The list is shared: do not change it."""
    return _MEMBERS[directions & PASSAGES]


def count(directions: i64) -> i64:
    return i64(_COUNTS[directions & PASSAGES])


def lowest(directions: i64) -> i64:
    return i64(_LOWEST[directions & PASSAGES])
