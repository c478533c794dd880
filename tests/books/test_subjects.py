"""Books for children, from a subject or from pictures."""

from collections import Counter
from itertools import count
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from calling import call
from helpers import assert_refused
from measuring import check_layout, check_type_and_lines
from pypdf import PdfReader

import clew
from clew.books.casting import Caster
from clew.books.description import parse_description
from clew.books.divisions import divide_chapter
from clew.books.illustrated import landscapes
from clew.books.illustrated.painter import Painter
from clew.books.puzzles import Entry
from clew.books.subjects import SUBJECTS, load_subject
from clew.render.illustrations import emoji
from clew.render.pages.box import Box
from clew.render.pages.document import Document, Page
from clew.shapes import make_geometry

pytestmark = pytest.mark.filterwarnings("ignore:the book is made")

BARE = dict.fromkeys(
    ("title_page", "bookplate", "instructions", "certificate", "answers", "frames"), False
)


def read_pages():
    return [" ".join(page.extract_text().split()) for page in PdfReader("book.pdf").pages]


def list_recipes(**keys):
    return [
        each for chapter in parse_description(keys, None, {}).chapters for each in chapter.recipes
    ]


def cast(recipes):
    """Take each puzzle's first proposal, on a page of A4."""
    caster = Caster(count())
    for recipe in recipes:
        proposals = caster.propose_recipes(recipe, Box(0, 0, 500, 620))
        yield next(proposals)
        proposals.close()


@pytest.mark.parametrize("name", SUBJECTS)
def test_a_subject_names_real_pictures_and_no_caption_twice(name):
    subject = load_subject(name)
    journeys = [
        *{*subject.journeys, *subject.return_journeys},
        *(plate.journey for plate in subject.plates),
    ]
    names = {*subject.pictures, *subject.characters, *subject.scenery, *subject.overhead}
    assert names.union(*(journey[:2] for journey in journeys)) <= {*emoji.list_names()}
    assert len({journey.caption for journey in journeys}) == len(journeys)
    assert not any(plate.picture in plate.journey[:2] for plate in subject.plates)


@pytest.mark.parametrize("name", ["ocean", "dinosaurs"])
def test_forty_puzzles_repeat_little_and_never_on_near_pages(name, monkeypatch):
    monkeypatch.setattr("clew.books.casting.make_outline", lambda spec: spec.picture)  # it is slow
    recipes = [*cast(list_recipes(subject=name, count=40))]
    assert (recipes[0].spec.age, recipes[-1].spec.age) == (4, 8)
    pictures = [
        each.spec.picture if isinstance(each.spec.picture, str) else n
        for n, each in enumerate(recipes)
    ]
    assert max(Counter(pictures).values()) <= 3
    assert all(len({*pictures[n : n + 9]}) == 9 for n in range(32))
    assert len({each.caption for each in recipes}) >= 39
    assert (
        len({(own, *sorted(each.characters)) for own, each in zip(pictures, recipes, strict=True)})
        == 40
    )


def test_a_subject_gives_a_finished_book_that_is_fit_to_print():
    result = call("book", "--subject", "farm", "--count", "1", "--seed", "1", "-O", "book.pdf")
    assert result.returncode == 0, result.stderr
    pages = read_pages()
    assert PdfReader("book.pdf").metadata.title == "Farm Mazes"
    assert pages[1] == "This book belongs to" and pages[2].startswith("How to play")
    assert (
        pages[3]
        in Path(clew.__file__).with_name("books").joinpath("subjects/farm.toml").read_text()
    )
    assert pages[4] == "Answers" and pages[6].startswith("Well done!") and len(pages) == 8
    check_type_and_lines("book.pdf")
    check_layout("book.pdf")


def test_a_colouring_book_has_black_ink_alone():
    clew.save_book(
        "book.pdf", 1, subject="food", ink="black", paper="a5", seed=1, **BARE | {"frames": True}
    )
    check_type_and_lines("book.pdf", is_black=True)
    check_layout("book.pdf")


