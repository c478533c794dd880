"""Write mazes and routes as maze-dataset's tokens, in which a position is (row,column)."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i32, i64, u32, u64

from clew.core.bits import EAST, SOUTH
from clew.core.grid import Grid
from clew.core.layout import Layout
from clew.core.rng import Rng
from clew.render.text.numerals import get_text, pack_word, put_whole, put_word

_BATCH: Final = 2048  # passages; few enough to stay in the processor's cache
_WORDS_FOR_A_CELL: Final = 3  # 24 letters hold any position, and what follows it
_OPEN: Final[u64] = pack_word(b"(")
_COMMA: Final[u64] = pack_word(b",")
_BETWEEN_CELLS: Final[u64] = pack_word(b") <--> ")
_AFTER_PASSAGE: Final[u64] = pack_word(b") ; ")
_AFTER_CELL: Final[u64] = pack_word(b") ")


def format_question(layout: Layout, rng: Rng | None) -> str:
    """Passages are in reading order, or with `rng` in any order and either way round."""
    grid, sides = layout.grid, _list_passages(layout)
    if rng is not None:
        rng.shuffle(sides)
    text = "<ADJLIST_START> "
    for first in range(i64(0), len(sides), _BATCH):
        text += _format_passages(sides[first : first + _BATCH], grid.stride, rng)
    text += (
        f"<ADJLIST_END> <ORIGIN_START> {_format_cell(grid, layout.start)} <ORIGIN_END> "
        f"<TARGET_START> {_format_cell(grid, layout.finishes[0])} <TARGET_END>"
    )
    return text


def format_path(grid: Grid, route: vec[i32]) -> str:
    out = vec[u64]([0] * (_WORDS_FOR_A_CELL * len(route) + 2))
    at: i64 = 0
    for cell in route:
        at = _put_cell(out, at, u32(cell), u32(grid.stride), _AFTER_CELL)
    return f"<PATH_START> {get_text(out, at)}<PATH_END>"


def _list_passages(layout: Layout) -> vec[u32]:
    """Each is twice its cell, and one more if it leads south."""
    cells = layout.cells
    sides = vec[u32]([0] * (2 * len(cells) + 1))
    count: i64 = 0
    for cell in range(len(cells)):
        sides[count] = u32(2 * cell + EAST)
        count += i64(cells[cell]) >> EAST & 1
        sides[count] = u32(2 * cell + SOUTH)
        count += i64(cells[cell]) >> SOUTH & 1
    return sides[:count]


def _format_passages(sides: vec[u32], stride: i64, rng: Rng | None) -> str:
    out = vec[u64]([0] * (2 * _WORDS_FOR_A_CELL * len(sides) + 2))
    at: i64 = 0
    for side in sides:
        near = side >> 1
        far = near + 1 + u32(stride - 1) * (side & 1)
        if rng is not None and rng.draw_bits() & 1:
            near, far = far, near
        at = _put_cell(out, at, near, u32(stride), _BETWEEN_CELLS)
        at = _put_cell(out, at, far, u32(stride), _AFTER_PASSAGE)
    return get_text(out, at)


def _put_cell(out: vec[u64], at: i64, cell: u32, stride: u32, ending: u64) -> i64:  # inline
    at = put_whole(out, put_word(out, at, _OPEN), i64(cell // stride) - 1)
    at = put_whole(out, put_word(out, at, _COMMA), i64(cell % stride) - 1)
    return put_word(out, at, ending)


def _format_cell(grid: Grid, cell: i64) -> str:
    return f"({grid.get_row(cell)},{grid.get_column(cell)})"
