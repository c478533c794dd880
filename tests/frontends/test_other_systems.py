"""What Windows and macOS do differently, by simulation."""

import curses
import errno
import signal
import subprocess
import sys
import tomllib
from concurrent.futures import ProcessPoolExecutor
from unittest.mock import Mock

import pytest
from helpers import ROOT, assert_refused
from packaging.requirements import Requirement

import clew
from clew import files, signals
from clew.datasets import process_pools
from clew.frontends.terminal import play
from clew.frontends.terminal.screen import Screen
from clew.game.rounds import Round


@pytest.mark.parametrize(
    ("machine", "python", "has_wheel"),
    [("AMD64", "3.14", True), ("ARM64", "3.13", False), ("AMD64", "3.15", False)],
)
def test_windows_curses_is_required_only_where_it_exists(machine, python, has_wheel):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    (found,) = (Requirement(line) for line in project["dependencies"] if "curses" in line)
    system = {"sys_platform": "win32", "platform_machine": machine, "python_version": python}
    assert found.marker.evaluate(system) == has_wheel


def test_only_the_terminal_needs_curses():
    def without_curses(*arguments):
        program = "import sys; sys.modules['curses'] = None; import clew.cli.main as m; m.main()"
        return subprocess.run(
            [sys.executable, "-c", program, *arguments], capture_output=True, text=True
        )

    for arguments in (["generate"], ["watch", "-W", "3", "-O", "a.gif"], ["play", "--help"]):
        assert without_curses(*arguments).returncode == 0
    assert_refused(without_curses("play"), "windows-curses")


def played(*keys):
    maze = clew.Maze.from_edges(2, 4, [((0, y), (0, y + 1)) for y in range(3)])
    playing = Round(clew.Session(maze))
    screen = Mock(spec=Screen, is_unicode=True, read_key=Mock(side_effect=[*keys, ord("q")]))
    screen.measure_room.return_value = (80, 23), (10, 9)
    play._play_round(screen, playing)
    return playing.session.position


@pytest.mark.parametrize("backspace", [8, 127, curses.KEY_BACKSPACE])
def test_every_backspace_undoes(backspace):
    assert played(curses.KEY_DOWN, curses.KEY_DOWN, backspace) == (0, 1)


def test_shift_with_up_and_down_runs_on_windows(monkeypatch):
    monkeypatch.setattr(curses, "KEY_SUP", 547, raising=False)
    monkeypatch.setattr(curses, "KEY_SDOWN", 548, raising=False)
    assert (played(548), played(548, 547)) == ((0, 3), (0, 0))


def test_the_pool_keeps_to_the_limit_of_windows(monkeypatch):
    pool = Mock(ProcessPoolExecutor)
    monkeypatch.setattr(process_pools, "ProcessPoolExecutor", pool)
    monkeypatch.setattr(sys, "platform", "win32")
    process_pools.make_process_pool(128)
    assert pool.call_args.args == (61,)


@pytest.mark.parametrize(
    ("system", "expected"), [("win32", BrokenPipeError), ("linux", clew.FileError)]
)
def test_einval_is_a_closed_pipe_on_windows_only(monkeypatch, system, expected):
    monkeypatch.setattr(sys, "platform", system)
    with pytest.raises(expected), files.write_atomically("-"):
        raise OSError(errno.EINVAL, "Invalid argument")


def test_a_library_cannot_keep_the_signal_handlers():
    before = signal.getsignal(signal.SIGTERM)
    with signals.preserve_handlers():
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
    assert signal.getsignal(signal.SIGTERM) == before
