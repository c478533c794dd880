"""Whatever is passed to any public name, the only errors are clew's own."""

import inspect
import pickle
from functools import partial
from pathlib import Path

import gymnasium
import networkx as nx
import numpy as np
import pytest
import tilings
from helpers import GRIDS, named
from hypothesis import given
from hypothesis import strategies as st

import clew
from clew.api.options import ReadOptions
from clew.books.options import BookOptions
from clew.building.options import MazeOptions
from clew.formats import FORMATS
from clew.frontends.gym import MazeEnv, MazeVectorEnv
from clew.frontends.gym.worlds import Worlds

MAZE = clew.generate(3, 3, seed=1)
JUNK = [
    *(
        None,
        True,
        -1,
        0,
        10**40,
        1.5,
        float("nan"),
        float("inf"),
        1j,
        "",
        "no",
        "a\0b",
        "\ud800",
        b"x",
    ),
    *([], [1], [[0, 0]], [[0], [1, 2]], [None, None], (1, 2, 3, 4), ("a", "b"), {}, {"a": 1}, {1}),
    *(
        np.zeros(3),
        np.zeros((2, 2, 2)),
        np.array(1),
        np.float64(2),
        object(),
        slice(2),
        Path(),
        MAZE,
    ),
]


def carving(use):
    return lambda **arguments: clew.generate(2, 2, lambda *tools: use(*tools, **arguments))


def method(name, of=lambda: MAZE):
    return lambda **arguments: getattr(of(), name)(**arguments)


def session():
    return clew.Session(MAZE, fog=True)


def reporting(listener):
    with clew.reporting(listener):
        clew.generate_batch(1)


