"""Each solver's animation keeps a textbook's invariants, and all of them count steps alike."""

from collections import Counter, deque
from itertools import pairwise

import networkx as nx
import pytest
from watching import list_frames

import clew
from clew.animation.board import State
from clew.animation.recording import record_solving
from clew.solvers import SOLVERS

MAZES = {
    shape: clew.generate(6, 6, "kruskal", seed=3, braid=0.6, shape=shape)
    for shape in ("square", "hex", "organic")
}
any_maze = pytest.mark.parametrize("maze", MAZES.values(), ids=MAZES)


def watch(maze, solver):
    return list_frames(record_solving(maze, solver))


def follow_queue(explorer):
    ways, queue = {explorer.start: [explorer.start]}, deque([explorer.start])
    while (cell := queue.popleft()) not in explorer.finishes:
        fresh = [other for other in explorer.neighbours(cell) if other not in ways]
        ways |= {other: [*ways[cell], other] for other in fresh}
        queue += fresh
    return ways[cell]


@pytest.mark.parametrize("solver", [*SOLVERS, follow_queue])
def test_a_corridor_of_six_moves_takes_every_solver_six_steps(solver):
    maze = clew.generate(7, 1)
    replay = record_solving(maze, solver)
    assert (replay.steps, replay.describe_result()) == (6, "found a route of 6 moves")
    assert clew.solve(maze, solver).visited == 7


@any_maze
@pytest.mark.parametrize("solver", ["shortest", "a-star", "greedy", "depth-first"])
def test_the_frontier_is_the_unvisited_neighbours_of_the_visited_cells(maze, solver):
    frames = watch(maze, solver)
    for before, now in pairwise(frames):
        visited = before.states[State.EXPLORED]
        assert before.states[State.HELD] == nx.node_boundary(before.passages, visited)
        assert now.head in before.states[State.HELD]
        assert now.states[State.EXPLORED] == visited | {now.head}
    assert len(frames) == clew.solve(maze, solver).visited


@any_maze
@pytest.mark.parametrize(
    ("solver", "far", "near"), [("shortest", 1, 0), ("a-star", 1, 1), ("greedy", 0, 1)]
)
def test_the_lowest_number_in_the_frontier_is_visited_next(maze, solver, far, near):
    frames, layout = watch(maze, solver), maze.layout
    distances = nx.shortest_path_length(frames[0].passages, layout.start)
    for before, now in pairwise(frames):
        score = far * distances[now.head] + near * layout.estimate_steps(now.head)
        assert score == before.numbers[now.head]
        assert score == min(before.numbers[cell] for cell in before.states[State.HELD])


@any_maze
@pytest.mark.parametrize("solver", ["shortest", "depth-first"])
def test_a_queue_or_a_stack_gives_the_order(maze, solver):
    waiting, order = deque([maze.layout.start]), []
    while not set(order) & set(maze.layout.finishes):
        cell = waiting.popleft() if solver == "shortest" else waiting.pop()
        if cell not in order:
            order.append(cell)
            waiting += maze.layout.list_linked(cell)
    assert [frame.head for frame in watch(maze, solver)] == order


@any_maze
def test_each_of_two_searches_keeps_its_own_frontier_until_they_meet(maze):
    frames, layout = watch(maze, "bidirectional"), maze.layout
    ends = {State.HELD: layout.start, State.ASIDE: layout.finishes[0]}
    for frame in frames[:-2]:
        visited, passages = frame.states[State.EXPLORED], frame.passages
        for state, end in ends.items():
            own = visited & nx.node_connected_component(passages.subgraph(visited | {end}), end)
            assert frame.states[state] == (nx.node_boundary(passages, own) if own else {end})
            for cell in frame.states[state] - {end}:
                assert frame.numbers[cell] == nx.shortest_path_length(passages, end, cell)
    assert layout.grid.position(frames[-1].head) in clew.solve(maze, "bidirectional").cells


@any_maze
def test_only_dead_ends_are_filled_and_all_of_them_are_shown(maze):
    frames, ends = watch(maze, "dead-end-filling"), {maze.layout.start, *maze.layout.finishes}
    for before, now in pairwise(frames):
        left = before.passages.subgraph(set(before.passages) - before.states[State.UNCARVED])
        dead_ends = {cell for cell, degree in left.degree if degree == 1} - ends
        assert before.states[State.ASIDE] == dead_ends
        assert (now.head in dead_ends) == ("fill" in now.code) == bool(dead_ends)


@any_maze
@pytest.mark.parametrize(
    "solver", [name for name in SOLVERS if name.startswith(("wall", "tre", "right"))]
)
def test_a_walker_moves_one_cell_and_its_trail_is_a_path_from_the_start(maze, solver):
    frames = watch(maze, solver)
    trail, marks = [maze.layout.start], Counter()
    for before, now in pairwise(frames):
        assert now.passages.has_edge(before.head, now.head)
        marks[frozenset((before.head, now.head))] += 1
        if "has marks" not in now.caption:
            trail = [*trail[: [*trail, now.head].index(now.head)], now.head]
        assert now.states[State.HELD] == set(trail)
    assert max(marks.values()) <= 2
    assert [*map(maze.layout.grid.position, trail)] == clew.solve(maze, solver).cells


@pytest.mark.parametrize(("hand", "turn"), [("left", -1j), ("right", 1j)])
def test_a_wall_follower_turns_towards_its_hand(hand, turn):
    maze = MAZES["square"]
    frames = watch(maze, f"wall-follower-{hand}")
    places = {cell: complex(*maze.layout.grid.position(cell)) for cell in frames[0].passages}
    for first, second, third in zip(frames, frames[1:], frames[2:], strict=False):
        here = places[second.head]
        ahead = here - places[first.head]
        openings = {places[cell] for cell in second.passages[second.head]}
        choices = (here + ahead * way for way in (turn, 1, -turn, -1))
        assert places[third.head] == next(place for place in choices if place in openings)
        assert ("dead end" in third.code) == (len(openings) == 1)


def test_a_frontier_does_not_pass_a_locked_door():
    maze = clew.generate(6, 6, seed=1, keys=1)
    [key] = maze.keys
    key_cell = maze.layout.grid.find_cell(key.position)
    frames = watch(maze, "shortest")
    for frame in frames[: [frame.head for frame in frames].index(key_cell)]:
        for cell in frame.states[State.HELD]:
            there = clew.solve(maze, finish=maze.layout.grid.position(cell))
            assert key.position not in there.cells[:-1]
