"""The studio in Chromium, after `make site`. Each time runs to the frame that shows the result."""

import gzip
import random
import statistics
import sys
import time
from itertools import product
from urllib.parse import urlsplit

import numpy as np

from tools.studio.places import MANUAL, ROOT, SITE

_FOR_PICTURES, _FOR_WORDS = ("pictures", "contours"), ("icons", "fonts", "shaping")
_RUNS = 15
_TIMED = """async ([label, value]) => {
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const image = document.querySelector(".sheet img");
    const input = document.querySelector(`[data-name=${label}] input:not([type=range])`);
    await painted();
    const began = performance.now();
    const loaded = new Promise((done) => image.addEventListener("load", done, { once: true }));
    input.value = value;
    input.dispatchEvent(new Event("input", { bubbles: true }));
    await loaded;
    await painted();
    return performance.now() - began;
}"""
_READY = """new Promise((done) => {
    new MutationObserver(done).observe(document.querySelector(".engine"), { attributes: true });
})"""
_MOVED = """async (code) => {
    const moves = document.querySelector(".moves");
    const shown = new Promise((done) => {
        new MutationObserver(done).observe(moves, { subtree: true, characterData: true });
    });
    const began = performance.now();
    for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code }));
    await shown;
    return performance.now() - began;
}"""


def studio(_):
    if not (SITE / "index.html").exists():
        print("The studio is left out, until `make site` has built it.")
        return
    sys.path[:0] = [str(ROOT / "tests"), str(ROOT / "studio" / "tests")]
    import browsing

    with browsing.served() as site, browsing.chromium() as browser:

        def visit():
            return browsing.Studio(browser, site, service_workers="block")

        yield "browser", f"Chromium {browser.version}, with software rendering"
        yield from _arrival(browser, visit)
        own = visit()
        yield from _redrawing(own)
        yield from _moving(own)
        yield from _solving(own, browsing)


def _arrival(browser, visit):
    session, used = browser.new_browser_cdp_session(), []

    def seconds():
        """Of the page's process, of the whole browser, and by the clock."""
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        pages = [each for each in processes if each["type"] == "renderer"]
        times = (sum(each["cpuTime"] for each in group) for group in (pages, processes))
        return np.array([*times, time.perf_counter()])

    for _ in range(5):
        own = visit()
        time.sleep(1)
        before = seconds()
        own.page.goto(own.site)
        own.page.evaluate(_READY)
        used.append(seconds() - before)
        own.context.close()
    files = _list_files(own)
    own = visit()  # with no engine, since the other parts are fetched as soon as that is ready
    own.page.route("**/runtime/*", lambda route: route.abort())
    own.page.goto(own.site, wait_until="networkidle")
    first = [path.read_bytes() for path in _list_files(own) if path.parent.name != "runtime"]
    sizes = (sum(map(len, first)), sum(len(gzip.compress(each)) for each in first))
    yield "the first screen; gzipped", "; ".join(f"{n / 1000:.0f} KB" for n in sizes)
    for name, own_files in (
        ("all that making a maze needs", files),
        (
            "the same with pictures",
            [*files, *(SITE / f"runtime/{name}.bundle" for name in _FOR_PICTURES)],
        ),
        (
            "the same with pictures, icons and words",
            [*files, *(SITE / f"runtime/{name}.bundle" for name in _FOR_PICTURES + _FOR_WORDS)],
        ),
        ("the whole studio", [path for path in SITE.rglob("*.*") if MANUAL not in path.parents]),
    ):
        size = sum(len(gzip.compress(path.read_bytes(), 6)) for path in own_files)
        yield f"{name}, gzipped", f"{size / 1e6:.1f} MB"
    page, whole, clock = np.median(used, axis=0)
    yield "ready on a first visit: the page's processor time", f"{page:.2f} s"
    yield "that of all the browser's processes; by the clock", f"{whole:.2f} s; {clock:.2f} s"


def _list_files(own):
    paths = {urlsplit(each.url).path for each in own.requests if each.url.startswith("http")}
    return [SITE.parent / (path[1:] + "index.html" * path.endswith("/")) for path in paths]


def _redrawing(own):
    for side, theme in product((30, 200), ("plain", "rounded")):
        own.open(f"#make?width={side}&height={side}&theme={theme}&seed=1")
        if not own.field("Seed").count():
            own.page.get_by_text("More kinds of maze").click()
        times = [own.page.evaluate(_TIMED, ["seed", random.getrandbits(30)]) for _ in range(_RUNS)]
        yield (f"a new seed, {side} x {side}, {theme}", f"{statistics.median(times):.0f} ms")
    for what, link in (
        ("a picture of 500 cells", "picture=frog&width=31"),
        ("a picture for age 6", "picture=frog&age=6"),
        ("20 x 20 designed to be hard", "width=20&height=20&difficulty=hard"),
        ("a hard ice puzzle", "rule=ice&difficulty=hard"),
        ("a cube of 12 cells along each edge", "shape=cube&width=12"),
    ):
        own.open(f"#make?{link}&seed=1")
        times = [own.page.evaluate(_TIMED, ["seed", random.getrandbits(30)]) for _ in range(5)]
        yield f"a new seed, {what}", f"{statistics.median(times):,.0f} ms"


def _moving(own):
    import clew

    for side in (20, 300):
        maze = clew.generate(side, side, seed=1)
        codes = [f"Arrow{move.title()}" for move in clew.solve(maze).moves[:_RUNS]]
        own.open(f"#play?width={side}&height={side}&seed=1")
        times = []
        for code in codes:
            own.page.wait_for_timeout(200)
            times.append(own.page.evaluate(_MOVED, code))
        name = f"from a key to the changed page, {side} x {side}"
        yield name, f"{statistics.median(times):.1f} ms"


def _solving(own, browsing):
    times, first = [], random.getrandbits(30)
    for seed in range(first, first + 5):
        data = browsing.photograph(seed)[0]
        own.open("#solve").page.reload()
        own.settled()
        began = time.perf_counter()
        own.bring("photo.jpg", data, "image/jpeg")
        own.page.wait_for_selector(".sheet[aria-busy=false]")
        times.append(time.perf_counter() - began)
    found = f"{statistics.median(times):.1f} s; {max(times):.1f} s"
    yield "a spoiled maze as a JPEG of 12 megapixels; the slowest of 5", found
