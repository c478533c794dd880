"""Replays, a step at a time, as a viewer sees them."""

from typing import NamedTuple

import networkx as nx

from clew.animation.board import State
from clew.core.bits import ABSENT, list_directions


class Frame(NamedTuple):
    heads: list
    states: dict  # each state's cells, with the heads' own states showing through
    passages: nx.Graph
    numbers: dict
    code: str
    caption: str

    @property
    def head(self):
        [cell] = self.heads
        return cell


def list_frames(replay):
    """Every step must also light a line, have a caption, and use only the legend's colours."""
    frames, cells = [], [*replay.layout.list_cells()]
    for step in range(replay.steps + 1):
        replay.seek(step)
        assert replay.caption.endswith(".")
        assert {*map(replay.get_state, cells)} <= replay.lesson.legend.keys()
        assert bool(replay.board.numbers) <= bool(replay.lesson.numbers)
        states = {state: set() for state in State}
        for cell in cells:
            states[replay.board.states[cell]].add(cell)
        numbers, code = dict(replay.board.numbers), replay.code[replay.line].strip()
        passages = frames[-1].passages if frames and replay.is_solving else link(replay.layout)
        frames.append(Frame(replay.heads, states, passages, numbers, code, replay.caption))
    return frames


def link(layout):
    return nx.Graph({cell: layout.list_linked(cell) for cell in layout.list_cells()})


def find_neighbours(layout, cells):
    grid = layout.grid
    return {
        grid.step(cell, direction)
        for cell in cells
        for direction in list_directions(grid.find_neighbours_without(layout.cells, cell, ABSENT))
    }
