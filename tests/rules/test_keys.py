"""Keys and doors, against a search over cell and keys held that shares no code with clew's."""

import copy
import json
import pickle
import random
from collections import deque
from itertools import pairwise

import networkx as nx
import numpy as np
import pypdfium2
import pytest
from helpers import GRIDS, assert_refused, named, run, survives

import clew
from clew import Action
from clew.core.emblems import EMBLEMS
from clew.formats import FORMATS
from clew.solvers import SOLVERS

KINDS = [
    *GRIDS,
    {"rooms": 3},
    {"mask": "icon:heart"},
    {"sparse": 0.3},
    {"finish": [(11, 10), (10, 10)]},
]
MAZE = clew.generate(12, 9, keys=3, seed=1)


def states(maze, held=(), goes_on=False):
    """The fewest steps to each position and set of keys."""

    def lying(position):
        return frozenset(key.color for key in maze.keys if key.position == position)

    doors = {frozenset(door.between): door.color for door in maze.doors}
    first = (maze.start, lying(maze.start) | {*held})
    steps, waiting = {first: 0}, deque([first])
    while waiting:
        here, held = state = waiting.popleft()
        for there in maze.neighbours(here) if goes_on or here not in maze.finishes else ():
            if doors.get(frozenset([here, there])) in (None, *held):
                reached = (there, held | lying(there))
                if reached not in steps:
                    steps[reached] = steps[state] + 1
                    waiting.append(reached)
    return steps


def fewest(maze):
    return min((n for (at, _), n in states(maze).items() if at in maze.finishes), default=None)


@pytest.mark.parametrize("kind", KINDS, ids=named)
@pytest.mark.parametrize("braid", [0, 0.5])
def test_every_door_bars_the_way_and_every_key_is_down_a_branch(kind, braid):
    for seed, count in enumerate([1, 3, 6]):
        maze = clew.generate(
            12 + 2 * count, 11 + count, "wilson", seed=seed, keys=count, braid=braid, **kind
        )
        assert (
            len(maze.keys) == len(maze.doors) == len({key.position for key in maze.keys}) == count
        )
        assert clew.solve(maze).steps == fewest(maze) == clew.analyze(maze).route_length
        assert clew.analyze(maze).regions == 1
        graph = maze.to_networkx()
        for key, door in zip(maze.keys, maze.doors, strict=True):
            shut = nx.restricted_view(graph, [], [door.between])
            before = nx.node_connected_component(shut, maze.start)
            assert key.position in before
            assert before.isdisjoint(maze.finishes)
        if maze.is_perfect():
            direct = nx.shortest_path(graph, maze.start, clew.solve(maze).cells[-1])
            assert not {key.position for key in maze.keys} & set(direct)


def test_the_shortest_route_with_keys_and_doors_anywhere():
    source = random.Random(1)
    outcomes = set()
    for seed in range(150):
        maze = clew.generate(5, 5, seed=seed, braid=0.8)
        fields, edges = json.loads(maze.format("json")), list(maze.to_networkx().edges)
        marks = [{"color": emblem.name} for emblem in EMBLEMS[: source.randint(1, 6)]]
        fields["keys"] = [{"position": source.choice(maze.cells()), **mark} for mark in marks]
        fields["doors"] = [
            {"between": edge, **mark}
            for edge, mark in zip(source.sample(edges, 6), marks, strict=False)
        ]
        maze = clew.loads(json.dumps(fields))
        for solver in ("shortest", "a-star", "right-down", "tremaux"):
            route = clew.solve(maze, solver)
            assert (route is None) == (fewest(maze) is None)
            assert route is None or clew.Route(maze, route.cells).steps >= fewest(maze)
            assert (
                route is None or solver not in ("shortest", "a-star") or route.steps == fewest(maze)
            )
        outcomes.add(route is None)
    assert outcomes == {False, True}