@pytest.mark.parametrize("size", [(540, 730), (360, 590), (540, 550)])
def test_scenery_keeps_out_of_the_maze_s_room(size):
    document, area = Document("frames"), Box(0, 0, *size)
    for number, name in enumerate(SUBJECTS[::3]):
        page = Page(document, *size)
        landscapes.draw_frame(Painter(page, False), area, load_subject(name), number)
        document.add_page(page)
    inside = landscapes.measure_inside(area)
    for page in pypdfium2.PdfDocument(document.to_bytes()):
        tones = np.asarray(page.render(grayscale=True).to_pil())
        assert tones.min() < 255
        assert (
            tones[
                round(inside.top) : round(inside.bottom), round(inside.left) : round(inside.right)
            ].min()
            == 255
        )


def test_a_picture_that_is_too_thin_is_replaced(monkeypatch):
    ocean = load_subject("ocean")
    thin, bold = (ocean.plates[0]._replace(picture=name) for name in ("sewing-needle", "red-apple"))
    for plates, shown in (((thin, bold), "red-apple"), ((thin,), "")):
        subject = ocean._replace(plates=plates)
        monkeypatch.setattr("clew.books.subject_keys.load_subject", lambda name, own=subject: own)
        monkeypatch.setattr("clew.books.casting._SHUFFLE", 1)
        (puzzle,) = clew.save_book("book.pdf", 1, subject="ocean", seed=1, **BARE)
        assert make_geometry(puzzle.maze.layout.grid).backdrop.artwork.name == shown


def test_given_keys_replace_the_subject_s():
    (own,) = cast(list_recipes(subject="farm", count=1, picture="lion", caption="Roar", age=9))
    assert (own.spec.picture, own.caption, own.spec.age, len(own.characters)) == (
        "lion",
        "Roar",
        9,
        2,
    )
    (own,) = cast(list_recipes(subject="farm", count=1, weave=True, start_icon="picture:ghost"))
    assert (own.spec.picture, own.caption, own.spec.age) == (None, "", None)
    assert "ghost" in own.characters
    assert not list_recipes(subject="farm", count=1, rule="ice")[0].is_cast


@pytest.mark.parametrize(
    ("subject", "total", "chapters"),
    [
        ("ocean", 19, [("", 19)]),
        ("ocean", 25, [("Splish, Splash!", 13), ("The Deep Blue Sea", 12)]),
        ("ocean,farm", 5, [("Under the Sea", 3), ("On the Farm", 2)]),
    ],
)
def test_subjects_divide_a_book_into_chapters(subject, total, chapters):
    book = parse_description(None, total, {"subject": subject})
    entries = [Entry(None, recipe) for recipe in book.chapters[0].recipes]
    divided = divide_chapter(book, book.chapters[0], entries)
    assert [(chapter.title, len(own)) for chapter, own in divided] == chapters


def test_other_words_bring_no_english_sentence():
    words = {"belongs_to": "Mein Buch", "maze": "Rätsel {number}"}
    clew.save_book(
        "book.pdf", 1, subject="farm", words=words, answers=False, title_page=False, seed=1
    )
    assert read_pages() == ["Mein Buch", "Rätsel 1"]
    assert "caption" in list_recipes(subject="farm", words=words, caption=True)[0].blanks


def test_pictures_take_turns_and_are_found_beside_the_description():
    Path("mine").mkdir()
    Path("mine/disc.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
        '<circle cx="4" cy="4" r="4" fill="red"/></svg>'
    )
    Path("mine/book.toml").write_text(
        'mask = "icon:cat"\n[[chapter]]\ncount = 3\nage = 5\npicture = ["lion", "disc.svg"]'
    )
    recipes = parse_description("mine/book.toml", None, {}).chapters[0].recipes
    assert [Path(each.spec.picture).name for each in recipes] == ["lion", "disc.svg", "lion"]


@pytest.mark.parametrize(
    ("keys", "flows"),
    [({}, True), ({"shape": "hex"}, False), ({"weave": True}, False), ({"rule": "one-way"}, False)],
)
def test_outlines_flow_unless_other_cells_are_needed(keys, flows):
    (recipe,) = list_recipes(mask="icon:heart", count=1, **keys)
    assert recipe.spec.cell_shape.is_flowing == flows


def test_mistakes_are_refused():
    assert_refused(call("book", "--subject", "oceans", "-O", "book.pdf"), "ocean")
    with pytest.raises(clew.OptionError, match=r"chapter 2.*subject"):
        list_recipes(chapter=[{"subject": "farm"}, {"subject": 3}])
    with pytest.raises(clew.OptionError, match=r"certificate.*needs.*subject"):
        list_recipes(certificate=True)
