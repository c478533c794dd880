"""Store a maze in the metadata of its PNG, SVG or PDF, if the drawing cannot give it back."""

from collections.abc import Sequence
from typing import Any

from clew import solvers
from clew.core.cell_size import has_ambiguous_cell_size
from clew.core.layout import Layout
from clew.render import metadata
from clew.render.metadata import Drawing
from clew.render.scene.layers import Scene
from clew.render.style import Style
from clew.shapes import get_shape, make_geometry


def locate_maze(layout: Layout, scene: Scene, style: Style) -> Drawing:
    """Say where the maze lies in a scene that was composed in this style."""
    return Drawing(layout, scene.origin, style.pitch, style.passage)


def make_record(pages: Sequence[tuple[float, Sequence[Drawing]]]) -> bytes:
    """Each page is its longer side and its mazes. The record is empty if none needs storing."""
    return metadata.pack_record([_describe_page(*page) for page in pages])


def _describe_page(side: float, drawings: Sequence[Drawing]) -> dict[str, Any] | None:
    """If one maze on a page needs storing, store them all, so that a number can choose one."""
    layouts = [drawing.layout for drawing in drawings]
    cells = sum(layout.grid.count_cells() for layout in layouts)
    if not any(map(_needs_storing, layouts)) or cells > metadata.MAX_CELLS:
        return None
    return {"side": round(side, 4), "drawings": [*map(_describe_drawing, drawings)]}


def _describe_drawing(drawing: Drawing) -> dict[str, Any]:
    from clew.core.serialization import encode_rows
    from clew.formats.json_maze import describe_maze

    layout, maze = drawing.layout, describe_maze(drawing.layout)
    maze["rows"] = encode_rows(layout.grid, layout.cells, maze["version"], " ").split(" ")
    lengths = (*drawing.origin, drawing.pitch, drawing.passage)
    names = ("left", "top", "pitch", "passage")
    return {name: round(length, 4) for name, length in zip(names, lengths, strict=True)} | {
        **({"turned": True} if drawing.is_turned else {}),
        "maze": maze,
    }


def _needs_storing(layout: Layout) -> bool:
    """Whether it has a rule, seams, bridges, stairs, a picture, or hidden ends or cells."""
    shape = get_shape(layout.grid)
    if layout.rule or shape.has_seams or not shape.is_flat or layout.is_finish(layout.start):
        return True
    if shape.is_flowing or (not shape.is_sizable and make_geometry(layout.grid).backdrop):
        return True
    if not shape.is_sizable:  # a portrait's finest walls are missed, which would invent a route
        return not len(solvers.search(layout))
    return shape.has_tiles and not layout.of_tiles and has_ambiguous_cell_size(layout)
