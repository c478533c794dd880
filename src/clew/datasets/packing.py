"""Pack many square mazes into flat buffers, so that no Python object is kept for any of them."""

from collections.abc import Callable, Sequence
from typing import Final, final
from zlib import crc32

from librt.vecs import extend, vec
from mypy_extensions import i32, i64, u8, u64

from clew.core.flood import Flood
from clew.core.grid import Grid
from clew.core.layout import Layout
from clew.core.rng import derive_seed, mix_bits


def compute_fingerprint(layout: Layout) -> float:
    """Hash the walls alone to a number from 0 to 1, which decides the maze's split."""
    return float(i64(mix_bits(crc32(bytes(layout.cells))) >> 32)) / 4294967296.0


@final
class Pack:
    """`cells` stacks the mazes into one tall grid, with a row of absent cells between two."""

    def __init__(self, grid: Grid, count: i64, solve: bool, with_fingerprints: bool) -> None:
        self._grid: Final = grid
        self._tiles: Final[i64] = (2 * grid.width + 1) * (2 * grid.height + 1)
        self.cells = vec[u8](capacity=(count + 1) * grid.size)
        self.seeds: Final = vec[u64]([0] * count)
        self.ends: Final = vec[i32]([0] * (4 * count))
        self.steps: Final = vec[i32]([-1] * (count * i64(solve)))
        self.solutions: Final = vec[u8](bytes(count * self._tiles * i64(solve)))
        self.fingerprints: Final = vec[float]([0.0] * (count * i64(with_fingerprints)))

    def fill(self, make: Callable[[int], Layout], seed: int, numbers: Sequence[int]) -> None:
        grid = self._grid
        used = (grid.height + 1) * grid.stride
        for index in range(len(self.seeds)):
            self.seeds[index] = derive_seed(seed, numbers[index])
            layout = make(self.seeds[index])
            is_last = index == len(self.seeds) - 1
            self.cells = extend(self.cells, layout.cells if is_last else layout.cells[:used])
            self._note_end(4 * index, layout.start)
            self._note_end(4 * index + 2, layout.finishes[0])
            if len(self.steps):
                self._solve(index, layout)
            if len(self.fingerprints):
                self.fingerprints[index] = compute_fingerprint(layout)

    def _note_end(self, at: i64, cell: i64) -> None:
        self.ends[at] = i32(self._grid.get_column(cell))
        self.ends[at + 1] = i32(self._grid.get_row(cell))

    def _solve(self, index: i64, layout: Layout) -> None:
        grid, solutions = self._grid, self.solutions
        flood = Flood(grid, layout.cells)
        cell = flood.spread((layout.start,), layout.finishes)
        if not cell:
            return
        self.steps[index] = flood.steps[cell]
        across = 2 * grid.width + 1
        column, row = layout.locate_tile(cell, 2, 2)
        tile = index * self._tiles + i64(row) * across + i64(column)
        solutions[tile] = 1
        while cell != layout.start:
            direction = flood.find_way_back(cell)
            cell = grid.step(cell, direction)
            offset = (1 + (across - 1) * (direction & 1)) * (1 - (direction & 2))
            solutions[tile + offset] = 1
            tile += 2 * offset
            solutions[tile] = 1
