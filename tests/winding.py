"""Find the vortices in a finished maze, by the angles that its corridors wind through."""

from typing import NamedTuple

import numpy as np

from clew.shapes import make_geometry

# Of a turn. An arm makes a whole one, but its first cells are too near the eye to measure.
_ENOUGH = 0.72
_STUB = 3  # cells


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


def list_arms(points, eye):
    """Cut a line where it is nearest to the eye, and return the halves that wind round it."""
    nearest = np.abs(points - eye).argmin()
    if abs(points[nearest] - eye) > 2:
        return []
    halves = [half for half in (points[nearest:], points[nearest::-1]) if len(half) > 5]
    return [half for half in halves if np.abs(measure_turns(half, eye)).max() > _ENOUGH]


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
    seen = []
    for line in lines:
        # An eye lies beside a corridor's end, or inside one of its hairpins.
        hairpins = [
            line[at : at + 4].mean() for at in np.flatnonzero(abs(line[3:] - line[:-3]) < 1.9)
        ]
        ends = [end + side for end in line[[0, -1]] for side in 0.5 * 1j ** np.arange(0.5, 4)]
        for eye in np.array([*hairpins, *ends]) + 0.01 + 0.02j:
            if list_arms(line, eye):
                arms = [arm for other in lines for arm in list_arms(other, eye)]
                hands = {max(measure_turns(arm, eye), key=abs) > 0 for arm in arms}
                if len(arms) > 1 and len(hands) == 1:
                    seen.append(Sighting(eye, arms, bool(hands.pop())))
    found = []
    for sighting in sorted(seen, key=lambda each: -len(each.arms)):
        if all(abs(sighting.eye - other.eye) > 4 for other in found):
            found.append(sighting)
    return found
