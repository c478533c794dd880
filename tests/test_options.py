"""What follows from declaring each option once."""

import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

from helpers import ROOT

import clew
from clew.formats import FORMATS
from clew.formats.options import BinaryFormat, FormatOptions, TextFormat

SCRIPT = """
import clew

maze = clew.generate(5, 5, shape="hex", braid=0.5, finish=[(1, 1), (2, 2)])
text: str = maze.format("svg", wall_size=3, solution=clew.solve(maze))
data: bytes = maze.format("png", wall_color=(1, 2, 3))
own: str = maze.format(lambda maze, name: f"{name}", name="x")
maze.format("png", wal_size=3)  # wrong
maze.save("a.png", wal_size=3)  # wrong
maze.save("a.png", wall_size="3")  # wrong
maze.to_image(span=2)  # wrong
wrong: str = maze.format("pdf")  # wrong
clew.generate(brad=0.5)  # wrong
clew.load("a.txt", wall="#")  # wrong
clew.save_book("a.pdf", per_page="2")  # wrong
"""


def test_mypy_checks_a_users_keywords():
    Path("script.py").write_text(SCRIPT)
    command = [sys.executable, "-m", "mypy", "--follow-imports=silent", "script.py"]
    output = subprocess.run(command, capture_output=True, text=True).stdout
    expected = {n for n, line in enumerate(SCRIPT.splitlines(), 1) if line.endswith("# wrong")}
    assert set(map(int, re.findall(r"script.py:(\d+): error", output))) == expected, output


def test_the_types_cover_the_registry():
    for literal, binary in ((TextFormat, False), (BinaryFormat, True)):
        assert set(get_args(literal)) == {
            n for n, entry in FORMATS.items() if entry.binary == binary
        }
    every = {name for entry in FORMATS.values() for name in entry.options.__annotations__}
    assert every == set(FormatOptions.__annotations__)


def test_the_docs_tables_are_current():
    command = [sys.executable, ROOT / "tools" / "option_tables.py", "--check"]
    assert subprocess.run(command, capture_output=True, text=True).stdout == "current\n"


def test_a_game_maps_marks_have_a_seed_of_their_own():
    def marks(maze, **options):
        text = maze.format("game-map", with_start_goal=True, **options)
        return text.index("S"), text.index("G")

    maze = clew.generate(seed=1)
    assert marks(maze) == marks(maze, seed=1)
    assert len({marks(maze, seed=seed) for seed in range(10)}) == 10
