"""Mazes in the forms of reasoning-gym, maze-hard and AlphaMaze."""

import pytest

import clew

FLAT = "S  ##" + "## # " + "     " + " ## #" + "#G  #"
WALL_TOKENS = (
    "<|0-0|><|up_down_left_wall|><|target|><|0-1|><|up_right_wall|><|blank|>\n"
    "<|1-0|><|up_down_left_wall|><|origin|><|1-1|><|down_right_wall|><|blank|>"
)


def describe(maze):
    return maze.width, maze.height, maze.start, maze.finishes[0], clew.solve(maze).steps


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("# X *\nO X O\nO O O", (3, 3, (2, 0), (0, 0), 6)),
        ("* X #\nO X O\nO O O", (3, 3, (0, 0), (2, 0), 6)),
        ("O O #\nO O O\n* O O", (3, 3, (0, 2), (2, 0), 4)),
        (FLAT, (5, 5, (0, 0), (1, 4), 9)),
        (f"source,question,rating\r\n,{FLAT},9\r\n", (5, 5, (0, 0), (1, 4), 9)),
        (f"# Hard mazes\nSOURCE;QUESTION\n;\nset;{FLAT}\nTotal;1", (5, 5, (0, 0), (1, 4), 9)),
        (WALL_TOKENS, (2, 2, (0, 1), (0, 0), 3)),
        (f"\ufeffMAZE:\r\n{WALL_TOKENS.upper()}\r\n", (2, 2, (0, 1), (0, 0), 3)),
    ],
)
def test_the_size_ends_and_route_are_read(text, expected):
    assert describe(clew.loads(text)) == expected


@pytest.mark.parametrize("wall", "\"',;|")
def test_a_wall_may_be_a_quote_or_a_separator(wall):
    text = "#####\n#S#G#\n#...#\n#####".replace("#", wall)
    assert describe(clew.loads(text, input_wall=wall)) == (5, 4, (1, 1), (3, 1), 4)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (FLAT + "#", "not a square number"),
        (WALL_TOKENS.replace("<|up_right_wall|>", "<|up_down_right_wall|>"), "disagree"),
        (WALL_TOKENS.replace("<|0-1|>", "<|1-1|>"), "once"),
        (WALL_TOKENS.replace("origin", "blank"), "origin"),
    ],
)
def test_a_damaged_maze_is_refused(text, cause):
    with pytest.raises(clew.ReadError, match=cause):
        clew.loads(text)
