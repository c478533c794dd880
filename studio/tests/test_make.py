import io
import json
import shlex
import zipfile
from pathlib import Path

import numpy as np
import pypdf
import pytmx
import trimesh
from helpers import run
from PIL import Image
from playwright.sync_api import expect

import clew
from clew.frontends.studio.presets import PRESETS


def shown(studio):
    """The SVG on the page."""
    studio.settled()
    return studio.page.evaluate(
        "fetch(document.querySelector('.sheet img').src).then((found) => found.text())"
    )


def assert_is_what_its_command_makes(studio, folder):
    picture = shown(studio)
    words = shlex.split(studio.page.locator(".command code").inner_text())
    assert run(*words[1:], cwd=folder).returncode == 0
    assert Path(folder, "maze.svg").read_text().strip() == picture.strip()


def download(studio, name):
    studio.button("Download").click()
    return studio.downloaded(studio.page.locator("#downloads button", has_text=name))


def test_options_links_and_back(studio, tmp_path):
    page, first = studio.open().page, shown(studio)
    studio.assert_usable()
    studio.choose("Shape", "Hex")
    hexagons = shown(studio)
    studio.field("Algorithm").select_option("wilson")
    studio.field("Keys").fill("2")
    studio.field("Loops").fill("0.3")
    studio.choose("Theme", "Night")
    studio.button("Answer").click()
    assert_is_what_its_command_makes(studio, tmp_path)
    assert "--keys 2" in page.locator(".command").inner_text()
    last = shown(studio)
    page.reload()
    assert shown(studio) == last != hexagons != first

    studio.choose("Difficulty", "Easy")
    expect(page.locator(".facts")).to_contain_text("Easy")
    page.go_back()
    assert shown(studio) == last


def test_bad_input_is_explained_beside_its_cause(studio):
    page, good = studio.open().page, shown(studio)
    studio.field("Width").fill("9000")
    expect(page.locator("[data-name=width] [role=alert]")).to_have_text(
        "“Width” must be from 1 to 500, not 9000."
    )
    studio.choose("Theme", "Plain")
    assert shown(studio) == good
    expect(page.locator("[data-name=width] [role=alert]")).to_be_visible()
    studio.assert_usable()
    assert clew.loads(download(studio, "JSON")) == clew.generate(24, 18, seed=7)
    studio.field("Width").fill("9")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_icons_words_and_pictures(studio, tmp_path):
    page = studio.open().page
    studio.choose("Use a picture", "Outline")
    page.get_by_role("searchbox").fill("pengu")
    studio.button("penguin").click()
    assert_is_what_its_command_makes(studio, tmp_path)
    assert "mask=icon:penguin" in page.url
    studio.assert_usable()
    studio.choose("Made from", "Words")
    studio.field("Your words").fill("<b>")
    assert_is_what_its_command_makes(studio, tmp_path)
    studio.choose("Use a picture", "Hidden")
    assert_is_what_its_command_makes(studio, tmp_path)

    distances = np.hypot(*np.mgrid[-1:1:300j, -1:1:300j])
    Image.fromarray(np.uint8(255 * distances.clip(0, 1) ** 8)).save(tmp_path / "moon.png")
    studio.choose("Use a picture", "Outline")
    studio.choose("Made from", "Picture")
    studio.bring("moon.png", (tmp_path / "moon.png").read_bytes(), "image/png", "Choose a picture")
    expect(page.locator(".command")).to_contain_text("--mask moon.png")
    assert_is_what_its_command_makes(studio, tmp_path)
    studio.choose("Use a picture", "Portrait")
    assert_is_what_its_command_makes(studio, tmp_path)
    page.reload()
    expect(page.locator(".figure [role=alert]")).to_contain_text("choose 'moon.png' again")


def test_every_preset_is_what_the_command_makes(visit, tmp_path):
    studio = visit().open()
    for name in PRESETS:
        studio.page.get_by_role("link", name=name, exact=True).click()
        expect(studio.page.locator(".presets [aria-current=true]")).to_have_text(name)
        assert_is_what_its_command_makes(studio, tmp_path)


def test_other_readers_open_the_downloads(studio, tmp_path):
    studio.open("#make?width=9&height=7&seed=3&title=Für+Zoë&answer_page=yes")
    maze = clew.generate(9, 7, seed=3)
    assert json.loads(download(studio, "JSON")) == json.loads(maze.format("json"))
    assert download(studio, "SVG").decode() == maze.format("svg")
    pdf = pypdf.PdfReader(io.BytesIO(download(studio, "PDF")), strict=True)
    assert ["Für Zoë" in page.extract_text() for page in pdf.pages] == [True, True]
    png = download(studio, "PNG")
    assert Image.open(io.BytesIO(png)).width > 1200
    assert clew.solve(clew.loads(png)).cells == clew.solve(maze).cells
    zipfile.ZipFile(io.BytesIO(download(studio, "Tiled"))).extractall(tmp_path)
    tiled = pytmx.TiledMap(str(tmp_path / "maze.tmx"))
    assert (tiled.width, tiled.height) == (19, 15)
    assert Image.open(tmp_path / tiled.tilesets[0].source).width == tiled.tilesets[0].width
    for link in ("", "#make?mask=icon:heart&width=10&seed=1"):
        if link:
            studio.open(link)
        assert trimesh.load(io.BytesIO(download(studio, "STL")), "stl").is_watertight
    studio.button("Download").click()
    studio.page.locator("#downloads button", has_text="Tiled").click()
    expect(studio.page.locator(".actions [role=alert]")).to_contain_text("cannot show")


def test_printing_gives_one_page_with_the_maze_alone(studio):
    printed = studio.open().page.pdf(print_background=True)
    (page,) = pypdf.PdfReader(io.BytesIO(printed)).pages
    assert page.extract_text().strip() == ""
    assert clew.solve(clew.loads(printed)) is not None


def test_the_keyboard_alone_makes_and_downloads(visit):
    studio = visit().open()
    keyboard, page = studio.page.keyboard, studio.page

    def tab_to(locator):
        for _ in range(60):
            keyboard.press("Tab")
            if locator.evaluate("(own) => own === document.activeElement"):
                return
        raise AssertionError(locator)

    tab_to(studio.field("Square"))
    keyboard.press("ArrowRight")
    tab_to(studio.field("Width slider"))
    keyboard.press("ArrowLeft")
    width = int(studio.settled().field("Width").input_value())
    tab_to(studio.button("Download"))
    keyboard.press("Enter")
    tab_to(page.locator("#downloads button", has_text="JSON"))
    with page.expect_download() as saved:
        keyboard.press("Enter")
    maze = clew.load(saved.value.path())
    assert (maze.shape, maze.width) == ("hex", width)
