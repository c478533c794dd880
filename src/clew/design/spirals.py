"""Grow the arms of one vortex outward from its centre, on cells of any shape.

The arms begin as pieces of a small ring, the eye. Each then keeps one hand on what is there
already, and so runs along the outside of the arm ahead. Here four arms wind clockwise:

    c d d d d d
    c d a a a a
    c d A B b a      A to D are the eye.
    c d D C b a
    c c c c b a
    b b b b b a
"""

from typing import Final, NamedTuple, final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from clew.analysis.places import Places
from clew.core.bits import list_directions
from clew.core.grid import Grid
from clew.design.scattering import find_middle
from clew.shapes import get_shape

_TURN: Final = 4.0  # angles are in quarter turns
_FLAT: Final = 0b1111  # the directions that are no stairs
_LONGEST_EYE: Final = 12
_CELLS_FOR_A_STUB: Final = 8  # at the least, since more stubs would hide the spiral

Passage = tuple[int, int]  # two neighbouring cells


class Twist(NamedTuple):
    arms: int
    hand: int  # 1 if they wind outward clockwise, or else -1
    corner: int  # which of the centre's corners the eye lies round


class Vortex(NamedTuple):
    arms: list[list[int]]  # each from the eye outward
    doorsteps: list[int]  # the cell outside that each arm leads to
    links: list[Passage]  # in the eye; the one at `i` would join arm `i` to the next
    stubs: list[Passage]  # from an arm into a gap that uneven cells left, a cell at a time


def list_vortex_cells(vortex: Vortex) -> list[int]:
    return [cell for arm in vortex.arms for cell in arm] + [cell for _, cell in vortex.stubs]


def list_arm_passages(vortex: Vortex) -> list[Passage]:
    """List every passage that does not join one arm to another."""
    passages = vortex.stubs[:]
    for arm, doorstep in zip(vortex.arms, vortex.doorsteps, strict=True):
        passages += zip(arm, [*arm[1:], doorstep], strict=True)
    return passages


def list_floor_neighbours(grid: Grid, cell: i64) -> list[int]:
    """List the cells beside this one on its floor, absent ones too."""
    sides = grid.get_sides(cell) & _FLAT if grid.levels > 1 else grid.get_sides(cell)
    return [int(grid.step(cell, direction)) for direction in list_directions(sides)]


