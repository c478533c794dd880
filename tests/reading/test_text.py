import contextlib
import json

import numpy as np
import pytest
from helpers import GRIDS, WRITINGS, same_walls, survives
from hypothesis import given
from hypothesis import strategies as st

import clew

MAZE = clew.generate(7, 5, "kruskal", seed=3)


def thin(maze, post, level, upright, width, height=1):
    lines = []
    for y, row in enumerate(maze.tiles()):
        pieces = [(upright, " "), (post, post)][y % 2 == 0], (level * width, " " * width)
        line = "".join(pieces[x % 2][not wall] for x, wall in enumerate(row))
        lines += [line] * (height if y % 2 else 1)
    return "\n".join(lines)


def underscored(maze, width, height):
    walls, lines = maze.tiles(), []
    lines.append(" " + " ".join(["_" * width] * maze.width))
    for sides, floors in zip(walls[1::2], walls[2::2], strict=True):
        for floor in " " * (height - 1) + "_":
            cells = [(" " + floor)[int(wall)] * width for wall in floors[1::2]]
            lines.append(
                "".join(" |"[int(s)] + c for s, c in zip(sides[::2], [*cells, ""], strict=True))
            )
    return "\n".join(lines)


def compact_boxes(maze, width):
    rows = maze.format("unicode").splitlines()[::2]
    return "\n".join(
        "".join(c * [1, width, 0, 0][x % 4] for x, c in enumerate(row)) for row in rows
    )


def block(maze, wall, floor, between=""):
    return "\n".join(between.join((floor, wall)[int(t)] for t in row) for row in maze.tiles())


FOREIGN = {
    "plus": thin(MAZE, "+", "-", "|", 2),
    "plus-narrow": thin(MAZE, "+", "-", "|", 1),
    "plus-tall": thin(MAZE, "+", "-", "|", 7, 3),
    "micromouse": thin(MAZE, "o", "-", "|", 3),
    "dots": thin(MAZE, ".", "-", "|", 2),
    "underscores": underscored(MAZE, 1, 1),
    "underscores-wide": underscored(MAZE, 2, 1),
    "underscores-tall": underscored(MAZE, 3, 2),
    "boxes": MAZE.format("unicode"),
    "boxes-compact": compact_boxes(MAZE, 1),
    "boxes-tight": compact_boxes(MAZE, 0),
    "boxes-heavy": MAZE.format("unicode").translate(str.maketrans("─│┌┐└┘├┤┬┴┼", "━┃┏┓┗┛┣┫┳┻╋")),
    "percent": block(MAZE, "%", " "),
    "stars": block(MAZE, "*", " "),
    "x": block(MAZE, "X", "."),
    "doubled": block(MAZE, "██", "  "),
    "spaced": block(MAZE, "#", ".", " "),
    "digits": block(MAZE, "1", "0"),
    "digits-inverted": block(MAZE, "0", "1", " "),
    "commas": block(MAZE, "1", "0", ", "),
    "tabs": block(MAZE, "1", "0", "\t"),
    "sized": "11 15\n" + block(MAZE, "1", "0", " "),
    "floats": block(MAZE, "1.000000e+00", "0.000000e+00", " "),
    "numbered": ",".join(map(str, range(15))) + "\n" + block(MAZE, "1", "0", ","),
    "c-array": json.dumps(MAZE.tiles().astype(int).tolist()).replace("[", "{").replace("]", "}\n"),
    "list": json.dumps(MAZE.tiles().astype(int).tolist()),
    "printed-array": str(MAZE.tiles().astype(int)),
}
SAVINGS = {
    "clean": lambda text: text,
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "trimmed": lambda text: "\n".join(line.rstrip() for line in text.splitlines()),
    "padded": lambda text: "\n\n" + text.replace("\n", "   \n") + "\n\n",
    "double-spaced": lambda text: text.replace("\n", "\n\n"),
    "indented": lambda text: "".join(f"    {line}\n" for line in text.splitlines()),
    "titled": lambda text: f"# Maze 7 for class B\n\n{text}\nSaved on Friday\n",
    "underlined": lambda text: f"My maze\n-------\n{text}",
    "fenced": lambda text: f"```text\n{text}\n```",
    "other-case": str.swapcase,
}


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("kind", FOREIGN)
def test_other_peoples_text_as_they_save_it(kind, saving):
    assert clew.loads(SAVINGS[saving](FOREIGN[kind])).to_cells() == MAZE


@pytest.mark.parametrize("marks", ["SG", "SE", "SF", "AB", "@F", "P.", "PG", "sg", "ab"])
def test_usual_marks(marks):
    maze = clew.loads("#######\n# {1} # #\n#   {0} #\n#######".format(*marks))
    assert (maze.start, maze.finishes) == ((4, 2), ((2, 1),))
    maze = clew.loads("+---+---+\n| {1}     |\n+---+   +\n|     {0} |\n+---+---+".format(*marks))
    assert (maze.start, maze.finishes) == ((1, 1), ((0, 0),))


def test_ragged_rows_and_no_outer_wall():
    maze = clew.loads("A #\n  # #B\n#\n")
    assert (maze.width, maze.height, clew.solve(maze).steps) == (6, 3, 8)
    assert clew.loads("     #\n    A#\n    ##\n    B") == clew.loads(" #\nA#\n##\nB")


def test_pac_man_eats_dots_and_not_ghosts():
    assert clew.loads("%%%%%%\n%PGo.%\n%%%%%%").finishes == ((4, 1),)


def test_the_nearest_goal_counts():
    assert clew.solve(clew.loads("########\n#G  S G#\n########")).cells[-1] == (6, 1)


