"""A square maze seen from its posts, the points where walls can meet.

Every text and block drawing is a table from the walls at a post to the characters or tiles
at that post and to its right. Both steps work on several bytes at once.
"""

from collections.abc import Callable
from typing import Final, final

from librt.strings import read_u32_le, read_u64_le
from librt.vecs import vec
from mypy_extensions import i64, u64

from clew.core.layout import Layout

# The walls that leave a post, and whether the cell below and to its right is absent.
NORTH_ARM: Final = 1
WEST_ARM: Final = 2
SOUTH_ARM: Final = 4
EAST_ARM: Final = 8
ARMS: Final = 15
NO_CELL: Final = 16

_EACH: Final[u64] = 0x0101010101010101


def posts(layout: Layout, first_row: i64, rows: i64, solid: bool) -> bytes:
    """`rows` rows of width + 1 posts, and padding. If `solid`, absent cells have walls between."""
    stride = layout.grid.stride
    origin = first_row * stride
    cells = layout.cells[origin : origin + (rows + 1) * stride + 16]
    for cell, direction in layout.gaps:
        for side, bit in ((cell, direction), (layout.grid.step(cell, direction), direction ^ 2)):
            if 0 <= side - origin < len(cells):
                cells[side - origin] |= 1 << bit
    data = bytes(cells)
    void: u64 = 0 if solid else _EACH
    found = vec[u64]([0] * ((rows * stride + 7) // 8))
    for index in range(len(found)):
        above_left, above = read_u64_le(data, 8 * index), read_u64_le(data, 8 * index + 1)
        left, own = read_u64_le(data, 8 * index + stride), read_u64_le(data, 8 * index + stride + 1)
        missing = (
            above_left & _EACH * 3
            | own & _EACH * 12
            | (above_left & above) >> 7 & void
            | (above_left & left) >> 6 & void << 1
            | (left & own) >> 5 & void << 2
            | (above & own) >> 4 & void << 3
        )
        found[index] = missing ^ _EACH * ARMS | own >> 3 & _EACH * NO_CELL
    return memoryview(found).tobytes()


@final
class Stencil:
    """Replaces each post by `piece(post)`; all pieces are of one length."""

    def __init__(self, piece: Callable[[int], bytes]) -> None:
        pieces = [piece(post) for post in range(32)]
        self.width: Final[i64] = len(pieces[0])
        self._pieces: Final = b"".join(pieces)
        pairs = vec[u64]([0] * 1024)
        if self.width in (2, 4):
            words = vec[u64]([int.from_bytes(one, "little") for one in pieces])
            for pair in range(i64(1024)):
                pairs[pair] = words[pair & 31] | words[pair >> 5] << u64(8 * self.width)
        self._pairs: Final = pairs

    def apply(self, keys: bytes) -> memoryview:
        if self.width not in (2, 4):
            return self._apply_by_columns(keys)
        pairs = self._pairs
        fours: i64 = len(keys) // 4
        words = vec[u64]([0] * (fours * self.width // 2))
        is_wide = self.width == 4
        for index in range(fours):
            four = i64(read_u32_le(keys, 4 * index))
            four = four & 0x1F001F | four >> 3 & 0x3E003E0
            if is_wide:
                words[2 * index] = pairs[four & 1023]
                words[2 * index + 1] = pairs[four >> 16]
            else:
                words[index] = pairs[four & 1023] | pairs[four >> 16] << 32
        return memoryview(words).cast("B")

    def _apply_by_columns(self, keys: bytes) -> memoryview:
        canvas = bytearray(len(keys) * self.width)
        for column in range(self.width):
            table = self._pieces[column :: self.width].ljust(256)
            canvas[column :: self.width] = keys.translate(table)
        return memoryview(canvas)
