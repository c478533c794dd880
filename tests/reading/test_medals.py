"""The short cuts in the search for a logic puzzle's medal must never hide one."""

import io
from itertools import product

import numpy as np
import pytest
from PIL import Image, ImageDraw

import clew
from clew.plane import bitmaps
from clew.reading.picture import medals
from clew.render.raster import bitmap
from clew.render.raster.bitmap import Bitmap


def draw(maze, **options):
    return Image.open(io.BytesIO(maze.format("png", **options))).convert("RGB")


@pytest.mark.parametrize(("wall", "passage"), [(1, 1), (1, 3), (2, 9)])
def test_the_smallest_disc_anywhere_spoils_an_exact_lattice(wall, passage, monkeypatch):
    monkeypatch.setattr(bitmap, "_BAND_PIXELS", 1000)
    image = draw(clew.generate(40, 30, seed=1), wall_size=wall, passage_size=passage)
    assert medals._is_exact_lattice(Bitmap(np.array(image)))
    for left, top in product(range(70, 76), repeat=2):
        pen = ImageDraw.Draw(copy := image.copy())
        pen.rectangle((left - 3, top - 3, left + 13, top + 13), image.getpixel((0, 0)))
        pen.ellipse((left, top, left + 10, top + 10), "black")
        assert not medals._is_exact_lattice(Bitmap(np.array(copy)))


@pytest.mark.parametrize("is_inverted", [False, True])
def test_a_medal_is_found_in_a_large_picture_of_two_tones(is_inverted):
    puzzle = clew.generate(6, 6, rule="ice", difficulty="easy", seed=1)
    is_light = np.array(draw(puzzle, wall_size=20, passage_size=240).convert("L")) > 170
    values = (is_light ^ is_inverted).view(np.uint8)
    assert len(values) > 1400
    assert medals.has_medal(Bitmap(values, np.array([[0] * 3, [255] * 3], np.uint8)))


@pytest.mark.parametrize("rule", ["ice", "jumps"])
def test_a_few_points_of_the_rim_keep_every_medal(rule):
    puzzle = clew.generate(6, 6, rule=rule, difficulty="easy", seed=1)
    tones = np.array(draw(puzzle).convert("L"), np.float32)
    found = bitmaps.label_components(tones > 128)
    chosen = (found.areas > 6) & (found.areas < 1000)
    growths = np.linspace(0.7, 1.5, 40)
    centres = found.centres[chosen].repeat(len(growths), axis=0)
    radii = np.outer(np.sqrt(found.areas[chosen] / 0.8), growths).ravel()
    is_kept = medals._may_have_even_rims(tones, (tones.min(), tones.max()), centres, radii)
    assert medals._are_medals(tones, centres[is_kept], radii[is_kept]).any()
    assert not is_kept.all()
    assert not medals._are_medals(tones, centres[~is_kept], radii[~is_kept]).any()
