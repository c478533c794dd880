"""Typed tables are read as jumping or following puzzles, and any square maze takes a rule."""

import json

import pytest

import clew

ROWS = [[3, 4, 1, 3, 1], [3, 3, 3, 0, 2], [3, 1, 2, 2, 3], [4, 2, 3, 3, 3], [4, 1, 4, 3, 2]]
NUMBERS = {(x, y): n for y, row in enumerate(ROWS) for x, n in enumerate(row)}


def join(between, before="", after="", end="\n"):
    return "".join(before + between.join(map(str, row)) + after + end for row in ROWS)


PLAIN, RULING = join(" "), "+---" * 5 + "+\n"
MARKDOWN = join(" | ", "| ", " |")
TABLES = {
    "spaces": PLAIN,
    "tabs and CRLF": join("\t", end="\r\n"),
    "commas and a BOM": "\ufeff" + join(", "),
    "semicolons, offset": ";;;;;;\n" + join(";", ";", ";"),
    "run together": "Maze 12\n" + join(""),
    "title": "Jumping maze, no. 3\n\n" + PLAIN + "\nHave fun!\n",
    "size": "5 x 5\n" + PLAIN,
    "blank rows": join(" ", end="\n\n"),
    "one blank row": PLAIN.replace("\n3 1", "\n\n3 1"),
    "markdown": "| A | B | C | D | E |\n" + "|---" * 5 + "|\n" + MARKDOWN.replace("0", "**G**"),
    "markdown, no heading": MARKDOWN.replace("\n", "\n" + "|:-:" * 5 + "|\n", 1),
    "boxed": RULING + join(" | ", "| ", " |\n" + RULING, ""),
    "box drawing": "┌───┬───┐\n" + join(" │ ", "│ ", " │") + "└───┴───┘",
    "json": json.dumps(ROWS),
    "json, indented": json.dumps({"grid": ROWS, "start": [0, 0]}, indent=1),
    "strings": json.dumps(join("").split()),
    "fenced": f"```\n{PLAIN}```",
    "floats": join(".0,", after=".0"),
    "pandas": ",0,1,2,3,4\n" + "".join(f"{n},{r}\n" for n, r in enumerate(join(",").split())),
    "numbered": "  1 2 3 4 5\n"
    + "".join(f"{n} {r}\n" for n, r in enumerate(PLAIN.splitlines(), 1)),
    **{f"goal {goal}": PLAIN.replace("0", goal) for goal in ("G", "f", "X", "goal")},
    "marked start": "S" + PLAIN,
}


@pytest.mark.parametrize("kind", TABLES)
def test_a_table_is_read_as_jumps_only_on_request(kind):
    maze = clew.loads(TABLES[kind], rule="jumps")
    assert (maze.rule.numbers, maze.start, maze.finishes) == (NUMBERS, (0, 0), ((3, 1),))
    assert "".join(move[0] for move in clew.solve(maze).moves) == "drludlrullrdu"
    with pytest.raises(clew.ReadError, match="give rule='jumps'"):
        clew.loads(TABLES[kind])


def test_a_framed_table_with_one_floor_tile_is_still_walls():
    assert clew.loads("1 1 1 1 1\n1 2 0 3 1\n1 1 1 1 1").finishes == ((3, 1),)


def test_a_small_table_is_not_taken_for_walls():
    with pytest.raises(clew.ReadError, match="jumping maze"):
        clew.loads("2 0 3\n1 1 1\n1 1 1")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (PLAIN.replace("0", "1"), "no 0, G, F or X marks the goal: give finish"),
        (PLAIN.replace("4", "G", 1), r"2 cells could be the finish \(G at 1,0, 0 at 3,1\)"),
        (PLAIN.replace("2 2", "2"), "line 3 has 4 values, and most rows have 5"),
        (PLAIN.replace("2 2", "2 ?"), r"value 4 of line 3 is '\?'"),
        (PLAIN.replace("2 2", "2 -2"), "value 4 of line 3 is '-2'"),
        ("S" + PLAIN[1:], "as in S3"),
        ("1 2 3 4 5\n" + PLAIN, "may be column numbers"),
        (PLAIN + "\n" + PLAIN, "2 mazes"),
        ("start: 2,2\n" + PLAIN, "may be its start and finish"),
        ("#####\n#S.F#\n#####", "needs a table of numbers"),
    ],
)
def test_a_doubtful_table_is_refused_with_its_cause(text, cause):
    with pytest.raises(clew.ReadError, match=cause):
        clew.loads(text, rule="jumps")


def test_the_ends_can_be_given():
    maze = clew.loads(PLAIN.replace("0", "1"), rule="jumps", start=(1, 1), finish=(4, 1))
    assert clew.solve(maze).moves == ["right"]


@pytest.mark.parametrize(
    ("text", "pattern"),
    [
        ("Sevens\n7 14 15\n8 21 22\n9 28 35", "multiples of 7"),
        ("START,14,15\n8,21,22\n9,28,END", "multiples of 7"),
        ("3+7 | 5 + 5 | 1+1\n2+2 | 9+1 | 4+4\n2+3 | 8+2 | 6+4", "sums to 10"),
        ("Spelling\nMAT\nXZQ\nBEM", "maze"),
        ("red blue red\nred red tan\ntan blue red", "red,blue"),
    ],
)
def test_a_table_of_labels_is_followed(text, pattern):
    assert clew.solve(clew.loads(text, follow=pattern)).moves == ["right", "down", "down", "right"]


def test_a_corner_that_does_not_fit_is_no_end():
    with pytest.raises(
        clew.ReadError, match="the 8 in the corner does not match the pattern odd: give start"
    ):
        clew.loads("8 1\n3 5", follow="odd")
    with pytest.raises(clew.OptionError, match="a maze has one rule"):
        clew.loads("1 1\n3 5", follow="odd", rule="ice")


@pytest.mark.parametrize("rule", ["ice", "no-left-turn"])
@pytest.mark.parametrize("format", ["broad", "game-map", "png", "json"])
def test_any_square_maze_is_one_puzzle_in_every_format(rule, format):
    maze = clew.generate(5, 4, seed=3, braid=1)
    assert clew.loads(maze.format(format), rule=rule) == maze.with_rule(rule)
    assert clew.Maze.from_tiles(maze.tiles()).with_rule(rule).to_cells() == maze.with_rule(rule)


def test_tiles_stay_where_cells_would_make_another_puzzle():
    maze = clew.loads("#####\nS...F\n#####", rule="ice")
    assert maze.to_cells() == maze
    assert clew.solve(maze).moves == ["right"]


def test_a_saved_puzzle_is_read_with_its_own_rule_and_no_other():
    maze = clew.loads(PLAIN, rule="jumps")
    assert clew.loads(maze.format("json"), rule="jumps") == maze
    with pytest.raises(clew.OptionError, match="has the rule jumps"):
        clew.loads(maze.format("json"), rule="ice")
