"""Square mazes as lines of text, a band at a time, so that the whole text is never held."""

from codecs import charmap_decode
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from librt.vecs import vec
from mypy_extensions import i32

from clew import progress
from clew.core.layout import Layout
from clew.drawing.posts import Stencil, posts

Overlay = dict[tuple[int, int], str]  # (column, line) to character

_BAND_BYTES = 100_000  # small enough to stay in the processor's cache


class Pen:
    """One kind of line: `piece(post)` is what stands at a post and up to the next."""

    def __init__(self, piece: Callable[[int], str]) -> None:
        letters = "".join(sorted({letter for post in range(32) for letter in piece(post)}))
        self._letters = "" if letters.isascii() else letters
        self._stencil = Stencil(
            lambda post: bytes(map(letters.index if self._letters else ord, piece(post)))
        )
        self.width = self._stencil.width

    def lines(self, keys: bytes, columns: int, rows: int) -> list[str]:
        view = self._stencil.apply(keys)
        pitch = columns * self.width
        length = pitch - self.width + 1
        starts = range(0, rows * pitch, pitch)
        if self._letters:
            table = self._letters
            return [charmap_decode(view[at : at + length], None, table)[0] for at in starts]
        return [str(view[at : at + length], "latin-1") for at in starts]


class Typeface(NamedTuple):
    walls: Pen  # the line through a row of posts
    cells: Pen | None = None  # the line through the cells below it
    cell_height: int = 1
    solid: bool = False


def lines(layout: Layout, face: Typeface) -> Iterator[str]:
    columns, post_rows = layout.grid.width + 1, layout.grid.height + 1
    band = max(1, _BAND_BYTES // (columns * face.walls.width))
    for first in range(0, post_rows, band):
        rows = min(band, post_rows - first)
        keys = posts(layout, first, rows, face.solid)
        walls = face.walls.lines(keys, columns, rows)
        if face.cells is None:
            yield from walls
        else:
            period = face.cell_height + 1
            mixed = walls * period
            mixed[::period] = walls
            cells = face.cells.lines(keys, columns, rows)
            for line in range(1, period):
                mixed[line::period] = cells
            yield from mixed[: len(mixed) - face.cell_height * (first + rows == post_rows)]
        progress.report("writing", first, post_rows)


def overlaid(plain: Iterable[str], overlay: Overlay) -> Iterable[str]:
    if not overlay:
        return plain
    by_line: dict[int, dict[int, str]] = {}
    for (column, line), letter in overlay.items():
        by_line.setdefault(line, {})[column] = letter
    return (_patched(text, by_line[n]) if n in by_line else text for n, text in enumerate(plain))


def _patched(text: str, letters: Mapping[int, str]) -> str:
    pieces = []
    done = 0
    for column in sorted(letters):
        pieces += [text[done:column], letters[column]]
        done = column + 1
    return "".join(pieces) + text[done:]


def centre(layout: Layout, cell: int, pitch: tuple[int, int]) -> tuple[int, int]:
    """The column and line of a cell's middle, where cells repeat every `pitch` characters."""
    x, y = layout.grid.position(cell)
    return x * pitch[0] + pitch[0] // 2, y * pitch[1] + pitch[1] // 2


def route_overlay(
    layout: Layout, route: vec[i32], pitch: tuple[int, int], letter: str, spacing: int = 1
) -> Overlay:
    """`letter` along the route: on every line, and in every `spacing` columns."""
    overlay: Overlay = {}
    points = [centre(layout, cell, pitch) for cell in route]
    for (x0, y0), (x1, y1) in zip(points, points[1:], strict=False):  # noqa: RUF007
        for x in range(min(x0, x1), max(x0, x1) + 1, spacing):
            for y in range(min(y0, y1), max(y0, y1) + 1):
                overlay[x, y] = letter
    return overlay


def end_overlay(layout: Layout, pitch: tuple[int, int], letters: Sequence[str]) -> Overlay:
    overlay = {centre(layout, cell, pitch): letters[1] for cell in layout.finishes}
    return overlay | {centre(layout, layout.start, pitch): letters[0]}
