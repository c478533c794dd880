"""Read AlphaMaze's tokens, which give each cell's row and column, its walls and what it holds."""

import re
from functools import partial

from clew.errors import ReadError
from clew.reading.result import Claim, Finding, Reading, make_plain_finding
from clew.reading.source import Source

_CELL = re.compile(r"<\|(\d{1,6})-(\d{1,6})\|>\s*<\|([a-z_]+)_wall\|>\s*<\|([a-z]+)\|>")
_SIDES = {"right": (1, 0), "down": (0, 1), "left": (-1, 0), "up": (0, -1)}

Cell = tuple[tuple[int, int], set[str], str]  # its position, its walls and what it holds


def find(source: Source) -> list[Finding]:
    mazes: list[list[Cell]] = []
    for row, column, walls, held in (
        _CELL.findall(source.text.lower()) if "<|" in source.text else ()
    ):
        position = (int(column), int(row))
        if position == (0, 0) or not mazes:
            mazes.append([])
        mazes[-1].append(
            (position, {*(_SIDES if walls == "all" else walls.split("_"))} - {"no"}, held)
        )
    return [make_plain_finding(partial(_make_claim, cells)) for cells in mazes]


def _make_claim(cells: list[Cell]) -> Claim:
    from clew.reading.data.graphs import read_edges

    walls = {position: sides for position, sides, _ in cells}
    width, height = (max(axis) + 1 for axis in zip(*walls, strict=True))
    if not len(cells) == len(walls) == width * height:
        raise ReadError(f"its tokens do not list each of the {width} x {height} cells exactly once")
    edges = set()
    for (x, y), sides in walls.items():
        if unknown := sides - _SIDES.keys():
            raise ReadError(f"<|{y}-{x}|> has a wall on the unknown side {min(unknown)[:20]!r}")
        onward = ((x + dx, y + dy) for side, (dx, dy) in _SIDES.items() if side not in sides)
        edges |= {((x, y), other) for other in onward if other in walls}
    for (x, y), (other_x, other_y) in sorted(edge for edge in edges if edge[::-1] not in edges):
        raise ReadError(
            f"<|{y}-{x}|> and <|{other_y}-{other_x}|> disagree about the wall between them"
        )
    starts, finishes = (
        [at for at, _, held in cells if held == end] for end in ("origin", "target")
    )
    if len(starts) != 1 or not finishes:
        raise ReadError("its tokens need one <|origin|>, and a <|target|>")
    layout = read_edges(width, height, sorted(edges)).with_ends_at(starts[0], tuple(finishes))
    return Claim(Reading(layout, "", "the origin", "the target"))
