"""The worlds' levels, their stars, the daily puzzle, and the map that leads to them."""

import json
import re
import tomllib
from datetime import date, timedelta
from fnmatch import fnmatch
from pathlib import Path

import pytest
from helpers import assert_refused, run
from puzzle_ideas import Study

import clew
from clew.game import worlds
from clew.game.puzzle_rounds import DailyPuzzle, FreePuzzle, WorldLevel
from clew.game.records import Record, Records, Tally
from clew.game.world_map import WorldMap
from clew.game.worlds import WORLDS
from clew.rules import LOGIC_RULES

MONDAY = date(2027, 1, 4)
# For each level: the number that its tip gives, or else whether its tip is true.
CLAIMS = {
    "With the Flow": lambda s: s.steps_without_the_rule() < s.length(),
    "No Way Back": lambda s: not s.is_forgiving(),
    "So Near": Study.steps_without_the_rule,
    "Rush Hour": Study.gates_crossed,
    "Wrong Side": Study.moves_after_a_near_miss,
    "Ring Road": Study.is_forgiving,
    "Sightseeing": Study.corners_visited,
    "Diversion": Study.moves_away,
    "Old Town": Study.turns,
    "Gridlock": Study.length,
    "Three Rights": lambda s: s.turns() == 3,
    "Two Blocks": Study.losing_turns,
    "Home Again": Study.returns_to_the_start,
    "Crossroads": Study.most_visits,
    "Two-Way Street": Study.passages_walked_both_ways,
    "The Long Straight": Study.longest_straight,
    "Missed Exit": Study.moves_after_a_near_miss,
    "Cloverleaf": Study.cells_revisited,
    "Town Square": Study.turns,
    "Spaghetti Junction": Study.length,
    "In Order": lambda s: s.gates_crossed() == 4,
    "Round the Block": lambda s: s.steps_without_the_rule() == s.returns_to_the_start() == 1,
    "Revolving Door": Study.doors_reused,
    "Full Circle": Study.returns_to_the_start,
    "Three Visits": Study.most_visits,
    "Locked In": Study.losing_turns,
    "Wrong Colour": Study.moves_after_a_near_miss,
    "The Cloister": Study.passages_walked_both_ways,
    "The Gallery": Study.gates_crossed,
    "Kaleidoscope": Study.length,
    "Leapfrog": Study.passes_over_the_finish,
    "To and Fro": Study.moves_away,
    "Work Backwards": lambda s: s.ways_in() == 1,
    "Four Corners": Study.corners_visited,
    "Flyover": Study.passes_over_the_finish,
    "Small Change": Study.single_steps,
    "The Pond": Study.moves_away,
    "Whirlpools": Study.losing_turns,
    "Near Miss": Study.moves_after_a_near_miss,
    "Grasshopper": Study.length,
    "Brakes": lambda s: s.longest_slide() > 1,
    "Overshoot": Study.passes_over_the_finish,
    "Thin Ice": lambda s: s.list_corners() <= s.exits.keys() - s.hopeful,
    "Small Steps": Study.single_steps,
    "Fly Past": Study.passes_over_the_finish,
    "Figure Skating": Study.cells_crossed_twice,
    "The Island": Study.moves_after_a_near_miss,
    "Bobsleigh": Study.longest_slide,
    "Grand Tour": Study.moves_away,
    "The Glacier": Study.length,
    "Twins": lambda s: not s.steps_without_the_rule(),
    "Off and On": Study.bounces,
    "Changing Trains": Study.trips,
    "Full Set": lambda s: s.pairs_if_all_are_used() == 2,
    "Turnstiles": Study.bounces,
    "Next Door": Study.moves_after_a_near_miss,
    "The Long Way": Study.moves_away,
    "Return Ticket": Study.passages_walked_both_ways,
    "Archipelago": Study.trips,
    "Wormholes": Study.length,
    "Across First": lambda s: s.longest_lodging() == s.length() - 1,
    "The Pen": lambda s: s.longest_lodging() == s.length() - 1,
    "Patience": Study.needs_a_wait,
    "Close Shave": Study.close_calls,
    "There and Back": Study.returns_to_the_start,
    "Bide Your Time": lambda s: s.needs_a_wait() and s.waits() == 1,
    "Out of the Way": Study.longest_lodging,
    "Not Yet": Study.moves_after_a_near_miss,
    "On a Lead": Study.chaser_steps,
    "Knossos": Study.length,
}


