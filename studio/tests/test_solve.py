import io
import re

import numpy as np
from asking import draw_three_dots
from browsing import photograph
from PIL import Image, ImageDraw
from playwright.sync_api import expect

import clew

BOX = "A maze in text"
ROUTE, START, FINISH = (255, 109, 0), (26, 152, 80), (215, 25, 28)


def facts(studio):
    return expect(studio.page.locator(".facts"))


def alert(studio):
    return expect(studio.page.get_by_role("alert"))


def solved(maze):
    return f"Solved in {clew.solve(maze).steps:,} steps."


def find_color(pixels, color, within=12):
    """The x and y of each pixel that has about that colour."""
    return np.argwhere(np.abs(np.asarray(pixels, int) - color).max(axis=2) <= within)[:, ::-1]


def download(studio):
    return Image.open(io.BytesIO(studio.downloaded(studio.button("Download")))).convert("RGB")


def locate(studio, size, x, y):
    """Where a place in a picture of that size is on the screen, while all of it is in sight."""
    studio.page.locator(".viewer").scroll_into_view_if_needed()
    box = studio.page.locator(".viewer").bounding_box()
    scale = min(box["width"] / size[0], box["height"] / size[1])
    middle = np.array(studio.centre_of(".viewer"))
    return tuple(middle + scale * (np.array([x, y]) - np.array(size) / 2))


def find_on_screen(studio, color):
    pixels = studio.pixels(".viewer")
    box = studio.page.locator(".viewer").bounding_box()
    return find_color(pixels, color) + np.array([box["x"], box["y"]]) + 0.5


def assert_download_is_on_screen(studio):
    saved = download(studio)
    corners = [locate(studio, saved.size, *at) for at in ((0, 0), saved.size)]
    (left, top), (right, bottom) = corners
    box = {"x": left, "y": top, "width": right - left, "height": bottom - top}
    shown = Image.open(io.BytesIO(studio.page.screenshot(clip=box))).convert("RGB")
    one, other = (np.asarray(each.resize((24, 24), Image.BOX), int) for each in (saved, shown))
    assert np.abs(one - other).mean() < 6
    return saved


def touch(studio, session, kind, *points):
    fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
    session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    studio.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def test_a_phones_photograph(visit):
    data, route, cell = photograph(11)
    studio = visit("phone", color_scheme="dark").open("#solve")
    studio.assert_usable()
    studio.bring("photo.jpg", data, "image/jpeg", "Take a photo")
    facts(studio).to_contain_text("Solved")
    studio.assert_usable()
    saved = assert_download_is_on_screen(studio)
    assert saved.size == (3024, 4032)
    painted = find_color(saved, ROUTE, 0)[::20]
    assert max(np.hypot(*(painted - at).T).min() for at in route[2:-2]) < 0.75 * cell


def test_ends_that_are_not_found_are_tapped(studio):
    maze, white = clew.generate(height=5, shape="circle", seed=2), "white"
    png = maze.format("png", entrances=False, start_color=white, finish_color=white, margin=16)
    size = Image.open(io.BytesIO(png)).size
    studio.open("#solve").bring("rings.png", png, "image/png")
    alert(studio).to_contain_text("“Set start” and “Set finish”")
    studio.button("Set start").click()  # as the message says
    facts(studio).to_have_text("Tap the start.")
    start = 0.53 * size[0], 0.1 * size[1]
    studio.tap(*locate(studio, size, *start))
    facts(studio).to_have_text("Tap the finish.")
    studio.page.keyboard.press("Enter")  # the keys aim at the middle first
    facts(studio).to_have_text("Solved.")
    for color, place in ((START, start), (FINISH, np.divide(size, 2))):
        mark = find_on_screen(studio, color).mean(axis=0)
        assert np.abs(mark - locate(studio, size, *place)).max() < 8

    chart = Image.new("L", size, "white")
    ImageDraw.Draw(chart).line([(20, 20), (20, 300), (330, 300), (240, 150), (90, 260)], 0, 2)
    chart.save(file := io.BytesIO(), "PNG")
    studio.bring("chart.png", file.getvalue(), "image/png")
    for end, x in (("start", 60), ("finish", 200)):
        facts(studio).to_have_text(f"Tap the {end}.")
        studio.tap(*locate(studio, size, x, 120))
    alert(studio).to_have_text(
        "The picture does not show a maze between that start and that finish."
    )
    expect(studio.button("Download")).to_be_disabled()


