"""Decoded pictures, with Pillow as the oracle."""

import io

import numpy as np
import pytest
from helpers import as_pam
from PIL import Image

import clew
from clew.render.raster.decoding import open_picture


def blotches(mode):
    coarse = np.random.default_rng(1).integers(0, 256, (9, 12, 4), np.uint8)
    image = Image.fromarray(coarse).resize((60, 42), Image.Resampling.BICUBIC)
    return image.convert(mode if "A" in mode else "RGB").convert(mode)


def opened(image):
    file = io.BytesIO()
    image.save(file, "TIFF")
    return open_picture(file.getvalue())


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGB", "RGBA", "CMYK"])
def test_its_tones_on_a_white_page_are_exactly_pillows(mode):
    image = blotches(mode)
    page = Image.new("RGB", image.size, "white")
    page.paste(image.convert("RGBA"), mask=image.convert("RGBA"))
    for picture in (opened(image), open_picture(as_pam(image))):
        assert np.array_equal(picture.flatten_alpha().to_grey(), page.convert("L"))


@pytest.mark.parametrize("factor", [2, 3])
def test_resizing_is_within_rounding_of_pillows(factor):
    image = blotches("RGB").point(lambda value: 60 + value // 2)
    larger = image.resize((60 * factor, 42 * factor), Image.Resampling.BICUBIC)
    for scale, expected in ((factor, larger), (1 / factor, image.reduce(factor))):
        off = opened(image).resize(scale).astype(int) - np.asarray(expected)
        assert np.abs(off[5:-5, 5:-5]).max() <= 1


def test_pam_of_any_depth_is_read_and_one_cut_short_is_refused():
    maze = clew.generate(6, 5, seed=1)
    tiles = ~maze.tiles().repeat(8, 0).repeat(8, 1)
    for most, kind in ((1, "u1"), (255, "u1"), (1000, ">u2")):
        header = f"P7\n# a maze\nHEIGHT 88\nWIDTH 104\nDEPTH 1\nMAXVAL {most}\nENDHDR\n".encode()
        data = header + (tiles * most).astype(kind).tobytes()
        assert np.array_equal(clew.loads(data).tiles(), maze.tiles())
        with pytest.raises(clew.ReadError, match="cut short"):
            clew.loads(data[:-1])
