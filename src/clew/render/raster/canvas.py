"""Blend colours and fill polygons on RGBA pixels with premultiplied alpha."""

from math import ceil
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, u8

from clew import progress

Color = tuple[int, int, int]


@final
class Canvas:
    def __init__(self, pixels: vec[u8], width: i64) -> None:
        self.pixels: Final = pixels
        self.width: Final = width
        self.height: Final[i64] = len(pixels) // 4 // width

    def blend(self, covered: vec[u8], left: i64, top: i64, width: i64, color: Color) -> None:
        """Lay a colour over a box, as far as it covers each pixel."""
        pixels, red, green, blue = self.pixels, i64(color[0]), i64(color[1]), i64(color[2])
        for row in range(max(-top, i64(0)), min(len(covered) // width, self.height - top)):
            for column in range(max(-left, i64(0)), min(width, self.width - left)):
                if share := i64(covered[row * width + column]):
                    at = 4 * ((top + row) * self.width + left + column)
                    _blend_pixel(pixels, at, red, green, blue, share)

    def fill(self, points: vec[float], corners: i64, color: Color) -> None:
        """Fill polygons of equally many corners. Edges are hard, so that no seam shows."""
        pixels, red, green, blue = self.pixels, i64(color[0]), i64(color[1]), i64(color[2])
        for first in range(i64(0), len(points), 2 * corners):
            top = bottom = points[first + 1]
            for at in range(first + 1, first + 2 * corners, 2):
                top, bottom = min(top, points[at]), max(bottom, points[at])
            for row in range(max(i64(top), i64(0)), min(i64(bottom) + 1, self.height)):
                edges = _find_scanline_crossings(
                    points, first, first + 2 * corners, float(row) + 0.5
                )
                for span in range(i64(0), len(edges), 2):
                    for column in range(max(edges[span], i64(0)), min(edges[span + 1], self.width)):
                        _blend_pixel(pixels, 4 * (row * self.width + column), red, green, blue, 255)
            if first // (2 * corners) & 0xFFF == 0xFFF:
                progress.report("drawing", first, len(points))


def _blend_pixel(
    pixels: vec[u8], at: i64, red: i64, green: i64, blue: i64, share: i64
) -> None:  # inline
    rest = 255 - share
    pixels[at] = u8((red * share + i64(pixels[at]) * rest + 127) // 255)
    pixels[at + 1] = u8((green * share + i64(pixels[at + 1]) * rest + 127) // 255)
    pixels[at + 2] = u8((blue * share + i64(pixels[at + 2]) * rest + 127) // 255)
    pixels[at + 3] = u8(share + (i64(pixels[at + 3]) * rest + 127) // 255)


def _find_scanline_crossings(points: vec[float], first: i64, end: i64, y: float) -> vec[i64]:
    """Return the columns at which a scanline enters and leaves a polygon, in order."""
    found = vec[i64]()
    x0, y0 = points[end - 2], points[end - 1]
    for at in range(first, end, 2):
        x1, y1 = points[at], points[at + 1]
        if (y0 > y) != (y1 > y):
            found = append(found, i64(ceil(x0 + (x1 - x0) * (y - y0) / (y1 - y0) - 0.5001)))
            place = len(found) - 1
            while place and found[place] < found[place - 1]:
                found[place], found[place - 1] = found[place - 1], found[place]
                place -= 1
        x0, y0 = x1, y1
    return found
