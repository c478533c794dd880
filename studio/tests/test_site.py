"""What holds for the site as a whole."""

import gzip
import json
import os
from urllib.parse import quote, urlsplit

import golden
from playwright.sync_api import expect

from tools.studio.places import SITE


def files_asked_for(studio):
    paths = {urlsplit(each.url).path for each in studio.requests if each.url.startswith("http")}
    paths = [SITE.parent / path.lstrip("/") for path in paths]
    return [path / "index.html" if path.is_dir() else path for path in paths]


def test_the_golden_hashes_match(visit, site):
    page = visit().page
    page.route("**/favicon.ico", lambda route: route.fulfill(body=""))
    page.goto(site + "licences.txt")
    found = page.evaluate(
        """async (program) => {
            const { python, call } = await (await import("./runtime/runtime.js")).start();
            return call(() => python.runPython(program));
        }""",
        "__name__, __file__ = 'golden', 'golden.py'\n"
        + golden.PINNED.parent.with_name("golden.py").read_text()
        + "json.dumps([carver.__file__, hashes()])",
    )
    file, hashes = json.loads(found)
    assert hashes == json.loads(golden.PINNED.read_text())
    assert file.endswith(".so") or not os.environ.get("CI"), "CI builds it compiled"


def test_the_first_screen_needs_no_engine_and_under_200_kb(studio):
    studio.page.route("**/runtime/*", lambda route: route.abort())
    studio.page.goto(studio.site, wait_until="networkidle")
    assert studio.page.locator(".sheet img").evaluate("(own) => own.naturalWidth") > 0
    own = [path for path in files_asked_for(studio) if path.parent.name != "runtime"]
    assert sum(path.stat().st_size for path in own) < 200_000
    expect(studio.page.get_by_role("alert")).to_contain_text("did not download properly")
    studio.faults.clear()
    studio.page.unroute("**/runtime/*")
    studio.button("Try again").click()
    studio.settled()


def test_making_a_maze_needs_at_most_10_mb(visit):
    studio = visit().open("#make?shape=organic&keys=2&theme=hedge&solution=yes")
    expect(studio.page.locator(".command")).to_contain_text("organic")
    paths = files_asked_for(studio)
    assert "core.bundle" in {path.name for path in paths}
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths) < 10_000_000


def test_every_part_works_offline_after_one_visit(visit):
    studio = visit(service_workers="allow").open()
    page = studio.page
    expect(page.locator(".engine")).to_have_text("Works offline")
    studio.context.set_offline(True)
    studio.context.route("**/*", lambda route: route.abort())
    page.reload()
    expect(page.locator(".engine")).to_have_text("Works offline")
    studio.open("#make?mask=icon:cat&finish_icon=picture:fish&seed=1")
    expect(page.locator(".command")).to_contain_text("picture:fish")
    studio.open("#book?count=2")
    expect(page.get_by_alt_text("The cover")).to_be_visible()
    studio.open("#solve").field("A maze in text").fill("#####\n#S F#\n#####")
    expect(page.locator(".facts")).to_contain_text("Solved")
    studio.open("#play?level=1").button("3D").click()
    expect(page.locator(".board canvas")).to_be_visible()
    page.wait_for_load_state("networkidle")


def test_a_links_text_stays_text(visit):
    studio, markup = visit().open(), quote("<img src=x onerror=alert(1)>")
    for link in (
        f"make?algorithm={markup}",
        f"make?mask=file:{markup}",
        f"make?wall_color={markup}",
        f"play?daily={markup}",
        f"learn?solver={markup}",
        f"book?paper={markup}",
        f"book?margin={markup}",
    ):
        expect(studio.open(f"#{link}").page.get_by_role("alert")).to_contain_text("<img src=x")
        expect(studio.page.locator("img[src=x]")).to_have_count(0)
    studio.open(f"#make?width=3&height=3&__proto__=1&constructor=2&{markup}=1")
    expect(studio.page.locator(".note")).to_contain_text("“__proto__”, “constructor”, “<img src=x")
    expect(studio.page.locator(".facts")).to_contain_text("9 cells")


def test_a_newer_request_replaces_a_long_one(visit):
    studio = visit().open("#make?mask=icon:cat&width=12")
    with studio.page.expect_worker():
        studio.page.evaluate("location.hash = '#make?mask=icon:cat&width=170&difficulty=easy'")
        expect(studio.page.locator(".sheet")).to_have_attribute("aria-busy", "true")
        studio.page.evaluate("location.hash = '#make?width=5&height=4'")
    expect(studio.page.locator(".facts")).to_contain_text("20 cells")
