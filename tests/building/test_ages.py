"""Mazes for an age or a path width, measured on the printed page and as graphs."""

import io
import pickle
import re
from itertools import pairwise

import networkx as nx
import numpy as np
import pypdfium2
import pytest
from asking import ask
from helpers import run
from PIL import Image
from scipy import ndimage, spatial

import clew
from clew.building.ages import make_page_builder
from clew.building.spec import make_spec
from clew.render.style import Style
from clew.render.theme import THEMES

DOTS = 3  # in a millimetre
SHEET = {"title": "Help the cat", "name_line": True, "start_icon": "cat", "finish_icon": "fish"}
# For each age: the millimetres, the fewest and most decisions, and the deepest wrong way.
PROMISES = {3: (15, 1, 2, 4), 4: (12, 2, 4, 6), 5: (10, 4, 7, 8), 8: (6, 13, 36, 32)}
SHAPES = ["square", "hex", "triangle", "circle", "octagon", "cairo", "organic"]


def print_page(pdf, mode="L"):
    page = pypdfium2.PdfDocument(pdf)[0]
    return np.asarray(page.render(DOTS * 25.4 / 72).to_pil().convert(mode))


def measure_narrowest(greys):
    """The route and its entrances part the walls in two. Measure the gap between the halves."""
    is_wall = greys < 100
    labels, _ = ndimage.label(is_wall, np.ones((3, 3)))
    is_edge = is_wall & ~np.all(
        [np.roll(is_wall, by, axis) for by in (1, -1) for axis in (0, 1)], 0
    )
    places, owners = np.argwhere(is_edge), labels[is_edge]
    one, other = (places[owners == each] for each in np.argsort(-np.bincount(owners))[:2])
    return (spatial.KDTree(one).query(other, distance_upper_bound=30 * DOTS)[0].min() - 1) / DOTS


def list_wrong_ways(maze):
    """Return the depth of the wrong ways at each cell of the route that has any."""
    graph = maze.to_networkx()
    assert nx.is_tree(graph)
    route = nx.shortest_path(graph, maze.start, maze.finishes[0])
    graph.remove_edges_from(pairwise(route))
    depths = {cell: max(nx.shortest_path_length(graph, cell).values()) for cell in route}
    return {cell: depth for cell, depth in depths.items() if depth}


