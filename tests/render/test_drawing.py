"""Vector files, checked with other people's renderers."""

import io
import subprocess
import zlib
from decimal import Decimal
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
import resvg_py
from helpers import GRIDS, ON_ANY_GRID, named
from PIL import Image

import clew
from clew.core import arrays
from clew.core.ends import with_entrances
from clew.render import colors
from clew.render.text.templates import format_rows
from clew.shapes import make_geometry

LOOKS = {"wall_size": 3, "passage_size": 27, "margin": 0, "entrances": False}


def ink(image):
    return np.asarray(image.convert("RGB")).max(axis=2) < 110


@pytest.mark.parametrize(
    "grid", [*GRIDS, {"mask": [[1, 1, 0], [0, 1, 1]], "shape": "hex"}], ids=named
)
@pytest.mark.parametrize("variant", ON_ANY_GRID, ids=named)
def test_drawn_walls_agree_with_the_passages(variant, grid):
    for seed, size in enumerate([(2, 1), (3, 2), (6, 5)]):
        maze = clew.generate(*size, seed=seed, braid=seed / 4, **variant, **grid)
        layout, geometry = maze.layout, make_geometry(maze.layout.grid)
        walls = ink(maze.to_image(style="lines", **LOOKS))
        cells = list(layout.list_cells())
        for cell in cells:
            for other in cells:
                is_adjacent = cell < other and layout.grid.find_direction(cell, other) >= 0
                lines = (
                    geometry.make_route_line(np.array([cell, other])).flatten(0.01)
                    if is_adjacent
                    else []
                )
                if len(lines):
                    x, y = (np.linspace(lines[:, :2], lines[:, 2:], 60) * 30 + 1.5).astype(int).T
                    assert walls[y, x].any() != (other in layout.list_linked(cell))


@pytest.mark.parametrize("grid", GRIDS, ids=named)
def test_no_drawn_route_touches_a_wall(grid):
    for seed in range(6):
        maze = clew.generate(9, 8, seed=seed, **grid)
        solved = np.asarray(maze.to_image(style="lines", solution=True))
        route = (solved == colors.ROUTE).all(axis=2)
        assert route.sum() > 40 * clew.solve(maze).steps
        assert np.array_equal(ink(Image.fromarray(solved)), ink(maze.to_image(style="lines")))
        for shift in [(0, 2), (2, 0), (0, -2), (-2, 0)]:
            assert not (np.roll(route, shift, (0, 1)) & ink(Image.fromarray(solved))).any()


def differing_share(first, second):
    first, second = (np.asarray(image.convert("RGB"), int) for image in (first, second))
    height, width, _ = np.minimum(first.shape, second.shape)
    return (np.abs(first[:height, :width] - second[:height, :width]).max(axis=2) > 100).mean()


@pytest.mark.parametrize("grid", GRIDS, ids=named)
def test_svg_renders_alike_in_two_renderers_and_as_the_png(grid, needs):

    needs("rsvg-convert")
    maze, options = (
        clew.generate(8, 7, seed=1, **grid),
        {"solution": True, "color_by_distance": True},
    )
    svg = maze.format("svg", **options)
    first = Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=svg))))
    second = Image.open(io.BytesIO(subprocess.check_output(["rsvg-convert"], input=svg.encode())))
    assert differing_share(first, second) < 0.005
    assert differing_share(first, maze.to_image(style="lines", **options)) < 0.005


@pytest.mark.parametrize("grid", GRIDS, ids=named)
def test_pdf_shows_the_same_walls(grid):
    maze = clew.generate(8, 7, seed=1, **grid)
    page = pypdfium2.PdfDocument(maze.format("pdf"))[0].render(scale=1.5).to_pil()
    shown, expected = (
        Image.fromarray(ink(image)) for image in (page, maze.to_image(style="lines"))
    )
    shown, expected = (image.crop(image.getbbox()) for image in (shown, expected))
    assert differing_share(shown.resize(expected.size), expected) < 0.04


def test_collinear_walls_merge_and_units_are_real():
    maze = clew.generate(20, 15, seed=1)
    root = ElementTree.fromstring(maze.format("svg", entrances=False, print_width="18cm"))
    assert float(root.get("width").removesuffix("mm")) * (20 * 32 + 4) / 716 == pytest.approx(
        180, 1e-5
    )
    assert root.get("viewBox") == "0 0 716 556"
    walls = maze.tiles()
    sides = (walls[::2, 1::2], walls[1::2, ::2].T)
    runs = sum(
        np.count_nonzero(np.diff(np.pad(s, ((0, 0), (1, 0))).astype(int)) > 0) for s in sides
    )
    strokes = [stroke for path in root.iter() for stroke in path.get("d", "").split("M")[1:]]
    assert sum(len(stroke.split()) // 2 - 1 for stroke in strokes) == runs


def test_numbers_as_text():
    rows = np.array([[0, -0.004, 0.05], [-12.5, 100, 1234567.891]])
    assert format_rows("({} {} {})", rows, 2) == b"(0 0 0.05)(-12.5 100 1234567.89)"


@pytest.mark.parametrize("decimals", range(9))
def test_numbers_of_any_length_are_spelled_as_python_spells_them(decimals):
    source = np.random.default_rng(decimals)
    scaled = source.integers(-(10**14), 10**14, 17_000) // 10 ** source.integers(15, size=17_000)
    scaled *= 10 ** source.integers(2, size=len(scaled))
    spelled = [f"{Decimal(each).scaleb(-decimals).normalize():f}" for each in scaled.tolist()]
    template, letters = "a longer piece of text {},{}", b"xy" * 4250
    rows = zip(spelled[::2], spelled[1::2], letters.decode(), strict=True)
    expected = "".join(template.format(x, y) + letter for x, y, letter in rows)
    assert format_rows(template, scaled / 10**decimals, decimals, letters).decode() == expected


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"wall_size": 1, "passage_size": 1, "margin": 0},
        {"color_by_distance": True},
        {"passage_size": 90},
    ],
)
def test_a_png_of_blocks_is_the_image_and_has_the_right_checksum(options):
    maze = clew.generate(11, 7, seed=1)
    png = maze.format("png", entrances=True, **options)
    assert Image.open(io.BytesIO(png)).convert("RGB") == maze.to_image(entrances=True, **options)
    assert zlib.decompress(png[png.index(b"IDAT") + 4 : -16])


def test_the_runs_of_a_square_grid_are_its_walls_merged():
    for kind in ({}, {"braid": 1, "rooms": 2}, {"mask": "icon:ghost", "fit": False}):
        layout = with_entrances(clew.generate(15, 14, seed=1, **kind).layout)
        geometry, cells = make_geometry(layout.grid), arrays.list_cells(layout)
        found = (
            geometry.make_merged_walls(layout, cells, True),
            geometry.make_walls(layout, cells).merge(),
        )
        assert sorted(found[0].lines.tolist()) == sorted(found[1].lines.tolist())
