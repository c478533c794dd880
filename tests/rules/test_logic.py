"""Each logic rule against a search that shares no code with it, and what its designer promises."""

import json
import pickle
import random
import warnings

import pytest
from puzzling import solve_puzzle

import clew
from clew.rules import LOGIC_RULES
from clew.rules.moves import replay_route

ON_LINES = ("no-left-turn", "jumps", "ice")
ON_ANY_CELLS = ("one-way", "colors", "portals", "follow")
RING = [[not (2 <= x <= 3 and 2 <= y <= 3) for x in range(7)] for y in range(7)]
BOARDS = [
    *((rule, {}) for rule in LOGIC_RULES),
    *((rule, {"mask": RING}) for rule in LOGIC_RULES),
    *((rule, {"shape": "hex"}) for rule in ON_LINES + ON_ANY_CELLS),
    *zip(
        ON_ANY_CELLS,
        [{"shape": s} for s in ("triangle", "circle", "organic", "octagon")],
        strict=True,
    ),
]


@pytest.mark.parametrize(("rule", "board"), BOARDS, ids=str)
def test_a_puzzle_has_its_grade_and_one_shortest_solution(rule, board):
    maze = clew.generate(rule=rule, difficulty="easy", seed=len(rule), **board)
    route, found = clew.solve(maze), clew.analyze(maze)
    assert solve_puzzle(maze) == (route.steps, 1)
    assert (found.grade, found.route_length, found.minutes) == ("easy", route.steps, None)
    assert 3 <= route.steps <= 20 and found.decisions
    assert clew.check(maze, route.cells).outcome == "shortest"
    assert [move.cell for move in replay_route(maze.layout, route.indices)] == [*route.indices][1:]
    assert clew.loads(maze.format("json")) == maze == pickle.loads(pickle.dumps(maze))
    assert maze.rule == maze.rule.name == rule == pickle.loads(pickle.dumps(maze.rule)).name


@pytest.mark.parametrize(
    ("rule", "side", "least"),
    [("no-left-turn", 8, 50), ("jumps", 8, 25), ("minotaur", 8, 60), ("ice", 10, 30)],
)
def test_a_hard_puzzle_is_long_and_full_of_choices(rule, side, least):
    maze = clew.generate(side, side, rule=rule, difficulty="hard", seed=1)
    (moves, solutions), found = solve_puzzle(maze), clew.analyze(maze)
    assert moves >= least and solutions == 1
    assert found.grade == "hard" and found.forks >= 4
    assert clew.check(maze, clew.solve(maze).moves).outcome == "shortest"


@pytest.mark.parametrize("rule", LOGIC_RULES)
def test_the_rule_holds_between_any_ends_and_walls(rule):
    rng, outcomes = random.Random(rule), set()
    puzzle = clew.generate(rule=rule, difficulty="easy", seed=2)
    cells = puzzle.cells()
    starts = [place for place in cells if place != puzzle.rule.minotaur]
    for _ in range(40):
        x, y = rng.choice([place for place in cells if place[0]])
        wall = {"close" if puzzle.is_open((x - 1, y), (x, y)) else "open": [((x - 1, y), (x, y))]}
        with warnings.catch_warnings(record=True, action="always") as caught:
            edited = puzzle.edited(**wall) if puzzle.layout.rule.has_walls else puzzle
            maze = edited.with_ends(rng.choice(starts), rng.choice(cells))
        route, (moves, _) = clew.solve(maze), solve_puzzle(maze)
        assert (route and route.steps) == moves == clew.analyze(maze).route_length
        assert moves is not None or caught
        outcomes.add(moves is None)
    assert False in outcomes


def make_rule(maze, rule, **marks):
    fields = json.loads(maze.with_rule("ice").format("json"))
    return clew.loads(json.dumps(fields | {"rule": rule} | marks))


def test_the_minotaur_steps_across_first_and_guards_the_finish():
    field = clew.generate(4, 2, percolation=1, seed=1).with_ends((1, 0), (0, 0))
    near, far = (make_rule(field, "minotaur", minotaurs=[{"position": [x, 0]}]) for x in (2, 3))
    assert clew.solve(near) is None and clew.solve(far).moves == ["left"]
    assert "lets the Minotaur catch you" in clew.check(near, "left").reason
    lurking = make_rule(field, "minotaur", minotaurs=[{"position": [3, 1]}])
    [move] = replay_route(lurking.layout, clew.solve(lurking).indices)
    assert [*map(field.layout.grid.position, move.chaser_steps)] == [(2, 1), (1, 1)]


def test_some_minotaur_puzzles_need_a_wait():
    puzzles = (clew.generate(rule="minotaur", difficulty="easy", seed=seed) for seed in range(60))
    route = next(route for route in map(clew.solve, puzzles) if "wait" in route.moves)
    step = route.moves.index("wait")
    assert route.cells[step] == route.cells[step + 1]


def test_ice_slides_over_the_finish():
    row = clew.generate(4, 1).with_rule("ice")
    assert clew.solve(row).cells == [(0, 0), (3, 0)]
    assert clew.solve(row, finish=(2, 0)) is None
    assert row.with_rule(None).rule is None


def test_whoever_enters_by_a_gap_faces_inwards():
    plain = clew.generate(5, 5, braid=1, seed=1)
    assert plain.with_rule("no-left-turn").rule.heading is None
    entered = clew.loads(plain.format("broad", entrances=True))
    assert entered.with_rule("no-left-turn").rule.heading == "down"


