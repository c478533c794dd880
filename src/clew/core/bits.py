"""Define the bits of a cell's byte, and work with sets of directions.

Bit `d` says that the passage in direction `d` is open. A set of directions is the same
bit field, so that it can be built without branches. Cells of more than six sides keep their
passages elsewhere: see `Grid.passages`.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8, u32

# The directions of square and triangular cells.
EAST: Final = 0
SOUTH: Final = 1
WEST: Final = 2
NORTH: Final = 3
UP: Final = 4
DOWN: Final = 5
SQUARE_STEPS: Final = [(1, 0), (0, 1), (-1, 0), (0, -1)]  # across and down, by direction

PASSAGES: Final = 0x3F
MARKED: Final = 0x40  # an algorithm's own scratch bit, clear in every finished maze
ABSENT: Final = 0x80  # the border, a hole in a mask, or a wall in a tile maze

MOST_DIRECTIONS: Final = 16
EVERY_DIRECTION: Final = 0xFFFF


def _build_tables() -> tuple[bytes, bytes]:
    """Tabulate each set's size and lowest member. Each further direction doubles both tables."""
    plus_one = bytes(range(1, 256)) + b"\0"
    counts, lowest = b"\0", b"\0"
    for direction in range(MOST_DIRECTIONS):
        counts += counts.translate(plus_one)
        lowest += bytes([direction]) + lowest[1:]
    return counts, lowest


_TABLES: Final = _build_tables()
_COUNTS: Final = vec[u8](_TABLES[0])
_LOWEST: Final = vec[u8](_TABLES[1])
_MEMBERS: Final = [[d for d in range(6) if directions >> d & 1] for directions in range(64)]


def list_directions(directions: i64) -> list[int]:  # inline
    """List the directions in a set, in order. The list may be shared: do not change it."""
    if directions <= PASSAGES:
        return _MEMBERS[directions]
    return [d for d in range(MOST_DIRECTIONS) if directions >> d & 1]


def count_directions(directions: i64) -> i64:  # inline
    return i64(_COUNTS[directions & EVERY_DIRECTION])


def get_lowest(directions: i64) -> i64:  # inline
    return i64(_LOWEST[directions & EVERY_DIRECTION])


def reverse(direction: i64) -> i64:  # inline
    """Return the opposite of a direction on a lattice."""
    return direction ^ (2 - (direction >> 2))


def pack_side(cell: i64, direction: i64) -> u32:
    """Pack a cell and a direction into one number. `get_cell` and `get_direction` unpack it."""
    return u32(cell << 4 | direction)


def get_cell(side: u32) -> i64:
    return i64(side) >> 4


def get_direction(side: u32) -> i64:
    return i64(side) & 15
