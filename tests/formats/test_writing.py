import io
import json
import os
from pathlib import Path

import numpy as np
import pytest
from helpers import GRIDS, named
from PIL import Image
from systems import require_posix

import clew
from clew.render import colors

BROAD = """\
+---+---+---+
|       |   |
+---+   +   +
|           |
+---+---+---+
"""
SMALL = clew.loads(BROAD)


def test_text_formats():
    assert SMALL.format("broad") == BROAD
    assert str(SMALL) == " _____ \n|_  | |\n|_____|\n"
    assert SMALL.format("game-map", span=1) == "#######\n#...#.#\n###.#.#\n#.....#\n#######\n"
    assert SMALL.format("csv").splitlines()[1] == "1,0,0,0,1,0,1"
    assert SMALL.format("unicode", solution=True, entrances=True).splitlines() == [
        "╷   ╶───┬───┐",
        "│ S • • │   │",
        "├───╴ • ╵   │",
        "│     • • F │",
        "└───────╴   ╵",
    ]


def plain_narrow(maze):
    lines = [" " + "_" * (2 * maze.width - 1) + " "]
    for y in range(maze.height):
        floors = [not maze.is_open((x, y), (x, y + 1)) for x in range(maze.width)]
        lines.append("|")
        for x, floor in enumerate(floors):
            side = " _"[floor and floors[x + 1]] if maze.is_open((x, y), (x + 1, y)) else "|"
            lines[-1] += " _"[floor] + side
    return "\n".join(lines) + "\n"


def stretched(walls, wall, passage):
    for axis, count in enumerate(walls.shape):
        walls = walls.repeat([passage if n % 2 else wall for n in range(count)], axis)
    return walls


@pytest.mark.parametrize("size", [(1, 1), (1, 9), (9, 1), (7, 8), (16, 3), (33, 21), (3, 13_000)])
def test_table_driven_text_matches_a_plain_version(size):
    maze = clew.generate(*size, "kruskal", seed=1, braid=0.5)
    assert str(maze) == plain_narrow(maze)
    for span, letters in ((1, ".#"), (2, " █"), (3, "·é"), (6, "ab")):
        expected = np.array(list(letters))[stretched(maze.tiles(), 1, span).astype(int)]
        text = maze.format("game-map", span=span, passage=letters[0], wall=letters[1])
        assert text.splitlines() == ["".join(row) for row in expected]


@pytest.mark.parametrize("size", [(5, 20), (20, 5), (1, 1), (1, 4)])
@pytest.mark.parametrize("span", [1, 2, 3])
def test_start_and_goal_replace_outer_wall_tiles(size, span):
    starts = set()
    for seed in range(30):
        maze = clew.generate(*size, seed=seed)
        text = maze.format("game-map", span=span, with_start_goal=True)
        assert text == maze.format("game-map", span=span, with_start_goal=True)
        assert text.replace("S", "#").replace("G", "#") == maze.format("game-map", span=span)
        tiles = np.array([list(line) for line in text.splitlines()])
        (start,), (goal,) = (np.argwhere(tiles == mark) for mark in "SG")
        assert (start != goal).all()
        read = clew.loads(text)
        assert (read.start, *read.finishes) == (tuple(start[::-1]), tuple(goal[::-1]))
        assert clew.solve(read)
        assert all(
            y in (0, len(tiles) - 1) or x in (0, len(tiles[0]) - 1) for y, x in (start, goal)
        )
        assert np.array_equal(read.to_cells().tiles(), maze.tiles())
        starts.add(tuple(start))
    assert len(starts) > 3


def test_picture_geometry_and_colours():
    maze = clew.generate(6, 4, seed=1)
    assert maze.to_image().size == (13 * 40 + 100, 9 * 40 + 100)
    looks = {"wall_size": 2, "passage_size": 5, "margin": 3}
    data = maze.format("png", wall_color="Navy", passage_color="ffe0c0", **looks)
    pixels = np.asarray(Image.open(io.BytesIO(data)).convert("RGB"))
    walls = np.pad(stretched(maze.tiles(), 2, 5), 3)
    assert np.array_equal(pixels, np.where(walls[..., None], (0, 0, 128), (255, 224, 192)))
    maze.save("maze.JPG")
    assert Image.open("maze.JPG").format == "JPEG"


