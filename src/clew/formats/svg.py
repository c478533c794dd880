"""SVG, with presentation attributes only: no style sheet, script or text."""

from collections.abc import Iterable, Iterator

import numpy as np

from clew.core.arrays import Array
from clew.core.layout import Layout
from clew.formats.preparing import prepare
from clew.options import Settings
from clew.render import paper
from clew.render.colors import as_hex
from clew.render.scene.composing import compose
from clew.render.scene.layers import Fill, Ink, Scene
from clew.render.style import check_drawn_cells, make_style
from clew.render.text.templates import as_text
from clew.shapes.strokes import Strokes, arc_ends, split_arcs

_PER_PATH = 5_000  # XML parsers limit the length of an attribute


check_size = check_drawn_cells


def write(layout: Layout, settings: Settings) -> Iterable[str]:
    style = make_style(settings)
    layout, route = prepare(layout, settings)
    scene = compose(layout, style, route, settings["color_by_distance"])
    return _lines(scene, settings["print_width"])


def _lines(scene: Scene, points: float | None) -> Iterator[str]:
    width, height = round(scene.width, 2), round(scene.height, 2)
    size = f'width="{width:.10g}" height="{height:.10g}"'
    shown = size
    if points is not None:
        millimetres = points / paper.POINTS["mm"]
        shown = f'width="{millimetres:g}mm" height="{millimetres * height / width:g}mm"'
    box = f'viewBox="0 0 {width:.10g} {height:.10g}"'
    yield f'<svg xmlns="http://www.w3.org/2000/svg" {shown} {box}>'
    yield f'<rect {size} fill="{as_hex(scene.theme.background)}"/>'
    for layer in scene.layers:
        color = as_hex(scene.color(layer))
        if isinstance(layer, Ink):
            stroke = f'stroke="{color}" stroke-width="{layer.width:.4g}" stroke-linecap="round"'
            yield f'<g fill="none" {stroke}>'
            yield from _strokes(layer.strokes)
        elif isinstance(layer, Fill):  # the thin stroke hides the seams between cells
            yield f'<g fill="{color}" stroke="{color}" stroke-linejoin="round">'
            yield from _paths("M" + "{} {} " * layer.polygons.shape[1] + "Z", layer.polygons)
        else:
            yield f'<g fill="{color}">'
            circle = '<circle cx="{}" cy="{}" ' + f'r="{layer.radius:.4g}"/>'
            yield as_text(circle, layer.centres, 2).decode()
        yield "</g>"
    yield "</svg>"


def _strokes(strokes: Strokes) -> Iterator[str]:
    lines = strokes.lines
    level = np.abs(lines[:, 1] - lines[:, 3]) < 1e-6
    upright = ~level & (np.abs(lines[:, 0] - lines[:, 2]) < 1e-6)
    yield from _paths("M{} {}H{}", lines[level][:, :3])
    yield from _paths("M{} {}V{}", lines[upright][:, [0, 1, 3]])
    yield from _paths("M{} {}L{} {}", lines[~level & ~upright])
    arcs = split_arcs(strokes.arcs, 2 * np.pi / 3)  # near a half turn, rounding moves the centre
    ends, radius = arc_ends(arcs), arcs[:, 2]
    yield from _paths("M{} {}A{} {} 0 0 1 {} {}", np.c_[ends[:, :2], radius, radius, ends[:, 2:]])


def _paths(template: str, rows: Array) -> Iterator[str]:
    for first in range(0, len(rows), _PER_PATH):
        yield f'<path d="{as_text(template, rows[first : first + _PER_PATH], 2).decode()}"/>'
