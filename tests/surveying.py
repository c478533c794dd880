"""Fitted mazes of icons, drawn and then solved from their pixels alone.

As a program, it scores icons picked at random, at each grade: surveying.py COUNT.
"""

import random
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

import numpy as np
from spoiling import distances_to

import clew
from clew.building.grades import GRADES
from clew.shapes import make_geometry

PITCH, INSET = 32, 38  # of the usual drawing, in pixels


def follows(maze, data, **ends):
    """Whether the line passes every door of the maze's own route, and strays to no other cell."""
    route = np.array(list(clew.solve(maze).indices))
    geometry = make_geometry(maze.layout.grid)
    doors, centres = (
        at(route) * PITCH + INSET for at in (geometry.find_door_points, geometry.get_centres)
    )
    if ends:
        ends = {"start_pixel": centres[0].astype(int), "finish_pixel": centres[-1].astype(int)}
    found = clew.solve(clew.loads(data, **ends))
    if found is None:
        return False
    line, own = np.array(found.line), np.insert(centres, range(1, len(centres)), doors, axis=0)
    return distances_to(line, doors[1:-1]).max(initial=0) < PITCH and (
        distances_to(own, line).max() < 1.3 * PITCH
    )


def verdict(case):
    icon, difficulty, seed = case
    try:
        maze = clew.generate(mask=f"icon:{icon}", difficulty=difficulty, seed=seed)
    except clew.OptionError as error:
        return "too thin" if "too thin" in str(error) else str(error)
    if not maze.is_perfect() or clew.analyze(maze).grade != difficulty:
        return "wrong maze"
    data = maze.format("png")
    for name, ends in (("true", {}), ("true, given its ends", {"given": True})):
        try:
            return name if follows(maze, data, **ends) else "another route"
        except clew.ReadError:
            continue
    return "unread"


def cases(count, seed):
    icons = random.Random(seed).sample(clew.icons(), count)
    return [(icon, grade, seed) for icon in icons for grade in GRADES]


if __name__ == "__main__":
    every = cases(int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else random.getrandbits(30))
    with ProcessPoolExecutor() as pool:
        verdicts = list(pool.map(verdict, every))
    for case, found in zip(every, verdicts, strict=True):
        if found != "true":
            print(*case, found)
    print(dict(Counter(verdicts)))
