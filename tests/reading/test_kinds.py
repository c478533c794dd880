"""Other programs' files, each written here from one known maze."""

import io
import json
import pickle
import re
import shlex
from pathlib import Path

import numpy as np
import pytest
from calling import call
from helpers import assert_refused, survives
from hypothesis import given
from hypothesis import strategies as st

import clew

MAZE = clew.generate(7, 5, "kruskal", seed=3, braid=0.3)
MOUSE = clew.generate(16, 16, "wilson", seed=1, braid=0.2)
TILES = MAZE.tiles().astype(int)
STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}


def is_wall(maze, x, y, side):
    return (x + STEPS[side][0], y + STEPS[side][1]) not in maze.neighbours((x, y))


def bits(maze, order="NESW", walls=True):
    return np.array(
        [
            [
                sum((is_wall(maze, x, y, side) == walls) << bit for bit, side in enumerate(order))
                for x in range(maze.width)
            ]
            for y in range(maze.height)
        ]
    )


def rows(array, between="", spell=str):
    return "\n".join(between.join(map(spell, row)) for row in array) + "\n"


def npy(array, **options):
    file = io.BytesIO()
    np.save(file, array, **options)
    return file.getvalue()


def marked(start, finish, wall="1", floor="0", between=""):
    table = np.where(TILES, wall, floor).astype(object)
    table[3, 5], table[7, 11] = start, finish
    return rows(table, between)


MOVED = MAZE.with_ends((2, 1), (5, 3))


@pytest.mark.parametrize("order", ["NESW", "NSEW", "WSEN", "ESWN"])
@pytest.mark.parametrize("walls", [True, False])
def test_the_meaning_of_wall_bits_is_found(order, walls):
    values = bits(MAZE, order, walls)
    for content in (
        rows(values, spell="{:X}".format),
        rows(values, ","),
        npy(values),
        json.dumps({"cells": values.tolist()}),
    ):
        assert clew.loads(content) == MAZE


def test_hex_digits_with_ends_below():
    assert clew.loads(rows(bits(MAZE), spell="{:x}".format) + "\n2,1\n5,3\nEESSE\n") == MOVED
    assert clew.solve(clew.loads("93\nC6\n\n0,0\n1,1\nES")).steps == 2


def test_bits_that_neighbours_do_not_agree_on():
    values = bits(MAZE)
    values[2, 3] ^= 2
    for content in (rows(values, spell="{:x}".format), npy(values)):
        with pytest.raises(clew.ReadError):
            clew.loads(content)


def test_gym_maze_notes_each_passage_once_and_by_columns():
    values = bits(MAZE, walls=False) & 0b0110
    assert clew.loads(npy(values.T)) == MAZE


def test_micromouse_files_run_from_the_bottom_left_to_the_centre():
    expected = MOUSE.with_ends((0, 15), (7, 7), (8, 7), (7, 8), (8, 8))
    by_columns = bits(MOUSE)[::-1].T
    assert clew.loads(by_columns.astype(np.uint8).tobytes()) == expected
    lines = [f"{x} {y} " + " ".join(f"{by_columns[x, y]:04b}"[::-1]) for x, y in np.ndindex(16, 16)]
    assert clew.loads("\n".join(lines)) == expected
    with pytest.raises(clew.ReadError, match="cut short"):
        clew.loads("\n".join(lines[:-3]))


def test_school_21():
    text = "5 7\n" + rows(bits(MAZE, "E"), " ") + "\n" + rows(bits(MAZE, "S"), " ")
    assert clew.loads(text) == MAZE
    with pytest.raises(clew.ReadError, match="cut short"):
        clew.loads(text[:-14])


def test_pyamaze():
    values = bits(MAZE, "EWNS", walls=False)
    lines = [
        f'"({y + 1}, {x + 1})",' + ",".join(f"{values[y, x]:04b}"[::-1])
        for x, y in np.ndindex(7, 5)
    ]
    assert clew.loads("\n".join(["  cell  ,E,W,N,S", *lines])) == MAZE.with_ends((6, 4), (0, 0))
    with pytest.raises(clew.ReadError, match="cut short"):
        clew.loads("\n".join(["  cell  ,E,W,N,S", *lines[:-5]]))


