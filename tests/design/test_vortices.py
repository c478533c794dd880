"""`vortices` winds spirals into a maze, and leads the route through them."""

import re
from itertools import combinations

import networkx as nx
import numpy as np
import pytest
from helpers import assert_refused, named, run
from winding import cut_first_turn, find_vortices, locate

import clew
from clew.animation.recording import record_carving
from clew.generators import ALGORITHMS

PLACES = [
    {},
    *({"shape": shape} for shape in ("hex", "triangle", "circle", "octagon", "cairo", "organic")),
    {"levels": 2},
    {"mask": "icon:heart", "shape": "hex"},
    {"mask": np.hypot(*np.mgrid[-20:21, -20:21]) // 4 % 5 > 0},
]


def assert_vortices(maze, count):
    """There are so many, and the route winds into each and out again."""
    found = find_vortices(maze)
    route = locate(maze, list(clew.solve(maze).indices))
    taken = [sum(arm[5] in route for arm in each.arms) for each in found]
    assert taken == [2] * count
    return found


def list_passages(maze):
    return {frozenset(edge) for edge in maze.to_networkx().edges}


@pytest.fixture(scope="module")
def singles():
    mazes = [clew.generate(20, 20, vortices=1, seed=seed) for seed in range(14)]
    return [(maze, *assert_vortices(maze, 1)) for maze in mazes]


@pytest.mark.parametrize("algorithm", ["recursive-backtracking", "wilson"])
def test_a_plain_maze_has_none(algorithm):
    assert not find_vortices(clew.generate(24, 24, algorithm, seed=1))


@pytest.mark.parametrize("options", PLACES, ids=named)
@pytest.mark.parametrize("count", [1, 3])
def test_with_no_size_there_is_room_for_exactly_so_many(options, count):
    maze = clew.generate(vortices=count, seed=count, **options)
    assert nx.is_tree(maze.to_networkx())
    assert max(len(each.arms) for each in assert_vortices(maze, count)) >= 3


@pytest.mark.parametrize("shape", ["square", "hex"])
def test_an_arm_never_bends_against_its_spiral(shape):
    for seed in range(4):
        for vortex in assert_vortices(clew.generate(shape=shape, vortices=1, seed=seed), 1):
            for arm in vortex.arms:
                steps = np.diff(cut_first_turn(arm, vortex.eye)[1:])
                bends = np.angle(steps[1:] / steps[:-1]) * (1 if vortex.is_clockwise else -1)
                assert bends.min() > -0.01 and bends.sum() > 3


def test_arms_hands_and_pairings_vary(singles):
    kinds = {(len(vortex.arms), vortex.is_clockwise) for _, vortex in singles}
    assert kinds == {(3, False), (3, True), (4, False), (4, True)}
    pairings = set()
    for maze, vortex in singles:
        near = [c for c in maze.cells() if abs(complex(*c) + 0.5 + 0.5j - vortex.eye) < 1.6]
        pieces = nx.number_connected_components(maze.to_networkx().subgraph(near))
        pairings.add((len(vortex.arms), pieces))
    assert len(pairings) >= 4


def test_they_are_spread_out_and_grow_with_the_maze(singles):
    eyes = [each.eye for each in assert_vortices(clew.generate(40, 40, vortices=4, seed=1), 4)]
    assert min(abs(one - other) for one, other in combinations(eyes, 2)) > 15
    [large] = assert_vortices(clew.generate(50, 50, vortices=1, seed=1), 1)
    assert sum(map(len, large.arms)) > 2 * sum(map(len, singles[0][1].arms))


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_algorithm_keeps_its_passages_elsewhere(algorithm):
    plain, wound = (clew.generate(30, 30, algorithm, vortices=count, seed=1) for count in (0, 1))
    outside = {p for p in list_passages(plain) if any({*c} - {*range(6, 24)} for c in p)}
    assert wound.is_perfect() and len(outside & list_passages(wound)) > 0.95 * len(outside)


@pytest.mark.parametrize(
    ("side", "grade", "count", "forks"), [(20, "hard", 1, 16), (30, "expert", 2, 40)]
)
def test_a_designed_maze_still_meets_its_grade(side, grade, count, forks):
    for seed in range(2):
        maze = clew.generate(side, side, difficulty=grade, vortices=count, seed=seed)
        found = clew.analyze(maze)
        assert found.grade == grade and found.forks >= forks and found.perfect
        assert all(len(each.arms) >= 3 for each in assert_vortices(maze, count))


@pytest.mark.parametrize("options", [{}, {"algorithm": "wilson"}], ids=named)
def test_a_grade_with_no_size_leaves_room(options):
    maze = clew.generate(difficulty="medium", vortices=2, seed=1, **options)
    assert clew.analyze(maze).grade == "medium" and assert_vortices(maze, 2)


@pytest.mark.parametrize(("width", "height"), [(10, 10), (20, 20), (11, 30)])
def test_a_refusal_says_how_many_fit_and_so_many_do(width, height):
    with pytest.raises(clew.OptionError, match=r"only \d vort\w+ fits? in this maze, not 9") as no:
        clew.generate(width, height, vortices=9, seed=1)
    most = int(re.search(r"\d", str(no.value))[0])
    for seed in range(4):
        assert_vortices(clew.generate(width, height, vortices=most, seed=seed), most)


@pytest.mark.parametrize(
    "options",
    [{"width": 1, "height": 1}, {"width": 60, "height": 9}, {"width": 9, "ends": "random"}],
    ids=named,
)
def test_a_narrow_maze_is_refused(options):
    with pytest.raises(clew.OptionError, match="no vortex fits"):
        clew.generate(vortices=1, seed=1, **options)


def test_the_command_refuses_in_one_sentence():
    assert_refused(run("generate", "-W", 20, "-H", 20, "--vortices", 5), "only 4 vortices fit")


@pytest.mark.parametrize(
    "options",
    [
        {"braid": 0.4},
        {"sparse": 0.9},
        {"ends": "random"},
        {"start": (13, 6), "finish": (13, 7)},
        {"min_steps": 200},
    ],
    ids=named,
)
def test_other_options_leave_the_vortices_on_the_route(options):
    assert_vortices(clew.generate(27, 27, vortices=2, seed=1, **options), 2)


@pytest.mark.parametrize(
    "options",
    [{"braid": 1}, {"percolation": 1}, {"sparse": 1}, {"rule": "one-way"}, {"keys": 2}],
    ids=named,
)
def test_loops_rock_and_rules_spare_every_arm(singles, options):
    for seed, (_, vortex) in enumerate(singles[:4]):
        maze = clew.generate(20, 20, vortices=1, seed=seed, **options)
        assert [len(each.arms) for each in find_vortices(maze)] == [len(vortex.arms)]
        assert "braid" not in options or not maze.dead_ends()


@pytest.mark.parametrize("braid", [0, 1])
def test_ends_in_dead_ends_stay_so(braid):
    for seed in range(6):
        maze = clew.generate(16, 16, vortices=1, ends="dead-ends", braid=braid, seed=seed)
        assert {maze.start, *maze.finishes} <= set(maze.dead_ends())


def test_the_longest_route_is_measured_through_the_vortices():
    maze = clew.generate(14, 14, vortices=1, ends="longest", seed=1)
    assert len(clew.solve(maze).cells) - 1 == nx.diameter(maze.to_networkx(), usebounds=True)


def test_a_circle_has_its_one_vortex_in_the_middle_unless_the_finish_must_be_there():
    maze = clew.generate(height=12, shape="circle", vortices=1, seed=1)
    [vortex] = assert_vortices(maze, 1)
    assert abs(vortex.eye - (11.5 + 11.5j)) < 2.5 and maze.finishes[0][0] == 11
    kept = clew.generate(height=14, shape="circle", vortices=1, finish=(0, 0), seed=1)
    assert kept.finishes == ((0, 0),) and assert_vortices(kept, 1)


def test_watching_ends_with_the_same_maze():
    replay = record_carving(3, vortices=1)
    assert clew.Maze(replay.final) == clew.generate(vortices=1, seed=3)
