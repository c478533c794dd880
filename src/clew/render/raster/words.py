"""A word as an outline to carve in."""

from math import ceil

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from clew import files
from clew.core.arrays import Array
from clew.render import fonts
from clew.shapes.masking import cropped


def of_text(text: object, font_path: files.PathLike | None) -> Array:
    path = font_path or fonts.BOLD
    word = fonts.printable("text", text, fonts.load(path))
    font = ImageFont.truetype(path, 160, layout_engine=ImageFont.Layout.BASIC)
    left, top, right, bottom = font.getbbox(word, stroke_width=3)
    image = Image.new("L", (ceil(right - left) + 1, ceil(bottom - top) + 1))
    ImageDraw.Draw(image).text((-left, -top), word, 255, font, stroke_width=3)
    return cropped(np.asarray(image) > 127)
