import io
import re
from datetime import date
from itertools import pairwise

import numpy as np
from PIL import Image
from playwright.sync_api import expect

import clew
from clew.game import campaign

KEYS = {(1, 0): "ArrowRight", (0, 1): "ArrowDown", (-1, 0): "ArrowLeft", (0, -1): "ArrowUp"}


def route_of(**options):
    return clew.solve(clew.generate(**options)).cells


def press_along(studio, route):
    for (x0, y0), (x1, y1) in pairwise(route):
        studio.page.keyboard.press(KEYS[x1 - x0, y1 - y0])


def moves(studio):
    return expect(studio.page.locator(".moves"))


def test_the_campaign_by_keys_survives_reloads(studio):
    page, route = studio.open("#play").page, route_of(**campaign.LEVELS[0].options)
    studio.assert_usable()
    expect(page.locator(".levels a[href]")).to_have_count(1)
    page.get_by_role("link", name="First Steps").click()
    press_along(studio.settled(), route[:8])
    studio.button("Undo").click()
    moves(studio).to_have_text("6 moves")
    page.reload()
    moves(studio).to_have_text("6 moves")
    studio.assert_usable()
    press_along(studio, route[6:])
    expect(page.get_by_role("img", name="3 of 3 stars")).to_be_visible()
    studio.assert_usable()
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Level 2")).to_be_visible()
    studio.settled().button("Hint").click()
    expect(page.locator(".hint path")).to_have_count(1)
    studio.open("#play?width=5").open("#play").page.reload()
    expect(page.locator(".levels a[href]")).to_have_count(2)
    expect(page.get_by_role("link", name="Carry on")).to_contain_text("Level 2")


def test_dragging_and_swiping(studio):
    page, route = (
        studio.open("#play?width=7&height=6&seed=4").page,
        route_of(width=7, height=6, seed=4),
    )
    start, finish = (np.array(studio.centre_of(name)) for name in (".player circle", ".goal text"))
    studio.slide([start + (finish - start) * cell / (6, 5) for cell in route])
    expect(page.locator(".finished")).to_contain_text(f"in {len(route) - 1} moves")
    studio.button("Again").click()
    moves(studio).to_have_text("0 moves")

    session = clew.Session(clew.generate(7, 6, seed=4))
    session.act([*KEYS].index(route[1]), run=True)
    middle = np.array(studio.centre_of(".board"))
    studio.slide([middle + np.multiply(route[1], far) for far in (0, 20, 60)])
    assert session.moves > 1
    moves(studio).to_have_text(f"{session.moves} moves")


def test_hints_fog_and_the_solver(studio):
    page = studio.open("#make?width=7&height=6&keys=1&seed=4").page
    studio.button("Play it").click()
    studio.button("Hint").click()
    expect(page.locator(".hint path")).to_have_count(1)
    walls = page.locator(".wall").inner_html()
    studio.button("Fog").click()
    expect(studio.button("Fog")).to_have_attribute("aria-pressed", "true")
    assert len(page.locator(".wall").inner_html()) < len(walls)
    studio.button("Solver").click()
    for _ in range(3):
        page.keyboard.press("+")
    expect(page.locator(".finished")).to_contain_text("The solver found F")
    expect(page.get_by_role("img", name="blue key")).to_be_visible()
    expect(page.locator(".trail path")).to_have_count(1)


def test_the_daily_maze_is_the_commands(visit):
    studio, day = (
        visit(permissions=["clipboard-read", "clipboard-write"], timezone_id="Pacific/Auckland"),
        date(2027, 1, 4),
    )
    studio.page.clock.set_fixed_time("2027-01-03T20:00:00Z")
    studio.open("#play").page.get_by_role("link", name="Daily maze").click()
    moves(studio).to_have_text("0 moves")
    press_along(studio, route_of(**campaign.make_daily_level(day).options))
    studio.button("Copy result").click()
    copied = studio.page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("clew daily 2027-01-04 ★★★")


def test_first_person(studio):
    page = studio.open("#play?width=4&height=1&seed=1").page
    studio.button("3D").click()
    canvas = page.locator(".board canvas")

    def colors():
        return np.asarray(Image.open(io.BytesIO(canvas.screenshot())).convert("RGB"), int)

    for _ in range(40):  # until the textures are there, and the finish glows ahead
        pixels = colors()
        red, green, blue = pixels[len(pixels) // 2].T
        if is_seen := ((red > 220) & (green < 90) & (blue < 90)).any():
            break
    assert is_seen and len(np.unique(pixels.reshape(-1, 3), axis=0)) > 2000
    assert 0 < int(canvas.get_attribute("data-rooms")) < 5
    studio.assert_usable()
    if studio.is_phone:
        x, y = studio.centre_of(".board")
        studio.slide([(x, y), (x, y - 40), (x, y - 90)], until=page.locator(".finished"))
    else:
        page.keyboard.down("ArrowUp")
    expect(page.locator(".finished")).to_contain_text("in 3 moves")


def test_a_game_outlives_a_crash_of_the_worker(visit):
    studio, route = visit().open("#play?level=1"), route_of(**campaign.LEVELS[0].options)
    press_along(studio, route[:5])
    moves(studio).to_have_text("4 moves")
    with studio.page.expect_worker():
        studio.page.workers[0].evaluate("setTimeout(() => { throw new Error('on purpose') })")
    press_along(studio.settled(), route[4:7])
    moves(studio).to_have_text("6 moves")
    studio.faults[:] = [fault for fault in studio.faults if "on purpose" not in fault]


def test_a_one_way_maze_is_chosen_and_played(studio):
    page = studio.open("#make?width=9&height=7&keys=2&seed=1").page
    studio.field("Rule").select_option("one-way")
    expect(page).to_have_url(re.compile(r"^(?!.*keys).*rule=one-way"))
    studio.settled().assert_usable()
    studio.button("Play it").click()
    maze = clew.generate(9, 7, rule="one-way", seed=1)
    head = maze.arrows[5].between[1]
    way = clew.solve(maze, finish=head).cells
    press_along(studio.settled(), [*way, maze.arrows[5].between[0]])
    moves(studio).to_have_text(f"{len(way) - 1} moves")
    expect(page.get_by_text("Pass an arrow only the way that it points.")).to_be_visible()
    press_along(studio, clew.solve(maze, start=head).cells)
    expect(page.locator(".finished")).to_be_visible()
