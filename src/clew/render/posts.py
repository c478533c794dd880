"""A square maze seen from its posts, the points where walls can meet.

Every text and block drawing is a table from the walls at a post to the characters or tiles
at that post and to its right. Both steps work on several bytes at once.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8, u16, u32, u64

from clew.core.layout import Layout

# The walls that leave a post, and whether the cell below and to its right is absent.
NORTH_ARM: Final = 1
WEST_ARM: Final = 2
SOUTH_ARM: Final = 4
EAST_ARM: Final = 8
ARMS: Final = 15
NO_CELL: Final = 16

_EACH: Final[u64] = 0x0101010101010101


def posts(layout: Layout, first_row: i64, rows: i64, solid: bool) -> vec[u16]:
    """`rows` rows of width + 1 posts, two to an item, and padding.

    If `solid`, absent cells have walls between them.
    """
    stride = layout.grid.stride
    origin, length = first_row * stride, (rows * stride + 7) // 8 * 8
    cells = layout.cells
    if layout.gaps:
        cells = _with_gaps_open(layout, origin, length + stride + 1)
        origin = 0
    states = memoryview(cells)

    def shifted(offset: i64) -> vec[u64]:
        return vec[u64](states[origin + offset : origin + offset + length].cast("Q"))

    found = _arms(shifted(0), shifted(1), shifted(stride), shifted(stride + 1), solid)
    return vec[u16](memoryview(found).cast("B").cast("H"))


def _with_gaps_open(layout: Layout, origin: i64, length: i64) -> vec[u8]:
    cells = layout.cells[origin : origin + length]
    for cell, direction in layout.gaps:
        for side, bit in ((cell, direction), (layout.grid.step(cell, direction), direction ^ 2)):
            if 0 <= side - origin < len(cells):
                cells[side - origin] |= 1 << bit
    return cells


def _arms(
    above_lefts: vec[u64], aboves: vec[u64], lefts: vec[u64], owns: vec[u64], solid: bool
) -> vec[u64]:
    """Eight posts at a time, from the four cells round each."""
    void: u64 = u64(0) if solid else _EACH
    found = owns
    for index in range(len(owns)):
        above_left, above, left, own = above_lefts[index], aboves[index], lefts[index], owns[index]
        missing = (
            above_left & _EACH * 3
            | own & _EACH * 12
            | (above_left & above) >> 7 & void
            | (above_left & left) >> 6 & void << 1
            | (left & own) >> 5 & void << 2
            | (above & own) >> 4 & void << 3
        )
        found[index] = missing ^ _EACH * ARMS | own >> 3 & _EACH * NO_CELL
    return found


@final
class Stencil:
    """Replaces each post by the piece that its key numbers; all 32 are of one length."""

    def __init__(self, pieces: list[bytes]) -> None:
        self.width: Final[i64] = len(pieces[0])
        self._pieces: Final = b"".join(pieces)
        table = vec[u64]([0] * (32 << 8))
        if self.width in (2, 4):
            words = vec[u64]([int.from_bytes(one, "little") for one in pieces])
            for second in range(i64(32)):
                for first in range(i64(32)):
                    table[second << 8 | first] = words[first] | words[second] << u64(8 * self.width)
        self._table: Final = table

    def apply(self, pairs: vec[u16]) -> memoryview:
        table = self._table
        if self.width == 4:  # a comprehension compiles to stores without bounds checks
            return memoryview(vec[u64]([table[i64(pair)] for pair in pairs])).cast("B")
        if self.width == 2:
            return memoryview(vec[u32]([u32(table[i64(pair)]) for pair in pairs])).cast("B")
        keys = memoryview(pairs).tobytes()
        canvas = bytearray(len(keys) * self.width)
        for column in range(self.width):
            canvas[column :: self.width] = keys.translate(
                self._pieces[column :: self.width].ljust(256)
            )
        return memoryview(canvas)
