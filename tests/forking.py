"""An oracle for the wrong ways of a perfect maze, which shares no code with clew's analysis."""

import math
from typing import NamedTuple

import clew


class Way(NamedTuple):
    fork: int  # the index on the route
    mouth: tuple
    depth: int
    size: int


def list_wrong_ways(maze):
    route, ways = clew.solve(maze).cells, []
    seen = set(route)
    for fork, cell in enumerate(route):
        for mouth in set(maze.neighbours(cell)) - set(route):
            layer, sizes = {mouth}, []
            while layer:
                seen |= layer
                sizes.append(len(layer))
                layer = {other for each in layer for other in maze.neighbours(each)} - seen
            ways.append(Way(fork, mouth, len(sizes), sum(sizes)))
    return route, ways


def count_forks(maze, distance=math.dist):
    """Return the real forks, and the tempting ones from the start and from the finish."""
    route, ways = list_wrong_ways(maze)
    real = [way for way in ways if way.depth >= 10]
    onward = [way for way in real if way.fork < len(route) - 1]
    backward = [way for way in real if way.fork]
    return len(onward), *(
        sum(distance(way.mouth, goal) < distance(route[way.fork + step], goal) for way in own)
        for own, goal, step in ((onward, route[-1], 1), (backward, route[0], -1))
    )


def count_blocks(one, other):
    return sum(abs(a - b) for a, b in zip(one, other, strict=True))
