"""Build a layout from the tiles that a reader found, and decide where its ends are."""

from collections.abc import Sequence
from typing import NamedTuple

from clew.core import tile_conversion
from clew.core.bits import EAST, NORTH, SOUTH, WEST
from clew.core.ends import infer_ends
from clew.core.layout import Layout
from clew.errors import OptionError, ReadError
from clew.reading.result import BOTH_ENDS, Reading
from clew.shapes import make_grid

Point = tuple[int, int]
UNMARKED = ("the gap", "the corner")  # what shows an end that has no mark


class Tiles(NamedTuple):
    walls: bytes  # in reading order: 1 for a wall, 0 for floor
    width: int
    height: int

    def get_borders(self) -> dict[int, bytes]:
        walls, width = self.walls, self.width
        return {
            NORTH: walls[:width],
            WEST: walls[::width],
            EAST: walls[width - 1 :: width],
            SOUTH: walls[-width:],
        }


class Marks(NamedTuple):
    start: Point | None = None
    finishes: Sequence[Point] = ()
    start_name: str = ""
    finish_name: str = ""


def build_tile_maze(
    found: Tiles, marks: Marks, gaps_are_ends: bool = True, is_whole: bool = False
) -> Reading:
    """Make a cell of each tile. `is_whole` skips the check for a file that was cut short."""
    if 0 not in found.walls:
        raise ReadError("it is all wall, with no passage")
    grid = make_grid("square", found.width, found.height)
    layout = Layout(grid, tile_conversion.make_tile_cells(grid, found.walls), 0, (), (), True)
    borders = found.get_borders()
    openings = {side: _find_openings(border) for side, border in borders.items()}
    if len(openings[NORTH]) == len(openings[SOUTH]) == 1:
        for side in (WEST, EAST):  # a side that was cropped off has no gaps: the edge is its wall
            if len(openings[side]) > 2 and borders[side].count(0) * 2 > found.height:
                openings[side] = []
    if not gaps_are_ends or not has_outer_wall(found):
        return assign_ends(layout, marks, is_framed=not gaps_are_ends)
    is_marked = marks.start is not None and marks.finishes
    if not is_whole and not is_marked and _is_cut_short(borders[SOUTH], openings):
        raise ReadError("the bottom of the outer wall is missing: is the file cut short?")
    gaps = []
    for side, runs in openings.items():
        for first, length in runs:
            middle = first + (length - 1) // 2
            x = {WEST: 0, EAST: found.width - 1}.get(side, middle)
            y = {NORTH: 0, SOUTH: found.height - 1}.get(side, middle)
            if length > 1 or (x, y) not in (marks.start, *marks.finishes):  # a mark is no gap
                gaps.append((grid.find_cell((x, y)), side))
    return assign_ends(layout.with_gaps(tuple(sorted(gaps))), marks)


def has_outer_wall(found: Tiles) -> bool:
    """Tell whether most of the border is wall, and all corners but perhaps the bottom right."""
    borders = found.get_borders()
    top, bottom = borders[NORTH], borders[SOUTH]
    ring = b"".join(borders.values())
    return bool(top[0] & top[-1] & bottom[0]) and ring.count(1) * 2 > len(ring)


def _find_openings(border: bytes) -> list[tuple[int, int]]:
    """Return the first index and the length of each run of floor."""
    runs, at = [], 0
    for piece in border.split(b"\1"):
        if piece:
            runs.append((at, len(piece)))
        at += len(piece) + 1
    return runs


def _is_cut_short(bottom: bytes, openings: dict[int, list[tuple[int, int]]]) -> bool:
    others = [length for side in (NORTH, WEST) for _, length in openings[side]]
    too_wide = bottom.count(0) > max([2, len(bottom) // 2, *others])
    return len(others) <= 2 and (too_wide or len(openings[SOUTH]) > 2 or not bottom[-1])


def assign_ends(layout: Layout, marks: Marks, is_framed: bool = True) -> Reading:
    """Take the ends from the marks, or else from gaps in the outer wall, or else the corners."""
    try:
        starts = [] if marks.start is None else [layout.locate(marks.start, "start mark")]
        finishes = [layout.locate(point, "finish mark") for point in marks.finishes]
    except OptionError as error:
        raise ReadError(error.message) from None
    exits = [cell for cell, _ in layout.gaps if cell not in starts + finishes]
    first, last = infer_ends(layout, [] if starts or finishes else exits)
    guessed: tuple[str, ...] = ()
    unknown: tuple[str, ...] = ()
    doubt = f"the outer wall has {len(exits)} gaps"
    if not starts and not finishes:
        if len(exits) > 2:
            unknown, doubt = BOTH_ENDS, f"{doubt}, and no start or finish is marked"
        elif not is_framed and (first, last) != layout.grid.find_default_ends(
            layout.grid.make_blank_cells()
        ):
            unknown, doubt = (
                BOTH_ENDS,
                "no start or finish is marked, and a corner that would be used instead is a wall",
            )
        guessed = () if is_framed else BOTH_ENDS
    elif not finishes:  # a mark in its own corner vouches for the opposite one
        if not exits and starts != [first]:
            unknown, doubt = (
                ("finish",),
                f"{marks.start_name} marks the start, but nothing marks the finish",
            )
    elif not starts:
        if len(exits) > 1 or (not exits and finishes != [last]):
            unknown, doubt = (
                ("start",),
                f"{marks.finish_name} marks one end, but nothing marks the other",
            )
        first = exits[0] if exits else first

    def describe_end(cell: int) -> str:
        return "the gap" if cell in exits else "the corner"

    start = starts[0] if starts else first
    lasts = tuple(dict.fromkeys(finishes or (exits if starts else []) or [last]))
    return Reading(
        layout.with_ends(start, lasts).with_gaps(layout.gaps),
        start_by=marks.start_name if starts else describe_end(start),
        finish_by=marks.finish_name if finishes else describe_end(lasts[0]),
        guessed=guessed,
        unknown=unknown,
        doubt=doubt if unknown else "",
    )
