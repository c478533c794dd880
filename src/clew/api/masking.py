"""From a mask or a word to a grid that fits it."""

import os
from typing import Any

from clew import checks, files
from clew.core.arrays import Array
from clew.core.grid import MAX_CELLS, MAX_TABLED_CELLS, check_size
from clew.errors import OptionError, ReadError
from clew.options import Settings
from clew.reading import masks as mask_format
from clew.reading.data.arrays import checked_array
from clew.render.raster import words
from clew.shapes import Extent, checked_extent, chosen
from clew.shapes.masking import cropped

_ROWS_FOR_A_WORD = 24
_USUAL_CELLS = 40 * 40
_LARGEST_LITERAL = 100  # a smaller picture has one pixel for each cell


def outline(settings: Settings) -> Array:
    """True inside."""
    if settings["text"] is None:
        return _read(settings["mask"])
    if settings["mask"] is not None:
        raise OptionError("give either `mask` or `text`, not both")
    return words.of_text(settings["text"], settings["font"])


def fitting_extent(inside: Array, width: object, height: object, settings: Settings) -> Extent:
    """Sizes that are left out follow the outline's proportions, which are always kept."""
    shape = chosen("shape", settings["shape"])
    rows, columns = inside.shape
    ratio = columns / rows / shape.cell_aspect
    if width is None and height is None:
        if settings["text"] is not None:  # a long word lies along a circle's diameter
            height = round(_ROWS_FOR_A_WORD * max(1, ratio / 2 * shape.is_round))
        elif max(rows, columns) <= _LARGEST_LITERAL:
            height = rows
        else:
            height = max(1, round((_USUAL_CELLS / ratio) ** 0.5))
    if height is None:
        height = max(1, round(checks.whole("`width`", width, 1, MAX_CELLS) / ratio))
    if width is None:
        width = max(1, round(checks.whole("`height`", height, 1, MAX_CELLS) * ratio))
    extent = checked_extent(settings["shape"], width, height, settings["levels"])
    check_size(extent.cells, MAX_TABLED_CELLS)
    return extent


def _read(mask: Any) -> Array:
    if isinstance(mask, str | os.PathLike):
        try:
            return mask_format.read(files.read(mask))
        except ReadError as error:
            raise ReadError(f"cannot use {mask} as a mask: {error.message}") from None
    return cropped(checked_array("mask", mask))
