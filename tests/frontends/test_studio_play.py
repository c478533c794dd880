"""What the studio's Play page asks for. studio/tests drives the page itself."""

import json
from itertools import pairwise

import numpy as np
from asking import ask, values

import clew

STILL = dict.fromkeys(["commands", "presses", "swipes", "drag"], ()) | {
    "is_dragging": False,
    "held": [0, 0],
    "aside": 0,
    "is_running": False,
}


def frame(map_size=None, **inputs):
    given = {"seconds": 0.1, "paused": 0, "size": [600, 400], "map_size": map_size}
    return ask("frame", ticket="t", inputs=STILL | inputs, **given)["result"]


def begin(query, documents=(), **given):
    return ask("begin", ticket="t", values=values(query), documents=documents, **given)


def press_along(route):
    for before, after in pairwise(route):
        shown = frame(presses=[np.subtract(after, before).tolist()])
    return shown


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
