"""A mosaic holds fitted cells as they are saved. Lengths are whole thousandths of a cell."""

from functools import cached_property
from typing import Any

import numpy as np

from clew.core.arrays import Array
from clew.core.bits import MOST_DIRECTIONS
from clew.errors import OptionError
from clew.plane.chains import cross, enumerate_groups, measure_lengths
from clew.shapes.backdrop import Backdrop, parse_backdrop
from clew.shapes.polygons.outlines import FIRST_CELL, NO_DOOR, OUTSIDE, Outlines
from clew.shapes.polygons.rings import find_twins, list_next_corners, make_outlines

UNIT = 1000
FIELDS = ("cells", "corners", "ornaments")
MAX_FITTED_CELLS = 200_000
MAX_FLOWING_CELLS = 20_000
_FARTHEST = 100_000 * UNIT


class Mosaic:
    """Cells that meet corner to corner.

    `cells` has a row for each: its centre's x and y, and how many corners it has. `corners` has
    x and y, and for the side that begins there its door and its wall's thickness, or 0 if usual.
    `ornaments` are lines of the outline that belong to no cell.
    """

    def __init__(
        self,
        cells: Array,
        corners: Array,
        ornaments: Array,
        is_flowing: bool = False,
        backdrop: Backdrop | None = None,
    ) -> None:
        self.is_flowing, self.backdrop = is_flowing, backdrop
        self.cells, self.corners, self.ornaments = (
            np.asarray(each, np.int64) for each in (cells, corners, ornaments)
        )

    def fields(self) -> dict[str, Any]:
        """Return the fields that JSON holds."""
        tables = {name: getattr(self, name).tolist() for name in FIELDS}
        return tables | ({"picture": self._picture} if self.backdrop else {})

    @cached_property
    def _picture(self) -> dict[str, Any] | None:
        return self.backdrop.describe() if self.backdrop else None

    def __len__(self) -> int:
        return len(self.cells)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Mosaic)
            and self._to_bytes() == other._to_bytes()
            and self._picture == other._picture
        )

    def __hash__(self) -> int:
        return hash(self._to_bytes())

    def __reduce__(self) -> tuple[Any, ...]:
        tables = (getattr(self, name) for name in FIELDS)
        return checked, (*tables, self.is_flowing, self._picture)

    def _to_bytes(self) -> tuple[bytes, ...]:
        tables = (self.cells, self.corners, self.ornaments)
        return (*(table.tobytes() for table in tables), bytes(self.is_flowing))

    def measure_areas(self) -> Array:
        points, counts = self.corners[:, :2] / UNIT, self.cells[:, 2]
        return (
            np.bincount(
                enumerate_groups(counts)[0], cross(points, points[list_next_corners(counts)])
            )
            / 2
        )

    @cached_property
    def narrowest_door(self) -> float:
        points, counts = self.corners[:, :2] / UNIT, self.cells[:, 2]
        is_door = self.corners[:, 2] != NO_DOOR
        doors = enumerate_groups(counts)[0] * MOST_DIRECTIONS + self.corners[:, 2]
        lengths = measure_lengths(points[list_next_corners(counts)] - points)
        widths = np.bincount(doors[is_door].astype(int), lengths[is_door])
        return float(widths[widths > 0].min()) if is_door.any() else 0

    @cached_property
    def twins(self) -> Array:
        """For each side, the same side of the cell beyond it, or -1."""
        points = np.unique(self.corners[:, 0] << 32 | self.corners[:, 1], return_inverse=True)[1]
        return find_twins(points, list_next_corners(self.cells[:, 2]))

    @cached_property
    def outlines(self) -> Outlines:
        owners = FIRST_CELL + enumerate_groups(self.cells[:, 2])[0]
        return make_outlines(
            self.cells[:, 2],
            self.cells[:, :2] / UNIT,
            self.corners[:, :2] / UNIT,
            np.r_[owners, OUTSIDE][self.twins],
            self.corners[:, 2],
        )


def checked(
    cells: object,
    corners: object,
    ornaments: object,
    is_flowing: bool = False,
    picture: object = None,
) -> Mosaic:
    """Validate the lists in a file, and make a mosaic of them. Saved pickles name this function."""
    mosaic = Mosaic(
        _parse_table("cells", cells, 3),
        _parse_table("corners", corners, 4),
        _parse_table("ornaments", ornaments, 4),
        is_flowing,
        None if picture is None else parse_backdrop(picture),
    )
    counts, doors = mosaic.cells[:, 2], mosaic.corners[:, 2]
    if (
        not 1 <= len(mosaic) <= 2 * MAX_FITTED_CELLS
        or counts.min() < 3
        or counts.sum() != len(doors)
    ):
        raise OptionError("the list of cells does not match the list of corners")
    places = (mosaic.cells, mosaic.corners[:, [0, 1, 3]], mosaic.ornaments)
    is_too_large = (mosaic.corners[:, 2:] >= (MOST_DIRECTIONS, UNIT)).any()
    if is_too_large or any((each < 0).any() for each in places):
        raise OptionError("a corner, a door or a wall is out of range")
    owners, twins, is_door = enumerate_groups(counts)[0], mosaic.twins, doors != NO_DOOR
    beyond = np.r_[owners, -1][twins]
    cells = owners[is_door].astype(np.int64)
    ways = cells * MOST_DIRECTIONS + doors[is_door], cells * (len(mosaic) + 1) + beyond[is_door]
    keys = (*ways, ways[1] * MOST_DIRECTIONS + doors[is_door])
    is_mutual = (twins < 0) | (
        (is_door == is_door[twins]) & (twins[twins] == np.arange(len(twins)))
    )
    # A door leads to one neighbour, and a neighbour has one door.
    is_single = len({np.count_nonzero(np.diff(np.sort(each))) for each in keys}) == 1
    is_empty = (mosaic.corners[:, :2] == mosaic.corners[list_next_corners(counts), :2]).all(axis=1)
    if not (is_mutual.all() and is_single) or (is_empty | (beyond == owners)).any():
        raise OptionError("two cells do not agree on the side between them")
    return mosaic


def _parse_table(name: str, rows: Any, columns: int) -> Array:
    try:
        table = np.array(rows) if len(rows) else np.empty((0, columns), int)
    except (TypeError, ValueError):
        table = np.empty(0)
    is_whole = table.dtype.kind == "i" and table.shape[1:] == (columns,)
    if not is_whole or (table < NO_DOOR).any() or (table > _FARTHEST).any():
        raise OptionError(f"{name} must be rows of {columns} whole numbers, up to {_FARTHEST:,}")
    return table
