"""The sizes and colours of a picture."""

from typing import NamedTuple

from clew import checks
from clew.errors import OptionError
from clew.render import colors
from clew.render.colors import Color

MAX_PIXELS = 400_000_000
BLOCK_SIZES = (40, 40, 50)  # knossos's wall, passage and margin
LINE_SIZES = (4, 28, 36)


class Style(NamedTuple):
    wall: int
    passage: int
    margin: int
    wall_color: Color = (0, 0, 0)
    passage_color: Color = (255, 255, 255)

    @property
    def pitch(self) -> int:
        return self.wall + self.passage


def make_style(
    usual: tuple[int, int, int],
    wall_size: object = None,
    passage_size: object = None,
    margin: object = None,
    wall_color: object = "#000000",
    passage_color: object = "#ffffff",
) -> Style:
    style = Style(
        checks.whole("wall size", usual[0] if wall_size is None else wall_size, 1, 10_000),
        checks.whole("passage size", usual[1] if passage_size is None else passage_size, 1, 10_000),
        checks.whole("margin", usual[2] if margin is None else margin, 0, 10_000),
        colors.parse("wall color", wall_color),
        colors.parse("passage color", passage_color),
    )
    if style.wall_color == style.passage_color:
        raise OptionError("walls and passages have the same color, so the maze could not be seen")
    return style


def check_pixels(width: int, height: int, longest_side: int = 1_000_000) -> None:
    if width * height > MAX_PIXELS or max(width, height) > longest_side:
        raise OptionError(
            f"the picture would be {width:,} x {height:,} pixels; the limit is {MAX_PIXELS:,} "
            f"in all and {longest_side:,} a side: use a smaller wall size and passage size"
        )
