"""Checking answers, solvers of one's own, and comparing."""

import json
import pickle
import random
from collections import deque
from pathlib import Path

import numpy as np
import pytest
from helpers import assert_refused, run
from PIL import Image

import clew
from clew.generators import ALGORITHMS
from clew.solvers import SOLVERS

TEXT = "+-+-+-+\n|S    |\n+ +-+ +\n|   |F|\n+-+-+-+\n"
MAZE = clew.loads(TEXT)
SHUT = MAZE.close_wall((2, 0), (2, 1))
OWN = """
from collections import deque

def solve(maze):
    ways, waiting = {maze.start: [maze.start]}, deque([maze.start])
    while waiting:
        if (cell := waiting.popleft()) in maze.finishes:
            return ways[cell]
        for other in maze.neighbours(cell):
            if other not in ways:
                ways[other] = [*ways[cell], other]
                waiting.append(other)

def jump(maze):
    yield from (maze.start, maze.finishes[0])

def fail(maze):
    yield 1 / 0
"""
exec(OWN, own := {"deque": deque})


@pytest.mark.parametrize(
    "answer",
    [
        "right right down",
        "Right, right,\r\nDOWN.",
        "RRD",
        "r r d",
        "EES",
        "east -> east -> south",
        "right → right → down",
        "→→↓",
        '["right", "right", "down"]',
        "I go left or up. <answer>RRD</answer>",
        r"So: \boxed{R,R,D}",
        r"\boxed{\text{right, right, down}}",
        r"$\boxed{R \rightarrow R \rightarrow D}$",
        r"\[ \boxed{\rightarrow \rightarrow \downarrow} \]",
        r"\boxed{\left(0,0\right) \to (1,0) \to (2,0) \to (2,1)}",
        "Final answer: RRD",
        "Down is a dead end.\n\n**Final Answer:** `R, R, D`\n\nThat takes 3 steps.",
        "The answer is right, right, down. It is the shortest.",
        "Answer: DD\nNo, that fails. Final answer:\n```\nRRD\n```",
        "R-R-D",
        "#####\n1. RIGHT\n2. RIGHT\n3. DOWN",
        "#### answer RRD",
        "Here it is, the path:\n- Start at (0,0)\n- Move to (1,0)\n- Go to (2,0)\n- End at (2,1)",
        "right-right-down",
        "→ → down",
        "Go right, then right, and then down.",
        "<think>down, down? <answer>DD</answer> No.</think>\nright right down<|im_end|>",
        "Down is blocked.</think>RRD</s>",
        "1. right\n2. right\n3. down",
        "1) Right 2) Right 3) Down",
        "Here is the route:\n\nStep 1: Move right\nStep 2: Move right\nStep 3: Move down",
        "- right\r\n- right\r\n- down",
        "* **Right**\n* **Right**\n* **Down**",
        "1. (0, 0)\n2. (1, 0)\n3. (2, 0)\n4. (2, 1)",
        "The route is below.\n```text\nright right down\n```\nI hope that helps.",
        "```\nRRD\n```",
        '{"moves": ["right", "right", "down"]}',
        '```json\n{"thought": "up is a wall", "path": [[0, 0], [1, 0], [2, 0], [2, 1]]}\n```',
        '<answer>{"actions": [0, 0, 1]}</answer>',
        "<|right|><|right|><|down|>",
        "<answer>RRD</answer><answer>",
        "<answer>RRD</answer></answer>",
        "<answer>RRD</answer> is between <answer> tags",
        "<answer>RRD",
        r"\boxed{DD} no wait <answer>RRD</answer>",
        r"<answer>\boxed{RRD}</answer>",
        "0,0, 1,0, 2,0, 2,1",
        "(0,0) (1,0) (2,0) (2,1)",
        "[[0, 0], [1, 0], [2, 0], [2, 1]]",
        "0,0 1,0 2,0 2,1",
        "<PATH_START> (0,0) (0,1) (0,2) (1,2) <PATH_END>",
        "( 0 , 0 ) ( 0 , 1 ) ( 0 , 2 ) ( 1 , 2 ) <PATH_END> <PADDING>",
        MAZE.format("tokens", solution=True),
        ["right", "right", "down"],
        [0, 0, clew.Action.DOWN],
        np.array([0, 0, 1]),
        np.array(clew.solve(MAZE).cells),
        clew.solve(MAZE),
    ],
)
def test_the_ways_to_write_an_answer(answer):
    assert clew.check(MAZE, answer)[:4] == ("shortest", 3, 3, None)


