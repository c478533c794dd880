"""Labyrinths, and mazes whose solution is a picture. Both wind one long path through the cells."""

import os
import re
import warnings
from math import ceil

import numpy as np
from librt.vecs import vec
from mypy_extensions import u8

from clew.building.options import MAX_WOUND_CELLS
from clew.building.outlines import Outline
from clew.building.region import Region, Unfilled
from clew.building.spec import Spec, check_fewest_steps
from clew.core import arrays
from clew.core.arrays import Array
from clew.core.bits import count_directions
from clew.core.carver import Carver
from clew.core.grid import Grid, Position
from clew.core.layout import Layout
from clew.core.rng import Rng
from clew.errors import OptionError
from clew.generators.pipeline import Generator
from clew.generators.winding import labyrinth, reveal
from clew.plane import bitmaps, figures
from clew.plane.artwork import SIDE
from clew.plane.bands import find_bands
from clew.plane.chains import measure_lengths
from clew.plane.figures import Figure
from clew.plane.inscribing import inscribe_figure
from clew.shapes import choose_size, get_shape, make_geometry
from clew.shapes.fitted.motif import Motif
from clew.shapes.fitted.silhouette import PIXELS

_MARGIN = 2.5  # cells round the picture
_INNER_MARGIN = 1.5  # the same, inside an outline
_REACH = 1.1  # from a cell's centre, within which a place counts as part of the maze
_PIXELS, _COARSE = 4, 3  # across a cell
_SURVEY = 200  # pixels along an outline's longer side
_FEWEST_HIDING_CELLS, _MOST_HIDING_CELLS = 350, 20_000  # in the picture, and in its outline
_A4_ROOM, _FINEST = (190, 277), 2  # millimetres
_SLIT = 2.4  # cells: enough to go in and to come out
_USUAL_CELLS = 40 * 40
_LEAST_SHARE = 0.9  # of the cells that a path is to fill; the generators accept no less
_SHARE_OF_AN_OUTLINE = 0.98
_STROKE = 4.0  # cells across the picture's strokes, where the size is free


def make_hiding_region(spec: Spec) -> Region:
    """Make a grid of a size that shows the picture well, or that keeps its proportions."""
    figure, shape = read_hidden_figure(spec), spec.cell_shape
    scale = max((_USUAL_CELLS * 0.75 / figure.size.prod()) ** 0.5, _STROKE / figure.thickness)
    size = figure.size * scale + 2 * _MARGIN
    cells = measure_lengths(size) ** 2 * 0.7 if shape.is_round else size.prod()
    across, down = choose_size(shape, min(float(cells), MAX_WOUND_CELLS / 2), size[0] / size[1])
    width = spec.width or max(1, round((spec.height or down) * across / down))
    height = spec.height or max(1, round((spec.width or across) * down / across))
    return Region(spec.make_extent(width, height), figure)


def choose_hiding_width(spec: Spec, outline: Outline, figure: Figure) -> int:
    """Choose how many cells across an outline give the figure room to show well inside it."""
    survey = _SURVEY / float(outline.figure.size.max())
    inside = outline.figure.rasterise(survey, 0) > 127
    if outline.motif and (found := outline.motif.make_silhouette(survey / PIXELS)):
        inside = found.inside  # without its eyes, or its letters
    if not (room := inscribe_figure(figure, inside)[0]):
        raise OptionError(f"{outline.name} has no room for the picture to `reveal`")
    scale = max((_FEWEST_HIDING_CELLS / figure.area) ** 0.5, _STROKE / figure.thickness)
    cells_in_a_pixel = (scale + 2 * _INNER_MARGIN / float(figure.size.min())) / room
    most = (_MOST_HIDING_CELLS / int(inside.sum())) ** 0.5
    width = min(cells_in_a_pixel, most) * survey * float(outline.figure.size[0])
    return max(1, round(width / (1 + (spec.cell_shape.is_round and not spec.fit))))


