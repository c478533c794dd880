"""The studio's entry point. studio/tests drives the page itself."""

import io
import json
import shlex
import zipfile
from itertools import combinations, pairwise
from pathlib import Path
from urllib.parse import parse_qsl

import numpy as np
import pytest
from helpers import as_pam, run
from PIL import Image

import clew
from clew.frontends.studio import answer, forms, limits
from clew.frontends.studio.presets import PRESETS

STILL = dict.fromkeys(["commands", "presses", "swipes", "drag"], ()) | {
    "is_dragging": False,
    "held": [0, 0],
    "aside": 0,
    "is_running": False,
}


def ask(action, files=None, **given):
    return answer(json.dumps({"action": action, **given}), files or {})


def values(query):
    return dict(parse_qsl(query))


def frame(map_size=None, **inputs):
    given = {"seconds": 0.1, "paused": 0, "size": [600, 400], "map_size": map_size}
    return ask("frame", ticket="t", inputs=STILL | inputs, **given)["result"]


def begin(query, documents=(), **given):
    return ask("begin", ticket="t", values=values(query), documents=documents, **given)


def press_along(route):
    for before, after in pairwise(route):
        shown = frame(presses=[np.subtract(after, before).tolist()])
    return shown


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


def test_a_game_goes_on_from_its_bookmark_and_not_from_a_false_one():
    query = "width=8&height=6&keys=1&seed=2"
    route = clew.solve(clew.generate(8, 6, keys=1, seed=2)).cells
    begin(query)
    frame(commands=["hint", "fog"])
    bookmark = json.loads(json.dumps(press_along(route[:-3])["bookmark"]))
    begin(query, bookmark=bookmark)
    shown = frame()
    assert (shown["moves"], shown["hasFog"], len(shown["keys"])) == (len(route) - 4, True, 1)
    assert "with 1 hint" in press_along(route[-4:])["finish"]["lines"][0]
    for false in ({"walk": bookmark["walk"][1:]}, {"seconds": "x"}, {"visited": [10**9]}):
        begin(query, bookmark=bookmark | false)
        assert frame()["moves"] == 0


def test_a_win_opens_the_next_level_and_records_are_merged():
    assert "not open yet" in begin("level=2")["refusal"]
    begin("level=1")
    finish = press_along(clew.solve(clew.generate(7, 5, "wilson", seed=77)).cells)["finish"]
    assert (finish["stars"], finish["next"]) == (3, 2)
    found = ask("levels", documents=["{damaged", finish["document"]], today="2027-01-02")["result"]
    assert [level["open"] for level in found["levels"][:3]] == [True, True, False]
    assert found["damaged"] and "result" in begin("level=2", [found["document"]])
    newer = json.dumps({"format": "clew-progress", "version": 2})
    assert "newer clew" in ask("levels", documents=[newer], today="")["refusal"]


def test_a_finger_does_not_drag_the_player_through_a_wall():
    begin("width=9&height=9&seed=5")
    start, finish = (token["at"] for token in frame()["plan"]["tokens"][::-1])
    shown = frame(drag=[start, finish], is_dragging=True)
    assert "finish" not in shown
    assert shown["moves"] < clew.solve(clew.generate(9, 9, seed=5)).steps


def test_first_person_sends_triangles_only_when_they_change():
    begin("shape=hex&seed=1")
    first, second = (frame([132, 132])["sight"] for _ in "12")
    assert len(first["rows"]["stone"]) % 21 == 0 < first["rooms"] < 40
    assert second["rows"] == {}


@pytest.mark.parametrize("row", ["#....", "SF..."])
def test_the_ends_of_a_text_maze_can_be_tapped(row):
    files = {"maze": f"{row}\n.###.\n.#...\n.#.#.\n...#.\n".encode()}
    first = ask("solve", files, values={}, taps={})["result"]
    assert first.get("summary") == ("Solved in 1 step." if "S" in row else None)
    width, height = first["drawing"]["size"]
    taps = {"start": [width / 2, height / 2], "finish": [width, 0]}
    assert ask("solve", files, values={}, taps=taps)["result"]["summary"] == "Solved in 4 steps."


def test_watching_can_go_back():
    given = values("watch=solving&rival_solver=greedy&width=6&braid=1")
    early, late, again = (ask("watch", values=given, step=n)["result"] for n in (3, 999, 3))
    assert early == again != late
    assert [pane["result"].split(" of ")[0] for pane in late["panes"]] == ["found a route"] * 2
