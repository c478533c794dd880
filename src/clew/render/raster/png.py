"""Encode pixels as a PNG file. This is faster than Pillow, and works where there is no Pillow."""

import struct
import zlib
from collections.abc import Sequence
from functools import cache

import numpy as np

from clew.core.arrays import Array
from clew.render.raster.bitmap import split_bands

_BAND_BYTES = 1 << 22
_FROM_THE_LEFT, _FROM_ABOVE = 1, 2  # the filters that store a pixel's difference from another
_TRUE_COLOR, _PALETTE, _WITH_ALPHA = 2, 3, 6
_ZLIB_HEADER, _ADLER = b"\x78\x01", 65521
_WORTH_REUSING = 3000  # bytes
_HEADER_END = 33  # the signature and the chunk IHDR


def encode(pixels: Array, dpi: float | None = None) -> bytes:
    """`pixels` has red, green and blue, and may have alpha."""
    height, width, channels = pixels.shape
    packer, packed = zlib.compressobj(4, strategy=zlib.Z_RLE), []
    step = max(_BAND_BYTES // (width * channels), 1)
    for top in range(0, height, step):
        band = pixels[top : top + step]
        rows = np.full((len(band), 1 + width * channels), _FROM_THE_LEFT, np.uint8)
        for channel in range(channels):
            own = rows[:, 1 + channel :: channels]
            own[:, 0] = band[:, 0, channel]
            np.subtract(band[:, 1:, channel], band[:, :-1, channel], out=own[:, 1:])
        packed.append(packer.compress(rows.data))
    kind = _WITH_ALPHA if channels == 4 else _TRUE_COLOR
    return _assemble_file(width, height, 8, kind, [], b"".join([*packed, packer.flush()]), dpi)


def encode_blocks(
    tiles: Array, palette: Sequence[Sequence[int]], heights: Array, widths: Array, dpi: float | None
) -> bytes:
    """Encode palette indices, each of which fills so many rows and columns of pixels.

    A row that repeats is stored as its difference from the one above, which is all zeros.
    """
    depth, width = 1 if len(palette) == 2 else 8, int(widths.sum())
    tiles, heights = tiles[heights > 0], heights[heights > 0]
    length = (width * depth + 7) // 8
    same = bytes([_FROM_ABOVE]) + bytes(length)
    packer = zlib.compressobj(1, zlib.DEFLATED, -zlib.MAX_WBITS, strategy=zlib.Z_RLE)

    @cache
    def compress_repeats(count: int) -> bytes:
        """After a full flush, compressed data refers to nothing before it, so it can be reused."""
        return packer.compress(same * count) + packer.flush(zlib.Z_FULL_FLUSH)

    packed, checksum = [_ZLIB_HEADER], 1
    for rows in split_bands(len(tiles), width):
        pixels = tiles[rows].repeat(widths, axis=1)
        pixels = np.packbits(pixels, axis=1) if depth == 1 else pixels
        for row, height in zip(pixels, heights[rows].tolist(), strict=True):
            first = b"\0" + row.tobytes()
            checksum = zlib.adler32(first, checksum)
            packed.append(packer.compress(first))
            if (height - 1) * length < _WORTH_REUSING:
                checksum = zlib.adler32(same * (height - 1), checksum)
                packed.append(packer.compress(same * (height - 1)))
            else:
                checksum = _extend_adler32(checksum, height - 1, len(same))
                packed += [packer.flush(zlib.Z_FULL_FLUSH), compress_repeats(height - 1)]
    packed += [packer.flush(), struct.pack(">I", checksum)]
    colors = b"PLTE" + b"".join(map(bytes, palette))
    return _assemble_file(
        width, int(heights.sum()), depth, _PALETTE, [colors], b"".join(packed), dpi
    )


def _extend_adler32(checksum: int, count: int, length: int) -> int:
    """Add repeated rows to an Adler-32 checksum in one step: only one byte in each is not 0."""
    total, sums = checksum & 0xFFFF, checksum >> 16
    sums += length * (count * total + _FROM_ABOVE * count * (count + 1) // 2)
    return sums % _ADLER << 16 | (total + _FROM_ABOVE * count) % _ADLER


def _assemble_file(
    width: int,
    height: int,
    depth: int,
    kind: int,
    more: list[bytes],
    data: bytes,
    dpi: float | None,
) -> bytes:
    chunks = [b"IHDR" + struct.pack(">IIBBxxx", width, height, depth, kind), *more]
    if dpi:
        chunks.append(b"pHYs" + struct.pack(">IIB", *[round(dpi / 0.0254)] * 2, 1))
    chunks += [b"IDAT" + data[at : at + _BAND_BYTES] for at in range(0, len(data), _BAND_BYTES)]
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(_frame_chunk, (*chunks, b"IEND")))


def add_text(file: bytes, keyword: bytes, text: bytes) -> bytes:
    """Insert a text chunk after a PNG file's header."""
    chunk = _frame_chunk(b"tEXt" + keyword + b"\0" + text)
    return file[:_HEADER_END] + chunk + file[_HEADER_END:]


def _frame_chunk(chunk: bytes) -> bytes:
    return struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
