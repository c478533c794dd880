"""PDF: one maze, as large as its page allows. Books draw their mazes with `paint` too."""

from collections.abc import Iterable
from io import BytesIO

import numpy as np
from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from clew.core.arrays import Array
from clew.core.layout import Layout
from clew.formats.preparing import prepare
from clew.options import Settings
from clew.render import fonts
from clew.render.scene.composing import compose, for_a_page
from clew.render.scene.layers import Discs, Fill, Scene
from clew.render.style import check_drawn_cells, make_style
from clew.render.text.templates import as_text
from clew.shapes.strokes import Strokes, arc_ends, split_arcs

Box = tuple[float, float, float, float]  # left, bottom, width, height, in points

_MARGIN = 28


check_size = check_drawn_cells


def write(layout: Layout, settings: Settings) -> Iterable[bytes]:
    style = for_a_page(layout, make_style(settings))
    width, height, may_turn = settings["paper"]
    layout, route = prepare(layout, settings)
    scene = compose(layout, style, route, settings["color_by_distance"])
    if scene.width > 1.2 * scene.height and may_turn:
        width, height = height, width
    canvas = open_canvas((width, height), fonts.load(fonts.REGULAR), "Maze")
    paint(canvas, scene, (_MARGIN, _MARGIN, width - 2 * _MARGIN, height - 2 * _MARGIN))
    return [finish(canvas)]


def open_canvas(size: tuple[float, float], font: TTFont, title: str) -> Canvas:
    """A canvas with no date, so that a seed fixes the file, and no font that is not embedded."""
    pdfmetrics.registerFont(font)
    canvas = Canvas(
        BytesIO(),
        size,
        invariant=True,
        pageCompression=1,
        initialFontName=font.fontName,  # type: ignore[arg-type]
    )
    canvas.setTitle(title)
    canvas.setCreator("clew")
    canvas.setAuthor("")
    canvas.setSubject("")
    return canvas


def finish(canvas: Canvas) -> bytes:
    # ReportLab's default wraps each stream in ASCII85, which is slow and a quarter larger.
    before, rl_config.useA85 = rl_config.useA85, 0
    try:
        return bytes(canvas.getpdfdata())  # type: ignore[no-untyped-call]
    finally:
        rl_config.useA85 = before


def paint(canvas: Canvas, scene: Scene, box: Box) -> None:
    """Draw the scene in the middle of the box, as large as fits."""
    left, bottom, width, height = box
    scale = min(width / scene.width, height / scene.height)
    canvas.saveState()
    canvas.translate(left + width / 2, bottom + height / 2)
    canvas.scale(scale, -scale)
    canvas.translate(-scene.width / 2, -scene.height / 2)
    canvas.setLineCap(1)
    canvas.setLineJoin(1)
    if scene.theme.background != (255, 255, 255):
        canvas.setFillColor([part / 255 for part in scene.theme.background])
        canvas.rect(0, 0, scene.width, scene.height, stroke=0, fill=1)
    for layer in scene.layers:
        color = [part / 255 for part in scene.color(layer)]
        canvas.setStrokeColor(color)
        canvas.setFillColor(color)
        if isinstance(layer, Discs):
            for x, y in layer.centres.tolist():
                canvas.circle(x, y, layer.radius, stroke=0, fill=1)
        elif isinstance(layer, Fill):
            outline = "{} {} m " + "{} {} l " * (layer.polygons.shape[1] - 1) + "h\n"
            canvas.addLiteral("1 w " + as_text(outline, layer.polygons, 2).decode() + "B")
        elif operators := _operators(layer.strokes):
            canvas.addLiteral(f"{layer.width:.3f} w {operators}S")
    canvas.restoreState()


def _operators(strokes: Strokes) -> str:
    lines = as_text("{} {} m {} {} l\n", strokes.lines, 2)
    return (lines + as_text("{} {} m {} {} {} {} {} {} c\n", _beziers(strokes.arcs), 2)).decode()


def _beziers(arcs: Array) -> Array:
    arcs = split_arcs(arcs, np.pi / 4)
    ends = arc_ends(arcs)
    _, _, radius, first, last = arcs.T
    handle = (4 / 3 * np.tan((last - first) / 4) * radius)[:, None]
    leaving = ends[:, :2] + handle * np.c_[-np.sin(first), np.cos(first)]
    arriving = ends[:, 2:] - handle * np.c_[-np.sin(last), np.cos(last)]
    return np.hstack([ends[:, :2], leaving, arriving, ends[:, 2:]])
