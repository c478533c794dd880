"""The stage that designs a maze for a child: it winds the route, and trims the wrong ways.

A page has far more cells than a small child's few, short wrong ways can fill, and a route through
all the rest would be a chore. So what is trimmed away becomes solid ground.
"""

from itertools import islice
from typing import NamedTuple

from librt.vecs import vec
from mypy_extensions import i32

from clew.analysis.places import Places
from clew.building.abilities import Ability, estimate_ability
from clew.building.region import Region, TooThin
from clew.building.spec import Spec
from clew.core.bits import ABSENT
from clew.core.flood import Flood
from clew.core.layout import Layout
from clew.core.rng import Rng, derive_seed
from clew.design.fixtures import find_fixed_sides
from clew.design.goals import Goal
from clew.design.reshaping import reshape_maze

_FOR_A_CHILD = 1 << 50  # a stream of random numbers, as in `stages.py`
_ATTEMPTS, _CANDIDATES = 24, 4
_CELLS_FOR_A_DECISION, _CELLS_FOR_A_FORK, _CELLS_FOR_A_WAYPOINT = 20, 45, 24
_MOST_WAYPOINTS, _MANY_CELLS = 40, 2000
_SHORT_ROUTE = 36  # steps; a small maze gives more of its cells to reach that
_BRANCHING_AGE = 5  # from which a wrong way may fork again
_FILLING_AGE = 7  # from which wrong ways fill all that the route leaves

Way = list[list[int]]  # the cells that hang from one cell of the route, by their depth


class _Design(NamedTuple):
    layout: Layout
    merit: float


def design_for_age(layout: Layout, spec: Spec, region: Region) -> Layout:
    """Return the most pleasing of the first few designs that have enough decisions."""
    age, seed = spec.age or 0, layout.seed or 0
    attempts = (derive_seed(seed, _FOR_A_CHILD + attempt) for attempt in range(_ATTEMPTS))
    designs = (_try_design(region.place_ends(layout.with_seed(own)), age) for own in attempts)
    is_choosy = age < _FILLING_AGE and region.extent.cells < _MANY_CELLS
    found = [*islice(filter(None, designs), _CANDIDATES if is_choosy else 1)]
    if not found:
        raise TooThin(
            "with paths this wide, the maze has too few forks for this age: "
            "use larger `paper` or a higher `age`"
        )
    return max(found, key=lambda design: design.merit).layout.with_seed(seed)


def _try_design(layout: Layout, age: float) -> _Design | None:
    ability, rng = estimate_ability(age), Rng(derive_seed(layout.seed or 0, _FOR_A_CHILD))
    fewest, most = _count_decisions(ability, len(layout.list_cells()))
    goal = _choose_goal(layout, age, rng)
    layout = reshape_maze(layout, goal, find_fixed_sides(layout), rng)[0]
    route, ways = _list_ways(layout, int(ability.deepest))
    kept = [ways[fork] for fork in _choose_forks(ways[:-1], most)]
    if len(kept) < fewest:
        return None
    # A wrong way of one cell is no choice, and every turn is work for a small hand.
    merit = sum(4 * min(len(way), 3) + len(way) for way in kept) - _count_turns(layout, route) / 2
    if age < _BRANCHING_AGE:
        kept = [_straighten_way(layout, way) for way in kept]
    elif age >= _FILLING_AGE:
        kept.append(ways[-1])
    cells = {*route, *(cell for way in kept for level in way for cell in level)}
    return _Design(_keep_cells(layout, cells), merit)


def _count_turns(layout: Layout, route: list[int]) -> int:
    places = Places(layout.grid, vec[i32](route))
    return sum(places.is_bent(index - 1, index, index + 1) for index in range(1, len(route) - 1))


