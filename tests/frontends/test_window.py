"""Real windows, on a virtual screen with software rendering."""

import json
import math
import os
import random
import re
import subprocess
import time
from datetime import date
from pathlib import Path

import numpy as np
import pyglet
import pytest
import tilings
from helpers import CLEW, GRIDS, WALKABLE, assert_refused, named, run, scattered
from PIL import Image, ImageGrab
from systems import require_linux

import clew
from clew.frontends.window import launch
from clew.game.records import Records
from clew.game.rounds import CampaignLevel, Round
from clew.game.world_map import WorldMap

SIZE = (480, 272)
HEADLESS = {name: value for name, value in os.environ.items() if name != "DISPLAY"}


@pytest.fixture(scope="session")
def display(needs):
    needs("Xvfb", "xdotool")
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "640x400x24", "-nolisten", "tcp", "-noreset"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )
    os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
    yield
    server.terminate()
    server.communicate()


@pytest.fixture
def game_of(display):
    with launch.open_window(SIZE, visible=False) as window:
        from clew.frontends.window.game import Game

        yield lambda maze, view, **options: Game(window, Round(clew.Session(maze, **options)), view)


def poses(maze, floor, source):
    """Anywhere; in a portal; hard against a corner; and looking along a wall or at a corner."""
    rooms = floor.find_rooms_within(-1, -1, maze.width + 1, maze.height + 1)
    while True:
        room = source.choice(rooms)
        left, top, right, bottom = floor.get_box(room)
        x, y = source.uniform(left, right), source.uniform(top, bottom)
        if (kind := source.randrange(3)) == 1 and floor.list_portals(room):
            x0, y0, x1, y1 = source.choice(floor.list_portals(room)).segment
            share = source.uniform(0.3, 0.7)
            x, y = x0 + (x1 - x0) * share, y0 + (y1 - y0) * share
        elif kind == 2:
            x, y = (
                source.choice([left + 0.22, right - 0.22]),
                source.choice([top + 0.22, bottom - 0.22]),
            )
        near = [(x + dx, y + dy) for dx in (-0.09, 0.09) for dy in (-0.09, 0.09)]
        if any(floor.is_wall(*map(floor.find_tile, point)) for point in near):
            continue
        corner = floor.get_box(source.choice(floor.find_rooms_within(x - 3, y - 3, x + 3, y + 3)))
        heading = source.choice(
            [
                source.uniform(0, 2 * math.pi),
                source.randrange(8) * math.pi / 4 + source.choice([0, 1e-4, -0.01]),
                math.atan2(corner[1] - y, corner[0] - x),
            ]
        )
        yield x, y, heading, source.choice([0, 0, 0.7, source.uniform(-0.7, 0.7)])


@pytest.mark.parametrize(
    "maze",
    [
        clew.generate(9, 9, seed=1),
        clew.generate(18, 9, "kruskal", seed=2, braid=1),
        clew.generate(18, 14, seed=3, rooms=5, braid=0.5),
        clew.generate(45, 2, "binary-tree", seed=4),
        scattered(5, 36, 14, density=0.12),
        scattered(6, 20, 20, density=0.3),
    ],
    ids=["perfect", "loops", "rooms", "long", "open", "islands"],
)
def test_portals_lose_no_sliver(game_of, maze):
    game = game_of(maze, "3d")
    assert_culling_is_unseen(game, poses(maze, game.body.floor, random.Random(1)), 90, -1)


def wanderings(game, source):
    """In any cell, after a walk that often ends against a wall or in a doorway."""
    body, session = game.body, game.session
    while True:
        cell = int(source.choice(list(session.layout.list_cells())))
        lines = body.floor.get_outline(body.floor.get_room(cell))
        session.cell, (body.x, body.y) = cell, game.geometry.get_centre(cell)
        body.heading = source.uniform(0, 2 * math.pi)
        body.walk(source.uniform(0, 0.8), 0)
        x, y = source.choice(lines)[:2]
        heading = source.choice(
            [source.uniform(0, 2 * math.pi), math.atan2(y - body.y, x - body.x)]
        )
        yield body.x, body.y, heading, source.choice([0, source.uniform(-0.7, 0.7)])


