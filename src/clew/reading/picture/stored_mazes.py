"""Read the mazes that clew has stored in the metadata of a PNG, SVG or PDF."""

from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from clew.core import arrays
from clew.core.arrays import Array
from clew.core.layout import Layout
from clew.errors import OptionError, ReadError
from clew.reading.data import clew_json
from clew.reading.result import Claim, Finding, Hints, Offer, Reading
from clew.reading.source import Source
from clew.render import metadata
from clew.render.metadata import Drawing
from clew.render.raster import vector_files
from clew.render.raster.signatures import is_pdf, is_svg
from clew.render.scene import answers, looks
from clew.render.style import LONGEST_SIDE
from clew.rules import has_logic_rule
from clew.shapes import get_shape, make_geometry
from clew.shapes.strokes import Strokes

_MOST_MAZES = 100  # on a page
_FARTHEST_END = 2  # cells from a given pixel
_NO_MAZE = "the file's metadata does not describe a maze on its page"


class StoredPlace(NamedTuple):
    """Where a stored maze lies in its picture, in pixels."""

    drawing: Drawing

    @property
    def passage(self) -> float:
        return self.drawing.passage * make_geometry(self.drawing.layout.grid).clearance

    def find_cell(self, pixel: Array) -> int | None:
        """Return the nearest cell, if the pixel is in the maze or beside it."""
        layout, origin, pitch, _, is_turned = self.drawing
        geometry, place = make_geometry(layout.grid), (pixel - origin) / pitch
        place = place[::-1] * (-1, 1) if is_turned else place
        cell = geometry.find_nearest_cell(arrays.list_cells(layout), place)
        outline = geometry.make_outlines(np.array([cell]))[0] - geometry.get_centre(cell)
        reach = max(_FARTHEST_END, np.hypot(*outline.T).max())
        return cell if np.hypot(*(geometry.get_centre(cell) - place)) <= reach else None

    def make_route_strokes(self, layout: Layout, route: Array) -> Strokes:
        """Return the route in pixels. It breaks at stairs, and where it passes under a bridge."""
        geometry = make_geometry(layout.grid)
        if has_logic_rule(layout):
            strokes = answers.trace_whole_answer(layout, geometry, route)
        elif roads := looks.make_flowing_roads(layout, geometry):  # they are drawn smoothed
            strokes = Strokes(roads.trace_route(route.tolist(), leads_out=False))
        else:
            strokes = geometry.make_route_line(route)
        if self.drawing.is_turned:
            strokes = Strokes(_turn_points(strokes.flatten(0.02).reshape(-1, 2)).reshape(-1, 4))
        return strokes.transform(self.drawing.pitch, *self.drawing.origin)

    def trace_route(self, layout: Layout, route: Array) -> Array:
        """Return the route in pixels, through the centre of each of its cells."""
        geometry, shape = make_geometry(layout.grid), get_shape(layout.grid)
        points = geometry.get_centres(route)
        if shape.is_round or not shape.has_compass:  # a straight step could cross a wall
            way = [points[0]]
            for step in pairwise(route):
                if layout.grid.find_direction(*map(int, step)) < 0:  # a leap or a wait
                    way.append(geometry.get_centre(step[1]))
                    continue
                way += _chain_lines(geometry.make_route_line(np.array(step)).flatten(0.02), way[-1])
            points = np.array(way)
        return self.to_pixels(points)

    def to_pixels(self, points: Array) -> Array:
        points = _turn_points(points) if self.drawing.is_turned else points
        found: Array = points * self.drawing.pitch + self.drawing.origin
        return found


def _turn_points(points: Array) -> Array:
    found: Array = points[:, ::-1] * (1, -1)
    return found


def _chain_lines(lines: Array, start: Array) -> list[Array]:
    """Join unordered lines into a path from `start`, and return the points after that one."""
    points, left = [start], lines.reshape(-1, 2, 2)
    while len(left):
        line, end = divmod(int(np.abs(left - points[-1]).sum(axis=2).argmin()), 2)
        points.append(left[line, 1 - end])
        left = np.delete(left, line, axis=0)
    return points[1:]


def find(source: Source) -> list[Finding]:
    page = metadata.unpack_page(source.data, source.page)
    if page is None:
        return []
    drawings = page.get("drawings") if isinstance(page, dict) else None
    if not isinstance(drawings, list) or not 0 < len(drawings) <= _MOST_MAZES:
        raise ReadError(f"the file's metadata must list from 1 to {_MOST_MAZES} mazes on a page")
    side = _read_length(page, "side")
    scale = _measure_side(source.data, page) / side
    return [partial(_make_offers, fields, side, scale) for fields in drawings]


def find_longer_side(data: bytes) -> float | None:
    """Return the picture's longer side in pixels, or None if no maze is stored in it."""
    page = metadata.unpack_page(data, None)
    return None if page is None else _measure_side(data, page)


def _measure_side(data: bytes, page: Any) -> float:
    return vector_files.LONGER_SIDE if is_pdf(data) or is_svg(data) else _read_length(page, "side")


def _make_offers(fields: Any, side: float, scale: float, hints: Hints) -> list[Offer]:
    left, top = (_read_length(fields, name, -0.1 * side) for name in ("left", "top"))
    pitch, passage = (_read_length(fields, name) for name in ("pitch", "passage"))
    if not isinstance(fields.get("maze"), dict):
        raise ReadError(_NO_MAZE)
    is_turned = fields.get("turned") is True
    drawing = Drawing(clew_json.read(fields["maze"]), (left, top), pitch, passage, is_turned)
    geometry = make_geometry(drawing.layout.grid)
    reach = max(left + geometry.width * pitch, top + geometry.height * pitch)
    if is_turned:
        reach = max(left + geometry.height * pitch, top, geometry.width * pitch)
    if passage > pitch or reach > 1.1 * side:
        raise ReadError(_NO_MAZE)
    place = StoredPlace(drawing.transform(scale))
    reading = Reading(_move_ends(drawing.layout, place, hints), placement=place)
    return [Offer(lambda: Claim(reading))]


def _read_length(fields: Any, name: str, least: float = 0.001) -> float:
    value = fields.get(name) if isinstance(fields, dict) else None
    if not isinstance(value, int | float) or not least <= value <= 100 * LONGEST_SIDE:
        raise ReadError(f"the file's metadata has no valid value for {name}")
    return float(value)


def _move_ends(layout: Layout, place: StoredPlace, hints: Hints) -> Layout:
    """Move the ends to the pixels that the user gave."""
    cells = {}
    for role, pixel in (("start", hints.start_pixel), ("finish", hints.finish_pixel)):
        if pixel:
            if (cell := place.find_cell(np.array(pixel, float) + 0.5)) is None:
                raise OptionError(f"`{role}_pixel` is not in a corridor of the maze")
            cells[role] = cell
    finishes = (cells["finish"],) if "finish" in cells else layout.finishes
    return layout.with_ends(cells.get("start", layout.start), finishes)