def win(playing):
    for move in Study(playing.session.layout).moves:
        assert playing.session.move(move.direction)
    return playing.report_outcome()


def make_tally(*names):
    tally = Tally()
    for name in names:
        tally.add(name, Record(2, 9, 0))
    return tally


@pytest.mark.parametrize("rule", WORLDS)
def test_each_level_has_one_shortest_solution_and_a_true_tip(rule):
    lengths = []
    for number, (title, tip, drawing) in enumerate(worlds.list_puzzles(rule), 1):
        study = Study(layout := worlds.build_level(rule, number))
        assert study.solutions == 1, title
        measured, said = CLAIMS[title](study), re.findall(r"\d+", tip)
        assert [str(measured)] == said and measured > 1 if said else measured, title
        assert len(drawing) <= 23 and len(drawing[0]) <= 58
        assert clew.loads(clew.Maze(layout).format("json")) == clew.Maze(layout)
        lengths.append(study.length())
    assert len(lengths) == 10 and lengths[0] <= 8
    assert lengths[3:] == sorted(lengths[3:])
    assert clew.analyze(clew.Maze(layout)).grade == "expert"


def test_every_rule_but_follow_has_a_world_that_is_packaged():
    assert set(WORLDS) == set(LOGIC_RULES) - {"follow"}
    settings = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())
    patterns = settings["tool"]["setuptools"]["package-data"]["*"]
    assert any(fnmatch("levels/ice.txt", pattern) for pattern in patterns)


def test_stars_are_for_the_fewest_moves_and_no_help_but_time_and_undo_are_free():
    def count_stars(*actions):
        playing = WorldLevel("portals", 1, Tally(), 20)
        for action in actions:
            assert playing.session.act(clew.Action[action])
            playing.session.tick(0 if playing.session.solver else 3600)
        win(playing)
        return playing.stars

    assert count_stars() == count_stars(*["RIGHT", "UNDO"] * 50) == 3
    assert count_stars("RIGHT", "LEFT") == count_stars("HINT") == count_stars("SOLVE", "SOLVE") == 2
    assert count_stars("RIGHT", "LEFT", "HINT") == 1


def test_the_last_win_of_a_world_leads_to_the_map_with_congratulations():
    world_map = WorldMap(Records(), MONDAY, 20, False)

    def play(playing):
        while win(playing) and (following := playing.make_next_round()):
            playing = following
        return playing

    last = world_map.explore(world_map.open_level("ice", None), lambda: None, play)
    assert (last.number, world_map.stop[:2]) == (10, ("ice", 10))
    assert world_map.news == "Well done! The world of Ice is won, with 30 of 30 stars."
    assert worlds.list_world_stars("ice", Records()) == [3] * 10
    assert world_map.open_level("ice", None) is None
    assert world_map.open_level("ice", 4).number == 4


def test_a_campaign_that_is_won_does_not_begin_again():
    world_map = WorldMap(make_tally(*(f"level {n + 1}" for n in range(30))), MONDAY, 20, False)
    assert world_map.stop[:2] == ("campaign", 30)
    assert world_map.open_level("campaign", None) is None
    assert world_map.news == "Well done! The campaign is won, with 60 of 90 stars."


