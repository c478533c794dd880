import re

import numpy as np
import pytest
from playwright.sync_api import expect

import clew


def press(studio, *buttons):
    for name in buttons:
        studio.button(name).click()


def read_board(studio, side):
    """The legend's word for the colour that is painted in each cell of a square maze."""
    swatches = {}
    for number, words in enumerate(studio.page.locator(".legend li").all_inner_texts()):
        swatch = studio.pixels(f".legend i >> nth={number}")
        swatches[words] = swatch[len(swatch) // 2, swatch.shape[1] // 2]
    board = studio.page.locator(".panes svg").bounding_box()
    walls = studio.page.locator(".panes .wall").bounding_box()
    middles = (np.arange(side) + 0.5) / side
    xs = (walls["x"] - board["x"] + walls["width"] * middles).astype(int)
    ys = (walls["y"] - board["y"] + walls["height"] * middles).astype(int)
    painted = studio.pixels(".panes svg")[np.ix_(ys, xs)]
    words = np.full((side, side), "", object)
    for word, colour in swatches.items():
        words[(painted == colour).all(axis=2)] = word
    return words


def test_prim_paints_the_new_cell_and_its_frontier_in_the_legends_colours(visit):
    studio = visit(reduced_motion="reduce").open("#learn?algorithm=prim&width=6&seed=1")
    page = studio.page
    expect(page.locator(".account")).to_contain_text("minimum spanning tree")
    first = read_board(studio, 6) == "current cell"
    press(studio, "Step", "Step", "Step", "Step back")
    expect(page.locator(".count")).to_have_text("Step 2 of 71")
    expect(page.locator(".code [aria-current]")).to_contain_text("join it to the maze")
    expect(page.locator(".caption")).to_contain_text("the frontier gains")
    lit, unlit = (studio.pixels(f".code li >> nth={line}")[2, -20] for line in (3, 2))
    assert abs(lit - unlit).max() > 15

    board = read_board(studio, 6)
    assert np.array_equal(board == "in the maze", first)
    maze = np.pad(first | (board == "current cell"), 1)
    beside = maze[:-2, 1:-1] | maze[2:, 1:-1] | maze[1:-1, :-2] | maze[1:-1, 2:]
    assert maze.sum() == 2
    assert np.array_equal(board == "frontier", beside & ~maze[1:-1, 1:-1])
    assert "" not in board

    studio.type("Size", "99999")
    expect(page.locator(".refusal")).to_contain_text("“Size”")
    studio.settled()
    expect(page.locator(".count")).to_contain_text("of 71")
    studio.assert_usable()


def test_a_race_ends_in_a_verdict_on_the_maze_in_the_link(visit):
    studio = visit().open("#learn")
    page = studio.page
    expect(page.locator(".count").first).not_to_have_text(re.compile("^Step 0 "))
    studio.choose("Watch", "Solving")
    studio.field("Beside it").select_option("a-star")
    studio.field("Speed").select_option("4000")
    studio.type("Seed", "")
    studio.field("Speed").focus()
    expect(page).to_have_url(re.compile(r"seed=(?!1\b)\d+"))
    maze = clew.generate(14, 14, seed=int(re.search(r"seed=(\d+)", page.url)[1]))
    routes = [clew.solve(maze, solver) for solver in ("shortest", "a-star")]
    steps = [route.visited - 1 for route in routes]
    expect(page.locator(".count")).to_have_text([f"Step {each} of {each}" for each in steps])
    expect(page.locator("figcaption b")).to_have_text(["Breadth first", "A*"])
    expect(page.locator(".verdict")).to_contain_text(
        f"Both found a route of {routes[0].steps} moves"
    )

    time = studio.field("Time").bounding_box()
    y = time["y"] + time["height"] / 2
    studio.slide([(time["x"] + time["width"] * share, y) for share in (0.99, 0.5, 0)])
    expect(page.locator(".count")).to_have_text([f"Step 0 of {each}" for each in steps])
    expect(page.locator(".verdict")).not_to_contain_text("Both")


@pytest.mark.parametrize(("screen", "two", "one"), [("phone", 140, 260), ("sideways", 190, 210)])
def test_a_phone_shows_large_mazes_with_their_captions_and_controls(visit, screen, two, one):
    studio = visit(screen, reduced_motion="reduce", color_scheme="dark")
    page = studio.page
    for query, count, least in (("rival=prim", 2, two), ("algorithm=eller", 1, one)):
        studio.open(f"#learn?{query}&seed=1")
        expect(page.locator(".panes .wall")).to_have_count(count)
        for walls in page.locator(".panes .wall").all():
            assert walls.bounding_box()["width"] >= least
        for part in (".panes", ".transport", ".code [aria-current] >> nth=0"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        for caption in page.locator(".caption").all():
            assert caption.evaluate("(own) => own.scrollHeight <= own.clientHeight + 1")
    if screen == "sideways":
        press(studio, "Go to the options")
        expect(studio.field("Algorithm")).to_be_in_viewport()
    studio.assert_usable()
