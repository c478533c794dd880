"""Find the vortices in a finished maze, by the angles that its corridors wind through."""

from typing import NamedTuple

import numpy as np

from clew.shapes import make_geometry

# Of a turn. An arm makes a whole one, but its first cells are too near the eye to measure.
_ENOUGH = 0.75
_EYE = 1.4  # its radius
_STUB = 3  # cells
_ASIDE = 0.01 + 0.02j  # so that no eye is a cell's centre


class Sighting(NamedTuple):
    eye: complex
    arms: list  # each as points, from the eye outward
    is_clockwise: bool


def locate(maze, cells):
    """Return the cells' centres as complex numbers. Floors lie side by side."""
    return make_geometry(maze.layout.grid).get_centres(np.array(cells)) @ [1, 1j]


def measure_turns(points, eye):
    """Return the turns made up to each point."""
    return np.cumsum(np.angle((points[1:] - eye) / (points[:-1] - eye))) / (2 * np.pi)


def cut_first_turn(points, eye):
    """Return the part that winds once round the eye and never turns back, or None."""
    turns = measure_turns(points, eye)
    count = np.argmax(abs(turns) > _ENOUGH)
    steps = np.diff(turns[1 : count + 1]) * np.sign(turns[count])
    return points[: count + 2] if count > 3 and steps.clip(max=0).sum() > -0.03 else None


def list_arms(points, eye):
    """Cut the eye out of a line, and return the halves that wind round it."""
    inside = np.flatnonzero(abs(points - eye) < _EYE)
    if not len(inside):
        return []
    halves = [h for h in (points[inside[-1] :], points[inside[0] :: -1]) if len(h) > 5]
    return [half for half in halves if cut_first_turn(half, eye) is not None]


def list_corridors(maze):
    """List the ways from one junction or dead end to the next, taking no notice of stubs."""
    layout = maze.layout
    links = {cell: set(layout.list_linked(cell)) for cell in layout.list_cells()}

    def follow_all():
        for first in [cell for cell, others in links.items() if len(others) != 2]:
            for second in links[first]:
                way = [first, second]
                while len(links[way[-1]]) == 2:
                    way += links[way[-1]] - {way[-2]}
                yield way

    for way in [way for way in follow_all() if len(links[way[0]]) == 1 and len(way) <= _STUB + 1]:
        links[way[-1]].discard(way[-2])
        links[way[-2]].discard(way[-1])
    return [way for way in follow_all() if way[:2] < way[:-3:-1] and len(way) > 8]


def find_vortices(maze):
    """Return each place round which two or more corridors wind the same way."""
    corridors = list_corridors(maze)
    if not corridors:
        return []
    cuts = np.cumsum([len(way) for way in corridors])[:-1]
    lines = np.split(locate(maze, np.concatenate(corridors)), cuts)
    found = []
    for line in lines:
        # An eye lies beside a corridor's end, or inside one of its hairpins.
        bends = np.flatnonzero(abs(line[3:] - line[:-3]) < 1.9)
        hairpins = [line[at : at + 4].mean() for at in bends]
        ends = [end + side for end in line[[0, -1]] for side in 0.5 * 1j ** np.arange(0.5, 4)]
        for guess in np.array([*hairpins, *ends]) + _ASIDE:
            if all(abs(guess - other.eye) > 4 for other in found) and list_arms(line, guess):
                found += _sight_vortex(lines, guess)
    return found


def _sight_vortex(lines, guess):
    """Look for the point near the guess round which most arms wind, and most evenly."""
    lines = [line for line in lines if abs(line - guess).min() < 3.5]
    offsets = np.arange(-1, 1.1, 0.5)
    views = []
    for eye in (guess + offsets + 1j * offsets[:, None]).ravel():
        arms = [arm for line in lines for arm in list_arms(line, eye)]
        reaches = [abs(cut_first_turn(arm, eye)[-1] - eye) for arm in arms]
        turns = [measure_turns(cut_first_turn(arm, eye), eye)[-1] for arm in arms]
        if len(arms) > 1 and len({*np.sign(turns)}) == 1 and max(reaches) < 1.3 * len(arms) + 1.4:
            views.append(((-len(arms), np.ptp(reaches)), Sighting(eye, arms, turns[0] > 0)))
    return [min(views, key=lambda view: view[0])[1]] if views else []