def test_gaps_are_the_ends_and_the_route_stays_inside():
    maze = clew.loads("  # ###\n  # # #\n  #####\n  #   #\n  ### #")
    assert (maze.start, maze.finishes) == ((1, 0), ((3, 4),))
    assert clew.solve(maze) is None


def test_moving_ai():
    maze = clew.loads("type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.T@.\r\nGS.W\r\n")
    assert maze.tiles().tolist() == [[0, 1, 1, 0], [0, 0, 0, 1]]


@pytest.mark.parametrize("saving", sorted(SAVINGS.keys() - {"other-case"}))
def test_json_as_people_save_it(saving):
    assert clew.loads(SAVINGS[saving](MAZE.format("json"))) == MAZE


def test_arrays_and_lists():
    for tiles in (MAZE.tiles(), MAZE.tiles().astype(float).tolist(), MAZE.tiles().T.copy().T):
        maze = clew.Maze.from_tiles(tiles)
        assert np.array_equal(maze.tiles(), MAZE.tiles())
        assert maze.to_cells() == MAZE
    for bad in ([], [1, 0], [[1, 0], [1]], [[2, 0]], [["#", " "]], [[1, 1]]):
        with pytest.raises(clew.ClewError):
            clew.Maze.from_tiles(bad)


def test_input_wall_settles_a_doubt():
    text = "S #X\n X  \n#  G"
    with pytest.raises(clew.ReadError, match="input_wall"):
        clew.loads(text)
    assert clew.solve(clew.loads(text, input_wall="#")).steps == 5
    assert clew.solve(clew.loads(text, input_wall="#X")) is None


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        (" \n\n", "empty"),
        ("0 1\n0 2\n1 3\n2 3\n3 4\n", "wall"),
        ("0,1\n1,2\n2,3\n", "wall"),
        ("a b\nb c\nc d\n", "maze|rows"),
        ("Dear all,\nthe meeting is at 3 * 4.\nRegards\n", "maze|rows"),
        ("| a | b |\n|---|---|\n| 1 | 2 |\n", "wall"),
        (bytes(range(200)), "neither text nor a picture"),
        ('{"nodes": []}', "not a maze"),
        ('{"a":' * 100_000, "nested"),
        ("#####\n#S S#\n##G##", "marked 2 times"),
        ("######\n#S ?G#\n######", "line 2 has '\\?'"),
        ("# # # #\n#     #\n## ####", "gaps"),
        ("1 1 1\n1 0\n1 1 1", "line 2"),
        ("n/a" + FOREIGN["commas"][1:], "line 1 has 'n/a'"),
        (FOREIGN["commas"][:-1] + "NaN", "line 11 has 'NaN'"),
        (MAZE.format("json") * 2, "holds 2 mazes"),
        ("1 0 1\n1 1 0\n0 1 1", "input_wall"),
        ("type octile\nheight 3\nwidth 2\nmap\n..\n..", "cut short"),
        ("#" * 20_000 + "\n#" * 20_000, "limit"),
        ("+-" * 40_000 + "\n|\n+" * 40_000, "limit"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_what_is_not_a_maze(content, cause):
    with pytest.raises(clew.ClewError, match=cause):
        clew.loads(content)


@pytest.mark.parametrize(("name", "options"), WRITINGS.values(), ids=WRITINGS)
def test_a_file_cut_short_is_refused(name, options):
    maze = clew.generate(12, 9, "kruskal", seed=1)
    text = maze.format(name, **options)
    for length in range(len(text) - 2):
        with contextlib.suppress(clew.ReadError):
            read = clew.loads(text[:length])
            assert same_walls(read, maze), text[:length]


@given(st.text("+-|_o#%*X█01,. \n\nSGAB@P┌┐└┘─│┼\t", max_size=60) | st.binary(max_size=60))
def test_fuzz_with_noise(content):
    survives(content)


@given(
    st.sampled_from([*FOREIGN.values(), str(MAZE), MAZE.format("game-map", with_start_goal=True)]),
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 40), st.text("+-|_# \nSG01│", max_size=3))),
)
def test_fuzz_with_damage(text, edits):
    for place, length, inserted in edits[:4]:
        at = int(place * len(text))
        text = text[:at] + inserted + text[at + length :]
    survives(text)


JSON_VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 9)
    | st.integers()
    | st.floats()
    | st.text("0137.fZ"),
    lambda inner: st.lists(inner, max_size=3),
)


@given(st.sampled_from(GRIDS), st.data())
def test_fuzz_json(grid, data):
    fields = json.loads(clew.generate(5, 4, seed=1, **grid).format("json", entrances=True))
    fields[data.draw(st.sampled_from(sorted(fields)))] = data.draw(JSON_VALUES)
    survives(json.dumps(fields))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 4}, "version 4"),
        ({"width": 10**8}, "length of the rows"),
        ({"rows": ["1"], "width": 1, "height": 1, "finishes": [[0, 0]]}, "neighbour has a wall"),
        ({"rows": ["10"], "width": 2, "height": 1, "finishes": [[0, 0]]}, "neighbour has a wall"),
        ({"start": [9, 9]}, "outside"),
        ({"finishes": []}, "no finishes"),
        ({"gaps": [[[2, 2], 0]]}, "outer wall"),
        ({"crossings": [[[0, 0], 0]]}, "crossing"),
        ({"tiles": True}, "tiles"),
    ],
)
def test_inconsistent_json(change, cause):
    with pytest.raises(clew.ReadError, match=cause):
        clew.loads(json.dumps(json.loads(MAZE.format("json")) | change))