@pytest.mark.parametrize("kind", [bool, np.uint8, ">i4", float, "U1"])
def test_npy_of_tiles(kind):
    for array in (TILES.astype(kind), np.asfortranarray(TILES.astype(kind))):
        assert clew.loads(npy(array)).to_cells() == MAZE


def test_npy_is_never_unpickled_or_trusted_for_its_size():
    class Trap:
        def __reduce__(self):
            return Path.touch, (Path("unpickled"),)

    for content, cause in [
        (npy(np.array([[Trap()]]), allow_pickle=True), "objects"),
        (pickle.dumps(Trap()), "maze|text"),
        (npy(TILES)[:-1], "cut short"),
        (npy(TILES).replace(b"(11, 15), }    ", b"(99999, 99999)}"), "limit"),
        (npy(TILES).replace(b"{", b"["), "damaged"),
        (npy(TILES[0]), "shape"),
        (npy(np.stack([TILES] * 3)), "holds 3 mazes"),
    ]:
        with pytest.raises(clew.ClewError, match=cause):
            clew.loads(content)
    assert not Path("unpickled").exists()


@pytest.mark.parametrize(
    "ends",
    [
        {"start": [3, 5], "end": [7, 11]},
        {"start": [5, 3], "goal": [11, 7]},
        {"Start": {"x": 5, "y": 3}, "Finish": {"x": 11, "y": 7}},
        {"start": {"row": 3, "col": 5}, "exit": {"row": 7, "col": 11}},
        {"start_x": 5, "start_y": 3, "end_x": 11, "end_y": 7},
    ],
    ids=str,
)
def test_json_that_holds_a_grid_and_its_ends(ends):
    for grid in (TILES.tolist(), rows(np.where(TILES, "#", " ")).splitlines()):
        text = json.dumps(
            {"name": "x", **ends, "level": {"grid": grid}, "path": [[1, 1], [1, 2]]}, indent=1
        )
        assert clew.loads(text).to_cells() == MOVED


def test_json_with_an_object_for_each_cell():
    names = dict(zip(STEPS, ("top", "right", "bottom", "left"), strict=True))
    grid = [
        [{"walls": {names[s]: is_wall(MAZE, x, y, s) for s in STEPS}} for x in range(7)]
        for y in range(5)
    ]
    assert clew.loads(json.dumps(grid)) == MAZE


TABLES = {
    "printed": str(TILES),
    "wrapped": np.array2string(TILES.astype(float), max_line_width=30),
    "repr": repr(TILES.astype(np.uint8)),
    "booleans": str(MAZE.tiles()),
    "pandas": "," + rows([range(15)], ",") + rows(np.c_[range(11), TILES], ","),
    "data frame": "   " + rows([range(15)], "  ") + rows(np.c_[range(11), TILES], "  "),
    "blank last column": rows(TILES, ",").replace("\n", ",\n"),
    "spreadsheet": "My maze" + ";" * 14 + "\n" + ";" * 14 + "\n" + rows(TILES, ";"),
    "empty cells": rows(np.where(TILES, "X", ""), ","),
    "quoted": rows(TILES, ",", '"{}"'.format),
    "lists of letters": "maze = [\n"
    + "".join(f"    {row},  # row\n" for row in np.where(TILES, "#", " ").tolist())
    + "]",
    "strings": "String[] maze = {\n"
    + "".join(f'  "{row}",\n' for row in rows(np.where(TILES, "#", " ")).splitlines())
    + "};",
    "emoji": rows(np.where(TILES, "⬛\ufe0f", "⬜")),
    "zeros for walls": rows(np.where(TILES, "0", " ")),
    "dashes for floor": rows(np.where(TILES, "#", "-")),
    "without posts": re.sub(r"\+", " ", MAZE.format("broad")),
}


@pytest.mark.parametrize("kind", TABLES)
def test_tables_as_programs_print_them(kind):
    assert clew.loads(TABLES[kind]).to_cells() == MAZE


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig", "cp437"])
def test_encodings(encoding):
    for text in (
        MAZE.format("game-map", wall="█", passage=" "),
        re.sub("[╴╶]", "─", re.sub("[╵╷]", "│", MAZE.format("unicode"))),
    ):
        assert clew.loads(text.replace("\n", "\r\n").encode(encoding)) == clew.loads(text)
    assert (
        clew.loads(
            ("Labyrinthe d'été\n" + MAZE.format("game-map", passage="·")).encode("cp1252")
        ).to_cells()
        == MAZE
    )


