"""Labyrinths, and mazes whose solution is a picture. Both wind one long path through the cells."""

import os
import re

import numpy as np
from librt.vecs import vec
from mypy_extensions import u8

from clew.building.options import MAX_WOUND_CELLS
from clew.building.outlines import Outline
from clew.building.region import Region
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
from clew.plane import figures
from clew.plane.bands import find_bands
from clew.plane.chains import measure_lengths
from clew.plane.figures import Figure
from clew.shapes import choose_size, get_shape, make_geometry

_MARGIN = 2.5  # cells round the picture
_PIXELS = 4  # across a cell
_SLIT = 2.4  # cells: enough to go in and to come out
_USUAL_CELLS = 40 * 40
_LEAST_SHARE = 0.9  # of the cells that a path is to fill; the generators accept no less
_STROKE = 4.0  # cells across the picture's strokes, where the size is free


def make_hiding_region(spec: Spec) -> Region:
    """Make a grid of a size that shows the picture well, or that keeps its proportions."""
    figure, shape = _read_figure(spec.reveal, spec.font), spec.cell_shape
    scale = max((_USUAL_CELLS * 0.75 / figure.size.prod()) ** 0.5, _STROKE / figure.thickness)
    size = figure.size * scale + 2 * _MARGIN
    cells = measure_lengths(size) ** 2 * 0.7 if shape.is_round else size.prod()
    across, down = choose_size(shape, min(float(cells), MAX_WOUND_CELLS / 2), size[0] / size[1])
    width = spec.width or max(1, round((spec.height or down) * across / down))
    height = spec.height or max(1, round((spec.width or across) * down / across))
    return Region(spec.make_extent(width, height), figure)


def _read_figure(picture: object, font: str | None) -> Figure:
    """Read the picture to hide. A string that names no icon or file is drawn as words."""
    text = None
    if isinstance(picture, str) and not os.path.exists(picture):
        if picture.lower().startswith("text:"):
            text = picture[len("text:") :]
        elif not re.search(r"(?i)^icon:|^-$|/|\.[a-z0-9]{2,4}$", picture):
            text = picture
    return Outline("picture", picture if text is None else None, text, font, wraps=True).figure


def make_winder(spec: Spec, grid: Grid, figure: Figure | None) -> Generator:
    """Return a generator that hides the figure, or one of labyrinths if there is no figure."""
    hidden = None if figure is None else _find_figure_cells(figure, grid)

    def carve(carver: Carver, rng: Rng) -> object:
        start, finish = grid.find_default_ends(carver.cells)
        blank = Layout(grid, carver.cells, start, (finish,))
        blank = blank.with_ends_at(spec.start, spec.finish or ())
        if hidden is None:
            check_fewest_steps(
                spec, int(_LEAST_SHARE * int(carver.count)) - 1, "of this `labyrinth`"
            )
            return labyrinth.carve(carver, rng, blank.start, blank.finishes[0])
        if len(blank.finishes) > 1 or blank.start in blank.finishes:
            raise OptionError("`reveal` needs one `finish`, apart from the start")
        filled = int(_LEAST_SHARE * bytes(hidden[0]).count(1))
        check_fewest_steps(spec, filled - 1, "that fills the picture to `reveal`")
        return reveal.carve(carver, rng, blank.start, blank.finishes[0], *hidden)

    return carve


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


def _find_figure_cells(figure: Figure, grid: Grid) -> tuple[vec[u8], list[vec[u8]]]:
    """Return the figure's cells, and two sets of cells that a route could fill to cover them."""
    geometry = make_geometry(grid)
    size = np.array([geometry.width, geometry.height])
    scale = float(((size - 2 * _MARGIN) / figure.size).min())
    if get_shape(grid).is_round:
        reach = measure_lengths(figure.lines[:, :2] - figure.size / 2).max()
        scale = (geometry.width / 2 - _MARGIN) / reach
    if scale * figure.thickness < 1.3:
        across = round(_STROKE * 0.75 / figure.thickness * figure.size[0] + 2 * _MARGIN)
        raise OptionError(
            f"the picture to `reveal` is too fine for so few cells: try about {across} across"
        )
    lines = figure.lines * scale + np.tile((size - figure.size * scale) / 2, 2)
    width, height = (int(side * _PIXELS) + 2 for side in size)
    inside = figures.rasterise_area(lines * _PIXELS, width, height) > 127
    cells = arrays.list_cells(Layout(grid, grid.make_blank_cells(), 0, ()))
    x, y = (geometry.get_centres(cells) * _PIXELS).astype(int).T

    def sample_cells(pixels: Array) -> vec[u8]:
        found = np.zeros(grid.size, np.uint8)
        found[cells] = pixels[y, x]
        return vec[u8](found)

    def cut_slits(pixels: Array) -> Array:
        """Cut a way into each large hole, since a hole may hold another part of the figure."""
        slits = find_bands(~pixels, 20 * _PIXELS**2)
        return pixels & (figures.rasterise_lines(slits, _SLIT * _PIXELS / 2, width, height) < 128)

    return sample_cells(inside), [sample_cells(inside), sample_cells(cut_slits(inside))]
