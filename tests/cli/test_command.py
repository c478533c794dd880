import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from calling import call
from helpers import CLEW, assert_refused, run
from PIL import Image
from systems import cap_file_size, cap_memory, require_posix

import clew
from clew.cli.main import COMMANDS
from clew.formats import FORMATS

MAZE = clew.generate(5, 4, seed=1)
SAME = ("-W=5", "-H", "4", "--seed=1")


def test_version_tells_the_kind_of_build():
    from clew.core import carver

    kind = "interpreted" if carver.__file__.endswith(".py") else "compiled"
    assert run("-V").stdout == run("--version").stdout == f"clew {clew.__version__} ({kind})\n"


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_examples(command):
    assert f"    clew {command}" in run(command, "--help").stdout


def test_the_help_command_shows_what_the_flag_does():
    for words in ([], ["solve"], ["generate", "image"]):
        assert call("help", *words).stdout == call(*words, "--help").stdout != ""
    assert call("generate", "help", "ascii").stdout == call("generate", "ascii", "--help").stdout


def test_help_is_grouped_and_solve_leads_with_solving():
    def headings(command):
        return re.findall(r"(?m)^(\w.*):$", call(command, "--help").stdout)

    assert headings("solve")[:3] == ["Solving", "Start and finish", "Reading a file"]
    assert headings("generate")[:4] == ["The maze", "Passages", "Start and finish", "Output"]


def test_completion():
    words = {
        "COMP_WORDS": "clew generate -A si",
        "COMP_CWORD": "3",
        "_CLEW_COMPLETE": "bash_complete",
    }
    assert run(env=os.environ | words).stdout == "plain,sidewinder\n"


def test_a_pipe_gets_the_maze_and_nothing_else():
    result = run("generate", *SAME)
    assert (result.stdout, result.stderr) == (str(MAZE), "")


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("ascii -O=a.txt", str(MAZE)),
        ("ascii --output-path a.txt -T", str(MAZE)),
        ("ascii -T -O a.txt", str(MAZE)),
        ("ascii -T=broad -O a.txt", MAZE.format("broad")),
        ("ascii --output-type=broad --output-path=a.txt", MAZE.format("broad")),
        ("game-map -O a.txt", MAZE.format("game-map", span=3)),
        (
            "game-map -O a.txt --span 2 --wall = --passage - --with-start-goal",
            MAZE.format("game-map", span=2, wall="=", passage="-", with_start_goal=True),
        ),
        ("-A=binary-tree --bias ascii -O a.txt", str(clew.generate(5, 4, "binary-tree", seed=1))),
        (
            "--growing-method -A growing-tree ascii -O a.txt",
            str(clew.generate(5, 4, "growing-tree", seed=1)),
        ),
        (
            "-A binary-tree --bias south-west -O a.txt",
            str(clew.generate(5, 4, "binary-tree", seed=1, bias="south-west")),
        ),
    ],
    ids=lambda value: value[:30] if "\n" not in value else "",
)
def test_knossos_spellings(arguments, expected):
    result = call("generate", *SAME, *arguments.split())
    assert (result.returncode, result.stdout) == (0, ""), result.stderr
    assert Path("a.txt").read_bytes() == expected.encode()


def test_knossos_image():
    run("generate", *SAME, "image", "-O", "a.png", "--margin", 0, "--wall-color", "ff0000")
    image = Image.open("a.png").convert("RGB")
    assert (image.size, image.getpixel((0, 0))) == ((440, 360), (255, 0, 0))


@pytest.mark.parametrize("name", ["bmp", "gif", "tiff", "webp"])
def test_knossos_image_in_other_formats(name):
    assert call("generate", *SAME, "image", "-O", f"a.{name}").returncode == 0
    image = Image.open(f"a.{name}")
    assert (image.format, image.convert("RGB").tobytes()) == (
        name.upper(),
        MAZE.to_image().tobytes(),
    )


def test_ends_that_are_given():
    ends = ("--start", "2,1", "--finish", "0,3", "--finish", "4,0")
    expected = MAZE.with_ends((2, 1), (0, 3), (4, 0))
    assert clew.loads(run("generate", *SAME, *ends, "--format", "json").stdout) == expected
    converted = run("convert", "-", "-", *ends, "--format", "json", input=str(MAZE))
    assert clew.loads(converted.stdout) == expected


@pytest.mark.parametrize("name", FORMATS)
def test_convert_to_every_format(name):
    text = str(clew.generate(preset="micromouse", seed=1) if name in ("maz", "num") else MAZE)
    result = call("convert", "-", "-", "--format", name, input=text.encode(), encoding=None)
    expected = clew.loads(text).format(name)
    assert result.stdout == (expected.encode() if isinstance(expected, str) else expected)


