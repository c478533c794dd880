"""The built site in Chromium, as the tests and the benchmark both drive it."""

import io
import os
import shutil
import threading
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import spoiling
from PIL import ExifTags, Image, ImageOps
from playwright.sync_api import expect, sync_playwright

from tools.studio import serving
from tools.studio.places import SITE, STUDIO

SCREENS = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "phone": {
        "viewport": {"width": 360, "height": 720},
        "device_scale_factor": 2,
        "is_mobile": True,
        "has_touch": True,
    },
}
SCREENS["sideways"] = SCREENS["phone"] | {"viewport": {"width": 720, "height": 360}}
_KEYSTROKE = 60  # milliseconds
_FLAGS = ["--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-quic"]
_PATIENCE = 60_000  # milliseconds; it ends a hang, and must outlast a book on a busy machine
expect.set_options(timeout=_PATIENCE)


@contextmanager
def served(folder=SITE):
    """The site's address, which is not at the server's root."""
    with serving.server(folder.parent) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{folder.name}/"
        finally:
            server.shutdown()


@contextmanager
def chromium():
    program = os.environ.get("CHROMIUM") or shutil.which("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=_FLAGS)


class Studio:
    """One visitor."""

    def __init__(self, browser, site, screen="desktop", **settings):
        self.site, self.is_phone = site, screen != "desktop"
        self.context = browser.new_context(**SCREENS[screen] | settings)
        self.context.set_default_timeout(_PATIENCE)
        self.page = self.context.new_page()
        self.faults, self.requests = [], []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", lambda said: said.type == "error" and self.faults.append(said.text))
        self.context.on("request", lambda request: self.requests.append(request))

    def open(self, link=""):
        self.page.goto(self.site + link)
        return self.settled()

    def settled(self):
        expect(self.page.locator(".engine")).to_have_attribute("data-state", "ready")
        expect(self.page.locator("[aria-busy=true], .working")).to_have_count(0)
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def type(self, label, text):
        """Replace what is in a box, key by key."""
        self.field(label).click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.press("Backspace")
        self.page.keyboard.type(text, delay=_KEYSTROKE)

    def pixels(self, selector):
        """What is painted there, as rows of red, green and blue, one for each CSS pixel."""
        picture = self.page.locator(selector).screenshot(scale="css")
        return np.asarray(Image.open(io.BytesIO(picture)).convert("RGB")).astype(int)

    def downloaded(self, button):
        with self.page.expect_download() as download:
            button.click()
        return Path(download.value.path()).read_bytes()

    def centre_of(self, selector):
        box = self.page.locator(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, x, y):
        self.page.touchscreen.tap(x, y) if self.is_phone else self.page.mouse.click(x, y)

    def slide(self, points, until=None):
        """A finger on a phone, and else the mouse. A finger rests `until` that is shown."""
        if self.is_phone:
            session = self.context.new_cdp_session(self.page)
            for number, (x, y) in enumerate(points):
                kind = "touchMove" if number else "touchStart"
                touch = {"type": kind, "touchPoints": [{"x": x, "y": y}]}
                session.send("Input.dispatchTouchEvent", touch)
            if until:
                expect(until).to_be_visible()
            session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
            return
        self.page.mouse.move(*points[0])
        self.page.mouse.down()
        for point in points[1:]:
            self.page.mouse.move(*point)
        self.page.mouse.up()

    def choose(self, group, choice):
        self.page.get_by_role("group", name=group).get_by_label(choice, exact=True).click()

    def bring(self, name, content, kind="", button="Choose a file"):
        file = {"name": name, "mimeType": kind, "buffer": content}
        self.page.get_by_label(button).set_input_files(file)

    def assert_usable(self):
        """No serious finding by axe-core, and nothing to scroll sideways."""
        self.page.evaluate((STUDIO / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
        findings = self.page.evaluate("axe.run().then((found) => found.violations)")
        serious = [each for each in findings if each["impact"] in ("serious", "critical")]
        assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == []
        width = self.page.evaluate("document.documentElement.scrollWidth")
        assert width <= self.page.viewport_size["width"]


def photograph(seed):
    """A spoiled maze as a phone saves it: 12 megapixels, on its side. Then its route and cell."""
    data, route, cell, _ = spoiling.spoiled(seed)
    image = Image.open(io.BytesIO(data)).convert("RGB")
    scale = min(3024 / image.width, 4032 / image.height)
    page = ImageOps.pad(image, (3024, 4032), color=image.getpixel((0, 0)), centering=(0, 0))
    grain = np.random.default_rng(seed).integers(-4, 5, (4032, 3024, 1), np.int16)
    page = Image.fromarray((np.asarray(page) + grain).clip(0, 255).astype(np.uint8))
    file, exif = io.BytesIO(), Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    page.transpose(Image.Transpose.ROTATE_90).save(file, "JPEG", quality=90, exif=exif)
    return file.getvalue(), route * scale, cell * scale
