"""Write SVG with presentation attributes only, and no style sheet, script or text."""

from collections.abc import Iterable, Iterator

import numpy as np

from clew.core.arrays import Array
from clew.core.layout import Layout
from clew.formats.plotting import CutSettings, choose_defaults, trace_walls
from clew.formats.preparing import prepare_drawing
from clew.formats.registry import Writer
from clew.formats.settings import RouteSettings
from clew.formats.stored_mazes import locate_maze, make_record
from clew.plane.chains import Chains, chain_lines, chain_rings
from clew.render import paper
from clew.render.colors import as_hex
from clew.render.metadata import seal_record
from clew.render.scene.composing import compose
from clew.render.scene.layers import Area, Discs, Fill, Ink, Label, Layer, Scene, Stamp
from clew.render.style import StyleSettings, check_drawn_cells, make_style
from clew.render.text.templates import format_rows
from clew.shapes.strokes import Strokes, make_chords, split_arcs

_PER_PATH = 5_000  # XML parsers limit the length of an attribute
_ROOT = '<svg xmlns="http://www.w3.org/2000/svg" {} viewBox="0 0 {:.10g} {:.10g}">'


class SvgSettings(RouteSettings, StyleSettings, CutSettings):
    margin: int


def write(layout: Layout, settings: SvgSettings) -> Iterable[str]:
    if settings.cut:
        return _write_cut(layout, settings)
    style = make_style(settings, settings.margin)._replace(names_rule=True)
    drawn, route = prepare_drawing(layout, settings)
    scene = compose(drawn, style, route, settings.color_by_distance)
    lines = write_scene(scene, settings.print_width)
    record = make_record([(max(scene.width, scene.height), [locate_maze(layout, scene, style)])])
    return _add_record([*lines], record) if record else lines


def _add_record(lines: list[str], record: bytes) -> list[str]:
    def with_metadata(text: bytes) -> list[str]:
        return [*lines[:-1], f"<metadata>{text.decode()}</metadata>", lines[-1]]

    return with_metadata(seal_record("\n".join(with_metadata(record)).encode(), record))


def _write_cut(layout: Layout, settings: SvgSettings) -> Iterable[str]:
    """Write outlines in millimetres, with the red hairline that laser cutters take for a cut."""
    rings = trace_walls(layout, settings)
    points = rings.points + 1
    width, height = (points.max(axis=0) + 1).round(2).tolist()
    return [
        _ROOT.format(f'width="{width:g}mm" height="{height:g}mm"', width, height),
        '<g fill="none" stroke="#ff0000" stroke-width="0.025">',
        *_write_chains(rings._replace(points=points), 3, are_rings=True),
        "</g></svg>",
    ]


def write_scene(scene: Scene, points: float | None = None) -> Iterator[str]:
    width, height = round(scene.width, 2), round(scene.height, 2)
    size = shown = f'width="{width:.10g}" height="{height:.10g}"'
    if points is not None:
        scale = points / paper.POINTS["mm"] / scene.maze_width
        shown = f'width="{width * scale:g}mm" height="{height * scale:g}mm"'
    yield _ROOT.format(shown, width, height)
    if scene.theme.background:
        yield f'<rect {size} fill="{as_hex(scene.theme.background)}"/>'
    for layer in scene.layers:
        yield from write_layer(layer, as_hex(scene.get_color(layer)))
    yield "</svg>"


def write_layer(layer: Layer, color: str) -> Iterator[str]:
    if isinstance(layer, Ink):
        rounded = 'stroke-linecap="round" stroke-linejoin="round"'
        yield f'<g fill="none" stroke="{color}" stroke-width="{layer.width:.4g}" {rounded}>'
        yield from _write_strokes(layer.strokes)
    elif isinstance(layer, Fill):  # the thin stroke hides the seams between cells
        yield f'<g fill="{color}" stroke="{color}" stroke-linejoin="round">'
        yield from _write_paths("M" + "{} {} " * layer.polygons.shape[1] + "Z", layer.polygons)
    else:
        yield f'<g fill="{color}">'
        yield _format_shape(layer.to_area() if isinstance(layer, Label) else layer)
    yield "</g>"


def _format_shape(layer: Discs | Area | Stamp) -> str:
    if isinstance(layer, Discs):
        circle = '<circle cx="{}" cy="{}" ' + f'r="{layer.radius:.4g}"/>'
        return format_rows(circle, layer.centres, 2).decode()
    if isinstance(layer, Area):
        return _format_path(chain_rings(layer.lines), 2, are_rings=True)
    from base64 import b64encode

    from clew.render.raster import png

    box = format_rows('x="{}" y="{}" width="{}" height="{}"', np.r_[layer.corner, layer.size], 2)
    data = b64encode(png.encode(layer.pixels))
    return f'<image {box.decode()} href="data:image/png;base64,{data.decode()}"/>'


def _write_strokes(strokes: Strokes) -> Iterator[str]:
    """Join the lines end to end, so that a plotter seldom lifts its pen."""
    yield from _write_chains(chain_lines(strokes.lines), 2)
    if len(strokes.arcs):
        arcs = split_arcs(strokes.arcs, 2 * np.pi / 3)  # a half turn would round badly
        ends, radius = make_chords(arcs), arcs[:, 2]
        rows = np.c_[ends[:, :2], radius, radius, ends[:, 2:]]
        yield from _write_paths("M{} {}A{} {} 0 0 1 {} {}", rows)


def _write_chains(chains: Chains, decimals: int, are_rings: bool = False) -> Iterator[str]:
    for some in chains.split_into_batches(_PER_PATH):
        yield _format_path(some, decimals, are_rings)


def _format_path(chains: Chains, decimals: int, are_rings: bool) -> str:
    letters = np.where(chains.mark_last_points(), b"M", b" ").tobytes()
    data = "M" + format_rows("{} {}", chains.points, decimals, letters).decode()
    return '<path d="{}"/>'.format((data.replace("M", "ZM")[1:] if are_rings else data)[:-1])


def _write_paths(template: str, rows: Array) -> Iterator[str]:
    for first in range(0, len(rows), _PER_PATH):
        yield f'<path d="{format_rows(template, rows[first : first + _PER_PATH], 2).decode()}"/>'


WRITER = Writer(SvgSettings, write, check_drawn_cells, choose_defaults)
