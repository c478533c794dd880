"""Carve a perfect maze whose solution fills a figure, so that solving it reveals a picture.

The ground round the figure is wound in the same way, so that the two look alike.
"""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, u8, u32

from clew.core.bits import ABSENT, get_cell, get_direction, list_directions, pack_side
from clew.core.carver import Carver
from clew.core.rng import Rng
from clew.core.union_find import DisjointSets
from clew.errors import OptionError
from clew.generators.winding.backbite import (
    BARRED,
    FREE,
    ON_PATH,
    Winder,
    bar_dead_ends,
    carve_along,
)
from clew.generators.winding.detours import add_detours

_LEAST_SHARE: Final = 0.95
_WANTED_SHARE: Final = 0.975  # the cells that are left over are dead ends, as in any maze
_ATTEMPTS: Final = 8
_CHOICES: Final = 4
_GROUND_PATIENCE: Final = 120
_SIDE_DOORS: Final = 0.22  # the share of the figure's outline that is open, so that it is hidden


def carve(
    carver: Carver, rng: Rng, start: i64, finish: i64, figure: vec[u8], regions: list[vec[u8]]
) -> i64:
    """Of a few routes that fill one of the `regions`, the one that strays least is taken."""
    cells = bytes(figure).count(1)
    best, fewest, found = vec[i32](), 0, 0
    for attempt in range(_ATTEMPTS * len(regions)):
        route = _wind_route(carver, rng, start, finish, regions[attempt % len(regions)])
        for may_stray in [False, True] if len(route) else []:
            route = add_detours(carver, route, figure, may_stray)
            covered = len([cell for cell in route if figure[i64(cell)]])
            if covered >= _LEAST_SHARE * cells:
                if not found or len(route) - covered < fewest:
                    best, fewest = route, len(route) - covered
                found += 1
                break
        if found == _CHOICES:
            break
    if not found:
        raise OptionError(
            "the picture to `reveal` is too detailed for so few cells: make the maze larger"
        )
    _carve_surroundings(carver, rng, best)
    return finish


def _wind_route(carver: Carver, rng: Rng, start: i64, finish: i64, region: vec[u8]) -> vec[i32]:
    """Fill the nearest part that is left, and leave it towards the next. Empty if that fails."""
    grid, route = carver.grid, vec[i32]()
    states, is_taken = carver.cells[:], vec[u8](bytes(grid.size))
    for cell in range(grid.size):
        states[cell] |= u8(BARRED * i64(region[cell] == 0 or cell == finish))
    is_taken[finish] = 1
    smallest = max(4, bytes(region).count(1) // 300)
    winder = Winder(carver, states, rng)
    winder.begin(start)
    while True:
        bar_dead_ends(carver, states, ())
        targets = _list_large_components(carver, states, smallest)
        exits = _search_towards_path(carver, rng, states, is_taken, targets, 3)[1]
        if not exits:
            targets = [finish]
            exits = _search_towards_path(carver, rng, states, is_taken, targets, 3)[1]
        winder.steer(exits, True)
        targets = [cell for cell in targets if states[cell] != ON_PATH] or [finish]
        onward, exits = _search_towards_path(carver, rng, states, is_taken, targets, grid.size)
        if not exits:
            return vec[i32]()
        winder.retreat_to(exits)
        for cell in map(int, winder.finish_path()):
            route, is_taken[cell] = append(route, i32(cell)), 1
        cell = i64(onward[i64(route[len(route) - 1])])
        while i64(onward[cell]) != cell:
            route, is_taken[cell], states[cell] = append(route, i32(cell)), 1, BARRED
            cell = i64(onward[cell])
        if cell == finish:
            return append(route, i32(finish))
        winder.begin(cell)
        winder.fill(_WANTED_SHARE)


def _list_large_components(carver: Carver, states: vec[u8], smallest: i64) -> list[int]:
    """List the free cells whose connected component has at least `smallest` cells."""
    grid, sets = carver.grid, DisjointSets(carver.grid.size)
    free = [cell for cell in range(grid.size) if states[cell] == FREE]
    for cell in free:
        for direction in list_directions(
            grid.find_neighbours_without(states, cell, ABSENT | BARRED | ON_PATH)
        ):
            sets.join(cell, grid.step(cell, direction))
    sizes = vec[i32]([0] * grid.size)
    for cell in free:
        sizes[sets.find_root(cell)] += 1
    return [int(cell) for cell in free if i64(sizes[sets.find_root(cell)]) >= smallest]


def _search_towards_path(
    carver: Carver,
    rng: Rng,
    states: vec[u8],
    is_taken: vec[u8],
    targets: list[int],
    rounds_left: i64,
) -> tuple[vec[i32], list[int]]:
    """Search out from the targets. Return each cell's step towards them, and the cells of the
    path that is being wound which it meets in so many rounds from the first.
    """
    onward = vec[i32]([0] * carver.grid.size)
    for target in targets:
        onward[target] = i32(target)
    front = targets
    exits: list[int] = []
    while front and rounds_left:
        last, front = front, []
        for cell in last:
            for direction in list_directions(carver.neighbours(cell)):
                near = carver.step(cell, direction)
                if not onward[near] and not is_taken[near]:
                    onward[near] = i32(cell)
                    found = exits if states[near] == ON_PATH else front
                    found.insert(rng.below(len(found) + 1), near)  # so that the way is not straight
        rounds_left -= i64(bool(exits))
    return onward, exits


def _carve_surroundings(carver: Carver, rng: Rng, route: vec[i32]) -> None:
    """Run Kruskal's algorithm: the route first, then doors off it, other paths, and the rest."""
    grid, sets = carver.grid, DisjointSets(carver.grid.size)
    states, on_route = carver.cells[:], vec[u8](bytes(carver.grid.size))
    carve_along(carver, route)
    for entry in route:
        states[i64(entry)], on_route[i64(entry)] = BARRED, 1
        sets.join(i64(entry), i64(route[0]))
    every = carver.list_edges(0, grid.size)
    rng.shuffle(every)
    doors, has_door = vec[u32](), vec[u8](bytes(grid.size))
    for edge in every:
        cell, other = get_cell(edge), carver.step(get_cell(edge), get_direction(edge))
        if on_route[cell] != on_route[other] and rng.chance(_SIDE_DOORS):
            doors, has_door[cell], has_door[other] = append(doors, edge), 1, 1

    # A path that has two doors is cut beside one of them, which leaves only one dead end.
    links, links_at_doors = vec[u32](), vec[u32]()
    winder = Winder(carver, states, rng)
    for edge in every:
        if not states[get_cell(edge)] & (ABSENT | BARRED):
            winder.begin(get_cell(edge))
            winder.wander(4)
            winder.wander(min(8 * winder.length, i64(_GROUND_PATIENCE)))
            path = winder.finish_path()
            for index in range(len(path) - 1):
                cell = i64(path[index])
                link = pack_side(cell, grid.find_direction(cell, i64(path[index + 1])))
                if has_door[cell]:
                    links_at_doors = append(links_at_doors, link)
                else:
                    links = append(links, link)
    for edges in [doors, links, links_at_doors, every]:
        for edge in edges:
            if sets.join(get_cell(edge), carver.step(get_cell(edge), get_direction(edge))):
                carver.carve(get_cell(edge), get_direction(edge))