def test_the_cursor_reaches_every_level_but_opens_only_those_that_were_reached():
    world_map, opened, seen = WorldMap(make_tally("jumps 1"), MONDAY, 20, False), set(), set()
    for row in world_map.rows:
        if row.is_first and row.trail.name != "today":
            world_map.point_at(row.trail.name, 1)
            for _ in range(31):
                seen.add(world_map.stop[:2])
                opened |= {world_map.stop[:2]} if world_map.open_stop() else set()
                world_map.move(1, 0)
    assert len(seen) == 100
    assert opened == {("jumps", 2), *((name, 1) for name in ("campaign", *WORLDS))}
    world_map.point_at("ice", 7)
    assert world_map.describe_stop()[1] == "This level is locked. Win level 1 to go on."
    world_map.move(0, 1)
    assert world_map.stop[:2] == ("jumps", 2)


def test_progress_from_before_the_worlds_is_kept_whole():
    names = ("level 1", "level 2", "level 8 in a window", "daily 2027-01-04")
    best = {name: {"stars": 2, "moves": 14, "seconds": 5.5} for name in names}
    path = Records().path
    path.write_text(json.dumps({"format": "clew-progress", "version": 1, "best": best}))
    world_map = WorldMap(Records(), MONDAY, 20, False)
    assert (world_map.stop[:2], world_map.score) == (("campaign", 3), "6 of 300 stars")
    win(world_map.open_level("ice", 1))
    new = {"ice 1": {"stars": 3, "moves": 3, "seconds": 0}}
    assert json.loads(path.read_text())["best"] == best | new


def test_each_week_has_every_rule_and_no_rule_comes_twice_running():
    rules = [worlds.choose_daily_rule(MONDAY + timedelta(n)) for n in range(49)]
    assert all({*rules[n : n + 7]} == {*rules[n % 7 :: 7]} == {*WORLDS} for n in range(0, 49, 7))
    assert all(rules[n] != rules[n + 1] for n in range(48))


def test_the_daily_puzzle_is_everyones_and_its_streak_is_shared():
    tally = make_tally("puzzle 2026-12-31", "puzzle 2027-01-02", "puzzle 2027-01-03")
    assert [worlds.count_streak(tally, MONDAY + timedelta(n)) for n in (-1, 0, 1)] == [2, 2, 0]
    assert worlds.count_streak(make_tally(f"puzzle {date.min}"), date.min) == 1
    playing = DailyPuzzle(MONDAY, tally, 20)
    assert playing.format_for_sharing() is None
    assert win(playing)[-1] == "Your streak is 3 days."
    rule, moves = worlds.choose_daily_rule(MONDAY), playing.session.shortest
    line = f"clew puzzle 2027-01-04 {WORLDS[rule].title} ★★★ {moves} moves, 3 days in a row"
    assert playing.format_for_sharing() == line
    worlds.design_daily_puzzle.cache_clear()
    again = clew.Maze(playing.make_retry().session.layout)
    assert again == clew.Maze(playing.session.layout) and again.rule == rule


def test_a_free_puzzle_leads_to_another():
    def begin(seed):
        return clew.Session(clew.generate(rule="ice", difficulty="easy", seed=seed))

    first = FreePuzzle(begin, 1)
    assert first.make_next_round().session.maze != first.session.maze
    assert first.make_retry().session.maze == first.session.maze


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--world follow", "ice"),
        ("--world ice --level 3", "win level 1 first"),
        ("--world ice --level 11", "from 1 to 10"),
        ("--world ice --rule jumps", "--world cannot be combined with --rule"),
        ("--world ice --daily", "cannot be combined with"),
        ("--daily-puzzle --daily", "cannot be combined with"),
        ("--daily-puzzle --seed 3", "--daily-puzzle cannot be combined with"),
        ("--rule ice --chase", "--chase cannot be combined with --rule"),
        ("--daily-puzzle --chase", "cannot be combined with"),
    ],
)
def test_refusals(flags, cause):
    assert_refused(run("play", "--view", "2d", *flags.split()), cause)
