"""Draw square mazes as text, a band of rows at a time, so that the whole text is never held."""

from collections.abc import Callable, Iterable, Iterator
from typing import Final, final

from librt.strings import BytesWriter
from mypy_extensions import i64

from clew import progress
from clew.core.layout import Layout
from clew.render.posts import Stencil, compute_eight_posts, compute_posts, copy_cell_states

Piece = Callable[[int], str]  # from a post's key to what stands there and up to the next post

_BAND_BYTES = 100_000  # small enough to stay in the processor's cache
_SMALL: Final = 40_000  # cells; up to here, a string for each line costs more than its letters


@final
class _Pen:
    def __init__(self, piece: Piece) -> None:
        pieces = [piece(post) for post in range(32)]
        highest = ord(max("".join(pieces)))
        self._encoding: Final = (
            "ascii" if highest < 0x80 else "utf-16-le" if highest <= 0xFFFF else "utf-32-le"
        )
        self._letters: Final[i64] = len(pieces[0])
        self.stencil: Final = Stencil([each.encode(self._encoding) for each in pieces])
        self.is_simple: Final = highest < 0x80 and self._letters in (2, 4)

    def draw_lines(self, keys: memoryview, columns: i64, rows: i64) -> list[str]:
        text, pitch = str(self.stencil.apply(keys), self._encoding), columns * self._letters
        return [text[row * pitch : (row + 1) * pitch - self._letters + 1] for row in range(rows)]

    def write_line(
        self, out: BytesWriter, states: bytes, row: i64, columns: i64, solid: bool
    ) -> None:  # inline
        """Append one line straight to the buffer. The pen must be `is_simple`."""
        end = i64(len(out)) + (columns - 1) * self._letters + 1
        for at in range(row * columns, (row + 1) * columns, 8):
            self.stencil.write(out, compute_eight_posts(states, at, columns, solid))
        out.truncate(end)
        out.append(10)


@final
class Lettering:
    """Draws a line through each row of posts, and `cell_height` lines through the cells below."""

    def __init__(self, walls: Piece, cells: Piece, cell_height: i64, solid: bool = False) -> None:
        self._walls: Final = _Pen(walls)
        self._cells: Final = _Pen(cells)
        self._cell_height: Final = cell_height
        self._solid: Final = solid

    def draw_lines(self, layout: Layout) -> Iterator[str]:
        columns, post_rows = layout.grid.width + 1, layout.grid.height + 1
        band = max(i64(1), _BAND_BYTES // (columns * self._walls.stencil.width))
        for first in range(i64(0), post_rows, band):
            rows = min(band, post_rows - first)
            keys = compute_posts(layout, first, rows, self._solid)
            walls = self._walls.draw_lines(keys, columns, rows)
            cells = self._cells.draw_lines(keys, columns, rows) if self._cell_height else walls
            for row in range(rows):
                yield walls[row]
                for _line in range(self._cell_height * i64(first + row < post_rows - 1)):
                    yield cells[row]
            progress.report("writing", first, post_rows)

    def draw_chunks(self, layout: Layout) -> Iterable[str]:
        """Return the same text as `draw_lines`, in pieces of one line or more."""
        columns, height = layout.grid.width + 1, layout.grid.height
        if layout.grid.size > _SMALL or not (self._walls.is_simple and self._cells.is_simple):
            return self.draw_lines(layout)
        out, states = BytesWriter(), copy_cell_states(layout, 0, height + 1)
        for row in range(height + 1):
            self._walls.write_line(out, states, row, columns, self._solid)
            for _line in range(self._cell_height * i64(row < height)):
                self._cells.write_line(out, states, row, columns, self._solid)
        out.truncate(len(out) - 1)
        return [out.getvalue().decode("ascii")]


def join_lines(lines: Iterable[str]) -> str:
    """Join the lines, each with a line end. The text grows in place; `join` would hold it twice."""
    text = ""
    for line in lines:
        text += line
        text += "\n"
    return text
