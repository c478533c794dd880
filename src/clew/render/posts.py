"""Work out which walls meet at each post of a square maze. A post is a corner of the cells.

Every text and block drawing is a table from the walls at a post to the characters or tiles at that
post and to its right. Both steps work on several bytes at once.
"""

from typing import Final, final

from librt.strings import read_u64_le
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

_EACH_BYTE: Final[u64] = 0x0101010101010101
_WORD: Final[u64] = 0xFFFFFFFFFFFFFFFF
_PAIR: Final = 0x1F1F  # the keys of two posts


def copy_cell_states(layout: Layout, first_row: i64, rows: i64) -> bytes:
    """Copy the cells round these rows of posts, with the gaps in the outer wall opened."""
    stride = layout.grid.stride
    origin = first_row * stride
    if rows > layout.grid.height and not (layout.gaps or layout.grid.has_seams):
        return bytes(layout.cells)
    cells = layout.cells[origin : origin + (rows + 1) * stride + 9]
    for cell, direction in layout.list_openings() if layout.grid.has_seams else layout.gaps:
        beyond = cell + layout.grid.offsets[direction]
        for side, bit in ((cell, i64(direction)), (beyond, direction ^ 2)):
            if 0 <= side - origin < len(cells):
                cells[side - origin] |= 1 << bit
    return bytes(cells)


def compute_eight_posts(states: bytes, at: i64, stride: i64, solid: bool) -> u64:  # inline
    """Pack a byte for each post, from its four cells. If `solid`, walls part absent cells too."""
    above_left, own = read_u64_le(states, at), read_u64_le(states, at + stride + 1)
    missing = above_left & _EACH_BYTE * 3 | own & _EACH_BYTE * 12
    if (above_left | own) & _EACH_BYTE * 128 and not solid:
        above, left = read_u64_le(states, at + 1), read_u64_le(states, at + stride)
        missing |= (
            (above_left & above) >> 7 & _EACH_BYTE
            | (above_left & left) >> 6 & _EACH_BYTE * 2
            | (left & own) >> 5 & _EACH_BYTE * 4
            | (above & own) >> 4 & _EACH_BYTE * 8
        )
    return missing ^ _EACH_BYTE * ARMS | own >> 3 & _EACH_BYTE * NO_CELL


def compute_posts(layout: Layout, first_row: i64, rows: i64, solid: bool) -> memoryview:
    """Return a byte for each post, in `rows` rows of width + 1, followed by padding."""
    stride, states = layout.grid.stride, copy_cell_states(layout, first_row, rows)
    found = vec[u64]([0] * ((rows * stride + 7) // 8))
    for word in range(len(found)):
        found[word] = compute_eight_posts(states, 8 * word, stride, solid)
    return memoryview(found).cast("B")


@final
class Stencil:
    """A table that replaces each post's byte by one of 32 pieces, which are all of one length."""

    def __init__(self, pieces: list[bytes]) -> None:
        self.width: Final[i64] = len(pieces[0])
        self._pieces: Final = b"".join(pieces)
        table = vec[u64]([0] * (32 << 8))
        if self.width in (2, 4, 8):
            words = vec[u64]([int.from_bytes(one, "little") for one in pieces])
            for second in range(i64(32)):
                following = words[second] << u64(8 * self.width) if self.width < 8 else u64(0)
                for first in range(i64(32)):
                    table[second << 8 | first] = words[first] | following
        self._table: Final = table  # for two posts, if their pieces fit in a word; else for one

    def apply(self, keys: memoryview) -> memoryview:
        table = self._table
        if self.width == 8:  # a comprehension compiles to stores without bounds checks
            return memoryview(vec[u64]([table[i64(key)] for key in vec[u8](keys)])).cast("B")
        if self.width in (2, 4):
            pairs = vec[u16](keys.cast("H"))
            if self.width == 4:
                return memoryview(vec[u64]([table[i64(pair)] for pair in pairs])).cast("B")
            return memoryview(vec[u32]([u32(table[i64(pair)]) for pair in pairs])).cast("B")
        canvas, codes = bytearray(len(keys) * self.width), keys.tobytes()
        for column in range(self.width):
            own = self._pieces[column :: self.width].ljust(256)
            canvas[column :: self.width] = codes.translate(own)
        return memoryview(canvas)

    def write(self, out: vec[u64], at: i64, keys: vec[u64]) -> None:  # inline
        """Do as `apply` does, for eight keys to a word, but straight into `out` from byte `at`.

        The pieces must have 2, 4 or 8 bytes, and `at` must be even. Up to 64 bytes after the last
        piece are overwritten.
        """
        # As constants, these numbers let the C compiler unroll the loop and join its two shifts.
        table, width, place = self._table, self.width, at & 7
        if width == 4 and place == 0:
            _write_pieces(table, 4, out, at >> 3, 0, keys)
        elif width == 4 and place == 2:
            _write_pieces(table, 4, out, at >> 3, 16, keys)
        elif width == 4 and place == 4:
            _write_pieces(table, 4, out, at >> 3, 32, keys)
        elif width == 4 and place == 6:
            _write_pieces(table, 4, out, at >> 3, 48, keys)
        elif width == 2:
            _write_pieces(table, 2, out, at >> 3, u64(8 * place), keys)
        else:
            _write_pieces(table, 8, out, at >> 3, u64(8 * place), keys)


def _write_pieces(
    table: vec[u64], width: i64, out: vec[u64], index: i64, shift: u64, keys: vec[u64]
) -> None:  # inline
    """Write from bit `shift` of the word `out[index]`."""
    if len(table) <= _PAIR:  # it never is, but this lets the C compiler drop bounds checks
        return
    carry = out[index] & (u64(1) << shift) - 1
    for key_word in keys:
        eight = i64(key_word)
        for _word in range(width):
            if width == 2:
                word = table[eight & _PAIR] | table[eight >> 16 & _PAIR] << 32
            else:
                word = table[eight & (_PAIR if width == 4 else 31)]
            eight >>= 64 // width
            out[index] = carry | word << shift & _WORD
            carry = word >> 1 >> 63 - shift
            index += 1
    out[index] = carry
