"""Finished books, measured as a printer would."""

import warnings
from functools import partial
from pathlib import Path

import measuring
import numpy as np
import pypdfium2
import pytest
from calling import call
from PIL import Image
from pypdf import PdfReader

import clew
from clew.books import printing
from clew.books.options import WholeBookOptions
from clew.books.settings import BookSettings
from clew.options import make_settings

pytestmark = pytest.mark.filterwarnings("ignore:the book is made")

LONG = "The Very Long and Winding Title of a Book of Mazes, " * 3
BOOKS = {
    "usual": {"count": 7},
    "hard circles": {
        "count": 3,
        "paper": "6x9in",
        "gutter": "6mm",
        "difficulty": "hard",
        "shapes": "circle",
    },
    "small": {
        "count": 5,
        "paper": "4x6in",
        "title": LONG,
        "subtitle": LONG,
        "author": LONG,
        "ink": "black",
    },
    "one word": {
        "count": 1,
        "paper": "a5",
        "title": "W" * 200,
        "instructions": "Long words. " * 150,
    },
    "crowded": {
        "count": 26,
        "per_page": 24,
        "answers_per_page": 24,
        "paper": "letter",
        "ink": "black",
    },
    "wide": {"count": 4, "paper": "11x6in", "per_page": 2, "shapes": "hex,cairo,organic,triangle"},
    "weaves": {
        "count": 3,
        "weave": True,
        "ink": "black",
        "bleed": True,
        "blank_backs": True,
        "paper": "5x8in",
    },
    "hedges": {
        "count": 2,
        "mask": "icon:cat",
        "theme": "hedge",
        "difficulty": "easy",
        "ink": "black",
    },
    "night": {"count": 2, "theme": "night", "difficulty": "easy", "paper": "8.25x8.25in"},
    "sketch": {
        "count": 2,
        "theme": "sketch",
        "difficulty": "medium",
        "words": {"maze": "M" * 50 + "{number}"},
    },
}


@pytest.mark.parametrize("name", BOOKS)
def test_a_book_is_fit_to_print(name):
    options = BOOKS[name]
    clew.save_book("book.pdf", cover="cover.pdf", seed=1, **options)
    measuring.check_type_and_lines("book.pdf", options.get("ink") == "black")
    measuring.check_layout("book.pdf", 42)
    measuring.check_type_and_lines("cover.pdf")


def test_many_chapters_with_long_words_and_a_picture():
    Image.new("RGBA", (400, 400), (200, 30, 30, 128)).save("own.png")
    chapter = {
        "title": LONG,
        "introduction": LONG,
        "caption": LONG[:90],
        "count": 1,
        "start_icon": "own.png",
    }
    book = {"paper": "5x8in", "ink": "black", "difficulty": "5.5-6.5", "chapter": [chapter] * 16}
    clew.save_book("book.pdf", book, seed=1)
    measuring.check_type_and_lines("book.pdf", is_black=True)
    measuring.check_layout("book.pdf", 42)


def test_the_inner_margin_grows_with_the_page_count():
    def inner(count):
        clew.save_book(
            "book.pdf",
            count,
            margin="0.25in",
            paper="5x8in",
            difficulty="3-4",
            algorithm="prim",
            blank_backs=True,
            seed=1,
        )
        document = pypdfium2.PdfDocument("book.pdf")
        return len(document), min(box[0] for box in measuring.texts_of(document[2]))

    (few, narrow), (more, wider), (most, widest) = map(inner, (20, 80, 150))
    assert few <= 150 < more <= 300 < most
    assert [narrow, wider, widest] == pytest.approx([27, 36, 45], abs=2.5)


@pytest.mark.parametrize(
    ("options", "fault"),
    [
        ({"count": 3}, "it has 8 pages, but premium color needs at least 24"),
        (
            {"count": 1, "stock": "cream", "paper": "a3"},
            "not 11.69x16.54in; cream .* needs at least",
        ),
        ({"count": 24, "margin": "7mm", "gutter": "0"}, "inner margin must be at least 0.375in"),
    ],
)
def test_what_a_printer_would_refuse_is_said(options, fault):
    with pytest.warns(UserWarning, match=fault):
        clew.save_book("book.pdf", difficulty="easy", **options)


def faults_of(pages, **options):
    settings = make_settings(BookSettings, WholeBookOptions, "a book", options)
    return "; ".join(printing.find_faults(settings, printing.choose_stock(settings, pages), pages))


@pytest.mark.parametrize(
    ("paper", "most"),
    {
        "4x6in": (828, 776, 600, 828),
        "8x10in": (828, 776, 600, 828),
        "8.25x8.25in": (800, 750, 600, 800),
        "letter": (590, 550, 600, 590),
        "a4": (780, 730, None, 590),
    }.items(),
)
def test_the_page_counts_that_kdp_takes(paper, most):
    kinds = [("black", "white"), ("black", "cream"), ("color", "white"), ("color", "premium")]
    for (ink, stock), least, limit in zip(kinds, (24, 24, 72, 24), most, strict=True):
        faults = partial(faults_of, paper=paper, ink=ink, stock=stock)
        if limit is None:
            assert "not offered in A4" in faults(100)
            continue
        assert faults(least) == faults(limit) == ""
        assert faults(least - 2).endswith(f"needs at least {least}")
        assert faults(limit + 2).endswith(f"at most {limit} at this size")


