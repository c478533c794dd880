"""Build a grid of Voronoi cells. Each site stays in its own square, which is its position."""

from typing import Final, final

from mypy_extensions import i64

from clew import progress
from clew.core.rng import Rng, derive_seed
from clew.shapes import Extent
from clew.shapes.organic.voronoi import NO_SITE, UNIT, Voronoi
from clew.shapes.polygons.grid import PolygonGrid
from clew.shapes.polygons.outlines import FIRST_CELL, NARROWEST_DOOR, NO_DOOR, OUTSIDE, Outlines

_RELAXATIONS: Final = 2
_SHORTEST_DOOR: Final = round(NARROWEST_DOOR * UNIT)


@final
class OrganicGrid(PolygonGrid):
    def __init__(self, extent: Extent, seed: int) -> None:
        self._seed: Final = seed
        attempt = 0
        outlines = _make_outlines(extent.width, extent.height, Rng(derive_seed(seed, attempt)))
        while outlines.find_disconnected() >= 0:  # short sides have walled a cell in
            attempt += 1
            outlines = _make_outlines(extent.width, extent.height, Rng(derive_seed(seed, attempt)))
        super().__init__(extent, outlines, outlines.make_links())

    def get_origin(self) -> object:
        return self._seed


def _make_outlines(width: i64, height: i64, rng: Rng) -> Outlines:
    voronoi, outlines = Voronoi(width, height, rng), Outlines()
    for sweep in range(i64(_RELAXATIONS + 1)):
        for site in range(width * height):
            if sweep < _RELAXATIONS:
                voronoi.relax_site(site % width, site // width)
            else:
                _add_cell(outlines, voronoi, site, width)
            if site & 0x3FFF == 0x3FFF:
                done = sweep * width * height + site
                progress.report("laying cells", done, (_RELAXATIONS + 1) * width * height)
    return outlines


def _add_cell(outlines: Outlines, voronoi: Voronoi, site: i64, width: i64) -> None:
    column, row = site % width, site // width
    sides, xs, ys = voronoi.trace_cell(column, row), voronoi.xs, voronoi.ys
    x, y = column * UNIT + i64(voronoi.site_xs[site]), row * UNIT + i64(voronoi.site_ys[site])
    doors: i64 = 0
    before = sides - 1
    for index in range(sides):
        dx, dy = xs[index] - xs[before], ys[index] - ys[before]
        is_door = dx * dx + dy * dy >= _SHORTEST_DOOR * _SHORTEST_DOOR
        neighbour = voronoi.neighbours[index]
        outlines.add_side(
            float(x + xs[before]) / UNIT,
            float(y + ys[before]) / UNIT,
            OUTSIDE if neighbour == NO_SITE else FIRST_CELL + neighbour,
            doors if is_door else NO_DOOR,
        )
        doors += i64(is_door)
        before = index
    outlines.end_polygon(float(x) / UNIT, float(y) / UNIT)
