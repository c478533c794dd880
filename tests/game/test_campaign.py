"""The campaign, the daily maze, and the file that keeps a player's progress."""

import json
import re
import subprocess
import sys
from datetime import date, timedelta
from itertools import permutations

import pytest
from helpers import assert_refused, run

import clew
from clew.game.campaign import LEVELS
from clew.game.records import Record, Records, Tally
from clew.game.rounds import CampaignLevel, Daily, list_level_stars


def walk(session, cells):
    for cell in cells:
        assert session.move(session.layout.grid.find_direction(session.cell, cell))
        session.tick(0.25)


def win(playing, detours=0):
    route = list(clew.solve(clew.Maze(playing.session.layout)).indices)
    walk(playing.session, [route[1], route[0]] * detours + route[1:])
    return playing.report_outcome()


@pytest.mark.parametrize("has_window", [False, True])
def test_a_scripted_player_finishes_every_level(has_window):
    playing, mazes = CampaignLevel.choose(None, Records(), 20, has_window), []
    while playing:
        mazes.append(clew.Maze(playing.session.layout))
        report = win(playing)
        assert (playing.session.won, playing.stars) == (True, 3)
        playing = playing.make_next_round()
    assert len(set(mazes)) == len(LEVELS) >= 30
    assert report[-1] == "The campaign is won, with 90 of 90 stars."
    assert list_level_stars(Records()) == [3] * 30
    sizes = [len(maze.cells()) for maze in mazes]
    assert sum(sizes[:10]) < sum(sizes[10:20]) < sum(sizes[20:])
    assert len({maze.shape for maze in mazes}) == (8 if has_window else 1)


NEEDS_A_WINDOW = {
    "hex": "honeycomb|hive|slanting",
    "circle": "rings",
    "multi-level": "stairs|tower",
    "organic": "pebbles",
    "triangle": "shards",
    "cairo": "cobbles",
    "octagon": "mosaic",
}


@pytest.mark.parametrize("has_window", [False, True])
def test_a_level_is_named_and_explained_as_what_it_shows(has_window):
    records, named = Records(), set()
    for number in range(1, len(LEVELS) + 1):
        playing = CampaignLevel(number, records, 20, has_window)
        maze, words = clew.Maze(playing.session.layout), playing.get_remark().lower()
        for kind, pattern in NEEDS_A_WINDOW.items():
            if re.search(pattern, words):
                assert maze.layout.grid.kind == kind, words
                named.add(kind)
        assert maze.keys or not re.search("key|locked", words)
    assert named == (set(NEEDS_A_WINDOW) if has_window else set())


def test_stars_count_every_step_and_any_help():
    def stars(detours=0, action=None):
        playing = CampaignLevel(2, Records(), 20, False)
        if action:
            playing.session.act(action), playing.session.act(action)
        win(playing, round(detours * playing.session.shortest / 2))
        return playing.stars

    assert [
        stars(),
        stars(0.4),
        stars(1),
        stars(0, clew.Action.HINT),
        stars(0, clew.Action.SOLVE),
    ] == [3, 2, 1, 2, 2]


def test_it_goes_on_where_it_was_left_and_keeps_the_best():
    win(CampaignLevel(1, Records(), 20, False))
    assert CampaignLevel.choose(None, Records(), 20, True).number == 2
    assert win(CampaignLevel.choose(1, Records(), 20, False), 30)[-1].startswith(
        "Your best is ★★★ in 0:0"
    )
    assert Records().best["level 1"].stars == 3
    with pytest.raises(clew.OptionError, match="win level 2 first"):
        CampaignLevel.choose(3, Records(), 20, False)


def test_a_record_is_one_whole_win_whatever_the_order():
    wins = [Record(1, 60, 5.0), Record(3, 22, 30.0), Record(3, 20, 45.0), Record(2, 19, 9.0)]
    for order in permutations(wins):
        tally = Tally()
        for each in order:
            tally.add("level 1", each)
        assert tally.best == {"level 1": (3, 22, 30.0)}


def test_the_solver_wins_no_level_and_fog_stays():
    playing = CampaignLevel(6, Records(), 1000, False)
    assert not playing.session.act(clew.Action.FOG)
    playing.session.act(clew.Action.SOLVE)
    playing.session.tick(1)
    assert playing.session.solved and playing.report_outcome() and not Records().best
    assert playing.make_next_round().number == 6


def test_each_day_has_its_own_maze_and_a_line_to_share():
    days = [date(2027, 1, 1) + timedelta(n) for n in range(200)]
    records = Records()
    assert len({clew.Maze(Daily(day, records, 20).session.layout) for day in days}) == len(days)
    daily = Daily(date(2027, 1, 4), Records(), 20)
    win(daily)
    steps = daily.session.shortest
    assert (
        daily.format_for_sharing()
        == f"clew daily 2027-01-04 ★★★ {steps} moves (shortest {steps}) in 0:{steps // 4:02}"
    )
    assert clew.Maze(daily.session.layout).seed == 5093272074278216270


@pytest.mark.parametrize(
    "damage",
    [b"", b"{", b"[1]", b'{"format": "clew-progress", "version": 1, "best": {"a": {"stars": 9}}}'],
)
def test_a_damaged_file_is_set_aside_and_reported(damage):
    path = Records().path
    for number in (1, 2):
        path.write_bytes(damage)
        records = Records()
        records.add("level 1", Record(1, 1, 1))
        assert path.with_name(f"progress.damaged-{number}.json").read_bytes() == damage
        assert "was renamed to" in records.notices[0]
    assert Records().best == {"level 1": (1, 1, 1)}


def test_a_newer_file_is_left_alone():
    path, text = Records().path, json.dumps({"format": "clew-progress", "version": 2})
    path.write_text(text)
    records = Records()
    records.add("level 1", Record(1, 1, 1))
    assert (path.read_text(), len(records.notices)) == (text, 1)


def test_version_1_opens():
    best = {"level 1": {"stars": 2, "moves": 14, "seconds": 5.5}}
    Records().path.write_text(json.dumps({"format": "clew-progress", "version": 1, "best": best}))
    assert Records().best == {"level 1": (2, 14, 5.5)}


def test_two_games_at_once_lose_nothing():
    script = """
import sys
from clew.game.records import Record, Records
records = Records()
for number in range(15):
    records.add(f"{sys.argv[1]} {number}", Record(1, 1, 1))
"""
    games = [subprocess.Popen([sys.executable, "-c", script, name]) for name in "abc"]
    assert [game.wait() for game in games] == [0] * 3
    assert len(Records().best) == 45


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--campaign -W 9", "cannot be combined with -W"),
        ("--daily --campaign", "cannot be combined with --campaign"),
        ("--date soon", "2027-01-31"),
        ("--level 99", "from 1 to 30"),
    ],
)
def test_refusals(flags, cause):
    assert_refused(run("play", "--view", "2d", *flags.split()), cause)
