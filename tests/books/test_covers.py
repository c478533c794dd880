"""Covers are drawn for a few small puzzles, and measured as a printer would."""

import io
from pathlib import Path

import measuring
import numpy as np
import pypdfium2
import pytest
from calling import call
from helpers import assert_refused
from PIL import Image
from pypdf import PdfReader

import clew
from clew.books.covers import stages
from clew.books.covers.drawing import draw_cover
from clew.books.description import parse_description
from clew.books.puzzles import Entry, Puzzle
from clew.books.subjects import SUBJECTS, load_subject
from clew.render import fonts

pytestmark = pytest.mark.filterwarnings("ignore:the book is made")
MAZES = [clew.generate(width=side, height=side, seed=1) for side in (4, 5, 6)]
LONG = "The Really Big and Wonderful Book of Amazing Mazes for Clever People"
CHILD, ADULT = {"age": "4-6"}, {}
QUICK = {"count": 1, "paper": "4x6in", "seed": 1, "cover": "cover.pdf"}


def draw(pages=24, seed=1, **options):
    book = parse_description(None, len(MAZES), {"paper": "6x9in"} | options)
    recipes = [recipe for chapter in book.chapters for recipe in chapter.recipes]
    entries = [Entry(Puzzle(m, 6, "easy"), r) for m, r in zip(MAZES, recipes, strict=True)]
    return draw_cover(book, entries, pages, "white", seed, None)


def render(data, scale=1):
    return np.asarray(pypdfium2.PdfDocument(data)[0].render(scale).to_pil().convert("RGB"), int)


def check_printing(data, width, height, pages):
    Path("cover.pdf").write_bytes(data)
    measuring.check_type_and_lines("cover.pdf")
    (page,) = pypdfium2.PdfDocument(data)
    fold, spine = 9 + 72 * width, 72 * pages * 0.002252
    assert page.get_size() == pytest.approx((2 * fold + spine, 72 * height + 18), abs=0.01)
    safe = [(27, fold - 18), (fold + spine + 18, 2 * fold + spine - 27)]
    safe += [(fold + 4.5, fold + spine - 4.5)] * (pages >= 80)
    for left, low, right, high in measuring.texts_of(page):
        assert 27 < low < high < 72 * height - 9
        assert any(first <= left < right <= last for first, last in safe)
    pixels = render(data)
    assert (pixels[-27 - 85 : -28, round(fold) - 18 - 143 : round(fold) - 19] == 255).all()
    rim = np.vstack([pixels[1], pixels[-2], pixels[:, 1], pixels[:, -2]])
    assert (rim.min(axis=1) < 250).mean() > 0.8  # the ground runs into the bleed


@pytest.mark.parametrize("subject", SUBJECTS)
def test_each_subject_has_a_cover_that_is_fit_to_print(subject):
    check_printing(draw(subject=subject, age=5, title="Go", author="Ann"), 6, 9, 24)


@pytest.mark.parametrize("reader", [CHILD, ADULT])
@pytest.mark.parametrize(
    ("width", "height", "pages", "title"),
    [(5, 8, 80, LONG), (8.5, 8.5, 400, "Мой путь"), (8.5, 11, 120, "I")],
)
def test_words_keep_to_the_safe_margins(reader, width, height, pages, title):
    words = {"title": title, "subtitle": title, "author": "Jó Quigley", "blurb": f"{title}. " * 6}
    data = draw(pages, paper=f"{width}x{height}in", **words, **reader)
    check_printing(data, width, height, pages)


def test_the_age_badge_keeps_to_the_safe_margins_beside_a_wide_card():
    first, second = (render(draw(age=age, cover_maze=1, theme="rounded")) for age in (4, 5))
    rows, columns = np.nonzero((first != second).any(axis=2))
    assert rows.min() > 27 and 445 + 216 < columns.min() < columns.max() < first.shape[1] - 27


def test_a_title_in_outlines_keeps_to_the_safe_margins_too():
    first, second = (render(draw(title=each, subtitle="", **CHILD)) for each in ("Wij", "Åp gy"))
    rows, columns = np.nonzero((first != second).any(axis=2))
    assert rows.min() >= 27 and columns.max() < first.shape[1] - 27
    assert not ((columns > 441 - 18) & (columns < 445 + 18)).any()


