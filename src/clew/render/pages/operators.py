"""Write a scene's layers as PDF drawing operators."""

import numpy as np

from clew.core.arrays import Array
from clew.plane.chains import Chains, chain_lines, chain_rings
from clew.render.colors import Color
from clew.render.scene.layers import Area, Discs, Fill, Ink
from clew.render.text.templates import format_rows
from clew.shapes.strokes import make_chords, split_arcs


def set_color(color: Color) -> bytes:
    """A grey is set as one, so that black is printed with black ink alone."""
    red, green, blue = (f"{part / 255:.4g}" for part in color)
    if red == green == blue:
        return f"{red} g {red} G".encode()
    return f"{red} {green} {blue} rg {red} {green} {blue} RG".encode()


def draw_layer(layer: Ink | Discs | Fill | Area, hairline: float) -> bytes:
    """`hairline` is the thinnest line that may be drawn."""
    if isinstance(layer, Discs):  # a line of no length, with round ends
        dots = format_rows("{} {} m {} {} l\n", np.tile(layer.centres, 2), 2)
        return _stroke_path(dots, max(2 * layer.radius, hairline))
    if isinstance(layer, Area):
        return _format_chains(chain_rings(layer.lines)) + b"\nf"
    if isinstance(layer, Fill):  # the stroke hides the seams between cells
        outline = "{} {} m " + "{} {} l " * (layer.polygons.shape[1] - 1) + "h\n"
        return b"%.3f w " % max(hairline, 1) + format_rows(outline, layer.polygons, 2) + b"B"
    curves = format_rows("\n{} {} m {} {} {} {} {} {} c", _to_beziers(layer.strokes.arcs), 2)
    return _stroke_path(
        _format_chains(chain_lines(layer.strokes.lines)) + curves, max(layer.width, hairline)
    )


def _stroke_path(path: bytes, width: float) -> bytes:
    return b"%.3f w %b\nS" % (width, path) if path else b""


def _format_chains(chains: Chains) -> bytes:
    letters = np.where(np.roll(chains.mark_last_points(), 1), b"m", b"l").tobytes()
    return format_rows("\n{} {} ", chains.points, 2, letters)


def _to_beziers(arcs: Array) -> Array:
    arcs = split_arcs(arcs, np.pi / 4)
    ends = make_chords(arcs)
    _, _, radius, first, last = arcs.T
    handle = (4 / 3 * np.tan((last - first) / 4) * radius)[:, None]
    leaving = ends[:, :2] + handle * np.c_[-np.sin(first), np.cos(first)]
    arriving = ends[:, 2:] - handle * np.c_[-np.sin(last), np.cos(last)]
    return np.hstack([ends[:, :2], leaving, arriving, ends[:, 2:]])