SIZE = {"width": 3, "height": 3}
# For each name: arguments that work, and the keywords that its signature does not show.
CALLS = {
    "generate": (clew.generate, SIZE, MazeOptions),
    "generate_batch": (clew.generate_batch, {"count": 1, **SIZE}, MazeOptions),
    "save_batch": (clew.save_batch, {"folder": "data", "count": 1, **SIZE}, None),
    "save_animation": (clew.save_animation, {"path": "a.gif", "width": 1, "height": 2}, None),
    "save_book": (
        clew.save_book,
        {"path": "a.pdf", "count": 1, "paper": "2x2in", "margin": "0", "answers_per_page": 1},
        BookOptions,
    ),
    "icons": (clew.icons, {"word": "cat"}, None),
    "pictures": (clew.pictures, {"word": "cat"}, None),
    "load": (clew.load, {"path": "maze.txt"}, ReadOptions),
    "loads": (clew.loads, {"content": str(MAZE)}, ReadOptions),
    **{
        name: (getattr(clew, name), {"maze": MAZE}, None)
        for name in ("solve", "solver_steps", "distances", "analyze", "Session")
    },
    "Route": (clew.Route, {"maze": MAZE, "cells": clew.solve(MAZE).cells}, None),
    "Router": (clew.Router, {"maze": MAZE}, None),
    **{
        name: (getattr(clew.Router(MAZE), name), {"start": (0, 0), "finish": (1, 1)}, None)
        for name in ("route", "steps")
    },
    "edited": (MAZE.edited, {"open": [((0, 0), (0, 1))]}, None),
    "edited wall": (lambda wall: MAZE.edited(close=[wall]), {"wall": ((0, 0), (0, 1))}, None),
    "in": (MAZE.__contains__, {"position": (0, 0)}, None),
    "check": (clew.check, {"maze": MAZE, "answer": "RD", "row_first": False}, None),
    "check_batch": (
        clew.check_batch,
        {
            "questions": [{"maze": MAZE.format("json")}],
            "responses": [{"index": 0, "response": "RD"}],
            **{"field": None, "samples": 2, "by": "size", "row_first": False},
        },
        None,
    ),
    "Explorer": (
        lambda position: clew.solve(
            MAZE, lambda maze: maze.neighbours(position) and clew.solve(MAZE)
        ),
        {"position": (0, 0)},
        None,
    ),
    "Tiling": (clew.Tiling, {"polygons": tilings.bricks(2, 2)}, None),
    "Maze": (clew.Maze, {"layout": MAZE.layout}, None),
    "reporting": (reporting, {"listener": None}, None),
    "from_tiles": (clew.Maze.from_tiles, {"tiles": [[0, 0]]}, None),
    "from_edges": (clew.Maze.from_edges, {**SIZE, "edges": []}, None),
    "from_networkx": (clew.Maze.from_networkx, {"graph": nx.grid_2d_graph(2, 2)}, None),
    "neighbours": (MAZE.neighbours, {"position": (0, 0)}, None),
    **{
        name: (getattr(MAZE, name), {"first": (0, 0), "second": (0, 1)}, None)
        for name in ("is_open", "open_wall", "close_wall")
    },
    "with_ends": (
        lambda start, finish: MAZE.with_ends(start, finish),
        {"start": (0, 0), "finish": (1, 1)},
        None,
    ),
    "with_longest_route": (MAZE.with_longest_route, {}, None),
    "to_image": (MAZE.to_image, {}, FORMATS["png"].options),
    "save": (MAZE.save, {"path": "a.txt"}, None),
    **{
        f"format {name}": (maze.format, {"format": name}, entry.options)
        for name, entry in FORMATS.items()
        for maze in [clew.generate(preset="micromouse") if name in ("maz", "num") else MAZE]
    },
    "act": (method("act", session), {"action": 0, "run": False}, None),
    "move": (method("move", session), {"direction": 0, "run": False}, None),
    "tick": (method("tick", session), {"seconds": 1}, None),
    "position_of": (method("position_of", session), {"cell": 5}, None),
    **{
        name: (method(name, session), {"position": (0, 0)}, None)
        for name in ("cell_at", "can_see", "is_on_trail")
    },
    "World": (clew.World, {"seed": 1, "chunk": 4, "algorithm": "prim"}, None),
    "World.chunk": (clew.World(1, 4).chunk, {"x": 0, "y": 0}, None),
    "World.is_open": (clew.World(1, 4).is_open, {"first": (0, 0), "second": (0, 1)}, None),
    "World.tiles": (clew.World(1, 4).tiles, {"x": 0, "y": 0, "width": 2, "height": 2}, None),
    "MazeEnv": (partial(Worlds, 1), {}, MazeOptions),
    "MazeVectorEnv": (MazeVectorEnv, {}, None),
    "reset many": (method("reset", MazeVectorEnv), {"seed": 1, "options": None}, None),
    "step many": (method("step", MazeVectorEnv), {"actions": [0]}, None),
    "reset": (method("reset", MazeEnv), {"seed": 1, "options": None}, None),
    "step": (method("step", MazeEnv), {"action": 0}, None),
    "Rng": (
        carving(
            lambda _, rng, a, b, c, d: (rng.below(a), rng.chance(b), rng.pick(c), rng.shuffle(d))
        ),
        {"a": 2, "b": 0.5, "c": 1, "d": []},
        None,
    ),
    "Carver": (
        carving(
            lambda carver, rng, a, b, c, d: (
                carver.carve(a, b),
                carver.each(c),
                carver.random_cell(rng if d is None else d),
            )
        ),
        {"a": 4, "b": 0, "c": 1, "d": None},
        None,
    ),
}


def test_every_public_function_is_swept():
    plain = (Exception, tuple, int, clew.Batch)  # errors, and values that check nothing
    things = {name: getattr(clew, name) for name in clew.__all__}
    assert {
        n for n, t in things.items() if not (inspect.isclass(t) and issubclass(t, plain))
    } <= set(CALLS)


def keywords(name):
    function, working, declaration = CALLS[name]
    shown = [
        p.name for p in inspect.signature(function).parameters.values() if p.kind != p.VAR_KEYWORD
    ]
    return [*dict.fromkeys([*working, *shown, *getattr(declaration, "__annotations__", ())])]


