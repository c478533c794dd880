"""No input is overwritten, no stream is emptied, and exit 1 means only "no route"."""

import os
import shlex
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from helpers import CLEW, assert_refused, run
from systems import require_posix, run_in_shell

import clew
from clew.render import fonts

MAZE = clew.generate(5, 4, seed=1)


def shell(line):
    return run_in_shell(line.replace("clew ", shlex.join(CLEW) + " "))


@pytest.mark.parametrize(
    "line",
    [
        "clew solve a.png -O a.png",
        "clew solve a.png -O ./folder/../a.png",
        "clew solve a.png -O soft.png",
        "clew solve hard.png -O a.png",
        "clew convert a.png a.png",
        "clew convert - a.png < a.png",
        "clew solve m.txt >> m.txt",
        "clew generate --mask m.txt -O m.txt",
        "clew generate -A g.py:carve -O g.py --format narrow",
        "clew generate --text A --font f.pdf -O f.pdf",
        "clew book --count 1 --font f.pdf -O f.pdf",
        "clew generate --tileset a.png -O a.png --format tmx",
        "clew watch a.gif -O a.gif",
        "clew play a.png --view 2d --screenshot a.png",
    ],
)
def test_an_input_is_never_the_output(line):
    require_posix("a POSIX shell")
    for name in ("a.png", "a.gif"):
        MAZE.save(name)
    MAZE.save("m.txt", span=1)
    Path("folder").mkdir()
    Path("soft.png").symlink_to("a.png")
    Path("hard.png").hardlink_to("a.png")
    Path("g.py").write_text("def carve(carver, rng): pass")
    Path("f.pdf").write_bytes(fonts.BOLD.read_bytes())

    def contents():
        return {path: path.read_bytes() for path in Path().glob("*.*")}

    before = contents()
    assert_refused(shell(line), "both an input and the output")
    assert contents() == before


@pytest.mark.parametrize("target", ["-", "/dev/stdout", "/dev/fd/1", "link"])
def test_appending_to_a_log_keeps_it(target):
    require_posix("/dev/stdout")
    Path("link").symlink_to("/dev/stdout")
    Path("log").write_text("before\n")
    assert (
        shell(f"clew generate -W 5 -H 4 --seed 1 --format narrow -O {target} >> log").returncode
        == 0
    )
    assert Path("log").read_text() == f"before\n{MAZE}"


def test_a_stream_gets_no_tileset_beside_it():
    require_posix("FIFOs")
    os.mkfifo("pipe")
    assert "<map" in shell("clew generate --format tmx -O pipe & cat pipe; wait").stdout
    assert os.listdir() == ["pipe"]


@pytest.mark.parametrize("tileset", ["my.png", "art/my.png", "out/my.png"])
def test_tiled_finds_the_tileset_from_the_maps_folder(tileset):
    for folder in ("out", "art"):
        Path(folder).mkdir()
    MAZE.save(tileset)
    assert run("generate", "--tileset", tileset, "-O", "out/m.tmx").returncode == 0
    source = ElementTree.parse("out/m.tmx").find("tileset/image").get("source")
    assert Path("out", source).samefile(tileset)


@pytest.mark.parametrize("line", ["clew solve - <&-", "clew generate >&-", "clew analyze -W 3 >&-"])
def test_a_closed_stream_is_bad_usage(line):
    assert_refused(shell(line), "")


def test_without_standard_error_the_work_is_still_done():
    assert shell("clew generate -W 5 -H 4 --seed 1 -O a.txt 2>&-").returncode == 0
    assert Path("a.txt").read_text() == str(MAZE)


def test_a_maze_of_two_tiles_is_analyzed():
    assert "Route length  1" in run("analyze", "-", input="SG#\n###\n###\n").stdout


def test_a_fault_of_clews_own_is_not_taken_for_no_route():
    program = "import clew, clew.cli.main; clew.analyze = None; clew.cli.main.main()"
    command = [sys.executable, "-c", program, "analyze", "-W", "3"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stderr.count("\n")) == (70, 1)
