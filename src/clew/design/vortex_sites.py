"""Choose where a maze's vortices lie, and how large they are."""

from math import isqrt
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from clew import progress
from clew.analysis.places import Places
from clew.core.bits import ABSENT, count_directions
from clew.core.layout import Layout
from clew.core.rng import Rng
from clew.design.scattering import spread_points
from clew.design.spirals import Spinner, Twist, Vortex, list_floor_neighbours, list_vortex_cells
from clew.shapes.polygons.grid import TilingGrid
from clew.shapes.polygons.outlines import OUTSIDE

_MARGIN: Final = 2  # corridors round a vortex, so that the route can reach any arm
_SIZE_FOR_A_SIDE: Final = 6  # a vortex in n by n cells of maze has at most so many times n
_TIGHTEST_TURN: Final = 120  # cells; two arms need fewer than this in any even tiling
_CORNERS: Final = 4  # of a cell, at which an eye is tried
_MOST_OVERSIZED: Final = 4  # after so many, no other centre will make that many arms any smaller
_MOST_TRIED_CENTRES: Final = 300


def place_vortices(layout: Layout, count: i64, percent: i64, rng: Rng) -> list[Vortex]:
    """Spread them over about `percent` of the cells. If they do not fit, return as many as do."""
    ground = _Ground(layout)
    room = len(layout.list_cells()) // count
    size = min(room * percent // 100, _SIZE_FOR_A_SIDE * i64(isqrt(room)))
    for quarters in (4, 3, 2):
        if len(found := ground.spread_vortices(count, size * quarters // 4, rng)) == count:
            return found
    found = ground.pack_vortices()
    kept = min(count, len(found))
    return [found[(2 * index + 1) * len(found) // (2 * kept)] for index in range(kept)]


def _list_rim(layout: Layout) -> list[int]:
    """List the cells at the outer wall, or at a hole, whether or not they have a door there."""
    grid, rim = layout.grid, [int(cell) for cell in layout.list_outer_cells()]
    if isinstance(grid, TilingGrid):
        outlines = grid.outlines
        for cell in layout.list_cells():
            polygon = grid.get_polygon(i64(cell))
            for side in range(
                outlines.get_first_side(polygon), outlines.get_first_side(polygon + 1)
            ):
                if outlines.beyond[side] == OUTSIDE:
                    rim.append(int(cell))
    return rim


@final
class _Ground:
    """The cells that a vortex may take: those clear of the rim, the ends and other vortices."""

    def __init__(self, layout: Layout) -> None:
        grid, cells = layout.grid, layout.list_cells()
        self._layout: Final = layout
        self._is_free: Final = vec[u8](bytes(grid.size))
        located = vec[i32]([cells[0]] * grid.size)  # an absent cell has no place of its own
        most_sides: i64 = 0
        for entry in cells:
            located[i64(entry)] = entry
            self._is_free[i64(entry)] = 1
            most_sides = max(most_sides, count_directions(grid.get_sides(i64(entry))))
        # Among triangles it takes two steps to cross a corridor.
        self._margin: Final[i64] = _MARGIN * (2 if most_sides == 3 else 1)
        self._places: Final = Places(grid, located)
        self._spinner: Final = Spinner(grid, self._places, self._is_free)
        ends = [int(layout.start), *layout.finishes]
        self._keep_clear(_list_rim(layout) + ends, self._margin - 1)
        self._free_cells: Final = vec[i32]([c for c in cells if self._is_free[i64(c)]])

    def spread_vortices(self, count: i64, size: i64, rng: Rng) -> list[Vortex]:
        """Stop at the first that has no room."""
        self._clear()
        found: list[Vortex] = []
        if len(self._free_cells) < count:
            return found
        hand = 1 - 2 * rng.below(2)
        sites = spread_points(self._places, self._free_cells, count, rng)
        if count == 1 and self._is_free[self._spinner.hub]:
            sites = [int(self._spinner.hub)]
        for site in sites:
            vortex = self._spin_near(site, size, Twist(3 + rng.below(2), hand, rng.below(_CORNERS)))
            if vortex is None:
                break
            found.append(vortex)
            self._keep_clear(list_vortex_cells(vortex), self._margin)
            hand = -hand
            progress.report("designing", len(found), count)
        return found

    def pack_vortices(self) -> list[Vortex]:
        """Pack the smallest ones in reading order. No seed changes how many these are."""
        self._clear()
        found: list[Vortex] = []
        for cell in self._free_cells:
            hand = 1 - 2 * (len(found) % 2)
            for turn in range(2 * _CORNERS):
                if not self._is_free[i64(cell)]:
                    break
                twist = Twist(2, hand if turn < _CORNERS else -hand, turn)
                if vortex := self._spinner.spin(i64(cell), twist, 0, _TIGHTEST_TURN):
                    found.append(vortex)
                    self._keep_clear(list_vortex_cells(vortex), self._margin)
            progress.report("designing", len(found), 0)
        return found

    def _spin_near(self, site: int, size: i64, twist: Twist) -> Vortex | None:
        """Return the nearest vortex of about that size, or the largest, with the most arms."""
        centres = self._list_near([site], _MOST_TRIED_CENTRES, min(size + 20, _MOST_TRIED_CENTRES))
        if site == self._spinner.hub:
            centres = [site]
        for arms in range(twist.arms, 1, -1):
            best: Vortex | None = None
            largest: i64 = 0
            hopeless = self._spinner.oversized + _MOST_OVERSIZED
            most = size + size // 8 if arms > 2 else max(size, i64(_TIGHTEST_TURN))
            for centre in centres:
                vortex = self._spinner.spin(
                    centre, Twist(arms, twist.hand, twist.corner), size, most
                )
                if vortex is not None and len(list_vortex_cells(vortex)) > largest:
                    best, largest = vortex, len(list_vortex_cells(vortex))
                if 4 * largest > 3 * size or self._spinner.oversized == hopeless:
                    break
            if best is not None:
                return best
        return None

    def _clear(self) -> None:
        for cell in self._free_cells:
            self._is_free[i64(cell)] = 1

    def _keep_clear(self, cells: list[int], steps: i64) -> None:
        for cell in self._list_near(cells, steps, self._layout.grid.size):
            self._is_free[cell] = 0

    def _list_near(self, cells: list[int], steps: i64, enough: i64) -> list[int]:
        """List the cells within so many steps on their floor, through walls, the nearest first."""
        grid, states = self._layout.grid, self._layout.cells
        found, seen, done = cells[:], set(cells), 0
        for _step in range(steps):
            edge, done = found[done:], len(found)
            for cell in edge:
                for other in list_floor_neighbours(grid, cell):
                    if other not in seen and not states[other] & ABSENT:
                        seen.add(other)
                        found.append(other)
            if len(found) >= enough:
                break
        return found
