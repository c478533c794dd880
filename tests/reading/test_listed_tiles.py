"""Tiles as objects, walls as lists of positions, and other habits of small programs."""

import json

import pytest

import clew

ROWS = ["S..#...", "##.#.#.", "...#.#F", ".###.#.", ".....#."]
STEPS = 20
TILES = [(x, y, symbol) for y, row in enumerate(ROWS) for x, symbol in enumerate(row)]
WALLS = [[x, y] for x, y, symbol in TILES if symbol == "#"]
TURNED = [wall[::-1] for wall in WALLS]
WORDS = {"#": "wall", ".": "path", "S": "start", "F": "end"}
LISTING = {"width": 7, "height": 5, "start": [0, 0], "goal": [6, 2], "walls": WALLS}


def load(content, **options):
    return clew.loads(content if isinstance(content, str) else json.dumps(content), **options)


def assert_is_the_maze(maze):
    assert maze.tiles().tolist() == [[symbol == "#" for symbol in row] for row in ROWS]
    assert (maze.start, maze.finishes, clew.solve(maze).steps) == ((0, 0), ((6, 2),), STEPS)


def make_grid(make_tile):
    return [[make_tile(symbol) for symbol in row] for row in ROWS]


def place(x, y, symbol):
    return {"x": x, "y": y, "type": WORDS[symbol]}


@pytest.mark.parametrize(
    "content",
    [
        make_grid(lambda s: {"wall": s == "#", "startPoint": s == "S", "exitPoint": s == "F"}),
        make_grid(lambda s: {"isWall": s == "#", "isStart": s == "S", "isEnd": s == "F"}),
        make_grid(lambda s: {} if s == "." else {WORDS[s]: True}),
        make_grid(lambda s: {"type": WORDS[s].upper(), "visited": False}),
        {"start": [0, 0], "end": [2, 6], "grid": make_grid(lambda s: {"walkable": s != "#"})},
        {"tiles": [place(*tile) for tile in reversed(TILES)]},
        [[place(x, y, row[x]) for y, row in enumerate(ROWS)] for x in range(7)],
        LISTING,
        LISTING | {"width": 7.0, "goal": ["6", "2"]},
        {"rows": 5, "cols": 7, "start": [0, 0], "exits": [[2, 6]], "obstacles": TURNED},
        {"start": [0, 0], "end": [6, 2], "maze": {"size": [7, 5], "walls": WALLS}},
        LISTING | {"start": [1, 1], "goal": [7, 3], "walls": [[x + 1, y + 1] for x, y in WALLS]},
        {
            "size": {"width": 7, "height": 5},
            "start": {"x": 0, "y": 0},
            "goal": {"x": 6, "y": 2},
            "walls": [{"row": y, "col": x} for x, y in WALLS],
        },
        f"ROWS = 5\nCOLS = 7\nSTART = (0, 0)\nEND = (2, 6)\nWALLS = {[*map(tuple, TURNED)]}",
        "My maze\nsize 7x5\nstart 0 0\ngoal 6 2\n" + "".join(f"wall {x} {y}\n" for x, y in WALLS),
        "Size: 7,5\nWalls:\n" + "".join(f"{x},{y}\n" for x, y in WALLS) + "Start: 0,0\nEnd: 6,2",
        "(5,7)\n" + "\n".join(str([".#SF".index(symbol) for symbol in row]) for row in ROWS),
        "\n".join(ROWS).replace("S", "+").replace("F", "-"),
    ],
    ids=lambda _: "",
)
def test_each_spelling_gives_the_maze(content):
    assert_is_the_maze(load(content))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (LISTING | {"walls": [*WALLS, [9, 9]]}, "9,9 lies outside its 7 x 5"),
        (LISTING | {"width": 10**6, "height": 10**6}, "the limit is"),
        (LISTING | {"start": "top"}, "start must be one position"),
        (LISTING | {"walls": [{"x": 1, "y": 1, "side": "top"}] * 3}, "not a maze"),
        ({"start": [0, 0], "goal": [6, 2], "walls": WALLS}, "its size is unknown"),
        (make_grid(lambda s: {"type": "lava" if s == "F" else WORDS[s]}), "lava"),
        (make_grid(lambda s: {"wall": True, "start": s == "S"}), "both a wall and an end"),
    ],
    ids=lambda _: "",
)
def test_what_is_unclear_is_refused(content, cause):
    with pytest.raises(clew.ClewError, match=cause):
        load(content)


def test_the_order_of_a_pair_is_asked_for_only_if_it_matters():
    fields = {"width": 5, "height": 3, "start": [0, 0], "goal": [2, 0], "walls": [[1, 0], [1, 1]]}
    assert clew.solve(load(fields)).steps == 6
    fields["walls"].append([1, 2])
    with pytest.raises(clew.ReadError, match="input_wall='row,column'"):
        load(fields)
    assert clew.solve(load(fields, input_wall="x,y")) is None
    assert clew.solve(load(fields, input_wall="row,column")).steps == 8


def test_no_route_is_refused_only_if_the_wall_is_a_guess_and_the_other_has_one():
    drawing = "\n".join(ROWS).translate(str.maketrans("#.", "o#"))
    with pytest.raises(clew.ReadError, match="either # or o could be the wall"):
        load(drawing)
    assert_is_the_maze(load(drawing, input_wall="o"))
    assert clew.solve(load(drawing, input_wall="#")) is None
    assert clew.solve(load(drawing.replace("o", "."))) is None
    assert clew.solve(load("So#o#\no#ooo\n#oo#F")) is None
    assert_is_the_maze(load("\n".join(ROWS).replace(".", "o")))
