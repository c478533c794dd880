import copy
import pickle
import subprocess
import sys

import numpy as np
import pytest
from helpers import GRIDS, named

import clew


@pytest.mark.parametrize("grid", GRIDS, ids=named)
def test_a_maze_is_a_value(grid):
    maze = clew.generate(7, 6, seed=1, **grid)
    for twin in (copy.copy(maze), copy.deepcopy(maze), pickle.loads(pickle.dumps(maze))):
        assert (twin, hash(twin), twin.seed) == (maze, hash(maze), 1)
    neighbour = maze.neighbours(maze.start)[0]
    closed = maze.close_wall(maze.start, neighbour)
    assert maze.is_open(maze.start, neighbour)
    assert not closed.is_open(neighbour, maze.start)
    assert closed != maze == closed.open_wall(neighbour, maze.start)
    route = clew.solve(maze)
    assert pickle.loads(pickle.dumps(route)) == route
    assert maze._repr_png_().startswith(b"\x89PNG")


def test_numpy_integers_serve_as_arguments():
    maze = clew.generate(np.int8(100), np.uint16(3), seed=np.uint64(2**63))
    assert maze == clew.generate(100, 3, seed=2**63)
    assert maze.with_ends(np.array([5, 1])).start == (5, 1)


def test_bad_positions():
    maze = clew.generate(4, 4)
    for position in [(4, 0), (-1, 0), (0, 0, 0), (2**70, 0), "ab", (0.5, 1)]:
        with pytest.raises(clew.OptionError):
            maze.neighbours(position)
    with pytest.raises(clew.OptionError, match="not adjacent"):
        maze.open_wall((0, 0), (1, 1))
    assert not maze.is_open((0, 0), (-1, 0))


def test_text_needs_neither_numpy_nor_pillow():
    program = """
import clew, sys
for name in "narrow", "broad", "unicode", "game-map", "json", "csv":
    clew.solve(clew.loads(clew.generate().format(name)).to_cells())
print([name for name in ("numpy", "PIL", "rich", "click") if name in sys.modules])
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[]\n"


def test_every_public_name_resolves_and_is_documented():
    assert all(getattr(clew, name).__doc__ for name in clew.__all__)
