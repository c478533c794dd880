"""The manual, as it is published beside the studio."""

import shlex

import pytest
from calling import call
from playwright.sync_api import expect

from tools.gallery import read_exhibits
from tools.studio.places import MANUAL, SITE


def open_sidebar(studio):
    if studio.is_phone:
        studio.page.locator(".mobile-header .nav-overlay-icon").click()


def test_a_search_finds_a_page_and_a_method(studio):
    page = studio.page
    for word, result in (("micromouse", "game engines"), ("open_wall", "clew.Maze.open_wall")):
        page.goto(studio.site + "docs/")
        open_sidebar(studio)
        page.get_by_placeholder("Search").fill(word)
        page.keyboard.press("Enter")
        page.locator("#search-results").get_by_role("link", name=result).first.click()
        expect(page.get_by_role("main")).to_contain_text(word)
    expect(page.locator(":target")).to_contain_text("open_wall(first, second)")


def test_the_studio_and_the_manual_link_to_each_other(studio):
    studio.open().page.get_by_role("link", name="Manual").click()
    expect(studio.page.get_by_role("heading", level=1)).to_contain_text("clew manual")
    studio.page.goto(studio.site + "docs/api/playing-a-game.html")
    open_sidebar(studio)
    studio.page.get_by_role("link", name="Open the studio").click()
    studio.settled()


@pytest.mark.parametrize("name", ["hedge", "words", "whale", "rule-ice"])
def test_a_gallery_picture_opens_its_maze(visit, tmp_path, name):
    (exhibit,) = (each for each in read_exhibits() if each.name == name)
    studio = visit()
    studio.page.goto(studio.site + "docs/gallery.html")
    studio.page.get_by_alt_text(exhibit.title, exact=True).click(force=True)  # a link covers it
    shown = studio.settled().page.locator(".command code")
    expect(shown).to_contain_text("--seed 5")
    for command, file in ((exhibit.command, "ours.svg"), (shown.text_content(), "shown.svg")):
        call(*shlex.split(command)[1:-1], tmp_path / file)
    assert (tmp_path / "ours.svg").read_bytes() == (tmp_path / "shown.svg").read_bytes()


def test_no_page_is_wider_than_a_phone_or_loads_from_another_host(visit, site):
    page = visit("phone").page  # `visit` checks the hosts
    for path in sorted(MANUAL.rglob("*.html")):
        page.goto(site + path.relative_to(SITE).as_posix())
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path.name


def test_the_offline_copy_leaves_the_manual_out():
    assert "docs/" not in (SITE / "offline.js").read_text("utf-8")
