import io
import json
import re
import shlex
import zipfile
from pathlib import Path

import numpy as np
import pypdf
import pytmx
import trimesh
from font_making import save_font
from helpers import run
from PIL import Image
from playwright.sync_api import expect

import clew
from clew.frontends.studio.presets import PRESETS, RULE_PRESETS
from clew.render.raster import vector_files

CLASSIC = f"#make?{PRESETS['Classic']}"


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
    if words[-1] == "maze.pdf":
        assert Path(folder, "maze.pdf").read_bytes() == download(studio, "PDF")
    else:
        assert Path(folder, "maze.svg").read_text().strip() == picture.strip()


def download(studio, name):
    studio.button("Download").click()
    return studio.downloaded(studio.page.locator("#downloads button", has_text=name))


def test_options_links_and_back(studio, tmp_path):
    page, first = studio.open(CLASSIC).page, shown(studio)
    studio.assert_usable()
    studio.choose("Shape", "Hex")
    hexagons = shown(studio)
    studio.field("Algorithm").select_option("wilson")
    studio.type("Keys", "2")
    studio.type("Loops", "0.35")
    studio.choose("Theme", "Night")
    studio.button("Answer").click()
    assert_is_what_its_command_makes(studio, tmp_path)
    assert "--braid 0.35 --keys 2" in page.locator(".command").inner_text()
    last = shown(studio)
    page.reload()
    assert shown(studio) == last != hexagons != first

    studio.choose("Difficulty", "Easy")
    expect(page.locator(".facts")).to_contain_text("Easy")
    page.go_back()
    assert shown(studio) == last


def test_a_refused_value_restores_the_maze_that_was_asked_for(studio):
    page = studio.open(CLASSIC).page
    studio.type("Width", "12")
    good = shown(studio)
    page.keyboard.press("ControlOrMeta+a")
    for digit in "99999":
        page.keyboard.press(digit)
        studio.settled()
    expect(page.get_by_role("alert")).to_have_text("“Width” must be from 1 to 500, not 99999.")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    assert shown(studio) == good
    page.wait_for_url(re.compile("width=12$"))
    studio.assert_usable()

    studio.choose("Theme", "Plain")
    maze = clew.generate(12, 18, seed=7)
    assert shown(studio) == maze.format("svg")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    assert clew.loads(download(studio, "JSON")) == maze
    page.reload()
    expect(studio.field("Width")).to_have_value("99999")
    assert shown(studio) == maze.format("svg")
    studio.button("Undo").click()
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(studio.field("Width")).to_have_value("12")


def test_what_conflicts_is_disabled_and_says_why(studio):
    page = studio.open("#make?weave=yes&seed=1&utm_source=x").page
    expect(page.locator(".command")).to_contain_text("--weave")
    assert page.url.endswith("#make?weave=yes&seed=1")
    expect(studio.field("Hex")).to_be_disabled()
    expect(page.locator("[data-name=shape]")).to_contain_text(
        "Only Square can be combined with “Weave”."
    )
    page.locator("[data-name=shape]").get_by_role("button", name="Reset Weave").click()
    studio.choose("Shape", "Hex")
    expect(page.locator(".command")).to_contain_text("--shape hex")
    expect(studio.field("Algorithm").get_by_role("option", name="Eller")).to_be_disabled()
    studio.assert_usable()

    studio.open("#make?shape=hex&weave=yes")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    studio.field("Weave").click()  # its fold has opened
    expect(page.locator(".sheet img")).to_be_visible()


def test_an_empty_seed_is_one_maze_everywhere(visit):
    studio = visit().open("#make?width=9&height=7&seed=1")
    page = studio.page
    page.get_by_text("More kinds of maze").click()
    studio.type("Seed", "")
    expect(studio.field("Seed")).to_have_value("")
    studio.button("Answer").click()
    maze = clew.generate(9, 7, seed=int(studio.field("Seed").input_value()))
    assert f"seed={maze.seed}&" in page.url
    assert shown(studio) == download(studio, "SVG").decode() == maze.format("svg", solution=True)
    studio.button("Play it").click()
    expect(page.locator(".moves")).to_have_text("0 moves")
    for move in clew.solve(maze).moves:
        page.keyboard.press(f"Arrow{move.title()}")
    expect(page.get_by_role("region", name="Result")).to_be_visible()


