"""A* and the router, with networkx as the oracle."""

import pickle
import random

import networkx as nx
import numpy as np
import pytest
from helpers import GRIDS, assert_walks, named, scattered

import clew

KINDS = [*GRIDS, {"mask": "icon:heart"}]


def mazes_of(kind):
    yield clew.generate(9, 8, "wilson", seed=1, **kind)
    yield clew.generate(9, 8, seed=2, braid=1, **kind)
    if not kind.get("weave"):
        yield clew.generate(9, 8, seed=3, percolation=0.5, **kind)
    if not kind:
        yield from (scattered(4, density=0.1), scattered(5, density=0.45))
        yield clew.generate(9, 8, "percolation", seed=6, percolation=0.25)


@pytest.mark.parametrize("kind", KINDS, ids=named)
def test_routes_and_distances_are_shortest(kind):
    source = random.Random(1)
    for maze in mazes_of(kind):
        graph, router, cells = maze.to_networkx(), clew.Router(maze), maze.cells()
        for start in source.sample(cells, 4):
            known = nx.single_source_shortest_path_length(graph, start)
            assert router.steps(start, cells).tolist() == [known.get(cell, -1) for cell in cells]
            for finish in [start, *source.sample(cells, 3)]:
                route = router.route(start, finish)
                assert router.steps(start, finish) == known.get(finish, -1)
                assert (route and route.steps) == known.get(finish)
                if route:
                    assert_walks(maze.with_ends(start, finish), route)
            for count in (1, 2, 9):
                finishes = source.sample(cells, count)
                route = clew.solve(maze, "a-star", start=start, finish=finishes)
                nearest = min((known[each] for each in finishes if each in known), default=None)
                assert (route and route.steps) == nearest
                if route:
                    assert_walks(route.maze, route)


def test_a_star_goes_straight_across_open_ground():
    route = clew.solve(clew.Maze.from_tiles(np.zeros((300, 300))), "a-star")
    assert route.visited == route.steps + 1 == 599


def test_a_router_outlasts_its_marks():
    maze = clew.generate(6, 6, seed=1, braid=1)
    router, expected = clew.Router(maze), clew.distances(maze)
    places = np.random.default_rng(1).integers(6, size=(3, 1500, 2))
    assert np.array_equal(router.steps(places, (0, 0)), expected[places[..., 1], places[..., 0]])


def test_a_router_minds_the_doors_and_pickles():
    maze = clew.generate(12, 9, seed=1, keys=2)
    router = pickle.loads(pickle.dumps(clew.Router(maze)))
    assert router.route(maze.start, *maze.finishes) == clew.solve(maze)
    assert router.steps(maze.start, *maze.finishes) > clew.distances(maze, held=maze.keys)[-1, -1]


def test_a_router_is_sound_after_an_interrupt():
    maze = clew.generate(400, 400, seed=1, braid=0.1)
    router = clew.Router(maze)

    def interrupt(*_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), clew.reporting(interrupt):
        router.route((0, 0), (399, 399))
    assert router.steps((0, 0), (399, 399)) == clew.solve(maze).steps


@pytest.mark.parametrize(
    ("finishes", "cause"),
    [
        ([(1, 1), (9, 0)], "9,0 is outside"),
        ([(0.5, 1)], "must be positions"),
        ([(1, 1, 0)], "broadcast"),
    ],
)
def test_bad_positions_in_an_array_are_named(finishes, cause):
    with pytest.raises(clew.OptionError, match=cause):
        clew.Router(clew.generate(3, 3)).steps((0, 0), finishes)


def test_distances_from_several_sources_are_to_the_nearest():
    maze, sources = scattered(2, density=0.2), [(0, 0), (13, 10), (0, 0)]
    each = np.ma.masked_less([clew.distances(maze, source) for source in sources], 0)
    assert np.array_equal(clew.distances(maze, sources), each.min(axis=0).filled(-1))
