"""Read and solve a maze that the user brings. Points are in the picture that the page shows."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from librt.vecs import vec
from mypy_extensions import i32

from clew.api import solving
from clew.api.loading import loads
from clew.api.maze import Maze
from clew.checks import format_count
from clew.core import arrays
from clew.core.layout import Layout
from clew.errors import ClewError, NoRoute
from clew.frontends.studio import fields, forms, limits, markup
from clew.frontends.studio.fields import Values
from clew.frontends.studio.figures import Files
from clew.reading.picture import stored_mazes
from clew.reading.result import EndsUnknown
from clew.render.raster import pam, png, vector_files
from clew.render.raster.signatures import is_pam, is_pdf, is_picture
from clew.render.scene.composing import compose
from clew.render.scene.layers import Scene
from clew.render.style import Style
from clew.render.text.templates import format_rows
from clew.shapes import make_geometry

Taps = Mapping[str, Sequence[float]]  # the start, the finish, or both

_STYLE = Style(4, 28, 36)


def solve(values: Values, taps: Taps, files: Files) -> dict[str, Any]:
    """What could be read comes back even with a `refusal`, so that its ends can be tapped."""
    data, options = files["maze"], fields.parse_values(forms.SOLVE, values)
    found: dict[str, Any] = {}
    try:
        if is_picture(data):
            maze = _solve_picture(data, files.get("original", b""), options, taps, found)
        else:
            maze = _solve_text(data, options, taps, found)
        if not maze.is_free_form and maze.layout.grid.count_cells() <= limits.MOST_CELLS:
            found["json"] = maze.format("json")
    except ClewError as error:
        found |= {"refusal": fields.format_error(error, forms.SOLVE), "fields": error.options}
    return found


def _solve_picture(
    data: bytes, original: bytes, options: dict[str, Any], taps: Taps, found: dict[str, Any]
) -> Maze:
    """`original` is the file that the page has decoded, whose metadata may hold the maze."""
    if is_pdf(data):
        found["page"] = png.encode(vector_files.rasterise_pdf(data, options.get("page")))
    scale = 1.0
    if is_pam(data) and (side := stored_mazes.find_longer_side(original)):
        data, scale = original, max(pam.decode(data).size) / side
    pixels: dict[str, Any] = {
        f"{end}_pixel": (int(x / scale), int(y / scale)) for end, (x, y) in taps.items()
    }
    maze = loads(data, **options | pixels)
    if (route := solving.solve(maze)) is None:
        raise NoRoute
    assert maze._picture is not None
    place = maze._picture.place
    found["line"] = [(x * scale, y * scale) for x, y in route.line]
    found["corridor"] = float(place.passage * scale)
    if isinstance(place, stored_mazes.StoredPlace):
        strokes = place.make_route_strokes(maze.layout, arrays.as_array(route.indices)).transform(
            scale, 0, 0
        )
        found["path"] = format_rows("M{} {}L{} {}", strokes.flatten(0.1), 1).decode()
    found["summary"] = "Solved." if maze.is_free_form else _summarise_route(route)
    return maze


def _solve_text(data: bytes, options: dict[str, Any], taps: Taps, found: dict[str, Any]) -> Maze:
    try:
        layout, has_ends = loads(data, **options).layout, True
    except EndsUnknown as doubt:
        layout, has_ends = doubt.layout, False
    limits.check_cells(layout.grid.count_cells())
    scene = compose(layout, _STYLE, vec[i32](), marked=True)
    bare = [layer for layer in scene.layers if has_ends or layer.role not in ("start", "finish")]
    found["drawing"] = markup.format_scene(scene._replace(layers=bare))
    ends: dict[str, Any] = {
        end: _find_position(point, layout, scene) for end, point in taps.items()
    }
    maze = Maze(layout) if has_ends and not ends else loads(data, **options | ends)
    if (route := solving.solve(maze)) is None:
        raise NoRoute
    solved = compose(maze.layout, _STYLE, route.indices)
    shift = np.subtract(scene.origin, solved.origin)  # so that the taps stay where they were
    layers = [layer.transform(1, shift) for layer in solved.layers]
    found |= {
        "drawing": markup.format_scene(scene._replace(layers=layers)),
        "summary": _summarise_route(route),
    }
    return maze


def _find_position(point: Sequence[float], layout: Layout, scene: Scene) -> tuple[int, ...]:
    cells, place = arrays.list_cells(layout), np.subtract(point, scene.origin) / _STYLE.pitch
    return layout.grid.position(make_geometry(layout.grid).find_nearest_cell(cells, place))


def _summarise_route(route: solving.Route) -> str:
    return f"Solved in {format_count(route.steps, 'step')}."
