"""A mixed growing tree takes a short cut once its list is long. Its seeds must not notice."""

from hashlib import sha256

import clew


def test_a_large_maze_keeps_its_walls():
    maze = clew.generate(1400, 1300, "growing-tree", growing_method="newest75-random25", seed=1)
    assert sha256(maze.tiles().tobytes()).hexdigest()[:16] == "a2439d3a5c8cda72"
