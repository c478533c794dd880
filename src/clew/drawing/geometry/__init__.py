"""Where each shape's cells and sides lie. Every picture, mesh and window draws from this."""

from clew.core.grid import Grid
from clew.drawing.geometry.base import Geometry
from clew.drawing.geometry.circle import CircleGeometry
from clew.drawing.geometry.lattices import HexGeometry, SquareGeometry, TriangleGeometry
from clew.drawing.geometry.woven import WovenGeometry

__all__ = ["Geometry", "geometry_of"]

_GEOMETRIES: dict[str, type[Geometry]] = {
    "square": SquareGeometry,
    "hex": HexGeometry,
    "triangle": TriangleGeometry,
    "circle": CircleGeometry,
}


def geometry_of(grid: Grid) -> Geometry:
    return WovenGeometry(grid) if grid.crossings() else _GEOMETRIES[grid.shape](grid)
