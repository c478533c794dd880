"""Fingers, arrows and swipes in every kind of maze, as the studio and the window share them."""

from functools import cache
from itertools import pairwise

import numpy as np
import pytest
import tilings
from helpers import GRIDS, named, photograph

import clew
from clew.frontends.studio.game import Sticks
from clew.frontends.views.dragging import Finger
from clew.frontends.views.exits import ARROWS, Exits, locate_doorway
from clew.frontends.views.player import Player
from clew.game.campaign import LEVELS
from clew.game.rounds import Round
from clew.plane.chains import chain_lines
from clew.shapes import make_geometry

OTHERS = [
    {"mask": "icon:heart"},
    {"mask": "icon:ghost", "shape": "hex"},
    {"mask": "icon:cat", "shape": "organic"},
    {"mask": "icon:owl", "fit": False},
    {"text": "Hi"},
    {"weave": True, "keys": 2, "braid": 0.5},
    {"rooms": 3, "keys": 2},
    {"rule": "one-way"},
    {"rule": "one-way", "shape": "triangle"},
    {"levels": 4, "width": 4, "height": 3},
]
KINDS = {
    **{named(kind) or "square": {"width": 12, "seed": 7} | kind for kind in [*GRIDS, *OTHERS]},
    "under-its-own-bridge": {"width": 12, "seed": 2, "weave": True},
    "portrait": {"portrait": photograph(), "width": 10, "seed": 1},
    **{name: {"shape": clew.Tiling(make()), "seed": 1} for name, make in tilings.ALL.items()},
    **{f"level-{n}": level.adapt_to_window().options for n, level in enumerate(LEVELS, 1)},
}
# The distance between two sightings of the finger, and how far it shakes, in widths of a passage.
HANDS = {"fine": (0.3, 0), "shaky": (0.6, 0.2), "coarse": (1.5, 0)}


@cache
def make(kind):
    maze = clew.generate(**KINDS[kind])
    return maze, make_geometry(maze.layout.grid)


def trace(geometry, cells):
    """The answer as it is drawn, but unbroken under bridges."""
    points = [geometry.get_centre(cells[0])]
    for pair in pairwise(cells):
        if geometry.grid.kind == "tiling":  # it may bend within a cell
            line = chain_lines(geometry.make_route_line(np.array(pair)).lines).points
            points += [*(line if np.allclose(line[0], points[-1]) else line[::-1])]
        else:
            points += [locate_doorway(geometry, *pair), geometry.get_centre(pair[1])]
    return np.array(points) @ (1, 1j)


def list_legs(maze, geometry):
    """The answer, cut where a finger must pause: at keys, and on stairs."""
    legs, keys = [[]], {maze.layout.grid.find_cell(key.position) for key in maze.keys}
    for cell in clew.solve(maze).indices:
        if legs[-1] and geometry.get_level(cell) != geometry.get_level(legs[-1][-1]):
            legs.append([])
        legs[-1].append(cell)
        if cell in keys:
            keys.remove(cell)
            legs.append([cell])
    return [(leg[0], trace(geometry, leg)) for leg in legs]


def drag_answer(maze, geometry, legs, spacing, shake, seed=1):
    session, source = clew.Session(maze), np.random.default_rng(seed)
    finger = Finger(session, geometry)
    for first, line in legs:
        if first != session.cell:
            is_down = geometry.get_level(first) < geometry.get_level(session.cell)
            finger.tap(complex(*geometry.get_centre(session.cell)) + (0.2j if is_down else -0.2j))
        along = np.r_[0, np.abs(np.diff(line)).cumsum()]
        seen = np.r_[np.arange(0, along[-1], spacing * geometry.clearance), along[-1]]
        tremor = shake * geometry.clearance * np.exp(2j * np.pi * source.random(len(seen)))
        for place in (np.interp(seen, along, line) + tremor).tolist():
            finger.drag_to(place)
    return session


@pytest.mark.parametrize("kind", KINDS)
def test_dragging_the_answer_takes_exactly_its_steps(kind):
    maze, geometry = make(kind)
    legs = list_legs(maze, geometry)
    for hand, habits in HANDS.items():
        session = drag_answer(maze, geometry, legs, *habits)
        assert (session.won, session.moves) == (True, session.shortest), hand


