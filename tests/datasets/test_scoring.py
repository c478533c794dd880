"""Sets of questions, and the scores of responses to them."""

import json
from itertools import combinations
from pathlib import Path
from statistics import fmean

import numpy as np
import pytest
from helpers import assert_refused, run
from PIL import Image
from scipy.stats import binomtest

import clew
from clew.datasets import estimates
from clew.formats import FORMATS

TEXT = "+-+-+-+\n|S    |\n+ +-+ +\n|   |F|\n+-+-+-+\n"
SHUT = "+-+-+\n|S|F|\n+-+-+\n"
MAZE_FORMATS = [
    *(
        name
        for name, entry in FORMATS.items()
        if not entry.binary and name not in ("directions", "num")
    ),
    *("png", "flat", "wall-tokens"),
]
STEPS = {"right": (1, 0), "down": (0, 1), "left": (-1, 0), "up": (0, -1)}


def write_lines(name, rows):
    Path(name).write_text(
        "".join(json.dumps(row) + "\r\n\n" for row in rows), "utf-8-sig", newline=""
    )


def make_questions(count=4, *size, folder="set", **options):
    clew.save_batch(folder, count, *size, seed=1, **{"format": "jsonl", **options})
    files = sorted(Path(folder).rglob("*.jsonl"))
    return [json.loads(line) for file in files for line in file.read_text().splitlines()]


def test_the_tables_show_missing_answers_intervals_and_baselines():
    write_lines("set.jsonl", [*[{"maze": TEXT}] * 5, {"maze": SHUT}])
    answers = {0: "RRD", 1: "DURRD", 2: "D", 3: "Who knows?", 5: "No path found"}
    write_lines("mine.jsonl", [{"index": n, "completion": text} for n, text in answers.items()])
    done = run("check", "set.jsonl", "mine.jsonl", "--details", "verdicts.jsonl")
    assert "field 'completion'" in done.stderr
    assert [line.split() for line in done.stdout.splitlines() if line.startswith("all")] == [
        ["all", "6", "1", "1", "1", "1", "1", "1"],
        ["all", "50.0%", "18.8%", "to", "81.2%", "33.3%", "16.7%", "83.3%"],
    ]
    verdicts = map(json.loads, Path("verdicts.jsonl").read_text().splitlines())
    assert [each["outcome"] for each in verdicts] == (
        ["shortest", "longer", "wrong", "unreadable", "missing", "no-route"]
    )


def test_the_right_answer_is_never_scored_in_place_of_the_models():
    rows = make_questions(3, 4, 4)
    assert_refused(run("check", "set"), "has no field 'response'")
    scores = clew.check_batch([{**row, "completion": "up up"} for row in rows])
    assert (scores.field, scores.totals[-1]["wrong"]) == ("completion", 3)
    some = [{**row, "response": row["answer"]} for row in rows[:1]] + rows[1:]
    assert clew.check_batch(some).totals[-1]["missing"] == 2


def test_a_second_answer_is_an_error_unless_samples_are_expected():
    questions = [{"maze": TEXT}, {"maze": SHUT}]
    responses = [{"index": 0, "response": each} for each in ("RRD", "D", "D", "U")]
    with pytest.raises(clew.ReadError, match=r"item 2 .* the same question again"):
        clew.check_batch(questions, responses)
    with pytest.raises(clew.ReadError, match="more than 3 times"):
        clew.check_batch(questions, responses, samples=3)
    total = clew.check_batch(questions, responses, samples=4).totals[-1]
    figures = [total[name] for name in ("missing", "valid_share", "pass@1", "pass@2", "pass@4")]
    assert figures == [4, 1 / 8, 1 / 8, 1 / 4, 1 / 2]


def test_each_model_is_held_to_every_question():
    questions = [{"maze": TEXT}, {"maze": SHUT}]
    responses = [
        {"index": 0, "model": "a", "response": [{"role": "assistant", "content": "RRD"}]},
        {"index": 1, "model": "a", "response": "None"},
        {"index": 0, "model": "b", "response": "RRD"},
    ]
    totals = clew.check_batch(questions, responses, by="model").totals
    assert [(each["model"], each["valid_share"]) for each in totals] == [
        ("a", 1),
        ("b", 0.5),
        ("all", 0.75),
    ]


@pytest.mark.parametrize(
    ("response", "options", "cause"),
    [
        ({"index": 4, "response": "R"}, [], "answers maze 4"),
        ({"response": "R"}, [], "has no 'index'"),
        ({"index": 0, "maze": SHUT, "response": "R"}, [], "a different maze"),
        ({"index": 0, "output": "R", "completion": "R"}, [], "choose one with --field"),
        ({"index": 0, "response": "R"}, ["--by", "colour"], "which no line has"),
        ([], [], "not a JSON object"),
    ],
)
def test_responses_that_do_not_fit_their_questions_are_refused(response, options, cause):
    write_lines("set.jsonl", [{"maze": TEXT}])
    write_lines("mine.jsonl", [response])
    assert_refused(run("check", "set.jsonl", "mine.jsonl", *options), cause)


