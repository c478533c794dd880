"""From a mask or a word to a grid that fits it."""

import os
from collections.abc import Mapping
from typing import Any

from librt.vecs import vec
from mypy_extensions import u8

from clew import checks, files
from clew.core.arrays import Array
from clew.core.grid import MAX_CELLS, MAX_TABLED_CELLS, Grid, check_size
from clew.errors import OptionError, ReadError
from clew.generators.bridges import bridged
from clew.reading import masks as mask_format
from clew.reading.data.arrays import checked_array
from clew.render.raster import words
from clew.shapes import SHAPES, make_grid
from clew.shapes.masking import cropped, masked_cells

_ROWS_FOR_A_WORD = 24
_USUAL_CELLS = 40 * 40
_LARGEST_LITERAL = 100  # a smaller picture has one pixel for each cell


def masked_ground(
    shape: str, width: object, height: object, levels: int, options: Mapping[str, Any]
) -> tuple[Grid, vec[u8]]:
    """Sizes that are left out follow the outline's proportions, which are always kept."""
    if "mask" in options and "text" in options:
        raise OptionError("give either a mask or a text, not both")
    if "text" in options:
        inside = words.of_text(options["text"], options.get("font"))
    else:
        inside = _read(options["mask"])
    rows, columns = inside.shape
    ratio = columns / rows / SHAPES[shape].cell_aspect
    if width is None and height is None:
        if "text" in options:  # a long word lies along a circle's diameter
            height = round(_ROWS_FOR_A_WORD * max(1, ratio / 2 * (shape == "circle")))
        elif max(rows, columns) <= _LARGEST_LITERAL:
            height = rows
        else:
            height = max(1, round((_USUAL_CELLS / ratio) ** 0.5))
    if height is None:
        height = max(1, round(checks.whole("width", width, 1, MAX_CELLS) / ratio))
    if width is None:
        width = max(1, round(checks.whole("height", height, 1, MAX_CELLS) * ratio))
    grid = make_grid(shape, width, height, levels)
    check_size(grid.cell_count(), MAX_TABLED_CELLS)
    return grid, bridged(grid, masked_cells(grid, inside))


def _read(mask: Any) -> Array:
    if isinstance(mask, str | os.PathLike):
        try:
            return mask_format.read(files.read(mask))
        except ReadError as error:
            raise ReadError(f"cannot use {mask} as a mask: {error.message}") from None
    return cropped(checked_array("mask", mask))
