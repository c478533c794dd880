"""Rules that clew has never heard of govern its solvers, checks and game all the same."""

import networkx as nx
import pytest

import clew
from clew.core.rule import BARRED, Rule, get_node_cell
from clew.solvers import SOLVERS


class NoLeftTurn(Rule):
    """The state is the last direction, plus one."""

    def cross(self, cell, direction, state):
        return direction + 1 if not state or (direction - state + 1) % 4 < 2 else BARRED


class Ice(Rule):
    def move(self, cells, node, direction):
        cell = node
        while self.grid.passages(cells, cell) >> direction & 1:
            cell = self.grid.step(cell, direction)
        return cell * (cell != node)


def make_state_graph(layout):
    graph, waiting = nx.DiGraph(), [layout.start]
    graph.add_node(layout.start)
    for node in waiting:
        for way in range(4):
            if target := layout.rule.move(layout.cells, node, way):
                waiting += [target] * (target not in graph)
                graph.add_edge(node, target)
    return graph


@pytest.mark.parametrize("rule", [NoLeftTurn, Ice])
def test_every_solver_obeys(rule):
    outcomes = set()
    for seed in range(25):
        plain = clew.generate(6, 6, percolation=0.6, seed=seed).layout
        maze = clew.Maze(layout := plain.with_rule(rule(plain.grid, [], "trial", "")))
        lengths = nx.shortest_path_length(make_state_graph(layout), layout.start)
        ends = [steps for node, steps in lengths.items() if get_node_cell(node) in layout.finishes]
        fewest = min(ends, default=None)
        outcomes.add(fewest is None)
        assert fewest == clew.Session(maze).shortest == clew.analyze(maze).route_length
        assert clew.distances(maze)[5, 5] == (fewest or -1)
        for solver in SOLVERS:
            try:
                route = clew.solve(maze, solver)
            except clew.GaveUp:
                assert solver.startswith("wall-follower")
                continue
            assert (route is None) == (fewest is None)
            assert clew.check(maze, route).outcome in ("shortest", "longer", "no-route")
            if route and solver in ("shortest", "a-star", "bidirectional", "dead-end-filling"):
                assert route.steps == fewest
    assert outcomes == {False, True}
