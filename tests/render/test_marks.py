"""No mark covers another, and the start and a finish differ in shape."""

import random
from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from librt.vecs import vec
from mypy_extensions import i32

import clew
from clew.core.ends import with_entrances
from clew.render import colors, icons
from clew.render.raster.painting import rasterise
from clew.render.scene.composing import compose
from clew.render.scene.layers import Area, Discs, Ink, Label
from clew.render.style import Style
from clew.render.theme import THEMES, Theme
from clew.shapes import make_geometry

GRIDS = [
    {},
    {"braid": 0.6},
    {"levels": 3, "width": 4, "height": 3},
    {"weave": True, "braid": 1},
    {"shape": "hex"},
    {"shape": "triangle", "width": 11},
    {"shape": "circle", "width": 4, "height": 4},
    {"shape": "cairo"},
    {"shape": "octagon"},
    {"shape": "organic"},
    {"mask": "icon:heart", "width": 9, "height": 9},
]


def crowded_maze(seed, grid):
    """With ends where they were carved, on keys, beside doors, or both in one cell."""
    maze = clew.generate(seed=seed, keys=3, **{"width": 7, "height": 6, **grid})
    if seed % 2:
        busy = [key.position for key in maze.keys] + [door.between[0] for door in maze.doors]
        start, *finishes = (
            maze.layout.locate(position, "end")
            for position in random.Random(seed).choices(busy, k=3)
        )
        return clew.Maze(maze.layout.with_ends(start, tuple(set(finishes))))
    return maze


def inked(scene, layers):
    """The pixels that are mostly covered by these layers alone."""
    alone = scene._replace(theme=Theme(None), layers=layers)
    return rasterise(alone)[:, :, 3] > 140


def marks_of(scene):
    """Each mark's name and layers. A door's bar is named apart, since bars meet as walls do."""
    layers = scene.layers
    for at, layer in enumerate(layers):
        if layer.role in ("start", "finish", "stairs") or isinstance(layer, Label):
            yield getattr(layer, "text", layer.role), [layer]
        elif layer.role == "key" and isinstance(layer, Area):
            yield f"key {layer.lock}", layers[at - 1 : at + 1]
        elif layer.role == "key" and isinstance(layer, Discs):
            yield f"door {layer.lock}", [layer]
            yield f"bar {layer.lock}", [layers[at - 1]]


@pytest.mark.parametrize("grid", GRIDS, ids=str)
def test_no_mark_covers_another(grid):
    for seed in range(6):
        style = Style(4, 28, 36, THEMES[["plain", "paths", "hedge"][seed % 3]])
        if seed % 2 == 0:
            style = style._replace(trail=tuple("ABCDE"))
        if seed > 2:
            style = style._replace(
                start_icon=icons.load_figure("cat"), finish_icon=icons.load_figure("square")
            )
        scene = compose(with_entrances(crowded_maze(seed, grid).layout), style, vec[i32]())
        marks = [(name, set(np.flatnonzero(inked(scene, own)))) for name, own in marks_of(scene)]
        seen = {name for name, pixels in marks if pixels}
        assert seen >= {"start", "finish", "key 0", "key 1", "key 2", *style.trail}
        for (first, pixels), (second, others) in combinations(marks, 2):
            may_meet = second.startswith("bar") and first in (
                second.replace("bar", "door"),
                *(f"bar {number}" for number in range(3)),
            )
            assert may_meet or not pixels & others, (seed, first, second)


def test_a_route_that_fetches_keys_meets_its_trail_in_order():
    for seed in range(30):
        maze = clew.generate(keys=2, seed=seed)
        scene = compose(maze.layout, Style(0, 1, 0, trail=tuple("ABCDEFG")), vec[i32]())
        texts = {tuple(each.centre): each.text for each in scene.layers if isinstance(each, Label)}
        cells = np.array([*dict.fromkeys(clew.solve(maze).indices)])
        centres = make_geometry(maze.layout.grid).get_centres(cells) + scene.origin
        assert "".join(texts.get(tuple(centre), "") for centre in centres) == "ABCDEFG"


