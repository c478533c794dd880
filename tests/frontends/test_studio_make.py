"""What the studio's Make page asks for. studio/tests drives the page itself."""

import io
import shlex
import zipfile
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from asking import ask, values
from helpers import as_pam, run
from PIL import Image

from clew.frontends.studio import forms, limits
from clew.frontends.studio.presets import PRESETS


@pytest.mark.parametrize(
    "query",
    [PRESETS[name] for name in ("Classic", "Cat", "Circle")]
    + ["text=It's&seed=1", "levels=2&weave=no&wall_color=%23802020&solution=yes"],
)
def test_the_command_that_is_shown_makes_the_same_picture(query):
    made = ask("make", values=values(query))["result"]
    assert run(*shlex.split(made["command"])[1:]).returncode == 0
    assert Path("maze.svg").read_text().strip() == made["svg"].strip()


@pytest.mark.parametrize(
    ("query", "field", "words"),
    [
        ("algorithm=evil.py:carve", "algorithm", "choose from"),
        ("theme=evil.py", "theme", "choose from"),
        ("mask=evil.py", "mask", "must begin with"),
        ("reveal=evil.py", "reveal", "must begin with"),
        ("portrait=file:evil.py", "portrait", "a link holds no picture"),
        ("start_icon=./evil.py", None, "no icon"),
        ("font=evil.py", None, "not known here"),
        ("width=abc", "width", "“Width” must be a whole number"),
        ("width=501", "width", "from 1 to 500"),
        ("braid=nan", "braid", "from 0 to 1"),
        ("weave=maybe", "weave", "yes, no"),
        ("width=500&height=500", None, f"{limits.MOST_CELLS:,} cells"),
        ("width=200&height=200&theme=hedge", "theme", "4,900 cells"),
        ("shape=hex&algorithm=eller", "algorithm", "needs one plain rectangle"),
        ("text=A&levels=2", "text", "“Words” does not go with “Levels”"),
    ],
)
def test_a_link_names_no_code_and_no_file(query, field, words):
    Path("evil.py").write_text("open('ran', 'w')")
    reply = ask("make", values=values(query))
    assert words.lower() in reply["refusal"].lower()
    assert reply["fields"][:1] == ([field] if field else [])
    assert not Path("ran").exists()


def test_every_choice_of_a_form_is_one_that_the_library_takes():
    for name, field in forms.MAKE.items():
        for choice in field.option.kind.choices:
            given = {name: choice, "width": "6", "height": "5", "seed": "1", **field.needs}
            given = {name: choice} if name == "difficulty" else given
            assert "result" in ask("make", values=given), given


def test_a_field_clears_just_what_would_be_refused_beside_it():
    def clears(name, value, other, theirs):
        return any(
            each.field == other and value in (each.when or [value])
            for each in forms.MAZE[name].clears
            if theirs in (each.values or [theirs])
        )

    samples = values("shape=hex&levels=2&weave=yes&rooms=1&braid=1&keys=1&ends=random&sparse=0.5")
    samples = [
        *samples.items(),
        ("labyrinth", "yes"),
        ("algorithm", "eller"),
        ("algorithm", "prim"),
    ]
    for first, second in combinations(samples, 2):
        if first[0] != second[0]:
            reply = ask("make", values=dict([first, second], width="8", height="8", seed="1"))
            assert clears(*first, *second) == clears(*second, *first) == ("refusal" in reply)
    assert clears("weave", "yes", "rooms", "3") and clears("text", "A", "weave", "yes")


def test_a_dropped_picture_is_an_outline_whatever_its_name():
    disc = Image.fromarray(np.uint8(np.hypot(*np.mgrid[-40:40, -40:40]) > 35) * 255)
    given = {"mask": "file:../-my disc.png", "width": "9", "seed": "1"}
    made = ask("make", {"mask": as_pam(disc)}, values=given)["result"]
    words = shlex.split(made["command"])
    disc.save(words[words.index("--mask") + 1])
    assert run(*words[1:]).returncode == 0
    assert Path("maze.svg").read_text().strip() == made["svg"].strip()


def test_a_png_stays_within_a_phones_canvas():
    given = {"width": "500", "height": "1", "wall_size": "1"}
    for more in ({}, {"width": "6", "height": "6"}):
        png = ask("download", values=given | more, format="png")["result"]["content"]
        width, height = Image.open(io.BytesIO(png)).size
        assert width > 1000 and width * height <= limits.MOST_PIXELS


def test_a_tiled_map_comes_with_its_tiles():
    found = ask("download", values={"shape": "hex", "seed": "3"}, format="tmx")["result"]
    with zipfile.ZipFile(io.BytesIO(found["content"])) as archive:
        tileset, own = archive.namelist()
        assert f'source="{tileset}"' in archive.read(own).decode()