def test_solve_and_analyze():
    MAZE.save("maze.png")
    route = clew.solve(MAZE)
    found = json.loads(call("solve", "maze.png", "--json", "-O", "solved.png").stdout)
    assert (found["steps"], found["path"]) == (route.steps, [*map(list, route.cells)])
    assert Image.open("solved.png").size == Image.open("maze.png").size
    assert call("solve", "maze.png").stdout == MAZE.format("broad", solution=True)
    assert_refused(call("solve", "maze.png", "--start", "4,3"), "--finish")
    same = ("--start", "4,3", "--finish", "4,3")
    assert json.loads(call("solve", "maze.png", "--json", *same).stdout)["steps"] == 0
    analysis = json.loads(call("analyze", "maze.png", "--json").stdout)
    assert analysis == clew.analyze(MAZE)._asdict() | {"read": found["read"]}
    assert "Perfect       yes" in call("analyze", *SAME).stdout


def test_no_route_and_giving_up_are_told_apart():
    blocked = run("solve", "-", "--json", input="#####\n#S#G#\n#####")
    assert (blocked.returncode, json.loads(blocked.stdout)["steps"]) == (1, None)
    room = "#######\n#S    #\n#     #\n#  G  #\n#     #\n#     #\n#######"
    lost = run("solve", "-", "--solver", "wall-follower-left", "--json", input=room)
    assert (lost.returncode, json.loads(lost.stdout)["gave_up"]) == (3, True)
    assert "gave up" in lost.stderr


def test_a_generator_in_a_file():
    Path("mine.py").write_text(
        "def rows(carver, rng):\n"
        "    for cell in carver.cells():\n"
        "        if carver.neighbours(cell) & 1:\n"
        "            carver.carve(cell, 0)\n"
        "def broken(carver, rng):\n"
        "    1 / 0\n"
    )
    result = run("analyze", "-A", "mine.py:rows", "--json")
    assert json.loads(result.stdout)["regions"] == 10
    assert "left cells unreachable" in result.stderr
    assert run("watch", "-A", "mine.py:rows", "-W", 3, "-O", "a.gif").returncode == 0
    assert run("batch", "-A", "mine.py:rows", "--count", 3, "-O", "data").returncode == 0
    assert_refused(run("generate", "-A", "mine.py:broken"), "mine.py, line 6: ZeroDivisionError")
    assert_refused(run("generate", "-A", "mine.py:absent"), "no function")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("generate -W 0", "width must be"),
        ("generate -W=-4", "width must be"),
        ("generate -W ten", "not a valid integer"),
        ("generate -W 99999 -H 99999", "limit"),
        ("generate --shape circle -H 99999", "limit"),
        ("generate --text W -H 99999", "limit"),
        ("generate -A prim --bias", "--bias requires --algorithm binary-tree"),
        ("generate --wdith 3", "No such option"),
        ("generate -O a.xcf", "unknown extension"),
        ("generate -O no/a.txt", "does not exist"),
        ("generate -W 2000 -H 2000 -O a.png", "pixels"),
        ("generate -W 2000 -H 2000 -O a.glb", "at most"),
        ("generate -W 2000 -H 2000 --span 900 -O a.txt", "limit"),
        ("generate image -O a.png --wall-color nope", "--wall-color must"),
        ("generate --levels 2", "svg"),
        ("generate --start 1,1 --start 2,2", "only once"),
        ("generate --finish 10,1", "outside"),
        ("generate --ends longest --start 1,1", "--ends cannot be combined with --start"),
        ("analyze -W 3 --input-wall x", "--input-wall requires a file"),
        (f"generate --text {'H' * 40} --difficulty easy -A prim", "would be unreadable"),
        ("help dance", "no command"),
        ("generate ascii", "Missing option"),
        ("solve absent\x1b[2J.txt", "absent\\x1b[2J.txt"),
        ("solve .", "cannot read"),
        ("solve /dev/zero", "limit"),
        ("solve map.txt --start 0,0", "in a wall"),
        ("solve map.txt --finish 99,1", "outside"),
        ("solve map.txt --start x", "3,4"),
        ("analyze map.txt -W 3", "cannot be used with a file"),
        ("convert map.txt a.xyz", "unknown extension"),
        ("watch -W 5000 -H 5000 -O a.gif", "limit"),
        ("play --view 3d --size 99999x9", "side"),
        ("book -O a.pdf --count 99999999", "count must be"),
        ("batch -O data --count 0", "count must be"),
        ("batch -O data --count 2 --format narrow --shape hex", "cannot show"),
        ("dance", "No such command"),
    ],
)
def test_bad_input_gets_one_line_within_a_memory_cap(arguments, cause):
    MAZE.save("map.txt", span=1)
    assert_refused(run(*arguments.split(), command=cap_memory(800)), cause)
    assert os.listdir() == ["map.txt"]


