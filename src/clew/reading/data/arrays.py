"""Read mazes and masks that a program passes as arrays."""

from typing import Any

import numpy as np

from clew.core.arrays import Array
from clew.core.grid import check_size
from clew.core.layout import Layout
from clew.errors import OptionError
from clew.reading.assembly import Marks, Tiles, build_tile_maze


def read_tiles(tiles: object) -> Layout:
    walls = validate_array("tiles", tiles)
    return build_tile_maze(
        Tiles(walls.tobytes(), *walls.shape[::-1]), Marks(), is_whole=True
    ).layout


def validate_array(name: str, value: Any) -> Array:
    """Return a 2-D array of 0 and 1 as booleans, and refuse anything else."""
    try:
        array = np.asarray(value)
    except ValueError:
        raise OptionError(f"the rows of the {name} are not all of one length") from None
    if array.ndim != 2 or not array.size:
        raise OptionError(f"the {name} must have rows and columns, not the shape {array.shape}")
    check_size(array.size)
    if array.dtype.kind not in "biuf" or (
        array.dtype != bool and ((array != 0) & (array != 1)).any()
    ):
        raise OptionError(f"the {name} must hold only 0 and 1, or True and False")
    return array.astype(bool, copy=False)
