"""Flowing cells: what is drawn is the maze, and it is an ordinary maze in every other way."""

import pickle

import numpy as np
import pytest
from scipy import ndimage

import clew
from clew.core import arrays
from clew.shapes import make_geometry

KINDS = [
    {"width": 9, "height": 7},
    {"mask": "icon:heart", "age": 4},
    {"mask": "icon:rabbit", "age": 8},
    {"mask": "icon:cat", "difficulty": "easy"},
    {"mask": "icon:ghost", "width": 14, "braid": 0.5},
    {"mask": "icon:alpha-o", "height": 18},
]
PITCH, MARGIN = 24, 30


def count_loops_drawn(maze, theme):
    """Count the islands among the corridors, from pixels alone. Two that touched would add one."""
    sealed = clew.Maze(maze.layout)
    image = sealed.to_image(
        theme=theme, wall_size=3, passage_size=PITCH - 3, margin=MARGIN, entrances=False,
        passage_color="red", start_color="red", finish_color="red",
    )  # fmt: skip
    red, green, _ = np.asarray(image).astype(int).transpose(2, 0, 1)
    pieces, _ = ndimage.label(red - green > 128, np.ones((3, 3)))
    centres = make_geometry(maze.layout.grid).get_centres(arrays.list_cells(maze.layout))
    x, y = (centres * PITCH + MARGIN + 1.5).astype(int).T
    [piece] = set(pieces[y, x].tolist()) - {0}  # a path may cut a corner, and miss its centre
    return ndimage.label(pieces != piece)[1] - 1


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_corridors_touch_only_where_they_join(kind):
    maze = clew.generate(shape="flow", seed=len(str(kind)), **kind)
    found = clew.analyze(maze)
    assert (maze.shape, found.regions) == ("flow", 1)
    assert count_loops_drawn(maze, "plain") == count_loops_drawn(maze, "paths") == found.loops
    assert clew.loads(maze.format("json")) == maze == pickle.loads(pickle.dumps(maze))


def test_corridors_run_along_the_outline_and_have_no_stubs():
    maze = clew.generate(
        mask=np.hypot(*np.ogrid[-99:100, -99:100]) < 99,
        shape="flow",
        width=22,
        difficulty="medium",
        seed=1,
    )
    geometry, layout = make_geometry(maze.layout.grid), maze.layout
    links = [(a, b) for a in map(int, layout.list_cells()) for b in layout.list_linked(a)]
    ends = geometry.get_centres(np.ravel(links)).reshape(-1, 2, 2) - geometry.width / 2
    assert clew.analyze(maze).grade == "medium"
    assert (np.abs(np.diff(np.hypot(*ends.T), axis=0)) < 0.3).mean() > 0.75
    assert np.hypot(*(ends[:, 0] - ends[:, 1]).T).min() > geometry.road
    assert max(len(maze.neighbours(cell)) for cell in maze.cells()) <= 4


def test_a_large_field_has_eddies():
    maze = clew.generate(34, 34, shape="flow", seed=1)
    assert maze.is_perfect() and 0.7 < len(maze.cells()) / 34**2 < 1


def test_it_is_played_and_meshed_and_takes_rules():
    maze = clew.generate(10, 10, shape="flow", keys=1, seed=2)
    session = clew.Session(maze)
    session.act(clew.Action.SOLVE)
    for _ in range(200):
        session.tick(1)
    assert session.solved and maze.format("glb").startswith(b"glTF")
    assert len(clew.generate(8, 8, shape="flow", seed=2).format("stl")) > 1000
    assert clew.solve(clew.generate(shape="flow", rule="portals", difficulty="easy", seed=2))


def test_it_is_the_default_for_an_age_with_an_outline():
    assert clew.generate(age=5, mask="icon:heart", seed=1).shape == "flow"
    assert clew.generate(age=5, seed=1).shape == "square"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"mask": "icon:heart", "fit": False}, "cannot be turned off"),
        ({"labyrinth": True}, "few connections"),
        ({"levels": 2}, "cannot be combined with"),
        ({"width": 1, "height": 9}, "too thin"),
        ({"width": 200, "height": 200}, "limit is 20,000"),
        ({"rule": "ice"}, "needs a regular grid of squares or hexagons"),
    ],
)
def test_what_cannot_flow_is_refused(options, cause):
    with pytest.raises(clew.OptionError, match=cause):
        clew.generate(shape="flow", **options)
