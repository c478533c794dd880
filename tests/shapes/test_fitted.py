"""Cells cut to outlines and to photographs, checked against their own drawings."""

import json
import pickle
import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import surveying
import tilings
from calling import call
from helpers import assert_refused, photograph, run, survives
from PIL import Image, ImageFilter
from scipy import ndimage

import clew
from clew.render import icons
from clew.shapes import SHAPES, make_geometry

BARE = {"margin": 0, "start_color": "white", "finish_color": "white"}
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{}</svg>'


def is_wall(maze, **options):
    return np.asarray(maze.to_image(**BARE | options).convert("L")) < 128


def pixels_of(points):
    return tuple((points * 32 + 2).astype(int).T[::-1])


def floor_of(maze):
    """The region that the start is in, when the entrances are shut."""
    regions = ndimage.label(~is_wall(maze, entrances=False))[0]
    return (
        regions == regions[pixels_of(make_geometry(maze.layout.grid).get_centre(maze.layout.start))]
    )


@pytest.mark.parametrize("case", surveying.cases(2, 15), ids=str)
def test_the_solver_of_pictures_finds_the_same_route(case):
    assert surveying.verdict(case) == "true"


@pytest.mark.parametrize("shape", SHAPES)
def test_every_tiling_is_cut_to_a_true_drawing(shape):
    """Each passage is wide and clear; shutting one parts the floor just as it parts the maze."""
    source = random.Random(shape)
    for icon in source.sample(clew.icons(), 4):
        maze = clew.generate(mask=f"icon:{icon}", shape=shape, seed=source.getrandbits(32))
        assert maze.is_perfect()
        layout, geometry = maze.layout, make_geometry(maze.layout.grid)
        cells = np.array(list(layout.list_cells()))
        assert floor_of(maze)[pixels_of(geometry.get_centres(cells))].all()
        pairs = np.array([(a, b) for a in cells for b in layout.list_linked(a) if a < b])
        lines = np.vstack(
            [geometry.make_route_line(pair).lines for pair in pairs[:: len(pairs) // 60]]
        )
        walls, (y, x) = is_wall(maze), pixels_of(np.linspace(lines[:, :2], lines[:, 2:], 20))
        assert not any(walls[y + dy, x + dx].any() for dy in (-1, 0, 1) for dx in (-1, 0, 1))

        route = clew.solve(maze).cells
        shut = maze.close_wall(*route[len(route) // 2 :][:2])
        reached = clew.distances(shut).ravel() >= 0
        assert np.array_equal(floor_of(shut)[pixels_of(geometry.get_centres(cells))], reached)


@pytest.mark.parametrize("icon", ["cat", "heart", "rabbit", "skull"])
def test_the_floor_is_the_icon_with_its_holes(icon):
    maze = clew.generate(mask=f"icon:{icon}", seed=1)
    floor = ndimage.binary_closing(np.pad(floor_of(maze), 9), iterations=3)[11:-11, 11:-11]
    face = icons.load_figure(icon)
    own = Image.fromarray(face.rasterise(400 / face.size.max(), 0)).resize(floor.shape[::-1])
    assert np.mean(floor != (np.asarray(own) > 127)) < 0.04


@pytest.mark.parametrize("seed", range(5))
def test_the_ends_are_far_apart_and_open_to_the_outside(seed):
    maze = clew.generate(mask="icon:record-circle", seed=seed)
    geometry = make_geometry(maze.layout.grid)
    ends = geometry.get_centres(np.array([maze.layout.start, *maze.layout.finishes]))
    assert np.hypot(*(ends[0] - ends[1])) > 0.7 * geometry.width
    route = clew.solve(maze).cells
    regions = ndimage.label(~np.pad(is_wall(maze.close_wall(*route[5:7])), 1))[0]
    assert (regions[1:, 1:][pixels_of(ends)] == regions[0, 0]).all()


@pytest.mark.parametrize("icon", ["triangle", "hexagon"])
def test_triangles_fill_their_own_outlines_exactly(icon):
    areas = (
        clew.generate(mask=f"icon:{icon}", shape="triangle", seed=1)
        .layout.grid.get_origin()
        .measure_areas()
    )
    assert np.ptp(areas) < 0.01


@pytest.mark.parametrize("icon", ["triangle", "hexagon"])
def test_hexagons_line_up_with_them(icon):
    areas = (
        clew.generate(mask=f"icon:{icon}", shape="hex", seed=1)
        .layout.grid.get_origin()
        .measure_areas()
    )
    assert len(np.unique(areas.round(1))) <= 3  # whole cells, those at a side, those in a corner


def test_a_tiling_of_your_own_is_cut_too():
    maze = clew.generate(mask="icon:heart", shape=clew.Tiling(tilings.bricks(14, 24)), seed=1)
    assert (maze.shape, maze.is_perfect()) == ("fitted", True)


def test_sizes():
    counts = [
        len(clew.generate(mask="icon:heart", difficulty=grade, seed=1).cells())
        for grade in ("easy", "medium", "hard")
    ]
    assert counts[0] * 1.5 < counts[1] < counts[2] / 1.5
    assert make_geometry(clew.generate(30, mask="icon:cat").layout.grid).width == pytest.approx(
        30, abs=0.1
    )


def test_svg_is_fitted_with_its_strokes_and_white_holes():
    drawing = '<circle cx="50" cy="50" r="40"/><circle cx="50" cy="50" r="15" fill="#fff"/>'
    Path("disc.svg").write_text(SVG.format(drawing))
    Path("ring.svg").write_text(
        SVG.format('<circle cx="50" cy="50" r="27.5" fill="none" stroke="red" stroke-width="25"/>')
    )
    for name in ("disc.svg", "ring.svg"):
        maze = clew.generate(32, mask=name, seed=1)
        area = maze.layout.grid.get_origin().measure_areas().sum()
        assert area == pytest.approx(np.pi * (16**2 - 6**2), rel=0.02)


def test_other_masks_are_fitted_only_on_request():
    ring = np.hypot(*np.mgrid[-9:10, -9:10]) < 9.5
    assert clew.generate(mask=ring).shape == clew.generate(text="A").shape == "square"
    assert clew.generate(mask=ring, fit=True).shape == "fitted"
    assert clew.generate(text="A", fit=True).shape == "flow"
    assert clew.generate(mask="icon:cat", fit=False).shape == "square"
    assert clew.generate(mask="icon:cat", weave=True).layout.grid.list_crossings()


@pytest.mark.parametrize("fit", [False, True])
def test_words_wrap_and_break(fit):
    def aspect(text):
        geometry = make_geometry(clew.generate(text=text, fit=fit, seed=1).layout.grid)
        return geometry.width / geometry.height

    assert 1 < aspect("Happy Birthday Sophie") < 2
    assert aspect("HI\nHO") == aspect("HI\r\nHO") == aspect(r"HI\nHO") < 1.2 < aspect("HI HO")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--mask icon:rabit", "did you mean rabbit"),
        ("--mask icon:spider-web -W 8", "too thin to hold a maze"),
        ("--mask icon:cat -W 5000", "the limit is 200,000"),
        ("--mask icon:cat --fit --levels 2", "--fit cannot be combined with --levels"),
        ("--fit", "--fit requires --mask, --picture or --text"),
        ("--mask icon:cat -A eller", "plain rectangle"),
        ("--portrait nowhere.jpg", "nowhere.jpg"),
        ("--portrait a.jpg --shape hex", "--portrait cannot be combined with --shape"),
    ],
)
def test_refusals(arguments, cause):
    assert_refused(call("generate", *arguments.split()), cause)


def test_the_search_for_icons():
    assert len(clew.icons()) > 7000
    assert run("icons", "Cat").stdout.split()[0] == "cat"
    assert "teddy-bear" in clew.icons("bear teddy")
    assert_refused(run("icons", "elefant"), "did you mean elephant")


@pytest.mark.parametrize("options", [{"mask": "icon:owl"}, {"portrait": photograph(), "width": 20}])
def test_json_and_pickles_hold_it_whole(options):
    maze = clew.generate(seed=1, **options)
    for again in (clew.loads(maze.format("json")), pickle.loads(pickle.dumps(maze))):
        assert again == maze
        assert again.format("svg", solution=True) == maze.format("svg", solution=True)


def test_damaged_cells_are_refused_or_sound():
    text = clew.generate(5, mask="icon:heart", seed=1).format("json")
    source = random.Random(1)
    for _ in range(150):
        fields = json.loads(text)
        row = source.choice(fields[source.choice(["cells", "corners"])])
        row[source.randrange(len(row))] = source.choice(
            [-2, -1, 0, 1, 3, 15, 16, 10**12, 0.5, None]
        )
        survives(json.dumps(fields))


@pytest.mark.parametrize("seed", range(2))
def test_a_portrait_is_the_photograph_and_a_maze(seed):
    photo = Image.fromarray(photograph())
    photo.save("photo.jpg")
    maze = clew.generate(50, portrait="photo.jpg", seed=seed)
    assert maze.is_perfect()
    assert len(maze.cells()) == pytest.approx(50 * 62.5, rel=0.1)
    drawn = maze.to_image(**BARE).convert("L").resize(photo.size, Image.Resampling.BOX)
    blurred = np.asarray(drawn.filter(ImageFilter.GaussianBlur(5)))
    assert np.corrcoef(blurred.ravel(), photograph().ravel())[0, 1] > 0.85

    centres = make_geometry(maze.layout.grid).get_centres(np.array(list(maze.layout.list_cells())))
    shut = maze.close_wall(*clew.solve(maze).cells[40:42])
    assert np.array_equal(floor_of(shut)[pixels_of(centres)], clew.distances(shut).ravel() >= 0)


def test_a_batch_knows_its_outline():
    clew.save_batch("data", 2, mask="icon:heart", seed=1, format="json")
    assert len({clew.load(path) for path in Path("data").glob("*[0-9].json")}) == 2
    with pytest.raises(clew.ClewError):
        clew.save_batch("data", 3, mask="icon:star", seed=1, format="json")


def test_none_of_it_needs_pillow():
    script = """
import sys
sys.modules["PIL"] = None
import clew, numpy
for options in (
    {"mask": "icon:cat"},
    {"mask": "icon:cat", "fit": False},
    {"text": "Hi", "fit": True},
    {"reveal": "Hi"},
    {"portrait": numpy.eye(9), "width": 12},
):
    for name in ("svg", "pdf", "png"):
        clew.generate(**options).format(name, theme="hedge", wall_color="navy", start_icon="bee")
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_few_clear_pixels_do_not_make_a_picture_all_inside():
    picture = Image.new("RGBA", (40, 40), "white")
    picture.paste("black", (5, 5, 15, 35))
    picture.putpixel((0, 0), (0, 0, 0, 0))
    picture.save("bar.png")
    assert len(clew.generate(mask="bar.png").cells()) == 300
