"""Convert an array of tiles into cells. Each tile is one byte: 1 for a wall, and 0 for floor."""

from typing import Final

from librt.vecs import extend, vec
from mypy_extensions import i64, u8, u64

from clew import progress
from clew.core.bits import ABSENT, EAST, NORTH, PASSAGES, SOUTH, WEST, list_directions
from clew.core.flood import Flood
from clew.core.grid import Grid
from clew.core.layout import Gap

_BAND_TILES: Final = 1 << 15  # few enough to stay in the processor's cache
_EACH: Final[u64] = 0x0101010101010101


def make_tile_cells(grid: Grid, walls: bytes) -> vec[u8]:
    """Make one cell for each tile: walls are absent, and adjacent floor is linked."""
    stride, border = grid.stride, b"\1"
    cells = vec[u8]([u8(ABSENT)] * stride, capacity=grid.size + 8)
    rows = max(i64(1), _BAND_TILES // stride)
    for top in range(i64(0), grid.height, rows):
        count = min(rows, grid.height - top)
        lines = [_get_row(grid, walls, y) for y in range(top - 1, top + count + 1)]
        band = memoryview(border + border.join(lines) + border * 9)
        cells = extend(cells, _link_band(band, stride, count * stride))
        progress.report("reading", top, grid.height)
    return extend(cells, vec[u8]([u8(ABSENT)] * (grid.size - len(cells))))


def _get_row(grid: Grid, walls: bytes, y: i64) -> bytes:
    return (
        walls[y * grid.width : (y + 1) * grid.width] if 0 <= y < grid.height else b"\1" * grid.width
    )


def _link_band(band: memoryview, stride: i64, length: i64) -> vec[u8]:
    """Make the cells of `length` tiles after the band's first row, eight to a 64-bit word."""

    def shift(offset: i64) -> vec[u64]:
        return vec[u64](band[stride + offset : stride + offset + (length + 7) // 8 * 8].cast("Q"))

    found = _link_words(shift(0), shift(1), shift(stride), shift(-1), shift(-stride))
    return vec[u8](memoryview(found).cast("B")[:length])


def _link_words(
    own: vec[u64], east: vec[u64], south: vec[u64], west: vec[u64], north: vec[u64]
) -> vec[u64]:
    for index in range(len(own)):
        closed = east[index] | south[index] << SOUTH | west[index] << WEST | north[index] << NORTH
        own[index] = (closed | own[index] * 15) ^ _EACH * 15 | own[index] << 7
    return own


def make_lattice_cells(grid: Grid, walls: bytes) -> tuple[vec[u8], list[Gap]]:
    """Make cells from (2H + 1) x (2W + 1) tiles, and list the open sides that lead to no cell."""
    cells = grid.make_blank_cells()
    across = 2 * grid.width + 1
    for y in range(grid.height):
        row = grid.get_row_start(y)
        for x in range(grid.width):
            tile = (2 * y + 1) * across + 2 * x + 1
            closed = (
                i64(walls[tile + 1]) << EAST
                | i64(walls[tile + across]) << SOUTH
                | i64(walls[tile - 1]) << WEST
                | i64(walls[tile - across]) << NORTH
            )
            cells[row + x] = u8(ABSENT) if walls[tile] else u8(closed ^ 15)
    return cells, seal_gaps(grid, cells)


def seal_gaps(grid: Grid, cells: vec[u8]) -> list[Gap]:
    """Close every passage that leads to no cell, and return those."""
    gaps: list[Gap] = []
    for cell in range(len(cells)):
        if cells[cell] & PASSAGES:
            stray = i64(cells[cell]) & ~grid.find_neighbours_without(cells, cell, ABSENT)
            if stray:
                cells[cell] ^= u8(stray)
                gaps.extend([(cell, direction) for direction in list_directions(stray)])
    return gaps


def has_loose_post(grid: Grid, walls: bytes) -> bool:
    """Whether a wall ends without a post, or a passage has no cell: then it is no lattice."""
    across, down = 2 * grid.width + 1, 2 * grid.height + 1
    for y in range(down):
        for x in range(across):
            tile = y * across + x
            if walls[tile] or x & y & 1:
                continue
            if x & 1 or y & 1:
                away = across if x & 1 else i64(1)
                place, limit = (y, down) if x & 1 else (x, across)
                if (place == 0 or walls[tile - away]) and (
                    place == limit - 1 or walls[tile + away]
                ):
                    return True
            elif (
                not (0 < x < across - 1 and 0 < y < down - 1)
                or walls[tile - 1] | walls[tile + 1] | walls[tile - across] | walls[tile + across]
            ):
                return True
    return False


def remove_reachable(grid: Grid, cells: vec[u8], sources: tuple[int, ...]) -> None:
    flood = Flood(grid, cells)
    flood.spread(sources)
    for cell in range(len(cells)):
        if flood.steps[cell] >= 0:
            cells[cell] = ABSENT


def make_mutual(grid: Grid, cells: vec[u8], is_open: bool) -> None:
    """Open, or else close, each passage that only one of its two cells has."""
    for cell in range(len(cells)):
        for direction in list_directions(i64(cells[cell]) & PASSAGES):
            if not i64(cells[grid.step(cell, direction)]) >> (direction ^ 2) & 1:
                grid.set_wall(cells, cell, direction, is_open)


def remove_outside(grid: Grid, cells: vec[u8], gaps: list[Gap]) -> list[Gap]:
    """Make absent what lies round an outline that is not a rectangle. Return the real gaps.

    The outside is open ground: cells at a corner where no wall meets, and pockets that only
    such cells lead to. Of the rest, the large regions are the maze, and the others its holes.
    """
    for cell, direction in gaps:
        cells[cell] |= u8(1 << direction)
    outside = [cell for cell, _ in gaps if _is_open_ground(grid, cells, cell)]
    while outside:
        cell = outside.pop()
        passages = i64(cells[cell])
        if not passages & ABSENT:
            cells[cell] = ABSENT | PASSAGES
            for direction in list_directions(passages):
                if _is_open_ground(grid, cells, grid.step(cell, direction)):
                    outside.append(grid.step(cell, direction))
    for cell in range(len(cells)):
        if cells[cell] & ABSENT:
            cells[cell] = ABSENT
    gaps = seal_gaps(grid, cells)
    regions = Flood(grid, cells).flood_remaining_regions()
    if not regions:
        return []
    maze = Flood(grid, cells)
    largest = max(regions)[0]
    for size, cell in regions:
        if size == largest or (size * 8 > largest and not _is_open_ground(grid, cells, cell)):
            maze.spread((cell,))
    for cell in range(len(cells)):
        if maze.steps[cell] < 0:
            cells[cell] = ABSENT
    return [gap for gap in gaps if maze.steps[gap[0]] >= 0]


def _is_open_ground(grid: Grid, cells: vec[u8], cell: i64) -> bool:
    if cells[cell] & ABSENT:
        return False
    for first in range(i64(4)):
        second = (first + 1) & 3
        if (
            _is_clear(cells, cell, first)
            and _is_clear(cells, cell, second)
            and _is_clear(cells, grid.step(cell, first), second)
            and _is_clear(cells, grid.step(cell, second), first)
        ):
            return True
    return False


def _is_clear(cells: vec[u8], cell: i64, direction: i64) -> bool:
    return i64(cells[cell]) & (ABSENT | 1 << direction) != 0