@pytest.mark.parametrize(
    ("maze", "answer", "outcome", "step", "words"),
    [
        (MAZE, "DURRD", "longer", None, "5 steps, where 3 will do"),
        (MAZE, "RDD", "wrong", 2, "step 2, down from 1,0, meets a wall"),
        (MAZE, "RR", "wrong", 3, "does not end at a finish, but at 2,0"),
        (MAZE, "", "wrong", 1, "does not end"),
        (MAZE, "(1,0) (2,0) (2,1)", "wrong", 0, "does not start at 1,0"),
        (MAZE, "(0,0) (2,0)", "wrong", 1, "an adjacent cell"),
        (MAZE, "(0,0) (-1,0)", "wrong", 1, "leaves the maze"),
        (MAZE, "(0,0) (0,1) (0,2) (1,2)", "wrong", 2, "swapped"),
        (MAZE, "upstairs", "wrong", 1, "not a direction"),
        (MAZE, "infeasible", "wrong", None, "there is a route, of 3 steps"),
        (MAZE, "right twice, then down", "unreadable", None, "'twice' is not a move"),
        (MAZE, "(0,0) near (1,0)", "unreadable", None, "'near' is not a position"),
        (MAZE, r"<answer>RRD</answer> no wait \boxed{DD}", "wrong", 2, "wall"),
        (MAZE, "<answer>RRD</answer> no wait <answer>DD", "wrong", 2, "wall"),
        (MAZE, "Answer: RRD. No. Final answer: down twice", "unreadable", None, "'twice'"),
        (MAZE, "<think>RRD, or <answer>RRD</answer>", "unreadable", None, "cut short"),
        (MAZE, "<think>RRD</think>", "unreadable", None, "no answer"),
        (MAZE, "I could go right right down", "unreadable", None, "'i' is not a move"),
        (MAZE, "down-right, right", "wrong", 1, "not a direction in this shape"),
        (SHUT, "answer infeasible", "no-route", None, "has no route"),
        (SHUT, "No path between S and F.", "no-route", None, "has no route"),
        (SHUT, "######", "unreadable", None, ""),
        (SHUT, "<PATH_START>", "unreadable", None, "cut short"),
        (SHUT, "<PATH_START> <PATH_END>", "no-route", None, "has no route"),
        (SHUT, "No path found", "no-route", None, "has no route"),
        (
            SHUT,
            r"\boxed{\text{No valid path exists from S to F}}",
            "no-route",
            None,
            "has no route",
        ),
        (SHUT, "There is no path to the left, so I go down, down", "unreadable", None, "'there'"),
        (SHUT, "There is no path.", "no-route", None, "has no route"),
        (SHUT, None, "no-route", None, "has no route"),
        (SHUT, "RRD", "wrong", 3, "wall"),
    ],
)
def test_verdicts(maze, answer, outcome, step, words):
    verdict = clew.check(maze, answer)
    assert (verdict.outcome, verdict.failed_step) == (outcome, step)
    assert bool(verdict) == (outcome in ("longer", "no-route"))
    assert words in verdict.reason


@pytest.mark.parametrize("joint", ["", "-", " ", None])
def test_compass_points_on_hexagons(joint):
    maze = clew.generate(6, 6, seed=1, shape="hex")
    compass = {"up": "north", "down": "south", "left": "west", "right": "east"}
    parts = [[compass[part] for part in move.split("-")] for move in clew.solve(maze).moves]
    words = ["".join(p[0] for p in each) if joint is None else joint.join(each) for each in parts]
    assert clew.check(maze, ", ".join(words)).outcome == "shortest"


def test_bare_numbers_on_several_levels():
    maze = clew.generate(3, 3, seed=1, levels=2)
    numbers = ", ".join(",".join(map(str, cell)) for cell in clew.solve(maze).cells)
    assert clew.check(maze, numbers).outcome == "shortest"


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [
        (" Soo ##o   G", "shortest"),
        ("Soo ##o   G", "shortest"),
        ("```\n Soo\n ##o\n   G\n```", "shortest"),
        ("oS  o## oooG", "longer"),
        (" So  ##o   G", "wrong"),
        ("oSoo ##o   G", "wrong"),
        (" S   o#  ooG", "wrong"),
    ],
)
def test_an_answer_may_be_drawn_on_the_tiles(answer, outcome):
    maze = clew.Maze.from_tiles([[0, 0, 0, 0], [0, 1, 1, 0], [0, 0, 0, 0]], (1, 0), (3, 2))
    assert clew.check(maze, answer).outcome == outcome


@pytest.mark.parametrize(
    "piece", ["<answer>", "\\boxed{", "answer: ", "```", "{", "1. ", "→ r", "#"]
)
def test_a_response_that_repeats_itself_is_judged(piece):
    assert not clew.check(MAZE, piece * 20_000)


def test_a_verdict_agrees_with_the_game():
    source, outcomes = random.Random(1), set()
    for seed in range(300):
        maze = clew.generate(4, 4, "prim", seed=seed, keys=1, braid=0.3)
        moves = [clew.Action[move.upper()] for move in clew.solve(maze).moves]
        at = source.randrange(len(moves))
        moves[at : at + source.randrange(2)] = source.choices(range(4), k=source.randrange(3))
        session = clew.Session(maze)
        made = [session.act(move) for move in moves if not session.won]
        verdict = clew.check(maze, moves)
        if len(made) == len(moves):
            assert verdict.failed_step == (
                None if all(made) and session.won else [*made, False].index(False) + 1
            )
        outcomes.add(verdict.outcome)
    assert outcomes == {"shortest", "longer", "wrong"}


