"""Vector files and books, checked with other people's renderers."""

import io
import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
import resvg_py
from helpers import GRIDS, ON_ANY_GRID, named
from PIL import Image
from pypdf import PdfReader

import clew
from clew.render import colors
from clew.render.text.templates import as_text
from clew.shapes import geometry_of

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
        layout, geometry = maze.layout, geometry_of(maze.layout.grid)
        walls = ink(maze.to_image(style="lines", **LOOKS))
        cells = list(layout.present())
        for cell in cells:
            for other in cells:
                is_adjacent = cell < other and layout.grid.direction_to(cell, other) >= 0
                lines = (
                    geometry.path(np.array([cell, other])).flattened(0.01) if is_adjacent else []
                )
                if len(lines):
                    x, y = (np.linspace(lines[:, :2], lines[:, 2:], 60) * 30 + 1.5).astype(int).T
                    assert walls[y, x].any() != (other in layout.linked(cell))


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
    assert root.get("width") == "180mm"
    assert root.get("viewBox") == "0 0 716 556"
    walls = maze.tiles()
    sides = (walls[::2, 1::2], walls[1::2, ::2].T)
    runs = sum(
        np.count_nonzero(np.diff(np.pad(s, ((0, 0), (1, 0))).astype(int)) > 0) for s in sides
    )
    assert sum(path.get("d", "").count("M") for path in root.iter()) == runs


def test_numbers_as_text():
    rows = np.array([[0, -0.004, 0.05], [-12.5, 100, 1234567.891]])
    assert as_text("({} {} {})", rows, 2) == b"(0 0 0.05)(-12.5 100 1234567.89)"


def wall_drawings(page):
    """The strokes of each maze on a page that have the walls' dark colour."""
    stream = page.get_contents().get_data().decode("latin-1")
    return re.findall(r"\.078431 \.086275 \.133333 rg\s+[\d.]+ w ([^S]+)S", stream)


def test_a_book():
    title = "Ёжик & <Renée>"
    options = {"title": title, "shapes": "square,hex,triangle,circle", "seed": 1}
    puzzles = clew.save_book("book.pdf", 14, per_page=2, paper="6x9in", **options)
    pages = PdfReader("book.pdf").pages
    assert len(pages) == 1 + 7 + 3
    assert title in " ".join(pages[0].extract_text().split())
    assert (pages[0].mediabox.width, pages[0].mediabox.height) == (432, 648)
    assert len({puzzle.maze for puzzle in puzzles}) == 14
    scores = [clew.analyze(puzzle.maze).difficulty for puzzle in puzzles]
    assert scores == sorted(scores)
    assert (puzzles[0].grade, puzzles[-1].grade) == ("easy", "hard")
    asked, answered = (
        [d for page in part for d in wall_drawings(page)] for part in (pages[1:8], pages[8:])
    )
    assert len(set(asked)) == 14
    assert asked == answered
    for part in (pages[1:8], pages[8:]):
        numbers = re.findall(r"Maze (\d+)", "".join(page.extract_text() for page in part))
        assert numbers == [str(n) for n in range(1, 15)]
    fonts = [font.get_object() for page in pages for font in page["/Resources"]["/Font"].values()]
    assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts)
    clew.save_book("again.pdf", 14, per_page=2, paper="6x9in", **options)
    assert Path("again.pdf").read_bytes() == Path("book.pdf").read_bytes()


@pytest.mark.parametrize("per_page", [2, 4, 6, 12])
def test_by_default_a_book_is_as_hard_as_its_pages_allow(per_page):
    shapes = "square,hex,triangle,circle"
    puzzles = clew.save_book("book.pdf", 24, per_page=per_page, shapes=shapes, seed=1)
    assert puzzles[0].difficulty < 6.5 < 8 < puzzles[-1].difficulty


def test_margins_and_a_gutter_on_alternate_sides():
    clew.save_book("book.pdf", 4, margin="0.5in", gutter="1in", paper="letter", difficulty="easy")
    for number, page in enumerate(pypdfium2.PdfDocument("book.pdf"), 1):
        left, top, right, bottom = (
            page.render().to_pil().convert("L").point(lambda v: v < 250).getbbox()
        )
        assert left >= 35 + 72 * (number % 2)
        assert right <= 612 - 35 - 72 * (number % 2 == 0)
        assert (top >= 35, bottom <= 792 - 35) == (True, True)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"title": "迷路"}, r"lacks '迷' \(U\+8FF7\)"),
        ({"title": "a\x1bb"}, "lacks"),
        ({"title": "שלום"}, "right to left"),
        ({"paper": "b7"}, "paper must be"),
        ({"margin": "15"}, "such as 15mm"),
        ({"margin": "100mm"}, "too little"),
        ({"per_page": 6, "difficulty": "hard"}, "too fine"),
        ({"difficulty": "hard-easy"}, "highest difficulty"),
        ({"difficulty": "3-3.2", "count": 500}, "not 500 different"),
        ({"shapes": "hex", "algorithm": "eller"}, "plain rectangle"),
        ({"font": __file__}, "not a TrueType font"),
    ],
)
def test_a_book_that_cannot_be_made(options, cause):
    with pytest.raises(clew.ClewError, match=cause):
        clew.save_book("book.pdf", **{"count": 4, "seed": 1} | options)
    assert not Path("book.pdf").exists()