def test_a_finger_goes_on_to_a_bridge_only_along_it():
    maze, geometry = make("weave")
    grid = maze.layout.grid
    for bridge, under in grid.list_crossings():
        for way, is_taken in ((under, False), (under ^ 1, True)):
            start = grid.flat.step(bridge, way)
            session = clew.Session(maze.layout.with_ends(start, (maze.layout.start,)))
            finger = Finger(session, geometry)
            for place in np.linspace(*geometry.get_centres(np.array([start, bridge])) @ (1, 1j), 9):
                finger.drag_to(place)
            assert session.cell == (bridge if is_taken else start)


def test_a_finger_stops_at_a_door_and_is_told_why():
    maze = clew.generate(9, 7, keys=1, seed=1)
    before, behind = maze.doors[0].between
    session = clew.Session(maze.with_ends(before, maze.finishes[0]))
    Finger(session, make_geometry(maze.layout.grid)).drag_to(complex(*behind) + 0.5 + 0.5j)
    assert (session.moves, session.advice) == (0, "You need the blue key.")


@pytest.mark.parametrize("kind", KINDS)
def test_every_passage_answers_to_an_arrow_or_shows_its_keys_and_to_a_swipe(kind):
    maze, geometry = make(kind)
    layout, route = maze.layout, [*dict.fromkeys(clew.solve(maze).indices)]
    for cell in route if kind.startswith("level-") else layout.list_cells():
        exits, centre = Exits(layout, geometry, cell), geometry.get_centre(cell)
        shown = {tuple(doorway): arrows for doorway, arrows in exits.list_cues()}
        for other in layout.list_linked(cell):
            if geometry.get_level(other) != geometry.get_level(cell):
                continue
            doorway = locate_doorway(geometry, cell, other)
            heading, direction = doorway - centre, layout.grid.find_direction(cell, other)
            arrows = shown.get(tuple(doorway), [max(ARROWS, key=heading.dot)])
            assert exits.choose(*np.sum(arrows, axis=0)) == direction
            assert exits.choose(*heading) == direction
            if len(arrows) > 1:  # only when each arrow that leans its way has a passage of its own
                leaning = [one for one in ARROWS if heading.dot(one) > 0.3 * np.hypot(*heading)]
                taken = {exits.choose(*one) for one in leaning}
                assert len(taken - {direction, None}) == len(leaning)


def start_at(kind, cell):
    sticks, layout = Sticks(), make(kind)[0].layout
    session = clew.Session(layout.with_ends(cell, layout.finishes))
    return Player(Round(session), sticks, is_first_person=False), sticks


def test_one_arrow_opens_the_last_door_of_the_rings():
    wins = []
    for arrow in ARROWS:
        player, sticks = start_at("level-11", list(clew.solve(make("level-11")[0]).indices)[-2])
        sticks.presses.append((np.array(arrow), False))
        player.update(0.1), player.update(0.1)
        wins.append(player.session.won)
    assert any(wins)


def test_two_quick_presses_of_one_arrow_are_two_moves():
    player = Player(
        Round(clew.Session(clew.generate(5, 1, shape="hex"))), sticks := Sticks(), False
    )
    sticks.presses += [(np.array([1, 0]), False)] * 2
    player.update(0.1), player.update(0.1)
    assert player.session.moves == 2


def test_a_held_arrow_does_not_bounce_in_a_crooked_doorway():
    maze, geometry = make("penrose")
    layout = maze.layout

    def step(cell, arrow):
        direction = Exits(layout, geometry, cell).choose(*arrow)
        return cell if direction is None else layout.grid.step(cell, direction)

    cell, arrow = next(
        (cell, arrow)
        for cell in layout.list_cells()
        for arrow in ARROWS
        if step(cell, arrow) != cell == step(step(cell, arrow), arrow)
    )
    player, sticks = start_at("penrose", cell)
    sticks.held = np.array(arrow, float)
    for _ in range(9):
        player.update(0.2)
    assert player.session.moves == 1
