"""The downloads that the Make page offers, and why a maze cannot take some of them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from clew.api.maze import Maze
from clew.formats import FORMATS
from clew.formats.stl import BED, fit_cell_to_bed
from clew.frontends.studio import limits
from clew.shapes import get_shape


class Offer(NamedTuple):
    name: str
    purpose: str
    media_type: str


OFFERS = {
    "pdf": Offer("PDF", "a page to print", "application/pdf"),
    "svg": Offer("SVG", "the maze alone, to edit", "image/svg+xml"),
    "png": Offer("PNG", "the maze alone, as a picture", "image/png"),
    "stl": Offer("STL", "for a 3D printer", "model/stl"),
    "tmx": Offer("Tiled", "a map and its tiles", "application/zip"),
    "json": Offer("JSON", "data that clew reads back", "application/json"),
}


def find_withheld(
    maze: Maze, making: Mapping[str, Any], solid: Mapping[str, Any]
) -> dict[str, str]:
    """Return a sentence for each format that this maze cannot take."""
    reasons = {format: _find_obstacle(format, maze, making, solid) for format in OFFERS}
    return {format: f"{OFFERS[format].name} {why}." for format, why in reasons.items() if why}


def _find_obstacle(
    format: str, maze: Maze, making: Mapping[str, Any], solid: Mapping[str, Any]
) -> str | None:
    layout = maze.layout
    if not FORMATS[format].can_draw(get_shape(layout.grid)):
        return "cannot show this kind of maze"
    if layout.rule and "rule" not in FORMATS[format].shows:
        return (
            "cannot show keys and doors" if layout.rule.name == "keys" else "cannot show the rule"
        )
    if format != "stl":
        return None
    if "portrait" in making:
        return "cannot show the light and shade of a portrait"
    if layout.grid.count_cells() > limits.MOST_SOLID_CELLS:
        return f"is limited to {limits.MOST_SOLID_CELLS:,} cells in the browser"
    if "cell_size" not in solid and not fit_cell_to_bed(layout):
        return (
            "needs a “Cell size”, since this maze's walls would be too thin on a print bed of "
            f"{BED} mm"
        )
    return None
