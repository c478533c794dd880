"""Labyrinths, and mazes whose solution is a picture."""

import os
import re
from collections.abc import Callable
from typing import Any

import numpy as np
from librt.vecs import vec
from mypy_extensions import u8

from clew import checks
from clew.api.masking import Outline
from clew.api.options import MAX_WOUND_CELLS
from clew.core import arrays
from clew.core.arrays import Array
from clew.core.bits import count
from clew.core.carver import Carver
from clew.core.grid import MAX_CELLS, Grid
from clew.core.layout import Layout
from clew.core.rng import Rng
from clew.errors import OptionError
from clew.generators.winding import labyrinth, reveal
from clew.options import Settings
from clew.plane import figures
from clew.plane.bands import bands_between
from clew.plane.chains import lengths
from clew.plane.figures import Figure
from clew.shapes import Shape, geometry_of, shape_of, size_for

_MARGIN = 2.5  # cells round the picture
_PIXELS = 4  # across a cell
_SLIT = 2.4  # cells: enough to go in and to come out
_USUAL_CELLS = 40 * 40
_STROKE = 4.0  # cells across the picture's strokes, where the size is free


def hidden_figure(picture: Any, font: Any) -> Figure:
    """What is not an icon, a file, an array or a file's name is words."""
    text = None
    if isinstance(picture, str) and not os.path.exists(picture):
        if picture.lower().startswith("text:"):
            text = picture[len("text:") :]
        elif not re.search(r"(?i)^icon:|^-$|/|\.[a-z0-9]{2,4}$", picture):
            text = picture
    return Outline("picture", picture if text is None else None, text, font, wraps=True).figure


def size_to_show(figure: Figure, shape: Shape, width: object, height: object) -> tuple[int, int]:
    """A width and height that show it well, or that keep its proportions with the one given."""
    scale = max((_USUAL_CELLS * 0.75 / figure.size.prod()) ** 0.5, _STROKE / figure.thickness)
    size = figure.size * scale + 2 * _MARGIN
    cells = lengths(size) ** 2 * 0.7 if shape.is_round else size.prod()
    across, down = size_for(shape, min(float(cells), MAX_WOUND_CELLS / 2), size[0] / size[1])
    if width is not None:
        return across, max(1, round(checks.whole("`width`", width, 1, MAX_CELLS) * down / across))
    if height is not None:
        return max(1, round(checks.whole("`height`", height, 1, MAX_CELLS) * across / down)), down
    return across, down


def generator(
    grid: Grid, figure: Figure | None, settings: Settings
) -> Callable[[Carver, Rng], object]:
    """Without a figure, that of a labyrinth."""
    hidden = None if figure is None else _cells_of(figure, grid)

    def carve(carver: Carver, rng: Rng) -> object:
        start, finish = grid.usual_ends(carver.cells)
        ground = Layout(grid, carver.cells, start, (finish,))
        ground = ground.with_ends_at(settings["start"], settings["finish"] or ())
        if hidden is None:
            return labyrinth.carve(carver, rng, ground.start, ground.finishes[0])
        if len(ground.finishes) > 1 or ground.start in ground.finishes:
            raise OptionError("`reveal` needs one `finish`, apart from the start")
        return reveal.carve(carver, rng, ground.start, ground.finishes[0], *hidden)

    return carve


def with_path_ends(layout: Layout, start: tuple[int, ...] | None) -> Layout:
    """A labyrinth's two dead ends."""
    first = layout.start if start is None else layout.locate(start, "start")
    ends = [cell for cell in map(int, layout.present()) if count(layout.passages(cell)) < 2]
    ends.sort(key=lambda cell: layout.grid.estimate(cell, first))
    return layout.with_ends(ends[0], (ends[-1],))


def _cells_of(figure: Figure, grid: Grid) -> tuple[vec[u8], list[vec[u8]]]:
    """The figure's cells, and two regions by filling which a route could cover them."""
    geometry = geometry_of(grid)
    size = np.array([geometry.width, geometry.height])
    scale = float(((size - 2 * _MARGIN) / figure.size).min())
    if shape_of(grid).is_round:
        reach = lengths(figure.lines[:, :2] - figure.size / 2).max()
        scale = (geometry.width / 2 - _MARGIN) / reach
    if scale * figure.thickness < 1.3:
        across = round(_STROKE * 0.75 / figure.thickness * figure.size[0] + 2 * _MARGIN)
        raise OptionError(
            f"the picture to `reveal` is too fine for so few cells: try about {across} across"
        )
    lines = figure.lines * scale + np.tile((size - figure.size * scale) / 2, 2)
    width, height = (int(side * _PIXELS) + 2 for side in size)
    inside = figures.covered_area(lines * _PIXELS, width, height) > 127
    cells = arrays.present(Layout(grid, grid.blank(), 0, ()))
    x, y = (geometry.centres(cells) * _PIXELS).astype(int).T

    def at_cells(pixels: Array) -> vec[u8]:
        found = np.zeros(grid.size, np.uint8)
        found[cells] = pixels[y, x]
        return vec[u8](found)

    def slit(pixels: Array) -> Array:
        """With a way into each large hole, since that may hold another part."""
        slits = bands_between(~pixels, 20 * _PIXELS**2)
        return pixels & (figures.covered_lines(slits, _SLIT * _PIXELS / 2, width, height) < 128)

    return at_cells(inside), [at_cells(inside), at_cells(slit(inside))]
