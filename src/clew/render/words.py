"""Set words in a font, as an outline that a maze can be carved in."""

from functools import cached_property
from io import BytesIO
from math import ceil, log

import numpy as np

from clew import files
from clew.core.arrays import Array
from clew.errors import OptionError
from clew.plane.figures import Figure, rasterise_lines
from clew.render import fonts
from clew.render.banners import Lettering
from clew.shapes.masking import crop_mask

_LINE = 1.02  # ems from one baseline to the next
_LONGEST_LINE = 6.0  # ems; a longer one wraps
_PAGE = 1.4  # its width over its height
_PIXELS = 160  # in an em
_STROKE = 3  # pixels that are added all round


class Words:
    def __init__(
        self, text: object, font: files.PathLike | None, wraps: bool, is_lettered: bool = False
    ) -> None:
        """Whole cells need sturdy letters, and coloured `lettering` suits friendly ones."""
        chosen = fonts.load_bold(font or (fonts.DISPLAY if is_lettered else None))
        self._font = chosen._replace(is_kerned=False)  # letters must not run into each other
        text = fonts.validate_text("text", text, self._font)
        self.lines = text.strip("\n").split("\n")
        if wraps and len(self.lines) == 1 and self._font.measure(text) > _LONGEST_LINE:
            ways = (fonts.wrap_text(text, self._font, 1.1**step) for step in range(10, 45))
            self.lines = min(ways, key=self._measure_misfit)

    @cached_property
    def lettering(self) -> Lettering:
        return Lettering(self.lines, self._font)

    @cached_property
    def _is_plain(self) -> bool:
        """Whether one static face has a glyph for each letter, and they simply stand in a row."""
        face = self._font.faces[0]
        return not face.is_variable and all(
            [
                (each.face, glyph.number)
                for each in self._font.shape_text(line)
                for glyph in each.glyphs
            ]
            == [(face, face.shaper.get_nominal_glyph(ord(letter))) for letter in line]
            for line in self.lines
        )

    def make_figure(self) -> Figure:
        text = " ".join(self.lines)
        step = _LINE if self._is_plain else fonts.choose_leading(text, self._font, _LINE)
        placed = [
            self._font.outline_text(line) + np.tile((-self._font.measure(line) / 2, row * step), 2)
            for row, line in enumerate(self.lines)
        ]
        if not len(lines := np.vstack(placed)):
            raise OptionError("the text has no visible characters")
        return Figure.from_lines(lines)

    def rasterise(self) -> Array:
        """Return True inside the letters. A seed's maze depends on exactly these pixels."""
        if self._is_plain:
            return self._rasterise_plainly()
        figure, margin = self.make_figure(), _STROKE + 1
        inside = figure.rasterise(_PIXELS, margin)
        edges = rasterise_lines(figure.lines * _PIXELS + margin, _STROKE, *inside.shape[::-1])
        return crop_mask(np.maximum(inside, edges) > 127)

    def _rasterise_plainly(self) -> Array:
        """Pillow shapes no text, but the mazes of known seeds rest on its pixels."""
        from PIL import Image, ImageDraw, ImageFont

        face, layout = self._font.faces[0], ImageFont.Layout.BASIC
        font = ImageFont.truetype(BytesIO(face.data), _PIXELS, face.index, layout_engine=layout)
        boxes = np.array([font.getbbox(line, stroke_width=_STROKE) for line in self.lines])
        width, top = int((boxes[:, 2] - boxes[:, 0]).max()), boxes[:, 1].min()
        step = round(_LINE * _PIXELS)
        image = Image.new("L", (width + 1, ceil(boxes[:, 3].max() - top) + step * len(boxes)))
        for row, (left, _, right, _) in enumerate(boxes.tolist()):
            place = ((width - (right - left)) // 2 - left, row * step - top)
            ImageDraw.Draw(image).text(place, self.lines[row], 255, font, stroke_width=_STROKE)
        return crop_mask(np.asarray(image) > 127)

    def _measure_misfit(self, lines: list[str]) -> float:
        return abs(log(max(map(self._font.measure, lines)) / (len(lines) * _LINE) / _PAGE))