@pytest.mark.filterwarnings("ignore:the generator left")
@pytest.mark.parametrize("name", CALLS)
def test_junk_in_any_one_place(name):
    function, working, _ = CALLS[name]
    MAZE.save("maze.txt")
    function(**working)
    leaks = []
    for keyword in keywords(name):
        for junk in JUNK:
            try:
                function(**working | {keyword: junk})
            except clew.ClewError as error:
                assert "\n" not in str(error) and "`" not in str(error)
            except Exception as error:
                leaks.append(f"{keyword}={junk!r}: {error!r}")
    assert leaks == []


@pytest.mark.filterwarnings("ignore:the generator left")
@given(st.sampled_from([name for name in CALLS if not name.startswith("save")]), st.data())
def test_junk_in_several_places(name, data):
    function, working, _ = CALLS[name]
    junk = data.draw(st.dictionaries(st.sampled_from(keywords(name)), st.sampled_from(JUNK)))
    try:
        function(**working | junk)
    except Exception as error:
        assert isinstance(error, clew.ClewError), (junk, error)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: clew.Route(MAZE, [0, 1, 2]), "a list of positions"),
        (lambda: clew.Route(MAZE, [(0, 0), (2, 2)]), "step 1, from 0,0 to 2,2"),
        (lambda: clew.Maze(5, 5), "do not call Maze directly"),
        (lambda: clew.solve([[0, 0]]), "must be a Maze"),
        (lambda: session().act(99), "action must be"),
        (
            lambda: clew.save_animation("a.gif", maze=MAZE, shape="x"),
            "shape is for generating a new maze",
        ),
        (lambda: clew.generate(weave="no"), "weave must be True or False"),
        (lambda: clew.generate(True, True), "whole number"),
        (lambda: MAZE.format("svg", entrances="no"), "entrances must be"),
        (lambda: MAZE.format("png", wal_size=1), "wall_size, passage_size"),
        (lambda: clew.generate(growing_method="oldest"), "growing_method requires"),
        (
            lambda: gymnasium.make("clew/Maze-v0", maze=MAZE, width=4),
            "width is for generating a new maze",
        ),
    ],
)
def test_nonsense_is_named(call, cause):
    with pytest.raises(clew.OptionError, match=cause):
        call()


@pytest.mark.parametrize("grid", [*GRIDS, {"mask": np.eye(4)}], ids=named)
def test_a_damaged_pickle_is_refused_or_sound(grid):
    restore, (extent, crossings, cells, *rest) = clew.generate(4, 4, seed=3, **grid).__reduce__()
    source, refused = np.random.default_rng(1), 0
    for _ in range(60):
        damaged = bytearray(cells)
        damaged[source.integers(len(cells))] ^= 1 << source.integers(8)
        try:
            maze = restore(extent, crossings, bytes(damaged), *rest)
        except clew.ReadError:
            refused += 1
        else:
            assert clew.analyze(maze).cells == len(maze.to_networkx())
    assert refused > 50
    for ends in [
        (0, (5,), (), False),
        (rest[0][0], (), (), False),
        (*rest[0][:2], ((9, 99),), False),
        (),
    ]:
        with pytest.raises(clew.ReadError, match="damaged"):
            restore(extent, crossings, cells, ends, None)


@given(st.integers(1, 7), st.integers(1, 7), st.randoms(use_true_random=False))
def test_any_array_with_floor_is_a_maze(width, height, source):
    walls = np.array([[source.random() < 0.6 for _ in range(width)] for _ in range(height)])
    walls[source.randrange(height), source.randrange(width)] = False
    maze = clew.Maze.from_tiles(walls)
    assert np.array_equal(maze.tiles(), walls)
    assert pickle.loads(pickle.dumps(maze)) == maze
    assert clew.analyze(maze).cells >= 1
