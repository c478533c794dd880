"""Measure and merge patches, which are the pieces of cells that lie inside an outline.

Side `n` runs clockwise round its patch, from its own point to that of its twin, `n ^ 1`.
"""

from math import sqrt
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from clew import progress
from clew.plane.segments import measure_to_line

NO_PATCH: Final = -1


@final
class Patches:
    """`owners` gives each side's patch. `obstacles` are the sides of holes that lie within one."""

    def __init__(
        self,
        points: vec[float],
        following: vec[i32],
        owners: vec[i32],
        count: i64,
        obstacles: list[tuple[int, int]],
    ) -> None:
        self.points: Final = points
        self.owners: Final = owners
        self.rings: Final[list[list[int]]] = [[] for _ in range(count)]
        self._obstacles: Final[list[list[int]]] = [[] for _patch in range(count)]
        self.centres: Final = vec[float]([0.0] * (2 * count))
        self.rooms: Final = vec[float]([0.0] * count)  # from the centre to the nearest side
        for first in range(len(owners)):
            if owners[first] != NO_PATCH and not self.rings[owners[first]]:
                ring, side = self.rings[owners[first]], first
                while not ring or side != first:
                    ring.append(side)
                    side = i64(following[side])
        for patch, obstacle in obstacles:
            self._obstacles[patch].append(obstacle)
        for each in range(count):
            self.find_centre(each)
            if each & 0x3FFF == 0x3FFF:
                progress.report("fitting cells", each, count)

    def get_ends(self, side: i64) -> tuple[float, float, float, float]:
        points, own, twin = self.points, 2 * side, 2 * (side ^ 1)
        return points[own], points[own + 1], points[twin], points[twin + 1]

    def get_patch_beyond(self, side: i64) -> i64:
        return i64(self.owners[side ^ 1])

    def measure_chord(self, first: i64, last: i64) -> float:
        """Measure from where one side begins to where another ends."""
        dx = self.points[2 * (last ^ 1)] - self.points[2 * first]
        dy = self.points[2 * (last ^ 1) + 1] - self.points[2 * first + 1]
        return sqrt(dx * dx + dy * dy)

    def measure_length(self, sides: list[int]) -> float:
        total = 0.0
        for side in sides:
            total += self.measure_chord(side, side)
        return total

    def list_stretches(self, patch: i64) -> list[list[int]]:
        """Group the patch's sides into runs that have the same patch beyond them."""
        ring = self.rings[patch]
        found: list[list[int]] = []
        for side in ring:
            if found and self.get_patch_beyond(found[-1][-1]) == self.get_patch_beyond(side):
                found[-1].append(side)
            else:
                found.append([side])
        if len(found) > 1 and self.get_patch_beyond(ring[0]) == self.get_patch_beyond(ring[-1]):
            found[0] = found.pop() + found[0]
        return found

    def merge(self, stretch: list[int]) -> bool:
        """Give a patch to the one beyond this stretch, unless the two would enclose something."""
        patch, host = i64(self.owners[stretch[0]]), self.get_patch_beyond(stretch[0])
        own, other = self.rings[patch], self.rings[host]
        own_rest = _rotate_past(own, stretch[-1])[: len(own) - len(stretch)]
        ring = _rotate_past(other, stretch[0] ^ 1)[: len(other) - len(stretch)] + own_rest
        corners = {(self.points[2 * side], self.points[2 * side + 1]) for side in ring}
        if len(corners) < max(len(ring), 3):
            return False
        for side in own_rest:
            self.owners[side] = i32(host)
        self.rings[host], self.rings[patch] = ring, []
        self._obstacles[host] += self._obstacles[patch]
        return True

    def measure_width(self, door: list[int]) -> float:
        """Measure the clear width of the straight way from a patch's centre to a door's middle."""
        patch = i64(self.owners[door[0]])
        x, y = self._find_door_middle(door)
        centre_x, centre_y = self.centres[2 * patch], self.centres[2 * patch + 1]
        least = 1e9
        for side in self.rings[patch] + self._obstacles[patch]:
            if side not in door:
                x0, y0, x1, y1 = self.get_ends(side)
                least = min(least, _measure_between_lines(x, y, centre_x, centre_y, x0, y0, x1, y1))
        return 2 * least

    def find_centre(self, patch: i64) -> None:
        """Take the centre of mass if it has room; else climb to the place that has most."""
        sides = vec[i64](self.rings[patch] + self._obstacles[patch])
        area = moment_x = moment_y = 0.0
        for side in sides:
            x0, y0, x1, y1 = self.get_ends(side)
            wedge = x0 * y1 - y0 * x1
            area += wedge
            moment_x += (x0 + x1) * wedge
            moment_y += (y0 + y1) * wedge
        area = max(area, 1e-9)
        x, y = moment_x / (3 * area), moment_y / (3 * area)
        room, usual = self._measure_room(sides, x, y), area / self.measure_length(self.rings[patch])
        if room < 0.85 * usual:
            for side in sides:
                x0, y0, x1, y1 = self.get_ends(side)
                inward = usual / max(self.measure_chord(side, side), 1e-9)
                at_x, at_y = (x0 + x1) / 2 - (y1 - y0) * inward, (y0 + y1) / 2 + (x1 - x0) * inward
                if (found := self._measure_room(sides, at_x, at_y)) > room:
                    x, y, room = at_x, at_y, found
            step = usual / 2
            while step > usual / 10 and step > 0.01:
                before = room
                for around in range(i64(9)):
                    at_x, at_y = x + step * float(around % 3 - 1), y + step * float(around // 3 - 1)
                    if (found := self._measure_room(sides, at_x, at_y)) > room + 0.004:
                        x, y, room = at_x, at_y, found
                step /= 1 if room > before else 2
        self.centres[2 * patch], self.centres[2 * patch + 1], self.rooms[patch] = x, y, room

    def _measure_room(self, sides: vec[i64], x: float, y: float) -> float:
        """Return the distance to the nearest side, which is negative outside the patch."""
        least, is_inside = 1e9, False
        for side in sides:
            x0, y0, x1, y1 = self.get_ends(side)
            least = min(least, measure_to_line(x, y, x0, y0, x1, y1))
            if (y0 > y) != (y1 > y) and x < x0 + (x1 - x0) * (y - y0) / (y1 - y0):
                is_inside = not is_inside
        return least if is_inside else -least

    def _find_door_middle(self, door: list[int]) -> tuple[float, float]:
        left = self.measure_length(door) / 2
        for side in door:
            length = self.measure_chord(side, side)
            if left < length:
                x0, y0, x1, y1 = self.get_ends(side)
                return x0 + (x1 - x0) * left / length, y0 + (y1 - y0) * left / length
            left -= length
        return self.points[2 * door[0]], self.points[2 * door[0] + 1]


def _rotate_past(ring: list[int], side: int) -> list[int]:
    at = ring.index(side) + 1
    return ring[at:] + ring[:at]


def _measure_between_lines(
    ax: float, ay: float, bx: float, by: float, cx: float, cy: float, dx: float, dy: float
) -> float:
    if (
        _measure_turn(ax, ay, bx, by, cx, cy) * _measure_turn(ax, ay, bx, by, dx, dy) < 0
        and _measure_turn(cx, cy, dx, dy, ax, ay) * _measure_turn(cx, cy, dx, dy, bx, by) < 0
    ):
        return 0.0
    return min(
        min(measure_to_line(ax, ay, cx, cy, dx, dy), measure_to_line(bx, by, cx, cy, dx, dy)),
        min(measure_to_line(cx, cy, ax, ay, bx, by), measure_to_line(dx, dy, ax, ay, bx, by)),
    )


def _measure_turn(x0: float, y0: float, x1: float, y1: float, x: float, y: float) -> float:
    return (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)
