"""The score counts what costs a person, and nothing else."""

import json
from itertools import pairwise

import pytest
import simulating
from forking import count_forks, list_wrong_ways
from helpers import GRIDS, VARIANTS, named, run

import clew


def make_comb(depths, gap=2):
    """A straight route along the top, with a straight wrong way of each depth hanging from it."""
    maze = clew.generate(gap * len(depths) + 2, max(depths) + 1, seed=1)
    cells = [(x, y) for x in range(maze.width) for y in range(maze.height)]
    walls = [(cell, other) for cell in cells for other in maze.neighbours(cell)]
    route = pairwise((x, 0) for x in range(maze.width))
    teeth = [
        pair
        for number, depth in enumerate(depths)
        for pair in pairwise((1 + gap * number, y) for y in range(depth + 1))
    ]
    maze = maze.edited(close=walls).edited(open=[*route, *teeth])
    return maze.with_ends((0, 0), (maze.width - 1, 0))


@pytest.mark.parametrize("options", VARIANTS, ids=named)
def test_forks_and_turns_are_those_that_an_oracle_counts(options):
    for seed in range(3):
        maze = clew.generate(19, 14, **options, ends="random", seed=seed)
        found, moves = clew.analyze(maze), clew.solve(maze).moves
        assert (found.forks, found.tempting) == count_forks(maze)[:2]
        assert found.turns == sum(one != other for one, other in pairwise(moves))


@pytest.mark.parametrize("grid", GRIDS, ids=named)
def test_real_forks_are_counted_on_every_grid(grid):
    maze = clew.generate(14, 11, "kruskal", **grid, seed=2)
    route, ways = list_wrong_ways(maze)
    real = sum(way.depth >= 10 and way.fork < len(route) - 1 for way in ways)
    assert clew.analyze(maze).forks == real > 0


def test_a_straight_corridor_of_any_shape_has_no_turns():
    for shape in ("square", "hex", "triangle"):
        maze = clew.generate(12, 1, shape=shape, seed=1)
        assert (clew.analyze(maze).route_length, clew.analyze(maze).turns) == (11, 0)


def test_a_fork_is_real_from_ten_cells_deep():
    assert clew.analyze(make_comb([9, 10, 11, 3])).forks == 2
    scores = [clew.analyze(make_comb([depth] * 4)).difficulty for depth in (2, 5, 10, 20)]
    assert scores == sorted(set(scores)) and scores[0] < 0.2


def test_a_way_round_is_no_wrong_way_but_a_loop_that_leads_back_costs_more():
    comb = make_comb([12, 12], gap=1)
    near, far = (comb.edited(open=[((1, y), (2, y))]) for y in (2, 12))
    assert [clew.analyze(maze).forks for maze in (comb, near, far)] == [2, 1, 2]
    scores = [clew.analyze(maze).difficulty for maze in (near, comb, far)]
    assert scores == sorted(set(scores))


def test_a_way_to_another_finish_is_no_wrong_way():
    comb = make_comb([10, 10])
    assert clew.analyze(comb.with_ends((0, 0), (5, 0), (1, 10))).forks == 1


@pytest.mark.parametrize("side", [10, 60])
@pytest.mark.parametrize("options", [{"percolation": 1}, {"labyrinth": True}], ids=named)
def test_bare_area_and_a_route_with_no_choice_earn_next_to_nothing(options, side):
    found = clew.analyze(clew.generate(side, side, **options, seed=1))
    assert found.difficulty < 1 and (found.grade, found.forks) == ("easy", 0)


def test_the_easier_direction_counts():
    for seed in range(8):
        maze = clew.generate(25, 25, "kruskal", seed=seed)
        onward, backward = map(clew.analyze, (maze, maze.with_ends(maze.finishes[0], maze.start)))
        assert (onward.difficulty, onward.minutes) == (backward.difficulty, backward.minutes)


def test_a_corridor_takes_the_time_that_was_measured_on_people():
    found = clew.analyze(clew.generate(30, 30, labyrinth=True, seed=1))
    seconds = 1.26 + 0.027 * found.route_length + 0.1 * found.turns
    assert found.minutes == pytest.approx(seconds / 60, rel=0.07)


def test_the_score_ranks_mazes_as_simulated_solvers_do():
    found = simulating.compare_with_score(range(3), runs=4)
    correlations = sorted(found[name][0] for name in found if "all its steps" not in name)
    assert correlations[0] > 0.25 and correlations[2] > 0.55 and correlations[-1] > 0.85


def test_the_command_reports_the_figures():
    flags = ("analyze", "-W", 20, "-H", 20, "--difficulty", "hard", "--seed", 1)
    found = clew.analyze(clew.generate(20, 20, difficulty="hard", seed=1))
    assert json.loads(run(*flags, "--json").stdout) == found._asdict()
    said = run(*flags).stdout
    assert f"{found.forks} ({found.tempting} tempting)" in said and "not tried on people" in said
