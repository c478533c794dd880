"""Books from a few options."""

import re
from pathlib import Path

import pypdfium2
import pytest
from pypdf import PdfReader

import clew

pytestmark = pytest.mark.filterwarnings("ignore:the book is made")


def wall_drawings(page):
    """The strokes of each maze on a page that have the walls' black, or their grey in an answer."""
    stream = page.get_contents().get_data().decode("latin-1")
    return re.findall(r"\n(?:0 g 0|0\.502 g 0\.502) G\s+[\d.]+ w ([^S]{400,})S", stream)


def test_a_book():
    title = "Ёжик & <Renée>"
    options = {"title": title, "shapes": "square,hex,triangle,circle", "seed": 1}
    puzzles = clew.save_book("book.pdf", 14, per_page=2, paper="6x9in", **options)
    pages = PdfReader("book.pdf").pages
    assert title in " ".join(pages[0].extract_text().split())
    assert (pages[0].mediabox.width, pages[0].mediabox.height) == (432, 648)
    assert len({puzzle.maze for puzzle in puzzles}) == 14
    scores = [clew.analyze(puzzle.maze).difficulty for puzzle in puzzles]
    assert scores == sorted(scores)
    assert (puzzles[0].grade, puzzles[-1].grade) == ("easy", "hard")
    asked, answered = (
        [d for page in part for d in wall_drawings(page)] for part in (pages[2:9], pages[10:])
    )
    assert len(set(asked)) == 14
    assert asked == answered
    for part in (pages[2:9], pages[10:]):
        numbers = re.findall(r"Maze (\d+)", "".join(page.extract_text() for page in part))
        assert numbers == [str(n) for n in range(1, 15)]
    clew.save_book("again.pdf", 14, per_page=2, paper="6x9in", **options)
    assert Path("again.pdf").read_bytes() == Path("book.pdf").read_bytes()


@pytest.mark.parametrize("per_page", [2, 4, 6, 12])
def test_by_default_a_book_is_as_hard_as_its_pages_allow(per_page):
    shapes = "square,hex,triangle,circle"
    puzzles = clew.save_book("book.pdf", 8, per_page=per_page, shapes=shapes, seed=1)
    assert puzzles[0].difficulty < 6.5 < 8 < puzzles[-1].difficulty


def test_margins_and_a_gutter_on_alternate_sides():
    clew.save_book("book.pdf", 4, margin="0.5in", gutter="1in", paper="letter", difficulty="easy")
    for number, page in enumerate(pypdfium2.PdfDocument("book.pdf"), 1):
        ink = page.render().to_pil().convert("L").point(lambda v: v < 250).getbbox()
        left, top, right, bottom = ink or (306, 396, 306, 396)
        assert left >= 35 + 72 * (number % 2)
        assert right <= 612 - 35 - 72 * (number % 2 == 0)
        assert (top >= 35, bottom <= 792 - 35) == (True, True)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"title": "迷路"}, r"lacks '迷' \(U\+8FF7\)"),
        ({"title": "a\x1bb"}, "lacks"),
        ({"paper": "b7"}, "paper must be"),
        ({"margin": "15"}, "such as 15mm"),
        ({"margin": "100mm"}, "too little"),
        ({"per_page": 6, "difficulty": "14-15"}, "printed too small"),
        ({"difficulty": "hard-easy"}, "easier value first: easy-hard"),
        ({"difficulty": 70}, "from 3 to 16, not 70"),
        ({"difficulty": "7-7.1"}, "at least 0.2 apart"),
        ({"shapes": "hex", "algorithm": "eller"}, "plain rectangle"),
        ({"font": __file__}, "not a TrueType or OpenType font"),
    ],
)
def test_a_book_that_cannot_be_made(options, cause):
    with pytest.raises(clew.ClewError, match=cause):
        clew.save_book("book.pdf", **{"count": 4, "seed": 1} | options)
    assert not Path("book.pdf").exists()
