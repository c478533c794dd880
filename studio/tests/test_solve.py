import io

import numpy as np
import spoiling
from browsing import photograph
from PIL import Image
from playwright.sync_api import expect

import clew


def line(studio):
    path = studio.page.locator(".viewer .line").get_attribute("d")
    return np.array([point.split(",") for point in path[1:].split("L")], float)


def facts(studio):
    return expect(studio.page.locator(".facts"))


def tap_at(studio, x, y):
    """A place in the picture, as a share of its width and height."""
    box = studio.page.locator(".viewer").bounding_box()
    studio.tap(box["x"] + x * box["width"], box["y"] + y * box["height"])


def test_a_phones_photograph(studio):
    data, route, cell = photograph(11 if studio.is_phone else 12)
    studio.open("#solve").assert_usable()
    studio.bring("photo.jpg", data, "image/jpeg", "Take a photo")
    facts(studio).to_contain_text("Solved")
    assert spoiling.distances_to(line(studio), route[1:-1]).max() < 0.75 * cell
    studio.assert_usable()
    saved = Image.open(io.BytesIO(studio.downloaded(studio.button("Download"))))
    assert saved.size == (3024, 4032)
    assert saved.getpixel(tuple(line(studio)[1].astype(int)))[:3] == (255, 109, 0)


def test_ends_that_are_not_found_are_tapped(studio):
    maze, white = clew.generate(height=5, shape="circle", seed=2), "white"
    png = maze.format("png", entrances=False, start_color=white, finish_color=white, margin=16)
    studio.open("#solve").bring("rings.png", png, "image/png")
    facts(studio).to_have_text("Tap the start.")
    expect(studio.page.get_by_role("alert")).to_contain_text("“Set start” and “Set finish”")
    tap_at(studio, 0.53, 0.1)
    facts(studio).to_have_text("Tap the finish.")
    studio.page.keyboard.press("Enter")  # the keys' cursor begins in the middle
    facts(studio).to_have_text("Solved.")
    side = Image.open(io.BytesIO(png)).width
    assert np.abs(line(studio)[[0, -1]] / side - [(0.53, 0.1), (0.5, 0.5)]).max() < 0.05


def test_text_svg_and_pdf(studio):
    page, maze = studio.open("#solve").page, clew.generate(8, 6, seed=5)
    solved = f"Solved in {clew.solve(maze).steps} steps."
    studio.field("A maze in text").fill(maze.format("unicode").replace("\n", "\r\n"))
    facts(studio).to_have_text(solved)
    studio.button("Set finish").click()
    tap_at(studio, 0.9, 0.1)
    facts(studio).to_have_text(f"Solved in {clew.solve(maze.with_ends(None, (7, 0))).steps} steps.")
    studio.field("A maze in text").fill("<img src=x onerror=alert(1)>")
    expect(page.get_by_role("alert")).to_contain_text("maze")
    for name, kind, content in (
        ("maze.svg", "image/svg+xml", maze.format("svg").encode()),
        ("maze.pdf", "application/pdf", maze.format("pdf")),
        ("maze.txt", "text/plain", str(maze).encode("utf-16")),
    ):
        studio.bring("cut.png", maze.format("png")[:30], "image/png")
        expect(page.get_by_role("alert")).to_have_text("This browser cannot open that picture.")
        studio.bring(name, content, kind)
        facts(studio).to_have_text(solved)
    studio.button("Play it").click()
    expect(page.locator(".moves")).to_have_text("0 moves")


def test_a_picture_that_the_browser_cannot_decode_is_refused(visit):
    studio, maze = visit().open("#solve"), clew.generate(5, 4, seed=1)
    for name, kind, content in (
        ("cut.svg", "image/svg+xml", maze.format("svg").encode()[:200]),
        ("maze.tiff", "image/tiff", maze.format("tiff")),
        ("cut.heic", "image/heic", b"\0\0\0\x18ftypheic" + bytes(12)),
    ):
        studio.field("A maze in text").fill(str(maze))
        facts(studio).to_contain_text("Solved")
        studio.bring(name, content, kind)
        alert = studio.page.get_by_role("alert")
        expect(alert).to_have_text("This browser cannot open that picture.")


def test_the_rule_of_a_maze_comes_from_its_file(visit):
    studio = visit().open("#solve")
    for seed, (name, kind) in enumerate(
        [("png", "image/png"), ("svg", "image/svg+xml"), ("pdf", "application/pdf")]
    ):
        for rule in ({"keys": 2}, {"rule": "one-way"}):
            maze = clew.generate(8, 8, seed=seed, **rule)
            content = maze.format(name)
            studio.bring(f"maze.{name}", content.encode() if name == "svg" else content, kind)
            facts(studio).to_have_text(f"Solved in {clew.solve(maze).steps} steps.")


def test_a_file_can_be_dropped_or_pasted(visit):
    studio = visit().open("#solve")
    for seed, event in enumerate(["drop", "paste"]):
        maze = clew.generate(7 + seed, 6, seed=seed)
        studio.page.evaluate(
            """([kind, bytes]) => {
                const own = new DataTransfer();
                own.items.add(new File([new Uint8Array(bytes)], "maze.png", { type: "image/png" }));
                const Kind = kind === "drop" ? DragEvent : ClipboardEvent;
                dispatchEvent(new Kind(kind, { dataTransfer: own, clipboardData: own }));
            }""",
            [event, list(maze.format("png"))],
        )
        facts(studio).to_have_text(f"Solved in {clew.solve(maze).steps} steps.")
