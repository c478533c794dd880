"""Braid a designed maze, with loops that lead astray and not to short cuts."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, u32

from clew.analysis.effort import REAL_DEPTH
from clew.core.bits import list_directions
from clew.core.carver import Carver
from clew.core.flood import Flood
from clew.core.layout import Layout
from clew.core.rng import Rng
from clew.design.fixtures import fix_cells
from clew.generators.alterations.braid import find_tight_walls, is_dead_end

_HARMLESS: Final = 2 * REAL_DEPTH  # a loop that wastes so many steps leaves its forks real
_MOST_UPDATES: Final = 2048  # cells for one wall, so that time grows only as the maze does
_FOR_A_TIGHT_LOOP: Final = 6  # it looks like a hole, so it ranks as if it wasted so many fewer


def braid_gently(
    layout: Layout, carver: Carver, rng: Rng, share: float, spared: vec[i32], kept: list[int]
) -> None:
    """Open that share of the dead ends: first those that can do no harm, then the least harmful.

    A cell's `spared` sides open only as a last resort, and the cells in `kept` gain no passage.
    """
    dead_ends = vec[u32]([u32(cell) for cell in layout.list_dead_ends()])
    rng.shuffle(dead_ends)
    remaining: i64 = round(share * float(len(dead_ends)))
    barred = vec[i32]([0] * layout.grid.size)
    fix_cells(layout.grid, barred, kept)
    any_rank = int(-carver.count - _FOR_A_TIGHT_LOOP)
    for turn, least in enumerate([_HARMLESS, REAL_DEPTH, 0, any_rank, any_rank]):
        if remaining <= 0:
            break
        detours = _Detours(layout, carver)
        closed = spared if turn < 4 else barred
        for entry in dead_ends:
            cell = i64(entry)
            if remaining > 0 and is_dead_end(carver, cell):
                direction = detours.choose_wall(cell, i64(closed[cell]), least)
                if direction >= 0:
                    remaining -= 1 + i64(is_dead_end(carver, carver.step(cell, direction)))
                    detours.open_wall(cell, direction)


@final
class _Detours:
    """Each cell's distance from both ends, kept true near each wall that opens."""

    def __init__(self, layout: Layout, carver: Carver) -> None:
        from_start, to_finish = Flood(layout.grid, carver.cells), Flood(layout.grid, carver.cells)
        from_start.spread((layout.start,))
        to_finish.spread(layout.finishes)
        self._carver: Final = carver
        self._start: Final = layout.start
        self._before: Final = from_start.steps
        self._after: Final = to_finish.steps

    def choose_wall(self, cell: i64, closed: i64, least: i64) -> i64:
        """Return the wall whose loop wastes most steps, or -1 if none wastes so many."""
        carver, before, after = self._carver, self._before, self._after
        walls = carver.neighbours(cell) & ~carver.passages(cell) & ~closed
        tight = find_tight_walls(carver, cell, walls)
        best: i64 = -1
        for direction in list_directions(walls):
            other = carver.step(cell, direction)
            through = 1 + min(before[cell] + after[other], before[other] + after[cell])
            detour = i64(through - after[self._start])
            if before[cell] - after[cell] == before[other] - after[other]:  # in one wrong way
                detour = max(detour, _HARMLESS - abs(i64(before[cell] - before[other])))
            rank = min(detour, _HARMLESS) - _FOR_A_TIGHT_LOOP * (tight >> direction & 1)
            if rank >= least:
                best, least = direction, rank + 1
        return best

    def open_wall(self, cell: i64, direction: i64) -> None:
        other = self._carver.carve(cell, direction)
        self._shorten(self._before, cell, other)
        self._shorten(self._after, cell, other)

    def _shorten(self, steps: vec[i32], cell: i64, other: i64) -> None:
        queue = vec[i32]([i32(cell), i32(other)])
        done: i64 = 0
        while done < min(len(queue), i64(_MOST_UPDATES)):
            cell = i64(queue[done])
            done += 1
            for direction in list_directions(self._carver.passages(cell)):
                other = self._carver.step(cell, direction)
                if steps[other] > steps[cell] + 1:
                    steps[other] = steps[cell] + 1
                    queue = append(queue, i32(other))