@pytest.mark.parametrize("reader", [CHILD, ADULT])
def test_a_seed_fixes_the_bytes_and_each_option_shows(reader):
    usual = draw(**reader)
    assert draw(**reader) == usual
    changes = [{"seed": 2}, {"cover_maze": 1}, {"cover_maze": 2}, {"font": str(fonts.REGULAR)}]
    assert len({usual, *(draw(**reader, **each) for each in changes)}) == 1 + len(changes)
    pixels = render(draw(cover_color="#7a1f5c", **reader), 0.3)
    assert (pixels == (0x7A, 0x1F, 0x5C)).all(axis=2).mean() > 0.1


@pytest.mark.parametrize("reader", [CHILD, ADULT])
@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"title": "Путь"}, ""),
        ({"title": "Путь", "words": {"cover_count": "игры"}}, "игры"),
        ({"title": "Weg", "words": {"easy": "leicht"}}, ""),
    ],
)
def test_no_english_is_added(reader, options, expected, monkeypatch):
    shaped, shape_text = [], fonts.Font.shape_text
    monkeypatch.setattr(
        fonts.Font, "shape_text", lambda font, text: shaped.append(text) or shape_text(font, text)
    )
    draw(**options, **reader)
    printed = "".join(shaped).lower()
    assert expected in printed
    given = str([options["title"], *options.get("words", {}).values()]).lower()
    assert {letter for letter in printed if letter.isalpha()} <= {*given}


def test_a_subject_with_no_stage_gets_its_own_colours(monkeypatch):
    monkeypatch.delitem(stages._STAGES, "space")
    pixels = render(draw(subject="space", age=5), 0.3)
    assert (pixels == load_subject("space").palette.sky).all(axis=2).mean() > 0.05


@pytest.mark.parametrize(("name", "reader"), [("a.jpg", CHILD), ("a.png", ADULT)])
def test_a_picture_beside_the_description_fills_the_front(name, reader):
    pixels = np.full((125, 250, 3), (200, 30, 40), np.uint8)
    pixels[:, 70:180] = (20, 160, 90)  # only the middle is kept
    Path("own").mkdir()
    Image.fromarray(pixels).save(f"own/{name}")
    Path("own/book.toml").write_text(f'cover_picture = "{name}"\ndifficulty = "3-4"')
    with pytest.warns(UserWarning, match="has 20 dpi .* needs 1238 x 1875 pixels"):
        clew.save_book("book.pdf", "own/book.toml", **QUICK, **reader)
    measuring.check_type_and_lines("cover.pdf")
    front = render(Path("cover.pdf").read_bytes())[:, -296:-1]
    for edge in (front[0], front[-2], front[:-1, 0], front[:-1, -1]):
        assert abs(edge - (20, 160, 90)).max() < 8


def test_an_svg_is_drawn_at_300_dpi(recwarn):
    Path("a.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path d="M0 0H8V8z"/></svg>'
    )
    clew.save_book("book.pdf", cover_picture="a.svg", difficulty="3-4", **QUICK)
    (image,) = PdfReader("cover.pdf").pages[0]["/Resources"]["/XObject"].values()
    assert 1875 <= image["/Height"] < 1900
    assert not any("dpi" in str(each.message) for each in recwarn)


def test_a_bad_picture_is_refused_and_nothing_is_written():
    Image.new("RGB", (99, 99)).save(whole := io.BytesIO(), "PNG")
    Path("cut.png").write_bytes(whole.getvalue()[:60])
    Path("text.png").write_text("no picture")
    for name, cause in (("cut.png", "damaged"), ("text.png", "not a JPEG"), ("no.png", "no.png")):
        flags = ["--cover", "cover.pdf", "--cover-picture", name]
        assert_refused(call("book", "-O", "book.pdf", *flags), cause)
    assert_refused(call("book", "-O", "book.pdf", "--cover-color", "red"), "requires --cover")
    assert not [*Path().glob("*.pdf")]
