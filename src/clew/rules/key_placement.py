"""Bar the route with doors, and hide each key down a side branch before its door.

Doors are edges of a spanning tree, so they cut the cells into zones. Any other passage between two
zones would lead round a door, and is closed.
"""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from clew.core.bits import list_directions
from clew.core.flood import Flood
from clew.core.layout import Layout
from clew.core.rng import Rng
from clew.core.rule import DOOR, KEY, Mark
from clew.core.union_find import DisjointSets
from clew.rules.keys import Keys
from clew.rules.sites import Sites

_EARLIER: Final = 0.25  # the chance that a key lies a zone before its door's own


def place_keys(layout: Layout, count: i64, rng: Rng) -> Layout | None:
    """Return None if the route passes too few dead ends."""
    sites = Sites(layout)
    order, parents = _grow_spanning_tree(layout, sites)
    route = _find_shared_route(layout, parents)
    # For each cell: where its branch leaves the route, and how far it is from there.
    forks, depths = vec[i32]([-1] * layout.grid.size), vec[i32]([0] * layout.grid.size)
    for index in range(len(route)):
        forks[route[index]] = i32(index)
    sizes = [0] * len(route)
    for entry in order:
        cell = i64(entry)
        if forks[cell] < 0:
            forks[cell], depths[cell] = forks[i64(parents[cell])], depths[i64(parents[cell])] + 1
            sizes[forks[cell]] += 1
    inner = {int(parent) for parent in parents}
    tips: list[list[int]] = [[] for _ in route]  # the dead ends of each branch, the deepest last
    for entry in order:
        if depths[i64(entry)] and int(entry) not in inner:
            tips[forks[i64(entry)]].append(int(entry))
    doors = _choose_doors(route, sizes, tips, count, sites)
    if not doors:
        return None

    zone_at = [len([door for door in doors if door < index]) for index in range(len(route))]
    cells, grid = layout.cells[:], layout.grid
    for entry in order:
        cell = i64(entry)
        for direction in list_directions(layout.passages(cell)):
            other = grid.step(cell, direction)
            is_in_tree = i64(parents[other]) == cell or i64(parents[cell]) == other
            if not is_in_tree and zone_at[forks[cell]] != zone_at[forks[other]]:
                grid.set_wall(cells, cell, direction, False)

    marks: list[Mark] = []
    used: set[int] = set()
    for number, door in enumerate(doors):
        first_zone = number - i64(rng.chance(_EARLIER))
        free = [n for n in range(door + 1) if tips[n]]
        fork = max(
            [(n not in used, zone_at[n] >= first_zone, int(depths[tips[n][-1]]), n) for n in free]
        )[3]
        marks += [
            Mark(KEY, number, tips[fork].pop()),
            Mark(DOOR, number, route[door], route[door + 1]),
        ]
        used.add(fork)
    return layout.with_cells(cells).with_rule(Keys(grid, marks))


def _grow_spanning_tree(layout: Layout, sites: Sites) -> tuple[vec[i32], vec[i32]]:
    """Return the cells from the start outward, and each one's parent. A room has one way in."""
    flood = Flood(layout.grid, layout.cells)
    flood.spread((layout.start,))
    grid, sets = layout.grid, DisjointSets(layout.grid.size)
    kept = layout.cells[:]
    for stage in range(i64(3)):  # rooms, then shortest ways from the start, then what is left
        for entry in layout.list_cells():
            cell = i64(entry)
            for direction in list_directions(grid.passages(kept, cell)):
                other = grid.step(cell, direction)
                is_inner = sites.is_inside_room(cell, other)
                is_back = flood.steps[cell] > 0 and direction == flood.find_way_back(cell)
                is_forth = (
                    flood.steps[other] > 0 and grid.step(other, flood.find_way_back(other)) == cell
                )
                own = 0 if is_inner else 1 if is_back or is_forth else 2
                if own == stage and other > cell and not sets.join(cell, other):
                    grid.set_wall(kept, cell, direction, False)
    order, parents = vec[i32]([i32(layout.start)]), vec[i32]([0] * grid.size)
    done: i64 = 0
    while done < len(order):
        cell = i64(order[done])
        done += 1
        for direction in list_directions(grid.passages(kept, cell)):
            if (other := grid.step(cell, direction)) != i64(parents[cell]):
                parents[other], order = i32(cell), append(order, i32(other))
    return order, parents


def _find_shared_route(layout: Layout, parents: vec[i32]) -> list[int]:
    """Return the cells from the start for as long as the routes to all finishes agree."""
    shared: list[int] = []
    for finish in layout.finishes:
        way = [finish]
        while parents[way[-1]]:
            way.append(int(parents[way[-1]]))
        way.reverse()
        common = set(shared or way)
        shared = [cell for cell in way if cell in common]
    return shared


def _choose_doors(
    route: list[int],
    sizes: list[int],
    tips: list[list[int]],
    count: i64,
    sites: Sites,
) -> list[int]:
    """Choose the steps of the route to bar, so that the zones are of about one size."""
    possible: list[tuple[int, int, int]] = []  # a step, and the hideouts and cells before it
    hideouts = cells = 0
    most = len(route) // int(count)  # or one vast branch would draw every door to itself
    for index in range(len(route) - 1):
        cell, other = route[index], route[index + 1]
        hideouts, cells = hideouts + len(tips[index]), cells + 1 + min(sizes[index], most)
        if sites.can_hold_mark(cell, other):
            possible.append((index, hideouts, cells))
    doors: list[int] = []
    for number in range(int(count)):
        # Each door needs a dead end for its key before it, and leaves steps for those to come.
        left = [
            each
            for each in possible[: max(len(possible) - (int(count) - 1 - number), 0)]
            if each[1] > number
        ]
        if not left:
            return []
        share = cells * (number + 1) / (int(count) + 0.6)
        doors.append(min([(abs(each[2] - share), each[0]) for each in left])[1])
        possible = [each for each in possible if each[0] > doors[-1]]
    return doors
