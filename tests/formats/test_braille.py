import numpy as np
import pytest
from helpers import GRIDS, named, run
from scipy import ndimage
from terminals import Terminal

import clew

# From the Unicode standard: the row and column of dots 1 to 8.
DOTS = [(0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (2, 1), (3, 0), (3, 1)]


def dots_of(text):
    lines = text.splitlines()
    found = np.zeros((4 * len(lines), 2 * max(map(len, lines))), bool)
    for y, line in enumerate(lines):
        for x, letter in enumerate(line):
            for bit, (row, column) in enumerate(DOTS):
                found[4 * y + row, 2 * x + column] = "⠀" <= letter <= "⣿" and ord(letter) >> bit & 1
    return found


@pytest.mark.parametrize("grid", [*GRIDS[:4], *GRIDS[6:]], ids=named)
def test_the_dots_enclose_what_the_walls_do(grid):
    maze = clew.generate(7, 6, seed=1, **grid)
    cut = maze.close_wall(*clew.solve(maze).cells[3:5])
    for each, regions in ((maze, 2), (cut, 3)):  # with the outside
        labels = ndimage.label(
            np.pad(
                ~dots_of(each.format("braille", entrances=False, dots=14)), 1, constant_values=True
            )
        )[0]
        assert (np.bincount(labels.ravel())[1:] > 9).sum() == regions
    solved = maze.format("braille", solution=True)
    assert np.array_equal(dots_of(solved), dots_of(maze.format("braille")))
    assert (solved.count("S"), solved.count("F"), solved.count("•") > 9) == (1, 1, True)


def test_a_pipe_and_a_text_file_get_braille():
    maze = clew.generate(shape="hex", seed=1)
    maze.save("a.txt")
    assert run("generate", "--shape", "hex", "--seed", 1).stdout == maze.format("braille")
    assert "Braille" in run("solve", "a.txt").stderr


def test_it_shrinks_to_fit_the_terminal():
    with Terminal("generate", "--shape", "circle", "--seed", 1, lines=50) as terminal:
        assert terminal.end() == 0
        expected = clew.generate(shape="circle", seed=1).format("braille", dots=7).splitlines()
        assert [line.rstrip() for line in terminal.screen.display[: len(expected)]] == expected
