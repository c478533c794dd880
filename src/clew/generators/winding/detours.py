"""Lengthen a path by short detours, which grow like fingers into narrow places."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, u8

from clew.core.bits import list_directions
from clew.core.carver import Carver

_LONGEST: Final = 4  # cells in a detour: round a corner of triangles


def add_detours(carver: Carver, path: vec[i32], figure: vec[u8], may_stray: bool) -> vec[i32]:
    """Each detour takes in cells of the figure; with `may_stray`, as many outside it."""
    is_taken = vec[u8](bytes(carver.grid.size))
    for entry in path:
        is_taken[i64(entry)] = 1
    found = vec[i32]([path[0]])
    ahead = [int(path[len(path) - 1 - n]) for n in range(len(path) - 1)]
    while ahead:
        way = [int(found[len(found) - 1])]
        if _find_detour(carver, way, ahead[-1], is_taken, figure, may_stray):
            for cell in reversed(way[1:]):
                is_taken[cell] = 1
                ahead.append(cell)
        else:
            found = append(found, i32(ahead.pop()))
    return found


def _find_detour(
    carver: Carver, way: list[int], goal: i64, is_taken: vec[u8], figure: vec[u8], may_stray: bool
) -> bool:
    """Extend `way` until it ends beside the goal. Return False if it cannot."""
    for direction in list_directions(carver.neighbours(way[-1])):
        cell = carver.step(way[-1], direction)
        if cell == goal and len(way) > 1:
            if 2 * len([each for each in way[1:] if figure[each]]) >= len(way) - 1:
                return True
        elif len(way) <= _LONGEST and not is_taken[cell] and (may_stray or figure[cell]):
            way.append(cell)
            if way.count(cell) == 1 and _find_detour(
                carver, way, goal, is_taken, figure, may_stray
            ):
                return True
            way.pop()
    return False