@pytest.mark.parametrize(
    "arguments",
    [
        "generate -W 11000 -H 11000",
        "generate -W 10000 -H 10000 --weave -O a.json",
        "generate -W 10000 -H 10000 --levels 2 -O a.json",
        "generate -W 10000 -H 10000 --shape hex",
        "generate -W 10000 -H 10000 --shape hex --format narrow",
        "generate -W 10000 -H 10000 --span 9",
        "generate -W 10000 -H 10000 --rooms 99999999",
        *(
            f"generate -W 10000 -H 10000 -O a.{end}"
            for end in ("png", "webp", "svg", "pdf", "tmx", "glb", "obj", "stl")
        ),
        "generate -W 4000 -H 4000 --shape octagon -O a.png",
        "generate -W 5000 -H 5000 --shape cairo -O a.json",
        "generate -W 3000 -H 3000 --shape organic -O a.json",
        "generate -H 2400 --shape circle -O a.stl",
        "generate -H 2600 --shape circle -O a.json",
        "generate --text W -H 6000",
        "watch -W 4000 -H 4000 --shape octagon -O a.gif",
        "batch -W 10000 -H 10000 --count 1 --format svg -O data",
    ],
)
def test_every_limit_holds_before_the_cells_are_allocated(arguments):
    """Each maze alone would take more than the cap."""
    result = run(*arguments.split(), command=cap_memory(50))
    assert_refused(result, "")
    assert "not enough memory" not in result.stderr
    assert os.listdir() == []


def test_a_warning_names_the_flag():
    result = run("generate", "-W", 100, "-H", 100, "--reveal", "icon:heart", "-O", "heart.json")
    assert "a simpler picture to --reveal\n" in result.stderr


def test_too_little_memory():
    arguments = ("generate", "-A", "wilson", "--weave", "-W", 4400, "-H", 4400)
    assert_refused(run(*arguments, command=cap_memory(230)), "memory")


@pytest.mark.parametrize(
    "arguments",
    [
        "generate -W 99 -H 99 -O old.txt",
        "generate -W 99 -H 99 -O old.glb",
        "book --count 2 -O old.pdf",
        "watch -O old.gif",
    ],
)
def test_a_full_disk_leaves_the_old_file(arguments):
    old = Path(arguments.split()[-1])
    old.write_text("old")
    result = run(*arguments.split(), preexec_fn=cap_file_size(1000))
    assert_refused(result, f"cannot write {old}")
    assert (os.listdir(), old.read_text()) == ([old.name], "old")


@pytest.mark.parametrize("command", ["generate", "analyze"])
def test_standard_output_on_a_full_disk(command):
    with Path("out.txt").open("w") as file:
        streams = {"capture_output": False, "stdout": file, "stderr": subprocess.PIPE}
        result = run(command, *SAME, preexec_fn=cap_file_size(10), **streams)
    assert_refused(result, "too large")


def test_a_read_only_folder():
    require_posix("modes on folders")
    Path("locked").mkdir(0o555)
    Path().chmod(0o755)
    # root may write anywhere, so it becomes nobody once clew is imported.
    program = """
import difflib, locale, os, clew.cli.generate, clew.cli.main
if os.geteuid() == 0: os.setuid(65534)
clew.cli.main.main()
"""
    command = [sys.executable, "-c", program, "generate", "-O", "locked/a.txt"]
    assert_refused(subprocess.run(command, capture_output=True, text=True), "permission denied")


def test_a_closed_pipe_ends_quietly():
    command = [*CLEW, "generate", "-W", "300", "-H", "300"]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    process.stdout.readline()
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_locale_without_utf_8():
    plain = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert run("generate", *SAME, "--format", "unicode", "-O", "é.txt", env=plain).returncode == 0
    assert run("solve", "é.txt", "--format", "unicode", env=plain).stdout.startswith("┌")
    assert_refused(run("solve", "-", input="█?█\n█S█\n█?█\n█ █", env=plain), "line 1")


@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGKILL"])
def test_stopping_in_mid_write_leaves_the_old_file(stop):
    require_posix("POSIX signals")
    Path("map.txt").write_text("old")
    command = [*CLEW, "generate", "-W", "300", "-H", "300", "--span", "140", "-O", "map.txt"]
    process = subprocess.Popen(command, stderr=subprocess.PIPE)
    while len(os.listdir()) == 1:
        assert process.poll() is None
        time.sleep(0.001)
    process.send_signal(signal.Signals[stop])
    assert process.communicate()[1] == b""
    assert Path("map.txt").read_text() == "old"
    assert stop == "SIGKILL" or os.listdir() == ["map.txt"]