@pytest.mark.parametrize("paper", ["3.9x6in", "4x5.9in", "8.6x11in", "legal", "11x8.5in"])
def test_the_sizes_that_kdp_refuses(paper):
    assert "4 to 8.5in wide and 6 to 11.69in high" in faults_of(100, paper=paper)


@pytest.mark.parametrize(
    ("flags", "inches", "thickness", "stock"),
    [
        ("--count 20", 210 / 25.4, 0.002347, "premium color"),
        ("--count 20 --ink black", 210 / 25.4, 0.002252, "black ink on white paper"),
        ("--count 34 --blank-backs --paper 6x9in", 6, 0.002252, "standard color"),
    ],
)
def test_the_usual_stock_can_print_the_book_and_is_named(flags, inches, thickness, stock):
    command = f"book -O book.pdf --cover cover.pdf --difficulty 3-4 -A prim --seed 1 {flags}"
    (said,) = call(*command.split()).stderr.splitlines()
    pages = len(PdfReader("book.pdf").pages)
    assert said.endswith(f"spine fits {pages} pages in {stock}")
    width = PdfReader("cover.pdf").pages[0].mediabox.width
    assert width == pytest.approx(72 * (2 * inches + 0.25 + pages * thickness), abs=0.02)


def test_a_book_of_enough_pages_gets_no_warning():
    with warnings.catch_warnings(action="error"):
        clew.save_book("book.pdf", 24, difficulty="easy", algorithm="prim")


@pytest.mark.parametrize("count", [1, 2, 3])
def test_no_answer_is_on_the_back_of_a_puzzle(count):
    clew.save_book("book.pdf", count, difficulty="easy")
    texts = [page.extract_text() for page in PdfReader("book.pdf").pages]
    assert next(n for n, text in enumerate(texts, 1) if text.startswith("Answers")) % 2 == 1


def test_blank_backs():
    clew.save_book("book.pdf", 3, difficulty="easy", blank_backs=True)
    texts = [page.extract_text()[:6] for page in PdfReader("book.pdf").pages]
    assert texts[2:9] == ["Maze 1", "", "Maze 2", "", "Maze 3", "", "Answer"]


def test_hard_answers_get_more_room():
    def answer_pages(difficulty):
        clew.save_book("book.pdf", 6, paper="6x9in", difficulty=difficulty, seed=1)
        return sum("Answers" in page.extract_text() for page in PdfReader("book.pdf").pages)

    assert answer_pages("easy") == 1 < answer_pages("hard")


@pytest.mark.parametrize("ink", ["color", "black"])
def test_without_colour_the_route_is_darker_than_any_wall(ink):
    clew.save_book(
        "book.pdf",
        1,
        weave=True,
        difficulty="easy",
        instructions=False,
        ink=ink,
        answers_per_page=1,
        seed=1,
    )
    tones = np.asarray(pypdfium2.PdfDocument("book.pdf")[4].render(2).to_pil().convert("L"))[
        330:-150
    ]
    route, walls = (tones < 90).sum(), ((tones > 110) & (tones < 145)).sum()
    assert 0.05 * walls < route < walls


@pytest.mark.parametrize("per_page", [1, 6, 24])
@pytest.mark.parametrize("shape", ["square", "circle"])
def test_a_named_grade_always_fits(per_page, shape):
    with warnings.catch_warnings(action="ignore"):
        puzzles = clew.save_book(
            "book.pdf", 2, paper="5x8in", difficulty="hard", shapes=shape, per_page=per_page
        )
    assert {puzzle.grade for puzzle in puzzles} == {"hard"}


def test_ends_vary_and_are_far_apart():
    mazes = [
        puzzle.maze
        for puzzle in clew.save_book("book.pdf", 20, difficulty="medium", algorithm="prim", seed=1)
    ]
    assert len({maze.start for maze in mazes}) > 15
    for maze in mazes:
        assert np.hypot(*np.subtract(maze.start, maze.finishes[0])) > 0.7 * min(
            maze.width, maze.height
        )


@pytest.mark.parametrize(
    ("count", "stock", "thickness"), [(20, "white", 0.002252), (90, "cream", 0.0025)]
)
def test_the_cover(count, stock, thickness):
    options = {"paper": "6x9in", "title": "Spine", "author": "A. Uthor", "stock": stock}
    clew.save_book(
        "book.pdf", count, cover="cover.pdf", difficulty="3-4", algorithm="prim", **options
    )
    pages = len(PdfReader("book.pdf").pages)
    (cover,) = pypdfium2.PdfDocument(Path("cover.pdf").read_bytes())
    spine = 72 * pages * thickness
    assert cover.get_size() == pytest.approx((2 * 441 + spine, 666), abs=0.01)
    texts = measuring.texts_of(cover)
    on_spine = [box for box in texts if box[2] > 441 - 18 and box[0] < 441 + spine + 18]
    assert len(on_spine) == 2 * (pages >= 80)  # the title and the author
    assert all(441 + 4.5 <= box[0] < box[2] <= 441 + spine - 4.5 for box in on_spine)
    assert all(min(box[:2]) > 27 and box[2] < 855 + spine and box[3] < 639 for box in texts)
    pixels = np.asarray(cover.render().to_pil().convert("L"))
    assert (pixels[666 - 27 - 85 : 666 - 28, 441 - 18 - 143 : 441 - 19] == 255).all()
