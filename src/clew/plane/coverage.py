"""Rasterise lines and areas with anti-aliasing: each pixel gets the share of it that is covered."""

from math import ceil, sqrt
from typing import Final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from clew import progress

_SLICES: Final = 8  # of each row of pixels
_SHADES: Final = 32  # in one slice


def rasterise_lines(lines: vec[float], radius: float, width: i64, height: i64) -> vec[u8]:
    """`lines` holds x0, y0, x1, y1 for each line, in pixels. Their ends are round."""
    pixels = vec[u8](bytes(width * height))
    for at in range(i64(0), len(lines), 4):
        _draw_line(pixels, width, lines[at], lines[at + 1], lines[at + 2], lines[at + 3], radius)
        if at & 0x3FFF == 0:
            progress.report("drawing", at, len(lines))
    return pixels


def _draw_line(
    pixels: vec[u8], width: i64, x0: float, y0: float, x1: float, y1: float, radius: float
) -> None:
    dx, dy = x1 - x0, y1 - y0
    inverse = 1.0 / max(dx * dx + dy * dy, 1e-12)
    reach = radius + 0.5
    top = max(i64(min(y0, y1) - reach), i64(0))
    bottom = min(i64(max(y0, y1) + reach) + 1, len(pixels) // width)
    for row in range(top, bottom):
        y = float(row) + 0.5 - y0
        first, last = 0.0, dx
        if abs(dy) > 1.0:  # only the part of the line near this row
            first, last = dx * _clamp((y - reach) / dy), dx * _clamp((y + reach) / dy)
        left = max(i64(x0 + min(first, last) - reach), i64(0))
        right = min(i64(x0 + max(first, last) + reach) + 1, width)
        for column in range(left, right):
            x = float(column) + 0.5 - x0
            along = _clamp((x * dx + y * dy) * inverse)
            off_x, off_y = x - along * dx, y - along * dy
            covered = u8(i64(255.0 * _clamp(reach - sqrt(off_x * off_x + off_y * off_y)) + 0.5))
            if covered > pixels[row * width + column]:
                pixels[row * width + column] = covered


def rasterise_area(lines: vec[float], width: i64, height: i64) -> vec[u8]:
    """Fill what the lines wind round. They may pass above or below the pixels, but not beside."""
    stride = width + 2
    changes = vec[i32]([0] * (stride * height))
    for at in range(i64(0), len(lines), 4):
        x0, y0, x1, y1 = lines[at], lines[at + 1] * _SLICES, lines[at + 2], lines[at + 3] * _SLICES
        sign: i64 = 1 if y1 > y0 else -1
        first, end = i64(ceil(min(y0, y1) - 0.5)), i64(ceil(max(y0, y1) - 0.5))
        for level in range(max(first, i64(0)), min(end, height * _SLICES)):
            x = x0 + (x1 - x0) * (float(level) + 0.5 - y0) / (y1 - y0)
            place = level // _SLICES * stride + i64(x)
            beyond = i64((x - float(i64(x))) * _SHADES + 0.5)
            changes[place] += i32(sign * (_SHADES - beyond))
            changes[place + 1] += i32(sign * beyond)
    pixels = vec[u8](bytes(width * height))
    for row in range(height):
        total: i64 = 0
        for column in range(width):
            total += i64(changes[row * stride + column])
            pixels[row * width + column] = u8(min(max(total, -total), i64(255)))
    return pixels


def _clamp(value: float) -> float:
    return min(max(value, 0.0), 1.0)
