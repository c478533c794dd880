"""The terminal and the windows. Each function yields rows of a job and its figure."""

import fcntl
import os
import random
import select
import statistics
import struct
import subprocess
import termios
import time
from itertools import pairwise
from pathlib import Path

import clew
from bench.timing import CLEW, median_ms, process_ms
from clew.frontends.window import launch
from clew.game.rounds import Round
from clew.game.visibility import find_visible_rooms
from clew.game.walking import make_floor

_SIZE = (480, 272)
_FRAMES = 1200


def _drain(master, patience):
    """When the last output came."""
    last = None
    while select.select([master], [], [], patience)[0]:
        os.read(master, 65536)
        last = time.perf_counter()
    return last


def _cpu_ticks(process):
    return sum(map(int, Path(f"/proc/{process.pid}/stat").read_text().split()[13:15]))


def terminal(folder):
    for side in (20, 2000):
        master, slave = os.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        game = subprocess.Popen(
            [CLEW, "play", "-W", str(side), "-H", str(side), "--seed", "1"],
            stdin=slave,
            stdout=slave,
            env=os.environ | {"TERM": "xterm-256color"},
        )
        _drain(master, 1)
        cells = clew.solve(clew.generate(side, side, seed=1)).cells[:100]
        times = []
        for (x0, y0), (x1, y1) in pairwise(cells[:-1]):
            start = time.perf_counter()
            os.write(
                master, {(1, 0): b"d", (0, 1): b"s", (-1, 0): b"a", (0, -1): b"w"}[x1 - x0, y1 - y0]
            )
            times.append(_drain(master, 0.02) - start)
        before = _cpu_ticks(game)
        time.sleep(2)
        idle = _cpu_ticks(game) - before
        game.kill()
        game.wait()
        yield (
            f"key to redraw, {side} x {side}, 80 x 24",
            f"{1000 * statistics.median(times):.2f} ms",
        )
    yield "processor ticks in 2 idle seconds, with the clock running", str(idle)


def _small_and_large(window, view, **options):
    return [
        statistics.median(_frame_ms(window, side, view, **options) for _ in range(3))
        for side in (20, 1000)
    ]


def windows(folder):
    with launch.open_window(_SIZE, visible=False) as window:
        from pyglet import gl

        yield "renderer", gl.gl_info.get_renderer()
        for view in ("2d", "3d"):
            small, large = _small_and_large(window, view)
            yield (
                f"{view.upper()} frames a second at 480 x 272, 1000 x 1000",
                f"{1000 / large:.0f}",
            )
            yield (f"{view.upper()} frame time, 1000 x 1000 over 20 x 20", f"{large / small:.2f}x")
            arguments = [
                "--view",
                view,
                "-W",
                1000,
                "-H",
                1000,
                "--screenshot",
                folder / "frame.png",
            ]
            ms = process_ms(CLEW, "play", *arguments, runs=3)
            yield (f"{view.upper()} first frame, 1000 x 1000, as a process", f"{ms:.0f} ms")
        small, large = _small_and_large(window, "3d", shape="hex")
        yield "3D frames a second, 1000 x 1000 hexagons", f"{1000 / large:.0f}"
        yield "3D frame time, hexagons, 1000 x 1000 over 20 x 20", f"{large / small:.2f}x"
    for name, options in (
        ("a perfect maze", {}),
        ("loops and rooms", {"braid": 1, "rooms": 10_000}),
    ):
        floor = make_floor(clew.generate(1000, 1000, **options).layout)
        ms = median_ms(
            lambda pose, floor=floor: find_visible_rooms(floor, *pose, 1.2, 30.0),
            lambda: (
                random.randrange(1000) + 0.5,
                random.randrange(1000) + 0.5,
                random.random() * 6.3,
            ),
        )
        yield f"visibility from a new place, {name}", f"{ms:.3f} ms"


def _frame_ms(window, side, view, **options):
    """The mean, while the solver leads the camera away from the middle of the maze."""
    from pyglet import gl

    from clew.frontends.window.game import Game
    from clew.frontends.window.graphics import FrameBuffer

    maze = clew.generate(side, side, **options).with_ends((side // 2, side // 2))
    session = clew.Session(maze, solver_speed=3)
    session.act(clew.Action.SOLVE)
    game, film = Game(window, Round(session), view), FrameBuffer(_SIZE, 0)
    game.draw(_SIZE, film.name)
    start = time.perf_counter()
    for _ in range(_FRAMES):
        game.update(1 / 60)
        game.draw(_SIZE, film.name)
        gl.glFinish()
    return 1000 * (time.perf_counter() - start) / _FRAMES
