"""Read and solve a maze that the user brings. Points are in the picture that the page shows."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any

import numpy as np
from librt.vecs import vec
from mypy_extensions import i32

from clew.api import solving
from clew.api.loading import read_maze
from clew.api.maze import Maze
from clew.checks import format_count
from clew.core import arrays
from clew.core.layout import Layout
from clew.errors import ClewError, NoRoute, ReadError
from clew.formats.svg import write_scene
from clew.frontends.studio import fields, forms, limits
from clew.frontends.studio.dropped import Files
from clew.frontends.studio.fields import Values
from clew.reading.assembly import UNMARKED
from clew.reading.pages import find_maze_page
from clew.reading.picture import stored_mazes
from clew.reading.result import BOTH_ENDS, EndsClose, EndsUnknown, Reading
from clew.render.raster import pam, png, vector_files
from clew.render.raster.signatures import is_pam, is_pdf, is_picture, is_svg
from clew.render.scene.composing import compose
from clew.render.scene.layers import Scene
from clew.render.style import Style
from clew.render.text.templates import format_rows
from clew.rules import is_puzzle
from clew.shapes import make_geometry

Taps = Mapping[str, Sequence[float]]  # the start, the finish, or both
Found = dict[str, Any]  # the reply, which grows as the maze is read

_STYLE = Style(4, 28, 36)
_GUESSES = (*UNMARKED, "the centre")
_CHOOSE_A_PAIR = (
    "the start and the finish could be in more than one place: "
    "choose a numbered pair, or set your own"
)
_REWORDINGS = (  # the library's messages speak of a file, and of ends that are typed
    (r"^it holds no rows of walls and passages, so it", "with no rows of walls and passages, this"),
    (r"^(it holds \d+ mazes): .*", r"\1: type the number of one in `maze`"),
    (
        r"^it shows (\d+) mazes: .*",
        r"this shows \1 mazes: type the number of one in `maze`, or set the ends in it. "
        "If they are the levels of one maze, its stairs cannot be read from a picture",
    ),
    (r"^it\b", "this"),
    (r"^its\b", "the maze's"),
    (r"give (`\w+`(?: and `\w+`)?) as x,y", r"use \1"),
    (r"give `rule='(.+?)'`", r"choose \1 in `rule`"),
    (r"or `follow` and its pattern", "or type its pattern in `follow`"),
    (r"give (?=`input_wall=)", "type "),
    (r"`input_wall='(.+?)'`", r"\1 in `input_wall`"),
    (r"give (?=the start and the finish with)", "mark "),
    (r"^`(start|finish)_pixel` (is not .*)", r"the \1 \2: use `\1` again"),
    (r"^`start_pixel` and `finish_pixel` (?=are at)", "the start and the finish "),
)


def solve(values: Values, taps: Taps, files: Files, page: int | None = None) -> Found:
    """What could be read comes back even with a `refusal`, so that its ends can be tapped."""
    data, found = files["maze"], Found()
    try:
        if is_svg(data):  # the page has drawn any that it could
            raise ReadError("this SVG cannot be drawn: it is cut short, or has a mistake in it")
        options: dict[str, Any] = {}
        if is_pdf(data):
            count = vector_files.count_pages(data)
            page = page or (find_maze_page(data) if count > 1 else None) or 1
            found["picture"] = png.encode(vector_files.rasterise_pdf(data, page))
            found["pages"], found["page"], options["page"] = count, page, page
        options |= fields.parse_values(forms.SOLVE, values)
        if is_picture(data):
            maze, reading = _solve_picture(data, files.get("original", b""), options, taps, found)
        else:
            maze, reading = _solve_text(data, options, taps, found)
        found["guess"] = _describe_guess(reading)
        if not maze.is_free_form and maze.layout.grid.count_cells() <= limits.MOST_CELLS:
            found["json"] = maze.format("json")
    except ClewError as error:
        error = _reword(error)
        named = [name.removesuffix("_pixel") for name in error.options]
        found |= {"refusal": fields.format_error(error, forms.SOLVE), "fields": named}
    return found


def _solve_picture(
    data: bytes, original: bytes, options: Any, taps: Taps, found: Found
) -> tuple[Maze, Reading]:
    """`original` is the file that the page has decoded, whose metadata may hold the maze."""
    scale = 1.0
    if is_pam(data) and (side := stored_mazes.find_longer_side(original)):
        data, scale = original, max(pam.decode(data).size) / side
    pixels = {f"{end}_pixel": (int(x / scale), int(y / scale)) for end, (x, y) in taps.items()}
    try:
        maze, reading = read_maze(data, options | pixels)
    except EndsClose as doubt:
        centres = (np.array(doubt.pairs) + 0.5) * scale  # so that a tap there is the same pixel
        found["pairs"] = [dict(zip(BOTH_ENDS, pair, strict=True)) for pair in centres.tolist()]
        raise ReadError(_CHOOSE_A_PAIR) from None
    if (route := solving.solve(maze)) is None:
        raise NoRoute
    place, line = reading.placement, np.array(route.line) * scale
    assert place is not None
    if isinstance(place, stored_mazes.StoredPlace):  # it breaks at stairs and under bridges
        strokes = place.make_route_strokes(maze.layout, arrays.as_array(route.indices))
        path = format_rows("M{} {}L{} {}", strokes.transform(scale, 0, 0).flatten(0.1), 1).decode()
    else:
        path = "M" + "L".join(f"{x:g} {y:g}" for x, y in line)
    found["route"] = {
        "path": path,
        "start": line[0].tolist(),
        "finish": line[-1].tolist(),
        "corridor": float(place.passage * scale),
    }
    found["summary"] = "Solved." if maze.is_free_form else _summarise_route(maze, route)
    return maze, reading


def _solve_text(data: bytes, options: Any, taps: Taps, found: Found) -> tuple[Maze, Reading]:
    read, unknown = None, []
    try:
        read = read_maze(data, options)
        layout = read[0].layout
    except EndsUnknown as doubt:
        layout, unknown = doubt.layout, doubt.options
    limits.check_cells(layout.grid.count_cells())
    scene = _compose_scene(layout, vec[i32]())
    found["drawing"] = _format_drawing(scene, hidden=[*unknown, *taps])
    ends = {end: _find_position(point, layout, scene) for end, point in taps.items()}
    maze, reading = read if read and not ends else read_maze(data, options | ends)
    if (route := solving.solve(maze)) is None:
        raise NoRoute
    solved = _compose_scene(maze.layout, route.indices)
    shift = np.subtract(scene.origin, solved.origin)  # so that the taps stay where they were
    layers = [layer.transform(1, shift) for layer in solved.layers]
    height = max(scene.height, solved.height + shift[1])  # a list of moves may stand below
    found["drawing"] = _format_drawing(scene._replace(layers=layers, height=height))
    found["summary"] = _summarise_route(maze, route)
    return maze, reading


def _compose_scene(layout: Layout, route: vec[i32]) -> Scene:
    if layout.of_tiles:  # its absent cells are its walls, so they are drawn solid
        grid, cells, start, finishes = layout.grid, layout.cells, layout.start, layout.finishes
        layout = Layout(grid, cells, start, finishes, layout.gaps, of_tiles=True, has_rock=True)
    return compose(layout, _STYLE, route, marked=True)


def _format_drawing(scene: Scene, hidden: Collection[str] = ()) -> str:
    layers = [layer for layer in scene.layers if layer.role not in hidden]
    return "".join(write_scene(scene._replace(layers=layers)))


def _find_position(point: Sequence[float], layout: Layout, scene: Scene) -> tuple[int, ...]:
    cells, place = arrays.list_cells(layout), np.subtract(point, scene.origin) / _STYLE.pitch
    return layout.grid.position(make_geometry(layout.grid).find_nearest_cell(cells, place))


def _summarise_route(maze: Maze, route: solving.Route) -> str:
    return f"Solved in {format_count(route.steps, 'move' if is_puzzle(maze.layout) else 'step')}."


def _describe_guess(reading: Reading) -> str:
    shown_by = zip(BOTH_ENDS, (reading.start_by, reading.finish_by), strict=True)
    guessed = [end for end, sign in shown_by if sign in _GUESSES]
    if len(guessed) == 1:
        return f"The {guessed[0]} is not marked, so it was guessed."
    return "The ends are not marked, so they were guessed." if guessed else ""


def _reword(error: ClewError) -> ClewError:
    message = error.message
    for pattern, wording in _REWORDINGS:
        message = re.sub(pattern, wording, message)
    return ClewError(message)