def read_hidden_figure(spec: Spec) -> Figure:
    """Read the picture to `reveal`. A string that names no icon or file is drawn as words."""
    picture, text = spec.reveal, None
    if isinstance(picture, str) and not os.path.exists(picture):
        kind, _, rest = picture.partition(":")
        if kind.lower() == "picture" and rest:
            return _trace_illustration(rest)
        if picture.lower().startswith("text:"):
            text = rest
        elif not re.search(r"(?i)^icon:|^-$|/|\.[a-z0-9]{2,4}$", picture):
            text = picture
    source = picture if text is None else None
    return Outline("picture", source, text, spec.font, wraps=True).figure


def _trace_illustration(name: str) -> Figure:
    """Trace the part that a maze would fill, so that an eye stays a hole."""
    from clew.render.illustrations.loading import load_illustration

    motif = Motif(load_illustration("`reveal`", name))
    if (found := motif.make_silhouette(_SURVEY / PIXELS / SIDE)) is None:
        raise OptionError(f"the picture {name} is too thin to `reveal`")
    return Figure.from_lines(found.rings.to_lines())


def _warn_of_fine_cells(grid: Grid) -> None:
    """A hidden picture takes many cells, and is of use only if a pencil can fill them."""
    geometry = make_geometry(grid)
    sides = sorted((geometry.width, geometry.height))
    if (pitch := min(room / side for room, side in zip(_A4_ROOM, sides, strict=True))) < _FINEST:
        warnings.warn(
            f"on A4 paper these cells would be {int(pitch * 10) / 10:g}mm wide, and shading them "
            f"with a pencil needs {_FINEST}mm: use larger paper, fewer cells, or a simpler "
            "picture to `reveal`",
            stacklevel=2,
        )


def make_winder(spec: Spec, region: Region, grid: Grid, masked: vec[u8]) -> Generator:
    """Return a generator that hides the region's figure, or one of labyrinths if it has none."""
    hidden = None
    if region.hidden is not None:
        whole = Layout(grid, masked if len(masked) else grid.make_blank_cells(), 0, ())
        hidden = _find_figure_cells(region.hidden, whole, region.is_fitted or bool(len(masked)))
        if region.scale is None:
            _warn_of_fine_cells(grid)

    def carve(carver: Carver, rng: Rng) -> object:
        start, finish = grid.find_default_ends(carver.cells)
        blank = Layout(grid, carver.cells, start, (finish,))
        blank = place_hiding_ends(blank, region) if hidden else blank
        blank = blank.with_ends_at(spec.start, spec.finish or ())
        if hidden is None:
            _carve_labyrinth(spec, carver, rng, blank)
            return None
        if len(blank.finishes) > 1 or blank.start in blank.finishes:
            raise OptionError(
                "`reveal` needs exactly one `finish`, in a different cell from the start"
            )
        filled = int(_LEAST_SHARE * bytes(hidden[0]).count(1))
        check_fewest_steps(spec, filled - 1, "that fills the picture to `reveal`")
        return reveal.carve(carver, rng, blank.start, blank.finishes[0], *hidden)

    return carve


def _carve_labyrinth(spec: Spec, carver: Carver, rng: Rng, blank: Layout) -> None:
    check_fewest_steps(spec, int(_LEAST_SHARE * int(carver.count)) - 1, "of this `labyrinth`")
    # Without some of its cells, an outline loses its shape. A colour picture keeps it.
    is_outline = blank.is_masked or blank.grid.height == 1
    is_strict = is_outline and not make_geometry(blank.grid).backdrop
    percent = round(100 * (_SHARE_OF_AN_OUTLINE if is_strict else _LEAST_SHARE))
    start, finish = blank.start, blank.finishes[0]
    if not labyrinth.carve(carver, rng, start, finish, percent, may_move_start=spec.start is None):
        raise Unfilled(
            "no single path through all the cells was found for the `labyrinth`: make the maze "
            "larger, so that no part is only one cell wide, or use a simpler outline"
        )


