"""Square mazes as lines of text, a band at a time, so that the whole text is never held."""

from codecs import charmap_decode
from collections.abc import Callable, Iterable, Iterator
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u16

from clew import progress
from clew.core.layout import Layout
from clew.render.posts import Stencil, posts

Piece = Callable[[int], str]  # from a post's key to what stands there and up to the next post

_BAND_BYTES = 100_000  # small enough to stay in the processor's cache


@final
class _Pen:
    def __init__(self, piece: Piece) -> None:
        letters = "".join({letter for post in range(32) for letter in piece(post)})
        self._letters: Final = "" if letters.isascii() else letters
        code: Callable[[str], int] = letters.index if self._letters else ord
        self.stencil: Final = Stencil([bytes(map(code, piece(post))) for post in range(32)])

    def lines(self, pairs: vec[u16], columns: i64, rows: i64) -> list[str]:
        codes, width = self.stencil.apply(pairs), self.stencil.width
        text = (
            charmap_decode(codes, None, self._letters)[0] if self._letters else str(codes, "ascii")
        )
        pitch = columns * width
        return [text[row * pitch : (row + 1) * pitch - width + 1] for row in range(rows)]


@final
class Lettering:
    """A line through each row of posts, and `cell_height` lines through the cells below it."""

    def __init__(self, walls: Piece, cells: Piece, cell_height: i64, solid: bool = False) -> None:
        self._walls: Final = _Pen(walls)
        self._cells: Final = _Pen(cells)
        self._cell_height: Final = cell_height
        self._solid: Final = solid

    def lines(self, layout: Layout) -> Iterator[str]:
        columns, post_rows = layout.grid.width + 1, layout.grid.height + 1
        band = max(i64(1), _BAND_BYTES // (columns * self._walls.stencil.width))
        for first in range(i64(0), post_rows, band):
            rows = min(band, post_rows - first)
            pairs = posts(layout, first, rows, self._solid)
            walls = self._walls.lines(pairs, columns, rows)
            cells = self._cells.lines(pairs, columns, rows) if self._cell_height else walls
            for row in range(rows):
                yield walls[row]
                for _line in range(self._cell_height * i64(first + row < post_rows - 1)):
                    yield cells[row]
            progress.report("writing", first, post_rows)


def joined(lines: Iterable[str]) -> str:
    """Each line and a line end. The text grows in place: one join would hold it twice."""
    text = ""
    for line in lines:
        text += line
        text += "\n"
    return text
