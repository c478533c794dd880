"""Choose and compose the large maze on the front of a children's book."""

from itertools import product
from typing import NamedTuple

import numpy as np

from clew import solvers
from clew.books.covers.jacket import Jacket, compose_puzzle
from clew.books.covers.stages import Stage
from clew.books.scenes import compose_scene
from clew.building import make_builder
from clew.core import arrays
from clew.core.layout import Gap, Layout
from clew.plane.artwork import Artwork
from clew.render.colors import WHITE
from clew.render.illustrations.emoji import list_names
from clew.render.scene.layers import Scene
from clew.render.style import Style
from clew.render.theme import PAPER, THEMES
from clew.shapes import make_geometry

_CELLS_ACROSS, _PLAIN_CELLS = 16, 8
_LAND = (255, 132, 56)
_STYLE = Style(wall=4, passage=27, margin=0, is_to_scale=True)
_DOORS_TRIED = 3
_DOOR_HEIGHT = 0.57  # down the maze, which leaves the top corners to the badges


class Showpiece(NamedTuple):
    scene: Scene
    ends: tuple[str, ...]  # the emoji to draw at its start and its finish


def compose_showpiece(jacket: Jacket, stage: Stage, seed: int) -> Showpiece:
    """It is the `cover_maze`, a subject's star, one of the book's outlines, or else a square."""
    outlined = [each for each in jacket.entries if each.recipe.outline]
    outlined = [each for each in outlined if each.recipe.spec.picture is not None] or outlined
    entry = jacket.chosen_entry
    roads = THEMES["paths"].with_colors({"wall": stage.dark, "verge": _LAND, "floor": WHITE})
    if not entry and (jacket.subject or not outlined):
        if jacket.subject:
            layout = make_builder(picture=stage.star, width=_CELLS_ACROSS).build(seed)
        else:
            layout = make_builder(width=_PLAIN_CELLS, height=_PLAIN_CELLS).build(seed)
        theme = PAPER.with_colors({"wall": stage.dark}) if jacket.subject else roads
        scene = compose_scene(_move_ends_to_sides(layout), _STYLE._replace(theme=theme))
        return Showpiece(scene, stage.ends)
    entry = entry or outlined[len(outlined) // 2]
    style = entry.recipe.style
    if style.theme == PAPER and not (entry.recipe.spec.has_artwork or entry.recipe.logic):
        style = style._replace(theme=roads)
    icons = style.start_icon, style.finish_icon
    names = tuple(each.name for each in icons if isinstance(each, Artwork))
    if icons[0] is None is icons[1] or (len(names) == len(icons) and {*names} <= {*list_names()}):
        bare = style._replace(start_icon=None, finish_icon=None)  # the cover draws them larger
        return Showpiece(compose_puzzle(entry, bare), names or stage.ends)
    return Showpiece(compose_puzzle(entry, style), ())


def _move_ends_to_sides(layout: Layout) -> Layout:
    """Go in on the left and out on the right, where there is room for the characters."""
    geometry = make_geometry(layout.grid)
    gaps: list[Gap] = [
        (cell, side)
        for cell in arrays.list_cells(layout).tolist()
        for side in range(layout.grid.degree)
        if layout.find_outer_sides(cell) >> side & 1
    ]
    places, ways = np.array([geometry.locate_doorway(gap) for gap in gaps]).transpose(1, 0, 2)
    x, y = (places / (geometry.width, geometry.height)).T
    rightness, offness = x + 0.4 * ways[:, 0], abs(y - _DOOR_HEIGHT)
    ways_in, ways_out = (
        [gaps[at] for at in np.argsort((offness + way * rightness).round(3), kind="stable")]
        for way in (1, -1)
    )
    offers = (
        layout.with_ends(first[0], (last[0],)).with_gaps(tuple(sorted((first, last))))
        for first, last in product(ways_in[:_DOORS_TRIED], ways_out[:_DOORS_TRIED])
    )
    return max(offers, key=lambda each: len(solvers.search(each)))