@pytest.mark.parametrize("kind", WALKABLE, ids=named)
def test_portals_lose_no_sliver_of_any_shape(game_of, kind):
    game = game_of(clew.generate(7, 6, seed=1, braid=0.6, **kind), "3d")
    # A room draws its neighbours' walls too, so the lack of just one may not show.
    assert_culling_is_unseen(game, wanderings(game, random.Random(1)), 40, 2)


def assert_culling_is_unseen(game, poses, count, too_few):
    from pyglet import gl

    from clew.frontends.window.graphics import FrameBuffer

    size = (240, 136)
    body, film = game.body, FrameBuffer(size, 0)
    everything = body.floor.find_rooms_within(-99, -99, 99, 99)
    gl.glViewport(0, 0, *size)

    def frame(rooms):
        game.first_person.draw(size, rooms)
        return np.asarray(film.to_image())

    drawn = noticed = 0
    for _, pose in zip(range(count), poses, strict=False):
        body.x, body.y, body.heading, body.pitch = pose
        visible = game.first_person.find_rooms(size)
        whole = frame(everything)
        assert np.array_equal(frame(visible), whole), pose
        if noticed <= 0.3 * count:
            noticed += not np.array_equal(frame(visible[:too_few]), whole)
        drawn += len(visible)
    assert noticed > 0.3 * count  # the comparison does see rooms that are left out
    assert drawn < count * len(everything) / 3


def xdotool(*arguments):
    return subprocess.run(
        ["xdotool", *map(str, arguments)], check=True, capture_output=True, timeout=60
    )


def wait_for_a_frame():
    """A key that goes down and up before the first frame is never seen as held."""
    deadline = time.monotonic() + 60
    while ImageGrab.grab(xdisplay=os.environ["DISPLAY"]).getcolors(2):
        assert time.monotonic() < deadline, "the window stayed blank"
        time.sleep(0.05)


