"""Open rectangular rooms among the corridors, and leave each only the doors that it needs."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, u32

from clew.core.bits import ABSENT, get_cell, get_direction
from clew.core.carver import Carver
from clew.core.layout import Room
from clew.core.rng import Rng
from clew.core.union_find import DisjointSets
from clew.errors import OptionError
from clew.generators.alterations.pruning import remove_loops

_TRIES: Final = 200
_LONGEST_SIDE: Final = 7


def alter(carver: Carver, rng: Rng, count: i64) -> Carver:
    rooms = _place_rooms(carver, rng, count)
    sets = DisjointSets(len(carver.cells))
    doors = vec[u32]()
    for edge in carver.list_edges(0, len(carver.cells)):
        cell, direction = get_cell(edge), get_direction(edge)
        other = carver.step(cell, direction)
        if rooms[cell] and rooms[other]:
            carver.carve(cell, direction)
        if carver.is_open(cell, direction):
            if rooms[cell] == rooms[other]:
                sets.join(cell, other)
            else:
                doors = append(doors, edge)
    remove_loops(carver, rng, sets, doors)
    return carver


def _place_rooms(carver: Carver, rng: Rng, count: i64) -> vec[bool]:
    """Return which cells are in a room. If the rooms do not fit, try again with smaller ones."""
    longest: i64 = _LONGEST_SIDE
    while longest > 2 and count * (longest + 1) * (longest + 1) > carver.count:
        longest -= 1
    could_fit = 9 * count <= (carver.grid.width + 1) * (carver.grid.height + 1)
    attempts: i64 = 20 if count < 1000 else longest - 1  # with many rooms, luck evens out
    for attempt in range(attempts * i64(could_fit)):
        rooms = vec[bool]([False] * len(carver.cells))
        placed: list[Room] = []
        most = max(longest - attempt, i64(2))
        while len(placed) < count and (room := _place_room(carver, rng, rooms, most)):
            placed.append(room)
        if len(placed) == count:
            carver.rooms = tuple(sorted(placed))
            return rooms
        carver.report_progress()
    raise OptionError(f"{count} rooms do not fit in this maze: ask for fewer, or make it larger")


def _place_room(carver: Carver, rng: Rng, rooms: vec[bool], longest: i64) -> Room | None:
    grid = carver.grid
    shortest: i64 = 3 if longest > 4 else 2
    for _ in range(_TRIES):
        width = shortest + rng.below(longest - shortest + 1)
        height = shortest + rng.below(longest - shortest + 1)
        if width > grid.width or height > grid.height:
            continue
        corner = grid.get_row_start(rng.below(grid.height - height + 1))
        corner += rng.below(grid.width - width + 1)
        inside = _list_block(corner, width, height, grid.stride)
        surround = _list_block(corner - grid.stride - 1, width + 2, height + 2, grid.stride)
        if any(carver.cells[c] & ABSENT for c in inside) or any(rooms[c] for c in surround):
            continue
        for cell in inside:
            rooms[cell] = True
        return int(corner), int(width), int(height)
    return None


def _list_block(corner: i64, width: i64, height: i64, stride: i64) -> list[int]:
    return [corner + y * stride + x for y in range(height) for x in range(width)]