@pytest.mark.parametrize("style", ["blocks", "lines"])
def test_colour_by_distance(style):
    maze = clew.generate(6, 6, seed=1)
    looks = {"wall_size": 2, "passage_size": 18, "margin": 0, "entrances": False}
    image = maze.to_image(color_by_distance=True, style=style, **looks)
    steps = clew.distances(maze)
    y, x = np.argwhere(steps == steps.max())[0].tolist()
    assert image.getpixel((11, 11)) == colors.get_heat_color(0)
    assert image.getpixel((20 * x + 11, 20 * y + 11)) == colors.get_heat_color(
        colors.HEAT_LEVELS - 1
    )


@pytest.mark.parametrize("grid", [*GRIDS, {"text": "Hi"}, {"rooms": 2}], ids=named)
def test_json_is_lossless(grid):
    maze = clew.generate(12, 9, seed=2**64 - 1, ends="longest", **grid)
    maze.save("maze.json", solution=True)
    read = clew.load("maze.json")
    assert (read, read.seed) == (maze, maze.seed)
    assert json.loads(Path("maze.json").read_text())["route"] == [
        *map(list, clew.solve(maze).cells)
    ]
    opened = maze.format("json", entrances=True)
    assert clew.loads(opened).format("json") == opened


def test_a_formatter_of_your_own():
    SMALL.save("size.txt", lambda maze, sign: f"{maze.width}{sign}{maze.height}", sign="×")
    assert Path("size.txt").read_text("utf-8") == "3×2"


@pytest.mark.parametrize(
    ("path", "options", "cause"),
    [
        ("maze.xyz", {}, "unknown extension"),
        ("missing/maze.txt", {}, "does not exist"),
        ("maze.png", {"wall_color": "#12345"}, "wall_color must be"),
        ("maze.png", {"wall_color": "white"}, "same color"),
        ("maze.png", {"wall_size": 0}, "wall_size must be"),
        ("maze.png", {"passage_size": 10_000}, "pixels"),
        ("maze.png", {"span": 2}, "does not take"),
        ("maze.txt", {"span": 0}, "span must be"),
        ("maze.txt", {"wall": "\x1b"}, "printable"),
        ("maze.txt", {"wall": "."}, "its own character"),
        ("maze.txt", {"format": "narrow", "solution": True}, "cannot show a route"),
        ("maze.svg", {"wall_color": '"/><script>'}, "wall_color must be"),
        ("maze.svg", {"solution": clew.solve(clew.generate())}, "through this maze"),
    ],
)
def test_bad_options_write_nothing(path, options, cause):
    with pytest.raises(clew.ClewError, match=cause):
        SMALL.save(path, **options)
    assert not os.listdir()


def test_jpeg_has_a_longest_side():
    with pytest.raises(clew.OptionError, match="65,500 a side"):
        clew.generate(1000, 1).format("jpeg")


def test_a_format_that_cannot_show_a_shape_lists_those_that_can():
    with pytest.raises(clew.OptionError, match=r"hex maze.*svg"):
        clew.generate(shape="hex").format("broad")


def test_an_interrupted_save_leaves_the_old_file():
    def interrupt(*_):
        raise KeyboardInterrupt

    maze = clew.generate(300, 300)
    Path("maze.txt").write_text("old")
    with pytest.raises(KeyboardInterrupt), clew.reporting(interrupt):
        maze.save("maze.txt")
    assert os.listdir() == ["maze.txt"]
    assert Path("maze.txt").read_text() == "old"


def test_saving_keeps_a_link_and_a_mode():
    require_posix("modes on files")
    Path("real.txt").touch(0o600)
    Path("link.txt").symlink_to("real.txt")
    SMALL.save("link.txt")
    assert Path("real.txt").read_text() == str(SMALL)
    assert Path("real.txt").stat().st_mode & 0o777 == 0o600