@pytest.mark.parametrize(
    "marks", [("S", "T"), ("r", "e"), ("3", "4"), ("200", "201"), ("m", "c"), ("9", "-1")]
)
@pytest.mark.parametrize("wall", ["1", "0"])
def test_any_two_marks_are_the_ends(marks, wall):
    read = clew.loads(marked(*marks, wall, "10"[int(wall)], " ")).to_cells()
    assert read in (MOVED, MAZE.with_ends((5, 3), (2, 1)))
    assert read == MOVED or marks == ("9", "-1")


def test_a_route_in_any_symbol_is_proved_by_its_shape():
    solved = MOVED.format("game-map", span=1, passage=" ", goal_char="E", solution=True)
    for symbol in "X*o":
        assert clew.loads(solved.replace("+", symbol)).to_cells() == MOVED
        with pytest.raises(clew.ReadError, match="not a known symbol for a wall"):
            clew.loads((solved[:17] + symbol + solved[18:]).replace("+", symbol))


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("#####/#####/     /#####/#####", 4),
        ("S...G", 4),
        ("#A  B#", 3),
        ("0 0 0 0", 3),
        ("#####/#1  #/# #2#/#####", 3),
        ("    #####/  ###...#/  #S..#G#/  #######", 6),
    ],
)
def test_small_drawings(text, steps):
    assert clew.solve(clew.loads(text.replace("/", "\n"))).steps == steps


@pytest.mark.parametrize("name", ["narrow", "broad", "unicode", "game-map", "csv", "json"])
@pytest.mark.parametrize("between", ["\n", "\n\nLevel 2\n"])
def test_several_mazes_in_one_file(name, between):
    other = clew.generate(7, 5, seed=4)
    text = MAZE.format(name) + between + other.format(name)
    with pytest.raises(clew.ReadError, match="holds 2 mazes"):
        clew.loads(text)
    assert [clew.loads(text, maze=n).to_cells() for n in (1, 2)] == [MAZE, other]
    with pytest.raises(clew.OptionError, match="holds 2 mazes"):
        clew.loads(text, maze=3)


@pytest.mark.parametrize("name", ["narrow", "broad", "unicode", "game-map", "csv"])
def test_a_stray_blank_line_and_a_very_wide_maze(name):
    lines = MOVED.format(name).splitlines()
    for at in range(1, len(lines)):
        assert clew.loads("\n".join([*lines[:at], "", *lines[at:]])).to_cells() == MOVED
    wide = clew.generate(2500, 3, seed=1)
    assert clew.loads(wide.format(name)).to_cells() == wide


@pytest.mark.parametrize(
    "maze",
    [
        clew.generate(mask=[[1, 1], [0, 1], [1, 1]], seed=1),
        clew.generate(6, 2, "kruskal", braid=1, seed=0),
        clew.generate(25, None, "kruskal", text="O", seed=40),
        clew.loads(clew.generate(1, 5, seed=1).format("json", entrances=True)),
    ],
    ids=repr,
)
@pytest.mark.parametrize("name", ["narrow", "broad", "unicode"])
def test_text_that_version_0_1_wrote_without_a_caption(maze, name):
    text = re.sub(r"\A\d+ x .*\n", "", maze.format(name))
    if set(text) <= set("| \n"):  # nothing is left of it but two upright lines
        with pytest.raises(clew.ReadError):
            clew.loads(text)
    else:
        assert clew.analyze(clew.loads(text))[:8] == clew.analyze(maze)[:8]


