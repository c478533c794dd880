"""A maze that is known to be perfect is solved with no queue, so that knowledge must be true."""

import random

import networkx as nx
import pytest
from helpers import ON_ANY_GRID, assert_walks, named
from sweeping import CASES, pick_maze

import clew
from clew.solvers.tree_walk import suits_tree_walk, walk_tree

LATTICES = [{}, {"shape": "hex"}, {"shape": "triangle"}, {"levels": 3}, {"mask": "icon:ghost"}]


@pytest.mark.parametrize("grid", LATTICES, ids=named)
def test_it_finds_the_one_route_between_any_two_cells(grid):
    source = random.Random(1)
    fitting = {"fit": False} if "mask" in grid else {}
    for variant in ON_ANY_GRID:
        maze = clew.generate(14, 12, seed=source.getrandbits(32), **variant, **grid, **fitting)
        graph = maze.to_networkx()
        for _ in range(12):
            start, finish = source.sample(maze.cells(), 2)
            layout = maze.with_ends(start, finish).layout
            assert layout.is_perfect
            found = layout.list_positions(walk_tree(layout))
            assert found == nx.shortest_path(graph, start, finish)


@pytest.mark.parametrize("size", [(1, 1), (2, 1), (1, 2), (1, 50), (2, 2), (700, 600)], ids=str)
def test_it_agrees_with_the_flood_at_any_size(size):
    maze = clew.generate(*size, "wilson", seed=3)
    route = clew.solve(maze)
    assert suits_tree_walk(maze.layout) == (size != (1, 1))
    assert route.cells == clew.solve(clew.loads(maze.format("json"))).cells
    assert_walks(maze, route)


def test_a_near_finish_is_left_to_the_flood():
    assert not suits_tree_walk(clew.generate(100, 100).with_ends((50, 50), (52, 51)).layout)


def test_what_a_layout_knows_is_true_with_every_option():
    known = 0
    for seed in range(len(CASES)):
        if (maze := pick_maze(seed)[0]) is None:
            continue
        layout = maze.layout
        known += layout.is_perfect
        if layout.is_perfect:
            assert clew.Maze(layout.with_cells(layout.cells).with_rule(None)).is_perfect(), seed
        if layout.is_whole:
            assert len(layout.list_cells()) == layout.grid.count_cells(), seed
    assert known > 10


def test_an_edit_or_a_generator_of_ones_own_promises_nothing():
    def open_all(carver, rng):
        for cell in carver.cells():
            for direction in carver.each(carver.neighbours(cell)):
                carver.carve(cell, direction)

    maze = clew.generate(9, 9, seed=1)
    pairs = [((x, 0), (x + 1, 0)) for x in range(8)] + [((8, y), (8, y + 1)) for y in range(8)]
    assert clew.solve(maze.edited(open=pairs)).steps == 16
    assert not maze.edited(open=pairs).layout.is_perfect
    assert clew.solve(clew.generate(9, 9, open_all)).steps == 16