def test_the_command():
    Path("maze.txt").write_text(TEXT)
    Path("answer.txt").write_text("0,0\r\n0,1\r\n0,2\r\n1,2\r\n", "utf-16", newline="")
    result = run("check", "maze.txt", "answer.txt", "--row-first")
    assert (result.returncode, result.stdout) == (0, "shortest: 3 steps\n")
    result = run("check", "maze.txt", "-", "--json", input="down down")
    assert (result.returncode, json.loads(result.stdout)["failed_step"]) == (1, 2)
    assert_refused(run("check", "maze.txt", "anser.txt"), "anser.txt")


def test_a_solver_of_ones_own_is_counted_as_clews_are():
    maze = clew.generate(9, 9, "prim", seed=1, braid=0.3, finish=(8, 8))
    mine, clews = clew.solve(maze, own["solve"]), clew.solve(maze)
    assert mine.steps == clews.steps
    assert clews.visited <= mine.visited <= 81
    visits = [
        step.position for step in clew.solver_steps(maze, own["solve"]) if step.kind == "visit"
    ]
    assert sorted(visits, key=lambda cell: clew.distances(maze)[cell[::-1]]) == visits != []
    assert pickle.loads(pickle.dumps(mine)).visited == mine.visited
    keyed = clew.generate(9, 9, seed=1, keys=2)
    assert clew.check(keyed, clew.solve(keyed, own["solve"]))


def test_a_solver_of_ones_own_is_checked():
    assert clew.solve(SHUT, own["solve"]) is None
    assert clew.solve(MAZE, lambda maze: "RRD").cells == clew.solve(MAZE).cells
    with pytest.raises(clew.GaveUp):
        clew.solve(MAZE, lambda maze: None)
    Path("my.py").write_text(OWN)
    Path("maze.txt").write_text(TEXT)
    assert "3 steps" in run("solve", "maze.txt", "--solver", "my.py:solve").stderr
    assert_refused(run("solve", "maze.txt", "--solver", "my.py:jump"), "step 1, from 0,0 to 2,1")
    assert_refused(
        run("solve", "maze.txt", "--solver", "my.py:fail"), "my.py, line 18: ZeroDivision"
    )
    run("watch", "maze.txt", "--solver", "my.py:solve", "-O", "mine.gif")
    assert Image.open("mine.gif").n_frames > 3


@pytest.mark.parametrize(
    ("name", "own"),
    [
        ("bfs", "shortest"),
        ("Dijkstra", "shortest"),
        ("astar", "a-star"),
        ("A*", "a-star"),
        ("DFS", "depth-first"),
    ],
)
def test_another_name_points_to_the_right_one(name, own):
    with pytest.raises(clew.OptionError, match=f"is called {own} in clew"):
        clew.solve(MAZE, name)


@pytest.mark.parametrize("solver", SOLVERS)
@pytest.mark.parametrize("open_share", [0, 1])
def test_visited_counts_the_cells_that_the_solver_was_at(solver, open_share):
    maze = clew.generate(9, 7, seed=1, percolation=open_share)
    route = clew.solve(maze, solver)
    steps = clew.solver_steps(maze, solver)
    named = {step.position for step in steps if step.kind == "visit"} | set(route.cells)
    assert route.visited == pickle.loads(pickle.dumps(route)).visited == len(named)


def test_a_solution_may_be_a_list_of_positions():
    route = clew.solve(MAZE)
    assert MAZE.format("broad", solution=route.cells) == MAZE.format("broad", solution=route)
    with pytest.raises(clew.OptionError, match="step 1"):
        MAZE.format("broad", solution=[(0, 0), (2, 1)])


def test_comparing_generators():
    rows = json.loads(run("analyze", "--count", 20, "-A", "all", "--seed", 1, "--json").stdout)
    assert [row["algorithm"] for row in rows] == [*ALGORITHMS]
    batch = clew.generate_batch(20, algorithm="wilson", seed=1, solutions=True)
    assert rows[-1]["route"] == pytest.approx(batch.steps.mean())
    assert rows[-1]["dead_ends_share"] == pytest.approx(
        np.mean([len(maze.dead_ends()) / 100 for maze in batch])
    )
    hexagons = run("analyze", "--count", 2, "-A", "all", "--shape", "hex").stdout
    assert ("wilson" in hexagons, "eller" in hexagons) == (True, False)


def test_comparing_solvers_and_files():
    result = run("analyze", "--solver", "all", "--count", 30, "--braid", 1, "--seed", 1, "--json")
    rows = {row["solver"]: row for row in json.loads(result.stdout)}
    always = {name for name, row in rows.items() if row["shortest_share"] == 1}
    assert always == {"shortest", "a-star", "bidirectional", "dead-end-filling"}
    assert rows["greedy"]["visited"] < rows["a-star"]["visited"] < rows["shortest"]["visited"]
    MAZE.save("a.json")
    SHUT.save("b.json")
    found = json.loads(run("analyze", "a.json", "b.json", "--json").stdout)
    assert [(row["file"], row["route_length"]) for row in found] == [
        ("a.json", 3),
        ("b.json", None),
    ]
    assert len(run("analyze", "a.json", "b.json").stdout.splitlines()) == 3
