"""Tell the user how a file was read: the maze's size, its walls and its ends."""

from typing import Any

from clew.api.maze import Maze
from clew.checks import format_count
from clew.cli.messages import say
from clew.reading.result import Place, Reading
from clew.shapes import get_shape

_MOST_FINISHES = 4


def collect_facts(maze: Maze, reading: Reading) -> dict[str, Any]:
    has_its_ends = (maze.layout.start, maze.layout.finishes) == (
        reading.layout.start,
        reading.layout.finishes,
    )
    facts = {
        "shape": maze.shape,
        "width": maze.width,
        "height": maze.height,
        "unit": "tiles"
        if maze.is_tiled
        else "rings"
        if get_shape(maze.layout.grid).is_round
        else "cells",
        "walls": reading.walls or None,
        "start": maze.start,
        "start_by": (has_its_ends and reading.start_by) or None,
        "finishes": maze.finishes,
        "finish_by": (has_its_ends and reading.finish_by) or None,
    }
    if reading.page:
        facts["page"] = reading.page
    if maze.rule:
        facts["rule"] = maze.rule.name
    if maze.is_free_form and reading.placement:
        ends = [
            _locate_pixel(maze, reading.placement, cell)
            for cell in (maze.layout.start, *maze.layout.finishes)
        ]
        facts |= {"shape": "free-form", "unit": "pixels", "width": None, "height": None}
        facts |= {
            "corridor": round(reading.placement.passage),
            "start": ends[0],
            "finishes": ends[1:],
        }
    return facts


def _locate_pixel(maze: Maze, place: Place, cell: int) -> tuple[int, ...]:
    import numpy as np

    return tuple(map(int, place.trace_route(maze.layout, np.array([cell]))[0]))


def report_facts(facts: dict[str, Any] | None) -> None:
    """Print a line such as: read 21 x 11 tiles; walls #; from S at 1,1 to G at 19,9."""
    if facts is None:
        return

    def format_end(shown_by: str | None, positions: list[tuple[int, ...]]) -> str:
        places = " or ".join(",".join(map(str, place)) for place in positions[:_MOST_FINISHES])
        more = f" or {len(positions) - _MOST_FINISHES:,} more" * (len(positions) > _MOST_FINISHES)
        return f"{shown_by} at " * bool(shown_by) + places + more

    size = (
        f"{facts['width']} x " * (facts["unit"] != "rings") + f"{facts['height']} {facts['unit']}"
    )
    if facts["height"] == 1 and facts["unit"] == "cells":  # such as the cells of an outline
        size = format_count(facts["width"], "cell")
    if "corridor" in facts:
        size = f"a free-form maze with corridors of {facts['corridor']} pixels"
    walls = f"; walls {facts['walls']}" * bool(facts["walls"])
    start, finish = (
        format_end(facts["start_by"], [facts["start"]]),
        format_end(facts["finish_by"], facts["finishes"]),
    )
    rule = f"; rule {facts['rule']}" if "rule" in facts else ""
    say(f"read {size}{walls}{rule}; from {start} to {finish}")
