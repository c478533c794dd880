"""Mazes that are carved through pictures."""

import json
import pickle

import numpy as np
import pytest
import touching
from scipy import ndimage

import clew
from clew.building import make_builder
from clew.plane.artwork import Artwork
from clew.render.illustrations.emoji import load_emoji
from clew.shapes.flow.geometry import FlowGeometry


def draw(maze, **options):
    return np.asarray(
        clew.Maze(maze.layout).to_image(**{"margin": 20, "entrances": False} | options)
    )


def measure_showing(maze, color):
    """The share of the picture's pixels of that colour that the drawing still shows."""
    backdrop = maze.layout.grid.get_origin().backdrop
    pixels = draw(maze, wall_size=2, passage_size=38, wall_color="magenta")
    whole = backdrop.artwork.rasterise(round(backdrop.side * 40 / 1000))[0]
    found, wanted = ((np.abs(each - np.array(color)).max(axis=2) < 40) for each in (pixels, whole))
    return found.sum() / wanted.sum()


@pytest.mark.parametrize("name", touching.choose_pictures(4))
def test_corridors_touch_only_where_they_join(name):
    assert not any(touching.find_fault(name, age) for age in touching.AGES)


def test_the_pixels_would_show_a_touch(monkeypatch):
    looped = clew.generate(picture="red-apple", width=12, braid=1, seed=1)
    assert touching.count_drawn_roads(looped) == (1, clew.analyze(looped).loops) != (1, 0)
    maze = clew.generate(picture="red-apple", width=12, seed=1)
    assert touching.count_drawn_roads(maze) == (1, 0)
    monkeypatch.setattr(FlowGeometry, "road", 1.05)
    assert touching.count_drawn_roads(maze)[1] > 0


@pytest.mark.parametrize(
    ("name", "color", "size"),
    [
        ("spouting-whale", (33, 33, 33), {"age": 4}),  # its eye
        ("spouting-whale", (38, 234, 252), {}),  # the spout, which is loose
        ("jack-o-lantern", (50, 27, 65), {}),
        ("turtle", (33, 33, 33), {"age": 8}),
        ("panda", (28, 28, 28), {"age": 6}),
    ],
)
def test_features_and_loose_parts_are_left_clear(name, color, size):
    assert measure_showing(clew.generate(picture=name, seed=1, **size), color) > 0.9


def test_loose_parts_are_not_joined_and_a_solid_mask_is_one_piece():
    def count_pieces(pixels):
        return ndimage.label(ndimage.binary_fill_holes(pixels.min(axis=2) < 235))[1]

    whole = load_emoji("spouting-whale").rasterise(300)[0]
    assert count_pieces(draw(clew.generate(picture="spouting-whale", seed=1))) == count_pieces(
        whole
    )
    solid = clew.generate(mask="icon:panda", solid=True, seed=1)
    assert count_pieces(draw(solid)) == 1 and measure_showing(solid, (176, 222, 240)) < 0.6


@pytest.mark.parametrize(
    "options",
    [
        {"difficulty": "easy"},
        {"width": 12, "shape": "hex", "keys": 1},
        {"width": 30, "labyrinth": True},
        {"rule": "portals", "difficulty": "easy"},
    ],
    ids=str,
)
def test_it_is_an_ordinary_maze_that_keeps_its_picture(options):
    maze = clew.generate(picture="frog", seed=2, **options)
    assert clew.solve(maze) and options.get("difficulty") in (None, clew.analyze(maze).grade)
    svg = maze.format("svg")
    assert "#00d26a" in svg or "rule" in options  # between walls its green is paler
    assert "<image" not in svg and b"/Image" not in maze.format("pdf")
    for copy in (clew.loads(maze.format("json")), pickle.loads(pickle.dumps(maze))):
        assert copy == maze and copy.format("svg") == svg
    assert clew.loads(maze.format("png")).to_cells() == maze
    assert "rule" in options or maze.format("glb").startswith(b"glTF")


def test_a_picture_of_pixels_is_kept_too():
    y, x = np.ogrid[-60:60, -80:80]
    pixels = np.zeros((120, 160, 4), np.uint8)
    pixels[np.hypot(x / 80, y / 60) < 1] = (20, 20, 90, 255)
    pixels[np.hypot(x - 30, y + 10) < 9] = (250, 250, 250, 255)
    maze = clew.generate(picture=Artwork(4000, 3000, pixels=pixels), width=14, seed=1)
    assert clew.loads(maze.format("json")).format("svg") == maze.format("svg")
    assert 0.2 < measure_showing(maze, (20, 20, 90)) < 0.6
    walled = draw(maze, theme="rounded").reshape(-1, 3)
    assert np.median(walled[walled.min(axis=1) < 240]) > 150  # dark walls show on it


@pytest.mark.parametrize(
    "damage",
    [
        {"side": 0},
        {"width": 10},
        {"patches": [{"color": "red", "rings": [[0, 0, 5, 5, 0, 5]]}]},
        {"patches": [{"color": "#ff0000", "rings": [[0, 0, 5]]}]},
        {"patches": [{"color": "#ff0000", "rings": []}]},
        {"patches": 3},
        {"pixels": "AAAA", "rows": 2, "columns": 2},
    ],
    ids=str,
)
def test_a_damaged_picture_is_refused(damage):
    fields = json.loads(clew.generate(picture="red-apple", width=8, seed=1).format("json"))
    fields["picture"] |= damage
    with pytest.raises(clew.ReadError, match="picture"):
        clew.loads(json.dumps(fields))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"picture": "frog", "mask": "icon:cat"}, "cannot be combined with"),
        ({"picture": "frog", "fit": False}, "cannot be turned off"),
        ({"picture": "frog", "weave": True}, "cannot be combined with"),
        ({"picture": "frog", "width": 2}, "frog is too thin"),
        ({"picture": "wavy-dash", "age": 3}, "too thin"),
        ({"solid": True}, "mask"),
    ],
)
def test_what_cannot_be_carved_is_refused(options, cause):
    with pytest.raises(clew.OptionError, match=cause):
        clew.generate(**options)


def test_a_character_never_shrinks_into_a_cell():
    sheet = {"start_icon": "carrot", "finish_icon": "spiral-shell"}
    builder = make_builder(picture="spouting-whale", age=7, sheet=sheet)
    for seed in range(6):
        pixels = draw(clew.Maze(builder.build(seed)), entrances=True, start_icon="carrot")
        assert (np.abs(pixels - np.array([255, 130, 45])).max(axis=2) < 40).sum() > 500
