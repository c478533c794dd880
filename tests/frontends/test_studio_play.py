"""What the studio's Play page asks for. studio/tests drives the page itself."""

import json
import re
from datetime import date
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from asking import ask, values

import clew
from clew.frontends.studio import saved_games
from clew.game import campaign, worlds
from clew.game.records import Record, Tally

FIRST_STUDIO = json.loads(
    (Path(__file__).parents[1] / "data/first_studio_storage.json").read_text()
)
STILL = dict.fromkeys(["commands", "presses", "swipes", "drag"], ()) | {
    "is_dragging": False,
    "held": [0, 0],
    "aside": 0,
    "is_running": False,
}


def frame(map_size=None, **inputs):
    given = {"seconds": 0.1, "paused": 0, "size": [600, 400], "map_size": map_size}
    return ask("frame", ticket="t", inputs=STILL | inputs, **given)["result"]


def open_game(query, files=None):
    return ask("open", files, values=values(query))["result"]


def begin(query, documents=(), is_touched=False, **more):
    saved = open_game(query) | more
    return ask("begin", ticket="t", saved=saved, documents=documents, is_touched=is_touched)


def make_progress(best):
    tally = Tally()
    tally.best = best
    return tally.to_json()


def migrate():
    old = {name: FIRST_STUDIO[f"clew {name}"] for name in ("games", "maze")}
    return ask("migrate", **old)["result"]


def import_file(document):
    content = document if isinstance(document, bytes) else json.dumps(document).encode()
    return ask("import", {"progress": content})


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
        assert begin(query, bookmark=bookmark | false)["result"]["hasLostPlace"]
        assert frame()["moves"] == 0


def test_a_win_opens_the_next_level_and_records_are_merged():
    assert "is locked" in begin("level=2")["refusal"]
    begin("level=1")
    finish = press_along(clew.solve(clew.generate(7, 5, "wilson", seed=77)).cells)["finish"]
    assert (finish["stars"], finish["next"]) == (3, {"level": "2"})
    found = ask("levels", documents=["{damaged", finish["document"]], today="2027-01-02")["result"]
    assert [level["link"] for level in found["worlds"][0]["levels"][1:3]] == [{"level": "2"}, None]
    assert found["damaged"] and "result" in begin("level=2", [found["document"]])
    newer = json.dumps({"format": "clew-progress", "version": 2})
    assert "newer version of clew" in ask("levels", documents=[newer], today="")["refusal"]


def test_a_world_and_the_daily_puzzle_are_won_exported_and_imported():
    def win(query, layout, documents):
        begin(query, documents)
        for move in clew.solve(clew.Maze(layout)).moves:
            shown = frame(commands=[move])
        return shown["finish"]

    assert "win level 1 first" in begin("world=no-left-turn-2")["refusal"]
    for link in ("ice", "ice-0", "ice-11", "follow-1", "-", "../ice-1"):
        assert ask("open", values={"world": link})["refusal"]
    old = FIRST_STUDIO["clew progress"]
    level = win("world=no-left-turn-1", worlds.build_level("no-left-turn", 1), [old])
    assert (level["stars"], level["next"]) == (3, {"world": "no-left-turn-2"})
    layout = worlds.design_daily_puzzle(date(2027, 1, 4))
    daily = win("puzzle=2027-01-04", layout, [level["document"]])
    begin("world=ice-1")
    game = {"name": "world=ice-1", "played": 1, "bookmark": frame(commands=["right"])["bookmark"]}

    found = import_file(json.loads(daily["document"]) | {"games": [game]})["result"]
    best, before = json.loads(found["document"])["best"], json.loads(old)["best"]
    assert best.items() > before.items()
    assert best.keys() - before.keys() == {"no-left-turn 1", "puzzle 2027-01-04"}
    assert [(each["title"], each["moves"]) for each in found["games"]] == [("Ice 1: Brakes", 1)]
    lobby = ask("levels", documents=[found["document"]], today="2027-01-04")["result"]
    assert lobby["today"][0]["share"] == daily["share"] and "streak is 1 day" in lobby["puzzle"]


def test_the_lobby_offers_a_puzzle_of_every_rule():
    rules = ask("levels", documents=[], today="2027-01-04")["result"]["rules"]
    assert len(rules) == 8
    for rule, title in rules.items():
        assert begin(f"rule={rule}&difficulty=easy&seed=1")["result"]["title"].startswith(title)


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


def test_one_maze_is_one_game_however_it_is_drawn_or_brought():
    query = "shape=hex&width=6&height=5&seed=3"
    game = open_game(query)
    assert game["title"] == "Hex maze, 6 \N{MULTIPLICATION SIGN} 5"
    solved = clew.generate(6, 5, shape="hex", seed=3).format("json", solution=True).encode()
    assert open_game(f"{query}&solution=yes&theme=hedge&utm_source=x") == game
    assert open_game("own=1", {"maze": solved}) == game
    assert open_game(f"{query}1")["name"] != game["name"]