def _count_decisions(ability: Ability, cells: int) -> tuple[int, int]:
    """Return the fewest and the most. A small maze needs fewer than a whole page does."""
    fewest = int(ability.fewest_decisions)
    return min(fewest, max(cells // _CELLS_FOR_A_DECISION, 2)), int(ability.most_decisions)


def _choose_goal(layout: Layout, age: float, rng: Rng) -> Goal:
    ability = estimate_ability(age)
    cells: int = len(layout.list_cells())
    fewest, most = _count_decisions(ability, cells)
    steps = round(max(ability.route_share * cells, min(_SHORT_ROUTE, 0.6 * cells)))
    forks = min(round(ability.forks), cells // _CELLS_FOR_A_FORK)
    goal = Goal(forks=forks, tempting=forks // 3, steps=(steps, steps * 5 // 4))
    if age >= _FILLING_AGE:
        return goal._replace(decisions=(fewest, most), deepest=int(ability.deepest))
    # Twice the forks that will stay leaves a choice of long ways, all along the route.
    waypoints = _spread_cells(layout, min(cells // _CELLS_FOR_A_WAYPOINT, _MOST_WAYPOINTS), rng)
    return goal._replace(decisions=(fewest, 2 * most + 2), waypoints=waypoints)


def _spread_cells(layout: Layout, count: int, rng: Rng) -> tuple[int, ...]:
    """Choose cells far from each other and from the ends, so that the route visits every part."""
    cells = layout.list_cells()
    places, listed = Places(layout.grid, cells), [int(cell) for cell in cells]
    chosen = [listed.index(layout.start), listed.index(layout.finishes[0])]

    def measure_isolation(index: int) -> float:
        return min(places.measure_distance(index, other) for other in chosen)

    for _ in range(count):
        chosen.append(max((int(rng.below(len(listed))) for _ in range(8)), key=measure_isolation))
    return tuple(sorted({listed[index] for index in chosen[2:]}))


def _list_ways(layout: Layout, deepest: int) -> tuple[list[int], list[Way]]:
    """Return the route, and for each of its cells the wrong ways from there, down to a depth."""
    flood = Flood(layout.grid, layout.cells)
    route = [int(c) for c in flood.trace_route(flood.spread((layout.start,), layout.finishes))]
    seen, ways = set(route), []
    for fork in route:
        way: Way = [[fork]]
        while way[-1] and len(way) <= deepest:
            way.append([c for cell in way[-1] for c in layout.list_linked(cell) if c not in seen])
            seen.update(way[-1])
        ways.append([cells for cells in way[1:] if cells])
    return route, ways


def _choose_forks(ways: list[Way], most: int) -> list[int]:
    """Choose the places on the route that keep their wrong ways: long ones, and far apart."""
    left = [fork for fork, way in enumerate(ways) if way]
    if len(left) <= most:
        return left
    chosen: list[int] = []

    def measure_worth(fork: int) -> int:
        apart = min([fork + 2, *(abs(fork - other) for other in chosen)])
        return sum(map(len, ways[fork])) * len(ways[fork]) * min(apart, len(ways) // most + 1)

    while left and len(chosen) < most:
        chosen.append(max(left, key=measure_worth))
        left.remove(chosen[-1])
    return chosen


def _straighten_way(layout: Layout, way: Way) -> Way:
    """Keep only the corridor to the deepest cell."""
    corridor = [way[-1][:1]]
    for cells in reversed(way[:-1]):
        corridor.append([cell for cell in layout.list_linked(corridor[-1][0]) if cell in cells])
    return corridor[::-1]


def _keep_cells(layout: Layout, kept: set[int]) -> Layout:
    grid, cells = layout.grid, layout.cells[:]
    dropped = [int(cell) for cell in layout.list_cells() if cell not in kept]
    for cell in dropped:
        for other in layout.list_linked(cell):
            grid.set_wall(cells, cell, grid.find_direction(cell, other), False)
    for cell in dropped:
        cells[cell] = ABSENT
    return layout.with_rock().with_cells(cells) if dropped else layout