def play_with_keys(arguments, press):
    command = [*CLEW, "play", "--size", "640x400", *map(str, arguments)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as game:
        try:
            found = xdotool("search", "--sync", "--onlyvisible", "--name", "^clew$")
            xdotool("windowfocus", "--sync", int(found.stdout.split()[-1]))
            wait_for_a_frame()
            press(game)
            return game.communicate(timeout=60)[0]
        finally:
            game.kill()


def leave(game):
    while game.poll() is None:
        xdotool("key", "Return")
        time.sleep(0.2)


def test_real_keys_win_in_2d(display):
    maze = clew.generate(5, 4, seed=2, keys=1)
    names = {(1, 0): "Right", (0, 1): "s", (-1, 0): "h", (0, -1): "Up"}
    keys = [names[tuple(step)] for step in np.diff(clew.solve(maze).cells, axis=0).tolist()]

    def press(game):
        xdotool("key", "--delay", 30, "Left", "Up", *keys)
        leave(game)

    output = play_with_keys(["--view", "2d", "-W", 5, "-H", 4, "--seed", 2, "--keys", 1], press)
    assert f"You reached F in {len(keys)} moves" in output


def test_real_keys_win_in_3d_after_a_switch_of_view(display):
    with open("maze.txt", "w") as file:
        file.write("+-+-+-+\n|     |\n+-+-+ +\n|     |\n+-+-+-+\n")

    def press(game):
        xdotool("key", "Tab")
        xdotool("keydown", "w", "keydown", "d")  # ahead and to the right, sliding along the wall
        leave(game)
        xdotool("keyup", "w", "keyup", "d")

    assert "You reached F in 3 moves" in play_with_keys(["maze.txt", "--view", "2d"], press)


def test_real_keys_fetch_a_key_in_3d(display):
    """The key is behind the player, and the door ahead."""
    maze = clew.Maze.from_edges(4, 1, [((x, 0), (x + 1, 0)) for x in range(3)], start=(1, 0))
    fields = json.loads(maze.format("json"))
    fields["keys"] = [{"position": [0, 0], "color": "blue"}]
    fields["doors"] = [{"between": [[2, 0], [3, 0]], "color": "blue"}]
    Path("maze.json").write_text(json.dumps(fields))

    def press(game):
        for key in "ws":
            xdotool("keydown", key, "sleep", 1.5, "keyup", key, "key", "Return")
            assert game.poll() is None
        xdotool("keydown", "w")
        leave(game)
        xdotool("keyup", "w")

    output = play_with_keys(["maze.json", "--view", "3d"], press)
    assert re.search(r"You reached F in 6 moves.*shortest route takes 4", output, re.DOTALL)


def test_the_map_follows_the_mouse_and_a_gamepad(display):
    from pyglet.math import Vec2

    with launch.open_window((640, 400), visible=False) as window:
        from clew.frontends.window.world_map import MapView

        view = MapView(window, WorldMap(Records(), date(2027, 1, 4), 20, True))

        def choose(act):
            pyglet.clock.schedule_once(lambda _: act(), 0)
            view.draw(window.get_framebuffer_size())
            return view.choose_round()

        def click_on(*names):
            for name in names:
                x, y = next(at for stop, at in view._places.items() if stop[:2] == name)
                view.on_mouse_press(x, 400 - y)

        def use_pad():
            for push in (Vec2(0, -1), Vec2(0, 0), Vec2(0, -1)):
                view._controls.on_dpad_motion(None, push)
            view._controls.on_button_press(None, "a")

        assert choose(lambda: click_on(("ice", 2), ("portals", 1))).title == "Portals 1: Twins"
        assert choose(use_pad).title == "Jumps 1: Leapfrog"
        assert (
            choose(lambda: pyglet.event.EventDispatcher.dispatch_event(window, "on_close")) is None
        )
        assert view.choose_round() is None


def test_the_campaign_leads_on_in_one_window(display):
    def stars():
        return sum(record.stars for record in Records().best.values())

    def press(game):
        xdotool("key", "Return", "sleep", 1)
        for number in (1, 2):
            maze = clew.Maze(CampaignLevel(number, Records(), 20, True).session.layout)
            xdotool("key", "--delay", 20, *(move.title() for move in clew.solve(maze).moves))
            deadline = time.monotonic() + 30
            while stars() < 3 * number and time.monotonic() < deadline:
                time.sleep(0.05)
            xdotool("key", "Return", "sleep", 0.7)
        xdotool("key", "q", "sleep", 0.7, "key", "q")

    output = play_with_keys(["--campaign", "--view", "2d"], press)
    assert "Level 3: A Locked Door" in output
    assert "2 of 30 levels, and 6 stars" in output


class Gamepad:
    """A simulated device inside pyglet's real controller."""

    def __init__(self, game):
        from pyglet.input import base
        from pyglet.input.controller import _parse_mapping

        axes, buttons = ["leftx", "lefty", "rightx"], ["a", "b", "x", "y", "start", "back"]
        self.controls = {name: base.AbsoluteAxis(name, -100, 100) for name in axes}
        self.controls |= {name: base.Button(name) for name in buttons}
        device = base.Device(None, "pad")
        device.get_controls = lambda: list(self.controls.values())
        mapping = [f"{name}:a{n}" for n, name in enumerate(axes)]
        mapping += [f"{name}:b{n}" for n, name in enumerate(buttons)]
        self.controller = base.Controller(device, _parse_mapping(",".join(["0", "pad", *mapping])))
        self.game = game
        game.controls.on_connect(self.controller)

    def push(self, seconds=0.07, **axes):
        for name in ("leftx", "lefty", "rightx"):
            self.controls[name].value = 100 * axes.get(name, 0)
        self.game.update(seconds)

    def tap(self, button):
        self.controls[button].value = 1
        self.controls[button].value = 0
        self.push()

    def leave(self):
        for _ in range(30):
            self.push()
        assert not self.game.has_quit
        self.tap("a")
        assert self.game.has_quit


@pytest.mark.parametrize("grid", [*GRIDS, {"text": "L"}], ids=named)
def test_a_gamepad_wins_every_shape_in_2d(game_of, grid):
    maze = clew.generate(6, 5, seed=3, **grid)
    game = game_of(maze, "2d", fog=True)
    game.update(0.1)
    pad = Gamepad(game)  # plugged in during play
    for cell in list(clew.solve(maze).indices)[1:]:
        if game.geometry.get_level(cell) != game.geometry.get_level(game.session.cell):
            pad.tap("a")
        else:
            way = game.geometry.get_centre(cell) - game.geometry.get_centre(game.session.cell)
            x, y = way / np.hypot(*way)
            pad.push(leftx=x, lefty=y)
            pad.push()
        assert game.session.cell == cell
    assert len(game.take_screenshot(SIZE).getcolors(1 << 20)) > 20
    pad.leave()


def test_a_gamepad_wins_in_3d(game_of):
    maze = clew.generate(5, 4, seed=2)
    game = game_of(maze, "2d")
    pad = Gamepad(game)
    pad.tap("y")
    pad.tap("x")
    assert game.is_first_person
    assert game.session.hint
    body = game.body
    for x, y in clew.solve(maze).cells[1:]:
        for _ in range(200):
            if game.session.over or math.hypot(x + 0.5 - body.x, y + 0.5 - body.y) < 0.15:
                break
            bearing = math.atan2(y + 0.5 - body.y, x + 0.5 - body.x)
            error = math.remainder(bearing - body.heading, 2 * math.pi)
            pad.push(
                0.03, **({"rightx": math.copysign(1, error)} if abs(error) > 0.1 else {"lefty": -1})
            )
    assert game.session.won
    pad.leave()


def test_the_camera_follows_the_solver_and_undo(game_of):
    game = game_of(clew.generate(5, 4, seed=2), "3d", solver_speed=3)
    game.body.walk(1, 0)
    game.handle_command(clew.Action.UNDO)
    game.update(1)
    assert (game.body.x, game.body.y) == (0.5, 0.5)
    game.handle_command(clew.Action.SOLVE)
    floor = game.body.floor
    while not game.has_quit:
        game.update(0.05)
        assert not floor.is_wall(floor.find_tile(game.body.x), floor.find_tile(game.body.y))
    assert (game.body.x, game.body.y) == (4.5, 3.5)


@pytest.mark.parametrize("view", ["2d", "3d"])
def test_a_screenshot_needs_no_display(view, needs):
    needs("Xvfb")  # which comes with Mesa
    result = run("play", "--view", view, "--size", "480x272", "--screenshot", "s.png", env=HEADLESS)
    assert result.returncode == 0, result.stderr
    picture = Image.open("s.png")
    assert picture.size == SIZE
    assert len(picture.getcolors(1 << 20)) > 50


def test_no_display_points_to_the_terminal():
    require_linux("windows that depend on $DISPLAY")
    assert_refused(run("play", "--view", "3d", env=HEADLESS), "plays in the terminal")
    assert_refused(run("play", "--view", "2d", env=HEADLESS | {"DISPLAY": ":9999"}), "the terminal")
    assert_refused(run("play", "--view", "3d", "--weave"), "--view 2d")


def test_old_opengl_points_to_the_terminal(display):
    old = os.environ | {"MESA_GL_VERSION_OVERRIDE": "2.1"}
    assert_refused(run("play", "--view", "3d", env=old), "OpenGL 3.3")


def test_a_gamepad_that_comes_back_fires_once(game_of):
    from pyglet.event import EventDispatcher

    class Pad(EventDispatcher):
        def open(self):
            pass

    Pad.register_event_type("on_button_press")
    game, pad = game_of(clew.generate(seed=1), "2d"), Pad()
    for event in ("on_connect", "on_disconnect", "on_connect"):
        getattr(game.controls, event)(pad)
    pad.dispatch_event("on_button_press", pad, "rightstick")
    assert game.session.fog


@pytest.mark.parametrize("shape", ["organic", *tilings.ALL])
def test_keys_reach_every_passage(game_of, shape):
    from clew.frontends.views.exits import Exits

    shape = clew.Tiling(tilings.ALL[shape]()) if shape in tilings.ALL else shape
    game = game_of(clew.generate(None, None, "prim", shape=shape, braid=1, seed=1), "2d")
    layout = game.session.layout
    pushes = [np.array([x, y]) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
    for cell in layout.list_cells():
        exits = Exits(layout, game.geometry, cell)
        ways = {layout.grid.find_direction(cell, other) for other in layout.list_linked(cell)}
        assert {exits.choose(*push) for push in pushes} >= ways
    assert len(game.take_screenshot(SIZE).getcolors(9999)) > 20


def test_a_doubtful_fork_shows_its_keys_but_not_to_a_gamepad(game_of):
    game = game_of(clew.generate(3, 2, shape="hex", seed=1).with_ends((1, 0), (0, 0)), "2d")

    def count_pale():
        pixels = np.asarray(game.take_screenshot(SIZE).convert("RGB"))
        return (pixels == (0xE8, 0xEB, 0xFA)).all(axis=2).sum()

    with_keys, game.controls.uses_gamepad = count_pale(), True
    assert with_keys > count_pale() + 400
