"""What follows from declaring each option once."""

import re
import runpy
import subprocess
import sys
from collections import ChainMap
from inspect import get_annotations
from itertools import product
from pathlib import Path
from typing import get_args

import pytest
from calling import call
from helpers import ROOT, assert_refused, run

import clew
from clew.api.loading import HINT_NAMES
from clew.api.options import ReadOptions
from clew.books.options import WholeBookOptions
from clew.books.settings import BookSettings
from clew.building.options import SpecOptions
from clew.building.spec import Spec
from clew.cli.play import PlayOptions, PlaySettings
from clew.datasets.batch import Series
from clew.datasets.options import FolderOptions, FolderSettings, SeriesOptions
from clew.formats import FORMATS, PICTURES, load_writer
from clew.formats.options import (
    BinaryFormat,
    FormatOptions,
    GameMapOptions,
    StyleOptions,
    TextFormat,
)
from clew.options import get_options
from clew.reading.result import Hints
from clew.render.style import StyleSettings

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


def test_mypy_checks_a_users_keywords(cache):
    Path("script.py").write_text(SCRIPT)
    command = [sys.executable, "-m", "mypy", "--follow-imports=silent", "script.py"]
    command += ["--cache-dir", cache.mkdir("mypy")]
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


OTHER_FIELDS = {"csv": set(get_options(GameMapOptions))} | {name: {"format"} for name in PICTURES}
# A class of settings, its declaration, and the fields that it has besides.
TYPED_SETTINGS = [
    (Spec, SpecOptions, set(Spec._field_defaults)),
    (StyleSettings, StyleOptions, set()),
    (BookSettings, WholeBookOptions, set()),
    (FolderSettings, FolderOptions, set()),
    (Series, SeriesOptions, {"builder", "seed"}),
    (PlaySettings, PlayOptions, set()),
    *(
        (load_writer(name).settings, entry.options, OTHER_FIELDS.get(name, set()))
        for name, entry in FORMATS.items()
    ),
]


@pytest.mark.parametrize(("settings", "declaration", "others"), TYPED_SETTINGS)
def test_typed_settings_have_the_fields_of_their_declaration(settings, declaration, others):
    hints = ChainMap(*map(get_annotations, settings.__mro__))
    assert hints.keys() == get_options(declaration).keys() | others
    for name, option in get_options(declaration).items():
        if None in (option.default, *option.unless.values()):
            assert hints[name] is object or "None" in str(hints[name]), name


def test_each_option_of_reading_is_a_hint():
    assert {HINT_NAMES.get(name, name) for name in get_options(ReadOptions)} == set(Hints._fields)


@pytest.mark.parametrize(
    "declaration", [SpecOptions, FormatOptions, ReadOptions, FolderOptions, PlayOptions]
)
def test_conflicts_and_needs_name_real_options_and_values(declaration):
    options = get_options(declaration)
    for name, option in options.items():
        for each in (*option.conflicts, *option.needs):
            assert set(each.others) <= options.keys() - {name}
        assert all(set(each.when) <= set(option.kind.choices) for each in option.conflicts)
        for other, value in (pair for need in option.needs for pair in product(*need)):
            assert not value or value in options[other].kind.choices


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("generate -O a.svg --cut --solution", "--cut cannot be combined with --solution"),
        ("generate -O a.svg --cut --wall-color red", "--cut cannot be combined with --wall-color"),
        (
            "generate -O a.png --style blocks --theme night",
            "--style blocks cannot be combined with",
        ),
        ("generate -O a.dxf --keys 1", "dxf cannot show keys"),
        ("generate -O a.svg --keys 1 --cut", "--cut cannot show keys"),
        ("generate -O a.png --keys 1 --style blocks", "blocks cannot show keys"),
        (
            "solve a.txt --start 0,0 --start-pixel 1,1",
            "--start-pixel cannot be combined with --start",
        ),
        ("batch -O d --count 1 --format png --shard-size 1", "--format npz or --format jsonl"),
        ("play --fullscreen", "--fullscreen requires --view 2d or --view 3d"),
        ("play --date 2027-01-01 --fog", "--date cannot be combined with --fog"),
    ],
)
def test_options_that_do_not_go_together_are_refused(command, message):
    clew.generate(seed=1).save("a.txt")
    assert_refused(call(*command.split()), message)


@pytest.mark.parametrize(
    ("making", "options", "plainest"),
    [
        ({}, {"entrances": True}, "narrow"),
        ({}, {"solution": True}, "broad"),
        ({"start": (1, 1)}, {}, "broad"),
        ({"keys": 1}, {}, "broad"),
        ({"start": (1, 1)}, {"solution": True, "span": 2}, "game-map"),
        ({}, {"dots": 8}, "braille"),
        ({"shape": "hex"}, {"solution": True}, "braille"),
    ],
)
def test_a_text_file_gets_the_plainest_format_that_shows_all(making, options, plainest):
    maze = clew.generate(seed=1, **making)
    maze.save("a.txt", **options)
    assert Path("a.txt").read_text("utf-8") == maze.format(plainest, **options)


def test_an_option_at_its_default_conflicts_with_nothing():
    defaults = {name: option.default for name, option in get_options(SpecOptions).items()}
    for own in ({"labyrinth": True}, {"weave": True}, {"start": (1, 1)}, {"algorithm": "eller"}):
        assert clew.generate(seed=1, **defaults | own) == clew.generate(seed=1, **own)


def test_help_names_the_conflicts_among_the_commands_own_flags():
    generate, book = (" ".join(run(name, "--help").stdout.split()) for name in ("generate", "book"))
    assert (
        "square. Cannot be combined with --shape, --levels, --rooms or --percolation." in generate
    )
    assert "Requires --algorithm binary-tree." in generate
    assert "sidewinder cannot be combined with --mask, --picture or --text." in book
    assert "--rooms" not in book


def test_the_docs_tables_are_current():
    command = [sys.executable, ROOT / "tools" / "option_tables.py", "--check"]
    assert subprocess.run(command, capture_output=True, text=True).stdout == "current\n"


@pytest.mark.parametrize("page", ["generating", "reading", "formats", "books"])
def test_no_cell_of_a_table_is_empty(page):
    tables = runpy.run_path(str(ROOT / "tools" / "option_tables.py"))
    found = tables["TABLE"].search((ROOT / "docs" / f"{page}.md").read_text("utf-8"))
    fresh = tables["table"](found)
    rows = [line[2:-2].split(" | ") for line in fresh.splitlines() if line.startswith("| ")]
    assert rows[0][-2:] == ["Values", "Default"] and len(rows) > 10
    for cells in rows:
        assert len(cells) == len(rows[0]) and all(cells), cells
        assert "combined" not in cells[-3]
    assert "cannot be combined with" in fresh
    assert tables["TABLE"].sub(tables["table"], fresh) == fresh


def test_a_flags_default_is_on_or_off():
    options = get_options(FormatOptions)
    assert options["solution"].describe_default() == "off"
    assert options["instructions"].describe_default() == "on"


def test_a_game_maps_marks_have_a_seed_of_their_own():
    def marks(maze, **options):
        text = maze.format("game-map", with_start_goal=True, **options)
        return text.index("S"), text.index("G")

    maze = clew.generate(seed=1)
    assert marks(maze) == marks(maze, seed=1)
    assert len({marks(maze, seed=seed) for seed in range(10)}) == 10
