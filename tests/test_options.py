"""What follows from declaring each option once."""

import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest
from helpers import ROOT, run

import clew
from clew.building.options import SpecOptions
from clew.building.spec import Spec
from clew.formats import FORMATS
from clew.formats.options import BinaryFormat, FormatOptions, TextFormat
from clew.options import declared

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


TYPED_SETTINGS = {SpecOptions: Spec}


@pytest.mark.parametrize(("declaration", "settings"), TYPED_SETTINGS.items())
def test_typed_settings_have_the_fields_of_their_declaration(declaration, settings):
    assert set(settings._fields) == set(declared(declaration))


@pytest.mark.parametrize("declaration", TYPED_SETTINGS)
def test_conflicts_and_needs_name_real_options_and_values(declaration):
    options = declared(declaration)
    for name, option in options.items():
        for each in (*option.conflicts, *option.needs):
            assert set(each.others) <= options.keys() - {name}
        assert all(set(each.when) <= set(option.kind.choices) for each in option.conflicts)
        for others, value in option.needs:
            assert not value or all(value in options[other].kind.choices for other in others)


def test_an_option_at_its_default_conflicts_with_nothing():
    defaults = {name: option.default for name, option in declared(SpecOptions).items()}
    for own in ({"labyrinth": True}, {"weave": True}, {"start": (1, 1)}, {"algorithm": "eller"}):
        assert clew.generate(seed=1, **defaults | own) == clew.generate(seed=1, **own)


def test_help_names_the_conflicts_among_the_commands_own_flags():
    generate, book = (" ".join(run(name, "--help").stdout.split()) for name in ("generate", "book"))
    assert "over and under. Not with --shape, --levels, --rooms or --percolation." in generate
    assert "Only with --algorithm binary-tree." in generate
    assert "sidewinder, no --mask." in book and "--rooms" not in book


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
