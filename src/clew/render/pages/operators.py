"""Write a scene's layers as PDF drawing operators."""

import numpy as np

from clew.core.arrays import Array
from clew.plane.chains import Chains, chained, rings_of
from clew.render.colors import Color
from clew.render.scene.layers import Area, Discs, Fill, Ink
from clew.render.text.templates import as_text
from clew.shapes.strokes import arc_ends, split_arcs


def colored(color: Color) -> bytes:
    """A grey is set as one, so that black is printed with black ink alone."""
    red, green, blue = (f"{part / 255:.4g}" for part in color)
    if red == green == blue:
        return f"{red} g {red} G".encode()
    return f"{red} {green} {blue} rg {red} {green} {blue} RG".encode()


def drawn(layer: Ink | Discs | Fill | Area, hairline: float) -> bytes:
    """`hairline` is the thinnest line that may be drawn."""
    if isinstance(layer, Discs):  # a line of no length, with round ends
        dots = as_text("{} {} m {} {} l\n", np.tile(layer.centres, 2), 2)
        return _stroked(dots, max(2 * layer.radius, hairline))
    if isinstance(layer, Area):
        return _chains(rings_of(layer.lines)) + b"\nf"
    if isinstance(layer, Fill):  # the stroke hides the seams between cells
        outline = "{} {} m " + "{} {} l " * (layer.polygons.shape[1] - 1) + "h\n"
        return b"%.3f w " % max(hairline, 1) + as_text(outline, layer.polygons, 2) + b"B"
    curves = as_text("\n{} {} m {} {} {} {} {} {} c", _beziers(layer.strokes.arcs), 2)
    return _stroked(_chains(chained(layer.strokes.lines)) + curves, max(layer.width, hairline))


def _stroked(path: bytes, width: float) -> bytes:
    return b"%.3f w %b\nS" % (width, path) if path else b""


def _chains(chains: Chains) -> bytes:
    letters = np.where(np.roll(chains.is_last(), 1), b"m", b"l").tobytes()
    return as_text("\n{} {} ", chains.points, 2, letters)


def _beziers(arcs: Array) -> Array:
    arcs = split_arcs(arcs, np.pi / 4)
    ends = arc_ends(arcs)
    _, _, radius, first, last = arcs.T
    handle = (4 / 3 * np.tan((last - first) / 4) * radius)[:, None]
    leaving = ends[:, :2] + handle * np.c_[-np.sin(first), np.cos(first)]
    arriving = ends[:, 2:] - handle * np.c_[-np.sin(last), np.cos(last)]
    return np.hstack([ends[:, :2], leaving, arriving, ends[:, 2:]])
