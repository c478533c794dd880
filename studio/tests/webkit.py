"""The built site in WebKitGTK, which has Safari's engine. Playwright cannot drive it."""

import base64
import http.client
import io
import json
import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager

import numpy as np
from PIL import Image

_PATIENCE = 120  # seconds
_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # WebDriver's own key
_BACKSPACE, _END = "\ue003", "\ue010"
_FIND = """
const [selector, text] = arguments;
return [...document.querySelectorAll(selector)]
    .find((each) => each.getClientRects().length && each.textContent.includes(text));
"""
_FIND_CONTROL = """
const [name] = arguments, says = (node) => node?.textContent.trim() === name;
return [...document.querySelectorAll("button, input:not([type=range])")]
    .filter((each) => !each.disabled && each.getClientRects().length)
    .find((each) => each.ariaLabel === name || [each, each.firstChild, ...each.labels].some(says));
"""
# Its window would ask where to save a download, so the file is taken from the link.
_CATCH_DOWNLOAD = """
const blobs = new Map(), { createObjectURL } = URL, { click } = HTMLAnchorElement.prototype;
URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    blobs.set(url, blob);
    return url;
};
window.download = undefined;
HTMLAnchorElement.prototype.click = function () {
    if (!this.download) return click.call(this);
    const reader = new FileReader();
    reader.onload = () => (window.download = reader.result.split(",")[1]);
    reader.readAsDataURL(blobs.get(this.href));
};
"""


class DriverError(Exception):
    """The browser could not do that, or not yet."""


def wait_for(read):
    """The first true value that `read` gives."""
    deadline = time.monotonic() + _PATIENCE
    while True:
        try:
            if found := read():
                return found
            raise DriverError(f"it was still {found!r}")
        except (DriverError, ConnectionRefusedError):
            if time.monotonic() > deadline:
                raise
        time.sleep(0.1)


@contextmanager
def start_visit(site, home):
    """On a screen of its own, with all its files under `home`."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    screen = ("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x900x24 -nolisten tcp")
    folders = {f"XDG_{kind}_HOME": str(home) for kind in ("CACHE", "CONFIG", "DATA")}
    driver = subprocess.Popen(
        [*screen, "WebKitWebDriver", f"--port={port}"],
        env=os.environ | folders | {"NO_AT_BRIDGE": "1"},
        start_new_session=True,
    )
    try:
        yield Visitor(port, site)
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()


class Visitor:
    def __init__(self, port, site):
        self.port, self.site, self.prefix = port, site, ""
        wait_for(lambda: self.send("status"))
        self.prefix = f"/session/{self.send('session', capabilities={})['sessionId']}"
        self.send("window/rect", x=0, y=0, width=1280, height=900)

    def send(self, path, **body):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=_PATIENCE)
        method, text = ("POST", json.dumps(body)) if body else ("GET", None)
        connection.request(method, f"{self.prefix}/{path}", text)
        with connection.getresponse() as response:
            value = json.load(response)["value"]
        connection.close()
        if response.status != 200:
            raise DriverError(value)
        return value

    def evaluate(self, script, *arguments):
        return self.send("execute/sync", script=script, args=arguments)

    def open(self, link):
        self.send("url", url=self.site + link)
        self.find(".engine[data-state=ready]")
        self.find(f"main.{link[1:].partition('?')[0]}:has(> *)")
        self.settle()

    def settle(self):
        self.find("body:not(:has([aria-busy=true], .working))")

    def find(self, selector, text=""):
        """Waits for something shown there that holds the text."""
        return wait_for(lambda: self.evaluate(_FIND, selector, text))

    def read(self, selector):
        return self.evaluate("return arguments[0].textContent", self.find(selector))

    def find_control(self, name):
        return wait_for(lambda: self.evaluate(_FIND_CONTROL, name))

    def click(self, name):
        wait_for(lambda: not self.send(f"element/{self.find_control(name)[_ELEMENT]}/click", _=0))

    def type(self, name, text):
        """Replace what is in a box, key by key."""
        box = self.find_control(name)
        erasing = _END + _BACKSPACE * len(self.evaluate("return arguments[0].value", box))
        self.send(f"element/{box[_ELEMENT]}/value", text=erasing + text)

    def measure(self, selector):
        script = "return arguments[0].getBoundingClientRect().toJSON()"
        box = self.evaluate(script, self.find(selector))
        return np.array([box[side] for side in ("left", "top", "right", "bottom")])

    def centre_of(self, selector):
        return self.measure(selector).reshape(2, 2).mean(axis=0)

    def slide(self, points):
        moves = [
            {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0} for x, y in points
        ]
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        steps = [moves[0], down, *moves[1:], up]
        self.send("actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def pixels(self, selector):
        box = self.measure(selector)
        screen = Image.open(io.BytesIO(base64.b64decode(self.send("screenshot"))))
        return np.asarray(screen.convert("RGB").crop(tuple(box.round()))).astype(int)

    def downloaded(self, name):
        self.evaluate(_CATCH_DOWNLOAD)
        self.click(name)
        return base64.b64decode(wait_for(lambda: self.evaluate("return window.download")))
