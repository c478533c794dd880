"""Cut cells to an outline that fills a page. Every door is wide, so a thin outline is simplified."""

from collections.abc import Iterator

import numpy as np

from clew import shapes
from clew.building.page_ends import find_fitting_ends
from clew.building.page_regions import (
    FEWEST_CELLS,
    PageRegion,
    describe_paths,
    has_own_ends,
    lay_blank,
    make_probe,
)
from clew.building.pages import Page, Scale
from clew.building.region import Region, TooThin
from clew.building.spec import Spec
from clew.core.grid import check_size
from clew.core.rng import Rng
from clew.formats.worksheets import WIDE
from clew.plane.figures import Figure, make_box
from clew.render.scene.openings import measure_opening
from clew.shapes.fitted import assembly, covering, silhouette
from clew.shapes.fitted.geometry import make_sample_geometry
from clew.shapes.fitted.mosaic import MAX_FITTED_CELLS, Mosaic
from clew.shapes.fitted.simplifying import simplify_figure
from clew.shapes.polygons.outlines import NO_DOOR

_ORGANIC_OPENING = 0.48
_TOLERANCE = 0.95  # of a whole cell's opening, for those that the outline cuts
_SHIFTS = ([0, 0], [0.5, 0.5], [0.5, 0], [0, 0.5])  # of the tiling, in cells
_FEW_CELLS = 300  # with more, one shift is as good as another
_BORDER = 0.4
_SHRINKING, _SIZES = 0.95, 5
# In turn: the largest hole that is filled, as a share of the figure, and the cells added all round.
_SIMPLIFICATIONS = ((0, 0), (0.004, 0), (1, 0), (1, 0.25), (1, 0.5))
_LEAST_WALKABLE, _LEAST_LOOPS = 0.62, 0.22  # for each cell's worth of the figure


class _CutRegion(Region):
    is_fitted = True


def fill_page_with_outline(spec: Spec, page: Page, figure: Figure | None, name: str) -> PageRegion:
    """Every seed gets the same cells, so that all or none are refused. No figure is the page."""
    is_organic = spec.cell_shape.is_random
    opening = _ORGANIC_OPENING if is_organic else _TOLERANCE * measure_opening(make_probe(spec))
    pitch = page.choose_pitch(opening, make_sample_geometry(opening))
    scale = Scale(page.path_width, opening, spec.sheet or {})
    largest = _enlarge_figure(spec, page, pitch, figure)
    check_size(round(largest.area), MAX_FITTED_CELLS)
    for holes, growth in _SIMPLIFICATIONS if largest.area >= FEWEST_CELLS / 2 else ():
        for step in range(_SIZES):
            own = simplify_figure(Figure(largest.lines * _SHRINKING**step), holes, growth)
            if not (mosaics := sorted(_cut_mosaics(spec, own, opening), key=len, reverse=True)):
                break
            for mosaic in mosaics:
                region = _CutRegion(shapes.check_extent(mosaic, 1, 1))
                if ends := find_fitting_ends(lay_blank(region), page, pitch):
                    return PageRegion(region, scale, ends)
    raise TooThin(f"{name} for a maze {describe_paths(spec, page)}")


def _enlarge_figure(spec: Spec, page: Page, pitch: float, figure: Figure | None) -> Figure:
    """Measure the figure in cells, as large as leaves room for the ends along one axis."""
    if figure is None:
        across, down = (max(side / pitch - _BORDER, 1) for side in page.room)
        ends = page.measure_end_room(max(across, down - page.measure_end_room(down)))
        figure = make_box(across, max(down - ends, 1))
    longest = float(figure.size.max())
    is_wide = figure.size[0] > WIDE * figure.size[1]
    room = np.array((is_wide and page.turned_room) or page.room) / pitch - _BORDER
    ends = page.measure_end_room(longest * float((room / figure.size).min())) / float(
        (room / figure.size).min()
    )
    axes = [(1, 1)] if has_own_ends(spec) else [(0, 1), (1, 0)]
    factor = max(float((room / (figure.size + ends * np.array(axis))).min()) for axis in axes)
    return Figure(figure.lines * max(round(factor, 6), 0))


def _cut_mosaics(spec: Spec, figure: Figure, opening: float) -> Iterator[Mosaic]:
    """Yield the cuttings in which most of the figure is maze, with room for more than one way."""
    outline = silhouette.from_figure(figure)
    area = float(outline.rings.measure_areas().sum())
    for number, shift in enumerate(_SHIFTS[: 1 if area > _FEW_CELLS else None]):
        sides = covering.cover_silhouette(spec.shape or "square", outline, Rng(number), [*shift])
        mosaic = assembly.fit_cells(outline, sides, opening, is_strict=True)
        if len(mosaic) < FEWEST_CELLS or not assembly.has_entrances(mosaic):
            continue
        areas = mosaic.measure_areas()
        walkable = np.minimum(areas, 1.8 * np.median(areas)).sum()
        if walkable > _LEAST_WALKABLE * area and _count_loops(mosaic) >= _LEAST_LOOPS * len(mosaic):
            yield mosaic


def _count_loops(mosaic: Mosaic) -> int:
    """Count the doors beyond those that join all cells: the choices that a design has."""
    owners = np.repeat(np.arange(len(mosaic)), mosaic.cells[:, 2])
    is_inner_door = (mosaic.twins >= 0) & (mosaic.corners[:, 2] != NO_DOOR)
    doors = np.unique(np.column_stack([owners, mosaic.corners[:, 2]])[is_inner_door], axis=0)
    return len(doors) // 2 - len(mosaic) + 1
