"""Lead a maze's route through its vortices, along the corridors that it has where it can.

The route is kept as legs, each from an end or a vortex to the next. A vortex joins it by two
ways, from two of its doorsteps to one leg, and the part of that leg between them is dropped.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, u8

from clew.core.bits import ABSENT, get_lowest
from clew.core.layout import Layout
from clew.design.spirals import Passage

_RELUCTANT: Final = 1000  # steps that the first route will walk to spare one wall
_WALL_COSTS: Final = (24, 4, 1)  # a straighter way is less likely to shut the second one in
_ANY_LEG: Final = -1
_LOW: Final = 0xFFFFFFFF


@final
class Route:
    """A way may begin in a cell that `is_barred`, but none enters it."""

    def __init__(self, layout: Layout, is_barred: vec[u8]) -> None:
        size = layout.grid.size
        self._layout: Final = layout
        self._is_barred: Final = is_barred
        self._legs: Final[list[list[int]]] = [[]]  # 0 stands for no leg
        self._leg_at: Final = vec[i32]([0] * size)
        self._searches: Final = vec[i32]([0] * size)  # the last one that reached each cell
        self._previous: Final = vec[i32]([0] * size)
        self._search: i64 = 0

    def join_ends(self) -> bool:
        """Find the first leg. Return False if the vortices leave no way between the ends."""
        layout = self._layout
        if layout.is_finish(layout.start):
            return True
        self._add_leg(list(layout.finishes))
        way = self._find_way(layout.start, _ANY_LEG, _RELUCTANT)
        self._drop_leg(1)
        self._add_leg(way)
        return bool(way)

    def pass_through(self, pairs: list[tuple[int, int]]) -> i64:
        """Take a detour by the first pair of doorsteps that allows one. Return its index, or -1."""
        for wall_cost in _WALL_COSTS:
            for index, (one, other) in enumerate(pairs):
                if self._take_detour(one, other, wall_cost):
                    return index
        return -1

    def bar(self, cell: i64) -> None:
        self._is_barred[cell] = 1

    def list_passages(self) -> list[Passage]:
        return [(leg[at - 1], leg[at]) for leg in self._legs for at in range(1, len(leg))]

    def _take_detour(self, one: int, other: int, wall_cost: i64) -> bool:
        first = self._find_way(one, _ANY_LEG, wall_cost)
        if not first:
            return False
        number = i64(self._leg_at[first[-1]])
        for cell in first[1:]:
            self._is_barred[cell] = 1
        second = self._find_way(other, number, wall_cost)
        for cell in first[1:]:
            self._is_barred[cell] = 0
        if not second:
            return False
        leg = self._drop_leg(number)
        if leg.index(first[-1]) > leg.index(second[-1]):
            first, second = second, first
        self._add_leg(leg[: leg.index(first[-1])] + first[::-1])
        self._add_leg(second + leg[leg.index(second[-1]) + 1 :])
        return True

    def _add_leg(self, cells: list[int]) -> None:
        for cell in cells:
            self._leg_at[cell] = i32(len(self._legs))
        self._legs.append(cells)

    def _drop_leg(self, number: i64) -> list[int]:
        cells = self._legs[number]
        self._legs[number] = []
        for cell in cells:
            self._leg_at[cell] = 0
        return cells

    def _find_way(self, source: i64, leg: i64, wall_cost: i64) -> list[int]:
        """Return the cheapest way to that leg that crosses no other, or an empty list.

        This is Dijkstra's search. A step has one of two costs, so two queues do for a heap.
        An entry is the cost so far, then a cell, then the direction of the step out of it.
        """
        grid, cells = self._layout.grid, self._layout.cells
        searches, previous, is_barred = self._searches, self._previous, self._is_barred
        self._search += 1
        search = i32(self._search)
        walks, breaches = vec[i64](), vec[i64]()
        walked: i64 = 0
        breached: i64 = 0
        cost: i64 = 0
        cell = source
        searches[cell] = search
        while not self._leg_at[cell]:
            sides = grid.find_neighbours_without(cells, cell, ABSENT)
            while sides:
                direction = get_lowest(sides)
                sides &= sides - 1
                other = grid.step(cell, direction)
                if searches[other] == search or is_barred[other]:
                    continue
                if self._leg_at[other] and leg != _ANY_LEG and i64(self._leg_at[other]) != leg:
                    continue
                if grid.passages(cells, cell) >> direction & 1:
                    walks = append(walks, (cost + 1) << 32 | cell << 4 | direction)
                else:
                    breaches = append(breaches, (cost + wall_cost) << 32 | cell << 4 | direction)
            while searches[cell] == search:
                can_walk, can_breach = walked < len(walks), breached < len(breaches)
                if can_walk and not (can_breach and breaches[breached] < walks[walked]):
                    entry = walks[walked]
                    walked += 1
                elif can_breach:
                    entry = breaches[breached]
                    breached += 1
                else:
                    return []
                cost, other = entry >> 32, (entry & _LOW) >> 4
                cell = grid.step(other, entry & 15)
            searches[cell], previous[cell] = search, i32(other)
        way = [int(cell)]
        while cell != source:
            cell = i64(previous[cell])
            way.append(int(cell))
        return way[::-1]