@pytest.mark.parametrize(("valid", "count"), [(0, 10), (3, 7), (117, 200), (50, 50)])
def test_the_interval_is_scipys(valid, count):
    expected = binomtest(valid, count).proportion_ci(method="wilson")
    assert estimates.compute_wilson_interval(valid / count, count) == pytest.approx(
        expected, abs=1e-6
    )


@pytest.mark.parametrize(("valid", "k"), [(0, 3), (2, 1), (2, 3), (5, 4)])
def test_pass_at_k_is_the_mean_over_every_choice_of_k_samples(valid, k):
    expected = fmean(min(chosen) < valid for chosen in combinations(range(7), k))
    assert estimates.estimate_pass_at_k(7, valid, k) == pytest.approx(expected)


@pytest.mark.parametrize("maze_format", MAZE_FORMATS)
@pytest.mark.parametrize(
    "kind",
    [
        {"ends": "random"},
        {"keys": 1},
        {"algorithm": "percolation", "percolation": 0.5},
        {"shape": "hex"},
        {"levels": 2},
        {"weave": True},
        {"wrap": "x"},
    ],
    ids=str,
)
def test_every_set_that_can_be_written_can_be_scored(maze_format, kind):
    try:
        rows = make_questions(4, 6, 5, maze_format=maze_format, **kind)
    except clew.OptionError:
        assert kind != {"ends": "random"} and not Path("set").exists()
        return
    scores = clew.check_batch("set", field="answer")
    assert [(each["size"], each["optimal_share"]) for each in scores.totals] == [
        (f"{rows[0]['width']} x {rows[0]['height']}", 1)
    ]
    assert [each["shortest"] or -1 for each in scores.details] == [row["steps"] for row in rows]
    assert all(row.get("maze", "") in row["prompt"] for row in rows)
    assert ("opposite one" in rows[0]["prompt"]) == ("wrap" in kind)
    assert "percolation" in kind or min(row["steps"] for row in rows) > 0


@pytest.mark.parametrize("span", [1, 2, 3])
def test_a_model_that_walks_the_tiles_that_it_saw_is_right(span):
    for row in make_questions(
        6, 4, 3, maze_format="game-map", format_options={"span": span}, ends="random"
    ):
        tiles, (x, y) = row["maze"].split("\n"), row["start"]
        assert (row["unit"], tiles[y][x]) == ("tiles", "S")
        assert (len(tiles[0]), len(tiles)) == (row["width"], row["height"])
        for move in row["answer"].split():
            x, y = x + STEPS[move][0], y + STEPS[move][1]
            assert tiles[y][x] != "#"
        assert tiles[y][x] == "G"
        assert clew.check(clew.loads(row["maze"]), row["answer"]).outcome == "shortest"


def test_the_lines_of_an_older_folder_still_count_cells():
    maze = clew.generate(4, 4, seed=1)
    line = {"width": 4, "height": 4, "start": [0, 0], "finishes": [[3, 3]]}
    line |= {"maze": maze.format("game-map", span=1), "response": clew.solve(maze).moves}
    assert clew.check_batch([line]).totals[0]["shortest"] == 1


def test_a_folder_of_pictures_is_mended_when_it_is_resumed():
    options = {"maze_format": "png", "shard_size": 2, "ends": "random"}
    rows = make_questions(4, 5, 4, **options)
    pictures = sorted(Path("set").rglob("*.png"))
    assert [path.name for path in pictures] == [row["file_name"] for row in rows]
    for path, row in zip(pictures, rows, strict=True):
        assert Image.open(path).width > 50
        assert clew.check(clew.load(path), row["answer"]).outcome == "shortest"
    whole = pictures[1].read_bytes()
    pictures[1].write_bytes(whole[:50])
    with pytest.warns(UserWarning):
        assert make_questions(4, 5, 4, **options) == rows
    assert pictures[1].read_bytes() == whole


@pytest.mark.parametrize("preset", ["maze-dataset", "alphamaze", "maze-hard", "micromouse"])
def test_a_presets_mazes_read_back_and_fit_their_answers(preset):
    for row in make_questions(2, preset=preset):
        shown = clew.loads(row["maze"])
        assert (shown.width, shown.height) == (row["width"], row["height"])
        assert clew.check(shown, row["answer"]).steps == row["steps"]
        if preset == "maze-hard":
            assert len(row["maze"]) == 900 and row["answer"].count("o") + 1 == row["steps"] >= 109


def test_maze_datasets_search_never_begins_in_the_last_row_or_column():
    """So in 2 x 2 cells it begins at the top left, which always ends up as a dead end."""
    rows = make_questions(60, 2, 2, preset="maze-dataset")
    corners = {clew.loads(row["exact"]).tiles()[[1, 2], [2, 1]].sum() for row in rows}
    assert corners == {1}
    assert len(np.unique([[*row["start"], *row["finishes"][0]] for row in rows], axis=0)) == 12


def test_a_preset_takes_no_other_way_of_carving():
    assert_refused(
        run("batch", "-O", "set", "--count", "2", "--preset", "alphamaze", "-A", "prim"),
        "makes its own mazes",
    )