def test_a_download_during_a_redraw_waits_for_it(visit):
    studio, held = visit(), []
    page = studio.page
    studio.context.route("**/icons.bundle", lambda route: held.append(route))
    with studio.context.expect_event("request", lambda each: "icons.bundle" in each.url):
        page.goto(studio.site + "#make?mask=icon:rabbit&width=12&seed=9")
    expect(page.locator(".sheet img")).to_have_count(0)
    studio.button("Download").click()
    with page.expect_download() as saved:
        page.locator("#downloads button", has_text="JSON").click()
        expect(page.locator(".facts")).to_have_text("Preparing the JSON file…")
        held[0].continue_()
    assert clew.load(saved.value.path()) == clew.generate(12, mask="icon:rabbit", seed=9)


def test_a_title_shows_on_the_screen_and_in_print(studio):
    page = studio.open("#make?width=9&height=12&seed=3").page
    studio.type("Title", "Class 3")
    studio.field("Answer page").click()
    studio.settled()
    pdf = download(studio, "PDF")
    printed = page.pdf(format="A4", prefer_css_page_size=True)
    assert len(pypdf.PdfReader(io.BytesIO(printed)).pages) == 2
    for number in (1, 2):
        painted = studio.pixels(f".sheet img:nth-child({number})")
        for pixels in (
            vector_files.rasterise_pdf(pdf, number, 800),
            vector_files.rasterise_pdf(printed, number, 800),
            painted,
        ):
            ink = pixels[3:-3, 3:-3].min(axis=2) < 140
            title = ink[round(0.1 * len(ink)) : round(0.14 * len(ink))].any(axis=0)
            across = np.flatnonzero(title) / len(title)
            assert 0.35 < across.min() < 0.45 and 0.55 < across.max() < 0.65


def test_a_box_keeps_what_is_typed_through_its_default(visit):
    studio = visit().open("#make?width=4&height=4&seed=3")
    studio.page.get_by_text("3D print, as STL").click()
    studio.type("Base height", "2.5")
    studio.type("Wall height", "10")
    expect(studio.field("Base height")).to_have_value("2.5")
    assert trimesh.load(io.BytesIO(download(studio, "STL")), "stl").extents[2] == 12.5


def test_a_slider_is_one_step_for_back(studio):
    page, first = studio.open(CLASSIC).page, shown(studio)
    studio.field("Width slider").scroll_into_view_if_needed()
    x, y = studio.centre_of("[data-name=width] [type=range]")
    studio.slide([(x - 40 + 10 * step, y) for step in range(5)])
    expect(studio.field("Width")).to_have_value(re.compile("^(49|50|51)$"))
    assert shown(studio) != first
    page.go_back()
    assert shown(studio) == first


def test_a_phone_on_its_side_shows_the_maze_and_its_actions(visit):
    studio = visit("sideways").open(CLASSIC)
    assert studio.page.locator(".sheet img").bounding_box()["height"] > 220
    assert clew.loads(download(studio, "JSON")) == clew.generate(24, 18, seed=7)
    studio.assert_usable()


def test_icons_words_and_pictures(studio, tmp_path):
    page = studio.open(CLASSIC).page
    studio.choose("Use a picture", "Outline")
    studio.type("Search the icons for outline", "pengu")
    studio.button("penguin").click()
    assert_is_what_its_command_makes(studio, tmp_path)
    assert "mask=icon:penguin" in page.url
    studio.assert_usable()
    studio.choose("Made from", "Words")
    studio.type("Your words", "<b>")
    assert_is_what_its_command_makes(studio, tmp_path)
    studio.choose("Use a picture", "None")
    studio.choose("Hide a picture in the answer", "Words")
    assert_is_what_its_command_makes(studio, tmp_path)
    studio.choose("Hide a picture in the answer", "None")

    distances = np.hypot(*np.mgrid[-1:1:300j, -1:1:300j])
    Image.fromarray(np.uint8(255 * distances.clip(0, 1) ** 8)).save(tmp_path / "moon.png")
    studio.choose("Use a picture", "Outline")
    studio.choose("Made from", "File")
    studio.bring("moon.png", (tmp_path / "moon.png").read_bytes(), "image/png", "Choose a picture")
    expect(page.locator(".command")).to_contain_text("--mask moon.png")
    assert_is_what_its_command_makes(studio, tmp_path)
    studio.choose("Use a picture", "Portrait")
    studio.page.locator(".crop").evaluate("(own) => own.scrollIntoView({block: 'end'})")
    x, y = studio.centre_of(".crop")
    studio.slide([(x + step, y + step) for step in (-60, 0, 60)])
    expect(page.locator(".command")).to_contain_text("--crop 2")
    assert_is_what_its_command_makes(studio, tmp_path)
    studio.button("Download").click()
    expect(page.locator("#downloads button")).to_have_text(
        [re.compile(name) for name in ("PDF", "SVG", "PNG", "JSON")]
    )
    page.keyboard.press("Escape")
    expect(studio.field("Easy")).to_be_disabled()
    expect(studio.field("Hex")).to_be_disabled()
    expect(page.locator("[data-name=difficulty]")).to_contain_text(
        "cannot be combined with “Portrait”"
    )

    moon, link_to_moon = shown(studio), page.url
    Image.fromarray(np.uint8(255 - 255 * distances.clip(0, 1))).save(tmp_path / "moon.png")
    studio.bring("moon.png", (tmp_path / "moon.png").read_bytes(), "image/png", "Choose a picture")
    page.wait_for_function("(old) => location.href !== old", arg=link_to_moon)
    assert shown(studio) != moon
    page.go_back()
    assert shown(studio) == moon
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("choose 'moon.png' again")
    expect(page.locator(".sheet img")).to_have_count(0)
    expect(studio.button("Download")).to_be_disabled()


