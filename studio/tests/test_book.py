import io
import re

import pypdf
import pytest
from playwright.sync_api import expect

import clew


def test_a_book_and_its_cover(studio, tmp_path):
    page = studio.page
    page.goto(studio.site + "#book")
    place = studio.field("Title").bounding_box()
    expect(page.get_by_alt_text("Page 1")).to_be_visible()
    assert studio.settled().field("Title").bounding_box() == place
    studio.type("Title", "Mazes for <Zoë>")
    studio.type("Puzzles", "9")
    studio.choose("Shapes", "Hex")
    expect(page.locator(".facts")).to_contain_text("9 puzzles")
    studio.settled().assert_usable()
    book, cover = (
        pypdf.PdfReader(io.BytesIO(studio.downloaded(studio.button(name))), strict=True)
        for name in ("Book", "Cover")
    )
    options = {"title": "Mazes for <Zoë>", "shapes": "square,circle", "paper": "6x9in", "seed": 1}
    with pytest.warns(UserWarning, match="needs at least"):
        clew.save_book(tmp_path / "own.pdf", 9, **options)
    expect(page.get_by_text("needs at least")).to_be_visible()
    own = pypdf.PdfReader(tmp_path / "own.pdf")
    assert [each.get_contents().get_data() for each in book.pages] == [
        each.get_contents().get_data() for each in own.pages
    ]
    assert "<Zoë>" in cover.pages[0].extract_text()
    studio.button("Later pages").click()
    expect(page.get_by_alt_text("Page 7")).to_have_js_property("naturalHeight", 640)
    studio.type("Author", "Li 漢")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    expect(page.locator("[data-name=author]")).to_contain_text("The font lacks '漢'")
    expect(page.get_by_alt_text("The cover")).to_be_visible()
    expect(studio.button("Book")).to_be_disabled()
    expect(studio.button("Cover")).to_be_disabled()
    page.get_by_role("link", name="Learn").click()
    page.get_by_role("link", name="Book").click()
    expect(studio.field("Author")).to_have_value("Li 漢")


def test_long_work_shows_its_progress_and_can_be_cancelled(studio):
    page = studio.page
    page.goto(studio.site + "#book?count=200&mask=cat,rabbit&seed=1")
    expect(page.locator("progress[value]")).to_be_visible()
    with page.expect_worker():
        studio.button("Cancel").click()
        expect(page.locator(".facts")).to_have_text("Cancelled")
    studio.type("Puzzles", "2")
    expect(page.locator(".facts")).to_contain_text("2 puzzles")


def test_a_subject_and_a_class_list(visit):
    studio = visit().open("#book?count=2&title=My Book of Mazes&shapes=hex&seed=1")
    page = studio.page
    studio.field("Farm").click()
    expect(page).to_have_url(re.compile(r"#book\?count=2&seed=1&subject=farm$"))
    pupils = {"name": "class.csv", "mimeType": "text/csv", "buffer": b"Name\nAva\nLeo\nMia\n"}
    studio.field("Class list").set_input_files(pupils)
    expect(page.locator(".facts")).to_contain_text("3 puzzles")
    expect(page.get_by_alt_text("The cover")).to_be_visible()
    book = pypdf.PdfReader(io.BytesIO(studio.settled().downloaded(studio.button("Book"))))
    assert "Mia" in "".join(each.extract_text() for each in book.pages)
