"""Wind a path through parts that are joined by necks, such as the letters of a word.

A neck is a cell that every way between the two ends must pass. A path cannot come back through it,
so each part is filled before the next is entered.
"""

from typing import Final

from librt.vecs import append, extend, vec
from mypy_extensions import i32, i64, u8

from clew.core.bits import ABSENT, list_directions
from clew.core.carver import Carver
from clew.core.rng import Rng
from clew.generators.winding.backbite import FREE, Winder, measure_steps

_ATTEMPTS: Final = 12  # for each part
_MOST_PARTS: Final = 100  # since the work for each grows with the whole grid


def find_farthest(carver: Carver, source: i64, cells: list[int]) -> i64:
    steps = measure_steps(carver.grid, carver.cells, [source])
    return max([(int(steps[cell]), cell) for cell in cells])[1]


def wind_through_necks(carver: Carver, rng: Rng, start: i64, finish: i64) -> vec[i32]:
    """Return the path's cells, or none if there is no neck or a part cannot be wound."""
    parts = _split_at_necks(carver, _find_shortest_way(carver, start, finish))
    if len(parts) < 2 or len([part for part in parts if len(part) > 2]) > _MOST_PARTS:
        return vec[i32]()
    path = vec[i32]([i32(start)])
    for part in parts:
        leg = vec[i32](part) if len(part) == 2 else _wind_part(carver, rng, part)
        if not len(leg):
            return leg
        path = extend(path, leg[1:])
    return path


def _find_shortest_way(carver: Carver, start: i64, finish: i64) -> vec[i32]:
    steps = measure_steps(carver.grid, carver.cells, [finish])
    way, cell = vec[i32]([i32(start)]), start
    while cell != finish:
        for direction in list_directions(carver.neighbours(cell)):
            if steps[near := carver.step(cell, direction)] < steps[cell]:
                way, cell = append(way, i32(near)), near
                break
    return way


def _split_at_necks(carver: Carver, way: vec[i32]) -> list[list[int]]:
    """List the cells of each part along the way, from the neck before it to the neck after it."""
    places, is_seen = vec[i32]([0] * carver.grid.size), vec[u8](bytes(carver.grid.size))
    for place in range(len(way)):
        places[i64(way[place])], is_seen[i64(way[place])] = i32(place), 1
    parts: list[list[int]] = []
    part: list[int] = []
    reach: i64 = 0  # the farthest place on the way that touches a cell seen so far
    for place in range(len(way) - 1):
        front = [int(way[place])]
        while front:
            part.append(cell := front.pop())
            for direction in list_directions(carver.neighbours(cell)):
                near = carver.step(cell, direction)
                reach = max(reach, i64(places[near]))
                if not is_seen[near]:
                    is_seen[near] = 1
                    front.append(near)
        if reach == place + 1:
            parts.append([*part, int(way[reach])])
            part = []
    return parts


def _wind_part(carver: Carver, rng: Rng, part: list[int]) -> vec[i32]:
    """Return the longest path that is found from the part's first cell to its last."""
    ground = vec[u8]([u8(ABSENT)] * len(carver.cells))
    for cell in part:
        ground[cell] = FREE
    best = vec[i32]()
    for _ in range(_ATTEMPTS):
        winder = Winder(carver, ground[:], rng)
        winder.begin(part[0])
        winder.fill(1.0)
        if winder.steer([part[-1]], True) and winder.length > len(best):
            best = winder.finish_path()
        if len(best) == len(part):
            break
    return best
