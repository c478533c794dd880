"""From each cell, carve in one of two directions, such as north or east.

Bias: a strong diagonal, and two unbroken corridors along the sides that `bias` names.
Cost: linear. No cell depends on more than three coins, so eight are made at once, as a word.
"""

from typing import Final

from librt.strings import BytesWriter, write_u64_le
from librt.vecs import vec
from mypy_extensions import i64, u8, u64

from clew.core.bits import ABSENT, EAST, NORTH, SOUTH, WEST
from clew.core.carver import Carver
from clew.core.rng import Rng

_EACH: Final[u64] = 0x0101010101010101
# Eight coins, each in a byte of its own.
_SPREAD: Final = vec[u64]([int("0".join(f"{coins:08b}"), 16) for coins in range(256)])
_BORDER: Final = bytes([ABSENT])


def carve(carver: Carver, rng: Rng, bias: str = "north-east") -> Carver:
    """A cell's coin says whether it turns towards the row before, or goes on sideways."""
    grid = carver.grid
    rows: list[bytes] = []
    vertical: i64 = NORTH if bias.startswith("north") else SOUTH
    sideways: i64 = EAST if bias.endswith("east") else WEST
    words = (grid.width + 31) // 32
    own, following = vec[i64]([0] * words), vec[i64]([0] * words)  # the first row is one corridor
    _toss(rng, following, grid.width)  # its coins are tossed all the same, as seeds rest on that
    for index in range(grid.height):
        _toss(rng, following, grid.width * i64(index < grid.height - 1))
        row = _row(own, following, grid.width, vertical, sideways)
        rows.append(row if sideways == EAST else row[::-1])
        own, following = following, own
    if vertical == SOUTH:
        rows.reverse()
    cells = (_BORDER * grid.row_start(0) + _BORDER.join(rows)).ljust(grid.size, _BORDER)
    carved = Carver(grid, vec[u8](cells), carver.count, carver.trace)
    for index in range(grid.height):
        carved.wrote(
            grid.row_start(index if vertical == NORTH else grid.height - 1 - index), grid.width
        )
    return carved


def _toss(rng: Rng, coins: vec[i64], width: i64) -> None:
    """A row's last cell must turn. Beyond the last row, which has no width, none does."""
    for word in range(len(coins)):
        tossed = min(width - 1 - 32 * word, i64(32))
        coins[word] = (rng.bits() if tossed > 0 else 0) | (1 << tossed if 0 <= tossed < 32 else 0)


def _row(own: vec[i64], following: vec[i64], width: i64, vertical: i64, sideways: i64) -> bytes:
    out = BytesWriter()
    carried: u64 = 0
    for first in range(i64(0), width, 8):
        turns = _SPREAD[own[first >> 5] >> (first & 31) & 255]
        entered_from_beyond = _SPREAD[following[first >> 5] >> (first & 31) & 255]
        goes_on = turns ^ _EACH
        entered = goes_on << 8 & _EACH | carried
        carried = goes_on >> 56
        ways = turns << u64(vertical) | entered_from_beyond << u64(vertical ^ 2)
        write_u64_le(out, ways | goes_on << u64(sideways) | entered << u64(sideways ^ 2))
    out.truncate(width)
    out[width - 1] &= u8(0xFF ^ 1 << sideways)  # which the first row's last cell would have
    return out.getvalue()
