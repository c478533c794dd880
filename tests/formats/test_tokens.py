"""Tokens and directions."""

import pytest
from calling import call
from helpers import GRIDS, assert_refused, named, run

import clew

MAZE = clew.Maze.from_edges(
    3,
    2,
    [((0, 0), (1, 0)), ((1, 0), (2, 0)), ((2, 0), (2, 1)), ((0, 0), (0, 1)), ((1, 1), (2, 1))],
    (1, 0),
    (1, 1),
)
# maze-dataset 1.4.2 parses these into that maze.
TOKENS = (
    "<ADJLIST_START> (0,0) <--> (0,1) ; (0,0) <--> (1,0) ; (0,1) <--> (0,2) ; (0,2) <--> (1,2) ; "
    "(1,1) <--> (1,2) ; <ADJLIST_END> <ORIGIN_START> (0,1) <ORIGIN_END> "
    "<TARGET_START> (1,1) <TARGET_END> <PATH_START> (0,1) (0,2) (1,2) (1,1) <PATH_END>"
)


def test_the_row_comes_first():
    assert MAZE.format("tokens", solution=True) == TOKENS + "\n"
    assert MAZE.format("tokens") == TOKENS.partition(" <PATH")[0] + "\n"


@pytest.mark.parametrize(
    "text",
    [
        TOKENS,
        TOKENS.replace("(", "( ").replace(",", " , ").replace(")", " )"),
        TOKENS.replace("; ", ";\r\n"),
        TOKENS.lower(),
        f"A maze\n\n{TOKENS}\n",
        str(TOKENS.split()),
    ],
)
def test_tokens_as_people_keep_them(text):
    assert clew.loads(text) == MAZE


@pytest.mark.parametrize("size", [(1, 1), (12, 1), (13, 11), (120, 3)])
def test_any_order_reads_back(size):
    maze = clew.generate(*size, seed=1, braid=0.5)
    shuffled = maze.format("tokens", shuffle=True)
    assert clew.loads(shuffled) == clew.loads(maze.format("tokens")) == maze
    assert (shuffled == maze.format("tokens")) == (size == (1, 1))


def test_text_that_is_cut_short_is_refused_or_whole():
    for length in range(len("<ADJLIST_START>"), len(TOKENS)):
        text = TOKENS[:length]
        if "<TARGET_END>" in text:
            assert clew.loads(text) == MAZE
        elif not text.strip().endswith("<ADJLIST_END>"):
            with pytest.raises(clew.ReadError, match="cut short"):
                clew.loads(text)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("(0,0) <--> (0,1)", "(0,0) <--> (1,1)", "is not between neighbours"),
        ("(0,0) <--> (0,1)", "(0,0) <XX> (0,1)", "a passage must be written as"),
        ("<TARGET_START> (1,1)", "<TARGET_START> (9999999,9999999)", "limit"),
        ("<PATH_START>", TOKENS, "2 mazes"),
    ],
)
def test_bad_tokens(old, new, words):
    assert_refused(call("solve", "-", input=TOKENS.replace(old, new)), words)


def test_directions():
    assert MAZE.format("directions") == "right down left\n"
    assert MAZE.format("directions", letters=True) == "RDL\n"
    result = run("solve", "-", "--format", "directions", input=TOKENS)
    assert result.stdout == "right down left\n"


@pytest.mark.parametrize("grid", GRIDS, ids=named)
def test_each_move_is_named_for_the_way_that_it_goes(grid):
    route = clew.solve(clew.generate(9, 8, seed=1, **grid))
    if route.maze.shape not in ("square", "hex", "triangle"):
        with pytest.raises(clew.OptionError, match="no direction names"):
            assert route.moves
        return
    for move, here, there in zip(route.moves, route.cells, route.cells[1:], strict=False):
        x, y, *level = (b - a for a, b in zip(here, there, strict=True))
        x += (there[1] % 2 - here[1] % 2) / 2 * (route.maze.shape == "hex")
        words = ["down"] * (y > 0) + ["up"] * (y < 0) + ["right"] * (x > 0) + ["left"] * (x < 0)
        assert move == ("-".join(words) or ("upstairs" if level == [1] else "downstairs"))
