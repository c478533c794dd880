"""From a mask or a word to the ground to carve in."""

import os
from functools import cached_property
from typing import TYPE_CHECKING, Any

from clew import checks, files
from clew.api.grounds import Ground
from clew.api.options import DIFFICULTIES, needs_rows
from clew.core.arrays import Array
from clew.core.grid import MAX_CELLS, MAX_TABLED_CELLS, check_size
from clew.errors import OptionError, ReadError
from clew.options import Settings
from clew.reading import masks as mask_format
from clew.reading.data.arrays import checked_array
from clew.render.raster.signatures import is_svg
from clew.shapes import Extent, checked_extent, chosen
from clew.shapes.masking import cropped

if TYPE_CHECKING:
    from clew.plane.figures import Figure

_ROWS_FOR_A_WORD = 24
_ROWS_FOR_A_LINE = 20  # of several
_USUAL_CELLS = 40 * 40
_LARGEST_LITERAL = 100  # a smaller picture has one pixel for each cell
_ICON_PIXELS = 600


class Outline:
    """An icon, words, a file or an array, as pixels and as a smooth figure."""

    def __init__(self, role: str, mask: Any, text: str | None, font: Any, wraps: bool) -> None:
        self.icon, self.words, self.is_drawn = "", None, False
        if mask is not None and text is not None:
            raise OptionError("give either `mask` or `text`, not both")
        if text is not None:
            from clew.render.words import Words

            self.words = Words(text, font, wraps)
        elif isinstance(mask, str) and mask.lower().startswith("icon:"):
            from clew.render import icons

            self.icon, self.is_drawn = icons.plain_name(mask), True
            self.figure = icons.figure(mask)
        elif isinstance(mask, str | os.PathLike):
            data = files.read(mask)
            try:
                self.pixels, self.is_drawn = mask_format.read(data), is_svg(data)
            except ReadError as error:
                raise ReadError(f"cannot use {mask} as a {role}: {error.message}") from None
        else:
            self.pixels = cropped(checked_array(role, mask))

    @cached_property
    def pixels(self) -> Array:
        """True inside."""
        if self.words:
            return self.words.pixels()
        return cropped(self.figure.covered(_ICON_PIXELS / self.figure.size.max(), 1) > 127)

    @cached_property
    def figure(self) -> "Figure":
        from clew.plane import figures

        return self.words.figure() if self.words else figures.of_pixels(self.pixels)


def ground(width: object, height: object, settings: Settings, has_shape: bool) -> Ground:
    is_sized = width is not None or height is not None
    wraps = not is_sized or bool(settings["fit"])
    outline = settings["mask"]
    if not isinstance(outline, Outline):  # a book reads each outline once, for many mazes
        outline = Outline("mask", outline, settings["text"], settings["font"], wraps)
    in_rows = needs_rows(settings)
    if settings["fit"] and in_rows:
        raise OptionError("`fit` does not go with `levels`, `weave` or `rooms`")
    if settings["fit"] or (settings["fit"] is None and outline.is_drawn and not in_rows):
        from clew.api.fitting import FittedGround

        shape = settings["shape"] if has_shape else "organic"
        return FittedGround(outline.figure, shape, width, height, settings, outline.icon)
    return Ground(_extent(outline, width, height, settings), outline.pixels)


def _extent(outline: Outline, width: object, height: object, settings: Settings) -> Extent:
    """Sizes that are left out follow the outline's proportions, which are always kept."""
    shape = chosen("shape", settings["shape"])
    rows, columns = outline.pixels.shape
    ratio = columns / rows / shape.cell_aspect
    if not shape.is_sizable:
        width = height = 1
    if width is None and height is None:
        if outline.words:  # a long word lies along a circle's diameter
            lines = len(outline.words.lines)
            usual = _ROWS_FOR_A_WORD if lines == 1 else _ROWS_FOR_A_LINE * lines
            height = round(usual * max(1, ratio / 2 * shape.is_round))
        elif max(rows, columns) <= _LARGEST_LITERAL and not outline.is_drawn:
            height = rows
        elif outline.is_drawn and settings["difficulty"]:
            cells = DIFFICULTIES[settings["difficulty"]] ** 2 / outline.pixels.mean()
            height = max(1, round((cells / ratio) ** 0.5 / (1 + shape.is_round)))
        else:
            height = max(1, round((_USUAL_CELLS / ratio) ** 0.5))
    if height is None:
        height = max(1, round(checks.whole("`width`", width, 1, MAX_CELLS) / ratio))
    if width is None:
        width = max(1, round(checks.whole("`height`", height, 1, MAX_CELLS) * ratio))
    extent = checked_extent(settings["shape"], width, height, settings["levels"])
    check_size(extent.cells, MAX_TABLED_CELLS)
    return extent