def place_hiding_ends(layout: Layout, region: Region) -> Layout:
    """The route is wound between its ends, so neither the passages nor the seed may move them."""
    if not region.is_fitted:
        return layout
    placed = region.place_ends(layout.with_cells(layout.grid.make_blank_cells()).with_seed(0))
    return layout.with_ends(placed.start, placed.finishes)


def place_labyrinth_ends(layout: Layout, start: Position | None) -> Layout:
    """Put the start and the finish at the labyrinth's two dead ends."""
    first = layout.start if start is None else layout.locate(start, "start")
    ends = [
        cell
        for cell in map(int, layout.list_cells())
        if count_directions(layout.passages(cell)) < 2
    ]
    ends.sort(key=lambda cell: layout.grid.estimate_steps(cell, first))
    return layout.with_ends(ends[0], (ends[-1],))


def _find_figure_cells(
    figure: Figure, blank: Layout, is_outlined: bool
) -> tuple[vec[u8], list[vec[u8]]]:
    """Return the figure's cells, and two sets of cells that a route could fill to cover them."""
    grid, geometry, cells = blank.grid, make_geometry(blank.grid), arrays.list_cells(blank)
    size, centres = np.array([geometry.width, geometry.height]), geometry.get_centres(cells)
    width, height = (int(side * _PIXELS) + 2 for side in size)
    if is_outlined:
        scale, corner = _place_among_cells(figure, centres, size)
    else:
        scale = float(((size - 2 * _MARGIN) / figure.size).min())
        if get_shape(grid).is_round:
            reach = measure_lengths(figure.lines[:, :2] - figure.size / 2).max()
            scale = (geometry.width / 2 - _MARGIN) / reach
        corner = (size - figure.size * scale) / 2
    if scale * figure.thickness < 1.3:
        across = round(_STROKE * 0.75 / figure.thickness * figure.size[0] + 2 * _MARGIN)
        remedy = (
            ("use more cells, or a thicker outline")
            if is_outlined
            else (f"try about {across} cells across")
        )
        raise OptionError(f"the picture to `reveal` is too detailed for so few cells: {remedy}")
    lines = figure.lines * scale + np.tile(corner, 2)
    inside = figures.rasterise_area(lines * _PIXELS, width, height) > 127
    x, y = (centres * _PIXELS).astype(int).T

    def sample_cells(pixels: Array) -> vec[u8]:
        found = np.zeros(grid.size, np.uint8)
        found[cells] = pixels[y, x]
        return vec[u8](found)

    def cut_slits(pixels: Array) -> Array:
        """Cut a way into each large hole, since a hole may hold another part of the figure."""
        slits = find_bands(~pixels, 20 * _PIXELS**2)
        return pixels & (figures.rasterise_lines(slits, _SLIT * _PIXELS / 2, width, height) < 128)

    return sample_cells(inside), [sample_cells(inside), sample_cells(cut_slits(inside))]


def _place_among_cells(figure: Figure, centres: Array, size: Array) -> tuple[float, Array]:
    """Return the figure's scale and corner, as large as leaves a margin of cells all round."""
    rim = ceil(_REACH * _COARSE) + 1
    is_centre = np.zeros((size[::-1] * _COARSE).astype(int) + 2 * rim + 1, bool)
    x, y = (centres.round(6) * _COARSE).astype(int).T + rim
    is_centre[y, x] = True
    is_beyond = bitmaps.distance_transform(is_centre) > _REACH * _COARSE
    inside = bitmaps.distance_transform(is_beyond) > (_INNER_MARGIN + _REACH - 0.5) * _COARSE
    scale, corner = inscribe_figure(figure, inside)
    return scale / _COARSE, (corner - rim) / _COARSE
