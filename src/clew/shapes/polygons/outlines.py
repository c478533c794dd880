"""Store the polygons of many cells in flat arrays, and derive a grid's links from them."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, u32

from clew.core.bits import pack_side
from clew.core.union_find import DisjointSets

OUTSIDE: Final = 1  # the absent cell beyond every outer side; cell 0 stands for "no side"
FIRST_CELL: Final = 2
NO_DOOR: Final = -1
NARROWEST_DOOR: Final = 0.4  # in cell widths; a shorter side is always a wall


@final
class Outlines:
    """Polygon `n` has the sides from `firsts[n]` up to `firsts[n + 1]`, clockwise.

    Each side has the corner where it begins, the cell `beyond` it, and its `door`: the
    direction that opens it, or NO_DOOR. Several sides in a row may share a door.
    """

    def __init__(self) -> None:
        self.firsts = vec[i32]([0])
        self.centres = vec[float]()  # x and y for each polygon
        self.corners = vec[float]()  # x and y for each side
        self.beyond = vec[i32]()
        self.doors = vec[i32]()
        self.degree: i64 = 1  # the most doors that a polygon has

    def add_side(self, x: float, y: float, beyond: i64, door: i64) -> None:
        self.corners = append(append(self.corners, x), y)
        self.beyond = append(self.beyond, i32(beyond))
        self.doors = append(self.doors, i32(door))
        self.degree = max(self.degree, door + 1)

    def end_polygon(self, centre_x: float, centre_y: float) -> None:
        self.firsts = append(self.firsts, i32(len(self.doors)))
        self.centres = append(append(self.centres, centre_x), centre_y)

    def get_first_side(self, polygon: i64) -> i64:
        return i64(self.firsts[polygon])

    def get_next_side(self, polygon: i64, index: i64) -> i64:
        return (
            index + 1
            if index + 1 < self.get_first_side(polygon + 1)
            else self.get_first_side(polygon)
        )

    def make_links(self) -> vec[u32]:
        """Make the links of a grid in which polygon `n` is the cell `FIRST_CELL + n`."""
        count, degree = len(self.firsts) - 1, self.degree
        links = vec[u32]([0] * ((FIRST_CELL + count) * degree))
        for polygon in range(count):
            cell = FIRST_CELL + polygon
            for index in range(self.get_first_side(polygon), self.get_first_side(polygon + 1)):
                door, beyond = i64(self.doors[index]), i64(self.beyond[index])
                if door != NO_DOOR:
                    back = 0 if beyond == OUTSIDE else self._find_door(beyond - FIRST_CELL, cell)
                    links[cell * degree + door] = pack_side(beyond, back)
        return links

    def find_disconnected(self) -> i64:
        """Return the first polygon that no doors lead to from polygon 0, or -1 if there is none."""
        count = len(self.firsts) - 1
        sets = DisjointSets(count)
        for polygon in range(count):
            for index in range(self.get_first_side(polygon), self.get_first_side(polygon + 1)):
                if self.doors[index] != NO_DOOR and self.beyond[index] != OUTSIDE:
                    sets.join(polygon, i64(self.beyond[index]) - FIRST_CELL)
        for polygon in range(count):
            if sets.find_root(polygon) != sets.find_root(0):
                return polygon
        return -1

    def _find_door(self, polygon: i64, cell: i64) -> i64:
        index = self.get_first_side(polygon)
        while i64(self.beyond[index]) != cell or self.doors[index] == NO_DOOR:
            index += 1
        return i64(self.doors[index])
