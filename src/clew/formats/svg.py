"""Write SVG with presentation attributes only, and no style sheet, script or text."""

from collections.abc import Iterable, Iterator

import numpy as np

from clew.core.arrays import Array
from clew.core.layout import Layout
from clew.formats.plotting import CutSettings, choose_defaults, in_millimetres
from clew.formats.preparing import prepare
from clew.formats.registry import Writer
from clew.formats.settings import RouteSettings
from clew.formats.stored_mazes import locate_maze, make_record
from clew.plane.chains import Chains, chained, rings_of
from clew.render import paper
from clew.render.colors import as_hex
from clew.render.metadata import seal_record
from clew.render.scene.composing import compose
from clew.render.scene.layers import Area, Discs, Fill, Ink, Label, Layer, Scene, Stamp
from clew.render.style import StyleSettings, check_drawn_cells, make_style
from clew.render.text.templates import as_text
from clew.shapes.strokes import Strokes, arc_ends, split_arcs

_PER_PATH = 5_000  # XML parsers limit the length of an attribute
_ROOT = '<svg xmlns="http://www.w3.org/2000/svg" {} viewBox="0 0 {:.10g} {:.10g}">'


class SvgSettings(RouteSettings, StyleSettings, CutSettings):
    margin: int


def write(layout: Layout, settings: SvgSettings) -> Iterable[str]:
    if settings.cut:
        return _cut(layout, settings)
    style = make_style(settings, settings.margin)
    drawn, route = prepare(layout, settings)
    scene = compose(drawn, style, route, settings.color_by_distance)
    lines = _lines(scene, settings.print_width)
    record = make_record([(max(scene.width, scene.height), [locate_maze(layout, scene, style)])])
    return _add_record([*lines], record) if record else lines


def _add_record(lines: list[str], record: bytes) -> list[str]:
    def with_metadata(text: bytes) -> list[str]:
        return [*lines[:-1], f"<metadata>{text.decode()}</metadata>", lines[-1]]

    return with_metadata(seal_record("\n".join(with_metadata(record)).encode(), record))


def _cut(layout: Layout, settings: SvgSettings) -> Iterable[str]:
    """Write outlines in millimetres, with the red hairline that laser cutters take for a cut."""
    rings = in_millimetres(layout, settings)
    points = rings.points + 1
    width, height = (points.max(axis=0) + 1).round(2).tolist()
    return [
        _ROOT.format(f'width="{width:g}mm" height="{height:g}mm"', width, height),
        '<g fill="none" stroke="#ff0000" stroke-width="0.025">',
        *_chains(rings._replace(points=points), 3, are_rings=True),
        "</g></svg>",
    ]


def _lines(scene: Scene, points: float | None) -> Iterator[str]:
    width, height = round(scene.width, 2), round(scene.height, 2)
    size = shown = f'width="{width:.10g}" height="{height:.10g}"'
    if points is not None:
        scale = points / paper.POINTS["mm"] / scene.maze_width
        shown = f'width="{width * scale:g}mm" height="{height * scale:g}mm"'
    yield _ROOT.format(shown, width, height)
    if scene.theme.background:
        yield f'<rect {size} fill="{as_hex(scene.theme.background)}"/>'
    for layer in scene.layers:
        yield from layer_elements(layer, as_hex(scene.color(layer)))
    yield "</svg>"


def layer_elements(layer: Layer, color: str) -> Iterator[str]:
    if isinstance(layer, Ink):
        rounded = 'stroke-linecap="round" stroke-linejoin="round"'
        yield f'<g fill="none" stroke="{color}" stroke-width="{layer.width:.4g}" {rounded}>'
        yield from _strokes(layer.strokes)
    elif isinstance(layer, Fill):  # the thin stroke hides the seams between cells
        yield f'<g fill="{color}" stroke="{color}" stroke-linejoin="round">'
        yield from _paths("M" + "{} {} " * layer.polygons.shape[1] + "Z", layer.polygons)
    else:
        yield f'<g fill="{color}">'
        yield _shape(layer.outlined() if isinstance(layer, Label) else layer)
    yield "</g>"


def _shape(layer: Discs | Area | Stamp) -> str:
    if isinstance(layer, Discs):
        circle = '<circle cx="{}" cy="{}" ' + f'r="{layer.radius:.4g}"/>'
        return as_text(circle, layer.centres, 2).decode()
    if isinstance(layer, Area):
        return _path(rings_of(layer.lines), 2, are_rings=True)
    from base64 import b64encode

    from clew.render.raster import png

    box = as_text('x="{}" y="{}" width="{}" height="{}"', np.r_[layer.corner, layer.size], 2)
    data = b64encode(png.encode(layer.pixels))
    return f'<image {box.decode()} href="data:image/png;base64,{data.decode()}"/>'


def _strokes(strokes: Strokes) -> Iterator[str]:
    """Join the lines end to end, so that a plotter seldom lifts its pen."""
    yield from _chains(chained(strokes.lines), 2)
    arcs = split_arcs(strokes.arcs, 2 * np.pi / 3)  # near a half turn, rounding moves the centre
    ends, radius = arc_ends(arcs), arcs[:, 2]
    yield from _paths("M{} {}A{} {} 0 0 1 {} {}", np.c_[ends[:, :2], radius, radius, ends[:, 2:]])


def _chains(chains: Chains, decimals: int, are_rings: bool = False) -> Iterator[str]:
    for first in range(0, len(chains.firsts) - 1, _PER_PATH):
        firsts = chains.firsts[first : first + _PER_PATH + 1]
        some = Chains(chains.points[firsts[0] : firsts[-1]], firsts - firsts[0])
        yield _path(some, decimals, are_rings)


def _path(chains: Chains, decimals: int, are_rings: bool) -> str:
    letters = np.where(chains.is_last(), b"M", b" ").tobytes()
    data = "M" + as_text("{} {}", chains.points, decimals, letters).decode()
    return '<path d="{}"/>'.format((data.replace("M", "ZM")[1:] if are_rings else data)[:-1])


def _paths(template: str, rows: Array) -> Iterator[str]:
    for first in range(0, len(rows), _PER_PATH):
        yield f'<path d="{as_text(template, rows[first : first + _PER_PATH], 2).decode()}"/>'


WRITER = Writer(SvgSettings, write, check_drawn_cells, choose_defaults)