def test_a_trail_that_fills_the_route_shares_cells_with_keys():
    maze = clew.generate(4, 3, keys=1, seed=1)
    trail = tuple(map(str, range(len(set(clew.solve(maze).cells)) - 2)))
    scene = compose(maze.layout, Style(4, 60, 0, trail=trail), vec[i32]())
    letters = [each for each in scene.layers if isinstance(each, Label)]
    assert tuple(each.text for each in letters[: len(trail)]) == trail
    locks = [each for each in scene.layers if each.role == "key"]
    assert not (inked(scene, letters) & inked(scene, locks)).any()


def test_the_arrows_of_neighbouring_ends_stay_apart():
    layout = with_entrances(clew.generate(90, 3, seed=1, start=(5, 0), finish=(6, 0)).layout)
    scene = compose(layout, Style(1, 9, 40), vec[i32]())
    arrows = [each for each in scene.layers if isinstance(each, Ink) and each.role != "wall"]
    way_in, way_out = (inked(scene, [arrow]) for arrow in arrows)
    assert way_in.any() and way_out.any() and not (way_in & way_out).any()


@pytest.mark.parametrize(
    ("name", "options"),
    [("broad", {}), ("unicode", {}), ("braille", {"dots": 4}), ("braille", {})],
)
def test_text_shows_every_letter(name, options):
    for seed in range(30):
        maze = crowded_maze(seed, {"shape": "hex"} if name == "braille" and seed % 3 else {})
        caption, *lines = maze.format(name, **options).splitlines()
        letters = Counter(filter(str.isalpha, "".join(lines) + caption * (name == "braille")))
        is_in_the_caption = name != "braille" and maze.start in maze.finishes
        assert letters == Counter("SbypBYP" + "F" * (len(maze.finishes) - is_in_the_caption))


def filled_share(image, color):
    """How much of the box round a colour's pixels is of that colour."""
    is_it = np.abs(np.asarray(image.convert("RGB"), int) - color).max(axis=2) < 50
    rows, columns = np.nonzero(is_it)
    return is_it.sum() / ((np.ptp(rows) + 1) * (np.ptp(columns) + 1))


@pytest.mark.parametrize("grid", [{}, {"shape": "hex"}, {"shape": "triangle"}, {"weave": True}])
def test_the_ends_differ_in_shape(grid):
    image = clew.generate(6, 6, seed=1, ends="random", **grid).to_image(
        style="lines", entrances=False, passage_size=60
    )
    assert filled_share(image, colors.FINISH) < 0.6 < 0.7 < filled_share(image, colors.START)


def test_a_route_in_the_same_ink_leaves_the_shapes_of_the_ends():
    maze = clew.generate(6, 6, seed=1).with_ends((1, 1), (4, 4))
    looks = {f"{role}_color": "black" for role in ("route", "start", "finish")}
    sizes = {"style": "lines", "wall_size": 4, "passage_size": 60, "margin": 0}
    plain, solved = (
        np.asarray(maze.to_image(solution=shown, **looks, **sizes)) for shown in (False, True)
    )
    for middle in (2 + 64 * place + 32 for place in (1, 4)):
        near = slice(middle - 19, middle + 19)
        assert np.array_equal(plain[near, near], solved[near, near])


@pytest.mark.parametrize("passage", [*range(3, 17), 40])
def test_the_ends_of_blocks_differ_in_shape_and_are_read_back(passage):
    maze = clew.generate(9, 7, seed=passage).with_ends((4, 4), (7, 1), (1, 5))
    sizes = {"wall_size": 2, "passage_size": passage}
    image = maze.with_ends((4, 4), (7, 1)).to_image(**sizes)
    assert filled_share(image, colors.FINISH) < 0.7 and filled_share(image, colors.START) == 1
    read = clew.loads(maze.format("png", **sizes))
    assert (read.start, set(read.finishes)) == (maze.start, set(maze.finishes))
