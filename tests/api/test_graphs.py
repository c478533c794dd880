import networkx as nx
import numpy as np
import pytest

import clew


@pytest.mark.parametrize(
    "options", [{}, {"braid": 1, "ends": "longest"}, {"text": "L"}, {"finish": [(1, 1), (2, 0)]}]
)
def test_a_graph_gives_its_maze_back(options):
    maze = clew.generate(None, 6, seed=1, **options)
    again = clew.Maze.from_networkx(maze.to_networkx())
    assert nx.utils.graphs_equal(again.to_networkx(), maze.to_networkx())


def test_edges_in_any_order_and_direction():
    tree = nx.random_spanning_tree(nx.grid_2d_graph(4, 3), seed=1)
    edges = [*tree.edges, *(edge[::-1] for edge in tree.edges)]
    maze = clew.Maze.from_edges(4, 3, iter(edges), finish=(2, 2))
    assert nx.utils.edges_equal(maze.to_networkx().edges, tree.edges)
    assert maze == clew.Maze.from_edges(4, 3, np.array(edges), (0, 0), [(2, 2)])
    assert maze == clew.Maze.from_networkx(tree.to_directed(), finish=(2, 2))
    assert clew.solve(maze).steps == nx.shortest_path_length(tree, (0, 0), (2, 2))


@pytest.mark.parametrize(
    ("edges", "cause"),
    [
        ([((0, 0), (1, 1))], "is not between neighbours"),
        ([((0, 0), (0, 0))], "is not between neighbours"),
        ([((1, 0), (2, 0))], "leaves"),
        ([((0, 0), (0, -1))], "leaves"),
        ([(0, 1)], "two positions"),
        ([((0, 0), (0.5, 0))], "two positions"),
    ],
)
def test_bad_edges(edges, cause):
    with pytest.raises(clew.OptionError, match=cause):
        clew.Maze.from_edges(2, 2, edges)


@pytest.mark.parametrize(
    ("graph", "cause"),
    [
        (nx.Graph(), "must have nodes"),
        (nx.path_graph(3), "each node"),
        (nx.DiGraph([((0, 0), (1, 0))]), "both ways"),
        (nx.Graph([((0, 0), (-1, 0))]), "negative"),
        (nx.empty_graph([(0, 0), (99_999, 99_999)]), "limit"),
        (clew.generate(shape="hex", seed=1).to_networkx(), "is not between neighbours"),
    ],
)
def test_bad_graphs(graph, cause):
    with pytest.raises(clew.OptionError, match=cause):
        clew.Maze.from_networkx(graph)
