"""With no algorithm, `difficulty` designs a maze."""

from itertools import pairwise
from statistics import fmean

import pytest
from calling import call
from forking import count_blocks, count_forks, list_wrong_ways
from helpers import GRIDS, assert_refused, named

import clew

GRADES = ("easy", "medium", "hard", "expert")


@pytest.fixture(scope="module")
def hard():
    return [clew.generate(20, 20, difficulty="hard", seed=seed) for seed in range(20)]


def test_a_hard_maze_has_its_forks_from_both_ends(hard):
    for maze in hard:
        forks, onward, backward = count_forks(maze, count_blocks)
        assert forks >= 16 and min(onward, backward) >= 6
        found = clew.analyze(maze)
        assert found.route_length >= 90 and found.perfect and found.grade == "hard"
    assert len(set(hard)) == len(hard)
    assert hard[7] == clew.generate(20, 20, difficulty="hard", seed=hard[7].seed)


def test_an_expert_maze_fills_its_size_with_forks():
    for side, least in ((30, 40), (60, 130)):
        maze = clew.generate(side, side, difficulty="expert", seed=side)
        assert count_forks(maze)[0] >= least and clew.analyze(maze).grade == "expert"


def test_the_route_avoids_the_outer_wall_and_the_diagonal(hard):
    for maze in hard:
        route = clew.solve(maze).cells
        assert fmean(bool({0, 19} & {x, y}) for x, y in route) < 0.19  # the share of all cells
        assert fmean(abs(x - y) for x, y in route) > 5  # all cells: 6.65


def test_following_a_wall_is_no_short_cut(hard):
    for maze in hard:
        for hand in (1, -1):
            (x, y), (dx, dy), steps = maze.start, (0, 1), 0
            while (x, y) not in maze.finishes:
                dx, dy = -dy * hand, dx * hand
                while (x + dx, y + dy) not in maze.neighbours((x, y)):
                    dx, dy = dy * hand, -dx * hand
                x, y, steps = x + dx, y + dy, steps + 1
            assert steps > 2.5 * clew.solve(maze).steps


def test_the_route_bends_as_the_other_corridors_do(hard):
    straights = {True: [], False: []}
    for maze in hard:
        route = set(clew.solve(maze).cells)
        for cell in ((x, y) for x in range(20) for y in range(20)):
            if len(ends := maze.neighbours(cell)) == 2:
                straights[cell in route].append(any(a == b for a, b in zip(*ends, strict=True)))
    assert abs(fmean(straights[True]) - fmean(straights[False])) < 0.1


@pytest.mark.parametrize(
    "options",
    [
        *GRIDS,
        {"mask": "icon:heart"},
        {"mask": "icon:heart", "fit": False, "weave": True},
        {"ends": "random"},
        {"ends": "dead-ends"},
        {"start": (5, 5)},
    ],
    ids=named,
)
def test_every_grade_is_designed_on_every_kind_of_cells(options):
    for grade, least in zip(GRADES, (2, 8, 16, 40), strict=True):
        maze = clew.generate(**options, difficulty=grade, seed=least)
        found, (route, ways) = clew.analyze(maze), list_wrong_ways(maze)
        assert found.perfect and found.grade == grade
        assert sum(way.depth >= 10 and way.fork < len(route) - 1 for way in ways) >= least
        if options.get("ends") == "dead-ends":
            assert {route[0], route[-1]} <= set(maze.dead_ends())
        if options.get("weave"):
            assert any(count_blocks(*pair) == 2 for pair in pairwise(route)) or grade == "easy"
            assert clew.loads(maze.format("json")) == maze


def test_keys_take_no_forks_away():
    maze = clew.generate(20, 20, difficulty="hard", keys=3, seed=1)
    found = clew.analyze(maze)
    assert len(maze.keys) == 3 and found.grade == "hard" and found.forks >= 16


def test_rooms_stay_open():
    maze = clew.generate(difficulty="hard", rooms=3, seed=1)
    assert clew.analyze(maze).grade == "hard" and len(maze.rooms) == 3
    for x, y, width, height, _ in maze.rooms:
        room = [(x + across, y + down) for across in range(width) for down in range(height)]
        walls = [(one, other) for one in room for other in room if count_blocks(one, other) == 1]
        assert all(maze.is_open(*wall) for wall in walls)


def test_loops_spare_the_design_and_still_take_their_share_of_dead_ends():
    found = clew.analyze(clew.generate(22, 22, difficulty="hard", braid=0.3, seed=1))
    assert found.grade == "hard" and found.forks >= 12 and found.loops >= 8
    assert not clew.analyze(clew.generate(12, 12, difficulty="easy", braid=1, seed=1)).dead_ends


def test_the_other_options_keep_their_meaning():
    maze = clew.generate(difficulty="medium", ends="longest", seed=1)
    assert clew.solve(maze).steps == clew.solve(maze.with_longest_route()).steps
    maze = clew.generate(difficulty="easy", min_steps=150, max_steps=155, seed=1)
    assert 150 <= clew.solve(maze).steps <= 155 and clew.analyze(maze).grade == "easy"


def test_an_algorithm_that_is_named_keeps_its_own_mazes():
    maze = clew.generate(algorithm="binary-tree", difficulty="medium", bias="north-east", seed=1)
    assert clew.analyze(maze).grade == "medium"
    for cell in ((x, y) for x in range(maze.width - 1) for y in range(1, maze.height)):
        assert maze.is_open(cell, (cell[0] + 1, cell[1])) != maze.is_open(
            cell, (cell[0], cell[1] - 1)
        )
    usual = clew.generate(20, 20, "recursive-backtracking", difficulty="medium", seed=1)
    assert usual != clew.generate(20, 20, difficulty="medium", seed=1)


def test_small_and_large_mazes_can_be_easy():
    for size in ((1, 1), (1, 9), (2, 2), (4, 3), (45, 45)):
        found = clew.analyze(clew.generate(*size, difficulty="easy", seed=1))
        assert found.grade == "easy" and found.perfect


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--percolation 1 --difficulty hard", "no size makes this maze hard"),
        ("-W 20 -H 20 --percolation 1 --difficulty hard", "lower --percolation"),
        ("-W 10 -H 10 --difficulty hard", "too small to be hard"),
        ("-W 2000 -H 2000 --difficulty expert", "at most 1,000,000 cells"),
    ],
)
def test_a_grade_that_cannot_be_met_is_refused(flags, cause):
    assert_refused(call("generate", *flags.split()), cause)
