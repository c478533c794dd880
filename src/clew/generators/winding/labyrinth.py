"""Carve a labyrinth: one path through every cell, with no branch."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i32, i64

from clew.core.bits import ABSENT, list_directions
from clew.core.carver import Carver
from clew.core.layout import Layout
from clew.core.rng import Rng
from clew.errors import OptionError
from clew.generators.winding.backbite import BARRED, Winder, bar_dead_ends, carve_along

_ATTEMPTS: Final = 12
_LEAST_PERCENT: Final = 90  # of the cells
_OF_AN_OUTLINE: Final = 98  # which would lose its shape


def carve(carver: Carver, rng: Rng, start: i64, finish: i64) -> i64:
    """Return the last cell: `finish` or one beside it if the cells allow. Cells that the path
    cannot take in, such as the corners of a field of triangles, become absent.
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

    is_outline = ground.is_masked or carver.grid.height == 1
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
    if 100 * len(best) < (_OF_AN_OUTLINE if is_outline else _LEAST_PERCENT) * carver.count:
        raise OptionError(
            "no single path through all the cells was found for the `labyrinth`: "
            "make the maze larger, so that no part is only one cell wide"
        )
    carve_along(carver, best)
    for cell in ground.list_cells():
        if not carver.passages(i64(cell)) and i64(cell) != start:
            carver.cells[i64(cell)] = ABSENT
    return i64(best[len(best) - 1])