@pytest.mark.parametrize(
    ("pattern", "fits"),
    [
        ("Multiples of 7", lambda label: int(label) % 7 == 0),
        ("odd", lambda label: int(label) % 2),
        ("even numbers", lambda label: not int(label) % 2),
        (
            "primes",
            lambda label: [n for n in range(1, 100) if int(label) % n == 0][1:] == [int(label)],
        ),
        ("squares", lambda label: int(label) ** 0.5 % 1 == 0),
        ("sums to 10", lambda label: sum(map(int, label.split("+"))) == 10),
    ],
)
def test_only_the_arithmetic_solves_a_follow_maze(pattern, fits):
    maze = clew.generate(follow=pattern, difficulty="easy", seed=3)
    route, labels = clew.solve(maze), maze.rule.labels
    assert solve_puzzle(maze, fits) == (route.steps, 1)
    assert set(labels) == set(maze.cells()) and all(fits(labels[cell]) for cell in route.cells)
    assert clew.analyze(maze).loops == (maze.width - 1) * (maze.height - 1)  # no walls
    assert clew.loads(maze.format("json")).rule.explanation == maze.rule.explanation


@pytest.mark.parametrize(
    ("pattern", "order"),
    [
        ("CAT", "CAT"),
        ("BANANA", "BANANA"),
        ("ёлка", "ёлка"),
        ("red, green,blue", ["red", "green", "blue"]),
        (range(5, 105, 5), [str(n) for n in range(5, 105, 5)]),
    ],
)
def test_a_word_or_list_is_followed_to_its_end(pattern, order):
    maze = clew.generate(follow=pattern, seed=4)
    route = clew.solve(maze)
    assert solve_puzzle(maze, order=order) == (route.steps, 1)
    met = [maze.rule.labels[cell] for cell in route.cells]
    assert met == [*order] * (len(met) // len(order))


@pytest.mark.parametrize("rule", LOGIC_RULES)
def test_given_ends_and_lengths_are_kept(rule):
    ends = {"start": (0, 5), "finish": (5, 0), "min_steps": 16, "max_steps": 22}
    maze = clew.generate(6, 6, rule=rule, seed=5, **ends)
    assert (maze.start, maze.finishes) == ((0, 5), ((5, 0),))
    assert 16 <= solve_puzzle(maze)[0] <= 22


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"rule": "minotaur", "shape": "hex"}, "needs a regular grid of squares,"),
        ({"rule": "ice", "shape": "circle"}, "needs a regular grid of squares or hexagons"),
        (
            {"rule": "jumps", "mask": "icon:heart", "fit": True},
            "needs a regular grid of squares or hexagons",
        ),
        ({"rule": "portals", "levels": 2}, "designs all the walls"),
        ({"rule": "one-way", "difficulty": "easy", "braid": 0.5}, "designs all the walls"),
        ({"rule": "colors", "ends": "longest"}, "designs all the walls"),
        ({"rule": "ice", "algorithm": "prim"}, "designs all the walls"),
        ({"rule": "ice", "width": 4, "height": 4, "difficulty": "hard"}, "about 100 cells"),
        ({"rule": "jumps", "width": 2, "height": 2}, "too small for this"),
        ({"rule": "minotaur", "width": 17, "height": 17}, "at most 256 cells"),
        ({"rule": "ice", "start": (1, 1), "finish": (1, 1)}, "must be different"),
        ({"rule": "ice", "follow": "odd"}, "one rule"),
        ({"follow": "multiples of seven"}, "takes odd, even"),
        ({"follow": "7"}, "takes odd, even"),
        ({"follow": "multiples of 1"}, "from 2 to 100"),
        ({"follow": "AAA"}, "not all the same"),
        ({"follow": "one,seventeen"}, "at most 6 characters"),
        ({"follow": "a,\x1b[2J"}, "at most 6 characters"),
    ],
)
def test_what_makes_no_sense_is_refused(options, cause):
    with pytest.raises(clew.OptionError, match=cause):
        clew.generate(**options)


@pytest.mark.parametrize(
    ("rule", "marks"),
    [
        ("minotaur", {}),
        ("minotaur", {"minotaurs": [{"position": [0, 1]}, {"position": [1, 1]}]}),
        ("portals", {"portals": [{"position": [0, 1], "color": "blue"}]}),
        ("portals", {"portals": [{"position": [0, 1], "color": "blue"}] * 2}),
        ("jumps", {"numbers": [{"position": [0, 1], "number": 1}] * 2}),
        ("ice", {"numbers": [{"position": [0, 1], "number": 1}]}),
        ("no-left-turn", {"headings": [{"position": [0, 0], "number": 4}]}),
        ("colors", {"doors": [{"between": [[0, 0], [1, 0]], "color": "teal"}]}),
        ("follow", {"labels": [{"position": [0, 0], "text": "3"}]}),
        ("follow", {"setting": "odd", "labels": [{"position": [0, 0], "text": "\x1b"}]}),
        ("follow", {"setting": "odd", "labels": [{"position": [0, 0], "text": 3}]}),
    ],
)
def test_marks_that_make_no_sense_are_not_read(rule, marks):
    with pytest.raises(clew.ReadError, match=f"{rule}|text"):
        make_rule(clew.generate(3, 3, seed=1), rule, **marks)
