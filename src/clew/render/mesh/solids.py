"""Choose how to make a maze's walls solid: exactly from their sides, or traced from pixels."""

import numpy as np

from clew.core.layout import Layout
from clew.errors import OptionError
from clew.plane.chains import Chains, numbers_of, rings_of
from clew.render.mesh import relief, squares, tracing
from clew.render.mesh.relief import Relief
from clew.render.mesh.strips import TOO_THICK
from clew.shapes import geometry_of, shape_of

_MOST_TRACED = 40_000  # cells, where there is a choice


def solid(layout: Layout, thickness: float, is_printed: bool) -> Relief:
    """Engines get the fewer triangles of strips; a printer gets round ends on curved walls."""
    geometry = geometry_of(layout.grid)
    if geometry.is_fitted and thickness > 1.5 * geometry.thickest_wall:
        raise OptionError(TOO_THICK)
    is_curved = shape_of(layout.grid).is_round and layout.grid.cell_count() <= _MOST_TRACED
    if geometry.is_fitted or (is_printed and is_curved):
        return tracing.relief(layout, thickness, is_printed)
    found = _exact(layout, thickness)
    if is_printed:
        _check_one_body(found)
    return found


def wall_outlines(layout: Layout, thickness: float) -> Chains:
    """Return closed rings that run clockwise round the walls."""
    geometry, shape = geometry_of(layout.grid), shape_of(layout.grid)
    is_large = layout.grid.cell_count() > _MOST_TRACED and not geometry.is_fitted
    if not (shape.is_flat and (geometry.is_regular or is_large)):
        return tracing.wall_rings(layout, thickness)
    found = _exact(layout, thickness)
    edges = np.vstack([found.inner_faces, found.wall_rim])
    return rings_of(found.points[edges].reshape(-1, 4)).simplified(1e-6)


def _check_one_body(found: Relief) -> None:
    rim = found.points[np.vstack([found.floor_rim, found.wall_rim])]
    if (numbers_of(rim[:, 0]) != np.arange(len(rim))).any():
        raise OptionError(
            "outer walls this thick would touch along an edge, which a watertight solid cannot "
            "have: use a smaller `wall_thickness`"
        )
    if (parts := (rings_of(rim.reshape(-1, 4)).areas() > 0).sum()) > 1:
        raise OptionError(
            f"this maze is in {parts:,} parts that do not touch, so it would print as loose pieces"
        )


def _exact(layout: Layout, thickness: float) -> Relief:
    has_tiles = shape_of(layout.grid).has_tiles
    return (squares.relief if has_tiles else relief.relief)(layout, thickness)
