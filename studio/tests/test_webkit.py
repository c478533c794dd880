"""A tour of every part in Safari's engine. One visit serves it all, so it is one test."""

import io
import re
import shutil

import numpy as np
import pypdf
import webkit

import clew


def count_pixels(visitor, selector, is_wanted):
    return int(is_wanted(*visitor.pixels(selector).transpose(2, 0, 1)).sum())


def is_ink(red, green, blue):
    return red + green + blue < 300


def is_route(red, green, blue):
    return (red > 170) & (red - green > 80) & (red - blue > 80)


def tour_make(visitor):
    visitor.open("#make?width=5&height=9&seed=3")
    visitor.type("Width", "12")
    visitor.find(".facts", "108 cells")
    visitor.settle()
    webkit.wait_for(lambda: count_pixels(visitor, ".sheet", is_ink) > 5000)
    plain = count_pixels(visitor, ".sheet", is_route)
    visitor.click("Download")
    assert clew.loads(visitor.downloaded("JSON").decode()) == clew.generate(12, 9, seed=3)
    visitor.click("Answer")
    webkit.wait_for(lambda: count_pixels(visitor, ".sheet", is_route) > plain + 1000)


def tour_play(visitor):
    visitor.open("#play?width=7&height=6&seed=4")
    route = clew.solve(clew.generate(7, 6, seed=4)).cells
    webkit.wait_for(lambda: count_pixels(visitor, ".board", is_ink) > 5000)  # it paints a bit later
    assert np.median(visitor.pixels(".board").mean(axis=2)) > 200
    start, finish = (visitor.centre_of(name) for name in (".player circle", ".goal text"))
    visitor.slide([start + (finish - start) * cell / (6, 5) for cell in route])
    visitor.find(".finished", f"{len(route) - 1} moves")

    visitor.open("#play?width=4&height=1&seed=1")
    visitor.click("3D")
    canvas = ".board canvas"
    webkit.wait_for(
        lambda: len(np.unique(visitor.pixels(canvas)[::4, ::4] @ (1, 256, 65536))) > 1000
    )


def tour_solve(visitor):
    visitor.open("#solve")
    visitor.click("Try an example")
    visitor.find(".facts", "Solved")
    webkit.wait_for(lambda: count_pixels(visitor, ".sheet", is_route) > 1000)
    assert visitor.downloaded("Download").startswith((b"\x89PNG", b"\xff\xd8"))


def tour_book(visitor):
    visitor.open("#book?count=2&seed=1")
    visitor.type("Title", "Mazes for Class 3")
    webkit.wait_for(lambda: "Class+3" in visitor.evaluate("return location.hash"))
    visitor.settle()
    cover = pypdf.PdfReader(io.BytesIO(visitor.downloaded("Cover")), strict=True)
    assert re.search(r"Mazes\s+for\s+Class\s+3", cover.pages[0].extract_text())


def tour_learn(visitor):
    visitor.open("#learn?algorithm=prim&width=4&seed=1")
    webkit.wait_for(lambda: re.fullmatch(r"Step (\d+) of \1", visitor.read(".count")))
    finished = visitor.pixels(".sheet svg")
    visitor.click("From the start")
    visitor.find(".count", "Step 0 of")
    visitor.click("Step")
    visitor.find(".count", "Step 1 of")
    webkit.wait_for(lambda: (visitor.pixels(".sheet svg") != finished).any(axis=2).sum() > 500)


def test_every_part_works_in_webkit(site, tmp_path):
    assert shutil.which("WebKitWebDriver"), "on Debian, install webkit2gtk-driver, xvfb and xauth"
    with webkit.start_visit(site, tmp_path) as visitor:
        for tour in (tour_make, tour_play, tour_solve, tour_book, tour_learn):
            tour(visitor)
        visitor.find(".engine", "Works offline")
        visitor.click("Light or dark")
        webkit.wait_for(lambda: np.median(visitor.pixels("header")) < 60)