@pytest.mark.parametrize(
    ("text", "cause", "way_out", "steps"),
    [
        ("2 1 0 0/0 1 1 0/0 0 1 3", "give --input-wall 0", "--input-wall 0", 5),
        ("1 1 1 E 1/1 1 1 0 1/1 0 0 0 1/1 0 1 1 1/0 0 1 0 1", "give --start", "--start 0,4", 7),
        (
            "0 0 0 0/0 1 1 0/0 0 0 0",
            "along the border",
            "--input-wall 1",
            5,
        ),
        (
            "0 1 0/0 0 0/1 0 1",
            "a corner that would be used instead is a wall",
            "--start 0,0 --finish 1,2",
            3,
        ),
        (".#./.#./.#.", "no route", "--start 0,0 --finish 0,2", 2),
        ("#####/#S=G#/# % #/#   #/#####", "--input-wall '#'", "--input-wall '#=%'", 6),
        (
            "#####/#a.k#/#..z#/#####",
            "--input-start",
            "--input-wall # --input-start a --input-finish z",
            3,
        ),
        (
            "##  ##/# ## #/#S  G#/######",
            None,
            "--input-wall ' ' --input-start S --input-finish G",
            5,
        ),
        (
            "+--+--+/|a  k |/+--+  +/|z    |/+--+--+",
            "--input-start",
            "--input-start a --input-finish z",
            3,
        ),
        ("+----+/|S   |/|--- |/|G   |/+----+", "--input-wall", "--input-wall '+-|'", 8),
        ("5 3/1 1/2 1/#####/#...#/#####", "numbers 1 1 2 1", "--start 1,1 --finish 2,1", 1),
        ("#####/#S.S#/##G##", "marked 2 times", "--start 1,1", 2),
        ("####/#.S#/#..#/####", "nothing marks the finish", "--finish 1,2", 2),
        (
            '{"grid": [[0,0,0],[1,0,0],[0,0,0],[0,1,0]], "start": [0,2], "end": [0,0]}',
            "row,column",
            "--start 2,0 --finish 0,0 --input-wall 1",
            2,
        ),
    ],
)
def test_every_refusal_has_a_way_out(text, cause, way_out, steps):
    text = text.replace("/", "\n")
    if cause:
        assert_refused(call("solve", "-", input=text), cause)
    assert (
        json.loads(call("solve", "-", "--json", *shlex.split(way_out), input=text).stdout)["steps"]
        == steps
    )


def test_commands_say_what_they_read():
    Path("a.txt").write_text(marked("S", "G", "#", "."))
    line = "clew: read 15 x 11 tiles; walls #; from S at 5,3 to G at 11,7"
    for arguments in (["solve", "a.txt"], ["analyze", "a.txt"], ["convert", "a.txt", "a.json"]):
        assert call(*arguments).stderr.splitlines()[0] == line
    assert json.loads(call("solve", "a.txt", "--json", "--finish", "1,1").stdout)["read"] == {
        "shape": "square",
        "width": 15,
        "height": 11,
        "unit": "tiles",
        "walls": "#",
        "start": [5, 3],
        "start_by": "S",
        "finishes": [[1, 1]],
        "finish_by": None,
    }
    closed = call("solve", "-", input="#####\n#S#G#\n#####")
    assert (closed.returncode, closed.stderr.splitlines()[0][:23]) == (1, "clew: read 5 x 3 tiles;")


@pytest.mark.parametrize("value", ["", "#DIV/0!", "about 1", "NaN"])
@pytest.mark.parametrize("row", [0, 4, 10])
def test_a_spoilt_value_is_never_passed_over(value, row):
    table = TILES.astype(object)
    table[row, 0] = value
    with pytest.raises(clew.ReadError, match=f"line {row + 1}"):
        clew.loads(rows(table, ","))


@given(st.data())
def test_fuzz_every_kind_with_damage(data):
    samples = [
        *(text.encode() for text in TABLES.values()),
        npy(TILES),
        bits(MOUSE).astype(np.uint8).tobytes(),
        (rows(bits(MAZE), spell="{:x}".format) + "2,1\n5,3").encode(),
        b"2 2\n0 1\n0 1\n0 0\n1 1",
        b'{"a": ["#..", "..#"], "start": [0, 1], "end": {"x": 1, "y": 0}}',
        clew.generate(text="O", height=6, seed=1).format("narrow", entrances=True).encode(),
    ]
    content = data.draw(st.sampled_from(samples))
    for _ in range(data.draw(st.integers(1, 3))):
        at, length = data.draw(st.integers(0, len(content))), data.draw(st.integers(0, 30))
        content = (
            content[:at]
            + data.draw(st.sampled_from(b'01 9,\n#|_"-')).to_bytes()
            + content[at + length :]
        )
    survives(content)
