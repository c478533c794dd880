"""Draw straight lines in Braille dots. Each character's byte has a bit for each of its dots."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

_BITS: Final = vec[u8]([1, 8, 2, 16, 4, 32, 64, 128])  # two across, and four down
_POINT: Final = 32  # positions have this many binary places
_NEARLY_HALF: Final = 4999 * (1 << _POINT) // 10_000


def draw_dot_lines(ends: vec[i32], columns: i64, rows: i64) -> vec[u8]:
    """Return the characters, row by row. Each line is x0, y0, x1, y1, counted in dots."""
    characters, bits = vec[u8]([0] * (columns * rows)), _BITS
    for at in range(i64(0), len(ends), 4):
        x, y = i64(ends[at]), i64(ends[at + 1])
        across, down = i64(ends[at + 2]) - x, i64(ends[at + 3]) - y
        steps = max(max(abs(across), abs(down)), i64(1))
        x, y = (x << _POINT) + _NEARLY_HALF, (y << _POINT) + _NEARLY_HALF
        across, down = (across << _POINT) // steps, (down << _POINT) // steps
        for _dot in range(steps + 1):
            column, row = x >> _POINT, y >> _POINT
            characters[(row >> 2) * columns + (column >> 1)] |= bits[2 * (row & 3) + (column & 1)]
            x += across
            y += down
    return characters