@final
class Spinner:
    """`places` is indexed by cell. No vortex takes a cell for which `is_free` has 0."""

    def __init__(self, grid: Grid, places: Places, is_free: vec[u8]) -> None:
        self._grid: Final = grid
        self._places: Final = places
        self._is_free: Final = is_free
        self._takers: Final = vec[i32]([0] * grid.size)  # the last attempt that took each cell
        # A circle's middle cell, or 0. An eye lies round it, so that the arms follow the rings.
        self.hub: Final[i64] = grid.get_row_start(0) if get_shape(grid).is_round else i64(0)
        self.oversized: i64 = 0  # attempts that had room, but needed too many cells for a turn
        self._attempt: i64 = 0
        self._hand = 1.0

    def spin(self, centre: i64, twist: Twist, least: i64, most: i64) -> Vortex | None:
        """Grow the arms until each has made a turn, and on to `least` cells if there is room.

        Return None if the turn needs more room, or more than `most` cells.
        """
        self._attempt += 1
        self._hand, count = float(twist.hand), twist.arms
        eye = self._trace_eye(centre, twist)
        if not eye:
            return None
        x, y = find_middle(self._places, eye)
        cuts = [len(eye) * arm // count for arm in range(count + 1)]
        arms = [eye[cuts[arm] : cuts[arm + 1]] for arm in range(count)]
        links: list[Passage] = [(eye[cut - 1], eye[cut % len(eye)]) for cut in cuts[1:]]
        for cell in [int(centre), *eye]:
            self._takers[cell] = i32(self._attempt)
        angles = [0.0] * count
        stubs: list[Passage] = []
        size: i64 = len(eye)
        while size < (most if min(angles) < _TURN else least):
            index = angles.index(min(angles))  # so that no arm catches up with the next
            arm = arms[index]
            head = arm[-1]
            onward = self._list_onward(arm, eye)
            if onward and not self._is_free[onward[0]]:
                break
            if onward:
                arm.append(onward[0])
                self._takers[onward[0]] = i32(self._attempt)
                size += 1
            elif head in eye:
                return None
            else:
                arm.pop()
                stubs.append((arm[-1], head))
            sweep = self._measure_angle(x, y, head, arm[-1])
            angles[index] += sweep - _TURN * float(sweep > _TURN / 2)
        self.oversized += i64(size >= most and min(angles) < _TURN)
        if min(angles) < _TURN or _CELLS_FOR_A_STUB * len(stubs) > size:
            return None
        doorsteps = [int(self._claim_doorstep(arm, eye)) for arm in arms]
        if centre == self.hub:
            arms[0].insert(0, int(centre))
            links[-1] = (eye[-1], int(centre))
        return Vortex(arms, doorsteps, links, stubs) if all(doorsteps) else None

    def _trace_eye(self, centre: i64, twist: Twist) -> list[int]:
        """Return the cells round one of the centre's corners, or round two if those are too few."""
        neighbours = list_floor_neighbours(self._grid, centre)
        first = neighbours[twist.corner % len(neighbours)]
        if centre == self.hub:
            eye = self._list_turns(first, centre)[::-1]
        else:
            eye = self._trace_corner(centre, first)
        if eye and len(eye) < twist.arms:
            eye += self._trace_corner(eye[0], eye[-1])[2:]
        is_free = all(self._is_free[cell] != 0 for cell in eye)
        return eye if is_free and len(eye) == len(set(eye)) >= twist.arms else []

    def _trace_corner(self, first: int, second: int) -> list[int]:
        ring = [first, second]
        while len(ring) <= _LONGEST_EYE and self._is_free[ring[-1]]:
            if ring[-1] == first:
                return ring[:-1]
            ring.append(self._list_turns(ring[-2], ring[-1])[0])
        return []

    def _list_onward(self, arm: list[int], eye: list[int]) -> list[int]:
        """List the cells that an arm could take next, the innermost first."""
        behind = arm[-2] if len(arm) > 1 else eye[eye.index(arm[0]) - 1]
        return [c for c in self._list_turns(behind, arm[-1]) if not self._is_taken(c)]

    def _claim_doorstep(self, arm: list[int], eye: list[int]) -> i64:
        """Return a cell beyond the arm's end that leads on, or 0."""
        for cell in self._list_onward(arm, eye):
            if self._list_onward([arm[-1], cell], eye):
                self._takers[cell] = i32(self._attempt)
                return cell
        return 0

    def _is_taken(self, cell: i64) -> bool:
        return i64(self._takers[cell]) == self._attempt

    def _list_turns(self, behind: int, cell: int) -> list[int]:
        """List a cell's neighbours in the order that the hand meets them, ending with `behind`.

        They are sorted by where they lie, since fitted cells number their doors in no order.
        """
        x, y = self._places.xs[cell], self._places.ys[cell]
        others = [other for other in list_floor_neighbours(self._grid, cell) if other != behind]
        turns = sorted([(self._measure_angle(x, y, other, behind), other) for other in others])
        return [other for _, other in turns] + [behind]

    def _measure_angle(self, x: float, y: float, cell: i64, other: i64) -> float:
        """Return the angle from one cell on to another, as seen from a point, the way arms wind."""
        xs, ys = self._places.xs, self._places.ys
        first = _measure_bearing(xs[cell] - x, ys[cell] - y)
        angle = self._hand * (_measure_bearing(xs[other] - x, ys[other] - y) - first)
        return angle + _TURN * float(angle < 0)


def _measure_bearing(across: float, down: float) -> float:
    """This rises with the true angle, and needs no arctangent, on which platforms differ."""
    slope = down / max(abs(across) + abs(down), 1e-9)
    return slope if across >= 0 else _TURN / 2 - slope
