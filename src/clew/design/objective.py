"""The cost of a maze for a goal: how far it falls short, and how much it gives its route away.

Every figure is a sum over cells, so a swap recounts only the cells that it changes.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from clew.analysis import effort
from clew.analysis.effort import CERTAIN, REAL_DEPTH
from clew.analysis.places import FULL_TURN, Places
from clew.core.bits import ABSENT, count_directions, get_lowest, list_directions
from clew.core.layout import Layout
from clew.design.goals import Goal
from clew.design.route_tree import RouteTree

# What each shortfall costs.
_FOR_A_FORK: Final = 1000
_FOR_A_TEMPTING_FORK: Final = 700
_FOR_A_STEP: Final = 100
_FOR_EFFORT: Final = 10  # for a step's worth
_FOR_A_DECISION: Final = 500
_FOR_A_CELL_TOO_DEEP: Final = 100
_FOR_A_WAYPOINT: Final = 1500
_FOR_A_BUD: Final = 600  # that is all but a real fork
# And each thing that gives the route away, or looks untidy.
_FOR_A_CELL_ON_THE_RIM: Final = 150
_FOR_DIRECTNESS: Final = 20  # for each cell's width that the route lies too near the straight line
_FOR_A_LOPSIDED_CELL: Final = 20
_FOR_A_STRAIGHT_STEP: Final = 80
_FOR_A_STUB: Final = 150  # of one cell; one of two cells costs a third of that
_FOR_A_CROSSROADS: Final = 100

# The sums. Those with a direction have a second one, for the way from the finish.
_FORKS: Final = 0
_BUDS: Final = 1  # how near the shallower ways are to being real forks
_TEMPTING: Final = 2
_EFFORT: Final = 4
_SIDE: Final = 6  # the cells to the right of the route, and then those to its left
_LENGTH: Final = 8
_DECISIONS: Final = 9
_TOO_DEEP: Final = 10
_RIM: Final = 11
_OFFSET: Final = 12  # from the straight line between the ends
_WAYPOINTS: Final = 13
_STRAIGHTS: Final = 14  # cells that the route passes with no turn and no fork
_BLEMISHES: Final = 15
_SUMS: Final = 16

_FULL_BUD: Final = REAL_DEPTH * REAL_DEPTH * REAL_DEPTH * REAL_DEPTH
_CLEARLY: Final = 0.01  # cells nearer or farther


def _measure_miss(value: i64, least: i64, most: i64) -> i64:  # inline
    return max(max(least - value, value - most), i64(0))


@final
class Objective:
    def __init__(self, layout: Layout, tree: RouteTree, goal: Goal) -> None:
        grid, cells = layout.grid, layout.list_cells()
        self._tree: Final = tree
        self._start: Final = layout.start
        self._forks: Final[i64] = goal.forks
        self._tempting: Final[i64] = goal.tempting
        self._deepest: Final[i64] = goal.deepest
        self._waypoints: Final[i64] = len(goal.waypoints)
        self._least_effort: Final = effort.convert_to_effort(goal.score[0])
        self._most_effort: Final = effort.convert_to_effort(goal.score[1])
        self._least_steps: Final[i64] = goal.steps[0]
        self._most_steps: Final[i64] = goal.steps[1]
        self._least_decisions: Final[i64] = goal.decisions[0]
        self._most_decisions: Final[i64] = goal.decisions[1]
        self._cells: Final[i64] = len(cells)
        self._sums: Final = vec[i64]([0] * _SUMS)
        self._saved: Final = vec[i64]([0] * _SUMS)

        self._to_finish: Final = vec[float]([0.0] * grid.size)
        self._to_start: Final = vec[float]([0.0] * grid.size)
        self._offsets: Final = vec[i32]([0] * grid.size)  # in sixteenths of a cell
        self._on_rim: Final = vec[i32]([0] * grid.size)
        self._is_waypoint: Final = vec[i32]([0] * grid.size)
        self._all_offsets: i64 = 0
        self._all_rim: i64 = 0
        self._bearings: Final = vec[i32]([0] * (grid.size * grid.degree))  # of each cell's sides
        self._survey_cells(layout, cells)
        for cell in goal.waypoints:
            self._is_waypoint[cell] = 1
        for entry in cells:
            self._count_cell(i64(entry), 1)

    def _survey_cells(self, layout: Layout, cells: vec[i32]) -> None:
        start, finish = len(cells), len(cells) + 1
        places = Places(
            layout.grid, append(append(cells[:], i32(layout.start)), i32(layout.finishes[0]))
        )
        grid, indices = layout.grid, vec[i32]([0] * layout.grid.size)
        for index in range(len(cells)):
            indices[i64(cells[index])] = i32(index)
        apart = max(places.measure_distance(start, finish), 1.0)
        for index in range(len(cells)):
            cell = i64(cells[index])
            self._to_finish[cell] = places.measure_distance(index, finish)
            self._to_start[cell] = places.measure_distance(index, start)
            self._offsets[cell] = i32(16.0 * abs(places.measure_area(start, finish, index)) / apart)
            self._on_rim[cell] = i32(layout.find_outer_sides(cell) != 0)
            self._all_offsets += i64(self._offsets[cell])
            self._all_rim += i64(self._on_rim[cell])
            for direction in list_directions(
                grid.find_neighbours_without(layout.cells, cell, ABSENT)
            ):
                bearing = places.measure_bearing(index, i64(indices[grid.step(cell, direction)]))
                self._bearings[cell * grid.degree + direction] = i32(bearing)

    def swap(self) -> None:
        """Make the tree's planned swap, and bring the sums up to date."""
        tree, sums, saved = self._tree, self._sums, self._saved
        for index in range(_SUMS):
            saved[index] = sums[index]
        for index in range(tree.count):
            self._count_cell(i64(tree.changed[index]), -1)
        tree.swap()
        for index in range(tree.count):
            self._count_cell(i64(tree.changed[index]), 1)

    def undo_swap(self) -> None:
        sums = self._sums
        self._tree.undo_swap()
        for index in range(_SUMS):
            sums[index] = self._saved[index]

    def measure_shortfall(self) -> i64:
        """Return how far the maze is from its goal; 0 if it meets it."""
        sums = self._sums
        steps = sums[_LENGTH] - 1
        forks = _FOR_A_FORK * max(self._forks - sums[_FORKS], i64(0))
        tempting = max(self._tempting - sums[_TEMPTING], i64(0))
        tempting += max(self._tempting - sums[_TEMPTING + 1], i64(0))
        wrong_ways = min(sums[_EFFORT], sums[_EFFORT + 1])
        total = effort.add_route_effort(wrong_ways, steps, steps * 3 // 5)  # the usual turns
        missed_effort = _measure_miss(total, self._least_effort, self._most_effort)
        decisions = _measure_miss(sums[_DECISIONS], self._least_decisions, self._most_decisions)
        return (
            forks
            - min(sums[_BUDS] * _FOR_A_BUD // _FULL_BUD, forks * 2 // 3)
            + _FOR_A_TEMPTING_FORK * tempting
            + _FOR_A_STEP * _measure_miss(steps, self._least_steps, self._most_steps)
            + (_FOR_EFFORT * missed_effort + CERTAIN - 1) // CERTAIN
            + _FOR_A_DECISION * decisions
            + _FOR_A_CELL_TOO_DEEP * sums[_TOO_DEEP]
            + _FOR_A_WAYPOINT * (self._waypoints - sums[_WAYPOINTS])
        )

    def measure_giveaways(self) -> i64:
        """Return the cost of what lets a solver guess the route, and of untidy corridors."""
        sums = self._sums
        length = sums[_LENGTH]
        # The route may lie at the rim half as often as other cells do, besides its two ends.
        on_rim = sums[_RIM] - 2 - self._all_rim * length // (2 * self._cells)
        near_line = self._all_offsets * 9 // 10 * length // self._cells - sums[_OFFSET]
        # Following one wall walks all the wrong ways on that side, and none on the other.
        lopsided = (self._cells - length) * 2 // 5 - min(sums[_SIDE], sums[_SIDE + 1])
        return (
            _FOR_A_CELL_ON_THE_RIM * max(on_rim, i64(0))
            + _FOR_DIRECTNESS * max(near_line, i64(0)) // 16
            + _FOR_A_LOPSIDED_CELL * max(lopsided, i64(0))
            + _FOR_A_STRAIGHT_STEP * max(sums[_STRAIGHTS] - length * 3 // 10, i64(0))
            + sums[_BLEMISHES]
        )

    def _count_cell(self, cell: i64, sign: i64) -> None:  # inline
        if self._tree.on_route[cell]:
            self._count_route_cell(cell, sign)
        elif count_directions(i64(self._tree.passages[cell])) > 2:
            self._count_junction(cell, sign)

    def _count_junction(self, cell: i64, sign: i64) -> None:
        """Stubs and crossroads look like noise. They cost the same on the route as off it."""
        tree, sums = self._tree, self._sums
        branches = tree.find_branches(cell)
        cost = _FOR_A_CROSSROADS * i64(count_directions(i64(tree.passages[cell])) > 3)
        while branches:
            child = tree.grid.step(cell, get_lowest(branches))
            branches &= branches - 1
            if not tree.on_route[child] and tree.depths[child] < 3:
                cost += _FOR_A_STUB if tree.depths[child] == 1 else _FOR_A_STUB // 3
        sums[_BLEMISHES] += sign * cost

    def _count_route_cell(self, cell: i64, sign: i64) -> None:
        tree, sums = self._tree, self._sums
        sums[_LENGTH] += sign
        sums[_RIM] += sign * i64(self._on_rim[cell])
        sums[_OFFSET] += sign * i64(self._offsets[cell])
        sums[_WAYPOINTS] += sign * i64(self._is_waypoint[cell])
        ways = tree.find_branches(cell)
        if count_directions(ways) == i64(cell != self._start):
            up = i64(tree.ups[cell])
            sums[_STRAIGHTS] += sign * i64(up >= 0 and ways == 1 << tree.grid.back(cell, up))
            return
        self._count_junction(cell, sign)
        sums[_DECISIONS] += sign * i64(tree.ups[cell] >= 0)
        back: i64 = -1
        untried = ways
        while untried:
            if tree.on_route[tree.grid.step(cell, get_lowest(untried))]:
                back = get_lowest(untried)
            untried &= untried - 1
        while ways:
            if get_lowest(ways) != back:
                self._count_wrong_way(cell, get_lowest(ways), back, sign)
            ways &= ways - 1

    def _count_wrong_way(self, cell: i64, direction: i64, back: i64, sign: i64) -> None:  # inline
        """`back` is the direction towards the start. At an end, it or the way up is -1."""
        tree, sums = self._tree, self._sums
        mouth, up = tree.grid.step(cell, direction), i64(tree.ups[cell])
        depth, size = i64(tree.depths[mouth]), i64(tree.sizes[mouth])
        is_between_ends = up >= 0 and back >= 0
        is_real = is_between_ends and depth >= REAL_DEPTH
        sums[_FORKS] += sign * i64(is_real)
        sums[_BUDS] += sign * (depth * depth * depth * depth if depth < REAL_DEPTH else i64(0))
        sums[_TOO_DEEP] += sign * size * i64(depth > self._deepest)
        for journey in range(i64(2)):
            onward = back if journey else up
            if onward >= 0:
                distances = self._to_start if journey else self._to_finish
                wrong, right = distances[mouth], distances[tree.grid.step(cell, onward)]
                lean = effort.measure_lean(wrong, right)
                sums[_EFFORT + journey] += sign * effort.weigh_wrong_way(depth, size, lean)
                # Tempting by any measure: the wrong way leads nearer, and the right one farther.
                is_tempting = wrong + _CLEARLY < distances[cell] < right + _CLEARLY
                sums[_TEMPTING + journey] += sign * i64(is_real and is_tempting)
        if is_between_ends:
            bearings, first = self._bearings, cell * tree.grid.degree
            ahead = bearings[first + up]
            turn = (bearings[first + direction] - ahead) % FULL_TURN
            is_left = turn > (bearings[first + back] - ahead) % FULL_TURN
            sums[_SIDE + i64(is_left)] += sign * size