def test_every_preset_is_what_the_command_makes(visit, tmp_path):
    studio = visit().open()
    plain = [name for name in reversed(PRESETS) if name != "Logic"]
    for name in [*plain, "Logic", *[*RULE_PRESETS][-2:], "Classic"]:
        studio.page.get_by_role("link", name=name, exact=True).click()
        current = studio.page.locator(".presets [aria-current=true]")
        expect(current).to_have_text("Minotaur" if name == "Logic" else name)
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
    expect(studio.page.locator("#downloads button", has_text="Tiled")).to_have_count(0)
    expect(studio.page.locator("#downloads")).to_contain_text("Tiled cannot show")


def test_printing_gives_one_page_with_the_maze_alone(studio):
    printed = studio.open(CLASSIC).page.pdf(print_background=True)
    (page,) = pypdf.PdfReader(io.BytesIO(printed)).pages
    assert page.extract_text().strip() == ""
    assert clew.solve(clew.loads(printed)) is not None


def test_the_keyboard_alone_makes_and_downloads(visit):
    studio = visit().open(CLASSIC)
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


def test_a_hard_maze_of_a_given_size_and_one_for_a_child(studio):
    page = studio.open(CLASSIC).page
    studio.choose("Difficulty", "Hard")
    studio.settled().type("Width", "20")
    studio.settled().type("Height", "20")
    assert clew.loads(download(studio, "JSON")) == clew.generate(20, 20, difficulty="hard", seed=7)
    expect(page.locator(".facts")).to_contain_text("real forks · Hard")
    studio.field("Child's age").select_option("4")
    expect(page.locator(".facts")).to_contain_text("Age 4")
    expect(studio.field("Any")).to_be_checked()
    child = clew.generate(age=4, seed=7, sheet={"theme": "rounded"})
    assert clew.loads(download(studio, "JSON")) == child
    studio.assert_usable()
    studio.choose("Use a picture", "Outline")
    expect(page).to_have_url(re.compile("shape=flow"))


def test_pictures_are_fetched_when_wanted_and_then_play_and_solve(visit, tmp_path):
    studio = visit().open()
    page, maze = studio.page, clew.generate(picture="frog", seed=7)

    def list_bundles():
        return {Path(each.url).stem for each in studio.requests if each.url.endswith(".bundle")}

    studio.open(CLASSIC)
    assert list_bundles() == {"arrival", "core", "stdlib"}
    studio.choose("Use a picture", "Picture")
    studio.field("Search the pictures for the maze").fill("🐸")
    expect(page.locator(".found button")).to_have_count(1)
    studio.button("frog").click()
    assert_is_what_its_command_makes(studio, tmp_path)
    assert list_bundles() == {"arrival", "core", "stdlib", "pictures", "contours"}
    studio.assert_usable()
    svg = download(studio, "SVG")
    studio.button("Play it").click()
    expect(page.locator(".board .art").first).to_be_attached()
    studio.open("#solve").bring("frog.svg", svg, "image/svg+xml")
    expect(page.locator(".facts")).to_contain_text(f"{clew.analyze(maze).route_length} steps")


def test_a_missing_letter_is_refused_until_a_font_brings_it(visit, tmp_path):
    studio = visit().open("#make?text=سلام&seed=1")
    assert_is_what_its_command_makes(studio, tmp_path)
    studio.type("Your words", "迷")
    expect(studio.page.get_by_role("alert")).to_contain_text("Drop a font that has it")
    studio.field("Font").set_input_files(save_font(tmp_path / "own.ttc", "collection"))
    expect(studio.page.locator(".command")).to_contain_text("--font own.ttc")
    assert_is_what_its_command_makes(studio, tmp_path)