@pytest.mark.parametrize("solver", SOLVERS)
def test_every_solver_keeps_the_rules(solver):
    assert clew.Route(MAZE, clew.solve(MAZE, solver).cells).steps >= fewest(MAZE)


def test_a_route_through_a_locked_door_is_refused():
    with pytest.raises(clew.OptionError, match="locked door"):
        clew.Route(MAZE, nx.shortest_path(MAZE.to_networkx(), MAZE.start, MAZE.finishes[0]))


@pytest.mark.parametrize("held", [[], ["yellow"], ["blue", "yellow"]], ids=len)
def test_solve_distances_and_router_have_one_meaning(held):
    maze = clew.generate(24, 16, rooms=6, keys=2, sparse=0.7, braid=0.3, seed=3, ends="longest")
    router, source = clew.Router(maze), random.Random(1)
    for start in [maze.start, (16, 5), *source.sample(maze.cells(), 4)]:
        expected = dict.fromkeys(maze.cells(), -1)
        moved = clew.Maze(maze.layout.with_ends_at(start, ()))
        for (cell, _), steps in reversed(states(moved, held, goes_on=True).items()):
            expected[cell] = steps
        table = clew.distances(maze, start, held=held)
        assert {(x, y): table[y, x] for x, y in expected} == expected
        some = [(16, 6), *source.sample(maze.cells(), 12)]
        assert router.steps(start, some, held=held).tolist() == [expected[cell] for cell in some]
        for finish in some:
            solved = clew.solve(maze, start=start, finish=finish, held=held)
            for route in (solved, router.route(start, finish, held=held)):
                assert (route.steps if route else -1) == expected[finish]
                assert route is None or pickle.loads(pickle.dumps(route)) == route


def test_the_ways_to_say_which_keys_are_held():
    ways = ([MAZE.keys[1]], ["yellow"], [1], 0b010, np.array([1]))
    (steps,) = {clew.solve(MAZE, held=held).steps for held in ways}
    assert clew.solve(MAZE, held=MAZE.keys).steps < steps < clew.solve(MAZE).steps
    for held in (["teal"], [3], 8, "blue", True, [None]):
        with pytest.raises(clew.OptionError, match=r"held|key"):
            clew.solve(MAZE, held=held)


@pytest.mark.parametrize("edit", ["open_wall", "close_wall"])
@pytest.mark.filterwarnings("ignore:after this change")
def test_a_door_in_an_edited_wall_goes_and_the_others_keep_their_colours(edit):
    maze = getattr(MAZE, edit)(*MAZE.doors[0].between[::-1])
    assert (maze.keys, maze.doors) == (MAZE.keys[1:], MAZE.doors[1:])
    for name in ("json", "unicode", "png"):
        assert clew.loads(maze.format(name)) == maze
    assert maze.edited(open=[door.between for door in maze.doors]).rule is None


@pytest.mark.parametrize("on_edge", [False, True])
def test_the_longest_route_can_be_won_and_none_from_before_the_first_door_is_longer(on_edge):
    for seed in range(20, 32):
        maze = clew.generate(keys=2, seed=seed, braid=0.3 * (seed % 2))
        keys = {key.position for key in maze.keys}
        fit = {at for at in maze.cells() if not on_edge or {0, 9} & set(at)} - keys
        starts = {at for at, held in states(maze, goes_on=True) if not held} & fit
        tables = (clew.distances(maze, start) for start in starts)
        most = max(table[y, x] for table in tables for x, y in fit)
        assert fewest(maze.with_longest_route(on_edge)) == most


def test_a_change_that_cannot_be_won_says_so():
    behind = MAZE.doors[0].between[1]
    with pytest.warns(UserWarning, match="no route"):
        MAZE.with_ends(behind, MAZE.start)
    with pytest.warns(UserWarning, match="no route"):
        MAZE.close_wall(MAZE.keys[0].position, *MAZE.neighbours(MAZE.keys[0].position))
    MAZE.save("keys.json")
    ends = ["--start", ",".join(map(str, behind)), "--finish", "0,0"]
    assert "no route" in run("convert", "keys.json", "moved.json", *ends).stderr


