"""Each generator's animation keeps the invariants that a textbook gives for it."""

from itertools import pairwise

import networkx as nx
import pytest
from helpers import named
from watching import find_neighbours, list_frames

from clew.animation.board import State
from clew.animation.recording import record_carving
from clew.generators import BIASES, GROWING_METHODS

any_shape = pytest.mark.parametrize("grid", [{}, {"shape": "circle", "height": 3}], ids=named)


def watch(algorithm, **options):
    """The layout, and all frames but the last, which only shows the finished maze."""
    size = {} if "height" in options else {"width": 6, "height": 5}
    replay = record_carving(1, algorithm=algorithm, **size, **options)
    return replay.final, list_frames(replay)[:-1]


def find_opened(before, after):
    return [set(edge) for edge in after.passages.edges if not before.passages.has_edge(*edge)]


def find_visited(frame):
    return set(frame.passages) - frame.states[State.UNCARVED]


def assert_numbers_are_the_sets(frame):
    for part in nx.connected_components(frame.passages):
        numbers = {frame.numbers[cell] for cell in part & frame.numbers.keys()}
        assert len(numbers) <= 1
        assert {cell for cell, number in frame.numbers.items() if number in numbers} <= part


@any_shape
def test_the_backtrackers_stack_is_the_path_from_its_first_cell(grid):
    layout, frames = watch("recursive-backtracking", **grid)
    for before, now in pairwise(frames):
        path = nx.shortest_path(now.passages, frames[0].head, now.head)
        assert now.states[State.HELD] == set(path)
        can_go_on = find_neighbours(layout, before.heads) & before.states[State.UNCARVED]
        assert find_opened(before, now) == [{before.head, now.head}] * bool(can_go_on)
        assert ("pop" in now.code) == (not can_go_on)


@any_shape
def test_prims_frontier_is_the_unvisited_neighbours_and_the_new_cell_is_lit(grid):
    layout, frames = watch("prim", **grid)
    for frame in frames:
        maze = {cell for cell, degree in frame.passages.degree if degree} or {frames[0].head}
        assert frame.states[State.PLAIN] == maze
        assert frame.states[State.HELD] == find_neighbours(layout, maze) - maze
    for chosen, joined in zip(frames[1::2], frames[2::2], strict=True):
        assert joined.head == chosen.head in chosen.states[State.HELD]
        [opened] = find_opened(chosen, joined)
        assert opened - chosen.states[State.PLAIN] == {joined.head}


