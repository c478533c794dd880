"""Make a figure bolder, so that wide paths have room in it."""

import numpy as np

from clew.plane import figures
from clew.plane.figures import Figure

_PIXELS = 500  # along the figure's longer side


def simplify_figure(figure: Figure, holes: float, growth: float) -> Figure:
    """Fill holes of up to a share of its area, and thicken it by a share of its longer side.

    The result fits in the same box.
    """
    if not (holes or growth):
        return figure
    scale = _PIXELS / float(figure.size.max())
    margin = int(growth * _PIXELS) + 3
    covered = figure.rasterise(scale, margin)
    if growth:
        edges = figure.lines * scale + margin
        thick = figures.rasterise_lines(edges, growth * _PIXELS, covered.shape[1], len(covered))
        covered = np.maximum(covered, thick)
    rings = figures.trace_contours(covered)
    areas = rings.measure_areas()
    is_filled = (areas < 0) & (-areas <= holes * areas[areas > 0].sum())
    lines = rings.select_chains(~is_filled).to_lines()
    lines = lines - np.tile(lines[:, :2].min(axis=0), 2)
    return Figure(lines * float((figure.size / lines[:, :2].max(axis=0)).min()))
