"""Simulated solvers, which know a maze only by its neighbours and share no code with the score.

`python tests/simulating.py` prints how well the score ranks mazes of one size as they do.
"""

import math
import random
from statistics import correlation, fmean

import clew

SIDE = 20
KINDS = [
    *({"algorithm": name} for name in ("recursive-backtracking", "kruskal", "prim", "wilson")),
    *({"algorithm": name} for name in ("binary-tree", "recursive-division")),
    *({"difficulty": name} for name in ("easy", "medium", "hard")),
    {"braid": 0.5},
    {"percolation": 0.3},
    {"labyrinth": True},
]


def is_seen_through(links, cell, seen, goal, sight):
    """Whether a glance shows that a way ends, without reaching the goal."""
    layer, found = {cell}, {cell}
    for _ in range(sight):
        if goal in layer:
            return False
        layer = {other for each in layer for other in links[each] if other not in seen} - found
        found |= layer
    return not layer


def walk(links, start, goal, rng, sight, heed):
    """Go depth first, and head for the goal with the chance `heed`. Return steps and retreats."""
    path, seen, steps, retreats, was_onward = [start], {start}, 0, 0, True
    while path[-1] != goal:
        ways = [cell for cell in links[path[-1]] if cell not in seen]
        if len(links[path[-1]]) > 2 or len(path) == 1:
            ways = [cell for cell in ways if not is_seen_through(links, cell, seen, goal, sight)]
        if ways:
            is_heeding = rng.random() < heed
            path.append(
                min(ways, key=lambda c: math.dist(c, goal)) if is_heeding else rng.choice(ways)
            )
            seen.add(path[-1])
        else:
            retreats += was_onward
            path.pop()
        steps, was_onward = steps + 1, bool(ways)
    return steps, retreats


def scan(links, start, goal):
    """At each fork of the route, follow all ways in step until one is left. Count the cells."""
    before, queue = {start: None}, [start]
    for cell in queue:
        queue += [other for other in links[cell] if before.setdefault(other, cell) == cell]
    route = [goal]
    while route[-1] != start:
        route.append(before[route[-1]])
    seen, cost = set(route), 0
    for fork in reversed(route[1:]):
        layer = {fork}
        for _ in range(SIDE):  # and then it guesses
            layer = {other for each in layer for other in links[each]} - seen
            seen |= layer
            cost += 2 * bool(layer)
    return cost


def count_waste(walks, shortest):
    return fmean(steps for steps, _ in walks) - shortest


def measure_solvers(maze, rng, runs):
    """Each solver's mean cost, from the end that suits it better."""
    cells = [(x, y) for y in range(maze.height) for x in range(maze.width)]
    links = {cell: [*maze.neighbours(cell)] for cell in cells}
    both = []
    for ends in ((maze.start, maze.finishes[0]), (maze.finishes[0], maze.start)):
        shortest = clew.solve(maze).steps
        blind, keen, careless = (
            [walk(links, *ends, rng, sight, heed) for _ in range(runs)]
            for sight, heed in ((0, 0.6), (8, 0.6), (5, 0))
        )
        both.append(
            {
                "traces all ways of each fork at once | cells traced": scan(links, *ends),
                "heads for the goal, and sees 8 cells | dead ends met": fmean(n for _, n in keen),
                "the same | wasted steps": count_waste(keen, shortest),
                "heads for the goal, and sees nothing | wasted steps": count_waste(blind, shortest),
                "the same | all its steps": count_waste(blind, 0),
                "chooses at random, and sees 5 cells | wasted steps": count_waste(
                    careless, shortest
                ),
            }
        )
    return {name: min(each[name] for each in both) for name in both[0]}


def rank(values):
    ordered = sorted(values)
    return [ordered.index(value) + ordered.count(value) / 2 for value in values]


def compare_with_score(seeds, runs):
    """Return Spearman's rank correlation of the score with each solver's cost.

    It is given for all kinds of maze, and then for the plain algorithms alone.
    """
    mazes = [clew.generate(SIDE, SIDE, **kind, seed=seed) for kind in KINDS for seed in seeds]
    rng, scores = random.Random(seeds[0]), [clew.analyze(maze).difficulty for maze in mazes]
    costs = [measure_solvers(maze, rng, runs) for maze in mazes]
    counts = (len(mazes), len(seeds) * sum("algorithm" in kind for kind in KINDS))
    return {
        name: [
            correlation(rank(scores[:n]), rank([each[name] for each in costs[:n]])) for n in counts
        ]
        for name in costs[0]
    }


if __name__ == "__main__":
    for name, (overall, plain) in compare_with_score(range(100, 120), 20).items():
        print(f"| {name} | {overall:.2f} | {plain:.2f} |")