def test_a_pickle_from_version_0_2_opens_whole():
    restore, (*front, ends, seed, rooms, has_rock) = MAZE.__reduce__()
    at = MAZE.layout.grid.find_cell
    locks = tuple(
        (at(key.position), *map(at, door.between))
        for key, door in zip(MAZE.keys, MAZE.doors, strict=True)
    )
    assert restore(*front, (*ends[:4], locks), seed, rooms, has_rock) == MAZE


def test_keys_make_a_maze_harder():
    assert clew.analyze(MAZE).difficulty > clew.analyze(clew.generate(12, 9, seed=1)).difficulty
    assert clew.analyze(clew.generate(keys=2, difficulty="medium", seed=1)).grade == "medium"


def step(session, cell):
    return session.move(session.layout.grid.find_direction(session.cell, cell))


def test_a_door_stops_the_player_until_its_key_is_held_and_undo_gives_the_key_back():
    session = clew.Session(MAZE)
    direct = nx.shortest_path(MAZE.to_networkx(), MAZE.start, MAZE.finishes[0])
    while step(session, MAZE.layout.grid.find_cell(direct[session.moves + 1])):
        pass
    assert (session.position, session.advice) == (
        MAZE.doors[0].between[0],
        "You need the blue key.",
    )
    while not session.held:
        session.act(Action.HINT)
        step(session, session.hint[0])
    session.act(Action.UNDO)
    assert not session.held


@pytest.mark.parametrize("seed", range(4))
def test_after_any_wandering_hints_still_win(seed):
    maze, source = clew.generate(9, 8, keys=3, braid=0.4, seed=seed), random.Random(seed)
    session = clew.Session(maze)
    for _ in range(300):
        session.act(source.choice([0, 1, 2, 3, 0, 1, Action.UNDO]), run=source.random() < 0.3)
    while not session.won:
        session.act(Action.HINT)
        assert step(session, session.hint[0])
    assert session.held == 0b111


def test_each_new_hint_is_counted():
    session = clew.Session(clew.generate(20, 20, seed=1))
    for _ in range(16):
        session.act(Action.HINT), session.act(Action.HINT)
        step(session, session.hint[0])
    assert session.hints_used == 16


def test_the_games_solver_fetches_the_keys():
    session = clew.Session(MAZE, solver_speed=1)
    session.act(Action.SOLVE)
    walked = [session.focus]
    while not session.solved:
        session.tick(1)
        walked.append(session.focus)
        if len(walked) == 150:
            assert copy.copy(session).focus == session.focus
    assert len(walked) > 150
    clew.Route(MAZE, walked)


@pytest.mark.parametrize(
    "maze",
    [
        MAZE,
        clew.generate(14, 12, rooms=2, keys=1, seed=1),
        clew.generate(5, shape="circle", keys=2, seed=1),
    ],
)
def test_json_and_pickles_hold_them(maze):
    for again in (clew.loads(maze.format("json")), pickle.loads(pickle.dumps(maze))):
        assert (again, again.keys, again.doors, again.rooms) == (
            maze,
            maze.keys,
            maze.doors,
            maze.rooms,
        )
    assert json.loads(maze.format("json"))["dead_ends"] == [*map(list, maze.dead_ends())]


def test_damaged_lists_are_refused_or_sound():
    text, source = clew.generate(12, 12, rooms=2, keys=2, seed=1).format("json"), random.Random(1)
    for _ in range(200):
        fields = json.loads(text)
        item = source.choice(fields[source.choice(["rooms", "keys", "doors"])])
        item[source.choice(list(item))] = source.choice(
            [None, 0, 99, -1, "a", [], [3, 3], [[0, 0], [5, 5]], [[0, 0], [0, 0]]]
        )
        survives(json.dumps(fields))


