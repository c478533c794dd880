"""Requests that take more than one carving: steps, keys, grades and farthest ends."""

import pickle
from functools import partial

import numpy as np
import pytest

import clew
from clew.building import make_builder, plan


@pytest.fixture
def tries(monkeypatch):
    """The size of each maze that has been carved and put through the stages."""
    sizes, run_stages = [], plan.Plan.run_stages

    def count(self, layout):
        sizes.append(self.region.extent.cells)
        return run_stages(self, layout)

    monkeypatch.setattr(plan.Plan, "run_stages", count)
    return sizes


@pytest.mark.parametrize(
    "options",
    [
        {"labyrinth": True, "max_steps": 50},
        {"labyrinth": True, "max_steps": 50, "shape": "triangle", "width": 300, "height": 300},
        {"reveal": "icon:heart", "max_steps": 80},
        {"max_steps": 17},
        {"max_steps": 5, "shape": "hex", "start": (0, 0), "finish": (9, 0), "keys": 1},
    ],
    ids=str,
)
def test_a_route_that_cannot_be_so_short_is_refused_at_once(options, tries):
    with pytest.raises(clew.OptionError, match=r"every route .* raise max_steps"):
        clew.generate(seed=1, **options)
    assert len(tries) <= 1


def test_the_shortest_route_that_can_be_is_not_refused():
    assert clew.solve(clew.generate(max_steps=18, braid=1, seed=1)).steps == 18
    assert clew.solve(clew.generate(max_steps=99, labyrinth=True, seed=1)).steps == 99
    for seed in range(20):  # a bridge takes two cells in one step
        assert clew.solve(clew.generate(3, 4, weave=True, max_steps=4, seed=seed)).steps == 4


def test_slow_mazes_get_few_tries(tries):
    with pytest.raises(clew.OptionError, match="no route had a length that satisfies"):
        clew.generate(20, 20, shape="hex", labyrinth=True, max_steps=390, seed=1)
    assert 2 < len(tries) < 30


def test_a_grade_and_the_steps_inside_it_share_one_budget(tries, monkeypatch):
    """One maze in tens has so short a route, and none is easy."""
    monkeypatch.setattr(plan, "_WORK_FOR_A_TRY", 10**7)
    with pytest.raises(clew.OptionError):
        clew.generate(40, 40, "prim", difficulty="easy", max_steps=78, seed=1)
    assert 250 < len(tries) <= 300


def test_a_builder_pickles_after_it_has_built():
    builder = make_builder(text="A", keys=1)
    maze = clew.Maze(builder.build(4))
    assert clew.Maze(pickle.loads(pickle.dumps(builder)).build(4)) == maze


@pytest.mark.parametrize("ends", ["longest", "longest-edge"])
def test_the_farthest_ends_are_two_cells(ends):
    for seed in range(30):
        maze = clew.generate(2, 2, "percolation", percolation=0.1, ends=ends, seed=seed)
        assert clew.solve(maze).steps > 0
    with pytest.raises(clew.OptionError, match="no two cells were connected"):
        clew.generate(30, 30, "percolation", percolation=0, ends=ends)
    assert clew.generate(1, 1, ends=ends).finishes == ((0, 0),)


BLOB = np.hypot(*np.mgrid[-60:60, -90:90] / [[[2]], [[3]]]) < 29
Y, X = np.mgrid[:404, :404]
COMB = (X % 30 < 14) | (abs(Y - 200) < 7)  # each tooth is a real fork, at any size that keeps it
LETTER = " ".join(["Many happy returns of the day"] * 4)
designed_and_picked = pytest.mark.parametrize("algorithm", [None, "recursive-backtracking"])


@pytest.mark.parametrize(
    ("grade", "options"),
    [
        ("easy", {"text": "Sophie"}),
        ("medium", {"text": "Happy birthday"}),
        ("hard", {"text": "Hi", "shape": "hex"}),
        ("easy", {"mask": BLOB}),
        ("easy", {"mask": BLOB, "shape": "circle", "algorithm": "prim"}),
        ("easy", {"mask": BLOB, "levels": 2, "braid": 0.5}),
        ("hard", {"mask": [[1, 1], [1, 0]]}),
        ("easy", {"keys": 6}),
        ("easy", {"start": (12, 12)}),
        ("easy", {"start": (20, 20)}),
        ("medium", {"max_steps": 34, "algorithm": "prim", "start": (4, 4)}),
    ],
)
@designed_and_picked
def test_a_grade_without_a_size_finds_one(grade, options, algorithm):
    options = {"algorithm": algorithm} | options
    builder = make_builder(difficulty=grade, **options)
    mazes = [clew.Maze(builder.build(seed)) for seed in range(6)]
    assert {clew.analyze(maze).grade for maze in mazes} == {grade}
    assert len({(maze.width, maze.height) for maze in mazes} - {builder.extent[1:3]}) <= 1
    assert mazes[3] == clew.generate(difficulty=grade, seed=3, **options)
    assert mazes[0].height >= 8 or "text" not in options


@pytest.mark.parametrize("outline", [{"text": "Sophie"}, {"mask": BLOB}], ids=["words", "picture"])
def test_an_outline_shrinks_for_an_easy_design(outline):
    assert len(clew.generate(difficulty="easy", seed=1, **outline).cells()) <= 200


def test_the_usual_size_stays_where_it_gives_the_grade():
    picked = partial(clew.generate, algorithm="recursive-backtracking")
    assert clew.generate(difficulty="medium", keys=2, seed=1).width == 16
    assert picked(difficulty="medium", keys=2, seed=1).width == 20
    assert picked(difficulty="medium", text="Sophie", seed=1).height == 24
    widths = [picked(difficulty="easy", keys=6, seed=seed).width for seed in range(40)]
    assert widths.count(10) > 20


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"text": LETTER}, "no size makes this maze easy: .* would be unreadable"),
        ({"mask": COMB}, "too thin"),
        ({"start": (0, 0, 0)}, "two numbers"),
    ],
)
@designed_and_picked
def test_a_grade_that_no_size_gives_is_refused_with_the_reason(options, cause, algorithm):
    with pytest.raises(clew.OptionError, match=cause):
        clew.generate(algorithm=algorithm, difficulty="easy", seed=1, **options)


@pytest.mark.parametrize(
    "options",
    [{"percolation": 1}, {"algorithm": "prim", "finish": (2, 2), "max_steps": 4}],
    ids=str,
)
def test_a_grade_that_the_other_options_bar_is_refused(options):
    with pytest.raises(clew.OptionError, match="medium: the other options prevent it"):
        clew.generate(difficulty="medium", seed=1, **options)