@pytest.mark.parametrize(
    ("options", "least"),
    [({"age": age}, PROMISES[age][0]) for age in PROMISES]
    + [({"age": 4, "shape": shape}, 12) for shape in SHAPES[1:]]
    + [({"age": 4, "sheet": {"theme": theme}}, 12) for theme in ("rounded", "sketch", "hedge")]
    + [
        ({"age": 3, "mask": "icon:cat", "sheet": SHEET}, 15),
        ({"age": 5, "mask": "icon:heart", "shape": "cairo"}, 10),
        ({"age": 5, "mask": "icon:heart", "shape": "square"}, 10),
        ({"age": 5, "mask": "icon:fish", "sheet": {"paper": "a5"}}, 10),
        ({"age": 4, "sheet": {**SHEET, "paper": "a5", "wall_size": 9}}, 12),
        ({"age": 5, "text": "HI"}, 10),
        ({"age": 4, "mask": "icon:heart", "shape": "triangle", "sheet": {"theme": "sketch"}}, 12),
        ({"age": 4, "path_width": "9mm"}, 9),
        ({"path_width": "8mm", "algorithm": "prim"}, 8),
        ({"path_width": "8mm", "difficulty": "hard"}, 8),
    ],
    ids=str,
)
def test_a_printed_maze_keeps_the_promises_of_its_age(options, least):
    maze = clew.generate(seed=len(str(options)), **options)
    if "age" in options:
        _, fewest, most, deepest = PROMISES[options["age"]]
        ways = list_wrong_ways(maze)
        if maze.shape == "flow":  # its width counts all cells, and a small outline has few
            fewest = min(fewest, max(maze.width // 20, 2))
        assert fewest <= len(ways.keys() - {*maze.finishes}) <= most
        assert max(ways.values()) <= deepest
    pixels = print_page(maze.format("pdf", start_color="silver", finish_color="silver"))
    is_uneven = options.get("shape") == "organic" or "mask" in options
    assert least - 0.5 <= measure_narrowest(pixels) <= least * (2.3 if is_uneven else 1.25)
    ink = np.argwhere(pixels[::DOTS, ::DOTS] < 230) * DOTS
    spare = np.array([ink.min(axis=0), pixels.shape[:2] - ink.max(axis=0)]) / DOTS
    assert spare.min() > 9  # a printer needs its margin
    assert (1 - spare.sum(axis=0) * DOTS / pixels.shape[:2]).max() > 0.75


def test_roads_have_their_width_in_print():
    maze = clew.generate(age=4, seed=1, sheet={"theme": "paths"})
    floor = THEMES["paths"].floor
    pixels = print_page(maze.format("pdf", start_color=floor, finish_color=floor), "RGB")
    room = ndimage.distance_transform_edt(abs(pixels[..., 2] - np.int16(floor[2])) < 20) / DOTS
    assert ndimage.label(room > 5.6, np.ones((3, 3)))[1] == 1
    assert (room > 6.6).sum() < (room > 5.6).sum() / 5  # only bends and forks are wider


def test_older_children_get_more_real_forks():
    forks = [clew.analyze(clew.generate(age=age, seed=1)).forks for age in (4, 7, 9, 12)]
    assert forks[0] == 0
    assert all(fewer < more for fewer, more in pairwise(forks))


def test_one_maze_has_the_same_width_on_a4_on_letter_and_in_pictures():
    maze = pickle.loads(pickle.dumps(clew.generate(age=4, seed=2)))
    assert measure_narrowest(print_page(maze.format("pdf", paper="letter"))) == pytest.approx(
        12, abs=0.5
    )
    image = Image.open(io.BytesIO(maze.format("png", dpi=DOTS * 25.4)))
    assert measure_narrowest(np.asarray(image.convert("L"))) == pytest.approx(12, abs=0.5)
    size = re.search(r'width="([\d.]+)mm" height="([\d.]+)mm"', maze.format("svg")).groups()
    assert [*map(float, size)] == pytest.approx([side / DOTS for side in image.size], abs=0.5)
    assert image.width / DOTS < 191


def test_icons_are_in_proportion_to_the_maze():
    for age, shape in ((3, "hex"), (9, "square")):
        maze = clew.generate(age=age, shape=shape, seed=1, sheet={"finish_icon": "heart"})
        ink = print_page(maze.format("pdf", finish_color="#646464")) == 100
        labels, _ = ndimage.label(ink)
        heart = np.argwhere(labels == np.bincount(labels[ink]).argmax())
        assert 18 < np.ptp(heart, axis=0).max() / DOTS < 36


def test_a_page_that_would_make_paths_finer_is_refused():
    maze = clew.generate(age=4, seed=1)
    for options in ({"paper": "a5"}, SHEET, {"theme": "paths"}):
        with pytest.raises(clew.OptionError, match=r"does not fit .* 12mm.*sheet"):
            maze.format("pdf", **options)


def test_a_room_and_a_fractional_age_make_a_builder():
    spec, style = make_spec({}), Style(4, 28, 0, is_to_scale=True)
    builders = [make_page_builder(spec._replace(age=a), (400, 500), style) for a in (4, 4.5, 5)]
    assert builders[0].extent.cells < builders[1].extent.cells < builders[2].extent.cells
    again = pickle.loads(pickle.dumps(builders[1]))
    assert clew.Maze(again.build(7)) == clew.Maze(builders[1].build(7))


def test_the_command_the_studio_and_the_library_make_one_maze(tmp_path):
    maze = clew.generate(age=4, seed=3, keys=1, sheet={"paper": "a5", "title": "Hi"})
    values = {"age": "4", "seed": "3", "keys": "1", "paper": "a5", "title": "Hi"}
    assert ask("download", values=values, format="pdf")["result"]["content"] == maze.format("pdf")
    assert run(*ask("make", values=values)["result"]["command"].split()[1:]).returncode == 0
    assert (tmp_path / "maze.pdf").read_bytes() == maze.format("pdf")
    assert clew.load("maze.pdf").neighbours(maze.start) == maze.neighbours(maze.start)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"age": 4, "width": 9}, "the page size decides"),
        ({"age": 3, "keys": 3}, "at most 2 keys"),
        ({"age": 2}, "from 3 to 12"),
        ({"path_width": 8}, "such as 15mm"),
        ({"age": 4, "difficulty": "hard"}, "use path_width"),
        ({"age": 4, "algorithm": "prim"}, "use path_width"),
        ({"age": 4, "mask": "icon:cat", "fit": False}, "always cuts"),
        ({"age": 4, "sheet": {"print_width": "5cm"}}, "leave out print_width"),
        ({"age": 4, "sheet": {"papper": "a5"}}, "not take the option papper"),
        ({"sheet": {"paper": "a5"}}, "requires age or path_width"),
        ({"age": 3, "sheet": {"paper": "2x2in"}}, "too small .* 15mm"),
        ({"age": 3, "text": "Al", "sheet": {"paper": "3x3in"}}, "too small .* higher age"),
        ({"path_width": "50mm", "mask": "icon:cat"}, "cat is too thin .* smaller path_width"),
        ({"path_width": "30mm", "difficulty": "hard"}, "no hard maze of this kind was found"),
    ],
    ids=str,
)
def test_what_cannot_be_met_is_refused(options, cause):
    with pytest.raises(clew.OptionError) as error:
        clew.generate(seed=1, **options)
    assert re.search(cause, str(error.value).replace("`", ""))