@pytest.mark.parametrize("method", GROWING_METHODS)
def test_the_growing_tree_grows_from_its_list_and_drops_only_spent_cells(method):
    layout, frames = watch("growing-tree", growing_method=method)
    active = [frames[0].head]
    for before, now in pairwise(frames):
        opened = find_opened(before, now)
        [chosen] = opened[0] - {now.head} if opened else now.heads
        place = {"newest": -1, "oldest": 0, "middle": len(active) // 2}.get(method)
        assert chosen in (active if place is None else [active[place]])
        if opened:
            active.append(now.head)
        else:
            assert not find_neighbours(layout, [chosen]) & now.states[State.UNCARVED]
            active.remove(chosen)
        assert now.states[State.HELD] == set(active)
    assert not active


@any_shape
def test_the_hunt_comes_when_stuck_and_finds_the_first_cell_beside_the_maze(grid):
    layout, frames = watch("hunt-and-kill", **grid)
    assert any("scan" in frame.code for frame in frames)
    for before, now in pairwise(frames):
        unvisited = before.states[State.UNCARVED]
        if before.head in unvisited:
            [opened] = find_opened(before, now)
            assert opened & unvisited == {now.head} == {before.head}
        elif find_neighbours(layout, before.heads) & unvisited:
            assert find_opened(before, now) == [{before.head, now.head}]
        else:
            assert "scan" in now.code
            assert now.head == min(find_neighbours(layout, find_visited(before)) & unvisited)


@any_shape
def test_kruskal_tries_each_wall_once_and_keeps_those_that_would_make_a_loop(grid):
    _, frames = watch("kruskal", **grid)
    assert len({frozenset(frame.heads) for frame in frames}) == len(frames)
    assert any("keep" in frame.code for frame in frames)
    for before, now in pairwise(frames):
        are_connected = nx.has_path(before.passages, *now.heads)
        assert find_opened(before, now) == [set(now.heads)] * (not are_connected)
        assert ("keep" in now.code) == are_connected
        assert_numbers_are_the_sets(now)


@any_shape
def test_aldous_broder_walks_and_carves_on_first_entering_a_cell(grid):
    layout, frames = watch("aldous-broder", **grid)
    for before, now in pairwise(frames):
        assert now.head in find_neighbours(layout, before.heads)
        is_new = now.head in before.states[State.UNCARVED]
        assert find_opened(before, now) == [{before.head, now.head}] * is_new


@any_shape
def test_wilson_shows_its_root_and_carves_each_walk_less_its_loops(grid):
    layout, frames = watch("wilson", **grid)
    maze, walk = {frames[0].head}, []
    assert any("erase" in frame.code for frame in frames)
    for before, now in pairwise(frames):
        if walk and walk[-1] in maze:
            assert find_opened(before, now) == [set(walk[:2])]
            maze.add(walk.pop(0))
            walk *= len(walk) > 1
        else:
            assert not walk or now.head in find_neighbours(layout, walk[-1:])
            walk = [*walk[: [*walk, now.head].index(now.head)], now.head]
        assert now.states[State.PLAIN] == maze
        assert now.states[State.HELD] == set(walk) - maze


@pytest.mark.parametrize("bias", BIASES)
def test_the_binary_tree_takes_one_cell_at_a_time(bias):
    layout, frames = watch("binary-tree", bias=bias)
    stride = layout.grid.stride
    offsets = {"north": -stride, "south": stride, "east": 1, "west": -1}
    assert sorted(frame.head for frame in frames[1:]) == [*layout.list_cells()]
    for before, now in pairwise(frames):
        ways = [way for way in bias.split("-") if now.head + offsets[way] in now.passages]
        said = [{now.head, now.head + offsets[way]} for way in ways if way in now.caption]
        assert find_opened(before, now) == said
        assert (len(said), "coin" in now.code) == (bool(ways), len(ways) == 2)


def test_sidewinder_opens_each_run_to_the_north_once():
    layout, frames = watch("sidewinder")
    for before, now in pairwise(frames):
        run = now.states[State.HELD]
        if "north" in now.code:
            assert find_opened(before, now) == [{now.head, now.head - layout.grid.stride}]
            assert run == nx.node_connected_component(before.passages, now.head)
        elif run:
            assert find_opened(before, now) == [{now.head, now.head + 1}] * ("east" in now.code)


def test_eller_takes_one_wall_at_a_time_and_its_numbers_are_the_connected_sets():
    _, frames = watch("eller")
    assert len(frames) == 5 + 5 * 5 + 4 * 6  # rows, walls within them, and walls below them
    for before, now in pairwise(frames):
        assert len(find_opened(before, now)) <= 1
        assert now.states[State.HELD] <= now.numbers.keys()
        assert_numbers_are_the_sets(now)
        if len(now.heads) == 2:
            assert ("one set" in now.code) == nx.has_path(before.passages, *now.heads)


def test_division_cuts_a_room_in_two_and_then_opens_one_door():
    _, frames = watch("recursive-division")
    assert frames[0].passages.number_of_edges() == 5 * 5 + 6 * 4
    for room, wall, door in zip(frames[1::3], frames[2::3], frames[3::3], strict=True):
        cells = room.states[State.HELD]
        assert all(edge <= cells for edge in find_opened(wall, room))
        assert nx.number_connected_components(wall.passages.subgraph(cells)) == 2
        assert find_opened(wall, door) == [set(door.heads)]
        assert nx.is_connected(door.passages)
    assert nx.is_tree(frames[-1].passages)