def test_one_of_several_close_pairs_is_chosen(visit):
    studio = visit("phone", color_scheme="dark")
    png, dots = draw_three_dots()
    page, size = studio.open("#solve").page, Image.open(io.BytesIO(png)).size
    studio.bring("dots.png", png, "image/png")
    alert(studio).to_contain_text("choose a numbered pair")
    studio.assert_usable()
    chosen = []
    for choose in (
        lambda: page.get_by_role("button", name="Pair 1, from the").press("Enter"),
        lambda: studio.tap(*studio.centre_of(".badge[data-pair='2'] >> nth=0")),
    ):
        page.locator(".viewer").scroll_into_view_if_needed()
        choose()
        facts(studio).to_have_text("Solved.")
        expect(page.locator(".badge")).to_have_count(0)
        places = np.array([locate(studio, size, *dot) for dot in dots])
        marks = [find_on_screen(studio, color).mean(axis=0) for color in (START, FINISH)]
        gaps = np.linalg.norm(places[:, None] - marks, axis=2)
        assert gaps.min(axis=0).max() < 8
        chosen.append(gaps.argmin(axis=0).tolist())
        studio.button("Forget my ends").click()
        alert(studio).to_contain_text("choose a numbered pair")
    assert chosen[0] != chosen[1]
    studio.button("Set start").click()
    facts(studio).to_have_text("Tap the start.")


def bring_pixel_maze(studio):
    """One pixel to a tile. Returns the maze and its picture."""
    maze = clew.Maze.from_tiles(clew.generate(150, 150, seed=1).tiles())
    image = Image.fromarray(~maze.tiles())
    image.save(file := io.BytesIO(), "PNG")
    studio.open("#solve").bring("pixels.png", file.getvalue(), "image/png")
    facts(studio).to_have_text(f"{solved(maze)} The ends are not marked, so they were guessed.")
    return maze, image


def measure_tile(studio):
    """The usual width of a wall on the screen."""
    edges = np.diff(studio.pixels(".viewer").max(axis=2) < 30, axis=1, prepend=False, append=False)
    return np.bincount(np.diff(np.flatnonzero(edges))[::2]).argmax()


def test_the_wheel_and_the_buttons_zoom_and_a_drag_pans(visit):
    studio = visit()
    maze, image = bring_pixel_maze(studio)
    page, whole = studio.page, studio.pixels(".viewer")
    saved = assert_download_is_on_screen(studio)
    tiles = find_color(saved, ROUTE, 90) * image.width // saved.width
    painted = {(x, y) for x, y in tiles.tolist() if min(x, y) < 294}  # the star's edge is orange
    assert len(painted) > 6000
    assert painted <= set(clew.solve(maze).cells)

    page.mouse.move(*locate(studio, image.size, 299.5, 299.5))
    page.mouse.wheel(0, -700)
    expect(studio.button("Zoom out")).to_be_enabled()
    assert measure_tile(studio) >= 14
    finish = find_on_screen(studio, FINISH).mean(axis=0)
    studio.slide([studio.centre_of(".viewer"), np.add(studio.centre_of(".viewer"), (4, 0))])
    assert np.abs(find_on_screen(studio, FINISH).mean(axis=0) - finish).max() < 1
    studio.slide([(300, 300), (350, 300), (700, 600)])
    assert not len(find_on_screen(studio, FINISH))

    studio.button("Show the whole maze").click()
    assert np.array_equal(studio.pixels(".viewer"), whole)
    for name in ("Zoom in", "Zoom in", "Zoom in", "Zoom out"):
        studio.button(name).click()
    assert abs(measure_tile(studio) - 4 * len(whole) / image.height) < 1


def test_a_pinch_zooms_and_a_finger_aims_through_the_loupe(visit):
    studio = visit("sideways")
    maze, image = bring_pixel_maze(studio)
    session = studio.context.new_cdp_session(studio.page)
    studio.assert_usable()
    height = studio.page.locator(".viewer").bounding_box()["height"]
    assert height > 250
    studio.button("Set finish").click()
    x, y = locate(studio, image.size, 151.5, 151.5)
    for kind, reach in (("touchStart", 10), ("touchMove", 40), ("touchMove", 100)):
        touch(studio, session, kind, (x - reach, y), (x + reach, y))
    touch(studio, session, "touchEnd")
    tile = 10 * height / image.height
    assert abs(measure_tile(studio) - tile) < 1
    facts(studio).to_have_text("Tap the finish.")

    touch(studio, session, "touchStart", (x - 50, y + 20))
    touch(studio, session, "touchMove", (x + 4 * tile, y + 2 * tile))
    loupe = studio.pixels(".loupe")
    offsets = np.rint(len(loupe) / 2 + 3 * tile * np.arange(-1, 2)).astype(int)
    walls = loupe[np.ix_(offsets, offsets)].max(axis=2) < 30
    assert np.array_equal(walls, maze.tiles()[152:155, 154:157])
    touch(studio, session, "touchEnd")
    steps = solved(maze.with_ends(None, (155, 153)))
    facts(studio).to_have_text(f"{steps} The start is not marked, so it was guessed.")
    expect(studio.page.locator(".loupe")).to_have_count(0)