def test_the_first_studios_games_go_on_without_their_options(monkeypatch):
    found = migrate()
    monkeypatch.delattr(saved_games, "make_from_form")
    assert not found["damaged"] and found["games"][0]["formerly"] == "own=mxg1k2ab"
    for saved, moves, shortest in zip(
        found["games"], (5, 4, 9, 12, 8), (22, 20, 22, 22, 60), strict=True
    ):
        begun = ask("begin", ticket="t", saved=saved, documents=[])["result"]
        assert "hasLostPlace" not in begun and begun["title"] == saved["title"]
        assert (frame()["moves"], saved["moves"]) == (moves, moves)
        shown = frame(commands=["solve", *["more"] * 12])
        assert f"The shortest route takes {shortest}." in shown["finish"]["lines"]
        assert not shown["isWon"]


@pytest.mark.parametrize(
    ("query", "digest"),
    [
        ("easy&shape=square&mask=icon:ghost&seed=797926", "7d9376b5aabc5259"),
        ("medium&shape=cairo&seed=467022", "ed9853cade00e10b"),
        ("medium&keys=1&braid=0.3&seed=945215", "a1914bf72fddf7be"),
        ("hard&seed=553259", "9d061277517879a8"),
        ("easy&sparse=0.3&keys=2&braid=0.2&seed=709727", "cf05a7518da10330"),
        ("hard&levels=4&seed=894737", "48237fd0f763e429"),
        ("medium&text=O&seed=575457", "e471f5b7df11536e"),
        ("hard&shape=organic&keys=6&seed=537395", "885389744b5f5c8f"),
        ("hard&algorithm=sidewinder&keys=1&seed=843652", "3e0c2ffe69d6a2d5"),
        ("easy&text=Ann&braid=0.2&seed=837223", "b66e01a4653c119e"),
        ("hard&weave=yes&seed=304385", "543e32a61c7c4859"),
        ("easy&shape=cairo&mask=icon:heart&sparse=0.6&seed=592383", "ac92051af0f5a8ee"),
        ("easy&keys=5&sparse=0.6&seed=179848", "2e9921c2fe489815"),
        ("hard&keys=3&shape=circle&seed=563601", "5216527cc95b6959"),
    ],
)
def test_an_old_link_with_a_grade_gives_the_maze_that_it_gave_then(query, digest):
    """The digests are of the mazes that the first studio's own code made."""
    games = json.dumps([{"link": f"#play?difficulty={query}"}])
    (game,) = ask("migrate", games=games, maze="")["result"]["games"]
    assert game["name"] == f"own={digest}"


def test_a_damaged_old_game_costs_no_other_and_an_unbegun_maze_is_kept():
    level = json.loads(FIRST_STUDIO["clew games"])[1]
    links = ("width=x", "difficulty=x", "difficulty=easy&mask=cat.png")
    games = json.dumps(
        [7, *({"link": f"#play?{link}"} for link in links), level | {"bookmark": {}}, level]
    )
    found = ask("migrate", games=games, maze=FIRST_STUDIO["clew maze"])["result"]
    assert found["damaged"]
    assert [game.get("moves") for game in found["games"]] == [4, None]
    assert ask("migrate", games="{", maze="")["result"] == {"games": [], "damaged": True}


def test_a_file_of_progress_is_taken_whole_or_refused():
    progress, games = json.loads(FIRST_STUDIO["clew progress"]), migrate()["games"]
    del games[0]["formerly"]
    found = import_file(progress)["result"]
    assert (json.loads(found["document"]), found["games"]) == (progress, [])
    assert import_file(progress | {"games": games})["result"]["games"] == games

    for other in (b"", b"\xff\xfe\x00", b"[" * 10**5, [], {"best": {}}, {"format": "clew-maze"}):
        assert "not a clew progress file" in import_file(other)["refusal"]
    assert "newer version of clew" in import_file(progress | {"version": 2})["refusal"]
    faults = {"maze": "AAAA"}, {"name": 1}, {"played": "x"}, {"bookmark": games[2]["bookmark"]}
    damaged = [{"games": [games[1], games[0] | fault]} for fault in faults]
    for fault in (*damaged, {"games": 3}, {"best": {"level 1": {"stars": 9}}}):
        assert "is damaged, so nothing was" in import_file(progress | fault)["refusal"]


def test_the_lobby_gives_the_line_that_the_daily_win_gave():
    begin("daily=2027-01-04")
    options = campaign.make_daily_level(date(2027, 1, 4)).options
    finish = press_along(clew.solve(clew.generate(**options)).cells)["finish"]
    faster = make_progress({"daily 2027-01-04": Record(1, 900, 0.5), "daily x": Record(1, 1, 1)})
    documents = [faster, finish["document"]]
    [today] = ask("levels", documents=documents, today="2027-01-04")["result"]["today"]
    assert today["share"] == finish["share"]
    assert ask("dailies", documents=documents)["result"] == [today]


@pytest.mark.parametrize("level", campaign.LEVELS, ids=lambda level: level.title)
def test_no_level_tells_a_phone_of_the_keyboard(level):
    level = level.adapt_to_window()
    said = f"{level.title} {campaign.TIPS_FOR_TOUCH.get(level.tip, level.tip)}"
    assert not re.search(r"(?i)\b(shift|press|hold|arrows|enter|space|tab)\b", said)
