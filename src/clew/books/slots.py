"""Divide a page into slots, each of which holds a maze with its label and caption."""

from math import ceil
from typing import NamedTuple

from clew.errors import OptionError
from clew.render.fonts import Font
from clew.render.pages.box import Box
from clew.render.pages.typesetting import SMALLEST_TYPE, Paragraph, fit_text

FOOTER = 22
_SPACE = 18  # between two mazes
_SMALLEST = 30
_LARGEST_SENTENCE = 12


class Slot(NamedTuple):
    box: Box

    @property
    def type_size(self) -> float:
        return max(SMALLEST_TYPE + 1, min(18, min(self.box[2:]) / 22))

    def get_caption_box(self) -> Box:
        below = self.box.inset(top=2.1 * self.type_size)
        return below._replace(height=min(2.6 * self.type_size, below.height / 3))

    def get_maze_box(self, has_caption: bool) -> Box:
        caption = self.get_caption_box()
        return self.box.inset(top=caption.top - self.box.top + caption.height * has_caption)

    def fit_sentence(self, sentence: str, font: Font) -> Paragraph:
        """Set a rule's sentence, which stands at the top of the maze's box."""
        size = min(0.75 * self.type_size, _LARGEST_SENTENCE)
        return fit_text(sentence, font, size, self.box.width, self.box.height / 2, 1.3)

    def get_puzzle_box(self, has_caption: bool, sentence: str, font: Font) -> Box:
        """Return what the caption and the sentence leave for the maze."""
        text = self.fit_sentence(sentence, font)
        return self.get_maze_box(has_caption).inset(top=text.height + text.size * bool(sentence))


def arrange_slots(area: Box, count: int) -> list[Slot]:
    """Arrange the slots in the grid that makes them nearest to squares."""
    left, top, width, height = area.inset(bottom=FOOTER)
    across = max(range(1, count + 1), key=lambda n: min(width / n, height / ceil(count / n)))
    step_x, step_y = (width + _SPACE) / across, (height + _SPACE) / ceil(count / across)
    if min(step_x, step_y) - _SPACE < _SMALLEST:
        raise OptionError(
            f"{count} mazes do not fit on one page: use a lower `per_page` or larger `paper`"
        )
    return [
        Slot(Box(left + x * step_x, top + y * step_y, step_x - _SPACE, step_y - _SPACE))
        for y, x in (divmod(index, across) for index in range(count))
    ]
