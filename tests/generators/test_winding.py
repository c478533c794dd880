"""Labyrinths and hidden pictures."""

import numpy as np
import pytest
from helpers import GRIDS, named
from scipy import ndimage

import clew


def degrees(maze):
    return sorted(len(maze.neighbours(cell)) for cell in maze.cells())


@pytest.mark.parametrize(
    "size", [(1, 1), (1, 5), (2, 2), (2, 7), (9, 9), (10, 10), (13, 8), (40, 31)]
)
def test_a_labyrinth_fills_a_rectangle(size):
    for seed in range(3):
        maze = clew.generate(*size, labyrinth=True, seed=seed)
        assert len(clew.solve(maze).cells) == len(maze.cells()) == size[0] * size[1]
        assert maze.is_perfect()
        assert maze.start == (0, 0)
        assert size[0] + size[1] - 2 - sum(maze.finishes[0]) <= 1


@pytest.mark.parametrize(
    "grid", [g for g in GRIDS if "weave" not in g] + [{"mask": "icon:heart"}], ids=named
)
def test_a_labyrinth_of_any_shape_has_no_branch(grid):
    maze = clew.generate(14, 12, labyrinth=True, seed=1, **grid)
    assert degrees(maze) == [1, 1] + [2] * (len(maze.cells()) - 2)
    assert len(clew.solve(maze).cells) == len(maze.cells())
    assert len(maze.cells()) > 0.9 * len(clew.generate(14, 12, seed=1, **grid).cells())


@pytest.mark.parametrize(
    "outline",
    [{"picture": "owl"}, {"picture": "butterfly"}, {"picture": "fish"}, {"mask": "icon:cat"}],
    ids=named,
)
def test_a_labyrinth_fills_an_outline_whose_size_is_free(outline):
    maze = clew.generate(labyrinth=True, seed=3, **outline)
    assert degrees(maze) == [1, 1] + [2] * (len(maze.cells()) - 2)
    assert len(clew.solve(maze).cells) == len(maze.cells()) > 250
    assert clew.loads(maze.format("json")) == maze


@pytest.mark.parametrize("text", ["HI", "MAZE", "cat", "Mia", "2027"])
@pytest.mark.parametrize("shape", ["square", "hex"])
def test_a_labyrinth_fills_every_letter_of_a_word(text, shape):
    maze = clew.generate(text=text, shape=shape, labyrinth=True, seed=1)
    assert degrees(maze) == [1, 1] + [2] * (len(maze.cells()) - 2)
    whole = clew.generate(text=text, shape=shape, seed=1)
    assert len(clew.solve(maze).cells) >= 0.98 * len(whole.cells())


def test_a_labyrinth_through_necks_keeps_a_given_start():
    rooms = np.ones((7, 39), bool)
    rooms[1:, 7::8] = False  # five rooms, joined along the top
    maze = clew.generate(mask=rooms, labyrinth=True, start=(2, 2), seed=1)
    assert maze.start == (2, 2)
    assert len(clew.solve(maze).cells) >= 0.98 * rooms.sum()
    with pytest.raises(clew.OptionError, match="no single path"):
        clew.generate(mask=rooms, labyrinth=True, start=(18, 2), seed=1)


def figures():
    y, x = np.mgrid[-17.5:18, -17.5:18]
    radius = np.hypot(x, y)
    yield "disc", radius < 18
    yield "four parts", (abs(x) > 4) & (abs(y) > 4)
    yield "target", (radius < 18) & ((radius > 13) | (radius < 7))


@pytest.mark.parametrize(("name", "figure"), [*figures()], ids=[name for name, _ in figures()])
def test_the_solution_fills_the_figure_and_little_else(name, figure):
    """With 2.5 cells round it, each pixel is one cell, but for half a cell's shift."""
    inside = np.pad(figure, (2, 3))
    for seed in range(3):
        maze = clew.generate(41, 41, reveal=figure.repeat(8, 0).repeat(8, 1), seed=seed)
        assert maze.is_perfect()
        route = np.zeros((41, 41), bool)
        route[tuple(np.array(clew.solve(maze).cells).T[::-1])] = True
        core = ndimage.binary_erosion(np.roll(inside, (1, 1), (0, 1)) & inside)
        assert route[core].mean() >= 0.95
        assert route[~ndimage.binary_dilation(inside, np.ones((3, 3)))].sum() < 70


def test_the_unsolved_maze_looks_alike_inside_and_out():
    shares = []
    for seed in range(4):
        maze = clew.generate(50, 50, reveal="icon:heart", seed=seed)
        route = set(clew.solve(maze).cells)
        kinds = {True: [], False: []}
        for cell in maze.cells():
            ways = maze.neighbours(cell)
            is_straight = len(ways) == 2 and np.add(*ways).tolist() == [2 * n for n in cell]
            kinds[cell in route].append(is_straight)
        shares.append([np.mean(kinds[side]) for side in (True, False)])
    inside, outside = np.mean(shares, axis=0)
    assert abs(inside - outside) < 0.1


@pytest.mark.parametrize(
    "options",
    [
        {"reveal": "LOVE"},
        {"reveal": "text:a.b"},
        {"reveal": "icon:cat", "shape": "hex"},
        {"reveal": "icon:star", "shape": "circle"},
        {"reveal": "icon:heart", "shape": "triangle"},
        {"reveal": "icon:heart", "start": (20, 0), "finish": (20, 20)},
    ],
    ids=str,
)
def test_words_icons_shapes_and_ends(options):
    maze = clew.generate(seed=1, **options)
    assert maze.is_perfect()
    assert clew.solve(maze).steps > len(maze.cells()) / 10


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"reveal": "icon:spider-web", "width": 12}, "too detailed"),
        ({"reveal": "missing.png"}, "missing.png"),
        ({"reveal": "A", "braid": 1}, "reveal cannot be combined with braid"),
        ({"labyrinth": True, "algorithm": "prim"}, "labyrinth cannot be combined with algorithm"),
        ({"labyrinth": True, "width": 1000, "height": 1000}, "limit is 100,000"),
        ({"labyrinth": True, "mask": [[0, 1, 0], [1, 1, 1], [0, 1, 0]]}, "no single path"),
    ],
)
def test_refusals(options, cause):
    with pytest.raises(clew.ClewError, match=cause):
        clew.generate(**options)
