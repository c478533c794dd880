"""A PDF of several pages is read at the first that has a maze."""

import io
import json

import pypdf
import pytest
from calling import call
from PIL import Image, ImageDraw

import clew
from clew.frontends.studio.solving import solve
from clew.reading.pages import MOST_PAGES, find_maze_page

MAZE = clew.generate(8, 8, seed=1)
SIZE = 420, 594


def draw_page(maze=None, side=360, title=0, prose=False, **drawing):
    page = Image.new("RGB", SIZE, "white")
    pen = ImageDraw.Draw(page)
    if maze:
        page.paste(maze.to_image(style="lines", **drawing).resize((side, side)), (30, 180))
    if title:
        pen.text((30, 40), "M A Z E S", "black", font_size=title)
    if prose:
        pen.text(
            (30, 100), "Take a pencil, and find the way through each of these.\n" * 25, "black"
        )
        pen.rectangle((10, 10, 410, 584), outline="black", width=2)
    return page


def bind(first, *others):
    first.save(file := io.BytesIO(), "PDF", save_all=True, append_images=others, quality=95)
    return file.getvalue()


BLANK, PUZZLE = draw_page(), draw_page(MAZE)


def test_the_command_names_the_page_and_draws_on_it(tmp_path):
    path, solved = tmp_path / "sheets.pdf", tmp_path / "solved.png"
    path.write_bytes(bind(BLANK.resize((200, 50)), PUZZLE, draw_page(MAZE, solution=True)))
    result = call("solve", str(path), "--json", "-O", str(solved))
    answer = json.loads(result.stdout)
    assert (answer["read"]["page"], answer["steps"]) == (2, clew.solve(MAZE).steps)
    assert "page 2 is the first that has a maze" in result.stderr
    assert Image.open(solved).height > Image.open(solved).width


def test_covers_and_prose_are_skipped():
    cover = draw_page(clew.generate(6, 6, seed=2), side=180, title=50)
    assert find_maze_page(bind(cover, draw_page(prose=True), PUZZLE, BLANK)) == 3
    assert find_maze_page(bind(draw_page(MAZE, title=50), PUZZLE.rotate(180), BLANK)) == 1


def test_a_maze_of_few_cells_does_not_give_way_to_its_answer():
    maze = clew.generate(3, 3, seed=1)
    assert find_maze_page(bind(BLANK, draw_page(maze), draw_page(maze, solution=True))) == 2


def test_the_search_is_bounded():
    strip = BLANK.resize((400, 10))
    with pytest.raises(clew.ReadError, match=f"none of its first {MOST_PAGES} pages") as refusal:
        clew.loads(bind(*[strip] * MOST_PAGES, PUZZLE))
    assert "page=" not in str(refusal.value)


@pytest.mark.filterwarnings("ignore:the book is made")
def test_a_book_opens_at_its_first_puzzle(tmp_path):
    keyed, path = clew.generate(6, 6, keys=1, seed=1), tmp_path / "book.pdf"
    clew.save_book(path, {"files": [MAZE, MAZE, keyed], "per_page": 2})
    texts = [page.extract_text() for page in pypdf.PdfReader(path).pages]
    first, stored = (1 + [f"Maze {n}" in text for text in texts].index(True) for n in (1, 3))
    assert 1 < first == find_maze_page(path.read_bytes()) < stored

    clew.save_book(path, {"files": [keyed, MAZE], "per_page": 2})
    with pytest.raises(clew.ReadError, match=f"on page {first} of .* 2 mazes"):
        clew.load(path)
    assert clew.load(path, maze=1) == keyed
    assert find_maze_page(path.read_bytes().replace(b"FirstMazePage", b"OtherProperty")) == first


def test_the_studio_opens_at_that_page():
    found = solve({"maze": "x"}, {}, {"maze": bind(BLANK, PUZZLE, BLANK)})
    assert (found["page"], found["pages"]) == (2, 3)
