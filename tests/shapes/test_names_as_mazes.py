"""Fitted words, hidden pictures inside outlines, and cropped portraits."""

import io

import numpy as np
import pytest
from helpers import photograph
from PIL import Image

import clew
from clew.plane.bitmaps import label_components

RED, BLUE = (245, 80, 92), (20, 140, 235)


def draw(maze, **options):
    return np.asarray(Image.open(io.BytesIO(maze.format("png", **options))).convert("RGB"))


def find_box(pixels, color):
    y, x = np.nonzero((pixels == color).all(axis=2))
    return x.min(), y.min(), x.max(), y.max()


def test_nothing_joins_two_letters_above_their_ribbon():
    maze = clew.generate(text="LI", fit=True, seed=1)
    pixels = draw(maze)
    _, top, right, bottom = find_box(pixels, RED)
    between = pixels[top : bottom - (bottom - top) // 8, right + 3 : find_box(pixels, BLUE)[0] - 2]
    assert maze.is_perfect()
    assert between.size
    assert (between == 255).all()


def test_a_long_name_gives_a_small_child_a_maze_and_keeps_every_letter_whole():
    maze = clew.generate(text="MAXIMILIANO", age=4, seed=1)
    pixels = draw(maze, dpi=60)
    assert maze.is_perfect()
    assert len(maze.cells()) > 0.6 * len(clew.generate(text="Al", age=4, seed=1).cells())
    for color in (RED, BLUE):  # M and L, and the two As
        assert (label_components((pixels == color).all(axis=2)).areas > 20).sum() == 2


@pytest.mark.parametrize("text", ["é", "مريم", "Ζωή", "a\n\nb", "-"])
def test_odd_words_give_a_maze(text):
    assert clew.generate(text=text, age=3, seed=1).is_perfect()


@pytest.mark.parametrize(
    "outline",
    [
        {"mask": "icon:heart"},
        {"mask": "icon:heart", "fit": False},
        {"mask": "icon:heart", "path_width": "5mm"},
        {"picture": "red-apple"},
        {"text": "Ava"},
    ],
)
def test_the_route_fills_a_hidden_square_inside_an_outline(outline):
    maze = clew.generate(reveal=np.ones((9, 9)), seed=1, **outline)
    pixels = draw(maze, solution=True, route_color="#ff00ff", theme="rounded")
    is_route = (pixels == (255, 0, 255)).all(axis=2)
    # Only the square has much route in a row and in a column.
    rows, columns = (np.flatnonzero(n > 0.3 * n.max()) for n in (is_route.sum(1), is_route.sum(0)))
    middle = is_route[rows[0] : rows[-1], columns[0] : columns[-1]]
    assert maze.is_perfect()
    assert 0.15 * len(maze.cells()) < clew.solve(maze).steps < 0.8 * len(maze.cells())
    assert middle.sum() > 0.85 * is_route.sum()


def test_fine_hidden_cells_get_a_warning(recwarn):
    clew.generate(30, reveal="picture:sauropod", seed=1)
    assert not recwarn
    with pytest.warns(UserWarning, match=r"on A4 paper these cells would be 1\.9mm wide"):
        clew.generate(140, 20, reveal="icon:heart", seed=1)


def test_a_crop_is_the_same_as_cutting_the_photograph():
    tones = np.asarray(photograph(60, 80))
    Image.fromarray(tones.astype(np.uint8)).save("all.png")
    Image.fromarray(tones.astype(np.uint8)[20:60, 15:45]).save("cut.png")
    cut = clew.generate(8, portrait="cut.png", seed=1)
    for crop in ("15,20,45,60", "25%, 25%, 75%, 75%"):
        assert clew.generate(8, portrait="all.png", crop=crop, seed=1) == cut
    cut = clew.generate(8, portrait=tones[20:60, 15:45], seed=1)
    assert clew.generate(8, portrait=tones, crop=(15, 20, 45, 60), seed=1) == cut


@pytest.mark.parametrize(
    ("crop", "cause"),
    [
        ("10,10", "left, top, right and bottom"),
        ("-1,0,9,9", "left, top, right and bottom"),
        (7, "left, top, right and bottom"),
        ("10%,5,90%,50", "mixes pixels and percentages"),
        ("0,0,120%,50%", "beyond 100%"),
        ("30,10,20,20", "not a width and a height"),
        ("0,0,61,10", "of 60 x 80 pixels"),
        ("0.1,0.1,0.9,0.9", "at least 2 pixels"),
    ],
)
def test_a_senseless_crop_is_refused(crop, cause):
    with pytest.raises(clew.OptionError, match=cause):
        clew.generate(portrait=photograph(60, 80), crop=crop)