def test_text_is_typed_tapped_saved_and_kept(studio):
    page = studio.open("#solve").page
    studio.type(BOX, "0 1 0\n0 1 0\n0 0 0")
    expect(studio.field(BOX)).to_have_value("0 1 0\n0 1 0\n0 0 0")
    expect(studio.field(BOX)).to_be_focused()

    maze = clew.generate(8, 6, seed=5)
    text = maze.format("unicode")
    studio.field(BOX).fill(text.replace("\n", "\r\n"))
    facts(studio).to_contain_text(solved(maze))
    size = download(studio).size
    studio.button("Set finish").click()
    studio.tap(*locate(studio, size, 0.83 * size[0], 0.15 * size[1]))
    moved = solved(maze.with_ends(None, (7, 0)))
    facts(studio).to_contain_text(moved)
    assert_download_is_on_screen(studio)

    studio.button("Play it").click()
    expect(page.locator("main.play")).to_be_visible()
    page.go_back()
    facts(studio).to_contain_text(moved)
    expect(studio.field(BOX)).to_have_value(text)
    studio.field(BOX).fill("<img src=x onerror=alert(1)>")
    alert(studio).to_contain_text("does not look like a maze")
    expect(page.locator(".viewer")).to_have_count(0)


def test_ends_and_settings_belong_to_one_page_of_one_file(visit):
    studio, mazes = visit().open("#solve?page=3"), [clew.generate(8, 8, seed=n) for n in (1, 2)]
    first, second = (maze.to_image(style="lines").convert("RGB") for maze in mazes)
    first.save(file := io.BytesIO(), "PDF", save_all=True, append_images=[second], quality=95)
    studio.bring("two.pdf", file.getvalue(), "application/pdf")
    facts(studio).to_contain_text(solved(mazes[0]))
    expect(studio.page.locator(".pager")).to_contain_text("Page 1 of 2")
    studio.button("Set finish").click()
    studio.tap(*locate(studio, first.size, 38 + 32 * 7.5, 38 + 32 * 1.5))
    moved = solved(mazes[0].with_ends(None, (7, 1)))
    facts(studio).to_contain_text(moved)

    studio.button("Next page").click()
    facts(studio).to_contain_text(solved(mazes[1]))
    assert_download_is_on_screen(studio)
    studio.page.get_by_text("If it is misread").click()
    studio.type("Which maze", "2")
    alert(studio).to_contain_text("the file holds 1 maze")
    studio.button("Previous page").click()
    facts(studio).to_contain_text(moved)
    expect(studio.field("Which maze")).to_have_value("")

    studio.type("Walls", "light")
    studio.field(BOX).fill(f"{mazes[0]}\n\n{mazes[1]}")
    alert(studio).to_have_text("This holds 2 mazes: type the number of one in “Which maze”.")
    studio.type("Which maze", "2")
    facts(studio).to_contain_text(solved(mazes[1]))
    studio.field(BOX).fill(str(mazes[0]))
    facts(studio).to_contain_text(solved(mazes[0]))


def test_a_pdf_opens_at_its_first_maze(visit):
    studio, maze = visit().open("#solve"), clew.generate(8, 8, seed=1)
    puzzle = maze.to_image(style="lines").convert("RGB")
    blank = puzzle.point(lambda _: 255)
    blank.save(file := io.BytesIO(), "PDF", save_all=True, append_images=[puzzle], quality=95)
    studio.bring("two.pdf", file.getvalue(), "application/pdf")
    facts(studio).to_contain_text(solved(maze))
    expect(studio.page.locator(".pager")).to_contain_text("Page 2 of 2")
    studio.button("Previous page").click()
    alert(studio).to_contain_text("maze")
    studio.button("Next page").click()
    facts(studio).to_contain_text(solved(maze))


def test_an_svg_is_known_by_its_content_and_broken_files_are_refused(visit):
    studio, maze = visit().open("#solve"), clew.generate(5, 4, seed=1)
    svg = maze.format("svg")
    bare = re.sub(r' xmlns="[^"]*"', "", svg)
    for source in (svg, bare):
        studio.field(BOX).fill(source[:200])
        alert(studio).to_contain_text("This SVG cannot be drawn")
        studio.field(BOX).fill(source)
        facts(studio).to_contain_text(solved(maze))
    for broken, good in (
        (maze.format("png")[:30], bare.encode()),
        (maze.format("tiff"), str(maze).encode("utf-16")),
        (b"\0\0\0\x18ftypheic" + bytes(12), maze.format("png")),
    ):
        studio.bring("broken", broken)
        alert(studio).to_have_text("This browser cannot open that picture.")
        studio.bring("good", good)
        facts(studio).to_contain_text(solved(maze))


def test_the_rule_of_a_maze_comes_from_its_file(visit):
    studio = visit().open("#solve")
    for seed, (name, kind) in enumerate(
        [("png", "image/png"), ("svg", "image/svg+xml"), ("pdf", "application/pdf")]
    ):
        for rule in ({"keys": 2}, {"rule": "one-way"}):
            maze = clew.generate(8, 8, seed=seed, **rule)
            content = maze.format(name)
            studio.bring(f"maze.{name}", content.encode() if name == "svg" else content, kind)
            facts(studio).to_have_text(solved(maze))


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
        facts(studio).to_contain_text(solved(maze))