@pytest.mark.parametrize("name", FORMATS)
def test_a_format_shows_them_or_says_that_it_cannot(name):
    plain = clew.Maze(MAZE.layout.with_rule(None))
    if "rule" in FORMATS[name].shows:
        assert MAZE.format(name) != plain.format(
            name, **{"style": "lines"} if name in clew.formats.PICTURES else {}
        )
    else:
        with pytest.raises(clew.OptionError, match="cannot show keys"):
            MAZE.format(name)


def test_text_names_them_and_is_not_misread():
    text = run("generate", "-W", 12, "-H", 9, "--keys", 3, "--seed", 1).stdout
    assert text.startswith("12 x 9 cells; keys b y p; doors B Y P\n")
    assert [text.partition("\n")[2].count(letter) for letter in "bypBYP"] == [1] * 6
    assert clew.loads(text) == MAZE


def test_in_black_and_white_each_has_its_own_symbol():
    from clew.render.raster.painting import rasterise
    from clew.render.scene import rule_marks
    from clew.render.scene.layers import Scene
    from clew.render.theme import Theme

    for draw, place in (
        (rule_marks.draw_key, np.array([20, 20])),
        (rule_marks.draw_door, np.array([[0, 20, 40, 20]])),
    ):
        drawn = [
            rasterise(Scene(40, 40, Theme(keys=(0, 0, 0)), draw(n, place, 36))) < 128
            for n in range(6)
        ]
        assert all((a != b).sum() > 30 for a, b in pairwise([*drawn, drawn[0]]))


def test_a_maze_with_too_few_branches():
    assert_refused(run("generate", "-W", 9, "-H", 1, "--keys", 1), "too few side branches")


@pytest.mark.parametrize("grid", GRIDS, ids=named)
def test_sparse_fills_that_share_of_what_leads_nowhere(grid):
    whole, half, none = (
        clew.generate(24, 20, "prim", sparse=p, seed=1, **grid) for p in (0, 0.5, 1)
    )
    assert half.is_perfect() and clew.solve(half).cells == clew.solve(whole).cells
    sizes = [len(maze.cells()) for maze in (whole, half, none)]
    assert sizes[1] == pytest.approx((sizes[0] + sizes[2]) / 2, abs=12)
    assert "weave" in grid or none.cells() == sorted(
        clew.solve(whole).cells, key=whole.cells().index
    )


def test_rooms_are_known_and_stay_whole():
    maze = clew.generate(30, 20, rooms=5, sparse=1, keys=2, braid=0.2, seed=1)
    assert len(maze.rooms) == 5
    for x, y, width, height, doorways in maze.rooms:
        assert not maze.tiles()[2 * y + 1 : 2 * (y + height), 2 * x + 1 : 2 * (x + width)].any()
        assert doorways and all(maze.is_open(*way) for way in doorways)
    assert maze.tiles().mean() > 0.6


@pytest.mark.parametrize("keys", [0, 1])
def test_a_book_explains_its_keys(keys):
    with pytest.warns(UserWarning, match="KDP would refuse it"):
        clew.save_book("book.pdf", {"chapter": [{"count": 1, "keys": keys}]}, seed=1)
    with pypdfium2.PdfDocument("book.pdf") as book:
        text = " ".join(page.get_textpage().get_text_bounded() for page in book)
    assert ("How to play" in text, "fetched the key" in text) == (True, bool(keys))


def test_a_session_that_version_0_2_pickled_goes_on():
    session = clew.Session(MAZE)
    while not session.held:
        session.act(Action.HINT)
        step(session, session.hint[0])
    state, again = session.__getstate__(), clew.Session.__new__(clew.Session)
    state["held"], _ = state.pop("state"), state.pop("refusal")
    again.__setstate__(state)
    assert (again.held, again.shortest, again.act(Action.UNDO)) == (1, session.shortest, True)
