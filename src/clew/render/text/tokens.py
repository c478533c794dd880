"""Write mazes and routes as maze-dataset's tokens, in which a position is (row,column)."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64, u32

from clew.core.bits import EAST, SOUTH
from clew.core.grid import Grid
from clew.core.layout import Layout
from clew.core.rng import Rng

_CACHED_CELLS: Final = 20_000


@final
class Vocabulary:
    """The text of each cell and passage of one size of maze, made when it is first needed."""

    def __init__(self, grid: Grid) -> None:
        self._stride: Final = grid.stride
        self._cells: Final = [""] * grid.size
        self._passages: Final = [""] * (2 * grid.size)

    def format_question(self, layout: Layout, rng: Rng | None) -> str:
        """Passages are in reading order, or with `rng` in any order and either way round."""
        cells = layout.cells
        sides = vec[u32]([0] * (2 * len(cells) + 1))
        count: i64 = 0
        for cell in range(len(cells)):
            sides[count] = u32(2 * cell + EAST)
            count += i64(cells[cell]) >> EAST & 1
            sides[count] = u32(2 * cell + SOUTH)
            count += i64(cells[cell]) >> SOUTH & 1
        sides = sides[:count]
        if rng is not None:
            rng.shuffle(sides)
        parts = ["<ADJLIST_START> "]
        for side in sides:
            parts.append(
                self._format_passage(i64(side), rng is not None and rng.draw_bits() & 1 == 1)
            )
        parts.append("<ADJLIST_END> <ORIGIN_START> ")
        parts.append(self._format_cell(layout.start))
        parts.append("<ORIGIN_END> <TARGET_START> ")
        parts.append(self._format_cell(layout.finishes[0]))
        parts.append("<TARGET_END>")
        return "".join(parts)

    def format_path(self, route: vec[i32]) -> str:
        return (
            "<PATH_START> "
            + "".join([self._format_cell(i64(cell)) for cell in route])
            + "<PATH_END>"
        )

    def _format_cell(self, cell: i64) -> str:  # inline
        if not self._cells[cell]:
            self._cells[cell] = f"({cell // self._stride - 1},{cell % self._stride - 1}) "
        return self._cells[cell]

    def _format_passage(self, side: i64, is_backward: bool) -> str:  # inline
        if self._passages[side] and not is_backward:
            return self._passages[side]
        first = self._format_cell(side >> 1)
        second = self._format_cell((side >> 1) + (self._stride if side & 1 else 1))
        if is_backward:
            return f"{second}<--> {first}; "
        self._passages[side] = f"{first}<--> {second}; "
        return self._passages[side]


_cache: Final[dict[tuple[int, int], Vocabulary]] = {}


def get_vocabulary(grid: Grid) -> Vocabulary:
    """Keep the vocabulary of the last small size, since all mazes in a batch have one size."""
    size = (int(grid.width), int(grid.height))
    found = _cache.get(size)
    if found is None:
        found = Vocabulary(grid)
        if grid.size < _CACHED_CELLS:
            _cache.clear()
            _cache[size] = found
    return found
