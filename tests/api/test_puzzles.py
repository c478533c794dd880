"""Logic puzzles are checked, solved, watched, edited and saved in batches as other mazes are."""

import json
from collections import deque
from functools import cache

import pytest
from PIL import Image

import clew
from clew.animation.recording import record_carving, record_solving
from clew.core.rule import MINOTAUR, PORTAL, Mark
from clew.rules import LOGIC_RULES, apply_rule
from clew.solvers import SOLVERS

KINDS = [*LOGIC_RULES, "BANANA"]
SHORTEST = ("shortest", "a-star", "bidirectional", "dead-end-filling")


@cache
def design(kind):
    options = {"rule": kind} if kind in LOGIC_RULES else {"follow": kind}
    return clew.generate(difficulty="easy", seed=1, **options)


def build(text, rule, *marks):
    layout = clew.loads(text).layout
    placed = [Mark(role, 0, layout.grid.find_cell(place)) for role, place in marks]
    return clew.Maze(apply_rule(layout, rule, placed))


ROOM = "+-+-+-+-+\n|S      |\n+ + + + +\n|      F|\n+-+-+-+-+"
ICE = build(ROOM, "ice")
PORTALS = build(ROOM, "portals", (PORTAL, (1, 0)), (PORTAL, (2, 1)))
JUMPS = clew.loads("2 9 1\n9 9 0", rule="jumps")
CAGED = build("+-+-+-+\n|S   F|\n+ +-+-+\n|   | |\n+-+-+-+", "minotaur", (MINOTAUR, (2, 1)))
HUNTED = build(ROOM, "minotaur", (MINOTAUR, (3, 0)))


@pytest.mark.parametrize(
    ("maze", "answer", "verdict"),
    [
        (ICE, "0,0 3,0 3,1", "shortest: 2 steps"),
        (ICE, "0,0 1,0 2,0 3,0 3,1", "shortest: 2 steps"),
        (ICE, "0,0 2,0 2,1", "cannot stop there, because a move in that direction ends at 3,0"),
        (ICE, "0,0 2,1", "is not a single move"),
        (ICE, "wait", "is not allowed in a maze without the Minotaur"),
        (PORTALS, "0,0 2,1 3,1", "shortest: 2 steps"),
        (PORTALS, "0,0 1,0 2,1 3,1", "shortest: 2 steps"),
        (PORTALS, "0,0 1,0 3,1", "shortest: 2 steps"),
        (PORTALS, "0,0 1,0 0,0", "step 2, from 2,1 to 0,0, is not a single move"),
        (JUMPS, "0,0 1,0 2,0 2,1", "shortest: 2 steps"),
        (JUMPS, "0,0 1,0 1,1", "a move in that direction ends at 2,0"),
        (JUMPS, "down", "has no room for a jump of 2"),
        *((CAGED, a, "longer: 3 steps") for a in ("WRR", "W R R", "wait right right", [4, 0, 0])),
        (CAGED, "0,0 0,0 1,0 2,0", "longer: 3 steps"),
        (CAGED, "E W E E", "longer: 4 steps"),
        (HUNTED, "right", "step 1, right from 0,0, lets the Minotaur catch you"),
    ],
)
def test_an_answer_is_judged_under_the_rule(maze, answer, verdict):
    assert verdict in str(clew.check(maze, answer))


def search_breadth_first(maze):
    ways, waiting = {maze.start: [maze.start]}, deque([maze.start])
    while (place := waiting.popleft()) not in maze.finishes:
        for other in maze.neighbours(place):
            if other not in ways:
                ways[other] = [*ways[place], other]
                waiting.append(other)
    return ways[place]


@pytest.mark.parametrize("kind", KINDS)
def test_every_solver_keeps_the_rule(kind):
    maze = design(kind)
    fewest = clew.Router(maze).steps(maze.start, maze.finishes[0])
    for solver in (*SOLVERS, search_breadth_first):
        replay = record_solving(maze, solver)
        if replay.route is None:
            assert solver.startswith("wall-follower")
            continue
        verdict = clew.check(maze, clew.solve(maze, solver).moves)
        assert verdict.steps == len(replay.route) - 1
        assert verdict.steps == fewest or not (callable(solver) or solver in SHORTEST)


def test_an_explorer_asks_for_the_state():
    with pytest.raises(clew.OptionError, match=r"a position must be \(x, y, state\)"):
        clew.solve(CAGED, lambda maze: maze.neighbours((0, 0)))


@pytest.mark.parametrize("kind", KINDS[1:])
def test_the_longest_route_keeps_the_start_and_the_rule(kind):
    maze = design(kind)
    longest = maze.with_longest_route()
    assert (longest.start, longest.rule) == (maze.start, maze.rule)
    assert clew.solve(longest).steps >= clew.solve(maze).steps


def test_a_board_without_walls_gets_none():
    with pytest.raises(clew.OptionError, match="has no walls to edit"):
        JUMPS.close_wall((0, 0), (1, 0))
    assert ICE.close_wall((0, 0), (1, 0)).rule == "ice"


def test_a_puzzle_gets_its_rule_at_the_end_of_its_carving(tmp_path):
    replay = record_carving(1, rule="jumps", difficulty="easy")
    assert replay.layout.rule is None
    replay.seek(replay.steps)
    assert clew.Maze(replay.layout) == design("jumps")
    assert "designer" in replay.caption
    clew.save_animation(tmp_path / "a.gif", maze=CAGED)
    with Image.open(tmp_path / "a.gif") as gif:
        assert gif.n_frames > 1


@pytest.mark.parametrize(("rule", "format"), [("minotaur", "json"), ("follow", "broad")])
def test_a_batch_of_puzzles_explains_and_scores_itself(rule, format, tmp_path):
    options = {"rule": rule, "difficulty": "easy", "format": "jsonl", "maze_format": format}
    clew.save_batch(tmp_path, 1, seed=1, **options)
    shard = tmp_path / "mazes-000000.jsonl"
    row = json.loads(shard.read_text())
    maze, [verdict] = clew.loads(row["exact"]), clew.check_batch(shard, field="answer").details
    assert (row["rule"], row["explanation"]) == (rule, maze.rule.explanation)
    assert (verdict["outcome"], verdict["steps"]) == ("shortest", row["steps"])


def test_puzzles_without_walls_are_told_apart_and_resumed(tmp_path):
    options = {"rule": "jumps", "max_steps": 4, "unique": True, "split": "a=0.5,b=0.5"}
    clew.save_batch(tmp_path, 10, 3, 3, seed=1, format="jsonl", **options)
    first, second = tmp_path.glob("*/*.jsonl")
    text = first.read_text()
    assert (
        len({json.loads(line)["maze"] for line in (text + second.read_text()).splitlines()}) == 10
    )
    first.unlink()
    clew.save_batch(tmp_path, 10, 3, 3, format="jsonl", **options)
    assert first.read_text() == text


def test_lines_that_were_begun_without_their_rule_are_finished_so(tmp_path):
    clew.save_batch(tmp_path, 2, 6, 6, seed=1, format="jsonl", keys=1)
    record, shard = (
        json.loads((tmp_path / "batch.json").read_text()),
        tmp_path / "mazes-000000.jsonl",
    )
    assert record.pop("names_rule") and '"rule": "keys", "explanation"' in shard.read_text()
    (tmp_path / "batch.json").write_text(json.dumps(record))
    shard.unlink()
    clew.save_batch(tmp_path, 2, 6, 6, seed=1, format="jsonl", keys=1)
    assert "rule" not in json.loads(shard.read_text().splitlines()[0])
