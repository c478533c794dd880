"""Load the icon or the picture that `start_icon` or `finish_icon` names."""

import os
import re
from typing import Any

import numpy as np

from clew import checks, files
from clew.core.arrays import Array
from clew.errors import ReadError
from clew.plane.figures import Figure
from clew.render import icons

_FINEST = 600  # pixels along a picture's longer side


def load_icon(name: str, value: Any) -> Figure | Array:
    """A value with a dot or a slash in it is a file; any other is an icon's name."""
    if isinstance(value, str) and not re.search(r"[./\\]", value):
        return icons.load_figure(value)
    from clew.render.raster import decoding

    try:
        picture = decoding.open_picture(files.read(checks.check_path(name, value)))
    except ReadError as error:
        raise ReadError(f"cannot use {os.fspath(value)} as an icon: {error.message}") from None
    rows, columns = (np.flatnonzero(picture.alpha.any(axis)) for axis in (1, 0))
    pixels = np.dstack([picture.to_rgb(), picture.alpha])
    if len(rows):
        pixels = pixels[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    return decoding.shrink(pixels, _FINEST)
