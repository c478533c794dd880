"""Carve a labyrinth: one path through every cell, with no branch."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i32, i64

from clew.core.bits import ABSENT, list_directions
from clew.core.carver import Carver
from clew.core.layout import Layout
from clew.core.rng import Rng
from clew.generators.winding.backbite import BARRED, Winder, bar_dead_ends, carve_along
from clew.generators.winding.necks import find_farthest, wind_through_necks

_ATTEMPTS: Final = 12


def carve(
    carver: Carver, rng: Rng, start: i64, finish: i64, least_percent: i64, may_move_start: bool
) -> bool:
    """Return whether a path was found through at least that share of the cells.

    It ends at `finish`, or beside it, if the cells allow. Cells that it cannot take in, such as
    the corners of a field of triangles, become absent.
    """
    ground = Layout(carver.grid, carver.cells, start, ())
    at_wall = [int(cell) for cell in ground.list_outer_cells()]
    beside = [
        carver.step(finish, direction) for direction in list_directions(carver.neighbours(finish))
    ]
    goals = [
        [int(finish)],
        [int(cell) for cell in beside if ground.find_outer_sides(cell)],
        at_wall,
    ]

    best = vec[i32]()
    for _ in range(_ATTEMPTS):
        states = carver.cells[:]
        wanted = bar_dead_ends(carver, states, (start, finish))
        winder = Winder(carver, states, rng)
        winder.begin(start)
        winder.fill(1.0)
        if winder.length > len(best):
            for cells in goals:
                if winder.steer([cell for cell in cells if states[cell] != BARRED], False):
                    break
            best = winder.finish_path()
        if len(best) == wanted or (len(best) > 2000 and 100 * len(best) > 97 * wanted):
            break
    if 100 * len(best) < least_percent * carver.count and at_wall:
        finish = find_farthest(carver, start, at_wall)
        start = find_farthest(carver, finish, at_wall) if may_move_start else start
        best = wind_through_necks(carver, rng, start, finish)
    if 100 * len(best) < least_percent * carver.count:
        return False
    carve_along(carver, best)
    for cell in ground.list_cells():
        if not carver.passages(i64(cell)) and i64(cell) != start:
            carver.cells[i64(cell)] = ABSENT
    return True
