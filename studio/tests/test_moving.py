"""How @ moves on the board, by a real pointer and real keys."""

from itertools import pairwise

import numpy as np
import pytest
from playwright.sync_api import expect

import clew
from clew.frontends.views.exits import ARROWS, Exits, locate_doorway
from clew.shapes import make_geometry

KEYS = dict(zip(ARROWS, ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"], strict=True))


class Board:
    """A maze that is being played, and is small enough to be shown whole."""

    def __init__(self, studio, **options):
        self.maze = clew.generate(**options)
        self.geometry = make_geometry(self.maze.layout.grid)
        self.route = list(clew.solve(self.maze).indices)
        query = "&".join(f"{name}={value}" for name, value in options.items())
        self.page = studio.open(f"#play?{query.replace('True', 'yes')}").page
        self.studio = studio
        self.expect_moves(0)

    def to_pixels(self, points):
        drawing = self.page.locator(".plan .drawing")
        box = drawing.bounding_box()
        left, top, width, _ = np.array(drawing.get_attribute("viewBox").split(), float) / 32
        return (np.array(points) - (left, top)) * box["width"] / width + (box["x"], box["y"])

    def drag(self, cells):
        """Slide through each centre and each doorway, with a slight shake."""
        points = [self.geometry.get_centre(cells[0])]
        for pair in pairwise(cells):
            points += [locate_doorway(self.geometry, *pair), self.geometry.get_centre(pair[1])]
        shake = np.random.default_rng(1).uniform(-0.08, 0.08, (len(points), 2))
        self.studio.slide(self.to_pixels(points + shake).tolist())

    def expect_moves(self, count):
        expect(self.page.locator(".moves")).to_have_text(f"{count} move{'s' * (count != 1)}")

    def expect_win(self, count):
        expect(self.page.locator(".finished")).to_contain_text(f"You reached F in {count} moves")
        self.expect_moves(count)


@pytest.mark.parametrize(
    ("screen", "options"),
    [
        ("desktop", {"width": 12, "height": 10, "weave": True}),
        ("phone", {"width": 9, "height": 9, "shape": "octagon"}),
    ],
    ids=["weave", "octagon"],
)
def test_dragging_the_answer_takes_exactly_its_steps(visit, screen, options):
    board = Board(visit(screen), seed=7, **options)
    steps = np.abs(np.diff(clew.solve(board.maze).cells, axis=0)).max(axis=1)
    assert (steps == 2).any() == ("weave" in options)  # it does pass under a bridge
    board.drag(board.route)
    board.expect_win(len(steps))
    expect(board.page.locator(".finished")).to_contain_text("Perfect!")


def test_single_arrows_win_among_rings_and_an_undone_move_counts(visit):
    board = Board(visit(), shape="circle", height=4, seed=2)
    page, layout, shown = board.page, board.maze.layout, 0
    for count, (cell, other) in enumerate(pairwise([*board.route[:2], *board.route[1:]])):
        if cell == other:  # take the first move back, and make it again
            page.keyboard.press("u")
            cell, other = board.route[:2]
        exits = Exits(layout, board.geometry, cell)
        if count > 1 and (cues := exits.list_cues()):
            expect(page.locator(".key-cap")).to_have_count(len(cues))
            cap = board.studio.pixels(".key-cap >> nth=0")
            assert np.ptp(cap[4:-4, 4:-4].sum(axis=2)) > 300  # a dark arrow on a pale key
            shown += 1
        way = layout.grid.find_direction(cell, other)
        page.keyboard.press(next(KEYS[arrow] for arrow in ARROWS if exits.choose(*arrow) == way))
        board.expect_moves(count + 1)
    board.expect_win(len(board.route))
    expect(page.locator(".finished")).to_contain_text("counting 1 move that you undid")
    assert shown


def test_a_hint_shows_on_stairs_and_a_tap_takes_them(visit):
    studio = visit("phone")
    board = Board(studio, width=6, height=5, levels=2, seed=1)
    below = [board.geometry.get_level(cell) for cell in board.route].index(1)
    board.drag(board.route[:below])
    board.expect_moves(below - 1)

    def count_green():
        red, green, blue = studio.pixels(".board").T
        return ((green > red + 100) & (green > blue + 50)).sum()

    before = count_green()
    studio.button("Hint").click()
    expect(board.page.get_by_text("Take the stairs up.")).to_be_visible()
    assert count_green() > before + 200
    studio.tap(*board.to_pixels(board.geometry.get_centre(board.route[below - 1])))
    expect(board.page.get_by_text("Floor 2 of 2")).to_be_visible()
    board.expect_moves(below)
