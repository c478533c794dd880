"""Hosts that serve the site badly, and connections that fail."""

import io
import os
import shutil

import browsing
import pytest
from PIL import Image
from playwright.sync_api import expect

from tools.studio import serving
from tools.studio.places import SITE

DAMAGED = "did not download properly"


class Host:
    """A copy of the site. Its files are old and never seem to change, so caches hold on to them."""

    def __init__(self, folder):
        self.folder = shutil.copytree(SITE, folder / "site")
        for path in self.folder.rglob("*"):
            os.utime(path, (1e9, 1e9))

    def cut(self, pattern, part=0.5):
        (path,) = self.folder.glob(pattern)
        os.truncate(path, int(path.stat().st_size * part))
        os.utime(path, (1e9, 1e9))

    def mend(self, pattern):
        (path,) = self.folder.glob(pattern)
        shutil.copyfile(SITE / path.relative_to(self.folder), path)
        os.utime(path, (1e9, 1e9))


@pytest.fixture
def host(tmp_path):
    return Host(tmp_path)


@pytest.fixture
def site(host):
    with browsing.served(host.folder) as address:
        yield address


def notice(studio):
    return expect(studio.page.locator(".stalled [role=alert]"))


def test_files_of_the_wrong_type_work(visit, monkeypatch):
    for extension in (".wasm", ".mjs", ".bundle"):
        monkeypatch.setitem(serving.Handler.extensions_map, extension, "text/plain")
    studio = visit().open("#make?width=5&height=4")
    expect(studio.page.locator(".facts")).to_contain_text("20 cells")
    assert sum(".wasm" in each.url for each in studio.requests) == 1


@pytest.mark.parametrize("name", ["pyodide.asm.wasm", "pyodide.asm.js", "core.bundle", "worker.js"])
def test_a_cut_file_is_reported_and_fetched_again(visit, host, name):
    studio = visit()
    host.cut(f"runtime/{name}")
    studio.page.goto(studio.site + "#make?width=5&height=4")
    notice(studio).to_contain_text(DAMAGED)
    expect(studio.page.locator(".engine")).to_be_empty()
    host.mend(f"runtime/{name}")
    studio.button("Try again").click()
    expect(studio.page.locator(".facts")).to_contain_text("20 cells")
    notice(studio).to_have_count(0)
    studio.faults.clear()


def test_a_cut_file_is_never_kept_and_holds_up_only_what_needs_it(visit, host):
    studio = visit(service_workers="allow")
    page, status = studio.page, expect(studio.page.locator(".engine"))
    host.cut("runtime/pdf.bundle", 0.999)
    studio.open()
    status.to_have_text("Works online only")
    assert page.evaluate("caches.keys()") == []

    page.get_by_role("link", name="Book").click()
    notice(studio).to_contain_text(DAMAGED)
    studio.assert_usable()
    studio.open("#make?width=5&height=4")
    expect(page.locator(".facts")).to_contain_text("20 cells")
    notice(studio).to_have_count(0)

    host.mend("runtime/pdf.bundle")
    page.reload()
    status.to_have_text("Works offline")
    host.cut("runtime/pdf.bundle")
    expect(studio.open("#book?count=2").page.get_by_alt_text("The cover")).to_be_visible()


def test_going_offline_early_is_explained_and_mends_itself(visit):
    studio = visit("phone")
    page = studio.page
    page.route("**/Book-*.js", lambda route: route.abort())
    with page.expect_request_finished(lambda each: "/Solve-" in each.url):
        studio.open()
    page.wait_for_timeout(500)  # for the chunks that it imports
    studio.context.set_offline(True)
    page.get_by_role("link", name="Book").click()
    notice(studio).to_contain_text("You are offline")
    studio.button("Try again").click()
    notice(studio).to_contain_text("You are offline")
    studio.assert_usable()
    page.unroute("**/Book-*.js")
    page.evaluate("location.hash = '#book?count=2'")
    studio.context.set_offline(False)
    expect(page.get_by_alt_text("The cover")).to_be_visible()

    studio.context.set_offline(True)
    page.evaluate("location.hash = '#solve'")
    studio.field("A maze in text").fill("#####\n#S F#\n#####")
    notice(studio).to_contain_text("You are offline")
    studio.context.set_offline(False)
    expect(page.locator(".facts")).to_contain_text("Solved")
    notice(studio).to_have_count(0)
    studio.faults.clear()


def test_a_part_that_is_slow_to_arrive_shows_that_it_is_coming(visit):
    studio, held = visit("phone"), []
    page = studio.page
    page.route("**/Play-*.js", lambda route: held.append(route))
    studio.open("#make?width=5&height=4&seed=1").button("Play it").click()
    expect(page.locator("main.play")).to_have_attribute("aria-busy", "true")
    page.wait_for_function(
        "() => getComputedStyle(document.querySelector('main'), '::after').opacity == 1"
    )
    middle = page.screenshot(clip={"x": 150, "y": 330, "width": 60, "height": 60})
    assert Image.open(io.BytesIO(middle)).convert("L").entropy() > 1  # a spinner, on a plain ground
    held.pop().continue_()
    assert studio.settled().page.locator(".moves").all_inner_texts() == ["0 moves"]


def test_a_cut_main_script_leaves_a_sentence(visit, host):
    studio = visit()
    host.cut("main.js")
    studio.page.goto(studio.site)
    expect(studio.page.locator("p:visible")).to_contain_text([DAMAGED])
    studio.faults.clear()
