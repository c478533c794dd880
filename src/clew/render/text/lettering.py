"""Draw square mazes as text, a band of rows at a time, so that the whole text is never held."""

from collections.abc import Callable, Iterable, Iterator
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u64

from clew import progress
from clew.core.layout import Layout
from clew.render.posts import Stencil, compute_eight_posts, compute_posts, copy_cell_states

Piece = Callable[[int], str]  # from a post's key to what stands there and up to the next post

_BAND_BYTES: Final = 100_000  # small enough to stay in the processor's cache
_LINE_END: Final[u64] = 10


@final
class Lettering:
    """Draws a line through each row of posts, and `cell_height` lines through the cells below."""

    def __init__(self, walls: Piece, cells: Piece, cell_height: i64, solid: bool = False) -> None:
        pieces = [piece(post) for piece in (walls, cells) for post in range(32)]
        highest = ord(max("".join(pieces)))
        self._encoding: Final = (
            "latin-1" if highest <= 0xFF else "utf-16-le" if highest <= 0xFFFF else "utf-32-le"
        )
        encoded = [piece.encode(self._encoding) for piece in pieces]
        self._walls: Final = Stencil(encoded[:32])
        self._cells: Final = Stencil(encoded[32:])
        self._letters: Final[i64] = len(pieces[0])
        self._letter_bytes: Final[i64] = self._walls.width // self._letters
        self._cell_height: Final = cell_height
        self._solid: Final = solid

    def draw_lines(self, layout: Layout) -> Iterator[str]:
        columns, post_rows = layout.grid.width + 1, layout.grid.height + 1
        band = max(i64(1), _BAND_BYTES // (columns * self._walls.width))
        for first in range(i64(0), post_rows, band):
            rows = min(band, post_rows - first)
            keys = compute_posts(layout, first, rows, self._solid)
            walls = self._cut_lines(self._walls.apply(keys), columns, rows)
            cells = walls
            if self._cell_height:
                cells = self._cut_lines(self._cells.apply(keys), columns, rows)
            for row in range(rows):
                yield walls[row]
                for _line in range(self._cell_height * i64(first + row < post_rows - 1)):
                    yield cells[row]
            progress.report("writing", first, post_rows)

    def _cut_lines(self, encoded: memoryview, columns: i64, rows: i64) -> list[str]:
        text, pitch = str(encoded, self._encoding), columns * self._letters
        return [text[row * pitch : (row + 1) * pitch - self._letters + 1] for row in range(rows)]

    def draw_chunks(self, layout: Layout) -> Iterable[str]:
        """Return the same text as `draw_lines`, but faster, in pieces of one line or more."""
        width, post_rows = self._walls.width, layout.grid.height + 1
        if width != 2 and width != 4 and width != 8:
            return self.draw_lines(layout)
        row_bytes = layout.grid.stride * width * (self._cell_height + 1)
        band = max(i64(1), _BAND_BYTES // row_bytes)
        if band < post_rows and self._cell_height > 1:  # to repeat a finished line costs less
            return self.draw_lines(layout)
        out = vec[u64]([0] * (min(band, post_rows) * row_bytes // 8 + 10))
        if band < post_rows:
            return self._draw_bands(layout, band, out)
        size = self._write_band(layout, 0, post_rows, out)
        return [str(out, self._encoding)[: size // self._letter_bytes]]

    def _draw_bands(self, layout: Layout, band: i64, out: vec[u64]) -> Iterator[str]:
        post_rows, encoded = layout.grid.height + 1, memoryview(out).cast("B")
        for first in range(i64(0), post_rows, band):
            size = self._write_band(layout, first, min(band, post_rows - first), out)
            yield str(encoded[:size], self._encoding)
            progress.report("writing", first, post_rows)

    def _write_band(self, layout: Layout, first: i64, rows: i64, out: vec[u64]) -> i64:
        """Write the lines of these rows of posts. Return their size, without the last line end."""
        columns, states = layout.grid.stride, copy_cell_states(layout, first, rows)
        pitch = (columns - 1) * self._walls.width + 2 * self._letter_bytes
        cell_rows = min(rows, layout.grid.height - first)
        keys = vec[u64]([0] * ((columns + 7) // 8))
        walls, cells, solid = self._walls, self._cells, self._solid
        at: i64 = 0
        for row in range(rows):
            for word in range(len(keys)):
                keys[word] = compute_eight_posts(states, row * columns + 8 * word, columns, solid)
            for line in range(1 + self._cell_height * i64(row < cell_rows)):
                (cells if line else walls).write(out, at, keys)
                at += pitch
                _end_line(out, at - self._letter_bytes)
        return at - self._letter_bytes


def _end_line(out: vec[u64], at: i64) -> None:  # inline
    shift = u64(8 * (at & 7))
    out[at >> 3] = out[at >> 3] & (u64(1) << shift) - 1 | _LINE_END << shift
