"""Assemble a mosaic of fitted cells from a silhouette and the sides of a tiling."""

from itertools import chain

import numpy as np
from librt.vecs import vec
from mypy_extensions import u8

from clew.core.arrays import Array, as_array
from clew.plane.chains import cross, enumerate_groups
from clew.shapes.fitted.cutting import cut_patches
from clew.shapes.fitted.doors import place_doors
from clew.shapes.fitted.mosaic import UNIT, Mosaic
from clew.shapes.fitted.patches import NO_PATCH, Patches
from clew.shapes.fitted.silhouette import Silhouette
from clew.shapes.polygons.outlines import NO_DOOR
from clew.shapes.polygons.rings import list_next_corners


def fit_cells(
    silhouette: Silhouette,
    sides: Array,
    narrowest: float,
    scale: float = 1,
    is_strict: bool = False,
) -> Mosaic:
    """Cut the tiling with these sides to the silhouette, and enlarge it `scale` times."""
    patches, may_enter, holes = cut_patches(silhouette, sides)
    if not patches.rings:
        return Mosaic(np.empty((0, 3)), np.empty((0, 4)), np.empty((0, 4)))
    directions, chosen = place_doors(
        patches, narrowest, vec[u8](may_enter.view(np.uint8)), is_strict
    )
    is_cell = (as_array(chosen) > 0) & np.array([bool(ring) for ring in patches.rings])
    points = as_array(patches.points).reshape(-1, 2)
    origin = silhouette.origin

    def to_units(places: Array) -> Array:
        return np.array(np.rint((places - origin) * (scale * UNIT)), np.int64)

    rings = [ring for ring, is_kept in zip(patches.rings, is_cell, strict=True) if is_kept]
    counts = np.array([len(ring) for ring in rings])
    side = np.fromiter(chain.from_iterable(rings), np.int64)
    is_long = (to_units(points[side]) != to_units(points[side ^ 1])).any(axis=1)
    side, counts = side[is_long], np.add.reduceat(is_long, np.cumsum(counts) - counts, dtype=int)
    doors = as_array(directions)[side]

    # The outline's straight runs were cut fine only to find entrances.
    following, along = list_next_corners(counts), points[side ^ 1] - points[side]
    is_outline = as_array(patches.owners)[side ^ 1] == NO_PATCH
    is_needed = np.ones(len(side), bool)
    is_needed[following] = ~(
        is_outline
        & is_outline[following]
        & (doors == doors[following])
        & (np.abs(cross(along, along[following])) < 1e-12)
    )
    counts = np.add.reduceat(is_needed, np.cumsum(counts) - counts, dtype=int)
    centres = to_units(as_array(patches.centres).reshape(-1, 2)[is_cell])
    loose = np.r_[_list_loose_sides(patches, is_cell), holes].astype(int)
    return Mosaic(
        np.column_stack([centres, counts]),
        np.column_stack([to_units(points[side]), doors, np.zeros_like(doors)])[is_needed],
        np.hstack([to_units(points[loose]), to_units(points[loose ^ 1])]),
        backdrop=silhouette.backdrop,
    )


def _list_loose_sides(patches: Patches, is_cell: Array) -> Array:
    """List the sides round the parts of the figure that hold no cell."""
    left_over = (ring for ring, is_kept in zip(patches.rings, is_cell, strict=True) if not is_kept)
    sides = np.fromiter(chain.from_iterable(left_over), np.int64)
    return np.setdiff1d(sides, sides ^ 1)


def has_entrances(mosaic: Mosaic) -> bool:
    """Whether at least two cells can be opened to the outside."""
    is_entrance = (mosaic.twins < 0) & (mosaic.corners[:, 2] != NO_DOOR)
    return len(np.unique(enumerate_groups(mosaic.cells[:, 2])[0][is_entrance])) > 1
